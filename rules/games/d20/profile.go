package d20

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules/book"
)

const (
	baseHP      = 10
	hpPerLevel  = 2
	baseDefense = 10
	basePowerDC = 8
	statLine    = "Stat line"
)

// profile is a character with the values that follow from their build and effects.
type profile struct {
	*set
	*derived
	c *model.Character
}

// derived are the values that a fight reads again and again. They are shared, and must not be changed.
type derived struct {
	chosenSpecies, wornArmor    *trait
	maxHP, dr, initiative       model.Total
	meleeDefense, rangedDefense model.Total
	// scores and saves follow the stats.
	scores []model.Term
	saves  []model.Total
	// powerDC is what a save against this character's powers has to meet.
	powerDC, speed   model.Total
	fullHP           int
	downedBy, heldBy string
}

func (s *set) derive(c *model.Character) profile {
	p := profile{set: s, c: c, derived: &derived{chosenSpecies: s.species[c.Choices.Text(keySpecies)]}}
	for _, item := range c.Gear {
		if suit := s.armors[item.Name]; suit != nil && !item.Stowed {
			p.wornArmor = suit
		}
	}
	p.scores = book.Map(stats, func(s stat) model.Term { return model.Term{Source: s.label, Amount: p.score(s).Value()} })
	p.saves = book.Map(stats, func(s stat) model.Total { return slices.Clip(p.adjusted(p.statTerm(s), keySaves, saveKey(s))) })
	p.powerDC = slices.Clip(p.adjusted(append(book.Term("Base", basePowerDC), p.statTerm(will)...), keyPowerDC))
	p.speed = slices.Clip(p.deriveSpeed())
	p.maxHP = p.deriveMaxHP()
	p.fullHP = p.maxHP.Value()
	p.downedBy, p.heldBy = s.conditions.Hindering(c)
	p.dr = p.adjusted(p.withSpeciesAndArmor(nil, keyDR), keyDR)
	p.initiative = p.adjusted(p.statTerm(agility), keyInitiative)
	p.meleeDefense, p.rangedDefense = p.deriveDefense(false), p.deriveDefense(true)
	return p
}

// With implements book.Profile.
func (p profile) With(c *model.Character) profile {
	p.c = c
	return p
}

func (p profile) level() int { return p.c.Choices.IntOr(keyLevel, 1) }

// withSpeciesAndArmor adds what species and armour give to a value, unless a stat line's final number replaces it all.
func (p profile) withSpeciesAndArmor(total model.Total, key string) model.Total {
	if final, given := p.c.Choices[key]; given {
		return book.Term(statLine, final.Number)
	}
	return p.wornArmor.AddTo(p.chosenSpecies.AddTo(total, key), key)
}

// adjusted adds what conditions, running powers and the GM put on any of the keys.
func (p profile) adjusted(total model.Total, keys ...string) model.Total {
	return p.conditions.Adjusted(p.c, total, keys...)
}

func (p profile) baseScore(s stat) int { return p.c.Choices.IntOr(s.key, p.lowestStat()) }

func (p profile) score(s stat) model.Total {
	return p.adjusted(p.chosenSpecies.AddTo(book.Term("Points", p.baseScore(s)), s.key), s.key)
}

// statTerm starts a total with a stat.
func (p profile) statTerm(s stat) model.Total { return slices.Clip(p.scores[s.index : s.index+1]) }

func checkKey(s stat) string { return s.key + "_check" }
func saveKey(s stat) string  { return s.key + "_save" }

func (p profile) check(s stat) model.Total { return p.adjusted(p.statTerm(s), keyChecks, checkKey(s)) }

func (p profile) save(s stat) model.Total { return p.saves[s.index] }

func (p profile) deriveMaxHP() model.Total {
	total := model.Total{
		{Source: "Base", Amount: baseHP},
		{Source: strength.label, Amount: p.house.Int(houseHPPerStr) * p.score(strength).Value(), House: true},
		{Source: "Level", Amount: hpPerLevel * p.level()},
	}
	return p.adjusted(p.withSpeciesAndArmor(total, keyMaxHP), keyMaxHP)
}

func (p profile) defense(ranged bool) model.Total {
	if ranged {
		return p.rangedDefense
	}
	return p.meleeDefense
}

func (p profile) deriveDefense(ranged bool) model.Total {
	total := p.withSpeciesAndArmor(append(book.Term("Base", baseDefense), p.statTerm(agility)...), keyDefense)
	if p.c.Knows(deflect) {
		idle := book.If(!ranged, "only against ranged attacks")
		if !p.holdsSaber() {
			idle = "only with a lightsaber in hand"
		}
		total = append(total, model.Term{Source: deflect, Amount: p.powers[deflect].Amount, Idle: idle, House: true})
	}
	if ranged {
		return p.adjusted(total, keyDefense, keyRangedDefense)
	}
	return p.adjusted(total, keyDefense)
}

func (p profile) deriveSpeed() model.Total {
	total := model.Total{{Source: "A move, in feet", Amount: p.house.Int(houseMove), House: true}}
	return p.adjusted(p.withSpeciesAndArmor(total, keySpeed), keySpeed)
}
