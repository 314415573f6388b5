package gurps

import (
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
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
	index, cost      int
	fromIQ           bool
}

var (
	st         = attribute{index: 0, key: "st", label: "ST", name: "Strength", cost: 10}
	dx         = attribute{index: 1, key: "dx", label: "DX", name: "Dexterity", cost: 20}
	iq         = attribute{index: 2, key: "iq", label: "IQ", name: "Intelligence", cost: 20}
	ht         = attribute{index: 3, key: "ht", label: "HT", name: "Health", cost: 10}
	will       = attribute{index: 4, key: "will", label: "Will", name: "Willpower", cost: 5, fromIQ: true}
	per        = attribute{index: 5, key: "per", label: "Per", name: "Perception", cost: 5, fromIQ: true}
	attributes = [...]attribute{st, dx, iq, ht, will, per}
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

// character reads a character as they stand. Unlike a profile, it can be held while they are being built.
type character struct {
	*set
	c *model.Character
}

// profile is a character with the values that follow from their build and effects.
type profile struct {
	character
	*derived
}

// derived are the values that a fight reads again and again. They are shared, and must not be changed.
type derived struct {
	scores                                [len(attributes)]model.Term
	maxHP, maxFP, dr, baseDodge, baseMove model.Total
	// forceTraining is the level of Force Use that was learned, and forceUse the level after effects.
	forceTraining, forceUse, forcePoints int
	// downedBy names the first condition that puts the character down, and heldBy the first that leaves them helpless.
	downedBy, heldBy string
	// ownAttacks is filled by arsenal, since a row of the tracker has no use for it.
	ownAttacks []*attack
}

func (s *set) derive(c *model.Character) profile {
	p := profile{character{s, c}, &derived{forcePoints: c.Choices.IntOr(keyForcePoints, startingForcePoints)}}
	for _, a := range attributes {
		p.scores[a.index] = model.Term{Source: a.label, Amount: p.score(a).Value()}
	}
	// A modifier on HP or FP changes the maximum, since what is left of it is a count.
	p.maxHP = p.adjusted(p.from(st).Plus("Bought", p.above(keyMaxHP, p.bought(st))), keyMaxHP, keyHP)
	p.maxFP = p.adjusted(p.from(ht).Plus("Bought", p.above(keyMaxFP, p.bought(ht))), keyMaxFP, keyFP)
	p.dr = p.adjusted(p.armored(model.Total{}.Plus("Own", c.Choices.Int(keyDR)), keyDR), keyDR)
	p.baseDodge = slices.Clip(p.deriveDodge())
	p.baseMove = slices.Clip(p.adjustedBase(p.armored(p.wholeSpeed().Plus("Bought", p.moveSteps()), keyMove), keyMove))
	use := p.training(forceUse)
	p.forceTraining, p.forceUse = use.level, p.skillLevel(use).Value()
	p.downedBy, p.heldBy = s.conditions.Hindering(c)
	return p
}

// arsenal has an attack for each weapon at hand.
func (p profile) arsenal() []*attack {
	if p.ownAttacks == nil {
		p.ownAttacks = lists.Map(p.weaponsAtHand(), p.With(book.WithoutTallies(p.c)).attackWith)
	}
	return p.ownAttacks
}

// With implements book.Profile.
func (p profile) With(c *model.Character) profile {
	p.c = c
	return p
}

// terms starts a total, with room for the few terms that usually follow.
func terms(source string, amount int) model.Total {
	return append(make(model.Total, 0, 3), model.Term{Source: source, Amount: amount})
}

// own finds a free entry of the sheet, or returns nil.
func (p character) own(kind, name string) *model.Custom {
	for i := range p.c.Own {
		if entry := &p.c.Own[i]; entry.Kind == kind && strings.EqualFold(entry.Name, name) {
			return entry
		}
	}
	return nil
}

// rank is the level of a trait, whether it was learned or written in.
func (p character) rank(name string) int {
	rank := p.c.Rank(name)
	if entry := p.own(kindTrait, name); entry != nil {
		rank = max(rank, entry.Values.IntOr(formLevel, 1))
	}
	if rank > 1 && p.traits[name] != nil {
		return min(rank, max(1, p.traits[name].Ranks))
	}
	return rank
}

func (p character) has(trait string) bool { return p.rank(trait) > 0 }

// effect returns the first effect of that name, or nil.
func (p character) effect(name string) *model.Effect {
	for i := range p.c.Effects {
		if p.c.Effects[i].Name == name {
			return &p.c.Effects[i]
		}
	}
	return nil
}

// adjusted adds what conditions, running powers and the GM put on any of the keys.
func (p character) adjusted(total model.Total, keys ...string) model.Total {
	return p.conditions.Adjusted(p.c, total, keys...)
}

// armored adds what the armour that is worn does to a value.
func (p character) armored(total model.Total, key string) model.Total {
	for _, item := range p.c.Gear {
		if suit := p.armors[item.Name]; suit != nil && !item.Stowed {
			return suit.AddTo(total, key)
		}
	}
	return total
}

// bought is an attribute as it was paid for.
func (p character) bought(a attribute) int { return p.unbought(a) + p.steps(a) }

func (p character) unbought(a attribute) int {
	if a.fromIQ {
		return p.c.Choices.IntOr(iq.key, average)
	}
	return average
}

func (p character) steps(a attribute) int { return p.above(a.key, p.unbought(a)) }

// above is how far a final level that was given lies above what comes free.
func (p character) above(key string, free int) int { return p.c.Choices.IntOr(key, free) - free }

func (p profile) score(a attribute) model.Total {
	if a.fromIQ {
		return p.adjusted(p.from(iq).Plus("Bought", p.steps(a)), a.key)
	}
	return p.adjusted(terms("Bought", p.bought(a)), a.key)
}

// from starts a total with an attribute.
func (p profile) from(a attribute) model.Total { return slices.Clip(p.scores[a.index : a.index+1]) }

func (p character) speedSteps() int { return p.above(keyBasicSpeed, p.bought(dx)+p.bought(ht)) }

// basicSpeed is in quarters.
func (p profile) basicSpeed() model.Total {
	total := terms("(DX + HT) ÷ 4", p.from(dx).Value()+p.from(ht).Value())
	return p.adjusted(total.Plus("Bought", p.speedSteps()), keyBasicSpeed)
}

func (p profile) wholeSpeed() model.Total {
	return terms("Basic Speed", p.basicSpeed().Value()/int(quarters))
}

func (p character) moveSteps() int {
	return p.above(keyMove, (p.bought(dx)+p.bought(ht)+p.speedSteps())/int(quarters))
}

func (p profile) move() model.Total {
	if p.c.Has(running) {
		return p.runningMove()
	}
	return p.usualMove()
}

func (p profile) usualMove() model.Total { return p.slowed(p.baseMove) }

// deriveDodge leaves out wounds and fatigue, and so what is added after them.
func (p profile) deriveDodge() model.Total {
	if final, given := p.c.Choices[keyDodge]; given {
		return p.adjustedBase(terms(statLine, final.Number), keyDodge)
	}
	return p.adjustedBase(p.armored(p.withReflexes(p.wholeSpeed().Plus("Base", baseDefense)), keyDodge), keyDodge)
}

func (p profile) dodge() model.Total { return p.adjusted(p.slowed(p.baseDodge), keyDefense) }

// adjustedBase is adjusted for a value that more terms will follow. An override becomes the number to start from,
// so that a final number from another sheet still feels wounds, range and the like.
func (p character) adjustedBase(total model.Total, key string) model.Total {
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

func (p character) withReflexes(total model.Total) model.Total {
	if p.has(combatReflexes) {
		return total.Plus(combatReflexes, 1)
	}
	return total
}

// initiative is in quarters.
func (p profile) initiative() model.Total {
	total := terms("Basic Speed", p.basicSpeed().Value())
	if half := quarters.Of(p.forceUse) / 2; half > total.Value() && p.has(surgeOfSpeed) {
		total = terms(surgeOfSpeed, half)
	}
	return p.adjusted(total, keyInitiative)
}
