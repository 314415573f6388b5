package gurps

import (
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// finishPower gives one of the GM's own powers the script that does what its form says.
func finishPower(f *ability) {
	f.custom, f.Verdict = true, "Takes effect"
	if f.Needs == forceUse {
		f.Level = 0
	}
	if f.Targets == "" && f.Roll == contestRoll {
		f.Targets = oneTarget
	}
	f.script = script{effect: f.takeEffect, facts: f.outline, physical: f.harms()}
}

// copyPower reports whether a form can hold all that a built-in power does.
func copyPower(f *ability) bool {
	_, scripted := allScripts()[f.Name]
	return !scripted
}

func (f *ability) hostile() bool { return f.Targets != "" && !f.Friendly }

func (f *ability) harms() bool { return f.hostile() && !f.Dice.IsZero() }

func (f *ability) diceLabel() string {
	if f.hostile() {
		return "Damage"
	}
	return "Healing"
}

func (f *ability) outline(profile) string {
	rolled := f.Dice.String() + " healing"
	if f.hostile() {
		rolled = f.Dice.String() + " " + strings.ToLower(string(f.Type)) + book.If(f.IgnoresDR, ", ignoring DR")
	}
	return book.JoinGiven(", ", book.If(!f.Dice.IsZero(), rolled), f.Outline(" "))
}

func (f *ability) takeEffect(u use) {
	rolled, fixed := f.Dice.Split()
	bonus := model.Total{}.Plus(f.Name, fixed)
	switch {
	case f.harms():
		u.injure(u.r, u.target, hitDamage{dice: rolled, bonus: bonus, kind: f.Type, wounding: f.Type.wounding(), ignoresDR: f.IgnoresDR, turnedBy: u.source})
	case !f.Dice.IsZero():
		healing := u.r.Roll(rules.Ask{Role: model.Damage, Owner: u.Actor, Label: f.diceLabel(), Dice: rolled, Bonus: bonus})
		u.r.Heal(healing.Total, func(amount int) { u.r.ChangeHealth(u.set, u.target, model.Heal, amount) })
	}
	f.Apply(u.r, u.target, f.Name, modifiables)
	if f.Condition != "" {
		u.dropIfHelpless(u.r, u.target)
	}
}
