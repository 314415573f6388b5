package skirmish

import (
	"cmp"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	caughtInBlast = "Caught in the blast"
	maxPowerBands = 3
	// A pushed model falls on fallsOn or more, and a grenade that is flung away goes off on explodesOn.
	fallsOn, explodesOn = 4, 1
)

var powerField = book.Tactic(book.Number(inputPower, "Actions spent", 1, maxDice, 1))

var powerRules = map[powerKind]action{
	leap: leapAction, recall: recallAction, push: pushAction, disarm: disarmAction, trick: trickAction, strike: strikeAction,
}

// action adds what all powers share to the rule for the power's kind.
func (pw *power) action() *action {
	rule := powerRules[pw.Like]
	describe, demandOf := rule.Describe, rule.Demand
	rule.Name = pw.Name
	rule.Describe = func(a attempt) rules.Action {
		a.Attempt = &rules.Attempt{Actor: a.Actor, Action: pw.Name, Situation: a.Situation} // a listing names no action
		listed := describe(a)
		listed.Aliases, listed.Summary, listed.Group = pw.Aliases, pw.Summary, book.GroupPowers
		for _, key := range []string{inputPower, inputBand} { // every power takes both, even where only 1 will do
			if !slices.ContainsFunc(listed.Inputs, func(f rules.Field) bool { return f.Key == key }) {
				listed.Inputs = append(slices.Clip(listed.Inputs), book.ShownIf(false, book.Number(key, key, 1, 1, 1)))
			}
		}
		return listed
	}
	rule.Demand = func(a attempt) demand { return pw.checkDeclared(a, demandOf(a)) }
	if pw.custom {
		rule = *requiring(pw.Name, rule)
	}
	return requiring(theForce, rule)
}

// lacksPower says why the model does not have a power, or is empty.
func (p profile) lacksPower(pw *power) string {
	if pw.custom && p.has(theForce) {
		return p.lacks(pw.Name)
	}
	return p.lacks(theForce)
}

// checkDeclared bars a dark power that was not declared. That matters only for the point that it risks, so others are spared the step.
func (pw *power) checkDeclared(a attempt, d demand) demand {
	if pw.Dark && a.Situation.Fighting(a.Actor) && a.canGainDarkPoints() && a.Actor.Count(tallyDeclared(pw.Name)) == 0 {
		d.Bar(pw.Name + " has to be declared when " + a.Actor.Name + " activates")
	}
	return d
}

func (pw *power) plusBonus(total model.Total) model.Total { return total.Plus(pw.Name, pw.Bonus) }

// power is the one that the attempt uses.
func (a attempt) power() *power { return a.powers[a.Action] }

// powerLength is Short, Medium or Long, by the actions spent.
func (a attempt) powerLength() length { return length(a.Inputs.IntOr(inputPower, 1)) }

func describeByPower(attempt) rules.Action { return rules.Action{Inputs: []rules.Field{powerField}} }
func demandByPower(a attempt) demand       { return needs(a.Inputs.Int(inputPower), usage{}) }
func reachByPower(a attempt) book.Reach    { return within(a.span(a.powerLength())) }

var leapAction = action{
	Describe: describeByPower, Unready: attempt.cannotMove, Demand: demandByPower, Reach: reachByPower,
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		r.Remarkf(a.Actor, "leaps up to %s in any direction", a.measure(a.powerLength()))
		r.Carry(a.Actor, model.Carry{Action: a.Action, Distance: a.span(a.powerLength()), Flies: true})
	},
}

func isSaber(w *weapon) bool { return w.Saber }

var recallAction = action{
	Describe: describeByPower, Demand: demandByPower, Reach: reachByPower,
	Unready: func(a attempt) string {
		return a.cannotActUnless(a.droppedAt(isSaber) >= 0, "has dropped no lightsaber")
	},
	Survey: func(a attempt, site *book.Site) { a.reachDropped(site, isSaber, a.span(a.powerLength())) },
	Resolve: resolves(func(r *resolution, a attempt) {
		r.Remarkf(a.Actor, "reaches out to %s", a.measure(a.powerLength()))
		r.retrieve(a.Actor, isSaber)
	}),
}

// strikeAction is a shot whose Combat is the actions spent.
var strikeAction = action{
	Describe: always(rules.Action{MinTargets: 1, MaxTargets: 1, Inputs: append([]rules.Field{powerField}, shotFields(maxPowerBands)...)}),
	Unready:  attempt.cannotStrike, Reach: attempt.strikeReach,
	Demand: func(a attempt) demand { return a.shotDemand(a.Inputs.Int(inputPower)) },
	Preview: func(a attempt, _ demand, plan *rules.Plan) {
		a.previewShot(false, plan)
		plan.Costs = []rules.Badge{{Text: "Each band is " + a.measure(a.powerLength()), Tone: rules.Info}}
	},
	Survey: func(a attempt, site *book.Site) { a.surveyShot(site, a.strikeReach().Aim) },
	Resolve: resolves(func(r *resolution, a attempt) {
		r.shootAll(a, a.shot(a.strikeBonus(a.power(), a.Inputs.Int(inputPower)), false))
	}),
}

func (a attempt) strikeReach() book.Reach { return a.banded(a.powerLength(), maxPowerBands) }

func (p profile) strikeBonus(pw *power, actions int) model.Total {
	return p.adjusted(pw.plusBonus(book.Term("Power", actions)), keyAttack)
}

// footing is what a target needs on its Quality die against a push or a disarm. The GM's modifier favours the Jedi.
func (a attempt) footing(target *rules.Figure) model.Total {
	return a.targetNeed(target, plusNegated(a.Of(target).plusTraits(nil, keyFooting), a.Modified(a.power().plusBonus(nil))))
}

// A shove is a power that the target resists with one Quality die, and that may call for one more d6.
func describeShove(input rules.Field) rules.Action {
	return rules.Action{MinTargets: 1, MaxTargets: 1, Inputs: []rules.Field{input, targetNearLeader}}
}

func (a attempt) previewShove(afterwards string, plan *rules.Plan) {
	plan.Dice = []rules.DiceSlot{{Role: model.Resist, Label: "Quality d6"}, {Role: model.Check, Label: afterwards}}
	plan.Defenses = book.Map(a.Targets, func(target *rules.Figure) string { return "Quality " + onFace(a.footing(target)) })
}

func (a attempt) shoveReach() book.Reach { return within(a.span(length(a.house.Int(houseShoveRange)))) }

func (a attempt) surveyShove(site *book.Site) {
	a.surveyRange(site, a.shoveReach().Aim)
	site.See()
	a.surveyTargetLeader(site)
}

// resists rolls the target's die, and gives the verdict if it holds.
func (r *resolution) resists(a attempt) bool {
	target := a.Targets[0]
	if r.successes(qualityRoll(model.Resist, target, "Quality", a.footing(target)), 1, 0) == 0 {
		return false
	}
	r.Verdict(model.Failed, "Resists")
	return true
}

// rollFor rolls the actor's bare d6.
func (r *resolution) rollFor(a attempt, label string, happens func(face int) bool) bool {
	return happens(r.Roll(rules.Ask{Role: model.Check, Spare: model.Resist, Owner: a.Actor, Label: label, Dice: d6, Passes: happens}).Sum)
}

var pushAction = action{
	Describe: func(attempt) rules.Action {
		return describeShove(book.Switch(inputContact, "Target in melee with the Jedi"))
	},
	Unready: attempt.cannotAct, Demand: takes(1), Reach: attempt.shoveReach,
	Preview: func(a attempt, _ demand, plan *rules.Plan) {
		a.previewShove("Fall d6", plan)
		if a.Inputs.On(inputContact) {
			a.warnOfDarkPoint(plan)
		}
	},
	Survey: func(a attempt, site *book.Site) {
		a.surveyShove(site)
		if len(site.Targets) > 0 {
			site.Fill(inputContact, model.Switch(site.Adjacent(a.Actor, site.Targets[0])))
		}
	},
	Resolve: resolves((*resolution).push),
}

func (r *resolution) push(a attempt) {
	target, pushed := a.Targets[0], false
	r.Strike(stepAction, target, func() {
		pushed = !r.resists(a)
		if !pushed {
			return
		}
		r.Verdict(model.Full, "Pushed")
		r.Push(r.span(short))
		r.Remarkf(target, "is moved up to %s, and each foe that it leaves has a Free Hack", r.measure(short))
		if r.rollFor(a, "Fall", func(face int) bool { return face >= fallsOn }) {
			r.Verdict(model.Full, "Pushed over")
			r.Clear(target, grounded)
			r.mark(target, prone)
		}
	})
	if pushed && a.Inputs.On(inputContact) && r.cannotStrikeBack(a.Actor, target) == "" {
		r.strikeHack(stepReply, fighter{Figure: a.Actor, role: model.Reaction}, fighter{Figure: target, role: model.Resist})
	}
}

var disarmAction = action{
	Describe: func(a attempt) rules.Action { return describeShove(a.weaponField("the best in hand")) },
	Unready:  attempt.cannotAct, Reach: attempt.shoveReach, Survey: attempt.surveyShove,
	Demand: func(a attempt) demand {
		d := needs(1, usage{})
		for _, target := range a.Targets {
			if a.Of(target).best(a.isNamed) == nil {
				d.Bar(target.Name + " holds no " + cmp.Or(a.Inputs.Text(inputWeapon), "weapon"))
			}
		}
		return d
	},
	Preview: func(a attempt, _ demand, plan *rules.Plan) {
		a.previewShove("Grenade d6", plan)
		for _, target := range a.Targets {
			if w := a.Of(target).best(a.isNamed); w != nil && !w.Blast {
				plan.Dice = plan.Dice[:1]
			}
		}
	},
	Resolve: resolves((*resolution).disarm),
}

func (r *resolution) disarm(a attempt) {
	target, explodes := a.Targets[0], false
	w := r.Of(target).best(a.isNamed)
	r.Strike(stepAction, target, func() {
		if w == nil {
			r.Verdict(model.Failed, noEffect)
			return
		}
		if r.resists(a) {
			return
		}
		r.Verdict(model.Full, disarmed)
		r.Remarkf(target, "the %s lands up to %s away", w.Name, r.measure(long))
		explodes = w.Blast && r.rollFor(a, w.Name, func(face int) bool { return face == explodesOn })
		if explodes {
			r.Verdict(model.Full, "Disarmed, and it explodes")
			r.Remarkf(target, "the blast hits all within %s of it", r.measure(short))
			r.SetCount(target, tallyExploded(w), target.Count(tallyExploded(w))+1, model.Fight)
			return
		}
		r.Fling(w.Name, target, a.Actor, r.span(long))
		r.setDropped(target, append(r.Of(target).dropped(), w.Name))
	})
	if explodes {
		r.strayBlast(a.Actor, w)
	}
}

// strayBlast offers an explosion that nobody aimed to everyone who might be near it.
func (r *resolution) strayBlast(cause *rules.Figure, w *weapon) {
	for _, f := range r.Situation.Combatants() {
		if r.standing(f) && r.Offer(f, caughtInBlast, "if within Short") {
			r.shoot(stepBlast, shot{shooter: cause, role: model.Reaction, bonus: plusWeapon(nil, w)}, f)
		}
	}
}
