package vehicles

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// Degree is how a check went. It is also how many steps a success is worth.
type Degree int

// The degrees. A success is great if it would have made two steps higher.
const (
	Failure Degree = iota
	Success
	Great
)

const greatSteps = 2

// Check is a roll for a game to make.
type Check struct {
	Actor *rules.Figure
	// Station is empty for a person's own attack on a vehicle.
	Station model.Station
	// Label and Level are the skill's, with all that adds to it.
	Label string
	Level model.Total
	// Number is the game's for the Step, and GreatNumber its number for a great success.
	Step                model.Step
	Number, GreatNumber int
	// Guard is what the GM has added to the target's defence. The players are not told of it.
	Guard int
}

// Over returns the roll and the verdict of a game that rolls up to a number. beats says whether a total gets past one.
func (c Check) Over(rolled dice.Expr, beats func(total, number int) bool) (ask rules.Ask, degree func(total int) Degree) {
	degree = func(total int) Degree {
		switch {
		case !beats(total, c.Number+c.Guard):
			return Failure
		case beats(total, c.GreatNumber+c.Guard):
			return Great
		default:
			return Success
		}
	}
	return rules.Ask{
		Role: model.Check, Owner: c.Actor, Label: c.Label, Dice: rolled, Bonus: c.Level,
		Passes: func(total int) bool { return degree(total) != Failure }, Sorts: func(total int) int { return int(degree(total)) },
	}, degree
}

// Meet is Game.Roll for a game in which a total has to meet a number, and nothing is rolled again.
func Meet(rolled dice.Expr, number string) func(*rules.Resolution, Check) Degree {
	return func(r *rules.Resolution, c Check) Degree {
		ask, degree := c.Over(rolled, func(total, number int) bool { return total >= number })
		total := r.Roll(ask).Total
		r.Compare(total, number, c.Number+c.Guard)
		return degree(total)
	}
}

// difficulty is a step, counted from 1 for Easy, as a list of its reasons.
type difficulty model.Total

// index is the step's place among model.Steps. It stops at both ends.
func (d difficulty) index() int { return min(max(1, model.Total(d).Value()), len(model.Steps)) - 1 }

func (d difficulty) plus(reason string, steps int) difficulty {
	return difficulty(model.Total(d).Plus(reason, steps))
}

// easedBy takes off the steps that an effect is worth, if there is one.
func (d difficulty) easedBy(effect *model.Effect) difficulty {
	if effect == nil {
		return d
	}
	return d.plus(effect.Name, -stepsOf(effect))
}

// twoSteps is the Detail of an effect that came of a great success.
const twoSteps = "two steps"

func stepsOf(effect *model.Effect) int {
	if effect.Detail == twoSteps {
		return 2
	}
	return 1
}

// worth returns an effect that is worth a step for each degree.
func worth(degree Degree, effect model.Effect) model.Effect {
	effect.Detail = book.If(degree == Great, twoSteps)
	return effect
}

func (s *set) check(actor *rules.Figure, label string, level model.Total, d difficulty) Check {
	numbers, at := s.game.House.List(houseSteps), d.index()
	return Check{Actor: actor, Label: label, Level: level, Step: model.Steps[at], Number: numbers[at], GreatNumber: numbers[at+greatSteps]}
}

// say writes a step in the game's terms, such as "Hard, DC 15".
func (s *set) say(d difficulty) string {
	at := d.index()
	number := s.game.House.List(houseSteps)[at]
	if s.game.Number == "" {
		return fmt.Sprintf("%s, %s to skill", model.Steps[at], book.TrueSigned(number))
	}
	return fmt.Sprintf("%s, %s %d", model.Steps[at], s.game.Number, number)
}

// sayWhy is say with the reasons for any change of step.
func (s *set) sayWhy(d difficulty) string {
	reasons := book.Map(d[1:], func(term model.Term) string { return term.Source + " " + book.TrueSigned(term.Amount) })
	return s.say(d) + book.If(len(reasons) > 0, " ("+book.JoinGiven(", ", reasons...)+")")
}

func (s *set) crewLevel(vehicle *model.Character) model.Total {
	crew := vehicle.Choices.Text(rules.KeyCrew)
	return model.Total{{Source: "Crew", Amount: s.game.House.List(houseCrews)[max(0, slices.Index(crews, crew))], House: true}}
}

// extendable returns a total that more can be added to: one that is scaled, capped or fixed becomes a single term.
func extendable(label string, total model.Total) model.Total {
	if slices.ContainsFunc(total, func(t model.Term) bool { return t.Op != model.Add }) {
		return book.Term(label, total.Value())
	}
	return slices.Clip(total)
}

// hint writes a level as the game's own checks show theirs.
func (s *set) hint(level model.Total) string {
	if s.game.Number == "" {
		return fmt.Sprint(level.Value())
	}
	return book.Signed(level.Value())
}
