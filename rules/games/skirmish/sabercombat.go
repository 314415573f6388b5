package skirmish

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

var saberCombatAction = action{
	Name: saberCombat,
	Describe: func(a attempt) rules.Action {
		return rules.Action{
			Group: book.GroupAttacks, MinTargets: 1, MaxTargets: 1, Facts: []string{lengthNames[touch]}, Hint: a.qualityHint(),
			Summary: a.specials[saberCombat].Summary, Inputs: []rules.Field{a.nearLeaderField(), targetNearLeader},
		}
	},
	Unready: attempt.cannotStrike,
	Demand:  func(a attempt) demand { return needs(a.house.Int(houseSaberActions), usage{}) },
	Preview: func(a attempt, _ demand, plan *rules.Plan) {
		count := a.house.Int(houseSaberDice)
		plan.Dice = []rules.DiceSlot{facesSlot(model.Check, "Quality", count), facesSlot(model.Resist, "Foe's Quality", count)}
		plan.Defenses = book.Map(a.Targets, func(target *rules.Figure) string { return "Quality " + onFace(a.targetNeed(target, nil)) })
	},
	Reach: inContact,
	Survey: func(a attempt, site *book.Site) {
		a.surveyOwnLeader(site)
		a.surveyTargetLeader(site)
	},
	Resolve: resolves((*resolution).saberCombat),
}

// saberCombat is a contest in which only the target can come off worse.
func (r *resolution) saberCombat(a attempt) {
	target := a.Targets[0]
	roll := func(role model.Role, who *rules.Figure, need model.Total) int {
		panacheDice := 0
		if r.Of(who).has(panache) {
			panacheDice = r.house.Int(housePanache)
		}
		return r.successes(qualityRoll(role, who, "Quality", need), r.house.Int(houseSaberDice), panacheDice)
	}
	r.Strike(stepAction, target, func() {
		r.house.Cite(r.Resolution, houseSaberDice, houseSaberActions)
		mine := roll(model.Check, a.Actor, a.need(a.Actor))
		theirs := roll(model.Resist, target, a.targetNeed(target, nil))
		r.Compare(mine, "successes", theirs)
		if mine <= theirs {
			r.Verdict(model.Failed, noEffect)
			return
		}
		r.Verdict(model.Full, shaken)
		r.worsenTo(target, harmShaken)
	})
}
