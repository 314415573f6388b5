package m20

import (
	"cmp"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	inputStat    = "stat"
	inputGear    = "gear"
	inputSave    = "save"
	inputAgainst = "against"
	noStat       = "None"
	gearBonus    = 2
	averageDC    = 10
)

func checkSlot(label string) []rules.DiceSlot {
	return []rules.DiceSlot{{Role: model.Check, Label: label + " d20"}}
}

// succeeds rolls the check that decides the current strike, and gives the verdict.
func (s *set) succeeds(r *rules.Resolution, ask rules.Ask, dc int) bool {
	passed := s.save(r, ask, dc)
	r.Verdict(model.Failed, "Fails")
	if passed {
		r.Verdict(model.Full, "Succeeds")
	}
	return passed
}

// skillCheck is a skill rolled for its total, against a DC, or against someone else's.
type skillCheck struct{ skill }

func (c skillCheck) name() string { return c.label }

func (c skillCheck) describe(p profile) (rules.Action, bool) {
	with := book.Choice(inputStat, "Stat", append(statOptions(), rules.Option{Name: noStat}))
	with.Default = model.Text(cmp.Or(c.stat.label, noStat))
	against := book.Choice(inputAgainst, "Opposed by", []rules.Option{c.option()})
	for _, other := range skills {
		if other.key != c.key {
			against.Options = append(against.Options, other.option())
		}
	}
	return rules.Action{
		Aliases: c.aliases, Group: groupChecks, Hint: book.Signed(p.check(c.skill, c.stat).Value()), MaxTargets: 1, Beat: inputDC,
		Summary: "d20 + rank + stat. Give a DC to beat, or a target for an opposed check. A saving throw takes no action.",
		Inputs: []rules.Field{
			book.Optional(book.Number(inputDC, "DC", 0, maxLevel, 0), "none"), with, against,
			book.Switch(inputGear, "Gear +2"), book.Switch(inputSave, "Saving throw"),
		},
		Barred: book.If(c.key == force.key && p.has(droid), "droids have no Force rank"),
	}, true
}

func (c skillCheck) opposing(target profile, a rules.Attempt) (label string, bonus model.Total) {
	for _, other := range skills {
		if other.key != c.key && other.label == a.Inputs.Text(inputAgainst) {
			return other.label, target.check(other, other.stat)
		}
	}
	return c.label, target.check(c.skill, statLabelled(a.Inputs.Text(inputStat)))
}

func (c skillCheck) plan(p profile, a rules.Attempt) rules.Plan {
	plan := rules.Plan{Time: 1, Dice: checkSlot(c.label)}
	if a.Inputs.On(inputSave) {
		plan.Time = 0
	}
	if len(a.Targets) > 0 {
		plan.Dice = append(plan.Dice, rules.DiceSlot{Role: model.Resist, Label: "Opposing d20"})
		plan.Defenses = defenses(a, func(target *model.Character) string {
			label, bonus := c.opposing(p.of(target), a)
			return label + " " + book.Signed(bonus.Value())
		})
	}
	return plan
}

func (c skillCheck) resolve(r *rules.Resolution, p profile, a rules.Attempt) {
	bonus := p.check(c.skill, statLabelled(a.Inputs.Text(inputStat)))
	if a.Inputs.On(inputGear) {
		bonus = bonus.Plus("Gear", gearBonus)
	}
	ask := rules.Ask{Role: model.Check, Owner: a.Actor, Label: c.label, Dice: d20, Bonus: withModifier(bonus, a)}
	switch {
	case len(a.Targets) > 0:
		opposing := rules.Ask{Role: model.Resist, Owner: a.Targets[0], Dice: d20}
		opposing.Label, opposing.Bonus = c.opposing(p.of(a.Targets[0].Character), a)
		r.Strike(0, a.Targets[0], func() { p.contest(r, ask, opposing) })
	case a.Inputs.Has(inputDC):
		r.Strike(0, a.Actor, func() { p.succeeds(r, ask, a.Inputs.Int(inputDC)) })
	default:
		p.rollWithAffinities(r, ask, anyField, func(int) bool { return false })
	}
}

// contest has both sides roll before either re-rolls, so that nobody throws away a winning roll.
func (s *set) contest(r *rules.Resolution, ask, opposing rules.Ask) {
	r.Roll(ask)
	against := r.Roll(opposing).Total
	score := s.rollWithAffinities(r, ask, anyField, func(score int) bool { return !s.defends(against, score) })
	r.Verdict(model.Full, "Is beaten")
	if s.holdsOut(r, opposing, score, anyField) {
		r.Verdict(model.Failed, "Holds out")
	}
}

// swim is a Physical check that a natural swimmer does not need.
type swim struct{}

func (swim) name() string { return "Swim" }

func (swim) describe(p profile) (rules.Action, bool) {
	return rules.Action{
		Group: groupChecks, Hint: cmp.Or(book.If(p.has(naturalSwimmer), "always"), book.Signed(p.check(physical, strength).Value())),
		Summary: "Physical + STR against the DC. A natural swimmer does not roll.",
		Inputs:  []rules.Field{book.Number(inputDC, "DC", 0, maxLevel, averageDC)},
	}, true
}

func (swim) plan(p profile, _ rules.Attempt) rules.Plan {
	if p.has(naturalSwimmer) {
		return rules.Plan{Time: 1}
	}
	return rules.Plan{Time: 1, Dice: checkSlot(physical.label)}
}

func (swim) resolve(r *rules.Resolution, p profile, a rules.Attempt) {
	r.Strike(0, a.Actor, func() {
		if p.has(naturalSwimmer) {
			r.Verdict(model.Full, "Swims with ease")
			return
		}
		p.succeeds(r, actorCheck(p, a, physical, strength), a.Inputs.Int(inputDC))
	})
}

func actorCheck(p profile, a rules.Attempt, s skill, with stat) rules.Ask {
	return rules.Ask{Role: model.Check, Owner: a.Actor, Label: s.label, Bonus: withModifier(p.check(s, with), a)}
}
