package m20

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// hitPoints are what a Force power costs.
type hitPoints = int

type (
	action = book.Action[attempt, hitPoints]
	demand = book.Demand[hitPoints]
)

// attempt has the actor's profile as it was before anything was paid or changed.
type attempt struct {
	profile
	*rules.Attempt
}

var takesTheTurn = book.Takes[attempt, hitPoints](1)

// The keys of the inputs that several actions share.
const (
	inputDC       = "dc"
	inputDistance = "distance"
)

func (s *set) commonActions() []*action {
	actions := []*action{&deflect}
	for i := range s.Power {
		actions = append(actions, s.Power[i].action())
	}
	for _, skill := range skills {
		actions = append(actions, skill.action())
	}
	return append(actions, &swim, &move, &standUp, &secondWind, &medicalCare, &reactivate, &changeForm, pickUp,
		&falling, &poison, weather("Extreme Heat", true), weather("Extreme Cold", false))
}

func (p profile) actions() (all []*action) {
	for _, w := range p.ownedWeapons() {
		all = append(all, p.attackWith(w).action())
	}
	return append(all, p.common...)
}

func distanceField() rules.Field {
	return book.Optional(book.Number(inputDistance, "Feet", 0, maxHealth, 0), "in range")
}

// turnWithin is the demand of an action that takes the turn and reaches only so far.
func (a attempt) turnWithin(feet int) demand {
	d := takesTheTurn(a)
	if a.Inputs.Int(inputDistance) > feet {
		d.Bar(fmt.Sprintf("%s reaches only %d feet (a house rule)", a.Action, feet))
	}
	return d
}

// within is the reach of a blow, a shot or a power on a map. A distance that the GM gives outranks the map's.
func (a attempt) within(feet, cover int) book.Reach {
	reach := book.Reach{Aim: book.Within(feet), Unmeasured: a.Inputs.Has(inputDistance)}
	if !reach.Touch {
		reach.Sighted, reach.Cover = true, cover
	}
	return reach
}

func byTouch(a attempt) book.Reach { return a.within(0, 0) }

// ownRoll is the actor's d20, with what the GM and the ground add.
func (a attempt) ownRoll(label string, bonus model.Total) rules.Ask {
	return rules.Ask{Role: model.Check, Owner: a.Actor, Label: label, Dice: d20, Bonus: a.Modified(bonus)}
}

func checkSlot(label string) []rules.DiceSlot {
	return []rules.DiceSlot{{Role: model.Check, Label: label + " d20"}}
}

func (a attempt) targetACs() []string {
	return book.Map(a.Targets, func(target *rules.Figure) string { return fmt.Sprintf("AC %d", a.Of(target).ac.Value()) })
}

// targetRolls lists what each target rolls against the attempt.
func (a attempt) targetRolls(roll func(target profile) (label string, bonus model.Total)) []string {
	return book.Map(a.Targets, func(target *rules.Figure) string {
		label, bonus := roll(a.Of(target))
		return label + " " + book.Signed(bonus.Value())
	})
}
