package m20

import (
	"cmp"
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// A hazard's actor is the one who suffers it. It takes no action, so it can strike at any time.

const (
	inputFeet    = "feet"
	inputSpikes  = "spikes"
	inputDose    = "dose"
	inputHalf    = "half"
	inputMinutes = "minutes"
	inputEarlier = "earlier"

	feetPerDie     = 10
	maxSpikeDamage = 10
	hardDC         = 15
	minutesPerSave = 10
)

func hazardPlan(damage dice.Expr) rules.Plan {
	plan := rules.Plan{Dice: checkSlot("Save")}
	if !damage.IsZero() {
		plan.Dice = append(plan.Dice, rules.DiceSlot{Role: model.Damage, Label: "Damage " + damage.String()})
	}
	return plan
}

// suffer deals a hazard's damage: all of it after a failed save, and after a good one half or none.
func (s *set) suffer(r *rules.Resolution, damage rules.Ask, saved, halfIfSaved bool) {
	damage.Role, damage.Label = model.Damage, "Damage"
	switch {
	case !saved:
		r.Verdict(model.Failed, "Fails the save")
		s.deal(r, damage.Owner, r.Roll(damage).Total)
	case halfIfSaved:
		r.Verdict(model.Full, "Half damage")
		s.deal(r, damage.Owner, r.Roll(damage).Total/2)
	default:
		r.Verdict(model.Full, "Saves")
	}
}

type falling struct{}

func (falling) name() string { return "Falling" }

func (falling) describe(profile) (rules.Action, bool) {
	return rules.Action{
		Aliases: []string{"Fall"}, Group: groupHazards,
		Summary: "1d6 for each 10 feet. Physical + DEX against the depth halves it. Spikes add 1 for each 10 feet, up to 10.",
		Inputs:  []rules.Field{book.Number(inputFeet, "Feet", feetPerDie, 1000, feetPerDie), book.Switch(inputSpikes, "Spikes")},
	}, true
}

func (falling) plan(_ profile, a rules.Attempt) rules.Plan {
	return hazardPlan(dice.D(a.Inputs.Int(inputFeet)/feetPerDie, 6))
}

func (falling) resolve(r *rules.Resolution, p profile, a rules.Attempt) {
	feet := a.Inputs.Int(inputFeet)
	damage := rules.Ask{Owner: a.Actor, Dice: dice.D(feet/feetPerDie, 6)}
	if a.Inputs.On(inputSpikes) {
		damage.Bonus = damage.Bonus.Plus("Spikes", min(feet/feetPerDie, maxSpikeDamage))
	}
	r.Strike(0, a.Actor, func() {
		saved := p.save(r, actorCheck(p, a, physical, dexterity), feet)
		p.suffer(r, damage, saved, true)
	})
}

type poison struct{}

func (poison) name() string { return "Poison" }

func (poison) describe(p profile) (rules.Action, bool) {
	return rules.Action{
		Group: groupHazards, Summary: "Physical + STR against the poison's DC avoids its damage, or halves it.",
		Inputs: []rules.Field{
			book.Number(inputDC, "DC", 0, maxLevel, hardDC),
			{Key: inputDose, Label: "Dose", Kind: rules.DiceField, Default: model.Text("1d6")},
			book.Switch(inputHalf, "Half on a save"),
		},
		Barred: book.If(p.has(droid), "droids are immune to poison"),
	}, true
}

func (poison) dose(a rules.Attempt) rules.Ask {
	expr, _ := dice.Parse(a.Inputs.Text(inputDose)) // its field has already read it
	rolled, fixed := expr.Split()
	return rules.Ask{Owner: a.Actor, Dice: rolled, Bonus: model.Total{}.Plus("Poison", fixed)}
}

func (h poison) plan(_ profile, a rules.Attempt) rules.Plan { return hazardPlan(h.dose(a).Dice) }

func (h poison) resolve(r *rules.Resolution, p profile, a rules.Attempt) {
	r.Strike(0, a.Actor, func() {
		saved := p.save(r, actorCheck(p, a, physical, strength), a.Inputs.Int(inputDC))
		p.suffer(r, h.dose(a), saved, a.Inputs.On(inputHalf))
	})
}

// weather is extreme heat or cold. Heat is energy, which a Jedi can negate.
type weather struct {
	label  string
	energy bool
}

func (w weather) name() string { return w.label }

func (weather) describe(p profile) (rules.Action, bool) {
	earlier := p.c.Count(tallyExposure)
	return rules.Action{
		Group: groupHazards, Hint: fmt.Sprintf("DC %d", hardDC+earlier),
		Summary: "Physical + STR every 10 minutes, against DC 15 and 1 more for each earlier save. Each failure does 1d6.",
		Inputs: []rules.Field{
			book.Number(inputMinutes, "Minutes", minutesPerSave, 240, minutesPerSave),
			book.Number(inputEarlier, "Earlier saves", 0, maxHealth, earlier),
		},
		Barred: cmp.Or(
			book.If(p.has(droid), "droids do not mind the weather"),
			book.If(p.carries(shelter) || (p.worn != nil && p.worn.Sealed), p.c.Name+" is dressed for it")),
	}, true
}

func (weather) plan(profile, rules.Attempt) rules.Plan { return hazardPlan(dice.D(1, 6)) }

func (w weather) resolve(r *rules.Resolution, p profile, a rules.Attempt) {
	earlier, minutes := a.Inputs.Int(inputEarlier), a.Inputs.Int(inputMinutes)
	if earlier == p.c.Count(tallyExposure) { // the same spell of weather, so its odd minutes count
		minutes += p.c.Count(tallyExposed)
	}
	saves := minutes / minutesPerSave
	for i := range saves {
		r.Strike(i, a.Actor, func() {
			saved := p.save(r, actorCheck(p.of(a.Actor.Character), a, physical, strength), hardDC+earlier+i)
			if saved || !w.energy || !p.negates(r, a.Actor, nil) {
				p.suffer(r, rules.Ask{Owner: a.Actor, Dice: dice.D(1, 6)}, saved, false)
			}
		})
	}
	r.SetCount(a.Actor, tallyExposure, earlier+saves, model.Day)
	r.SetCount(a.Actor, tallyExposed, minutes%minutesPerSave, model.Day)
}
