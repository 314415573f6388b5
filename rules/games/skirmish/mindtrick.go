package skirmish

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// A Jedi's total shakes a mind at twice the target's, and takes it over at three times.
const shakesAt, controlsAt = 2, 3

var trickAction = action{
	Describe: func(a attempt) rules.Action {
		return rules.Action{MinTargets: 1, MaxTargets: 1, Facts: []string{a.measure(long)}, Hint: book.Signed(a.power().plusBonus(a.combatScore).Value())}
	},
	Unready: attempt.cannotStrike,
	Demand: func(a attempt) demand {
		d := needs(1, usage{attack: true})
		for _, target := range a.Targets {
			if a.Of(target).has(artificial) {
				d.Bar(target.Name + " is Artificial, and has no mind to trick")
			}
		}
		return d
	},
	Preview: func(a attempt, _ demand, plan *rules.Plan) {
		plan.Dice = combatDice
		plan.Defenses = book.Map(a.Targets, func(target *rules.Figure) string { return "Combat " + book.Signed(a.Of(target).combatScore.Value()) })
		if victim := controlledBy(a.Situation, a.Actor); victim != nil && len(a.Targets) > 0 && victim != a.Targets[0] {
			plan.Warnings = []string{"This lets go of " + victim.Name + "."}
		}
	},
	Reach:   attempt.withinLong,
	Survey:  func(a attempt, site *book.Site) { a.surveyRange(site, a.withinLong().Aim) }, // through walls
	Resolve: resolves((*resolution).trick),
}

func (r *resolution) trick(a attempt) {
	jedi, target := a.Actor, a.Targets[0]
	if controlledBy(r.Situation, jedi) != target {
		r.release(jedi)
	}
	r.Strike(stepAction, target, func() {
		attack, defense := r.contest(
			attackRoll(model.Check, jedi, a.Modified(a.power().plusBonus(r.Of(jedi).combatScore))),
			defenseRoll(model.Resist, target, r.Of(target).combatScore))
		switch {
		case attack.reaches(controlsAt, defense):
			r.Verdict(model.Full, controlled)
			r.release(target)
			r.Clear(target, controlled)
			r.Put(target, model.Effect{Name: controlled, About: jedi.ID, Side: jedi.Side(), Ends: model.WithFight})
		case attack.reaches(shakesAt, defense):
			r.Verdict(model.Full, shaken)
			r.worsenTo(target, harmShaken)
		case attack.total > defense.total:
			r.Verdict(model.Full, confused)
			r.mark(target, confused)
		default:
			r.Verdict(model.Failed, "Resists")
		}
	})
}

// controlledBy returns the model that a Jedi controls, or nil.
func controlledBy(situation *rules.Situation, jedi *rules.Figure) *rules.Figure {
	for _, group := range [...][]*rules.Figure{situation.Order, situation.Bystanders} {
		for _, f := range group {
			if !f.Seat.Left && slices.ContainsFunc(f.Effects, func(e model.Effect) bool { return e.Name == controlled && e.About == jedi.ID }) {
				return f
			}
		}
	}
	return nil
}

// release frees the model that a Jedi controls. It has no more actions to spend for that side.
func (r *resolution) release(jedi *rules.Figure) {
	victim := controlledBy(r.Situation, jedi)
	if victim == nil {
		return
	}
	r.Clear(victim, controlled)
	r.release(victim) // a mind that it took while controlled was taken for the wrong side
	if victim.Seat.Activation == model.Acting {
		r.Activate(victim, 0, false)
	}
}

var letGo = action{
	Name:     "Let Go",
	Describe: always(rules.Action{Group: book.GroupOther, Summary: "Give a controlled model back its mind. It takes no action."}),
	Unready:  attempt.helpless,
	Demand: func(a attempt) (d demand) {
		if controlledBy(a.Situation, a.Actor) == nil {
			d.Bar(a.Actor.Name + " controls nobody")
		}
		return d
	},
	Resolve: resolves(func(r *resolution, a attempt) { r.release(a.Actor) }),
}

// control is the hold of a Mind Trick, which needs no line of sight.
func (s *set) control() rules.Hold {
	if s.house.On(houseControlRange) {
		return rules.Hold{Held: controlled, Ranged: true, Action: "Mind Trick", ThroughWalls: true}
	}
	return rules.Hold{Held: controlled}
}
