package gurps

import (
	"cmp"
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
	formCost       = "cost"
	formLevel      = "level"
	formNote       = "note"
	formAttribute  = "attribute"
	formDifficulty = "difficulty"
	formSkill      = "skill"
	formMuscle     = "muscle"
	formBonus      = "bonus"
	formDivisor    = "divisor"
	formType       = "type"
	formRanged     = "ranged"
	formAccuracy   = "accuracy"
	formNoParry    = "no_parry"
	formSaber      = "lightsaber"
)

var (
	armorBonuses     = book.BonusFields{book.Number(keyDR, "DR", 0, maxHealth, 0), book.BonusField(keyMove, "Move"), book.BonusField(keyDodge, "Dodge")}
	conditionBonuses = book.BonusFields{
		book.BonusField(keyAttack, "Attack"), book.Optional(book.BonusField(keyMelee, "Melee attack"), "0"),
		book.BonusField(keyDamage, "Damage"), book.BonusField(keyDefense, "Defenses"),
		book.BonusField(keyChecks, "Checks"), book.BonusField(keyResistance, "Resistance"), book.BonusField(keyDR, "DR"), book.BonusField(keyMove, "Move"),
		book.BonusField(st.key, st.label), book.BonusField(dx.key, dx.label), book.BonusField(iq.key, iq.label), book.BonusField(ht.key, ht.label),
	}
)

func (s *set) addCustoms(customs []model.Custom) {
	s.Weapon = book.CustomKind[weapon]{Name: kindWeapon, Fields: s.weaponFields(), Read: readWeapon, Write: writeWeapon}.Merge(s.Weapon, customs, &s.templates)
	s.Armor = book.CustomKind[armor]{
		Name: "armour", Fields: armorBonuses,
		Read:  func(entry book.Entry, v model.Values) armor { return armor{entry, armorBonuses.Read(v)} },
		Write: func(a armor) (model.Values, bool) { return armorBonuses.Write(a.Bonuses), true },
	}.Merge(s.Armor, customs, &s.templates)
	s.Condition = book.CustomKind[condition]{
		Name: "condition", Fields: slices.Concat(conditionBonuses, book.HindranceFields()),
		Read: func(entry book.Entry, v model.Values) condition {
			return condition{entry, book.ReadHindrance(v), conditionBonuses.Read(v)}
		},
		Write: func(c condition) (model.Values, bool) {
			values := conditionBonuses.Write(c.Bonuses)
			c.WriteTo(values)
			return values, len(c.Bonuses) > 0 || c.State() != ""
		},
	}.Merge(s.Condition, customs, &s.templates)
}

func (s *set) weaponFields() []rules.Field {
	types := make([]rules.Option, len(damageTypes))
	for i, t := range damageTypes {
		types[i].Name = string(t)
	}
	return []rules.Field{
		book.Optional(book.OptionalText(formSkill, "Skill", book.Options("", s.Skill)), "DX"),
		{Key: keyDamage, Label: "Damage dice", Kind: rules.DiceField, Optional: true, Hint: "none"},
		book.Optional(book.Choice(formMuscle, "Adds ST's", book.Named(string(thrusting), string(swinging))), "nothing"),
		book.BonusField(formBonus, "Damage bonus"), book.Number(formDivisor, "Armour divisor", 1, maxLevel, 1), book.Choice(formType, "Type", types),
		book.Switch(formRanged, "Ranged"), book.Number(formAccuracy, "Accuracy", 0, maxLevel, 0),
		book.BonusField(keyParry, "Parry bonus"), book.Switch(formNoParry, "Cannot parry"), book.Switch(formSaber, "Is a lightsaber"),
	}
}

func readWeapon(entry book.Entry, v model.Values) weapon {
	w := weapon{
		Entry: entry, Skill: v.Text(formSkill), Muscle: muscle(v.Text(formMuscle)), Bonus: v.Int(formBonus),
		Divisor: v.Int(formDivisor), Type: cmp.Or(damageType(v.Text(formType)), crushing),
		Ranged: v.On(formRanged), Accuracy: v.Int(formAccuracy), Parry: v.Int(keyParry), NoParry: v.On(formNoParry), Saber: v.On(formSaber),
	}
	if v.Has(keyDamage) {
		w.Damage = book.Dice(v[keyDamage])
	}
	return w
}

func writeWeapon(w weapon) (model.Values, bool) {
	return model.Values{
		formSkill: model.Text(w.Skill), keyDamage: model.Text(book.If(!w.Damage.IsZero(), w.Damage.String())),
		formMuscle: model.Text(string(w.Muscle)), formBonus: model.Number(w.Bonus), formDivisor: model.Number(w.Divisor),
		formType: model.Text(string(w.Type)), formRanged: model.Switch(w.Ranged), formAccuracy: model.Number(w.Accuracy),
		keyParry: model.Number(w.Parry), formNoParry: model.Switch(w.NoParry), formSaber: model.Switch(w.Saber),
	}, !w.Telekinetic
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
			[]rules.Field{optionalNumber(formLevel, "Final skill level", 1, maxLevel, "from the skill")}, s.weaponFields(),
			[]rules.Field{optionalNumber(keyBlock, "Final Block", 1, maxLevel, "none"), note}),
		},
	}
}
