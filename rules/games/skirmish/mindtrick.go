package skirmish

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// A Jedi's total shakes a mind at twice the target's, and takes it over at three times.
const shakesAt, controlsAt = 2, 3

func (s *set) trickAction() *action {
	return &action{
		Action: rules.Action{MinTargets: 1, MaxTargets: 1, Facts: []string{s.measure(long)}},
		attack: true, hint: func(p profile) string { return book.Signed(p.combat().Value()) },
		plan: s.planTrick, resolve: (*ruling).trick,
	}
}

func (s *set) planTrick(scene *rules.Scene, a rules.Attempt) rules.Plan {
	plan := rules.Plan{Time: 1, Dice: combatDice}
	for _, target := range a.Targets {
		them := s.of(target.Character)
		plan.Defenses = append(plan.Defenses, "Combat "+book.Signed(them.combat().Value()))
		plan.Barred = book.If(them.has(artificial), target.Name+" is Artificial, and has no mind to trick")
		if thrall := thrallOf(scene, a.Actor); thrall != nil && thrall != target {
			plan.Warnings = []string{"This lets go of " + thrall.Name + "."}
		}
	}
	return plan
}

func (g *ruling) trick(a rules.Attempt) {
	jedi, target := a.Actor, a.Targets[0]
	if thrallOf(g.Scene, jedi) != target {
		g.release(jedi)
	}
	g.Strike(stepAction, target, func() {
		attack, defense := g.contest(
			attackRoll(model.Check, jedi, g.of(jedi.Character).combatScore().Plus(termModifier, a.Modifier)),
			defenseRoll(model.Resist, target, g.of(target.Character).combatScore()))
		switch {
		case attack.reaches(controlsAt, defense):
			g.Verdict(model.Full, controlled)
			g.release(target)
			g.Clear(target, controlled)
			g.Put(target, model.Effect{Name: controlled, About: jedi.ID, Side: jedi.Side(), Ends: model.WithFight})
		case attack.reaches(shakesAt, defense):
			g.Verdict(model.Full, shaken)
			g.worsenTo(target, rattled)
		case attack.total > defense.total:
			g.Verdict(model.Full, confused)
			g.mark(target, confused)
		default:
			g.Verdict(model.Failed, "Resists")
		}
	})
}

// thrallOf returns the model that a Jedi controls, or nil.
func thrallOf(scene *rules.Scene, jedi *rules.Figure) *rules.Figure {
	for _, group := range [...][]*rules.Figure{scene.Order, scene.Bystanders} {
		for _, f := range group {
			if !f.Seat.Left && slices.ContainsFunc(f.Effects, func(e model.Effect) bool { return e.Name == controlled && e.About == jedi.ID }) {
				return f
			}
		}
	}
	return nil
}

// release frees the model that a Jedi controls. It has no more actions to spend for that side.
func (g *ruling) release(jedi *rules.Figure) {
	thrall := thrallOf(g.Scene, jedi)
	if thrall == nil {
		return
	}
	g.Clear(thrall, controlled)
	g.release(thrall) // a mind that it took while controlled was taken for the wrong side
	if thrall.Seat.Activation == model.Acting {
		g.Activate(thrall, 0, false)
	}
}

func letGoAction() *action {
	return &action{
		Action: rules.Action{Name: "Let Go", Group: groupOther, Summary: "Give a controlled model back its mind. It takes no action."},
		needs:  theForce, anytime: true,
		plan: func(scene *rules.Scene, a rules.Attempt) rules.Plan {
			return rules.Plan{Barred: book.If(thrallOf(scene, a.Actor) == nil, a.Actor.Name+" controls nobody")}
		},
		resolve: func(g *ruling, a rules.Attempt) { g.release(a.Actor) },
	}
}

// control is the hold of a Mind Trick, which needs no line of sight.
func (s *set) control() rules.Hold {
	if s.house.On(houseControlRange) {
		return rules.Hold{Held: controlled, Ranged: true, Action: "Mind Trick", ThroughWalls: true}
	}
	return rules.Hold{Held: controlled}
}
