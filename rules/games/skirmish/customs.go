package skirmish

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The keys of the custom forms that are not keys of bonuses.
const (
	formBonus  = "bonus"
	formRange  = "range"
	formSaber  = "lightsaber"
	formBlast  = "blast"
	formPoints = "points"
	formSize   = "size"

	maxPoints = 100
	maxSize   = 2
)

var traitBonuses = book.BonusFields{
	book.BonusField(keyAttack, "when attacking"), book.BonusField(keyDefense, "when attacked"), book.BonusField(keyChecks, "on Quality rolls"),
	book.BonusField(keyTarget, "to shots at it"), book.BonusField(keyExposed, "to its foes in melee"), book.BonusField(keyFooting, "against Push and Disarm"),
}

// bonusFields are traitBonuses with labels that stand alone.
func bonusFields() []rules.Field {
	fields := slices.Clone(traitBonuses)
	for i := range fields {
		fields[i].Label = "Bonus " + fields[i].Label
	}
	return fields
}

func (s *set) addCustoms(customs []model.Custom) {
	s.Weapon = weaponKind().Merge(s.Weapon, customs, &s.templates)
	s.Special = specialKind().Merge(s.Special, customs, &s.templates)
	s.Condition = conditionKind().Merge(s.Condition, customs, &s.templates)
}

func weaponKind() book.CustomKind[weapon] {
	return book.CustomKind[weapon]{
		Name: "weapon",
		Fields: []rules.Field{
			book.Number(formBonus, "Bonus", -maxCombat, maxCombat, 1), book.Choice(formRange, "Range", book.Named(lengthNames...)),
			book.Switch(formSaber, "Is a lightsaber"), book.Switch(formBlast, "Hits all within Short"),
		},
		Read: func(entry book.Entry, v model.Values) weapon {
			reach := max(touch, length(slices.Index(lengthNames, v.Text(formRange))))
			return weapon{Entry: entry, Bonus: v.Int(formBonus), Range: reach, Saber: v.On(formSaber), Blast: v.On(formBlast) && reach != touch}
		},
		Write: func(w weapon) (model.Values, bool) {
			return model.Values{
				formBonus: model.Number(w.Bonus), formRange: model.Text(lengthNames[w.Range]),
				formSaber: model.Switch(w.Saber), formBlast: model.Switch(w.Blast),
			}, !w.Innate
		},
	}
}

// specialKind can copy only the rules that are nothing but numbers.
func specialKind() book.CustomKind[trait] {
	return book.CustomKind[trait]{
		Name: "rule",
		Fields: append([]rules.Field{
			book.Number(formPoints, "Points", -maxPoints, maxPoints, 0), book.Number(formSize, "Size (1 Big, 2 Huge)", 0, maxSize, 0),
		}, bonusFields()...),
		Read: func(entry book.Entry, v model.Values) trait {
			return trait{Entry: entry, Points: v.Int(formPoints), Size: v.Int(formSize), Bonuses: traitBonuses.Read(v)}
		},
		Write: func(t trait) (model.Values, bool) {
			values := traitBonuses.Write(t.Bonuses)
			values[formPoints], values[formSize] = model.Number(t.Points), model.Number(t.Size)
			return values, len(t.Bonuses) > 0
		},
	}
}

func conditionKind() book.CustomKind[trait] {
	return book.CustomKind[trait]{
		Name: "condition", Fields: append(bonusFields(), book.HindranceFields()...),
		Read: func(entry book.Entry, v model.Values) trait {
			return trait{Entry: entry, Bonuses: traitBonuses.Read(v), Hindrance: book.ReadHindrance(v)}
		},
		Write: func(t trait) (model.Values, bool) {
			values := traitBonuses.Write(t.Bonuses)
			t.WriteTo(values)
			return values, len(t.Bonuses) > 0 || t.Down
		},
	}
}
