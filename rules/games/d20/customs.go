package d20

import (
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// forHalf ends the choice of a save that halves the damage.
const forHalf = " for half"

var (
	armorBonuses   = book.BonusForm{book.BonusField(keyDR, "DR"), book.BonusField(keyDefense, "Defense"), book.BonusField(keySpeed, "Speed")}
	speciesBonuses = append(book.BonusForm{
		book.BonusField(strength.key, strength.label), book.BonusField(agility.key, agility.label),
		book.BonusField(will.key, will.label), book.BonusField(charisma.key, charisma.label), book.BonusField(keyMaxHP, "Max HP"),
	}, armorBonuses...)
	conditionBonuses = append(book.BonusForm{
		book.BonusField(keyAttack, "Attack"), book.BonusField(keyDamage, "Damage"),
		book.BonusField(keySaves, "Saves"), book.BonusField(keyChecks, "Checks"),
	}, armorBonuses...)

	modifiables = book.Modifiables{
		"Attack": {keyAttack}, "Damage": {keyDamage}, "Defense": {keyDefense}, "DR": {keyDR},
		"Saves": {keySaves}, "Checks": {keyChecks}, "Speed": {keySpeed},
		"Attack and Defense": {keyAttack, keyDefense}, "Attack and saves": {keyAttack, keySaves}, "Attack and damage": {keyAttack, keyDamage},
	}
)

func (s *set) addCustoms(customs []model.Custom) {
	s.Species = book.Kind[trait]{Name: "species", Bonuses: speciesBonuses}.Merge(s.Species, customs, &s.Templates)
	s.Weapon = book.Kind[weapon]{Name: "weapon", Priced: true, Finish: func(w *weapon) { w.Ranged = w.Ranged || w.Grenade }}.Merge(s.Weapon, customs, &s.Templates)
	s.Armor = book.Kind[trait]{Name: "armour", Priced: true, Bonuses: armorBonuses}.Merge(s.Armor, customs, &s.Templates)
	s.Condition = book.Kind[book.Condition]{Name: "condition", Bonuses: conditionBonuses}.Merge(s.Condition, customs, &s.Templates)
	s.Power = book.Kind[power]{
		Name: "power", Finish: finishPower, Copy: copyPower,
		Options: map[string][]rules.Option{"condition": book.Options("", s.Condition), "modifies": modifiables.Options()},
	}.Merge(s.Power, customs, &s.Templates)
	s.CustomGear = book.CustomGear(customs, &s.Templates)
}

// finishPower splits the choice of a save, and drops what does not apply to the power's target.
func finishPower(pw *power) {
	save, half := strings.CutSuffix(pw.Save, forHalf)
	if pw.Target.hostile() {
		pw.Save, pw.Half, pw.Once = strings.ToLower(save), half && !pw.Dice.IsZero(), false
	} else {
		pw.Save = ""
	}
}

func copyPower(pw *power) bool {
	if pw.Half {
		pw.Save += forHalf
	}
	return pw.Target != passive && !pw.Sustained
}
