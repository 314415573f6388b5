package gurps

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The active defenses, as reactions.
const (
	dodging  = "Dodge"
	parrying = "Parry"
	blocking = "Block"
	retreat  = "Retreat"
)

const (
	tallyParries   = "parries"
	tallyBlocked   = "blocked"
	tallyRetreated = "retreated"

	retreatDodge = 3
	retreatGuard = 1
	// surprisePenalty is for defending against Fury's all-out attacks and Emptiness's answers.
	surprisePenalty = -2
)

// defense is one way to avoid a blow.
type defense struct {
	name, verdict string
	level         model.Total
	barred        string
}

// defenses lists the dodge, the parry and the block, each with its level or the reason that it is barred.
func (b incomingAttack) defenses(them profile, retreating bool) [3]defense {
	all := [...]defense{{name: dodging, verdict: "Dodged", level: them.dodge()}, b.parryBy(them), {name: blocking, verdict: "Blocked"}}
	all[0].barred = book.If(b.power && !b.house.On(houseBoltDodge), "lightning cannot be dodged")
	switch block := &all[2]; {
	case b.ranged && !b.thrown:
		block.barred = "a shot cannot be blocked"
	case them.c.Count(tallyBlocked) > 0:
		block.barred = "a shield blocks once a turn"
	case !them.holdsShield():
		block.barred = "there is no shield in hand"
	default:
		block.level = them.block()
	}
	for i := range all {
		d := &all[i]
		if d.name != dodging && them.c.Has(meditating) {
			d.barred = "one who meditates can only dodge"
		}
		if d.barred != "" {
			continue
		}
		d.level = b.addAttackerPenalties(d.level, them)
		if retreating && d.name == dodging {
			d.level = d.level.Plus(retreat, retreatDodge)
		} else if retreating {
			d.level = d.level.Plus(retreat, retreatGuard)
		}
	}
	return all
}

func (b incomingAttack) parryBy(them profile) defense {
	d, shot := defense{name: parrying, verdict: "Parried"}, b.ranged && !b.thrown
	if b.blast {
		d.barred = "a blast cannot be parried"
		return d
	}
	if b.power || (shot && (!b.house.On(houseSaberParries) || !them.usesForce())) {
		d.barred = "a shot cannot be parried"
		return d
	}
	if them.c.Has(moveAndAttack) {
		d.barred = "there is no parry after a " + moveAndAttack
		return d
	}
	with := them.bestParry(func(w *attack) bool { return (!shot || w.Saber) && (!w.Innate || b.bare) })
	if with == nil {
		d.barred = "there is nothing in hand to parry it with"
		return d
	}
	d.level = with.parry.Plus("Further parry", -them.c.Count(tallyParries)*them.step(parryStep, keyEasyParries))
	return d
}

// addAttackerPenalties adds what the attacker does to a defense.
func (b incomingAttack) addAttackerPenalties(level model.Total, them profile) model.Total {
	if b.turnedBy != nil {
		return level
	}
	if feint := book.EffectAbout(them.c, feinted, b.Actor.ID); feint != nil {
		level = level.Plus("Feint", book.ModifierOf(feint, keyFeint))
	}
	if b.state(fury) != nil && b.allOut() != "" {
		level = level.Plus("Attacker's Fury", surprisePenalty)
	}
	if b.Inputs.On(inputReactive) {
		level = level.Plus("Attacker's Emptiness", surprisePenalty)
	}
	return level.Plus("Attacker's Rage", b.effectAmount(keyFoeDefense))
}

// usual is the place of the best legal defense that the character has not sworn off, or −1.
func usual(defenses []defense, c *model.Character) int {
	best := -1
	for i, d := range defenses {
		if d.barred == "" && c.Habits[d.name] != model.Never && (best < 0 || d.level.Value() > defenses[best].level.Value()) {
			best = i
		}
	}
	return best
}

// defend offers the active defenses, the usual one last, and reports whether the blow is avoided.
func (b incomingAttack) defend(r *rules.Resolution, target *rules.Figure) bool {
	if b.defendSurely(r, target) {
		return true
	}
	them := b.Of(target)
	defenses := b.defenses(them, b.offerRetreat(r, target))
	if target.Has(prone) {
		b.house.Decides(r, houseProne)
	}
	if b.power {
		b.house.Decides(r, houseBoltDodge)
	}
	best := usual(defenses[:], them.c)
	for i, d := range defenses {
		if d.barred != "" {
			if r.Decline(d.name, d.barred) {
				return b.rollDefense(r, target, them.overruled(d))
			}
		} else if i != best {
			if _, taken := r.OfferRoll(b.defenseRoll(r, target, d), d.name, ""); taken {
				return b.rollDefense(r, target, d)
			}
		}
	}
	if best < 0 {
		return false
	}
	_, taken := r.OfferUsual(b.defenseRoll(r, target, defenses[best]), defenses[best].name, "")
	return taken && b.rollDefense(r, target, defenses[best])
}

// overruled gives a level to a defense that is made although the rules bar it.
func (p profile) overruled(d defense) defense {
	switch d.name {
	case parrying:
		if with := p.bestParry(anyWeapon); with != nil {
			d.level = with.parry
		}
	case blocking:
		d.level = p.block()
	}
	return d
}

func (b incomingAttack) offerRetreat(r *rules.Resolution, target *rules.Figure) bool {
	var taken bool
	switch {
	case b.ranged:
		taken = r.Decline(retreat, "it is no help against a shot")
	case target.Count(tallyRetreated) > 0:
		taken = r.Decline(retreat, "it is once a turn")
	case target.Has(moveAndAttack):
		taken = r.Decline(retreat, "there is none after a "+moveAndAttack)
	case target.Has(stunned) || target.Has(gripped) || target.Has(meditating):
		taken = r.Decline(retreat, "the defender cannot move")
	default:
		taken = r.Offer(target, retreat, "+3 to dodge, +1 to parry")
	}
	if taken {
		tallyTurn(r, target, tallyRetreated, 1)
		r.Recoil(target, b.Actor, stepOf(max(1, b.Of(target).move().Value())))
		r.Remark(target, "retreats")
	}
	return taken
}

func (b incomingAttack) defenseRoll(r *rules.Resolution, target *rules.Figure, d defense) rules.Ask {
	ask := successRoll(target, model.Resist, d.name, d.level)
	if r.Expects(target, d.name) {
		ask.Spare = model.Reaction
	}
	if r.Expects(target, pointOnDefense) || r.Expects(target, darkOnDefense) {
		return ask
	}
	return passOrFail(ask)
}

func (b incomingAttack) rollDefense(r *rules.Resolution, target *rules.Figure, d defense) bool {
	ask := b.defenseRoll(r, target, d)
	made := makeRoll(r, ask)
	if !made.succeeded() {
		made = b.betterOf(r, ask, made, rerollGuard)
	}
	avoided := made.succeeded() || b.offerToSaveDefense(r, target, made)
	switch d.name {
	case parrying:
		b.house.Cite(r, book.If(b.ranged && !b.thrown, houseSaberParries))
		tallyTurn(r, target, tallyParries, 1)
		if avoided && b.Of(target).state(emptiness) != nil {
			tally(r, target, tallyOpening, 1, model.Turn)
			r.Remark(target, "may answer with an attack")
		}
	case blocking:
		tallyTurn(r, target, tallyBlocked, 1)
	}
	if avoided {
		r.Verdict(model.Failed, d.verdict)
	}
	return avoided
}
