package d10

import (
	"cmp"
	"slices"

	"holoscreen/model"
	"holoscreen/rules/book"
)

// profile is a character with the values that follow from their build and effects.
type profile struct {
	*set
	*derivedValues
	c *model.Character
}

// derivedValues are what a fight reads again and again. They are shared, and only this file may change them.
type derivedValues struct {
	// build is the character that the values come from.
	build *model.Character
	class *class
	// statLine is set for a minion or an elite, which is written as final numbers.
	statLine, fallen bool
	// bonuses are by the key of what they add to, and circumstances are all that they depend on.
	bonuses       map[string][]heldBonus
	circumstances []circumstance

	// mainWeapon is a lightsaber if there is one, and meleeWeapon is what the character parries and strikes back with.
	// spare could go in the off hand, or is nil.
	mainWeapon, meleeWeapon, spare *weapon
	grip                           string
	worn                           *armor
	// blades has two for each kind of lightsaber that is carried: the first hand's, and then the second's.
	blades []*blade
	// exposed says why the character has no Agility in Defense.
	exposed string

	maxHP model.Total
	sizes [healthLevels]int
	// onRolls goes on every d10 roll, beside the wound penalty.
	onRolls model.Total

	// There are too many situations to work these out for all of them.
	attacks  onDemand[occasion, *attackValues]
	defenses onDemand[occasion, model.Total]
	checks   onDemand[valueIn, model.Total]
}

// heldBonus is a bonus as one character has it.
type heldBonus struct {
	*book.Bonus
	source string
	// times is how often the trait has been bought, which amount allows for.
	times, amount int
	idle          string
	// in is the lightsaber whose hilt or part gives the bonus, if one does.
	in *blade
	// temporary marks a condition's.
	temporary bool
}

type valueIn struct {
	*value
	in occasion
}

// onDemand holds the values that have been asked for. They are few, so a list is quicker than a map.
type onDemand[K comparable, V any] struct {
	keys   []K
	values []V
}

func (o *onDemand[K, V]) get(key K, derive func() V) V {
	if i := slices.Index(o.keys, key); i >= 0 {
		return o.values[i]
	}
	value := derive()
	o.keys, o.values = append(o.keys, key), append(o.values, value)
	return value
}

func (p profile) attack(in occasion) *attackValues {
	return p.attacks.get(in, func() *attackValues { return p.With(p.build).deriveAttack(in) })
}

func (p profile) defense(in occasion) model.Total {
	return p.defenses.get(in, func() model.Total { return slices.Clip(p.With(p.build).deriveDefense(in)) })
}

// check is what is added to a d10 to roll a value.
func (p profile) check(v *value, in occasion) model.Total {
	return p.withRollModifiers(v.label, p.checks.get(valueIn{v, in}, func() model.Total { return slices.Clip(p.With(p.build).base(v, in)) }))
}

// With implements book.Profile.
func (p profile) With(c *model.Character) profile {
	p.c = c
	return p
}

func (s *set) derive(c *model.Character) profile {
	c.Effects = slices.Clone(c.Effects) // a simulation uses their storage again
	p := profile{set: s, c: c, derivedValues: &derivedValues{
		build: c, statLine: c.Choices.Has(keyThreat), fallen: c.Choices.Int(book.KeyDarkSide) >= s.house.Int(houseFallenAt), bonuses: map[string][]heldBonus{},
	}}
	if race := s.species[c.Choices.Text(keySpecies)]; race != nil {
		p.holdOnce(race)
	}
	if !p.statLine {
		p.holdClass()
	}
	p.holdLearned()
	p.holdGear()
	for condition := range book.Borne(p.conditions, p.c) {
		p.hold(&condition.trait, heldBonus{times: 1, temporary: true})
	}
	p.mainWeapon = p.deriveMainWeapon()
	p.meleeWeapon, p.spare = p.deriveMeleeWeapon(), p.deriveSpare()
	p.grip, p.exposed = p.deriveGrip(), p.deriveExposed()
	p.maxHP, p.sizes = p.deriveHealth()
	p.onRolls = p.adjusted(nil, occasion{}, keyRolls)
	return p
}

func (p profile) holdOnce(t *trait) { p.hold(t, heldBonus{times: 1}) }

// hold gives the character a trait's bonuses, on the terms that h sets.
func (p profile) hold(t *trait, h heldBonus) {
	for i := range t.Bonus {
		h.Bonus, h.source, h.amount = &t.Bonus[i], t.Name, t.Bonus[i].Add*h.times
		if h.House != "" {
			h.amount = p.house.Int(h.House) * h.times
		}
		for _, key := range h.To {
			p.bonuses[key] = append(p.bonuses[key], h)
		}
		if h.When != "" {
			p.circumstances = append(p.circumstances, circumstance(h.When))
		}
	}
}

func (p profile) holdClass() {
	p.class = p.classes[p.c.Choices.Text(keyClass)]
	if p.class == nil {
		return
	}
	p.holdOnce(&p.class.trait)
	level, packages := p.level(), p.castes[p.class.Caste].Level
	for i := range p.class.Special {
		if special := &p.class.Special[i]; special.Level <= level {
			p.holdOnce(&special.trait)
		}
	}
	for i := range level {
		p.holdOnce(&packages[i])
	}
}

func (p profile) holdLearned() {
	if p.forceUser() {
		for _, t := range p.innate {
			p.holdOnce(t)
		}
	}
	if p.hasFreeShiiCho() && !p.c.Knows(firstForm) {
		p.holdForm(p.forms[firstForm], 1)
	}
	for _, l := range p.c.Learned {
		rank := max(1, l.Rank)
		if pw := p.powers[l.Name]; pw != nil {
			if pw.Rule == passive {
				p.hold(&pw.trait, heldBonus{times: min(rank, max(1, pw.Repeats))})
			}
		} else if talent := p.talents[l.Name]; talent != nil {
			p.hold(&talent.Rank[min(rank, len(talent.Rank))-1], heldBonus{times: min(rank, max(1, talent.Repeats))})
		} else if form := p.forms[l.Name]; form != nil {
			p.holdForm(form, rank)
		}
	}
}

func (p profile) holdForm(form *ranked, rank int) {
	for i := range min(rank, len(form.Rank)) {
		p.hold(&form.Rank[i], heldBonus{times: 1, idle: p.formIdle(form.Name, i+1)})
	}
}

func (p profile) holdGear() {
	for _, item := range p.c.Gear {
		if suit := p.armors[item.Name]; suit != nil && !item.Stowed {
			p.holdOnce(&trait{Entry: suit.Entry, Bonus: suit.Bonus})
			p.worn = cmp.Or(p.worn, suit)
		} else if w := p.weapons[item.Name]; w != nil && w.Saber {
			p.holdSabers(w, item)
		}
	}
}

// formIdle says why a rank of a form does not count just now.
func (p profile) formIdle(name string, rank int) string {
	if p.isPadawan() && (name != firstForm || rank > 1) {
		return "not for a Padawan"
	}
	return book.If(name != p.form(), "not the active form")
}

func (p profile) isPadawan() bool { return p.c.Choices.Text(keyRank) == padawan }

// hasFreeShiiCho is true of a Jedi who has the first rank of Shii-Cho without paying for it.
func (p profile) hasFreeShiiCho() bool {
	return p.class != nil && (p.isPadawan() || !p.c.Choices.On(keyNoShiiCho))
}

// form is the active one. Those without the free Shii-Cho start in the first that they know.
func (p profile) form() string {
	if p.isPadawan() {
		return firstForm
	}
	if chosen := p.c.Choices.Text(keyForm); p.formRank(chosen) > 0 {
		return chosen
	}
	if i := slices.IndexFunc(p.c.Learned, func(l model.Learned) bool { return p.forms[l.Name] != nil }); i >= 0 && !p.hasFreeShiiCho() {
		return p.c.Learned[i].Name
	}
	return firstForm
}

func (p profile) formRank(name string) int {
	if name == firstForm && p.hasFreeShiiCho() {
		return max(1, p.c.Rank(name))
	}
	return p.c.Rank(name)
}

func (p profile) level() int { return min(max(1, p.c.Choices.Int(keyLevel)), maxLevel) }

// forceUser is true of every Jedi, and of a minion or an elite that is given a Force value.
func (p profile) forceUser() bool { return p.class != nil || p.c.Choices.Has(force.key) }

func (p profile) knows(pw *power) bool { return p.c.Knows(pw.Name) || (pw.Innate && p.forceUser()) }
