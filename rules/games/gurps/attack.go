package gurps

import (
	"cmp"
	"fmt"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	inputAllOut   = "all_out"
	inputDistance = "distance"
	inputHaste    = "haste"
	inputReactive = "reactive"

	maxDistance = 1_000_000
)

// allOutKind is what an All-Out Attack is spent on.
type allOutKind string

const (
	determined allOutKind = "Determined"
	double     allOutKind = "Double"
	strong     allOutKind = "Strong"

	determinedBonus = 4
	determinedShot  = 1
	strongBonus     = 2
)

var allOutOptions = []rules.Option{
	{Name: string(determined), Summary: "+4 to hit"}, {Name: string(double), Summary: "two attacks"}, {Name: string(strong), Summary: "+2 damage"},
}

// allOut is the kind of All-Out Attack that this attempt is part of, if any. The turn's first attack settles it.
func (a attempt) allOut() allOutKind {
	if !a.further() {
		return allOutKind(a.Inputs.Text(inputAllOut))
	}
	if effect := a.effect(allOutAttack); effect != nil {
		return allOutKind(effect.Detail)
	}
	return ""
}

func allOutInput() rules.Field {
	return book.Optional(book.Choice(inputAllOut, allOutAttack, allOutOptions), "no")
}

// allOutShotInput has the one thing that an All-Out Attack does for a shot.
func allOutShotInput() rules.Field {
	return book.Optional(book.Choice(inputAllOut, allOutAttack, []rules.Option{{Name: string(determined), Summary: "+1 to hit"}}), "no")
}

func distanceInput() rules.Field {
	field := book.Optional(book.Number(inputDistance, "Yards", 0, maxDistance, 0), "close")
	field.Aliases = []string{"range", "yards"}
	return field
}

// attackName gives way to a common action of the same name, as skillCheck does to both.
func (s *set) attackName(w *weapon) string { return w.Name + book.If(s.isCommon(w.Name), " attack") }

func (w *attack) action(name string) *action {
	return &action{
		Name: name, Describe: w.describe, Demand: w.demand, Preview: w.preview, Reach: w.reach, Survey: w.survey, Resolve: w.resolve,
		Unready: func(a attempt) string { return cmp.Or(a.helpless(), w.unready) },
	}
}

func (w *attack) describe(a attempt) rules.Action {
	inputs := []rules.Field{allOutInput()}
	if w.Ranged {
		inputs = []rules.Field{book.ShownIf(!w.Telekinetic, allOutShotInput()), distanceInput()}
	} else {
		inputs = append(inputs, book.ShownIf(a.c.Count(tallyOpening) > 0, book.Switch(inputReactive, "In answer to a parry")))
	}
	if w.Telekinetic {
		inputs = append(inputs, maliceInput())
	} else if !w.Innate {
		inputs = append(inputs, a.remoteInput())
	}
	inputs = append(inputs, book.ShownIf(a.rank(pathOfSpeed) >= hasteLevel, book.Switch(inputHaste, "Free attack for a Force Point")))
	inputs = append(inputs, a.darkPriceInput(a.rank(pathOfSpeed) >= hasteLevel, "Two free attacks"))
	return rules.Action{
		Aliases: w.Aliases, Group: book.GroupAttacks, Hint: strconv.Itoa(w.toHit.Value()), Facts: []string{w.note()},
		Summary:    book.AsSentences(w.Summary, "A hit that is not defended does "+w.dice.Plus(w.bonus.Value()).String()+", less DR"),
		MinTargets: 1, MaxTargets: 1, Inputs: append(inputs, a.boostInputs()...),
	}
}

func (w *attack) demand(a attempt) demand {
	d := demand{Cost: cost{timing: attacking, roll: ownRoll, shot: w.Ranged}}
	switch {
	case w.Telekinetic || a.Inputs.On(inputRemote):
		d.Cost.timing = telekinetic
		if a.further() || a.allOut() != "" || a.Inputs.On(inputReactive) || a.buys(inputHaste) {
			d.Bar("telekinesis takes a whole turn of concentration")
		}
	case a.Inputs.On(inputReactive):
		d.Cost.timing = reactive
		d.Bar(book.If(a.c.Count(tallyOpening) == 0, "that needs a successful parry in Emptiness"))
	case a.buys(inputHaste):
		d.Cost.timing = hasted
		a.chargeForcePoint(&d, inputHaste)
		d.Bar(a.lacks(pathOfSpeed, hasteLevel))
		d.Bar(book.If(a.c.Count(tallyHasted) > 0 && !a.prepaid(inputHaste), "a Force Point buys only one attack a turn"))
	}
	if a.Inputs.On(inputMalice) {
		d.Cost.dark++
	}
	a.remotely(&d)
	if aim := a.effect(aiming); aim != nil && aim.Detail == w.Name {
		d.Cost.modifiers = append(d.Cost.modifiers, model.Term{Source: "Aim", Amount: w.Accuracy + book.ModifierOf(aim, keyAimTurns) - 1, House: w.House.Accuracy != ""})
		d.Cost.cite(w.House.Accuracy)
	}
	d.Cost.modifiers = a.withEmptiness(d.Cost.modifiers, w.Skill)
	a.addAttackModifiers(&d)
	a.barIfFled(&d, w.reach)
	return d
}

// addAttackModifiers adds what bears on every roll to hit: range, an All-Out Attack, Fury and the target's Rage.
func (a attempt) addAttackModifiers(d *demand) {
	kind := a.allOut()
	if a.further() && a.Inputs.Has(inputAllOut) && allOutKind(a.Inputs.Text(inputAllOut)) != kind {
		d.Bar("an All-Out Attack is declared with the turn's first attack")
	}
	d.Cost.modify("Range", rangePenalty(a.Inputs.Int(inputDistance)))
	if kind == determined && d.Cost.shot {
		d.Cost.modify(allOutAttack, determinedShot)
	} else if kind == determined {
		d.Cost.modify(allOutAttack, determinedBonus)
	}
	if kind != "" {
		d.Cost.modify(rage, a.effectAmount(keyFrenzy))
		d.Cost.warn("No defenses until the next turn.")
	}
	if state := a.state(fury); state != nil {
		d.Cost.modify(fury, book.ModifierOf(state, keyFuryBonus))
		if kind != "" {
			d.Cost.modify("Fury, all-out", furyAllOutBonus)
		}
	}
	d.Cost.cite(book.If(!d.Cost.shot && a.c.Has(prone) && a.house.On(houseProne), houseProne))
	a.opposedBy(d, "Target's Rage", func(them profile) int { return them.effectAmount(keyFoeAttack) })
}

// allOutDamage adds what an All-Out Attack does for damage.
func (a attempt) allOutDamage(bonus model.Total, shot bool) model.Total {
	kind := a.allOut()
	switch {
	case kind == "":
		return bonus
	case shot: // only Rage adds to it
	case kind == strong && a.state(fury) != nil:
		bonus = bonus.Plus("Fury, all-out", furyAllOutBonus)
	case kind == strong:
		bonus = bonus.Plus(allOutAttack, strongBonus)
	}
	return bonus.Plus(rage, a.effectAmount(keyFrenzy))
}

func (w *attack) incoming(a attempt) incomingAttack {
	b := incomingAttack{attempt: a, ranged: w.Ranged, thrown: w.Ranged && w.Muscle != "", bare: w.Innate && !w.Ranged}
	b.energy = w.Ranged && w.Type == burning
	return b
}

func (w *attack) preview(a attempt, _ demand, plan *rules.Plan) {
	plan.Dice = []rules.DiceSlot{book.Slot(model.Check, "Attack 3d6"), book.Slot(model.Resist, "Defense 3d6")}
	followUp, _ := w.FollowUp.Split()
	if rolled := book.JoinGiven(", then ", diceText(w.dice), diceText(followUp)); rolled != "" {
		plan.Dice = append(plan.Dice, book.Slot(model.Damage, "Damage "+rolled))
	}
	w.incoming(a).preview(plan)
}

func (w *attack) resolve(r *rules.Resolution, a attempt, d demand) {
	target, b := a.Targets[0], w.incoming(a)
	a.beginAllOut(r)
	r.Strike(0, target, func() {
		ask := successRoll(a.Actor, model.Check, "Attack", append(w.toHit, d.Cost.modifiers...))
		if !b.energy || !r.Expects(target, dissipate) {
			ask = byDegree(ask)
		}
		b.hit = a.rollToHit(r, ask)
		met := b.resolveDefense(r, target)
		if !met.lands {
			return
		}
		a.house.Cite(r, w.House.Damage)
		a.injure(r, target, hitDamage{
			dice: w.dice, bonus: a.allOutDamage(w.bonus, w.Ranged), kind: w.Type, wounding: w.Type.wounding(),
			divisor: w.Divisor, multiplier: w.DRMultiplier, divisorRule: w.House.Divisor, absorbed: met.absorbed, push: a.effectAmount(keyKnockback),
			followUp: w.FollowUp, followUpKind: cmp.Or(w.FollowUpType, w.Type),
		})
	})
}

// beginAllOut gives up the actor's defenses, if this attack begins an All-Out Attack.
func (a attempt) beginAllOut(r *rules.Resolution) {
	if kind := a.allOut(); kind != "" && !a.further() {
		effect := untilNextTurn(a.Actor, allOutAttack)
		effect.Detail = string(kind)
		r.Put(a.Actor, effect)
	}
}

func (a attempt) rollToHit(r *rules.Resolution, ask rules.Ask) outcome {
	made := makeRoll(r, ask)
	if a.c.Has(distracted) {
		second := ask
		second.Label = fmt.Sprintf("%s (%s)", ask.Label, distracted)
		made.roll = max(made.roll, makeRoll(r, second).roll)
		r.Clear(a.Actor, distracted)
	}
	if made.succeeded() {
		return made
	}
	return a.tryAgain(r, ask, made)
}
