package gurps

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The kinds of free entry. A weapon can also be made for the whole campaign.
const (
	kindTrait  = "trait"
	kindSkill  = "skill"
	kindWeapon = "weapon"
)

// The keys of the forms that are not keys of sheet values.
const (
	formCost         = "cost"
	formLevel        = "level"
	formNote         = "note"
	formAttribute    = "attribute"
	formDifficulty   = "difficulty"
	formSkill        = "skill"
	formMuscle       = "muscle"
	formDivisor      = "divisor"
	formType         = "type"
	formMultiplier   = "dr_multiplier"
	formFollowUp     = "follow_up"
	formFollowUpType = "follow_up_type"
	formRanged       = "ranged"
	formAccuracy     = "accuracy"
	formNoParry      = "no_parry"
	formSaber        = "lightsaber"
)

var (
	armorBonuses     = book.BonusForm{book.Number(keyDR, "DR", 0, maxHealth, 0), book.BonusField(keyMove, "Move"), book.BonusField(keyDodge, "Dodge")}
	conditionBonuses = book.BonusForm{
		book.BonusField(keyAttack, "Attack"), book.Optional(book.BonusField(keyMelee, "Melee attack"), "0"),
		book.BonusField(keyDamage, "Damage"), book.BonusField(keyDefense, "Defenses"),
		book.BonusField(keyChecks, "Checks"), book.BonusField(keyResistance, "Resistance"), book.BonusField(keyDR, "DR"), book.BonusField(keyMove, "Move"),
		book.BonusField(st.key, st.label), book.BonusField(dx.key, dx.label), book.BonusField(iq.key, iq.label), book.BonusField(ht.key, ht.label),
	}
	modifiables = book.Modifiables{
		"Attack": {keyAttack}, "Damage": {keyDamage}, "Defenses": {keyDefense}, "Checks": {keyChecks}, "Resistance": {keyResistance}, "DR": {keyDR},
		"Move": {keyMove}, st.label: {st.key}, dx.label: {dx.key}, iq.label: {iq.key}, ht.label: {ht.key},
	}
)

func (s *set) addCustoms(customs []model.Custom) {
	options := map[string][]rules.Option{formSkill: book.Options("", s.Skill), formType: damageTypeOptions(), formFollowUpType: damageTypeOptions()}
	s.ownWeaponForm = book.Kind[weapon]{Options: options, Without: []string{"summary", "grenade"}}.Form()
	s.Weapon = book.Kind[weapon]{
		Name: kindWeapon, Priced: true, Options: options, Copy: func(w *weapon) bool { return !w.Telekinetic },
		Finish: func(w *weapon) { w.Ranged = w.Ranged || w.Grenade },
	}.Merge(s.Weapon, customs, &s.Templates)
	s.Armor = book.Kind[armor]{Name: "armour", Priced: true, Bonuses: armorBonuses}.Merge(s.Armor, customs, &s.Templates)
	s.Condition = book.Kind[book.Condition]{
		Name: "condition", Bonuses: conditionBonuses, Copy: func(c *book.Condition) bool { return len(c.Bonus) > 0 || c.State() != "" },
	}.Merge(s.Condition, customs, &s.Templates)

	options["needs"] = append(book.Named(forceUse), book.Options("", s.Path)...)
	options["condition"], options["modifies"] = book.Options("", s.Condition), modifiables.Options()
	s.Power = book.Kind[ability]{Name: "power", Options: options, Finish: finishPower, Copy: copyPower}.Merge(s.Power, customs, &s.Templates)
	s.Technique = slices.Clone(s.Technique)
	for _, f := range s.Power {
		if f.custom {
			s.Technique = append(s.Technique, trait{Entry: f.Entry, Cost: f.Cost})
		}
	}
	s.CustomGear = book.CustomGear(customs, &s.Templates)
}

func (s *set) buildOwnKinds() []rules.Template {
	note := book.OptionalText(formNote, "Note", nil)
	return []rules.Template{
		{Kind: kindTrait, Fields: []rules.Field{
			optionalNumber(formCost, "Cost in points", -maxPoints, maxPoints, "as listed, or 0"), optionalNumber(formLevel, "Level", 1, maxLevel, "none"), note,
		}},
		{Kind: kindSkill, Fields: []rules.Field{
			book.Number(formLevel, "Final level", 1, maxLevel, average),
			book.Optional(book.Choice(formAttribute, "Attribute", attributeOptions), "as listed, or DX"),
			book.Optional(book.Choice(formDifficulty, "Difficulty", book.Named(difficulties...)), "as listed, or Average"),
			optionalNumber(keyPoints, "Points", 0, maxPoints, "from the level"), note,
		}},
		{Kind: kindWeapon, Fields: slices.Concat(
			[]rules.Field{optionalNumber(formLevel, "Final skill level", 1, maxLevel, "from the skill")}, s.ownWeaponForm.Fields,
			[]rules.Field{optionalNumber(keyBlock, "Final Block", 1, maxLevel, "none"), note}),
		},
	}
}
