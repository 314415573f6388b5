package d10

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

const (
	// finalRebuke is the margin from which a rebuked power cannot be sent back.
	finalRebuke = 5
	// maxRebukes ends a duel of ties outside a fight, where time is no limit.
	maxRebukes    = 6
	pointsPerPace = 3
)

// casting is one use of a power, once its check is rolled.
type casting struct {
	attempt
	r     *rules.Resolution
	power *power
	total int
}

// cast rolls a power and does what it does. It returns those on whom it can be kept up.
func (pw *power) cast(r *rules.Resolution, a attempt) (caught []*rules.Figure) {
	c := casting{attempt: a, r: r, power: pw}
	if pw.Rule == imbuing {
		c.imbue()
		return nil
	}
	ask := a.ask(force.label, a.forceCheck(pw))
	ask.Shared = true
	if extra := a.perk(powerDice); extra > 0 && !pw.rollsDice() && a.house.On(houseExtraDieOnChecks) {
		ask.Dice = ask.Dice.MoreDice(extra)
		a.house.Cite(r, houseExtraDieOnChecks)
	}
	c.total = r.Roll(ask).Total
	a.house.Cite(r, pw.House.TN)
	switch {
	case pw.Rule == lifting:
		return c.lift()
	case pw.Rule == meditating || pw.Rule == melding:
		c.affectGroup()
	case pw.Rule == searching:
		c.search()
	case pw.Aim.hostile():
		for step, target := range a.Targets {
			if c.sendAt(step, target) && pw.Held {
				caught = append(caught, target)
			}
		}
	case len(a.Targets) == 0:
		r.Strike(0, a.Actor, func() { c.benefit(a.Actor) })
	default:
		for step, target := range a.Targets {
			r.Strike(step, target, func() { c.benefit(target) })
		}
	}
	return caught
}

func (pw *power) rollsDice() bool {
	return !pw.Damage.IsZero() || pw.Rule == gripping || pw.Rule == lifting || pw.Rule == striking
}

// needed is the lowest check that does anything, or 0.
func (c casting) needed() int {
	if len(c.power.Steps) > 0 {
		return c.power.Steps[0].TN
	}
	return c.power.TN
}

// sendAt sends the power at a target, and back and forth for as long as it is rebuked.
// It reports whether the power reached that target.
func (c casting) sendAt(step int, target *rules.Figure) (reached bool) {
	at, from, score, open := target, c.Actor, c.total, true
	for turned := 0; ; turned++ {
		rebuked := false
		c.r.Strike(step+turned*followUp, at, func() {
			if c.needed() > 0 && !meets(c.r, c.total, c.needed()) {
				return
			}
			total, tried := 0, false
			if open && turned < maxRebukes && at != from {
				total, tried = c.offerRebuke(at, from, score)
			}
			if rebuked = tried && total >= score; rebuked {
				c.r.Verdict(model.Failed, "Rebuked")
				score, open = total, total-score < finalRebuke
				return
			}
			reached = at == target
			c.land(at, from, !tried && (turned == 0 || c.house.Decides(c.r, houseRebukeResisted)))
		})
		if !rebuked {
			return reached
		}
		at, from = from, at
	}
}

func (c casting) offerRebuke(f, from *rules.Figure, score int) (total int, tried bool) {
	if !f.Knows(rebuke) {
		return 0, false
	}
	p, pw := c.Of(f), c.powers[rebuke]
	if !p.mayReact(c.r, f, from, rebuke, p.reactionTime(pw), "") {
		return 0, false
	}
	roll, taken := c.r.OfferRoll(reactionAsk(f, rebuke, p.forceCheck(pw), rules.AtLeast(score)), rebuke, c.reactionCost(p.reactionTime(pw)))
	if taken {
		p.payFor(c.r, f, pw)
		c.r.Compare(score, rebuke, roll.Total)
	}
	return roll.Total, taken
}

func (c casting) occasion() occasion {
	return occasion{subject: c.power.Name, firstRound: c.Situation.Scene.Round == 1}
}

// land does the power to f, who may get to resist it. from is whoever sent it their way.
func (c casting) land(f, from *rules.Figure, mayResist bool) {
	pw, p, r := c.power, c.Of(f), c.r
	score := c.total + c.perkIn(keyResistTN, c.occasion())
	switch v := valueOf(pw.Resist); {
	case pw.Rule == thrusting:
		c.thrust(f, mayResist)
	case pw.Rule == disarming && mayResist && oppose(r, f, "Attack", p.resistDisarm(), score):
		r.Verdict(model.Failed, "Holds on")
	case pw.Rule == disarming:
		c.knockAway(r, f)
	case v != nil && mayResist && (p.resistsWithSokan(r, f, v, score) || oppose(r, f, v.label, p.check(v, occasion{}), score)):
		r.Verdict(model.Failed, "Resists")
		c.house.Cite(r, pw.House.Half)
		if pw.Half && !c.dice().IsZero() {
			r.Verdict(model.Partial, "Resists")
			c.rollDamage(f, c.dice(), true)
		}
	default:
		r.Verdict(model.Full, "Lands")
		if !c.dice().IsZero() {
			c.rollDamage(f, c.dice(), false)
		}
		c.applyEffects(f, from)
	}
}

// dice are the power's damage at this check.
func (c casting) dice() dice.Expr {
	rolled := c.power.Damage
	for _, step := range c.power.Steps {
		if c.total >= step.TN {
			rolled = step.Damage
		}
	}
	return rolled
}

// empowered returns a power's dice as this character rolls them.
func (p profile) empowered(rolled dice.Expr) dice.Expr {
	rolled = rolled.MoreDice(p.perk(powerDice))
	if p.has(powerTwice) || p.has(damageTwice) {
		return rolled.BestOfTwo()
	}
	return rolled
}

// rollDamage rolls the damage once for all targets. What counts against this one alone is added afterwards.
func (c casting) rollDamage(f *rules.Figure, rolled dice.Expr, halved bool) {
	bonus := c.adjusted(nil, c.occasion(), keyPowerDamage)
	amount := c.r.Roll(rules.Ask{Role: model.Damage, Owner: c.Actor, Label: "Damage", Dice: c.empowered(rolled), Bonus: bonus, Shared: true}).Total
	if extra := c.adjusted(nil, c.against(f, c.occasion()), keyPowerDamage).Value() - bonus.Value(); extra != 0 {
		amount += extra
		c.r.Remark(f, book.TrueSigned(extra)+" against the fallen")
	}
	if times := c.perkIn(powerMultiplier, c.occasion()); times > 1 {
		amount *= times
		c.r.Remarkf(f, "damage ×%d", times)
	}
	if halved {
		amount /= 2
	}
	if c.power.Energy {
		amount = c.Of(f).offerNegateEnergy(c.r, f, c.Actor, amount)
	}
	c.r.Deal(amount, func(amount int) { c.r.ChangeHealth(c.set, f, model.Hurt, amount) })
}

// applyEffects leaves what lasts of the power on f.
func (c casting) applyEffects(f, from *rules.Figure) {
	switch pw := c.power; {
	case pw.Rule == tricking:
		trick := timedEffect(pw.Name, 0, map[string]int{keyTricked: pw.Amount})
		trick.About = f.ID
		c.r.Put(from, trick)
	case pw.Rule == meditating:
		c.applyMeditation(f, houseMeditationPenalty)
	case pw.Modifies != "" && pw.Amount != 0:
		c.r.Put(f, timedEffect(pw.Name, pw.Rounds, map[string]int{modifiables[pw.Modifies]: pw.Amount}))
	}
	if name := c.power.Condition; name != "" {
		effect := model.Effect{Name: name}
		if c.power.Rounds > 0 {
			effect = timedEffect(name, c.power.Rounds, nil)
		}
		c.r.Put(f, effect)
	}
}

// thrust needs the margin, so its resistance is not a plain pass or fail.
func (c casting) thrust(f *rules.Figure, mayResist bool) {
	resisted := 0
	if mayResist {
		resisted = c.r.Roll(rules.Ask{Role: model.Resist, Owner: f, Label: might.label, Dice: d10, Bonus: c.Of(f).check(might, occasion{})}).Total
		c.r.Compare(c.total, might.label, resisted)
		if resisted >= c.total {
			c.r.Verdict(model.Failed, "Resists")
			return
		}
	}
	paces := max(1, (c.total-resisted)/pointsPerPace)
	c.r.Verdict(model.Full, fmt.Sprintf("Pushed %d pace%s", paces, book.If(paces > 1, "s")))
	switch {
	case f == c.Actor:
	case c.Inputs.On(inputObstacle):
		c.r.Push(float64(min(paces, c.Inputs.Int(inputRoom))))
	default:
		c.r.Push(float64(paces))
	}
	switch fall := c.fallDice(c.Inputs.Int(inputDrop)); {
	case f == c.Actor: // what lies behind the target is not behind the user
	case !fall.IsZero():
		c.house.Cite(c.r, houseFallDice)
		c.r.Deal(c.r.Roll(rules.Ask{Role: model.Damage, Owner: f, Label: "Fall", Dice: fall}).Total, func(amount int) { c.r.ChangeHealth(c.set, f, model.Hurt, amount) })
	case c.Inputs.On(inputObstacle) && paces > c.Inputs.Int(inputRoom):
		c.rollDamage(f, c.power.Damage, false)
	}
}

// lift is Move Object: held up if there is no target, and otherwise thrown. A thing on the map is fetched in place of being held.
func (c casting) lift() (caught []*rules.Figure) {
	r, target, tns := c.r, c.targetOrSelf(), c.house.List(houseObjectTN)
	weights, step := c.house.List(houseObjectKg), max(0, c.stepMet(houseObjectTN, c.total))
	thing, onMap := book.NamedThing(c.Situation, c.Attempt)
	if c.Inputs.Has(inputWeight) || onMap { // a thing that could be picked up is of the least weight
		for step = 0; step < len(weights) && weights[step] < c.Inputs.Int(inputWeight); {
			step++
		}
	}
	c.house.Cite(r, houseObjectTN)
	var rolled dice.Expr
	returned := false
	r.Strike(0, target, func() {
		switch {
		case step == len(weights):
			r.Verdict(model.Failed, "Too heavy")
		case !meets(r, c.total, tns[step]):
		case len(c.Targets) == 0 && onMap:
			r.Verdict(model.Full, "Fetches it")
			r.Send(thing, c.Actor)
		case len(c.Targets) == 0:
			r.Verdict(model.Full, fmt.Sprintf("Lifts up to %d kg", weights[step]))
			caught = []*rules.Figure{c.Actor}
		default:
			rolled = dice.D(c.house.List(houseObjectDice)[step], 6)
			if returned = c.throw(target, rolled); onMap && returned {
				r.Send(thing, c.Actor)
			} else if onMap {
				r.Send(thing, target)
			}
		}
	})
	if returned {
		r.Strike(followUp, c.Actor, func() {
			r.Verdict(model.Full, "Hit by the redirected object")
			c.rollDamage(c.Actor, rolled, false)
		})
	}
	return caught
}

// thrown stands for what Move Object hurls. It is in no hand, so Dueling passes it by, and it needs no proficiency.
var thrown = &weapon{Paces: 1, Natural: true, TwoHands: true}

// throw is a ranged attack. It reports whether the object is redirected.
func (c casting) throw(f *rules.Figure, rolled dice.Expr) (returned bool) {
	target := c.Of(f)
	bonus := target.withMark(extendable("Attack", c.attackBonus(c.against(f, occasion{weapon: thrown, parrying: true}))), c.Actor)
	bonus = book.WithCover(bonus, c.Attempt, f)
	ask, needed := rules.Ask{Role: model.Check, Owner: c.Actor, Label: "Attack", Dice: c.attackDice(), Bonus: bonus}, target.defenseAgainst(c.Actor, true).Value()
	opposed := target.learnedPerk(tumbles) || target.knows(c.powers[deflect]) || target.knows(c.powers[redirect])
	if !opposed && c.house.On(houseTiesHit) { // then nothing but hit or miss matters
		ask.Passes = rules.AtLeast(needed)
	}
	total := c.r.Roll(ask).Total
	if !target.hits(c.r, total, needed) || target.tumblesClear(c.r, f, c.Actor, total) {
		return false
	}
	stopped, returned := target.deflects(c.r, f, c.Actor, total)
	if !stopped {
		c.r.Verdict(model.Full, "Hit")
		c.rollDamage(f, rolled, false)
	}
	return returned
}
