package d20

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The keys of the custom forms that are not keys of sheet values.
const (
	formSaber     = "lightsaber"
	formPierces   = "ignores_dr"
	formNeeds     = "needs"
	formTarget    = "target"
	formCost      = "cost"
	formSave      = "save"
	formCondition = "condition"
	formModifies  = "modifies"
	formAmount    = "amount"
	formRounds    = "rounds"
	formDark      = "dark"
	formOnce      = "once"
	formPushes    = "pushes"

	forHalf = " for half"
)

var (
	armorBonuses   = book.BonusFields{book.BonusField(keyDR, "DR"), book.BonusField(keyDefense, "Defense"), book.BonusField(keySpeed, "Speed")}
	speciesBonuses = append(book.BonusFields{
		book.BonusField(strength.key, strength.label), book.BonusField(agility.key, agility.label),
		book.BonusField(will.key, will.label), book.BonusField(charisma.key, charisma.label), book.BonusField(keyMaxHP, "Max HP"),
	}, armorBonuses...)
	conditionBonuses = append(book.BonusFields{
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
	s.Species = traitKind("species", speciesBonuses).Merge(s.Species, customs, &s.templates)
	s.Weapon = weaponKind().Merge(s.Weapon, customs, &s.templates)
	s.Armor = traitKind("armour", armorBonuses).Merge(s.Armor, customs, &s.templates)
	s.Condition = conditionKind().Merge(s.Condition, customs, &s.templates)
	s.Power = book.CustomKind[power]{Name: "power", Fields: s.powerFields(), Read: readPower, Write: writePower}.Merge(s.Power, customs, &s.templates)
}

func traitKind(name string, bonuses book.BonusFields) book.CustomKind[trait] {
	return book.CustomKind[trait]{
		Name: name, Fields: bonuses,
		Read:  func(entry book.Entry, v model.Values) trait { return trait{Entry: entry, Bonuses: bonuses.Read(v)} },
		Write: func(t trait) (model.Values, bool) { return bonuses.Write(t.Bonuses), true },
	}
}

func weaponKind() book.CustomKind[weapon] {
	return book.CustomKind[weapon]{
		Name: "weapon",
		Fields: []rules.Field{
			{Key: keyDamage, Label: "Damage", Kind: rules.DiceField, Default: model.Text("1d6")},
			book.Choice(keyReach, "Reach", book.Named(reachMelee, reachRanged)), book.BonusField(keyAttack, "To hit"),
			book.Switch(formSaber, "Is a lightsaber"), book.Switch(formPierces, "Ignores DR"),
		},
		Read: func(entry book.Entry, v model.Values) weapon {
			return weapon{
				Entry: entry, Damage: book.Dice(v[keyDamage]), Ranged: v.Text(keyReach) == reachRanged,
				Attack: v.Int(keyAttack), Saber: v.On(formSaber), Pierces: v.On(formPierces),
			}
		},
		Write: func(w weapon) (model.Values, bool) {
			return model.Values{
				keyDamage: model.Text(w.Damage.String()), keyReach: model.Text(cmp.Or(book.If(w.Ranged, reachRanged), reachMelee)),
				keyAttack: model.Number(w.Attack), formSaber: model.Switch(w.Saber), formPierces: model.Switch(w.Pierces),
			}, true
		},
	}
}

func conditionKind() book.CustomKind[condition] {
	return book.CustomKind[condition]{
		Name: "condition", Fields: slices.Concat(conditionBonuses, book.HindranceFields()),
		Read: func(entry book.Entry, v model.Values) condition {
			return condition{trait{Entry: entry, Bonuses: conditionBonuses.Read(v)}, book.ReadHindrance(v)}
		},
		Write: func(c condition) (model.Values, bool) {
			values := conditionBonuses.Write(c.Bonuses)
			c.WriteTo(values)
			return values, true
		},
	}
}

func (s *set) powerFields() []rules.Field {
	saves := book.Named(will.label, agility.label, will.label+forHalf, agility.label+forHalf)
	return []rules.Field{
		{Key: formNeeds, Label: "Needs STR, AGI, WILL, CHA", Kind: rules.ListField, Max: maxStat, Default: model.Text("0, 0, 0, 0")},
		book.Choice(formTarget, "Used on", book.Named(string(foe), string(foes), string(ally), string(allies), string(self))),
		book.Number(formCost, "Cost in HP", 0, maxLevel, 0),
		book.Optional(book.Number(inputDC, "DC of a WILL check", 1, maxDC, 0), "no roll"),
		book.Optional(book.Choice(formSave, "A foe saves with", saves), "no save"),
		{Key: keyDamage, Aliases: []string{"healing"}, Label: "Damage, or healing of friends", Kind: rules.DiceField, Optional: true, Hint: "none"},
		book.OptionalText(formCondition, "Condition", book.Options("", s.Condition)),
		modifiables.Field(formModifies), book.BonusField(formAmount, "By"),
		book.Optional(book.Number(formRounds, "Rounds", 1, maxLevel, 0), "the fight"),
		book.Switch(formDark, "Dark"), book.Switch(formPushes, "Pushes a foe back"), book.Optional(book.Switch(formOnce, "Once a fight for each friend"), "no"),
	}
}

func readPower(entry book.Entry, v model.Values) power {
	pw := power{
		Entry: entry, Target: aim(v.Text(formTarget)), Needs: make([]int, len(stats)), Cost: v.Int(formCost), DC: v.Int(inputDC),
		Dice: book.Dice(v[keyDamage]), Condition: v.Text(formCondition), Modifies: v.Text(formModifies),
		Amount: v.Int(formAmount), Rounds: v.Int(formRounds), Dark: v.On(formDark), Pushes: v.On(formPushes),
	}
	_, _ = fmt.Sscanf(v.Text(formNeeds), "%d, %d, %d, %d", &pw.Needs[0], &pw.Needs[1], &pw.Needs[2], &pw.Needs[3]) // the field has read it
	if pw.Target.hostile() {
		save, half := strings.CutSuffix(v.Text(formSave), forHalf)
		pw.Save, pw.Half = strings.ToLower(save), half && !pw.Dice.IsZero()
	} else {
		pw.Once = v.On(formOnce)
	}
	return pw
}

func writePower(pw power) (model.Values, bool) {
	return model.Values{
		formNeeds:  model.Text(fmt.Sprintf("%d, %d, %d, %d", pw.Needs[0], pw.Needs[1], pw.Needs[2], pw.Needs[3])),
		formTarget: model.Text(string(pw.Target)), formCost: model.Number(pw.Cost), inputDC: model.Number(pw.DC),
		formSave:      model.Text(strings.ToUpper(pw.Save) + book.If(pw.Half, forHalf)),
		keyDamage:     model.Text(book.If(!pw.Dice.IsZero(), pw.Dice.String())),
		formCondition: model.Text(pw.Condition), formModifies: model.Text(pw.Modifies),
		formAmount: model.Number(pw.Amount), formRounds: model.Number(pw.Rounds), formDark: model.Switch(pw.Dark), formPushes: model.Switch(pw.Pushes),
		formOnce: model.Switch(pw.Once),
	}, pw.Target != passive && !pw.Sustained
}
