package d10

import (
	"cmp"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// roomForTerms saves regrowing a total as its terms are added.
const roomForTerms = 6

// profile derives a character's values, one at a time.
type profile struct {
	*set
	c     *model.Character
	class *class
	// quick is set for a minion or an elite, which is written as final numbers.
	quick  bool
	traits []held
	// memo is the character's as it was when the traits were gathered.
	memo *model.Memo
}

// held is a trait that a character has, so many times over.
type held struct {
	*trait
	times int
	idle  string
	// saberOnly marks an upgrade.
	saberOnly bool
}

// keyIn is the key of a value or a perk, in a situation.
type keyIn struct {
	key string
	outline
}

var (
	keptProfile    = book.Keep[profile]()
	keptPerk       = book.KeepBy[perk, int]()
	keptPerkIn     = book.KeepBy[keyIn, int]()
	keptAdjustment = book.KeepBy[keyIn, model.Total]()
)

func (s *set) of(c *model.Character) profile {
	p := keptProfile.Of(c.Memo, func() profile { return s.outfit(c) })
	p.c, p.memo = c, c.Memo
	return p
}

// kept is the memo to use. There is none once the character has changed, since the traits may be out of date.
func (p profile) kept() *model.Memo {
	if p.memo != p.c.Memo {
		return nil
	}
	return p.memo
}

// outfit is a profile without its character.
func (s *set) outfit(c *model.Character) profile {
	p := profile{set: s, c: c, quick: c.Choices.Has(keyThreat), traits: make([]held, 0, 12)}
	if race := s.species[c.Choices.Text(keySpecies)]; race != nil {
		p.hold(race)
	}
	if !p.quick {
		p.holdClass()
	}
	p.holdLearned()
	for _, item := range c.Gear {
		if suit := s.armors[item.Name]; suit != nil && !item.Stowed {
			p.hold(&suit.trait)
		} else if upgrade := s.upgrades[item.Name]; upgrade != nil && !item.Stowed {
			p.traits = append(p.traits, held{trait: upgrade, times: 1, saberOnly: true})
		}
	}
	for condition := range p.conditionsOn {
		p.hold(&condition.trait)
	}
	p.c = nil
	return p
}

func (p *profile) hold(t *trait) {
	if len(t.byKey) > 0 {
		p.traits = append(p.traits, held{trait: t, times: 1})
	}
}

func (p *profile) holdClass() {
	if p.class = p.classes[p.c.Choices.Text(keyClass)]; p.class == nil {
		return
	}
	p.hold(&p.class.trait)
	level, packages := p.level(), p.castes[p.class.Caste].Level
	for i := range p.class.Special {
		if special := &p.class.Special[i]; special.Level <= level {
			p.hold(&special.trait)
		}
	}
	for i := range level {
		p.hold(&packages[i])
	}
}

func (p *profile) holdLearned() {
	if p.forceUser() {
		for _, t := range p.innate {
			p.hold(t)
		}
	}
	if p.schooled() && !p.c.Knows(firstForm) {
		p.holdForm(p.forms[firstForm], 1)
	}
	for _, l := range p.c.Learned {
		rank := max(1, l.Rank)
		if pw := p.powers[l.Name]; pw != nil {
			if pw.Rule == passive {
				p.traits = append(p.traits, held{trait: &pw.trait, times: min(rank, max(1, pw.Repeats))})
			}
		} else if talent := p.talents[l.Name]; talent != nil {
			p.traits = append(p.traits, held{trait: &talent.Rank[min(rank, len(talent.Rank))-1], times: min(rank, max(1, talent.Repeats))})
		} else if form := p.forms[l.Name]; form != nil {
			p.holdForm(form, rank)
		}
	}
}

func (p *profile) holdForm(form *ranked, rank int) {
	for i := range min(rank, len(form.Rank)) {
		p.traits = append(p.traits, held{trait: &form.Rank[i], times: 1, idle: p.formIdle(form.Name, i+1)})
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

// schooled is true of a Jedi who has the first rank of Shii-Cho without paying for it.
func (p profile) schooled() bool {
	return p.class != nil && (p.isPadawan() || !p.c.Choices.On(keyNoShiiCho))
}

// form is the active one. Those who are not schooled start in the first that they know.
func (p profile) form() string {
	if p.isPadawan() {
		return firstForm
	}
	if chosen := p.c.Choices.Text(keyForm); p.formRank(chosen) > 0 {
		return chosen
	}
	if i := slices.IndexFunc(p.c.Learned, func(l model.Learned) bool { return p.forms[l.Name] != nil }); i >= 0 && !p.schooled() {
		return p.c.Learned[i].Name
	}
	return firstForm
}

func (p profile) formRank(name string) int {
	if name == firstForm && p.schooled() {
		return max(1, p.c.Rank(name))
	}
	return p.c.Rank(name)
}

func (p profile) level() int { return min(max(1, p.c.Choices.Int(keyLevel)), maxLevel) }

// forceUser is true of every Jedi, and of a minion or an elite that is given a Force value.
func (p profile) forceUser() bool { return p.class != nil || p.c.Choices.Has(force.key) }

func (p profile) knows(pw *power) bool { return p.c.Knows(pw.Name) || (pw.Innate && p.forceUser()) }

func (p profile) conditionsOn(yield func(*condition) bool) {
	for i := range p.c.Effects {
		if condition := p.conditions[p.c.Effects[i].Name]; condition != nil && !yield(condition) {
			return
		}
	}
}

// bonuses calls each for every bonus to key that concerns the situation, with the reason if it does not count.
func (p profile) bonuses(key string, in situation, each func(h held, b *bonus, idle string)) {
	for _, h := range p.traits {
		list := h.byKey[key]
		for i := range list {
			if idle, concerns := p.judge(&list[i], in); concerns && (!h.saberOnly || (in.weapon != nil && in.weapon.Saber)) {
				each(h, &list[i], cmp.Or(h.idle, idle))
			}
		}
	}
}

func (p profile) amount(h held, b *bonus) int {
	switch {
	case b.Half != "":
		return max(1, p.attribute(valueOf(b.Half)).Value()/2)
	case b.House != "":
		return p.house.Int(b.House) * h.times
	default:
		return b.Add * h.times
	}
}

// withTraits adds what the character's traits give to any of the keys.
func (p profile) withTraits(total model.Total, in situation, keys ...string) model.Total {
	for _, key := range keys {
		p.bonuses(key, in, func(h held, b *bonus, idle string) {
			if amount := p.amount(h, b); amount != 0 {
				if idle == "" && p.final(key) && !b.When.passing() && len(b.Only) == 0 && p.conditions[h.Name] == nil {
					idle = "the stat line stands"
				}
				total = append(total, model.Term{Source: h.source, Amount: amount, Idle: idle, House: b.House != ""})
			}
		})
	}
	return total
}

// adjusted is withTraits, with the modifiers of effects and of the GM as well.
func (p profile) adjusted(total model.Total, in situation, keys ...string) model.Total {
	return rules.Adjusted(p.c, p.withTraits(total, in, keys...), keys...)
}

// adjustment is adjusted with nothing to start from.
func (p profile) adjustment(key string, in situation) model.Total {
	return keptAdjustment.Of(p.kept(), keyIn{key, p.outline(in)}, func() model.Total { return p.adjusted(nil, in, key) })
}

// withDice adds the dice that the character's traits give to key.
func (p profile) withDice(terms []rules.DiceTerm, in situation, key string) []rules.DiceTerm {
	p.bonuses(key, in, func(h held, b *bonus, idle string) {
		if !b.Dice.IsZero() {
			terms = append(terms, rules.DiceTerm{Source: h.source, Dice: b.Dice, Idle: idle})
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

func (p profile) perkIn(key perk, in situation) int {
	return keptPerkIn.Of(p.kept(), keyIn{string(key), p.outline(in)}, func() int { return p.derivePerk(key, in) })
}

func (p profile) derivePerk(key perk, in situation) (sum int) {
	p.bonuses(string(key), in, func(h held, b *bonus, idle string) {
		if idle == "" {
			sum += p.amount(h, b)
		}
	})
	return sum
}

func (p profile) perk(key perk) int {
	return keptPerk.Of(p.kept(), key, func() int { return p.derivePerk(key, situation{}) })
}

func (p profile) has(key perk) bool { return p.perk(key) != 0 }

// usesLeft is what remains of a perk that counts uses.
func (p profile) usesLeft(key perk) int { return p.perk(key) - p.c.Count(string(key)) }

// needs reports whether any of the character's traits depends on a circumstance.
func (p profile) needs(when circumstance) bool {
	return slices.ContainsFunc(p.traits, func(h held) bool {
		return slices.ContainsFunc(h.Bonus, func(b bonus) bool { return b.When == when })
	})
}

func terms(source string, amount int) model.Total {
	return append(make(model.Total, 0, roomForTerms), model.Term{Source: source, Amount: amount})
}

// nested returns a total that more can be added to: one that is scaled or overridden becomes a single term.
func nested(label string, total model.Total) model.Total {
	if slices.ContainsFunc(total, func(t model.Term) bool { return t.Op != model.Add }) {
		return terms(label, total.Value())
	}
	return total
}
