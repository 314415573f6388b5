package d10

import (
	"cmp"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// eachBonus calls each for every bonus to key that concerns the occasion, with the reason if it does not count.
func (p profile) eachBonus(key string, in occasion, each func(h *heldBonus, idle string)) {
	list := p.bonuses[key]
	for i := range list {
		h := &list[i]
		idle, concerns := p.applies(h.Bonus, in)
		if concerns && (h.in == nil || h.in == p.blade(in)) {
			each(h, cmp.Or(h.idle, idle))
		}
	}
}

func (p profile) amount(h *heldBonus) int {
	if h.Half != "" {
		return max(1, p.attribute(valueOf(h.Half)).Value()/2)
	}
	return h.amount
}

// withTraits adds what the character's traits give to any of the keys.
func (p profile) withTraits(total model.Total, in occasion, keys ...string) model.Total {
	for _, key := range keys {
		p.eachBonus(key, in, func(h *heldBonus, idle string) {
			if amount := p.amount(h); amount != 0 {
				if idle == "" && p.isFinal(key) && !circumstance(h.When).temporary() && len(h.Only) == 0 && !h.temporary {
					idle = "the stat line stands"
				}
				total = append(total, model.Term{Source: h.source, Amount: amount, Idle: idle, House: h.House != "" || h.in != nil})
			}
		})
	}
	return total
}

// adjusted is withTraits, with the modifiers of effects and of the GM as well.
func (p profile) adjusted(total model.Total, in occasion, keys ...string) model.Total {
	return rules.Adjusted(p.c, p.withTraits(total, in, keys...), keys...)
}

// withDice adds the dice that the character's traits give to key.
func (p profile) withDice(terms []rules.DiceTerm, in occasion, key string) []rules.DiceTerm {
	p.eachBonus(key, in, func(h *heldBonus, idle string) {
		if !h.Dice.IsZero() {
			terms = append(terms, rules.DiceTerm{Source: h.source, Dice: h.Dice, Idle: idle, House: h.in != nil})
		}
	})
	return terms
}

func sumDice(terms []rules.DiceTerm) (sum dice.Expr) {
	for _, term := range terms {
		if term.Idle == "" {
			sum = sum.Add(term.Dice)
		}
	}
	return sum
}

func (p profile) perkIn(key perk, in occasion) (sum int) {
	p.eachBonus(string(key), in, func(h *heldBonus, idle string) {
		if idle == "" {
			sum += p.amount(h)
		}
	})
	return sum
}

func (p profile) perk(key perk) int { return p.perkIn(key, occasion{}) }

func (p profile) has(key perk) bool { return p.perk(key) != 0 }

// learnedPerk is has, for forms that are not active too.
func (p profile) learnedPerk(key perk) bool { return len(p.bonuses[string(key)]) > 0 }

// usesLeft is what remains of a perk that counts uses.
func (p profile) usesLeft(key perk) int { return p.perk(key) - p.c.Count(string(key)) }

// needs reports whether any of the character's traits depends on a circumstance.
func (p profile) needs(when circumstance) bool { return slices.Contains(p.circumstances, when) }

// extendable returns a total that more can be added to: one that is scaled or overridden becomes a single term.
func extendable(label string, total model.Total) model.Total {
	if slices.ContainsFunc(total, func(t model.Term) bool { return t.Op != model.Add }) {
		return book.Term(label, total.Value())
	}
	return total
}
