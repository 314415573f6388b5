package m20

import (
	"cmp"
	"fmt"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	formCost      = "cost"
	formResist    = "resist"
	formDie       = "die"
	formEnergy    = "energy"
	formCondition = "condition"
	formModifies  = "modifies"
	formAmount    = "amount"
	formRounds    = "rounds"
	formDark      = "dark"
	formPushes    = "pushes"
)

var modifiables = book.Modifiables{
	"AC": {keyAC}, "Attack": {keyAttack}, "Damage": {keyDamage}, "Speed": {keySpeed},
	"Attack and damage": {keyAttack, keyDamage}, "Attack, damage and AC": {keyAttack, keyDamage, keyAC},
	physical.label: {physical.key}, subterfuge.label: {subterfuge.key}, technology.label: {technology.key},
	education.label: {education.key}, force.label: {force.key},
}

var resistLabels = map[string]string{physical.key: physical.label, force.key: force.label, resistMind: "Mind"}

func (t tables) customPowerKind() book.CustomKind[power] {
	return book.CustomKind[power]{
		Name: "power", Read: readPower, Write: writePower,
		Fields: []rules.Field{
			book.Number(formCost, "Cost in HP", 0, maxLevel, powerCost),
			book.Optional(book.Choice(formResist, "Resisted by", book.Named(physical.label, force.label, resistLabels[resistMind])), "the DC"),
			book.Optional(book.Number(inputDC, "DC", 1, maxLevel, 0), "10, or none if resisted"),
			book.Optional(book.Number(formDie, "Damage die for each level", 2, maxLevel, 0), "none"),
			{Key: keyDamage, Label: "Or fixed damage", Kind: rules.DiceField, Optional: true, Hint: "none"},
			book.Switch(formEnergy, "Is energy"),
			book.OptionalText(formCondition, "Condition", book.Options("", t.Condition)),
			modifiables.Field(formModifies), book.BonusField(formAmount, "By"),
			book.Optional(book.Number(formRounds, "Rounds", 1, maxLevel, 0), "the fight"),
			book.Switch(formDark, "Dark"), book.Switch(formPushes, "Pushes the target back"),
		},
	}
}

func readPower(entry book.Entry, v model.Values) power {
	pw := power{
		Entry: entry, Kind: contestPower, Cost: v.Int(formCost), Resist: strings.ToLower(v.Text(formResist)), DC: v.Int(inputDC),
		Die: v.Int(formDie), Damage: book.Dice(v[keyDamage]), Energy: v.On(formEnergy), Dark: v.On(formDark), Pushes: v.On(formPushes),
		Effect: v.Text(formCondition), Modifies: v.Text(formModifies), Amount: v.Int(formAmount), Rounds: v.Int(formRounds),
	}
	if pw.Resist == "" {
		pw.Kind, pw.Resist, pw.DC = taskPower, resistNone, cmp.Or(pw.DC, averageDC)
	}
	pw.Summary = book.AsSentences(pw.Summary, pw.explain())
	return pw
}

func (pw *power) explain() string {
	damage := book.If(pw.Die > 0, fmt.Sprintf("1d%d a level", pw.Die))
	if !pw.Damage.IsZero() {
		damage = pw.Damage.String() + " damage"
	}
	lasting := book.JoinGiven(" and ", pw.Effect, book.If(pw.Modifies != "", book.Signed(pw.Amount)+" to "+pw.Modifies))
	if lasting != "" && pw.Rounds > 0 {
		lasting += fmt.Sprintf(" for %d round", pw.Rounds) + book.If(pw.Rounds > 1, "s")
	}
	against := "Force against " + cmp.Or(resistLabels[pw.Resist], fmt.Sprintf("DC %d", pw.DC))
	return book.JoinGiven("; ", against, book.JoinGiven(", ", damage, book.If(pw.Energy, "as energy"), lasting))
}

func writePower(pw power) (model.Values, bool) {
	v := model.Values{
		formCost: model.Number(pw.Cost), inputDC: model.Number(pw.DC), formDie: model.Number(pw.Die), formEnergy: model.Switch(pw.Energy),
		formCondition: model.Text(pw.Effect), formRounds: model.Number(pw.Rounds), formDark: model.Switch(pw.Dark), formPushes: model.Switch(pw.Pushes),
	}
	if pw.Resist != "" {
		v[formResist] = model.Text(resistLabels[pw.Resist])
	}
	return v, pw.Kind == contestPower || pw.Kind == taskPower
}
