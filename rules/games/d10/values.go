package d10

import (
	"cmp"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	baseDefense = 8
	// quickSpeed is the base Speed of someone who has no species.
	quickSpeed = 3
	saberLight = 2
)

// isFinal reports whether a stat line gives the value. A minion's skills and attributes always are, at 0 if left out.
func (p profile) isFinal(key string) bool {
	if !p.statLine && !slices.ContainsFunc(derived, func(v *value) bool { return v.key == key }) {
		return false
	}
	v := valueOf(key)
	return v != nil && (p.c.Choices.Has(key) || !slices.Contains(derived, v))
}

func (p profile) bought(v *value) model.Total {
	return book.Term(cmp.Or(book.If(p.statLine, "Stat line"), "Points"), p.c.Choices.Int(v.key))
}

// natural is an attribute before effects and the GM's modifiers.
func (p profile) natural(v *value) model.Total {
	total := p.withTraits(p.bought(v), occasion{}, v.key)
	for i, key := range [...]string{keyBonus1, keyBonus2} {
		if p.c.Choices.Text(key) == v.label && !p.statLine && i < p.perk(freeAttributes) {
			total = total.Plus(p.c.Choices.Text(keySpecies), 1)
		}
	}
	return total
}

func (p profile) attribute(v *value) model.Total { return rules.Adjusted(p.c, p.natural(v), v.key) }

// fromAttributes starts a value from its attributes. A final number takes only what effects have done to them since.
func (p profile) fromAttributes(v *value, start model.Total, from ...*value) model.Total {
	if !p.isFinal(v.key) {
		for _, a := range from {
			start = append(start, model.Term{Source: a.label, Amount: p.attribute(a).Value()})
		}
		return start.Plus("Gained with levels", p.c.Choices.Int(v.key+gainSuffix))
	}
	total := book.Term("Stat line", p.c.Choices.Int(v.key))
	for _, a := range from {
		total = total.Plus("Changed "+a.label, p.attribute(a).Value()-p.natural(a).Value())
	}
	return total
}

// base is a value before wounds and whatever else hampers every roll.
func (p profile) base(v *value, in occasion) model.Total {
	var total model.Total
	switch {
	case v == melee:
		total = p.fromAttributes(v, total, p.meleeAttribute(in.weapon), dexterity)
	case v == ranged:
		total = p.fromAttributes(v, total, agility, dexterity)
	case v == initiative:
		total = p.fromAttributes(v, total, agility, spirit)
	case v == force:
		total = p.fromAttributes(v, total, spirit)
	case v.base != nil:
		return p.skill(v, in)
	default:
		return p.attribute(v)
	}
	return p.adjusted(total, in, v.key)
}

// meleeAttribute is Power, or the best of what the character has in its place.
func (p profile) meleeAttribute(w *weapon) *value {
	agile, studied := p.has(graceful), w != nil && w.Saber && p.has(studiedBlade)
	switch {
	case studied && (!agile || p.attribute(intellect).Value() > p.attribute(agility).Value()):
		return intellect
	case agile:
		return agility
	default:
		return might
	}
}

// skillBase is what a skill adds to its points.
func (p profile) skillBase(v *value) *value {
	if (v == control && p.has(forcePilot)) || (v == stealth && p.has(forceStealth)) {
		return force
	}
	return v.base
}

func (p profile) skill(v *value, in occasion) model.Total {
	in.subject = v.label
	total := p.bought(v)
	if p.skillBase(v) == force && !p.statLine {
		total = total.Plus(force.label, p.base(force, occasion{}).Value())
	} else {
		total = p.fromAttributes(v, total, v.base)
	}
	if in.jumping {
		total = rules.Adjusted(p.c, total, keyJump)
	}
	return p.adjusted(total, in, v.key, keySkill)
}

// withRollModifiers adds what goes on every d10 roll.
func (p profile) withRollModifiers(label string, total model.Total) model.Total {
	penalty := p.woundPenalty()
	if len(p.onRolls) > 0 || penalty != 0 {
		total = append(extendable(label, total), p.onRolls...)
	}
	if penalty != 0 {
		total = append(total, model.Term{Source: "Wounded", Amount: penalty, House: true})
	}
	return total
}

func (p profile) deriveExposed() string {
	for condition := range book.Borne(p.conditions, p.c) {
		if condition.Exposed && (condition.Name != prone || !p.has(proneDodge)) {
			return "not while " + condition.Name
		}
	}
	return ""
}

func (p profile) deriveDefense(in occasion) model.Total {
	total, exposed := book.Term("Base", baseDefense), p.exposed
	dodge := p.attribute(agility).Value()
	if p.isFinal(defense.key) {
		total = p.fromAttributes(defense, nil, agility)
		if exposed != "" {
			total = total.Plus("No Agility", -max(0, dodge))
		}
	} else {
		// A clumsy character is no harder to hit for being knocked down.
		total = p.fromAttributes(defense, total.PlusUnless(agility.label, dodge, book.If(dodge > 0, exposed)))
		if p.has(foresight) {
			total = total.PlusUnless("Precognition", p.attribute(spirit).Value(), exposed)
		}
	}
	return p.adjusted(total, in, defense.key)
}

// speed lets Burst of Speed stand in place of Surge and of enhanced Agility.
func (p profile) speed() model.Total {
	var total model.Total
	if p.species[p.c.Choices.Text(keySpecies)] == nil {
		total = book.Term("Base", quickSpeed)
	}
	total = p.adjusted(p.fromAttributes(speed, total, agility), occasion{}, speed.key)
	if !p.c.Has(burstOfSpeed) {
		return total
	}
	for i := range total {
		if total[i].Source == surge {
			total[i].Idle = "does not stack with " + burstOfSpeed
		}
	}
	for _, e := range p.c.Effects {
		if e.Name == enhanceAbility {
			total = total.Plus("Enhanced Agility does not stack", -book.ModifierOf(&e, agility.key))
		}
	}
	return total
}

// light is how far the character sees by the glow of a lightsaber.
func (p profile) light() model.Total {
	total := book.Term("A lightsaber's glow", saberLight)
	if p.has(keenEyes) {
		total = append(total, model.Term{Source: p.c.Choices.Text(keySpecies), Op: model.Scale, Amount: 150})
	}
	return rules.Adjusted(p.c, total, "light")
}

func living(c *model.Character) bool { return !c.Choices.On(keyDroid) }

// notLiving says why something that works on the living does not work on c, or is empty.
func notLiving(c *model.Character) string {
	if living(c) {
		return ""
	}
	return c.Name + " is a droid"
}
