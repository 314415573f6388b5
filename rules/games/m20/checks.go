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

// beats reports whether a total gets past a DC or an AC.
func (s *set) beats(total, number int) bool {
	return total > number || (total == number && !s.house.On(houseTiesFail))
}

// compare is beats for the roll that decides the current strike.
func (s *set) compare(r *rules.Resolution, total int, what string, number int) bool {
	r.Compare(total, what, number)
	if total == number {
		s.house.Decides(r, houseTiesFail)
	}
	return s.beats(total, number)
}

// save rolls a check against a DC, with any re-roll that an affinity gives.
func (s *set) save(r *rules.Resolution, ask rules.Ask, dc int) bool {
	ask.Dice, ask.Passes = d20, func(total int) bool { return s.beats(total, dc) }
	return s.compare(r, s.rollWithAffinities(r, ask, anyField, ask.Passes), "DC", dc)
}

// defends reports whether the defender's total stands up to a score.
func (s *set) defends(total, score int) bool {
	return total > score || (total == score && s.house.On(houseTiesDefend))
}

// resists rolls the defender's side of an opposed check. Only an affinity for field gives a re-roll.
func (s *set) resists(r *rules.Resolution, ask rules.Ask, score int, field string) bool {
	ask.Role, ask.Dice = model.Resist, d20
	ask.Passes = func(total int) bool { return s.defends(total, score) }
	total := s.rollWithAffinities(r, ask, field, ask.Passes)
	r.Compare(score, ask.Label, total)
	if total == score {
		s.house.Decides(r, houseTiesDefend)
	}
	return ask.Passes(total)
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

// action is the skill rolled for its total, against a DC, or against someone else's.
func (c skill) action() *action {
	return &action{
		Name: c.label, Describe: c.describe, Reflex: true, Unready: c.unready, Preview: c.preview, Resolve: c.resolve,
		Demand: func(a attempt) demand {
			if a.Inputs.On(inputSave) {
				return demand{}
			}
			return takesTheTurn(a)
		},
		Reach: book.Anywhere[attempt],
	}
}

// unready lets one who is helpless make a saving throw, as long as they live.
func (c skill) unready(a attempt) string {
	if a.Inputs.On(inputSave) && c.canSave(a.profile) {
		return ""
	}
	return cmp.Or(a.helpless(), c.lacking(a.profile))
}

func (c skill) lacking(p profile) string {
	return book.If(c.key == force.key && p.has(droid), "droids have no Force rank")
}

func (c skill) canSave(p profile) bool { return c.lacking(p) == "" && !p.dead() }

func (c skill) describe(a attempt) rules.Action {
	with := book.Choice(inputStat, "Stat", append(statOptions(), rules.Option{Name: noStat}))
	with.Default = model.Text(cmp.Or(c.stat.label, noStat))
	against := book.Choice(inputAgainst, "Opposed by", []rules.Option{c.option()})
	for _, other := range skills {
		if other.key != c.key {
			against.Options = append(against.Options, other.option())
		}
	}
	return rules.Action{
		Aliases: c.aliases, Group: book.GroupChecks, Verb: "rolls", Hint: book.Signed(a.check(c, c.stat).Value()),
		MaxTargets: 1, Beat: inputDC, Unless: book.If(c.canSave(a.profile), inputSave),
		Summary: "d20 + rank + stat. Give a DC to beat, or a target for an opposed check. A saving throw takes no action.",
		Inputs: []rules.Field{
			book.Optional(dcField(0), "none"), with, against,
			book.Switch(inputGear, "Gear +2"), book.Switch(inputSave, "Saving throw"),
		},
	}
}

func (c skill) opposing(a attempt, target profile) (label string, bonus model.Total) {
	for _, other := range skills {
		if other.key != c.key && other.label == a.Inputs.Text(inputAgainst) {
			return other.label, target.check(other, other.stat)
		}
	}
	return c.label, target.check(c, statLabelled(a.Inputs.Text(inputStat)))
}

func (c skill) preview(a attempt, _ demand, plan *rules.Plan) {
	plan.Dice = checkSlot(c.label)
	if len(a.Targets) > 0 {
		plan.Dice = append(plan.Dice, rules.DiceSlot{Role: model.Resist, Label: "Opposing d20"})
		plan.Defenses = a.targetRolls(func(target profile) (string, model.Total) { return c.opposing(a, target) })
	}
}

func (c skill) resolve(r *rules.Resolution, a attempt, _ demand) {
	bonus := a.check(c, statLabelled(a.Inputs.Text(inputStat)))
	if a.Inputs.On(inputGear) {
		bonus = bonus.Plus("Gear", gearBonus)
	}
	ask := a.ownRoll(c.label, bonus)
	switch {
	case len(a.Targets) > 0:
		opposing := rules.Ask{Role: model.Resist, Owner: a.Targets[0], Dice: d20}
		opposing.Label, opposing.Bonus = c.opposing(a, a.Of(a.Targets[0]))
		r.Strike(0, a.Targets[0], func() { a.contest(r, ask, opposing) })
	case a.Inputs.Has(inputDC):
		r.Strike(0, a.Actor, func() { a.succeeds(r, ask, a.Inputs.Int(inputDC)) })
	default:
		a.rollWithAffinities(r, ask, anyField, func(int) bool { return false })
	}
}

// contest has both sides roll before either re-rolls, so that nobody throws away a winning roll.
func (s *set) contest(r *rules.Resolution, ask, opposing rules.Ask) {
	r.Roll(ask)
	against := r.Roll(opposing).Total
	score := s.rollWithAffinities(r, ask, anyField, func(score int) bool { return !s.defends(against, score) })
	r.Verdict(model.Full, "Is beaten")
	if s.resists(r, opposing, score, anyField) {
		r.Verdict(model.Failed, "Holds out")
	}
}

// swim is a Physical check that a natural swimmer does not need.
var swim = action{
	Name: "Swim", Demand: takesTheTurn,
	Describe: func(a attempt) rules.Action {
		hint := book.Signed(a.check(physical, strength).Value())
		if a.has(naturalSwimmer) {
			hint = "always"
		}
		return rules.Action{
			Group: book.GroupChecks, Verb: "rolls", Hint: hint, Inputs: []rules.Field{dcField(averageDC)},
			Summary: "Physical + STR against the DC. A natural swimmer does not roll.",
		}
	},
	Preview: func(a attempt, _ demand, plan *rules.Plan) {
		if !a.has(naturalSwimmer) {
			plan.Dice = checkSlot(physical.label)
		}
	},
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		r.Strike(0, a.Actor, func() {
			if a.has(naturalSwimmer) {
				r.Verdict(model.Full, "Swims with ease")
				return
			}
			a.succeeds(r, a.ownCheck(physical, strength), a.Inputs.Int(inputDC))
		})
	},
}

func dcField(usual int) rules.Field { return book.Number(inputDC, "DC", 0, maxLevel, usual) }

// ownCheck is the actor's roll of a skill, as they are now.
func (a attempt) ownCheck(s skill, with stat) rules.Ask {
	return a.ownRoll(s.label, a.Of(a.Actor).check(s, with))
}
