package m20

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The keys of the custom forms that are not keys of sheet values.
const (
	formAbility   = "ability"
	formOnceATurn = "once_a_turn"
	formReach     = "reach"
	formHarm      = "harm"
	formStuns     = "stuns"
	formSpray     = "spray"
	formSaber     = "lightsaber"
	formPrice     = "price"
	formWeight    = "weight"
	formSealed    = "sealed"

	fullSpeed = 100
)

var (
	speciesBonuses = slices.Concat(book.BonusFields{
		book.BonusField(strength.key, strength.label), book.BonusField(dexterity.key, dexterity.label), book.BonusField(mind.key, mind.label),
	}, skillBonuses(), book.BonusFields{book.BonusField(keyAC, "AC")})
	conditionBonuses = append(book.BonusFields{
		book.BonusField(keyAC, "AC"), book.BonusField(keyAttack, "Attack"), book.BonusField(keyDamage, "Damage"),
	}, skillBonuses()...)
)

func skillBonuses() (fields book.BonusFields) {
	for _, s := range skills {
		fields = append(fields, book.BonusField(s.key, s.label))
	}
	return fields
}

// withCustoms returns a copy of the tables with the GM's own rows added, and adds the form of each kind to forms.
func (t tables) withCustoms(customs []model.Custom, forms *[]rules.Template) *tables {
	t.Species = t.speciesKind().Merge(t.Species, customs, forms)
	t.Weapon = weaponKind().Merge(t.Weapon, customs, forms)
	t.Armor = armorKind().Merge(t.Armor, customs, forms)
	t.Condition = conditionKind().Merge(t.Condition, customs, forms)
	t.Power = t.customPowerKind().Merge(t.Power, customs, forms)
	return &t
}

func priceField() rules.Field { return book.Number(formPrice, "Price", 0, maxCredits, 0) }

func (t tables) speciesKind() book.CustomKind[species] {
	return book.CustomKind[species]{
		Name: "species",
		Fields: slices.Concat([]rules.Field(speciesBonuses), []rules.Field{
			book.OptionalText(keyAffinity, "Affinity", book.Options("", t.Affinity)), book.Switch(formOnceATurn, "Affinity only once a turn"),
			book.Optional(book.Choice(formAbility, "Ability", book.Options("", t.Ability)), "none"),
		}),
		Read: func(entry book.Entry, v model.Values) species {
			race := species{trait: trait{Entry: entry, Bonuses: speciesBonuses.Read(v)}, Affinity: v.Text(keyAffinity), OnceATurn: v.On(formOnceATurn)}
			if v.Has(formAbility) {
				race.Abilities = []string{v.Text(formAbility)}
			}
			race.Summary = book.JoinGiven(" · ", race.describe(), race.Summary)
			return race
		},
		Write: func(race species) (model.Values, bool) {
			v := speciesBonuses.Write(race.Bonuses)
			v[keyAffinity], v[formOnceATurn] = model.Text(race.Affinity), model.Switch(race.OnceATurn)
			if len(race.Abilities) == 1 {
				v[formAbility] = model.Text(race.Abilities[0])
			}
			return v, !race.Custom && len(race.Abilities) <= 1
		},
	}
}

func weaponKind() book.CustomKind[weapon] {
	return book.CustomKind[weapon]{
		Name: "weapon",
		Fields: []rules.Field{
			{Key: keyDamage, Label: "Damage, or ion or stun DC", Kind: rules.DiceField, Default: model.Text("1d6")},
			book.Choice(formReach, "Reach", book.Named(string(melee), string(pistol), string(gun), string(grenade))),
			book.Choice(formHarm, "Harm", book.Named(string(kinetic), string(energy), string(slug), string(ion), string(stun))),
			book.Switch(formStuns, "Has a stun setting"), book.Switch(formSpray, "Cannot be deflected"),
			book.Switch(formSaber, "Is a lightsaber"), priceField(),
		},
		Read: func(entry book.Entry, v model.Values) weapon {
			entry.Price = v.Int(formPrice)
			return weapon{
				Entry: entry, Damage: book.Dice(v[keyDamage]), Reach: reach(v.Text(formReach)), Harm: harm(v.Text(formHarm)),
				Stuns: v.On(formStuns), Spray: v.On(formSpray), Saber: v.On(formSaber),
			}
		},
		Write: func(w weapon) (model.Values, bool) {
			return model.Values{
				keyDamage: model.Text(w.Damage.String()), formReach: model.Text(string(w.Reach)), formHarm: model.Text(string(w.Harm)),
				formStuns: model.Switch(w.Stuns), formSpray: model.Switch(w.Spray), formSaber: model.Switch(w.Saber), formPrice: model.Number(w.Price),
			}, !w.House
		},
	}
}

func armorKind() book.CustomKind[armor] {
	return book.CustomKind[armor]{
		Name: "armour",
		Fields: []rules.Field{
			book.BonusField(keyAC, "AC"),
			book.Choice(formWeight, "Weight", book.Named(string(light), string(medium), string(heavy), string(assault))),
			book.Switch(formSealed, "Keeps out heat and cold"), priceField(),
		},
		Read: func(entry book.Entry, v model.Values) armor {
			entry.Price = v.Int(formPrice)
			return armor{Entry: entry, AC: v.Int(keyAC), Weight: weight(v.Text(formWeight)), Sealed: v.On(formSealed)}
		},
		Write: func(a armor) (model.Values, bool) {
			return model.Values{
				keyAC: model.Number(a.AC), formWeight: model.Text(string(a.Weight)), formSealed: model.Switch(a.Sealed), formPrice: model.Number(a.Price),
			}, true
		},
	}
}

func conditionKind() book.CustomKind[condition] {
	speed := book.Number(keySpeed, "Speed, in percent", 1, 10*fullSpeed, fullSpeed)
	return book.CustomKind[condition]{
		Name: "condition", Fields: slices.Concat(conditionBonuses, []rules.Field{speed}, book.HindranceFields()),
		Read: func(entry book.Entry, v model.Values) condition {
			c := condition{Entry: entry, Hindrance: book.ReadHindrance(v), Bonuses: conditionBonuses.Read(v)}
			if v.Int(keySpeed) != fullSpeed {
				c.Speed = v.Int(keySpeed)
			}
			c.Summary = book.AsSentences(c.Summary, conditionBonuses.Describe(c.Bonuses),
				book.If(c.Speed != 0, fmt.Sprintf("Moves at %d%% of the speed", c.Speed)), c.State())
			return c
		},
		Write: func(c condition) (model.Values, bool) {
			v := conditionBonuses.Write(c.Bonuses)
			v[keySpeed] = model.Number(cmp.Or(c.Speed, fullSpeed))
			c.WriteTo(v)
			// The rules ask for these by name, so a copy would not do what they do.
			return v, !slices.Contains([]string{ballForm, negating, inCare, shutDown}, c.Name)
		},
	}
}
