package skirmish

import (
	"cmp"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// profile is a model with the values that follow from its build and effects.
type profile struct {
	*set
	*derived
	c *model.Character
}

// derived are the values that a fight reads again and again. They are shared, and must not be changed.
type derived struct {
	// traits are its special rules from every source, each once, and then its conditions.
	traits []*trait
	down   bool
	// saber is the lightsaber with which it turns shots aside, or nil.
	saber *weapon
	// checkBonus is added to every Quality die.
	quality, checkBonus model.Total
	// combatScore begins a combat roll. It is one term, so that an override of Combat leaves the modifiers standing.
	combatScore model.Total
	// meleeAttack and meleeDefense are with the best blade in hand, and saberDefense is rangedDefense with the saber.
	meleeAttack, meleeDefense, rangedDefense, saberDefense model.Total
}

const usualTraits = 8

func (s *set) derive(c *model.Character) profile {
	p := profile{set: s, c: c, derived: &derived{traits: s.traitsOf(c)}}
	p.down = slices.ContainsFunc(p.traits, func(t *trait) bool { return t.Down })
	p.quality = rules.Adjusted(c, book.Term("Quality", baseQuality(c)), keyQuality)
	p.checkBonus = p.adjusted(nil, keyChecks)
	p.combatScore = book.Term("Combat", p.combat().Value())

	blade := cmp.Or(p.best(func(w *weapon) bool { return !w.ranged() }), s.weapons[unarmed])
	p.meleeAttack = p.attackBonus(blade)
	p.meleeDefense = p.adjusted(p.plusBlade(p.combatScore, blade), keyDefense, keyMeleeDefense)
	p.rangedDefense = p.adjusted(p.combatScore, keyDefense, keyRangedDefense)
	if p.has(deflection) {
		p.saber = p.best(isSaber)
		p.saberDefense = p.adjusted(plusWeapon(p.combatScore, p.saber), keyDefense, keyRangedDefense)
	}
	return p
}

// With implements book.Profile.
func (p profile) With(c *model.Character) profile {
	p.c = c
	return p
}

func (s *set) traitsOf(c *model.Character) []*trait {
	traits := make([]*trait, 0, usualTraits)
	if rank := s.ranks[c.Choices.Text(keyRank)]; rank != nil {
		for _, name := range rank.Grants {
			traits = appendOnce(traits, s.specials[name])
		}
	}
	for _, learned := range c.Learned {
		if form := s.forms[learned.Name]; form != nil {
			learned.Name = form.Grants
		}
		traits = appendOnce(traits, s.specials[learned.Name])
	}
	for _, item := range c.Gear {
		if t := s.specials[item.Name]; t != nil && t.Worn && !item.Stowed {
			traits = appendOnce(traits, t)
		}
	}
	for i := range c.Effects {
		traits = appendOnce(traits, s.conditions[c.Effects[i].Name])
	}
	return traits
}

func appendOnce(traits []*trait, t *trait) []*trait {
	if t == nil || slices.Contains(traits, t) {
		return traits
	}
	return append(traits, t)
}

// has reports whether the model has a special rule or a condition.
func (p profile) has(name string) bool {
	return slices.ContainsFunc(p.traits, func(t *trait) bool { return t.Name == name })
}

// plusTraits adds to total what the model's special rules and conditions give under key.
func (p profile) plusTraits(total model.Total, key string) model.Total {
	for _, t := range p.traits {
		total = t.Bonus.AddTo(total, t.Name, key)
	}
	return total
}

// adjusted adds what the traits give under the first key, and what the GM puts on any of them. The total can be shared.
func (p profile) adjusted(total model.Total, keys ...string) model.Total {
	return slices.Clip(rules.Adjusted(p.c, p.plusTraits(total, keys[0]), keys...))
}

func (p profile) size() (size int) {
	for _, t := range p.traits {
		size = max(size, t.Size)
	}
	return size
}

func baseQuality(c *model.Character) int { return c.Choices.IntOr(keyQuality, usualQuality) }
func baseCombat(c *model.Character) int  { return c.Choices.IntOr(keyCombat, usualCombat) }

func (p profile) combat() model.Total {
	return rules.Adjusted(p.c, book.Term("Combat", baseCombat(p.c)), keyCombat)
}

func (p profile) fallen() bool {
	return p.c.Choices.Int(book.KeyDarkSide) >= baseQuality(p.c) && !p.has(darkSider)
}

func (p profile) canGainDarkPoints() bool { return !p.has(darkSider) && !p.fallen() }

// formOf returns the form that something learned amounts to, or nil. A Jedi who takes a form's special rule has the form.
func (p profile) formOf(learned string) *form {
	if i := slices.IndexFunc(p.Form, func(f form) bool { return f.Grants == learned }); i >= 0 && p.c.Choices.Text(keyRank) != "" {
		return &p.Form[i]
	}
	return p.forms[learned]
}

func (p profile) knowsDarkForm() bool {
	return slices.ContainsFunc(p.c.Learned, func(l model.Learned) bool {
		form := p.formOf(l.Name)
		return form != nil && form.Dark
	})
}

const pointsPerCombat = 5

// points are what the model is worth before its Quality counts.
func (p profile) points() model.Total {
	total := append(make(model.Total, 0, usualTraits), model.Term{Source: "Combat × 5", Amount: pointsPerCombat * baseCombat(p.c)})
	for _, t := range p.traits {
		if t.Points != 0 {
			total = append(total, model.Term{Source: t.Name, Amount: t.Points, House: t.House != ""})
		}
	}
	for _, item := range p.c.Gear {
		if w := p.weapons[item.Name]; w != nil && !w.Innate {
			total = append(total, model.Term{Source: w.Name, Amount: item.Quantity * p.weaponPoints(w), House: true})
		}
	}
	return total
}

func (s *set) weaponPoints(w *weapon) int { return max(0, w.Bonus) * s.house.Int(houseWeaponPoints) }

func (p profile) cost() int {
	return max(0, (p.points().Value()*(worstQuality+1-baseQuality(p.c))+1)/2)
}

func (s *set) standing(f *rules.Figure) bool { return rules.Standing(s, f) }

// helpless says why the model can do nothing at all.
func (p profile) helpless() string {
	for _, t := range p.traits {
		if t.Helpless || t.Down {
			return p.c.Name + " cannot act: " + t.Name
		}
	}
	for i := range p.c.Effects {
		if e := &p.c.Effects[i]; e.Bars == model.FromFight {
			return p.c.Name + " cannot act: " + e.Name
		}
	}
	return ""
}

func (p profile) lying() bool { return p.has(prone) || p.has(grounded) }
