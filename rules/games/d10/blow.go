package d10

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// blow is one roll to hit, and what a hit would do.
type blow struct {
	attacker, target *rules.Figure
	weapon           *weapon
	// role is Reaction for a blow that answers another, and cannot be answered in turn.
	role                                     model.Role
	toHit, harm                              model.Total
	offHand, stun, critical, smite, provokes bool
}

func (b blow) occasion(situation *rules.Situation) occasion {
	return occasion{weapon: b.weapon, offHand: b.offHand, firstRound: situation.Scene.Round == 1, smiting: b.smite}
}

// resolveBlow resolves a blow, and then what comes back at the attacker.
func (s *set) resolveBlow(r *rules.Resolution, step int, b blow) {
	var returned, answered bool
	r.Strike(step, b.target, func() {
		var missed bool
		missed, returned = s.rollToHit(r, b)
		answered = b.role == model.Check && b.weapon.melee() && s.offerCounterattack(r, b, missed)
	})
	if returned {
		r.Strike(step+followUp, b.attacker, func() {
			r.Verdict(model.Full, "Hit by the redirected shot")
			s.rollWeaponDamage(r, b, b.attacker, 1)
		})
	}
	r.Lift(b.attacker, func(e model.Effect) bool { return e.Name == battleStrike || e.Name == feinted })
	if answered {
		s.strikeBack(r, step+followUp, b.target, b.attacker)
	}
}

func (s *set) strikeBack(r *rules.Resolution, step int, attacker, target *rules.Figure) {
	s.resolveBlow(r, step, blow{attacker: attacker, target: target, weapon: s.Of(attacker).meleeWeapon, role: model.Reaction})
}

func (p profile) defenseAgainst(attacker *rules.Figure, shot bool) model.Total {
	return p.defense(p.against(attacker, occasion{shotAt: shot}))
}

// hits settles an attack roll against Defense.
func (p profile) hits(r *rules.Resolution, total, needed int) bool {
	r.Compare(total, defense.label, needed)
	for condition := range book.Borne(p.conditions, p.c) {
		if condition.Exposed {
			p.house.Cite(r, condition.House.Exposed)
		}
	}
	if total > needed || (total == needed && p.house.Decides(r, houseTiesHit)) {
		return true
	}
	r.Verdict(model.Failed, "Miss")
	return false
}

// withMark adds the penalty that Shien puts on a marked attacker.
func (p profile) withMark(total model.Total, attacker *rules.Figure) model.Total {
	if p.hasMarked(markedFoe, attacker) {
		return total.Plus("Marked by "+p.c.Name, p.perk(markedPenalty))
	}
	return total
}

func (s *set) rollToHit(r *rules.Resolution, b blow) (missed, returned bool) {
	attacker, target := s.Of(b.attacker), s.Of(b.target)
	values := attacker.attack(attacker.against(b.target, b.occasion(r.Situation)))
	bonus := target.withMark(append(extendable("Attack", attacker.withRollModifiers("Attack", values.toHit)), b.toHit...), b.attacker)
	roll := r.Roll(rules.Ask{Role: b.role, Owner: b.attacker, Label: "Attack", Dice: attacker.attackDice(), Bonus: bonus})
	s.house.Cite(r, book.If(!values.skilled, houseUnskilled), book.If(attacker.c.Has(prone), houseProneAttack))
	needed := target.defenseAgainst(b.attacker, !b.weapon.melee()).Value()
	if !target.hits(r, roll.Total, needed) || target.tumblesClear(r, b.target, b.attacker, roll.Total) {
		return true, false
	}
	if !b.weapon.melee() {
		if stopped, back := target.deflects(r, b.target, b.attacker, roll.Total); stopped {
			return false, back
		}
	}
	times, threshold := 1, values.threshold.Value()
	if b.critical {
		threshold += attacker.perk(strikeThreshold)
	}
	r.Verdict(model.Full, "Hit")
	if roll.Sum >= s.house.Int(houseCriticalFace)-threshold {
		times = s.house.Int(houseCriticalTimes)
		r.Verdict(model.Full, "Critical hit")
		s.house.Cite(r, houseCriticalTimes)
	}
	s.rollWeaponDamage(r, b, b.target, times)
	if b.critical && attacker.has(strikeStunTN) {
		s.criticalStun(r, attacker, b.target)
	}
	return false, false
}

// rollWeaponDamage rolls a blow's damage against whoever it ends up hitting.
func (s *set) rollWeaponDamage(r *rules.Resolution, b blow, victim *rules.Figure, times int) {
	attacker := s.Of(b.attacker)
	values := attacker.attack(attacker.against(victim, b.occasion(r.Situation)))
	rolled, bonus := values.dice, values.damage
	throw := func(label string, expr dice.Expr, bonus model.Total) rules.Rolled {
		if attacker.has(damageTwice) {
			expr = expr.BestOfTwo()
		}
		return r.Roll(rules.Ask{Role: model.Damage, Owner: b.attacker, Label: label, Dice: expr, Bonus: bonus})
	}
	s.house.Cite(r, book.If(rolled[0].House, b.weapon.House.Damage))
	var extra dice.Expr
	if times > 1 { // only the weapon's own dice are multiplied, so the others are rolled apart
		rolled, extra = rolled[:1], sumDice(rolled[1:])
	}
	roll, target := throw("Damage", sumDice(rolled), append(extendable("Damage", bonus), b.harm...)), s.Of(victim)
	amount := roll.Total + (times-1)*roll.Sum
	if !extra.IsZero() {
		amount += throw("Extra damage", extra, nil).Total
	}
	amount -= target.armorStops(r, victim, b.weapon)
	if b.weapon.Energy {
		amount = target.offerNegateEnergy(r, victim, b.attacker, amount)
	}
	kind := model.Hurt
	if b.stun {
		kind = stunDamage
	}
	r.Deal(amount, func(amount int) { r.ChangeHealth(s, victim, kind, amount) })
}

// armorStops is what the victim's armour takes off a weapon's damage.
func (p profile) armorStops(r *rules.Resolution, victim *rules.Figure, w *weapon) int {
	suit := p.worn
	if suit == nil || suit.Protection <= 0 || (w.Saber && p.house.Decides(r, houseSabersPierce)) {
		return 0
	}
	p.house.Cite(r, suit.House)
	r.Remarkf(victim, "armour stops %d", suit.Protection)
	return suit.Protection
}

// criticalStun is Critical Strike's stun.
func (s *set) criticalStun(r *rules.Resolution, attacker profile, victim *rules.Figure) {
	target, tn := s.Of(victim), attacker.perk(strikeStunTN)
	if target.down() {
		return
	}
	ask := rules.Ask{Role: model.Resist, Owner: victim, Label: toughness.label, Dice: d10, Bonus: target.check(toughness, occasion{}), Passes: rules.AtLeast(tn)}
	if r.Roll(ask).Total < tn {
		r.Put(victim, timedEffect(stunned, attacker.perk(strikeStunRounds), nil))
		r.Clear(victim, concentrating)
	}
}
