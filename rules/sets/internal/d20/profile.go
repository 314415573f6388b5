package d20

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/sets/internal/book"
)

const (
	baseHP      = 10
	hpPerLevel  = 2
	baseDefense = 10
	basePowerDC = 8
	statLine    = "Stat line"
)

// profile derives a character's values, one at a time.
type profile struct {
	*set
	c          *model.Character
	race, worn *trait
}

var (
	keptProfile       = book.Keep[profile]()
	keptMaxHP, keptDR = book.Keep[model.Total](), book.Keep[model.Total]()
	keptInitiative    = book.Keep[model.Total]()
	keptDefense       = book.KeepBy[bool, model.Total]()
	keptSave          = book.KeepBy[string, model.Total]()
)

func (s *set) of(c *model.Character) profile {
	p := keptProfile.Of(c.Memo, func() profile { return s.outfit(c) })
	p.c = c
	return p
}

// outfit is a profile without its character.
func (s *set) outfit(c *model.Character) profile {
	p := profile{set: s, race: s.species[c.Choices.Text(keySpecies)]}
	for _, item := range c.Gear {
		if suit := s.armors[item.Name]; suit != nil && !item.Stowed {
			p.worn = suit
		}
	}
	return p
}

func terms(source string, amount int) model.Total {
	return model.Total{{Source: source, Amount: amount}}
}

func (p profile) level() int { return p.c.Choices.IntOr(keyLevel, 1) }

func (p profile) conditionsOn(yield func(*condition) bool) {
	for i := range p.c.Effects {
		if condition := p.conditions[p.c.Effects[i].Name]; condition != nil && !yield(condition) {
			return
		}
	}
}

// addTo adds what the trait, if there is one, gives to a value.
func (t *trait) addTo(total model.Total, key string) model.Total {
	if t == nil || t.Bonuses[key] == 0 {
		return total
	}
	return append(total, model.Term{Source: t.Name, Amount: t.Bonuses[key], House: t.House != ""})
}

// built adds what species and armour give to a value, unless a stat line's final number replaces it all.
func (p profile) built(total model.Total, key string) model.Total {
	if final, given := p.c.Choices[key]; given {
		return terms(statLine, final.Number)
	}
	return p.worn.addTo(p.race.addTo(total, key), key)
}

// adjusted adds what conditions and the GM put on any of the keys.
func (p profile) adjusted(total model.Total, keys ...string) model.Total {
	for condition := range p.conditionsOn {
		for _, key := range keys {
			total = condition.addTo(total, key)
		}
	}
	return rules.Adjusted(p.c, total, keys...)
}

func (p profile) bought(s stat) int { return p.c.Choices.IntOr(s.key, p.lowestStat()) }

func (p profile) score(s stat) model.Total {
	return p.adjusted(p.race.addTo(terms("Points", p.bought(s)), s.key), s.key)
}

// from starts a total with a stat.
func (p profile) from(s stat) model.Total { return terms(s.label, p.score(s).Value()) }

func checkKey(s stat) string { return s.key + "_check" }
func saveKey(s stat) string  { return s.key + "_save" }

func (p profile) check(s stat) model.Total { return p.adjusted(p.from(s), keyChecks, checkKey(s)) }

func (p profile) save(s stat) model.Total {
	return keptSave.Of(p.c.Memo, s.key, func() model.Total { return p.adjusted(p.from(s), keySaves, saveKey(s)) })
}

// powerDC is what a save against this character's powers has to meet.
func (p profile) powerDC() model.Total {
	return p.adjusted(append(terms("Base", basePowerDC), p.from(will)...), keyPowerDC)
}

func (p profile) maxHP() model.Total { return keptMaxHP.Of(p.c.Memo, p.deriveMaxHP) }

func (p profile) deriveMaxHP() model.Total {
	total := model.Total{
		{Source: "Base", Amount: baseHP},
		{Source: strength.label, Amount: p.house.Int(houseHPPerStr) * p.score(strength).Value(), House: true},
		{Source: "Level", Amount: hpPerLevel * p.level()},
	}
	return p.adjusted(p.built(total, keyMaxHP), keyMaxHP)
}

func (p profile) defense(ranged bool) model.Total {
	return keptDefense.Of(p.c.Memo, ranged, func() model.Total { return p.deriveDefense(ranged) })
}

func (p profile) deriveDefense(ranged bool) model.Total {
	total := p.built(append(terms("Base", baseDefense), p.from(agility)...), keyDefense)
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

func (p profile) dr() model.Total {
	return keptDR.Of(p.c.Memo, func() model.Total { return p.adjusted(p.built(nil, keyDR), keyDR) })
}

func (p profile) initiative() model.Total {
	return keptInitiative.Of(p.c.Memo, func() model.Total { return p.adjusted(p.from(agility), keyInitiative) })
}

func (p profile) speed() model.Total {
	total := model.Total{{Source: "A move, in feet", Amount: p.house.Int(houseMove), House: true}}
	return p.adjusted(p.built(total, keySpeed), keySpeed)
}
