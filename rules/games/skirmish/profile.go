package skirmish

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// profile derives a model's values, one at a time. It is out of date once the character is edited.
type profile struct {
	*set
	c *model.Character
	// traits are its special rules from every source, each once, and then its conditions.
	traits []*trait
	// memo is the character's as it was when the traits were gathered.
	memo *model.Memo
}

const usualTraits = 8

var (
	keptTraits                  = book.Keep[[]*trait]()
	keptQuality, keptCheckBonus = book.Keep[model.Total](), book.Keep[model.Total]()
)

func (s *set) of(c *model.Character) profile {
	return profile{set: s, c: c, memo: c.Memo, traits: keptTraits.Of(c.Memo, func() []*trait { return s.traitsOf(c) })}
}

// kept is the memo to use. There is none once the profile is out of date.
func (p profile) kept() *model.Memo {
	if p.memo != p.c.Memo {
		return nil
	}
	return p.memo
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
		if amount := t.Bonuses[key]; amount != 0 {
			total = append(total, model.Term{Source: t.Name, Amount: amount, House: t.House.Bonus == key})
		}
	}
	return total
}

func (p profile) size() (size int) {
	for _, t := range p.traits {
		size = max(size, t.Size)
	}
	return size
}

func baseQuality(c *model.Character) int { return c.Choices.IntOr(keyQuality, usualQuality) }
func baseCombat(c *model.Character) int  { return c.Choices.IntOr(keyCombat, usualCombat) }

func (p profile) quality() model.Total {
	return keptQuality.Of(p.kept(), func() model.Total {
		return rules.Adjusted(p.c, model.Total{{Source: "Quality", Amount: baseQuality(p.c)}}, keyQuality)
	})
}

func (p profile) combat() model.Total {
	return rules.Adjusted(p.c, model.Total{{Source: "Combat", Amount: baseCombat(p.c)}}, keyCombat)
}

// combatScore begins a combat roll. It is one term, so that an override of Combat leaves the modifiers standing.
func (p profile) combatScore() model.Total {
	return append(make(model.Total, 0, usualTraits), model.Term{Source: "Combat", Amount: p.combat().Value()})
}

// checkBonus is what the model adds to every Quality die.
func (p profile) checkBonus() model.Total {
	return keptCheckBonus.Of(p.kept(), func() model.Total { return rules.Adjusted(p.c, p.plusTraits(nil, keyChecks), keyChecks) })
}

func (p profile) fallen() bool {
	return p.c.Choices.Int(keyDarkSide) >= baseQuality(p.c) && !p.has(darkSider)
}

// tempted reports whether the model can still gain dark side points.
func (p profile) tempted() bool { return !p.has(darkSider) && !p.fallen() }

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
func (p profile) points() int {
	points := pointsPerCombat * baseCombat(p.c)
	for _, t := range p.traits {
		points += t.Points
	}
	for _, item := range p.c.Gear {
		if w := p.weapons[item.Name]; w != nil {
			points += item.Quantity * p.weaponPoints(w)
		}
	}
	return points
}

func (s *set) weaponPoints(w *weapon) int { return max(0, w.Bonus) * s.house.Int(houseWeaponPoints) }

func (p profile) cost() int { return max(0, (p.points()*(worstQuality+1-baseQuality(p.c))+1)/2) }

// down reports whether c takes no more part in the fight.
func (s *set) down(c *model.Character) bool {
	for i := range c.Effects {
		if condition := s.conditions[c.Effects[i].Name]; condition != nil && condition.Down {
			return true
		}
	}
	return false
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
