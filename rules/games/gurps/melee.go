package gurps

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const keyFeint = "feint"

func meleeInputs(p profile) []rules.Field { return []rules.Field{p.weaponInput(melee), allOutInput()} }

func (a attempt) demandMelee(d *demand) {
	w := a.chosenWeapon()
	d.Bar(w.unready)
	d.Cost.modifiers = a.withEmptiness(d.Cost.modifiers, w.Skill)
	a.addAttackModifiers(d)
}

// bestMeleeSkill is what sees through a feint: the best skill with a melee weapon in hand, or DX.
func (p profile) bestMeleeSkill() model.Total {
	best := p.from(dx)
	for _, w := range p.arsenal() {
		if !w.Ranged && w.unready == "" && w.skill.Value() > best.Value() {
			best = w.skill
		}
	}
	return best
}

var feint = script{
	inputs: meleeInputs,
	demand: attempt.demandMelee,
	preview: func(a attempt, plan *rules.Plan) {
		plan.Dice = []rules.DiceSlot{book.Slot(model.Check, "Feint 3d6"), book.Slot(model.Resist, "Target's 3d6")}
		for _, target := range a.Targets {
			skill := a.Of(target).bestMeleeSkill()
			plan.Defenses = append(plan.Defenses, fmt.Sprintf("%s %d", skill[0].Source, skill.Value()))
		}
	},
	resolve: func(r *rules.Resolution, a attempt, d demand) {
		target := a.Targets[0]
		a.beginAllOut(r)
		r.Strike(0, target, func() {
			theirs := successRoll(target, model.Resist, "Seeing through it", a.Of(target).bestMeleeSkill())
			// A foe who fails is fooled by no more than the feint's own margin.
			toBeat := func() int { return max(0, makeRoll(r, theirs).margin()) }
			ours := successRoll(a.Actor, model.Check, "Feint", append(a.chosenWeapon().toHit, d.Cost.modifiers...))
			made := a.try(r, ours, func(o outcome) bool { return o.succeeded() && o.beats(toBeat()) })
			if !made.succeeded() || !made.beats(toBeat()) {
				r.Verdict(model.Failed, "Not fooled")
				return
			}
			r.Verdict(model.Full, "Fooled")
			r.Compare(made.margin(), "margin", toBeat())
			effect := throughNextTurn(a.Actor, feinted)
			effect.About, effect.Modifiers = a.Actor.ID, []model.Modifier{{Key: keyFeint, Amount: toBeat() - made.margin()}}
			r.Put(target, effect)
			r.Remark(target, book.Signed(toBeat()-made.margin())+" to defend")
		})
	},
}

// inHand is the weapon that a disarm would take, or nil. An animal's weapons are part of it.
func (p profile) inHand() *attack {
	all := p.arsenal()
	if i := slices.IndexFunc(all, func(w *attack) bool { return !w.Innate && !w.Grenade && w.unready == "" && !p.has(animal) }); i >= 0 {
		return all[i]
	}
	return nil
}

var disarm = script{
	inputs: meleeInputs,
	demand: func(a attempt, d *demand) {
		a.demandMelee(d)
		d.Cost.modifiers = append(d.Cost.modifiers, model.Term{Source: "Disarm", Amount: -a.house.Int(houseDisarm), House: true})
		d.Cost.cite(houseDisarm)
		for _, target := range a.Targets {
			them := a.Of(target)
			d.Bar(book.If(them.inHand() == nil, target.Name+" holds no weapon"))
			d.Bar(book.If(them.effectAmount(keyFirmHold) > 0, target.Name+"'s Rage cannot be disarmed"))
		}
	},
	preview: func(a attempt, plan *rules.Plan) {
		plan.Dice = []rules.DiceSlot{book.Slot(model.Check, "Attack, then contest"), book.Slot(model.Resist, "Defense, then contest")}
		for _, target := range a.Targets {
			plan.Defenses = append(plan.Defenses, incomingAttack{attempt: a}.expectedDefense(target))
		}
	},
	resolve: func(r *rules.Resolution, a attempt, d demand) {
		target, w := a.Targets[0], a.chosenWeapon()
		b := incomingAttack{attempt: a, bare: w.Innate}
		a.beginAllOut(r)
		r.Strike(0, target, func() {
			b.hit = a.rollToHit(r, byDegree(successRoll(a.Actor, model.Check, "Attack", append(w.toHit, d.Cost.modifiers...))))
			held := a.Of(target).inHand()
			if !b.resolveDefense(r, target).lands || held == nil {
				return
			}
			ours := makeRoll(r, successRoll(a.Actor, model.Check, "Disarm", w.skill)).margin()
			theirs := makeRoll(r, successRoll(target, model.Resist, "Holding on", held.skill)).margin()
			r.Compare(ours, "margin", theirs)
			if ours <= theirs {
				r.Verdict(model.Failed, "Holds on")
				return
			}
			r.Verdict(model.Full, "Loses the "+held.Name)
			r.Put(target, model.Effect{Name: disarmed, Detail: held.Name, Ends: model.WithFight})
		})
	},
}
