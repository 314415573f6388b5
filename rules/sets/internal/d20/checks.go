package d20

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/sets/internal/book"
)

const (
	inputHarm = "harm"
	inputHalf = "half"
)

func dcField() rules.Field { return book.Optional(book.Number(inputDC, "DC", 0, maxDC, 0), "none") }

// statCheck is a stat rolled against a DC, or just for its total.
type statCheck struct{ with stat }

func (c statCheck) name() string { return c.with.label + " check" }

func (c statCheck) describe(p profile) rules.Action {
	return rules.Action{
		Aliases: []string{c.with.label, c.with.name}, Group: groupChecks, Verb: "rolls", Hint: book.Signed(p.check(c.with).Value()),
		Summary: "d20 + " + c.with.label + ", to meet the DC. The modifier is for the circumstances.", Inputs: []rules.Field{dcField()}, Beat: inputDC,
	}
}

func (c statCheck) plan(_ *rules.Scene, p profile, _ rules.Attempt) rules.Plan {
	plan := rules.Plan{Time: 1, Dice: []rules.DiceSlot{{Role: model.Check, Label: c.with.label + " d20"}}}
	if c.with == charisma && p.offPutting() {
		plan.Warnings = []string{"NPCs react badly to " + p.c.Name + "."}
	}
	return plan
}

func (c statCheck) resolve(r *rules.Resolution, p profile, a rules.Attempt) {
	ask := actorRoll(a, c.with.label, p.check(c.with))
	if !a.Inputs.Has(inputDC) {
		r.Roll(ask)
		return
	}
	r.Strike(0, a.Actor, func() {
		r.Verdict(model.Failed, "Fails")
		if p.meets(r, ask, "DC", a.Inputs.Int(inputDC)) {
			r.Verdict(model.Full, "Succeeds")
		}
	})
}

// savingThrow is made by its actor against a danger that the GM describes. It takes no action.
type savingThrow struct{ with stat }

const usualSaveDC = 10

func (t savingThrow) name() string { return t.with.label + " save" }

func (t savingThrow) describe(p profile) rules.Action {
	return rules.Action{
		Group: groupSaves, Beat: inputDC, Verb: "rolls", Hint: book.Signed(p.save(t.with).Value()),
		Summary: fmt.Sprintf("d20 + %s, to meet the DC: against a Force user, %d + their WILL. Takes no action.", t.with.label, basePowerDC),
		Inputs: []rules.Field{
			book.Number(inputDC, "DC", 0, maxDC, usualSaveDC),
			{Key: inputHarm, Label: "Harm", Kind: rules.DiceField, Optional: true, Hint: "none"},
			book.Switch(inputHalf, "Half on a save"),
		},
	}
}

func (savingThrow) harm(a rules.Attempt) rules.Ask {
	ask := rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Damage"}
	ask.Dice, ask.Bonus = split("Harm", book.Dice(a.Inputs[inputHarm]), false)
	return ask
}

func (t savingThrow) plan(_ *rules.Scene, _ profile, a rules.Attempt) rules.Plan {
	slots := withDice([]rules.DiceSlot{{Role: model.Check, Label: "Save d20"}}, "Damage", t.harm(a).Dice)
	if a.Inputs.Has(inputHarm) {
		slots = withConcentration(slots, a.Actor)
	}
	return rules.Plan{Dice: slots}
}

func (t savingThrow) resolve(r *rules.Resolution, p profile, a rules.Attempt) {
	r.Strike(0, a.Actor, func() {
		harmful := a.Inputs.Has(inputHarm)
		switch saved := p.meets(r, actorRoll(a, t.name(), p.save(t.with)), "DC", a.Inputs.Int(inputDC)); {
		case !saved:
			r.Verdict(model.Failed, "Fails the save")
			if harmful {
				p.wound(r, a.Actor, r.Roll(t.harm(a)).Total, false)
			}
		case harmful && a.Inputs.On(inputHalf):
			r.Verdict(model.Full, "Half damage")
			p.wound(r, a.Actor, r.Roll(t.harm(a)).Total/2, false)
		default:
			r.Verdict(model.Full, "Saves")
		}
	})
}
