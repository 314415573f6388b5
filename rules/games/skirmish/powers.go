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

func (s *set) powerAction(pw *power) *action {
	var a *action
	switch pw.Kind {
	case leap:
		a = leapAction()
	case recall:
		a = recallAction()
	case push:
		a = s.shoveAction((*ruling).push, "Fall d6", book.Switch(inputContact, "Target in melee with the Jedi"))
	case disarm:
		a = s.disarmAction()
	case trick:
		a = s.trickAction()
	case strike:
		a = s.forceAttackAction(pw)
	}
	a.Name, a.Aliases, a.Summary, a.Group, a.needs = pw.Name, pw.Aliases, pw.Summary, groupPowers, theForce
	for _, key := range []string{inputPower, inputBand} { // every power takes both, even where only 1 will do
		if !slices.ContainsFunc(a.Inputs, func(f rules.Field) bool { return f.Key == key }) {
			a.Inputs = append(a.Inputs, hidden(book.Number(key, key, 1, 1, 1)))
		}
	}
	return a
}

func planByPower(_ *rules.Scene, a rules.Attempt) rules.Plan {
	return rules.Plan{Time: a.Inputs.Int(inputPower)}
}

func (g *ruling) reach(a rules.Attempt) string { return g.measure(length(a.Inputs.Int(inputPower))) }

func leapAction() *action {
	return &action{
		Action: rules.Action{Inputs: []rules.Field{powerField}}, barred: profile.cannotMove, plan: planByPower,
		resolve: func(g *ruling, a rules.Attempt) { g.Remark(a.Actor, "leaps up to "+g.reach(a)+" in any direction") },
	}
}

func recallAction() *action {
	isSaber := func(w *weapon) bool { return w.Saber }
	return &action{
		Action: rules.Action{Inputs: []rules.Field{powerField}}, plan: planByPower,
		barred: func(p profile) string {
			return book.If(p.droppedAt(isSaber) < 0, p.c.Name+" has dropped no lightsaber")
		},
		resolve: func(g *ruling, a rules.Attempt) {
			g.Remark(a.Actor, "reaches out to "+g.reach(a))
			g.retrieve(a.Actor, isSaber)
		},
	}
}

// forceAttackAction is a shot whose Combat is the actions spent.
func (s *set) forceAttackAction(pw *power) *action {
	return &action{
		Action: rules.Action{MinTargets: 1, MaxTargets: 1, Inputs: append([]rules.Field{powerField}, shotFields(maxPowerBands)...)},
		attack: true, opposition: s.shotOpposition(false),
		plan: func(scene *rules.Scene, a rules.Attempt) rules.Plan {
			plan := s.planShot(a, a.Inputs.Int(inputPower))
			plan.Costs = []rules.Badge{{Text: "Each band is " + s.measure(length(plan.Time)), Tone: rules.Info}}
			// A declaration matters only for the point that it risks, so the others are spared the step.
			if pw.Dark && scene.Fighting(a.Actor) && a.Actor.Count(tallyDeclared(pw.Name)) == 0 && s.of(a.Actor.Character).tempted() {
				plan.Barred = cmp.Or(plan.Barred, pw.Name+" has to be declared when "+a.Actor.Name+" activates")
			}
			return plan
		},
		resolve: func(g *ruling, a rules.Attempt) {
			bonus := g.of(a.Actor.Character).attacking(model.Total{{Source: "Power", Amount: a.Inputs.Int(inputPower)}})
			g.shootAll(a, shotOf(a, bonus, false))
		},
	}
}

// footing is what a target needs on its Quality die against a push or a disarm. The GM's modifier favours the Jedi.
func (s *set) footing(scene *rules.Scene, a rules.Attempt, target *rules.Figure) model.Total {
	extra := s.of(target.Character).plusTraits(nil, keyFooting).Plus(termModifier, -a.Modifier)
	return s.need(scene, target, a.Inputs.On(inputTargetLeader), extra)
}

// shoveAction is a power that the target resists with one Quality die, and that may call for one more d6.
func (s *set) shoveAction(resolve func(*ruling, rules.Attempt), afterwards string, input rules.Field) *action {
	return &action{
		Action: rules.Action{MinTargets: 1, MaxTargets: 1, Inputs: []rules.Field{input, targetNearLeader}},
		plan: func(scene *rules.Scene, a rules.Attempt) rules.Plan {
			plan := rules.Plan{Time: 1, Dice: []rules.DiceSlot{{Role: model.Resist, Label: "Quality d6"}, {Role: model.Check, Label: afterwards}}}
			for _, target := range a.Targets {
				plan.Defenses = append(plan.Defenses, "Quality "+onFace(s.footing(scene, a, target)))
			}
			return plan
		},
		resolve: resolve,
	}
}

// resists rolls the target's die, and gives the verdict if it holds.
func (g *ruling) resists(a rules.Attempt) bool {
	target := a.Targets[0]
	if g.successes(qualityRoll(model.Resist, target, "Quality", g.footing(g.Scene, a, target)), 1, 0) == 0 {
		return false
	}
	g.Verdict(model.Failed, "Resists")
	return true
}

// luck rolls the actor's bare d6.
func (g *ruling) luck(a rules.Attempt, label string, happens func(face int) bool) bool {
	return happens(g.Roll(rules.Ask{Role: model.Check, Spare: model.Resist, Owner: a.Actor, Label: label, Dice: d6, Passes: happens}).Sum)
}

func (g *ruling) push(a rules.Attempt) {
	target, pushed := a.Targets[0], false
	g.Strike(stepAction, target, func() {
		if pushed = !g.resists(a); !pushed {
			return
		}
		g.Verdict(model.Full, "Pushed")
		g.Push(g.span(short))
		g.Remark(target, "is moved up to "+g.measure(short)+", and each foe that it leaves has a Free Hack")
		if g.luck(a, "Fall", func(face int) bool { return face >= fallsOn }) {
			g.Verdict(model.Full, "Pushed over")
			g.Clear(target, grounded)
			g.mark(target, prone)
		}
	})
	if pushed && a.Inputs.On(inputContact) && g.cannotStrikeBack(a.Actor, target) == "" {
		g.strikeHack(stepReply, fighter{Figure: a.Actor, role: model.Reaction}, fighter{Figure: target, role: model.Resist})
	}
}

func (s *set) disarmAction() *action {
	disarming := s.shoveAction((*ruling).disarm, "Grenade d6", s.weaponField("the best in hand"))
	planShove := disarming.plan
	disarming.plan = func(scene *rules.Scene, a rules.Attempt) rules.Plan {
		plan := planShove(scene, a)
		for _, target := range a.Targets {
			switch w := s.of(target.Character).best(named(a)); {
			case w == nil:
				plan.Barred = target.Name + " holds no " + cmp.Or(a.Inputs.Text(inputWeapon), "weapon")
			case !w.Blast:
				plan.Dice = plan.Dice[:1]
			}
		}
		return plan
	}
	return disarming
}

func (g *ruling) disarm(a rules.Attempt) {
	target, explodes := a.Targets[0], false
	w := g.of(target.Character).best(named(a))
	g.Strike(stepAction, target, func() {
		if w == nil {
			g.Verdict(model.Failed, noEffect)
			return
		}
		if g.resists(a) {
			return
		}
		g.Verdict(model.Full, disarmed)
		g.Remark(target, "the "+w.Name+" lands up to "+g.measure(long)+" away")
		if explodes = w.Blast && g.luck(a, w.Name, func(face int) bool { return face == explodesOn }); explodes {
			g.Verdict(model.Full, "Disarmed, and it explodes")
			g.Remark(target, "the blast hits all within "+g.measure(short)+" of it")
			g.SetCount(target, tallyExploded(w), target.Count(tallyExploded(w))+1, model.Fight)
			return
		}
		g.setDropped(target, append(g.of(target.Character).dropped(), w.Name))
	})
	if explodes {
		g.strayBlast(a.Actor, w)
	}
}

// strayBlast offers an explosion that nobody aimed to everyone who might be near it.
func (g *ruling) strayBlast(cause *rules.Figure, w *weapon) {
	for _, f := range g.Scene.Combatants() {
		if g.standing(f) && g.Offer(f, caughtInBlast, "if within Short") {
			g.shoot(stepBlast, shot{shooter: cause, role: model.Reaction, bonus: plusWeapon(nil, w)}, f)
		}
	}
}
