package d20

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	inputHarm = "harm"
	inputHalf = "half"
)

func checkName(s stat) string { return s.label + " check" }
func saveName(s stat) string  { return s.label + " save" }

// statCheck is a stat rolled against a DC, or just for its total.
func statCheck(with stat) *action {
	return &action{
		Name: checkName(with),
		Describe: func(a attempt) rules.Action {
			return rules.Action{
				Aliases: []string{with.label, with.name}, Group: book.GroupChecks, Verb: "rolls", Hint: book.Signed(a.check(with).Value()),
				Summary: "d20 + " + with.label + ", to meet the DC. The modifier is for the circumstances.", Beat: inputDC,
				Inputs: []rules.Field{book.Optional(book.Number(inputDC, "DC", 0, maxDC, 0), "none")},
			}
		},
		Demand: takesTheTurn,
		Preview: func(a attempt, _ demand, plan *rules.Plan) {
			plan.Dice = []rules.DiceSlot{{Role: model.Check, Label: with.label + " d20"}}
			if with == charisma && a.hasLowCharisma() {
				plan.Warnings = append(plan.Warnings, "NPCs react badly to "+a.c.Name+".")
			}
		},
		Resolve: func(r *rules.Resolution, a attempt, _ demand) {
			ask := a.actorRoll(with.label, a.check(with))
			if !a.Inputs.Has(inputDC) {
				r.Roll(*ask)
				return
			}
			r.Strike(0, a.Actor, func() {
				r.Verdict(model.Failed, "Fails")
				if a.meets(r, ask, "DC", a.Inputs.Int(inputDC)) {
					r.Verdict(model.Full, "Succeeds")
				}
			})
		},
	}
}

const usualSaveDC = 10

// savingThrow is made by its actor against a danger that the GM describes. It takes no action.
func savingThrow(with stat) *action {
	return &action{
		Name: saveName(with), Reflex: true,
		Describe: func(a attempt) rules.Action {
			return rules.Action{
				Group: groupSaves, Beat: inputDC, Verb: "rolls", Hint: book.Signed(a.save(with).Value()),
				Summary: fmt.Sprintf("d20 + %s, to meet the DC: against a Force user, %d + their WILL. Takes no action.", with.label, basePowerDC),
				Inputs: []rules.Field{
					book.Number(inputDC, "DC", 0, maxDC, usualSaveDC),
					{Key: inputHarm, Label: "Harm", Kind: rules.DiceField, Optional: true, Hint: "none"},
					book.Switch(inputHalf, "Half on a save"),
				},
			}
		},
		Preview: func(a attempt, _ demand, plan *rules.Plan) {
			plan.Dice = book.WithDice([]rules.DiceSlot{{Role: model.Check, Label: "Save d20"}}, "Damage", a.hazardDamage().Dice)
			if a.Inputs.Has(inputHarm) {
				plan.Dice = withConcentration(plan.Dice, a.Actor)
			}
		},
		Resolve: func(r *rules.Resolution, a attempt, _ demand) {
			r.Strike(0, a.Actor, func() { a.saveAgainstHazard(r, with) })
		},
	}
}

func (a attempt) hazardDamage() rules.Ask {
	ask := rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Damage"}
	ask.Dice, ask.Bonus = splitDice("Harm", book.Dice(a.Inputs[inputHarm]), false)
	return ask
}

func (a attempt) saveAgainstHazard(r *rules.Resolution, with stat) {
	harmful := a.Inputs.Has(inputHarm)
	switch saved := a.meets(r, a.actorRoll(a.Action, a.save(with)), "DC", a.Inputs.Int(inputDC)); {
	case !saved:
		r.Verdict(model.Failed, "Fails the save")
		if harmful {
			a.dealDamage(r, a.Actor, r.Roll(a.hazardDamage()).Total, false)
		}
	case harmful && a.Inputs.On(inputHalf):
		r.Verdict(model.Full, "Half damage")
		a.dealDamage(r, a.Actor, r.Roll(a.hazardDamage()).Total/2, false)
	default:
		r.Verdict(model.Full, "Saves")
	}
}
