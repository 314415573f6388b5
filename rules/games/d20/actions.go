package d20

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

type (
	action = book.Action[attempt, book.NoCost]
	demand = book.Demand[book.NoCost]
)

// attempt has the actor's profile as it was before anything was paid or changed.
type attempt struct {
	profile
	*rules.Attempt
}

var takesTheTurn = book.Takes[attempt, book.NoCost](1)

// The keys of the inputs that several actions share.
const (
	inputDC       = "dc"
	inputDistance = "distance"
)

func (s *set) commonActions() (actions []*action) {
	for i, pw := range s.Power {
		if pw.Target != passive {
			actions = append(actions, s.Power[i].action())
		}
	}
	for _, stat := range stats {
		actions = append(actions, statCheck(stat))
	}
	return append(actions, savingThrow(will), savingThrow(agility), &move, &letGo, pickUp)
}

func (p profile) actions() (all []*action) {
	var grenades []*action
	for _, w := range p.allWeapons() {
		if w.Grenade {
			grenades = append(grenades, grenade{p.attackWith(w)}.action())
		} else {
			all = append(all, p.attackWith(w).action(p.powerStrikeWith(w)))
		}
	}
	all = append(all, grenades...)
	strike := p.powerStrikeWith(p.firstMelee())
	return append(append(all, strike.action(strike)), p.common...)
}

func (a attempt) checkRange(d demand) demand {
	if distance := a.Inputs.Int(inputDistance); distance > 0 && distance > a.house.Int(houseRange) {
		d.Bar(fmt.Sprintf("%s reaches only %d feet (a house rule)", a.Action, a.house.Int(houseRange)))
	}
	return d
}

func (a attempt) breaksConcentration(d demand) bool { return d.Time > 0 && a.c.Has(concentrating) }

func (a attempt) warnOfConcentration(d demand, plan *rules.Plan) {
	if a.breaksConcentration(d) {
		plan.Warnings = append(plan.Warnings, "This ends "+a.c.Name+"'s concentration.")
	}
}

func begin(r *rules.Resolution, a attempt, d demand) {
	if a.breaksConcentration(d) {
		stopConcentrating(r, a.Actor)
	}
	if a.Inputs.Has(inputDistance) {
		a.house.Cite(r, houseRange)
	}
}

func distanceField() rules.Field {
	return book.Optional(book.Number(inputDistance, "Feet", 0, maxHealth, 0), "in range")
}

func (p profile) unlearned(name string) string {
	if p.c.Knows(name) {
		return ""
	}
	return p.c.Name + " has not learned " + name
}

// roll throws a d20 that has only to meet a number, and returns the total.
func (s *set) roll(r *rules.Resolution, ask *rules.Ask, number int) int {
	ask.Dice, ask.Bonus = d20, s.cited(r, ask.Bonus)
	ask.Passes = rules.AtLeast(number)
	return r.Roll(*ask).Total
}

// meets is roll for the throw that decides the current strike.
func (s *set) meets(r *rules.Resolution, ask *rules.Ask, what string, number int) bool {
	total := s.roll(r, ask, number)
	r.Compare(total, what, number)
	return total >= number
}

// actorRoll is the actor's d20, with what the GM and the ground add.
func (a attempt) actorRoll(label string, bonus model.Total) *rules.Ask {
	return &rules.Ask{Role: model.Check, Owner: a.Actor, Label: label, Dice: d20, Bonus: a.Modified(bonus)}
}

var move = action{
	Name: "Move",
	Describe: func(a attempt) rules.Action {
		return rules.Action{Group: book.GroupOther, Hint: fmt.Sprintf("%d ft", max(0, a.speed.Value())), Summary: "Spend the turn moving."}
	},
	Demand: takesTheTurn,
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		a.house.Cite(r, houseMove)
		r.Remarkf(a.Actor, "moves up to %d feet", max(0, a.speed.Value()))
		r.PayFor(a.Actor, a.Actor.Seat.Stride.Further(float64(a.speed.Value())))
	},
}
