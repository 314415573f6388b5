package skirmish

import (
	"cmp"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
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

// fighters returns the two sides of a melee as the inputs describe them.
func (a attempt) fighters(target *rules.Figure) (actor, foe fighter) {
	higher := a.Inputs.Text(inputHigher)
	actor = fighter{Figure: a.Actor, role: model.Check, extraFoes: a.Inputs.Int(inputFoes), higher: higher == higherActor}
	foe = fighter{Figure: target, role: model.Resist, extraFoes: a.Inputs.Int(inputAllies), higher: higher == higherTarget}
	actor.extra = a.Modified(nil)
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

// meleeRoll is a combat roll in contact. bonus is the attacker's with its weapon.
func (r *resolution) meleeRoll(attacker, defender fighter, bonus model.Total) (attack, defense score) {
	p, them := r.Of(attacker.Figure), r.Of(defender.Figure)
	return r.contest(
		attackRoll(attacker.role, attacker.Figure, p.inMelee(bonus, attacker, them)),
		defenseRoll(defender.role, defender.Figure, them.inMelee(them.defenseInMelee(r.unaware(defender.Figure, attacker.Figure)), defender, p)))
}

// unaware reports whether f does not see an attack coming, and so puts no blade in its way.
func (r *resolution) unaware(f, attacker *rules.Figure) bool {
	return f.Unaware(attacker) != "" && r.decides(book.HouseSurprise)
}

func (p profile) defenseInMelee(unaware bool) model.Total {
	if unaware {
		return p.adjusted(p.combatScore, keyDefense, keyMeleeDefense)
	}
	return p.meleeDefense
}

func (a attempt) previewMelee(_ demand, plan *rules.Plan) {
	plan.Dice = combatDice
	plan.Defenses = book.Map(a.Targets, func(target *rules.Figure) string {
		_, foe := a.fighters(target)
		them, unaware := a.Of(target), a.house.Unaware(target, a.Actor) != ""
		defense := them.inMelee(them.defenseInMelee(unaware), foe, a.profile)
		return "Defense " + book.Signed(defense.Value()) + book.If(unaware, ", "+target.Unaware(a.Actor))
	})
	a.warnOfDarkPoint(plan)
}

func (w attack) meleeAction() *action {
	return &action{
		Name: w.Name, Unready: w.unready, Demand: attempt.meleeDemand, Reach: attempt.meleeReach,
		Describe: func(a attempt) rules.Action {
			powerBlow, running := book.Switch(inputPowerBlow, "Power blow (2 actions)"), book.Switch(inputRunning, runningBlow)
			return w.describe(a, rules.Action{
				MaxTargets: 1, Summary: "Both roll d6 + Combat + weapon, and either can lose.",
				Inputs: append(meleeFields(), book.Tactic(powerBlow), book.ShownIf(a.has(runningBlow), running)),
			})
		},
		Preview: func(a attempt, d demand, plan *rules.Plan) {
			a.previewMelee(d, plan)
			a.warnOfTargetsFall(plan)
		},
		Survey: func(a attempt, site *book.Site) {
			if a.Inputs.On(inputRunning) {
				a.surveyRange(site, a.meleeReach().Aim)
				site.See()
			}
			a.surveyOutnumbering(site)
		},
		Resolve: resolves(func(r *resolution, a attempt) { r.melee(a, w.bonus) }),
	}
}

func (a attempt) meleeDemand() demand {
	d := needs(1, usage{attack: true, melee: true})
	if a.Inputs.On(inputPowerBlow) {
		d.Time = carefulActions
	}
	if a.Inputs.On(inputRunning) {
		d.Time += a.house.Int(houseRunningBlow) - 1
		d.Bar(cmp.Or(a.lacks(runningBlow), a.cannotMove()))
	}
	return d
}

func (a attempt) meleeReach() book.Reach {
	if a.Inputs.On(inputRunning) {
		return within(a.stride())
	}
	return inContact(a)
}

func (r *resolution) melee(a attempt, bonus model.Total) {
	attacker, defender := a.fighters(a.Targets[0])
	margin := r.exchange(stepAction, attacker, defender, bonus)
	if r.mayRiposte(attacker, defender, margin) && r.Offer(defender.Figure, riposte, "free") {
		attacker.role, attacker.extra, defender.role, defender.extra = model.Resist, nil, model.Reaction, nil
		r.exchange(stepReply, defender, attacker, r.Of(defender.Figure).meleeAttack)
	}
	if a.Inputs.On(inputRunning) && !r.Of(a.Actor).down && !r.Of(a.Actor).lying() {
		r.house.Cite(r.Resolution, houseRunningBlow)
		r.Remark(a.Actor, "runs on past, and draws no Free Hack")
		r.runOn(a, runningBlow)
	}
}

// exchange is a strike that either side can lose. It returns the attacker's total less the defender's.
func (r *resolution) exchange(step int, attacker, defender fighter, bonus model.Total) (margin int) {
	beats := func(winner, loser fighter, won, lost score) string {
		result := r.land(blow{winner.Figure, loser.Figure, won, lost, true})
		if result == recoils && step == stepAction && loser.Figure == defender.Figure {
			r.Push(r.recoilDistance())
		} else if result == recoils {
			r.Recoil(loser.Figure, winner.Figure, r.recoilDistance())
		}
		return result
	}
	r.Strike(step, defender.Figure, func() {
		attack, defense := r.meleeRoll(attacker, defender, bonus)
		margin = attack.total - defense.total
		switch {
		case margin > 0:
			r.Verdict(model.Full, beats(attacker, defender, attack, defense))
		case margin < 0 && r.unaware(defender.Figure, attacker.Figure):
			r.Verdict(model.Failed, "Miss")
		case margin < 0:
			r.Verdict(model.Failed, "Attacker "+strings.ToLower(beats(defender, attacker, defense, attack)))
		default:
			r.Verdict(model.Failed, tie)
		}
	})
	return margin
}

func (r *resolution) mayRiposte(attacker, defender fighter, margin int) bool {
	them := r.Of(defender.Figure)
	if margin > 0 || !them.has(riposte) || r.Of(attacker.Figure).down {
		return false
	}
	if why := r.cannotStrikeBack(defender.Figure, attacker.Figure); why != "" && !r.Decline(riposte, why) {
		return false
	}
	return margin < 0 || r.decides(houseRiposteTie)
}

var freeHackAction = action{
	Name: "Free Hack",
	Describe: always(rules.Action{
		Group: book.GroupAttacks, Verb: "takes a", MinTargets: 1, MaxTargets: 1, Facts: []string{lengthNames[touch]}, Inputs: meleeFields(),
		Summary: "A melee roll, at any moment, against a model that leaves contact. Only that model can be hurt.",
	}),
	Unready: func(a attempt) string { return cmp.Or(a.helpless(), a.mustRecover()) },
	Demand: func(a attempt) (d demand) {
		for _, leaver := range a.Targets {
			d.Bar(a.house.Unaware(a.Actor, leaver))
		}
		return d
	},
	Preview: attempt.previewMelee, Reach: inContact, Survey: attempt.surveyOutnumbering,
	Resolve: resolves(func(r *resolution, a attempt) {
		hacker, leaver := a.fighters(a.Targets[0])
		r.strikeHack(stepAction, hacker, leaver)
	}),
}

// hack makes a Free Hack within the current strike. It returns the result for the leaver, which is empty if it is unhurt.
func (r *resolution) hack(hacker, leaver fighter) string {
	attack, defense := r.meleeRoll(hacker, leaver, r.Of(hacker.Figure).meleeAttack)
	if attack.total <= defense.total {
		return ""
	}
	return r.land(blow{hacker.Figure, leaver.Figure, attack, defense, true})
}

func (r *resolution) strikeHack(step int, hacker, leaver fighter) {
	r.Strike(step, leaver.Figure, func() {
		r.Verdict(model.Failed, "Gets away")
		if result := r.hack(hacker, leaver); result != "" {
			r.Verdict(model.Full, result)
			if result == recoils {
				r.Push(r.recoilDistance())
			}
		}
	})
}
