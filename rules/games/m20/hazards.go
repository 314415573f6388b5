package m20

import (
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

func hazardDice(damage dice.Expr) []rules.DiceSlot {
	return book.WithDice(checkSlot("Save"), "Damage", damage)
}

// dealHazard deals a hazard's damage: all of it after a failed save, and after a good one half or none.
func (s *set) dealHazard(r *rules.Resolution, damage rules.Ask, saved, halfIfSaved bool) {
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

func (a attempt) fallDice() dice.Expr { return dice.D(a.Inputs.Int(inputFeet)/feetPerDie, 6) }

var falling = action{
	Name: "Falling", Reflex: true,
	Describe: func(attempt) rules.Action {
		return rules.Action{
			Aliases: []string{"Fall"}, Group: groupHazards, Verb: "faces",
			Summary: "1d6 for each 10 feet. Physical + DEX against the depth halves it. Spikes add 1 for each 10 feet, up to 10.",
			Inputs:  []rules.Field{book.Number(inputFeet, "Feet", feetPerDie, 1000, feetPerDie), book.Switch(inputSpikes, "Spikes")},
		}
	},
	Preview: func(a attempt, _ demand, plan *rules.Plan) { plan.Dice = hazardDice(a.fallDice()) },
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		feet, damage := a.Inputs.Int(inputFeet), rules.Ask{Owner: a.Actor, Dice: a.fallDice()}
		if a.Inputs.On(inputSpikes) {
			damage.Bonus = damage.Bonus.Plus("Spikes", min(feet/feetPerDie, maxSpikeDamage))
		}
		r.Strike(0, a.Actor, func() {
			saved := a.save(r, a.ownCheck(physical, dexterity), feet)
			a.dealHazard(r, damage, saved, true)
		})
	},
}

func (a attempt) dose() rules.Ask {
	rolled, fixed := book.Dice(a.Inputs[inputDose]).Split()
	return rules.Ask{Owner: a.Actor, Dice: rolled, Bonus: model.Total{}.Plus("Poison", fixed)}
}

var poison = action{
	Name: "Poison", Reflex: true,
	Describe: func(attempt) rules.Action {
		dose := rules.Field{Key: inputDose, Label: "Dose", Kind: rules.DiceField, Default: model.Text("1d6")}
		return rules.Action{
			Group: groupHazards, Verb: "faces", Summary: "Physical + STR against the poison's DC avoids its damage, or halves it.",
			Inputs: []rules.Field{dcField(hardDC), dose, book.Switch(inputHalf, "Half on a save")},
		}
	},
	Unready: func(a attempt) string { return book.If(a.has(droid), "droids are immune to poison") },
	Preview: func(a attempt, _ demand, plan *rules.Plan) { plan.Dice = hazardDice(a.dose().Dice) },
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		r.Strike(0, a.Actor, func() {
			saved := a.save(r, a.ownCheck(physical, strength), a.Inputs.Int(inputDC))
			a.dealHazard(r, a.dose(), saved, a.Inputs.On(inputHalf))
		})
	},
}

// weather is extreme heat or cold. Heat is energy, which a Jedi can negate.
func weather(name string, isEnergy bool) *action {
	return &action{
		Name: name, Reflex: true,
		Describe: func(a attempt) rules.Action {
			earlier := a.c.Count(tallyExposure)
			return rules.Action{
				Group: groupHazards, Verb: "faces", Hint: fmt.Sprintf("DC %d", hardDC+earlier),
				Summary: "Physical + STR every 10 minutes, against DC 15 and 1 more for each earlier save. Each failure does 1d6.",
				Inputs: []rules.Field{
					book.Number(inputMinutes, "Minutes", minutesPerSave, 240, minutesPerSave),
					book.Number(inputEarlier, "Earlier saves", 0, maxHealth, earlier),
				},
			}
		},
		Unready: func(a attempt) string {
			if a.has(droid) {
				return "droids do not mind the weather"
			}
			return book.If(a.carries(shelter) || (a.worn != nil && a.worn.Sealed), a.c.Name+" is dressed for it")
		},
		Preview: func(_ attempt, _ demand, plan *rules.Plan) { plan.Dice = hazardDice(dice.D(1, 6)) },
		Resolve: func(r *rules.Resolution, a attempt, _ demand) { a.endureWeather(r, isEnergy) },
	}
}

func (a attempt) endureWeather(r *rules.Resolution, isEnergy bool) {
	earlier, minutes := a.Inputs.Int(inputEarlier), a.Inputs.Int(inputMinutes)
	if earlier == a.c.Count(tallyExposure) { // the same spell of weather, so its odd minutes count
		minutes += a.c.Count(tallyExposed)
	}
	saves := minutes / minutesPerSave
	for i := range saves {
		r.Strike(i, a.Actor, func() {
			saved := a.save(r, a.ownCheck(physical, strength), hardDC+earlier+i)
			if saved || !isEnergy || !a.negates(r, a.Actor, nil) {
				a.dealHazard(r, rules.Ask{Owner: a.Actor, Dice: dice.D(1, 6)}, saved, false)
			}
		})
	}
	r.SetCount(a.Actor, tallyExposure, earlier+saves, model.Day)
	r.SetCount(a.Actor, tallyExposed, minutes%minutesPerSave, model.Day)
}
