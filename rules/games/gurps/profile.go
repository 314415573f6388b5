package gurps

import (
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	average     = 10
	baseDefense = 3
	statLine    = "Stat line"
)

// attribute is one of the four, or Will or Perception.
type attribute struct {
	key, label, name string
	cost             int
	fromIQ           bool
}

var (
	st         = attribute{key: "st", label: "ST", name: "Strength", cost: 10}
	dx         = attribute{key: "dx", label: "DX", name: "Dexterity", cost: 20}
	iq         = attribute{key: "iq", label: "IQ", name: "Intelligence", cost: 20}
	ht         = attribute{key: "ht", label: "HT", name: "Health", cost: 10}
	will       = attribute{key: "will", label: "Will", name: "Willpower", cost: 5, fromIQ: true}
	per        = attribute{key: "per", label: "Per", name: "Perception", cost: 5, fromIQ: true}
	attributes = []attribute{st, dx, iq, ht, will, per}
)

// attributeCalled takes a key or a label. Anything else is DX, as most skills are.
func attributeCalled(name string) attribute {
	for _, a := range attributes {
		if strings.EqualFold(a.key, name) {
			return a
		}
	}
	return dx
}

// profile derives a character's values, one at a time.
type profile struct {
	*set
	c *model.Character
}

var (
	keptMaxHP, keptMaxFP   = book.Keep[model.Total](), book.Keep[model.Total]()
	keptDR, keptInitiative = book.Keep[model.Total](), book.Keep[model.Total]()
	keptDodge              = book.KeepBy[[2]bool, model.Total]()
	keptScore, keptFrom    = book.KeepBy[string, model.Total](), book.KeepBy[string, model.Total]()
)

func (s *set) of(c *model.Character) profile { return profile{set: s, c: c} }

// terms starts a total, with room for the few terms that usually follow.
func terms(source string, amount int) model.Total {
	return append(make(model.Total, 0, 3), model.Term{Source: source, Amount: amount})
}

// own finds a free entry of the sheet, or returns nil.
func (p profile) own(kind, name string) *model.Custom {
	for i := range p.c.Own {
		if entry := &p.c.Own[i]; entry.Kind == kind && strings.EqualFold(entry.Name, name) {
			return entry
		}
	}
	return nil
}

// rank is the level of a trait, whether it was learned or written in.
func (p profile) rank(name string) int {
	rank := p.c.Rank(name)
	if entry := p.own(kindTrait, name); entry != nil {
		rank = max(rank, entry.Values.IntOr(formLevel, 1))
	}
	if rank > 1 && p.traits[name] != nil {
		return min(rank, max(1, p.traits[name].Ranks))
	}
	return rank
}

func (p profile) has(trait string) bool { return p.rank(trait) > 0 }

// effect returns the first effect of that name, or nil.
func (p profile) effect(name string) *model.Effect {
	for i := range p.c.Effects {
		if p.c.Effects[i].Name == name {
			return &p.c.Effects[i]
		}
	}
	return nil
}

// effectAbout returns the effect of that name that concerns another character, or nil.
func (p profile) effectAbout(name string, other model.ID) *model.Effect {
	if i := slices.IndexFunc(p.c.Effects, func(e model.Effect) bool { return e.Name == name && e.About == other }); i >= 0 {
		return &p.c.Effects[i]
	}
	return nil
}

// adjusted adds what conditions, effects and the GM put on any of the keys.
func (p profile) adjusted(total model.Total, keys ...string) model.Total {
	for i := range p.c.Effects {
		if condition := p.conditions[p.c.Effects[i].Name]; condition != nil {
			for _, key := range keys {
				total = total.Plus(condition.Name, condition.Bonuses[key])
			}
		}
	}
	return rules.Adjusted(p.c, total, keys...)
}

// armored adds what the armour that is worn does to a value.
func (p profile) armored(total model.Total, key string) model.Total {
	for _, item := range p.c.Gear {
		if suit := p.armors[item.Name]; suit != nil && !item.Stowed {
			return total.Plus(suit.Name, suit.Bonuses[key])
		}
	}
	return total
}

// bought is an attribute as it was paid for.
func (p profile) bought(a attribute) int { return p.unbought(a) + p.steps(a) }

func (p profile) unbought(a attribute) int {
	if a.fromIQ {
		return p.c.Choices.IntOr(iq.key, average)
	}
	return average
}

func (p profile) steps(a attribute) int { return p.above(a.key, p.unbought(a)) }

// above is how far a final level that was given lies above what comes free.
func (p profile) above(key string, free int) int { return p.c.Choices.IntOr(key, free) - free }

func (p profile) score(a attribute) model.Total {
	return keptScore.Of(p.c.Memo, a.key, func() model.Total {
		if a.fromIQ {
			return p.adjusted(p.from(iq).Plus("Bought", p.steps(a)), a.key)
		}
		return p.adjusted(terms("Bought", p.bought(a)), a.key)
	})
}

// from starts a total with an attribute.
func (p profile) from(a attribute) model.Total {
	return keptFrom.Of(p.c.Memo, a.key, func() model.Total { return terms(a.label, p.score(a).Value()) })
}

// A modifier on HP or FP changes the maximum, since what is left of it is a count.
func (p profile) maxHP() model.Total {
	return keptMaxHP.Of(p.c.Memo, func() model.Total {
		return p.adjusted(p.from(st).Plus("Bought", p.above(keyMaxHP, p.bought(st))), keyMaxHP, keyHP)
	})
}

func (p profile) maxFP() model.Total {
	return keptMaxFP.Of(p.c.Memo, func() model.Total {
		return p.adjusted(p.from(ht).Plus("Bought", p.above(keyMaxFP, p.bought(ht))), keyMaxFP, keyFP)
	})
}

func (p profile) speedSteps() int { return p.above(keyBasicSpeed, p.bought(dx)+p.bought(ht)) }

// basicSpeed is in quarters.
func (p profile) basicSpeed() model.Total {
	total := terms("(DX + HT) ÷ 4", p.score(dx).Value()+p.score(ht).Value())
	return p.adjusted(total.Plus("Bought", p.speedSteps()), keyBasicSpeed)
}

func (p profile) wholeSpeed() model.Total {
	return terms("Basic Speed", p.basicSpeed().Value()/int(quarters))
}

func (p profile) moveSteps() int {
	return p.above(keyMove, (p.bought(dx)+p.bought(ht)+p.speedSteps())/int(quarters))
}

func (p profile) move() model.Total {
	if p.c.Has(running) {
		return p.runningMove()
	}
	return p.usualMove()
}

func (p profile) usualMove() model.Total {
	total := p.armored(p.wholeSpeed().Plus("Bought", p.moveSteps()), keyMove)
	return p.slowed(p.pinned(total, keyMove))
}

func (p profile) dodge() model.Total {
	return keptDodge.Of(p.c.Memo, [...]bool{p.reeling(), p.tired()}, func() model.Total {
		total := p.armored(p.withReflexes(p.wholeSpeed().Plus("Base", baseDefense)), keyDodge)
		if final, given := p.c.Choices[keyDodge]; given {
			total = terms(statLine, final.Number)
		}
		return p.adjusted(p.slowed(p.pinned(total, keyDodge)), keyDefense)
	})
}

// pinned is adjusted for a value that more terms will follow. An override becomes the number to start from,
// so that a final number from another sheet still feels wounds, range and the like.
func (p profile) pinned(total model.Total, key string) model.Total {
	total = p.adjusted(total, key)
	for _, term := range slices.Backward(total) {
		if term.Op == model.Override {
			return terms(term.Source, term.Amount)
		}
	}
	return total
}

// slowed halves a value, rounding up, for low HP and again for low FP.
func (p profile) slowed(total model.Total) model.Total {
	if p.reeling() {
		total = total.Plus(reeling, -total.Value()/2)
	}
	if p.tired() {
		total = total.Plus(tired, -total.Value()/2)
	}
	return total
}

func (p profile) withReflexes(total model.Total) model.Total {
	if p.has(combatReflexes) {
		return total.Plus(combatReflexes, 1)
	}
	return total
}

func (p profile) dr() model.Total {
	return keptDR.Of(p.c.Memo, func() model.Total {
		return p.adjusted(p.armored(model.Total{}.Plus("Own", p.c.Choices.Int(keyDR)), keyDR), keyDR)
	})
}

// initiative is in quarters.
func (p profile) initiative() model.Total {
	return keptInitiative.Of(p.c.Memo, func() model.Total {
		total := terms("Basic Speed", p.basicSpeed().Value())
		if p.has(surgeOfSpeed) {
			if half := quarters.Of(p.forceUse()) / 2; half > total.Value() {
				total = terms(surgeOfSpeed, half)
			}
		}
		return p.adjusted(total, keyInitiative)
	})
}
