package skirmish

import (
	"holoscreen/model"
	"holoscreen/rules"
)

func (s *set) saberCombatAction() *action {
	count := s.house.Int(houseSaberDice)
	return &action{
		Action: rules.Action{
			Name: saberCombat, Group: groupAttacks, MinTargets: 1, MaxTargets: 1, Facts: []string{lengthNames[touch]},
			Summary: s.specials[saberCombat].Summary, Inputs: []rules.Field{nearLeader, targetNearLeader},
		},
		needs: saberCombat, strikes: true, hint: qualityHint,
		plan: func(scene *rules.Scene, a rules.Attempt) rules.Plan {
			plan := rules.Plan{
				Time: s.house.Int(houseSaberActions),
				Dice: []rules.DiceSlot{facesSlot(model.Check, "Quality", count), facesSlot(model.Resist, "Foe's Quality", count)},
			}
			for _, target := range a.Targets {
				plan.Defenses = append(plan.Defenses, "Quality "+onFace(s.need(scene, target, a.Inputs.On(inputTargetLeader), nil)))
			}
			return plan
		},
		resolve: (*ruling).outwit,
	}
}

// outwit resolves Lightsaber Combat, in which only the target can come off worse.
func (g *ruling) outwit(a rules.Attempt) {
	target := a.Targets[0]
	roll := func(role model.Role, who *rules.Figure, need model.Total) int {
		flourishes := 0
		if g.of(who.Character).has(panache) {
			flourishes = g.house.Int(housePanache)
		}
		return g.successes(qualityRoll(role, who, "Quality", need), g.house.Int(houseSaberDice), flourishes)
	}
	g.Strike(stepAction, target, func() {
		g.cite(houseSaberDice)
		g.cite(houseSaberActions)
		mine := roll(model.Check, a.Actor, g.ownNeed(g.Scene, a.Actor, a))
		theirs := roll(model.Resist, target, g.need(g.Scene, target, a.Inputs.On(inputTargetLeader), nil))
		g.Compare(mine, "successes", theirs)
		if mine <= theirs {
			g.Verdict(model.Failed, noEffect)
			return
		}
		g.Verdict(model.Full, shaken)
		g.worsenTo(target, rattled)
	})
}
