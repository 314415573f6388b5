package skirmish

import (
	"cmp"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	freeHack = "Free Hack"

	higherNeither, higherActor, higherTarget = "Neither", "Attacker", "Target"

	maxExtraFoes = 9
	// carefulActions is what an aimed shot or a power blow takes.
	carefulActions = 2
)

// fighter is one side of a melee, with how it stands.
type fighter struct {
	*rules.Figure
	role model.Role
	// extraFoes are those in contact beyond the one that it is fighting.
	extraFoes int
	higher    bool
	// extra are the terms that belong to this one roll.
	extra model.Total
}

func meleeFields() []rules.Field {
	return []rules.Field{
		book.Number(inputFoes, "Other foes on the attacker", 0, maxExtraFoes, 0),
		book.Number(inputAllies, "Other foes on the target", 0, maxExtraFoes, 0),
		book.Choice(inputHigher, "Higher ground", book.Named(higherNeither, higherActor, higherTarget)),
	}
}

// fighters returns the two sides of a melee as an attempt's inputs describe them.
func fighters(a rules.Attempt, target *rules.Figure) (actor, foe fighter) {
	higher := a.Inputs.Text(inputHigher)
	actor = fighter{Figure: a.Actor, role: model.Check, extraFoes: a.Inputs.Int(inputFoes), higher: higher == higherActor}
	foe = fighter{Figure: target, role: model.Resist, extraFoes: a.Inputs.Int(inputAllies), higher: higher == higherTarget}
	actor.extra = actor.extra.Plus(termModifier, a.Modifier)
	if a.Inputs.On(inputPowerBlow) {
		foe.extra = foe.extra.Plus("Power blow", -1)
	}
	return actor, foe
}

// inMelee adds to total what comes of how f stands against its foe.
func (p profile) inMelee(total model.Total, f fighter, foe profile) model.Total {
	total = foe.plusTraits(total.Plus("Outnumbered", -f.extraFoes), keyExposed)
	if ignored := min(f.extraFoes, p.house.Int(houseMultipleFoes)); ignored > 0 && p.has(multipleFoes) {
		total = append(total, model.Term{Source: multipleFoes, Amount: ignored, House: true})
	}
	if foe.lying() {
		total = total.Plus("Foe is prone", 2)
	}
	if f.higher || p.size() > foe.size() {
		total = total.Plus("Bigger or higher", 1)
	}
	return append(total, f.extra...)
}

// clash makes a melee roll. With no weapon named, the attacker uses the best in hand.
func (g *ruling) clash(attacker, defender fighter, w *weapon) (attack, defense score) {
	p, them := g.of(attacker.Character), g.of(defender.Character)
	if w == nil {
		w = cmp.Or(p.bestBlade(), g.weapons[unarmed])
	}
	return g.contest(
		attackRoll(attacker.role, attacker.Figure, p.inMelee(p.attackBonus(w), attacker, them)),
		defenseRoll(defender.role, defender.Figure, them.inMelee(them.guard(g.caughtOut(defender.Figure, attacker.Figure)), defender, p)))
}

// caughtOut reports whether f does not see an attack coming, and so puts no blade in its way.
func (g *ruling) caughtOut(f, attacker *rules.Figure) bool {
	return f.Unaware(attacker) != "" && g.decides(book.HouseSurprise)
}

// guard is the model's defense in melee.
func (p profile) guard(unaware bool) model.Total {
	if unaware {
		return p.meleeDefenseFrom(p.combatScore())
	}
	return p.meleeDefense()
}

func (s *set) meleeOpposition(a rules.Attempt, target *rules.Figure) string {
	_, foe := fighters(a, target)
	them := s.of(target.Character)
	unaware := s.house.Unaware(target, a.Actor) != ""
	defense := them.inMelee(them.guard(unaware), foe, s.of(a.Actor.Character))
	return "Defense " + book.Signed(defense.Value()) + book.If(unaware, ", "+target.Unaware(a.Actor))
}

func (s *set) meleeAction(w *weapon) *action {
	return &action{
		Action: rules.Action{
			MinTargets: 1, MaxTargets: 1, Summary: "Both roll d6 + Combat + weapon, and either can lose.",
			Inputs: append(meleeFields(), book.Tactic(book.Switch(inputPowerBlow, "Power blow (2 actions)")), book.Switch(inputRunning, runningBlow)),
		},
		melee: true, opposition: s.meleeOpposition,
		plan: func(_ *rules.Scene, a rules.Attempt) rules.Plan {
			plan := rules.Plan{Dice: combatDice}
			if plan.Time = 1; a.Inputs.On(inputPowerBlow) {
				plan.Time = carefulActions
			}
			p := s.of(a.Actor.Character)
			if a.Inputs.On(inputRunning) {
				plan.Time += s.house.Int(houseRunningBlow) - 1
				plan.Barred = cmp.Or(book.If(!p.has(runningBlow), p.c.Name+" does not have "+runningBlow), p.cannotMove())
			}
			return plan
		},
		resolve: func(g *ruling, a rules.Attempt) { g.melee(a, w) },
	}
}

func (g *ruling) melee(a rules.Attempt, w *weapon) {
	attacker, defender := fighters(a, a.Targets[0])
	margin := g.exchange(stepAction, attacker, defender, w)
	if g.mayRiposte(attacker, defender, margin) && g.Offer(defender.Figure, riposte, "free") {
		attacker.role, attacker.extra, defender.role, defender.extra = model.Resist, nil, model.Reaction, nil
		g.exchange(stepReply, defender, attacker, nil)
	}
	if a.Inputs.On(inputRunning) && !g.down(a.Actor.Character) && !g.of(a.Actor.Character).lying() {
		g.cite(houseRunningBlow)
		g.Remark(a.Actor, "runs on past, and draws no Free Hack")
	}
}

// exchange is a strike that either side can lose. It returns the attacker's total less the defender's.
func (g *ruling) exchange(step int, attacker, defender fighter, w *weapon) (margin int) {
	beats := func(winner, loser fighter, won, lost score) string {
		result := g.land(blow{winner.Figure, loser.Figure, won, lost, true})
		if result == recoils && step == stepAction && loser.Figure == defender.Figure {
			g.Push(g.recoilDistance())
		} else if result == recoils {
			g.Recoil(loser.Figure, winner.Figure, g.recoilDistance())
		}
		return result
	}
	g.Strike(step, defender.Figure, func() {
		attack, defense := g.clash(attacker, defender, w)
		switch margin = attack.total - defense.total; {
		case margin > 0:
			g.Verdict(model.Full, beats(attacker, defender, attack, defense))
		case margin < 0 && g.caughtOut(defender.Figure, attacker.Figure):
			g.Verdict(model.Failed, "Miss")
		case margin < 0:
			g.Verdict(model.Failed, "Attacker "+strings.ToLower(beats(defender, attacker, defense, attack)))
		default:
			g.Verdict(model.Failed, tie)
		}
	})
	return margin
}

func (g *ruling) mayRiposte(attacker, defender fighter, margin int) bool {
	them := g.of(defender.Character)
	if margin > 0 || !them.has(riposte) || g.down(attacker.Character) {
		return false
	}
	if why := g.cannotStrikeBack(defender.Figure, attacker.Figure); why != "" && !g.Decline(riposte, why) {
		return false
	}
	return margin < 0 || g.decides(houseRiposteTie)
}

func (s *set) freeHackAction() *action {
	return &action{
		Action: rules.Action{
			Name: freeHack, Group: groupAttacks, Verb: "takes a", MinTargets: 1, MaxTargets: 1, Facts: []string{lengthNames[touch]}, Inputs: meleeFields(),
			Summary: "A melee roll, at any moment, against a model that leaves contact. Only that model can be hurt.",
		},
		strikes: true, anytime: true, opposition: s.meleeOpposition,
		plan: func(_ *rules.Scene, a rules.Attempt) rules.Plan {
			plan := rules.Plan{Dice: combatDice}
			for _, leaver := range a.Targets {
				plan.Barred = s.house.Unaware(a.Actor, leaver)
			}
			return plan
		},
		resolve: func(g *ruling, a rules.Attempt) {
			hacker, leaver := fighters(a, a.Targets[0])
			g.strikeHack(stepAction, hacker, leaver)
		},
	}
}

// hack makes a Free Hack within the current strike. It returns the result for the leaver, which is empty if it is unhurt.
func (g *ruling) hack(hacker, leaver fighter) string {
	attack, defense := g.clash(hacker, leaver, nil)
	if attack.total <= defense.total {
		return ""
	}
	return g.land(blow{hacker.Figure, leaver.Figure, attack, defense, true})
}

func (g *ruling) strikeHack(step int, hacker, leaver fighter) {
	g.Strike(step, leaver.Figure, func() {
		g.Verdict(model.Failed, "Gets away")
		if result := g.hack(hacker, leaver); result != "" {
			g.Verdict(model.Full, result)
			if result == recoils {
				g.Push(g.recoilDistance())
			}
		}
	})
}
