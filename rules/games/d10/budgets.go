package d10

import (
	"fmt"
	"slices"

	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The limits of a build.
const (
	startingAttribute = 5
	startingPoints    = 18
	startingSkill     = 5
	highestSkill      = 7
	startingRank      = 2
)

// budget is something that a Jedi has so much of to spend.
type budget struct {
	what         string
	spent, given int
}

func (b budget) badge(unit string) rules.Badge {
	badge := rules.Badge{Text: book.JoinGiven(" ", fmt.Sprintf("%d of %d", b.spent, b.given), unit), Tone: rules.Good}
	if b.spent < b.given {
		badge.Tone = rules.Warning
	} else if b.spent > b.given {
		badge.Tone = rules.Danger
	}
	return badge
}

type budgets struct{ attributes, derived, skills, talents, forms, powers budget }

func (b budgets) all() []budget {
	return []budget{b.attributes, b.derived, b.skills, b.talents, b.forms, b.powers}
}

func (p profile) budgets() budgets {
	points := func(values []*value, suffix string) (sum int) {
		for _, v := range values {
			sum += p.c.Choices.Int(v.key + suffix)
		}
		return sum
	}
	b := budgets{
		attributes: budget{"attribute points", points(attributes, ""), p.perk(attributePoints)},
		derived:    budget{"derived attribute points", points(derived, gainSuffix), p.perk(derivedPoints)},
		skills:     budget{"skill points", points(skills, ""), p.perk(skillPoints)},
		talents:    budget{what: "talent ranks", given: p.perk(talentRanks)},
		forms:      budget{what: "form ranks beyond " + firstForm + " 1", given: p.perk(formRanks)},
		powers:     budget{what: "powers", given: p.perk(powerPicks)},
	}
	if p.isPadawan() {
		b.forms.given = 0
	} else if !p.hasFreeShiiCho() {
		b.forms = budget{what: "form ranks", given: b.forms.given + 1}
	}
	for _, l := range p.c.Learned {
		switch rank := max(1, l.Rank); {
		case p.talents[l.Name] != nil:
			b.talents.spent += rank
		case l.Name == firstForm && p.hasFreeShiiCho():
			b.forms.spent += rank - 1
		case p.forms[l.Name] != nil:
			b.forms.spent += rank
		case p.languages[l.Name] != nil:
			b.skills.spent += rank
		case p.powers[l.Name] != nil && !p.powers[l.Name].Innate:
			b.powers.spent += rank
		}
	}
	return b
}

func (p profile) unchosen() int {
	return len(filter(p.choices(), func(key string) bool { return !p.c.Choices.Has(key) && p.Field(key).Optional }))
}

func (p profile) toChoose() (open rules.ToChoose) {
	if p.class == nil {
		return open
	}
	open.Settings = p.Settings(p.c, filter(p.choices(), func(key string) bool { return p.Field(key).Optional })...)
	open.Gear = book.SaberOffer(p.c, p.weapons)
	add := func(b budget, allowance rules.Allowance) {
		if allowance.Left = b.given - b.spent; b.given > 0 {
			open.Allowances = append(open.Allowances, allowance)
		}
	}
	b := p.budgets()
	add(b.talents, rules.Allowance{Unit: "talent", Groups: []string{groupTalents}})
	add(b.forms, rules.Allowance{Unit: "form rank", Groups: []string{groupForms}})
	add(b.powers, rules.Allowance{Unit: "power", Groups: []string{book.GroupPowers}})
	add(b.attributes, rules.Allowance{Unit: "attribute point", First: attributes[0].key})
	add(b.derived, rules.Allowance{Unit: "derived point", First: derived[0].key + gainSuffix})
	add(b.skills, rules.Allowance{Unit: "skill point", First: skills[0].key})
	return open
}

func (p profile) reminder() string {
	if p.class == nil {
		return ""
	}
	left := 0
	for _, b := range p.budgets().all() {
		left += max(0, b.given-b.spent)
	}
	if left > 0 {
		return fmt.Sprintf("%d to spend", left)
	}
	unchosen := p.unchosen()
	return book.If(unchosen > 0, fmt.Sprintf("%d to choose", unchosen))
}

// problems leaves out what is merely unspent, which the reminder covers.
func (p profile) problems() []string {
	problems := book.Unknowns(p.c, p.FieldList, func(name string) bool {
		return p.talents[name] != nil || p.forms[name] != nil || p.powers[name] != nil || p.languages[name] != nil
	})
	chosen := p.c.Choices.Text(keyForm)
	problems.AddIf(p.forms[chosen] != nil && chosen != firstForm && p.formRank(chosen) == 0, "The form %s has not been learned.", chosen)
	var proficientWith []string
	for _, key := range p.proficiencies() {
		name := p.c.Choices.Text(key)
		problems.AddIf(name != "" && slices.Contains(proficientWith, name), "%s is taken twice for the %s.", proficiency, name)
		proficientWith = append(proficientWith, name)
	}
	if problems = append(problems, p.saberProblems()...); p.class == nil {
		return problems
	}
	race := p.c.Choices.Text(keySpecies)
	described := slices.ContainsFunc(p.Field(keySpecies).Options, func(o rules.Option) bool { return o.House && o.Name == race })
	problems.AddIf(described, "A Jedi needs a species that has rules. Add %s as one of your own.", race)
	for _, b := range p.budgets().all() {
		problems.AddIf(b.spent > b.given, "Too many %s: %d of %d.", b.what, b.spent, b.given)
	}
	first := p.c.Choices.Text(keyBonus1)
	problems.AddIf(first != "" && first == p.c.Choices.Text(keyBonus2) && p.perk(freeAttributes) > 1, "The species' two bonuses must go to different attributes.")
	return append(problems, p.beyondLimits()...)
}

func (p profile) beyondLimits() (problems book.ProblemList) {
	skillCap, excess := highestSkill, 0
	if p.level() == 1 {
		skillCap = startingSkill
	}
	for _, v := range slices.Concat(attributes, skills) {
		points := p.c.Choices.Int(v.key)
		problems.AddIf(points < 0, "%s cannot have fewer than 0 points.", v.label)
		if v.base == nil {
			excess += max(0, points-startingAttribute)
		} else {
			problems.AddIf(points > skillCap, "%s has %d points, and the limit at this level is %d.", v.label, points, skillCap)
		}
	}
	problems.AddIf(excess > p.perk(attributePoints)-startingPoints, "Only points from new levels can take an attribute past %d.", startingAttribute)
	for _, l := range p.c.Learned {
		talent := p.talents[l.Name]
		problems.AddIf(talent != nil && talent.Repeats == 0 && l.Rank > startingRank && p.level() == 1, "%s cannot pass rank %d at level 1.", l.Name, startingRank)
	}
	return problems
}
