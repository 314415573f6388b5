package d10

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

func diceField(label string) rules.Field {
	return rules.Field{Key: customDice, Label: label, Kind: rules.DiceField, Optional: true, Hint: "none"}
}

// example is a built-in entry as its form would hold it.
type example model.Custom

func exampleOf(kind string, t trait) example {
	e := example{Kind: kind, Name: t.Name, Values: model.Values{}}
	for key, amount := range t.Gives {
		e.Values[key] = model.Number(amount)
	}
	return e
}

func (e example) number(key string, n int) example {
	e.Values[key] = model.Number(n)
	return e
}

func (e example) flag(key string, on bool) example {
	e.Values[key] = model.Switch(on)
	return e
}

func (e example) text(key, text string) example {
	if text != "" {
		e.Values[key] = model.Text(text)
	}
	return e
}

func (e example) dice(rolled dice.Expr) example {
	return e.text(customDice, book.If(!rolled.IsZero(), rolled.String()))
}

func (e example) addTo(t *rules.Template) {
	e.Values = rules.WithDefaults(t.Fields, e.Values)
	t.Examples = append(t.Examples, model.Custom(e))
}

// buildTemplates takes its examples from the entries that the loaded data has too, as the house rules leave them.
func (s *set) buildTemplates(builtIn *data) []rules.Template {
	armors := rules.Template{Kind: kindArmor, Fields: []rules.Field{
		book.Number(customProtection, "Damage stopped", 0, maxScore, 2), book.BonusField(defense.key, defense.label), book.BonusField(speed.key, speed.label),
	}}
	for _, a := range s.Armor[:len(builtIn.Armor)] {
		exampleOf(kindArmor, a.trait).number(customProtection, a.Protection).addTo(&armors)
	}
	upgrades := rules.Template{Kind: kindUpgrade, Fields: []rules.Field{
		book.BonusField(keyAttack, "Attack"), book.BonusField(keyDamage, "Damage"), book.BonusField(keyThreshold, "Threshold"),
	}}
	for _, u := range builtIn.Upgrade {
		exampleOf(kindUpgrade, u).addTo(&upgrades)
	}
	return []rules.Template{
		speciesTemplate(builtIn.Species), weaponTemplate(s.Weapon[:len(builtIn.Weapon)]), armors, upgrades,
		s.conditionTemplate(s.Condition[:len(builtIn.Condition)]), s.powerTemplate(s.Power[:len(builtIn.Power)]),
	}
}

func speciesTemplate(builtIn []species) rules.Template {
	t := rules.Template{Kind: kindSpecies}
	for _, v := range attributes {
		t.Fields = append(t.Fields, book.BonusField(v.key, v.label))
	}
	t.Fields = append(t.Fields,
		book.BonusField(initiative.key, initiative.label), book.Number(speed.key, "Base Speed", 0, maxScore, quickSpeed),
		book.Number(string(freeAttributes), "Chosen +1s", 0, 2, 0), book.Number(string(talentRanks), "Extra talents", 0, maxScore, 0),
		book.Switch(string(claws), "Claws"), book.Switch(string(keenEyes), "Keen eyes"))
	for _, race := range builtIn {
		if len(race.Bonus) == 0 && !slices.ContainsFunc(sortedKeys(race.Gives), func(key string) bool { return !slices.Contains(speciesKeys, key) }) {
			exampleOf(kindSpecies, race).addTo(&t)
		}
	}
	return t
}

func weaponTemplate(builtIn []weapon) rules.Template {
	t := rules.Template{Kind: kindWeapon, Fields: []rules.Field{
		{Key: customDice, Aliases: []string{keyDamage}, Label: "Damage", Kind: rules.DiceField, Default: model.Text("2d6")},
		book.Number(customPaces, "Range (0 for melee)", 0, maxHealth, 0), book.BonusField(keyAttack, "Attack"), book.BonusField(keyThreshold, "Threshold"),
		book.Switch(customTwoHands, "Two hands"), book.Switch(customEnergy, "Energy"),
		book.Switch(customSaber, "Is a lightsaber"), book.Switch(customStuns, "Can stun"),
	}}
	for _, w := range builtIn {
		if !w.Natural {
			exampleOf(kindWeapon, w.trait).dice(w.Damage).number(customPaces, w.Paces).flag(customTwoHands, w.TwoHands).
				flag(customEnergy, w.Energy).flag(customSaber, w.Saber).flag(customStuns, w.Stuns).addTo(&t)
		}
	}
	return t
}

func (s *set) conditionTemplate(builtIn []condition) rules.Template {
	t := rules.Template{Kind: kindCondition, Fields: []rules.Field{
		book.BonusField(keyAttack, "Attack"), book.BonusField(keyDamage, "Damage dealt"), book.BonusField(defense.key, defense.label),
		book.BonusField(keyRolls, "Every roll"), book.BonusField(speed.key, speed.label),
		book.Switch(customExposed, "No Agility in Defense"), book.Switch(customHelpless, "No actions"),
		diceField("Harm each turn"), book.Number(customCure, "TN to cure (0 for none)", 0, maxScore, 0),
	}}
	for _, c := range builtIn {
		e := exampleOf(kindCondition, c.trait).flag(customExposed, c.Exposed).flag(customHelpless, c.Helpless).number(customCure, c.Cure)
		if c.Name == prone {
			e.number(keyAttack, s.house.Int(houseProneAttack))
		}
		if c.Name != cutOff && c.Name != tended {
			e.addTo(&t)
		}
	}
	return t
}

func (s *set) powerTemplate(builtIn []power) rules.Template {
	harm := diceField("Damage or healing")
	harm.Aliases = []string{keyDamage}
	t := rules.Template{Kind: kindPower, Fields: []rules.Field{
		book.Number(customTime, "Eighths of a turn", eighth, whole, half),
		book.Choice(customAim, "Used on", book.Named(string(atOne), string(atArc), string(atArea), string(atSelf), string(atAlly), string(atAllies))),
		book.Number(customPaces, "Range in paces", 0, maxHealth, 6), book.Number(customTN, "TN (0 for none)", 0, maxScore, 0),
		optionalChoice(customResist, "Resisted by", "nothing", labels(slices.Concat(attributes, skills, []*value{force})...)...),
		harm, book.Switch(customHalf, "Half if resisted"), book.Switch(customEnergy, "Energy"), book.Optional(book.Switch(customHeld, "Kept up on foes"), "no"),
		optionalChoice(customCondition, "Condition", "none", names(s.Condition)...),
		optionalChoice(customModifies, "Modifies", "nothing", sortedKeys(modifiable)...), book.BonusField(customAmount, "By"),
		book.Number(customRounds, "Rounds (0 for no limit)", 0, maxScore, 0),
		optionalChoice(customSide, "Earns a point", "no", string(darkSide), string(lightSide)),
	}}
	for _, pw := range builtIn {
		if pw.Rule != simple {
			continue
		}
		e := exampleOf(kindPower, pw.trait).number(customTime, pw.Time).text(customAim, string(pw.Aim)).number(customPaces, pw.Paces).
			number(customTN, pw.TN).dice(pw.Damage).flag(customHalf, pw.Half).flag(customEnergy, pw.Energy).flag(customHeld, pw.Held).
			text(customCondition, pw.Condition).number(customRounds, pw.Rounds).text(customSide, string(pw.Side))
		if v := valueOf(pw.Resist); v != nil {
			e.text(customResist, v.label)
		}
		for label, key := range modifiable {
			if amount, ok := pw.Effect[key]; ok {
				e.text(customModifies, label).number(customAmount, amount)
			}
		}
		e.addTo(&t)
	}
	return t
}
