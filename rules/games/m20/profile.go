package m20

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	averageScore  = 10
	levelsPerStat = 3
	xpPerLevel    = 10
	statLine      = "Stat line"
)

// profile is a character with the values that follow from their build and effects.
type profile struct {
	*set
	*derived
	c *model.Character
}

// derived are the values that a fight reads again and again. They are shared, and must not be changed.
type derived struct {
	class *class
	race  *species
	worn  *armor
	// ownWeapon is the one that a stat line's attack and damage are for, or nil.
	ownWeapon *weapon
	// fullStrength is before any loss to wounds.
	fullStrength, maxHP, ac, initiative model.Total
	// checks are kept as they are asked for: the odds ask on every branch, and a list of characters never does.
	checks map[checkKey]model.Total
}

type checkKey struct {
	skill, stat  string
	strengthLost int
}

func (s *set) derive(c *model.Character) profile {
	p := profile{set: s, c: c, derived: &derived{checks: map[checkKey]model.Total{}}}
	p.class, p.race = s.classes[c.Choices.Text(keyClass)], s.species[c.Choices.Text(keySpecies)]
	for _, item := range c.Gear {
		if suit := s.armors[item.Name]; suit != nil && !item.Stowed {
			p.worn = suit
		}
	}
	p.ownWeapon, p.fullStrength = p.deriveOwnWeapon(), slices.Clip(p.fullScore(strength))
	p.maxHP, p.ac = slices.Clip(p.deriveMaxHP()), slices.Clip(p.deriveAC())
	p.initiative = slices.Clip(p.adjusted(book.Term(dexterity.label, p.bonus(dexterity)), keyInitiative))
	return p
}

// With implements book.Profile.
func (p profile) With(c *model.Character) profile {
	p.c = c
	return p
}

// antagonist reports whether the character is made from hit dice and not from class levels.
func (p profile) antagonist() bool { return p.c.Choices.Has(keyHitDice) }

func (p profile) level() int { return p.c.Choices.IntOr(keyHitDice, p.c.Choices.IntOr(keyLevel, 1)) }

func (p profile) levelTerm() model.Total {
	if p.antagonist() {
		return book.Term("Hit dice", p.level())
	}
	return book.Term("Level", p.level())
}

func (p profile) xpNeeded() int { return xpPerLevel * p.level() }

// traits yields the species, its template points and the class.
func (p profile) traits(yield func(*trait) bool) {
	if p.race != nil && !yield(&p.race.trait) {
		return
	}
	if p.race != nil && p.race.Custom {
		for _, key := range [...]string{keyTemplate1, keyTemplate2} {
			if point := p.templates[p.c.Choices.Text(key)]; point != nil && !yield(point) {
				return
			}
		}
	}
	if p.class != nil {
		yield(&p.class.trait)
	}
}

func (p profile) withTraits(total model.Total, key string) model.Total {
	for t := range p.traits {
		source := t.Name
		if p.templates[source] == t {
			source = "Template point"
		}
		total = t.Bonus.AddTo(total, source, key)
	}
	return total
}

func (p profile) has(ability string) bool {
	for t := range p.traits {
		if slices.Contains(t.Abilities, ability) {
			return true
		}
	}
	return p.c.Knows(ability)
}

func (p profile) armorWeight() weight {
	given := p.c.Choices.Text(keyArmor)
	switch {
	case p.worn != nil:
		return p.worn.Weight
	case given == trooperArmor && p.house.On(houseTroopersArmor):
		return medium
	case given == trooperArmor:
		return light
	case given == "":
		return unarmored
	default:
		return weight(given)
	}
}

// armorBlocks says why armour keeps a class ability from working.
func (p profile) armorBlocks(ability string) string {
	switch w := p.armorWeight(); ability {
	case combatBonus:
		return book.If(w == assault, "not in assault armour")
	case sneakAttack, classAffinity, lightsaberTraining, forceUser:
		if w.aboveLight() {
			return "not in " + string(w) + " armour"
		}
	}
	return ""
}

// houseScore reports whether a house rule supplies a stat that the stat line leaves out.
func (p profile) houseScore(s stat) bool { return p.antagonist() && !p.c.Choices.Has(s.key) }

// fullScore is a stat before any loss to wounds.
func (p profile) fullScore(s stat) model.Total {
	total := book.Term("Rolled", p.c.Choices.IntOr(s.key, averageScore))
	if p.houseScore(s) {
		total[0] = model.Term{Source: "Antagonist", Amount: p.house.Int(houseStats), House: true}
	} else if p.antagonist() {
		total[0].Source = statLine
	}
	total = p.withTraits(total, s.key)
	if gained := p.c.Choices.Int(s.gainKey); gained > 0 {
		total = total.PlusUnless("Gained with levels", gained, book.If(p.has(droid), "droids gain no stats"))
	}
	return p.adjusted(total, s.key)
}

func (p profile) score(s stat) model.Total {
	if s == strength {
		return p.fullStrength.Plus("Lost to wounds", -p.c.Count(keyStrLost))
	}
	return p.fullScore(s)
}

// bonus is (score − 10) ÷ 2, rounded down even below zero.
func (p profile) bonus(s stat) int {
	if s == (stat{}) {
		return 0
	}
	return (p.score(s).Value() - averageScore) >> 1
}

// withBonus adds a stat's bonus, unless it is zero.
func (p profile) withBonus(total model.Total, s stat) model.Total {
	if bonus := p.bonus(s); bonus != 0 {
		return append(total, model.Term{Source: s.label, Amount: bonus, House: p.houseScore(s)})
	}
	return total
}

// fromStatLine returns a final number from a stat line, if the character has one for key.
func (p profile) fromStatLine(key string) (model.Total, bool) {
	value, ok := p.c.Choices[key]
	if !ok {
		return nil, false
	}
	return book.Term(statLine, value.Number), true
}

func (p profile) rank(s skill) model.Total {
	total, final := p.fromStatLine(s.key)
	if !final {
		total = p.withTraits(p.levelTerm(), s.key)
		if p.class != nil && p.c.Choices.Text(keyFocus) == s.label {
			total = total.Plus(p.class.Name+" focus", p.class.Focus)
		}
	}
	if s.key == force.key && p.has(droid) {
		total = append(total, model.Term{Source: "Droids have no Force rank", Op: model.Override})
	}
	return p.adjusted(total, s.key)
}

// check is what is added to a d20 for a skill rolled with a stat.
func (p profile) check(s skill, with stat) model.Total {
	key := checkKey{s.key, with.key, p.c.Count(keyStrLost)}
	total := p.checks[key]
	if total == nil {
		total = slices.Clip(rules.Adjusted(p.c, p.withBonus(book.Term(s.label, p.rank(s).Value()), with), rules.AllChecks))
		p.checks[key] = total
	}
	return total
}

func (p profile) deriveMaxHP() model.Total {
	total, final := p.fromStatLine(keyMaxHP)
	switch {
	case final:
	case p.antagonist():
		total = book.Term("Hit dice (d8), on average", p.level()*9/2)
	default:
		total = book.Term("STR", p.fullStrength.Value()).Plus("A d6 for each level", p.c.Choices.Int(keyHPRolls))
	}
	return p.adjusted(total, keyMaxHP)
}

func (p profile) hp() int { return max(0, p.maxHP.Value()-p.c.Count(tallyWounds)) }

// missingHP is the wounds that count: no more than the maximum, even after that has dropped.
func (p profile) missingHP() int { return min(p.c.Count(tallyWounds), max(0, p.maxHP.Value())) }

func (p profile) deriveAC() model.Total {
	total, final := p.fromStatLine(keyAC)
	if !final {
		total = p.withTraits(p.withBonus(book.Term("Base", 10), dexterity), keyAC)
		if p.has(lightsaberTraining) {
			idle := book.If(p.armorWeight() != unarmored, "only without armour")
			if idle == "" && !p.holdsSaber() {
				idle = "only with a lightsaber in hand"
			}
			total = total.PlusUnless(lightsaberTraining, (p.level()+1)/2, idle)
		}
	}
	if p.worn != nil {
		total = total.PlusUnless(p.worn.Name, p.worn.AC, book.If(final, "the stat line's AC stands"))
	}
	return p.adjusted(total, keyAC, rules.AllDefenses)
}

// adjusted adds what conditions, running powers and the GM put on any of the keys.
func (p profile) adjusted(total model.Total, keys ...string) model.Total {
	return p.conditions.Adjusted(p.c, total, keys...)
}

func (p profile) speed() model.Total {
	total := model.Total{{Source: "A move, in feet", Amount: p.house.Int(houseMove), House: true}}
	for condition := range book.Borne(p.conditionRows, p.c) {
		if condition.Speed != 0 {
			total = append(total, model.Term{Source: condition.Name, Op: model.Scale, Amount: condition.Speed})
		}
	}
	return p.adjusted(total, keySpeed)
}

// carries reports whether the character has an item with the given use.
func (p profile) carries(use itemUse) bool {
	return slices.ContainsFunc(p.c.Gear, func(carried model.Item) bool {
		known := p.items[carried.Name]
		return known != nil && known.Use == use && (use != shelter || !carried.Stowed)
	})
}

// knowsPower is true of every power for an antagonist until the GM picks some.
func (p profile) knowsPower(pw *power) bool {
	if p.c.Knows(pw.Name) {
		return true
	}
	if !p.has(forceUser) {
		return false
	}
	picked := func(l model.Learned) bool { return p.powers[l.Name] != nil }
	return pw.Unlearned || (p.antagonist() && !slices.ContainsFunc(p.c.Learned, picked))
}
