package skirmish

import (
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// What leaving a melee takes, and recovering from Shaken.
const leaveActions, recoverActions = 2, 2

func (p profile) cannotMove() string { return p.cannotActUnless(!p.lying(), "has to stand up first") }

var move = action{
	Name:     "Move",
	Describe: always(rules.Action{Group: book.GroupOther, Summary: "One move on the table."}),
	Unready:  attempt.cannotMove,
	Demand:   func(attempt) demand { return takesOwnTurn(1) },
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		r.Remark(a.Actor, "makes one move")
		r.PayFor(a.Actor, a.Actor.Seat.Stride.Further(a.stride()))
	},
}

var leaveMelee = action{
	Name: "Leave Melee",
	Describe: always(rules.Action{
		Aliases: []string{"Disengage"}, Group: book.GroupOther, MaxTargets: maxExtraFoes + 1,
		Summary: "Break away, for two actions. Pick the foes in contact: each has a Free Hack.",
	}),
	Unready: attempt.cannotMove,
	Demand:  takes(leaveActions),
	Preview: func(a attempt, _ demand, plan *rules.Plan) {
		plan.Dice = []rules.DiceSlot{{Role: model.Check, Label: "Defense d6"}, {Role: model.Resist, Label: "Free Hack d6"}}
		a.warnOfTargetsFall(plan)
	},
	Reach:   inContact,
	Resolve: resolves((*resolution).leaveMelee),
}

func (r *resolution) leaveMelee(a attempt) {
	if len(a.Targets) == 0 {
		r.Remark(a.Actor, "breaks away, and each foe in contact has a Free Hack")
	}
	for _, foe := range a.Targets {
		if r.Of(a.Actor).down {
			return
		}
		leaver, hacker := a.fighters(foe)
		leaver.extraFoes = len(a.Targets) - 1
		r.breakFrom(leaver, hacker)
	}
	r.runOn(a, a.Action)
}

// runOn lets the actor's token make the move that is part of an action, if it is still on its feet.
func (r *resolution) runOn(a attempt, action string) {
	if !r.felled(a.Actor) {
		r.Carry(a.Actor, model.Carry{Action: action, Distance: r.stride()})
	}
}

// breakFrom files a Free Hack under the foe who makes it, so that the odds list them foe by foe.
func (r *resolution) breakFrom(leaver, hacker fighter) {
	r.Strike(stepAction, hacker.Figure, func() {
		if why := r.cannotStrikeBack(hacker.Figure, leaver.Figure); why != "" {
			r.Verdict(model.Full, "No Free Hack")
			r.Remark(hacker.Figure, strings.TrimPrefix(why, hacker.Name+" "))
			return
		}
		r.Verdict(model.Full, "Free Hack misses")
		if result := r.hack(hacker, leaver); result != "" {
			r.Verdict(model.Failed, "Free Hack hits: "+strings.ToLower(result))
		}
	})
}

var (
	standUp      = recovery("Stand Up", 1, "Get up from the ground.", prone, grounded)
	recovering   = recovery("Recover", recoverActions, "Stop being Shaken, for two actions. Standing up is one more.", shaken)
	regainSenses = recovery("Regain Senses", 1, "Stop being Confused.", confused)
)

// recovery is an action that ends conditions. It is barred to a model that has none of them.
func recovery(name string, actions int, summary string, ends ...string) *action {
	return &action{
		Name: name,
		Describe: func(a attempt) rules.Action {
			return rules.Action{Group: book.GroupOther, Summary: summary, Owed: ends[0] == shaken && a.mustRecover() != ""}
		},
		Unready: func(a attempt) string { return a.cannotActUnless(slices.ContainsFunc(ends, a.has), "is not "+ends[0]) },
		Demand:  func(attempt) demand { return takesOwnTurn(actions) },
		Resolve: func(r *rules.Resolution, a attempt, _ demand) {
			r.Lift(a.Actor, func(e model.Effect) bool { return slices.Contains(ends, e.Name) })
		},
	}
}
