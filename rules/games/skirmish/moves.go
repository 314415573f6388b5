package skirmish

import (
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const leaveMelee = "Leave Melee"

// The actions that end a condition.
const standUp, recovering, regainSenses = "Stand Up", "Recover", "Regain Senses"

// What leaving a melee takes, and recovering from Shaken.
const leaveActions, recoverActions = 2, 2

func (p profile) cannotMove() string { return book.If(p.lying(), p.c.Name+" has to stand up first") }

func (s *set) movementActions() []*action {
	return []*action{
		{
			Action: rules.Action{Name: "Move", Group: groupOther, Summary: "One move on the table."},
			barred: profile.cannotMove, plan: takes(1),
			resolve: func(g *ruling, a rules.Attempt) { g.Remark(a.Actor, "makes one move") },
		},
		{
			Action: rules.Action{
				Name: leaveMelee, Aliases: []string{"Disengage"}, Group: groupOther, MaxTargets: maxExtraFoes + 1,
				Summary: "Break away, for two actions. Pick the foes in contact: each has a Free Hack.",
			},
			barred: profile.cannotMove, resolve: (*ruling).leaveMelee,
			plan: func(*rules.Scene, rules.Attempt) rules.Plan {
				return rules.Plan{Time: leaveActions, Dice: []rules.DiceSlot{{Role: model.Check, Label: "Defense d6"}, {Role: model.Resist, Label: "Free Hack d6"}}}
			},
		},
		{
			Action: rules.Action{
				Name: "Pick Up", Group: groupOther, Summary: "Take up a weapon from the ground.", Inputs: []rules.Field{s.weaponField("the first dropped")},
			},
			barred: func(p profile) string { return book.If(len(p.dropped()) == 0, p.c.Name+" has dropped nothing") },
			plan:   takes(s.house.Int(housePickUp)),
			resolve: func(g *ruling, a rules.Attempt) {
				g.cite(housePickUp)
				g.retrieve(a.Actor, named(a))
			},
		},
	}
}

// leaveMelee files each Free Hack under the foe who makes it, so that the odds list them foe by foe.
func (g *ruling) leaveMelee(a rules.Attempt) {
	if len(a.Targets) == 0 {
		g.Remark(a.Actor, "breaks away, and each foe in contact has a Free Hack")
	}
	for _, foe := range a.Targets {
		if g.down(a.Actor.Character) {
			return
		}
		leaver, hacker := fighters(a, foe)
		leaver.extraFoes = len(a.Targets) - 1
		g.Strike(stepAction, foe, func() {
			if why := g.cannotStrikeBack(foe, a.Actor); why != "" {
				g.Verdict(model.Full, "No Free Hack")
				g.Remark(foe, strings.TrimPrefix(why, foe.Name+" "))
				return
			}
			g.Verdict(model.Full, "Free Hack misses")
			if result := g.hack(hacker, leaver); result != "" {
				g.Verdict(model.Failed, "Free Hack hits: "+strings.ToLower(result))
			}
		})
	}
}

func (*set) recoveryActions() []*action {
	return []*action{
		recovery(standUp, 1, "Get up from the ground.", prone, grounded),
		recovery(recovering, recoverActions, "Stop being Shaken, for two actions. Standing up is one more.", shaken),
		recovery(regainSenses, 1, "Stop being Confused.", confused),
		letGoAction(),
	}
}

// recovery is an action that ends conditions. It is barred to a model that has none of them.
func recovery(name string, actions int, summary string, ends ...string) *action {
	return &action{
		Action: rules.Action{Name: name, Group: groupOther, Summary: summary},
		barred: func(p profile) string { return book.If(!slices.ContainsFunc(ends, p.has), p.c.Name+" is not "+ends[0]) },
		plan:   takes(actions),
		resolve: func(g *ruling, a rules.Attempt) {
			g.Lift(a.Actor, func(e model.Effect) bool { return slices.Contains(ends, e.Name) })
		},
	}
}
