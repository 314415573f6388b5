package gurps

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	inputQuick    = "quick"
	inputFed      = "fed"
	inputToxin    = "toxin"
	inputPenalty  = "penalty"
	inputPainless = "spare"

	// tallyGiven is the part of a healer's wounds that came from healing others.
	tallyGiven = "given"
	tallyOwed  = "healing_owed"
	tallyFasts = "fasts"

	quickPenalty    = -5
	roundsInAMinute = 60
)

var suppressPain = script{
	inputs: func(p profile) []rules.Field {
		return append([]rules.Field{book.Switch(inputQuick, "At once, with a roll at −5")}, p.boostInputs()...)
	},
	demand: func(a attempt, d *demand) {
		if a.Inputs.On(inputQuick) {
			d.Cost.timing, d.Cost.roll, d.Cost.modifiers = free, checkRoll, d.Cost.modifiers.Plus("At once", quickPenalty)
		}
	},
	effect: func(u use) {
		effect := untilNextTurn(u.Actor, painSuppressed)
		effect.Turns = roundsInAMinute
		u.r.Put(u.Actor, effect)
		u.r.Clear(u.Actor, shock)
	},
}

// fasts is how often the character has already gone without since their last day of meals.
func (a attempt) fasts() int {
	if a.Inputs.On(inputFed) {
		return 0
	}
	return a.c.Count(tallyFasts)
}

var endureHunger = script{
	graded: true,
	inputs: func(p profile) []rules.Field {
		return []rules.Field{book.ShownIf(p.c.Count(tallyFasts) > 0, book.Switch(inputFed, "Has eaten for a day since"))}
	},
	demand: func(a attempt, d *demand) { d.Cost.modify("Earlier fasts", -a.fasts()) },
	effect: func(u use) {
		u.r.SetCount(u.Actor, tallyFasts, u.fasts()+1, model.Adventure)
		u.remark("%s without food or without drink, or %d without both", book.Plural(u.margin+1, "day"), (u.margin+1)/2)
	},
}

// healing is the HP that a touch would restore: what is asked, or else all.
func (a attempt) healing(patient *rules.Figure) int {
	wounds := patient.Count(tallyWounds)
	return min(a.Inputs.IntOr(inputAmount, wounds), wounds)
}

// healingCost is what healing costs the healer, and the hundredths of an HP that are then owed for the next use.
// What the patient lost by healing others is only moved, point for point.
func (a attempt) healingCost(patient *rules.Figure, healed int) (hp, owed int) {
	moved := max(0, healed-(patient.Count(tallyWounds)-patient.Count(tallyGiven)))
	owed = a.c.Count(tallyOwed)
	if !a.buys(inputPainless) {
		owed += (healed - moved) * a.house.Int(houseHealCost)
	}
	return moved + owed/100, owed % 100
}

var healOther = script{
	inputs: func(p profile) []rules.Field {
		painless := book.Switch(inputPainless, "Spend a Force Point, not HP")
		painless.Aliases = []string{inputSpend}
		return []rules.Field{book.Optional(book.Number(inputAmount, "HP to heal", 1, maxHealth, 0), "all"), painless, p.darkPriceInput(true, "Two healings without HP")}
	},
	demand: func(a attempt, d *demand) {
		d.Cost.cite(houseHealCost)
		if a.buys(inputPainless) {
			a.chargeForcePoint(d, a.Action)
		}
		d.Bar(book.If(a.fighting(), "healing takes a minute for each HP, and there is a fight on"))
		for _, patient := range a.Targets {
			healed := a.healing(patient)
			d.Bar(book.If(patient == a.Actor, "this heals only others"))
			d.Bar(book.If(a.Of(patient).dead(), patient.Name+" is dead"))
			d.Bar(book.If(healed == 0, patient.Name+" is not hurt"))
			toll, _ := a.healingCost(patient, healed)
			d.Cost.notes = append(d.Cost.notes, fmt.Sprintf("%d HP", toll), book.Plural(healed, "minute"))
		}
	},
	effect: func(u use) {
		u.r.Heal(u.healing(u.target), func(healed int) {
			healed = min(healed, u.target.Count(tallyWounds))
			toll, owed := u.healingCost(u.target, healed)
			u.r.ChangeHealth(u.set, u.target, model.Heal, healed)
			u.r.ChangeHealth(u.set, u.Actor, hpDrain, toll)
			tally(u.r, u.Actor, tallyGiven, toll, model.Forever)
			u.r.SetCount(u.Actor, tallyOwed, owed, model.Forever)
			u.remark("takes %s", book.Plural(healed, "minute"))
		})
	},
}

var hibernate = script{
	graded: true,
	effect: func(u use) {
		u.r.Put(u.Actor, model.Effect{Name: hibernating, Modifiers: []model.Modifier{{Key: keyResistance, Amount: u.margin}}})
		u.remark("%+d to resist powers, %+d to be revived", u.margin, -u.margin)
	},
}

func penaltyInput(label string) func(profile) []rules.Field {
	return func(profile) []rules.Field { return []rules.Field{book.Number(inputPenalty, label, 0, maxLevel, 0)} }
}

// toxinInput picks the effect to be rid of. It can be any, since a GM may call a venom what they like.
func (p profile) toxinInput() rules.Field {
	var names []string
	for _, e := range p.c.Effects {
		if !slices.Contains(names, e.Name) {
			names = append(names, e.Name)
		}
	}
	field := rules.Field{Key: inputToxin, Label: "Expel", Kind: rules.ChoiceField, Options: book.Named(names...)}
	return book.ShownIf(len(names) > 0, book.Optional(field, cmp.Or(p.usualToxin(), "nothing listed")))
}

// usualToxin names the character's first poison or disease, or is empty.
func (p profile) usualToxin() string {
	for _, e := range p.c.Effects {
		if e.Name == diseased || strings.Contains(strings.ToLower(e.Name), "poison") {
			return e.Name
		}
	}
	return ""
}

var purgeToxin = script{
	inputs: func(p profile) []rules.Field { return append(penaltyInput("Toxin's penalty to HT")(p), p.toxinInput()) },
	preview: func(_ attempt, plan *rules.Plan) {
		plan.Dice = []rules.DiceSlot{book.Slot(model.Check, "Force Use 3d6"), book.Slot(model.Health, "HT 3d6")}
	},
	resolve: func(r *rules.Resolution, a attempt, d demand) {
		r.Strike(0, a.Actor, func() {
			made := a.try(r, successRoll(a.Actor, model.Check, forceUse, append(a.forceRoll(), d.Cost.modifiers...)), outcome.succeeded)
			need := a.from(ht).Plus("Force Use's margin", max(0, made.margin())).Plus("Toxin", -a.Inputs.Int(inputPenalty))
			r.Verdict(model.Failed, "The toxin stays")
			if a.healthRoll(r, a.Actor, "HT against the toxin", need).succeeded() {
				r.Verdict(model.Full, "Expels it")
				r.Clear(a.Actor, cmp.Or(a.Inputs.Text(inputToxin), a.usualToxin()))
			}
		})
	},
}

var endureEnvironment = script{
	inputs: penaltyInput("Environment's penalty"),
	demand: func(a attempt, d *demand) { d.Cost.modify("Environment", -a.Inputs.Int(inputPenalty)) },
	effect: func(u use) { u.r.Put(u.Actor, model.Effect{Name: enduring}) },
}
