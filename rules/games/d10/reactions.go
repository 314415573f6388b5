package d10

import (
	"cmp"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The reactions that are not powers.
const (
	ataru        = "Ataru"
	soresu       = "Soresu"
	riposte      = "Riposte"
	promptAttack = "Prompt Attack"
)

const (
	bareDeflect     = -2
	deflectsPerCost = 3
	redirectMargin  = 3
)

func (s *set) reactions(c *model.Character) (list []string) {
	p := s.OfCharacter(c)
	for _, name := range [...]string{deflect, redirect, negateEnergy, rebuke} {
		if p.knows(s.powers[name]) {
			list = append(list, name)
		}
	}
	for _, from := range [...]struct {
		name string
		perk perk
	}{{ataru, tumbles}, {soresu, deflectRerolls}, {riposte, ripostes}} {
		if p.learnedPerk(from.perk) {
			list = append(list, from.name)
		}
	}
	if s.house.On(housePromptAttacks) {
		list = append(list, promptAttack)
	}
	return list
}

// formUnavailable says why a form's reaction is not to be had.
func (p profile) formUnavailable(key perk) string {
	return cmp.Or(book.If(!p.has(key), "its form is not active"), book.If(p.usesLeft(key) <= 0, "it has been used up this round"))
}

// mayReact reports whether f is to be offered a reaction to a foe. why is any reason of its own against that.
func (p profile) mayReact(r *rules.Resolution, f, foe *rules.Figure, name string, time int, why string) bool {
	overdrawn := time > 0 && p.house.On(houseBorrowing) && f.Seat.Borrowed+time > p.house.Int(houseTurnLength)
	why = cmp.Or(p.helpless(), why, book.If(overdrawn, "too little of the next turn is left"))
	if why == "" {
		why = p.house.NoReaction(r, f, foe)
	}
	return why == "" || r.Decline(name, why)
}

func (s *set) reactionCost(time int) string {
	if time == 0 || !s.house.On(houseBorrowing) {
		return "free"
	}
	return fraction(time) + " of the next turn"
}

func (s *set) borrow(r *rules.Resolution, f *rules.Figure, time int) {
	if time > 0 && r.Situation.Fighting(f) && s.house.On(houseBorrowing) {
		r.Borrow(f, min(f.Seat.Borrowed+time, s.house.Int(houseTurnLength)))
		r.Remark(f, "borrows "+s.reactionCost(time))
	}
}

// reactionTime is what a power costs as a reaction. A halving that the turn did not use would be lost, so it is never saved.
func (p profile) reactionTime(pw *power) int {
	if p.canQuicken(pw) {
		return pw.Time / 2
	}
	return pw.Time
}

// payFor borrows the time of a power that is used as a reaction.
func (p profile) payFor(r *rules.Resolution, f *rules.Figure, pw *power) {
	time := p.reactionTime(pw)
	p.borrow(r, f, time)
	if time < pw.Time {
		countUse(r, f, string(quickenings), model.Turn)
	}
}

func reactionAsk(f *rules.Figure, name string, bonus model.Total, passes func(int) bool) rules.Ask {
	return rules.Ask{Role: model.Reaction, Owner: f, Label: name, Dice: d10, Bonus: bonus, Passes: passes}
}

// tumblesClear offers Ataru's Acrobatics in place of a Defense that has been met.
func (p profile) tumblesClear(r *rules.Resolution, f, attacker *rules.Figure, attack int) bool {
	if !p.learnedPerk(tumbles) || !p.mayReact(r, f, attacker, ataru, 0, cmp.Or(p.formUnavailable(tumbles), p.exposed)) {
		return false
	}
	ask := reactionAsk(f, acrobatics.label, p.check(acrobatics, occasion{}), rules.AtLeast(attack))
	roll, taken := r.OfferRoll(ask, ataru, r.Sprintf("1 of %d this round", p.usesLeft(tumbles)))
	if !taken {
		return false
	}
	countUse(r, f, string(tumbles), model.Turn)
	r.Compare(attack, acrobatics.label, roll.Total)
	if roll.Total < attack {
		return false
	}
	r.Verdict(model.Failed, "Tumbles clear")
	return true
}

// deflection is the bonus of the next Deflect or Redirect this round.
func (p profile) deflection(shooter *rules.Figure) model.Total {
	in := p.against(shooter, occasion{weapon: p.meleeWeapon, parrying: true})
	total := p.adjusted(extendable("Attack", p.attackBonus(in)), in, keyDeflect)
	if !in.weapon.Saber {
		total = total.Plus("No lightsaber", bareDeflect)
	}
	penalty := max(0, p.c.Count(tallyDeflects)-p.perk(freeDeflects))
	if p.has(steadyDeflects) {
		penalty = (penalty + 1) / 2
	}
	return total.Plus("Earlier deflections", -penalty)
}

// deflects offers Redirect, then Deflect, against a ranged attack that would hit.
func (p profile) deflects(r *rules.Resolution, f, shooter *rules.Figure, shot int) (stopped, returned bool) {
	for _, name := range [...]string{redirect, deflect} {
		pw, time := p.powers[name], 0
		if f.Count(tallyDeflects)%deflectsPerCost == 0 {
			time = p.reactionTime(pw)
		}
		if !p.knows(pw) || !p.mayReact(r, f, shooter, name, time, book.If(name == redirect && !p.meleeWeapon.Saber, "it takes a lightsaber")) {
			continue
		}
		ask, cost := reactionAsk(f, name, p.deflection(shooter), rules.AtLeast(shot)), p.reactionCost(time)
		if face := shot + redirectMargin - ask.Bonus.Value(); name == redirect && face <= 10 {
			cost += r.Sprintf("; sends it back on %d or more", max(1, face))
		}
		roll, taken := r.OfferRoll(ask, name, cost)
		if !taken {
			continue
		}
		if time > 0 {
			p.payFor(r, f, pw)
		}
		countUse(r, f, tallyDeflects, model.Turn)
		total := p.offerReroll(r, ask, roll.Total)
		r.Compare(shot, name, total)
		if total >= shot {
			r.Verdict(model.Failed, "Deflected")
		}
		return total >= shot, name == redirect && total >= shot+redirectMargin
	}
	return false, false
}

// offerReroll offers Soresu's second try at a failed deflection, whose result stands.
func (p profile) offerReroll(r *rules.Resolution, ask rules.Ask, total int) int {
	if ask.Passes(total) || p.usesLeft(deflectRerolls) <= 0 {
		return total
	}
	again, taken := r.OfferReroll(&ask, soresu)
	if !taken {
		return total
	}
	countUse(r, ask.Owner, string(deflectRerolls), model.Turn)
	return again.Total
}

// offerNegateEnergy offers Negate Energy, and returns the damage that is left.
func (p profile) offerNegateEnergy(r *rules.Resolution, f, attacker *rules.Figure, amount int) int {
	pw := p.powers[negateEnergy]
	if amount <= 0 || !p.knows(pw) || !p.mayReact(r, f, attacker, negateEnergy, p.reactionTime(pw), "") {
		return amount
	}
	// Every point of this roll counts, so the offer has no one chance to show. It says how much would go instead.
	bonus := p.forceCheck(pw)
	if !r.Offer(f, negateEnergy, r.Sprintf("%s; takes off %d to %d", p.reactionCost(p.reactionTime(pw)), bonus.Value()+1, bonus.Value()+10)) {
		return amount
	}
	p.payFor(r, f, pw)
	total := max(0, r.Roll(reactionAsk(f, negateEnergy, bonus, nil)).Total)
	r.Remarkf(f, "negates %d", min(total, amount))
	return amount - total
}

// offerCounterattack offers the target of a melee blow a Prompt Attack for a clumsy punch, or Djem So's riposte for a miss.
func (s *set) offerCounterattack(r *rules.Resolution, b blow, missed bool) bool {
	if !b.provokes && !missed {
		return false
	}
	f := b.target
	p := s.Of(f)
	if b.provokes && p.takesPromptAttack(r, f, b.attacker) {
		return true
	}
	time := p.perk(riposteTime)
	if !missed || !p.learnedPerk(ripostes) ||
		!p.mayReact(r, f, b.attacker, riposte, time, book.If(!p.has(endlessRipostes), p.formUnavailable(ripostes))) || !r.Offer(f, riposte, s.reactionCost(time)) {
		return false
	}
	r.Remark(f, "ripostes")
	s.borrow(r, f, time)
	countUse(r, f, string(ripostes), model.Turn)
	return true
}

func (p profile) takesPromptAttack(r *rules.Resolution, f, foe *rules.Figure) bool {
	if !p.house.On(housePromptAttacks) || !p.mayReact(r, f, foe, promptAttack, 0, "") || !r.Offer(f, promptAttack, p.reactionCost(0)) {
		return false
	}
	r.Remark(f, "takes a "+promptAttack)
	p.house.Cite(r, housePromptAttacks)
	return true
}
