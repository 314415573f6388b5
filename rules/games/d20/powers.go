package d20

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// amount returns the dice of the power's damage or healing, and what is added to them.
func (pw *power) amount(user profile) (dice.Expr, model.Total) {
	rolled, fixed := splitDice("Dice", pw.Dice, pw.House.Dice != "")
	return rolled, append(fixed, user.statTerm(will)...)
}

func (pw *power) action() *action {
	return &action{
		Name: pw.Name, Describe: pw.describe, Demand: pw.demand, Preview: pw.preview, Reach: pw.reach, Resolve: pw.resolve,
		Unready: func(a attempt) string { return a.unlearned(pw.Name) },
	}
}

func (pw *power) describe(a attempt) rules.Action {
	description := rules.Action{
		Aliases: pw.Aliases, Group: pw.group(), Summary: pw.explain(), Friendly: !pw.Target.hostile(),
		Unknown:    !a.c.Knows(pw.Name),
		MaxTargets: map[targetKind]int{foe: 1, ally: 1, foes: rules.AnyNumber, allies: rules.AnyNumber}[pw.Target],
	}
	if pw.Target.hostile() {
		description.MinTargets = 1
	}
	if pw.Target != self {
		description.Facts, description.Inputs = []string{a.rangeText()}, []rules.Field{distanceField()}
	}
	if pw.Save != "" {
		description.Hint = fmt.Sprintf("DC %d", a.powerDC.Value())
	}
	if pw.DC > 0 {
		description.Hint = book.Signed(a.check(will).Value())
		description.Inputs = append(description.Inputs, book.Number(inputDC, "DC", 0, maxDC, pw.DC))
	}
	return description
}

// targets are the targets. If none is named, they are those of the user's side who are standing and in range, or else the user.
func (pw *power) targets(a attempt) []*rules.Figure {
	switch {
	case len(a.Targets) > 0 || pw.Target.hostile():
		return a.Targets
	case pw.Target == allies:
		return slices.DeleteFunc(a.Situation.Combatants(), func(f *rules.Figure) bool {
			return f == a.Actor || f.Vehicle || !a.Actor.Seated() || f.Side() != a.Actor.Side() || !rules.Standing(a.set, f) || a.tooFar(f)
		})
	default:
		return []*rules.Figure{a.Actor}
	}
}

// onceTally counts the time between fights apart, so that a use then does not spoil the next fight's.
func (pw *power) onceTally(situation *rules.Situation, target *rules.Figure) string {
	return pw.Name + book.If(!situation.Fighting(target), " between fights")
}

func (pw *power) demand(a attempt) demand {
	d := takesTheTurn(a)
	d.Bar(pw.barred(a))
	return d
}

func (pw *power) reach(a attempt) book.Reach {
	if pw.Target == self {
		return book.Reach{}
	}
	reach := a.inRange()
	reach.Sighted = pw.Target != allies // a voice carries round a corner
	return reach
}

func (pw *power) preview(a attempt, _ demand, plan *rules.Plan) {
	if pw.Cost > 0 {
		plan.Costs = append(plan.Costs, rules.Badge{Text: fmt.Sprintf("%d HP", pw.Cost), Tone: rules.Warning})
		if pw.Cost == a.hp() {
			plan.Warnings = append(plan.Warnings, "Paying for this brings "+a.c.Name+" down.")
		}
	}
	if points := a.house.Int(houseDarkPoints); pw.Dark && points > 0 {
		plan.Costs = append(plan.Costs, rules.Badge{Text: "Dark side " + book.Signed(points), Tone: rules.Danger})
	}
	if pw.DC > 0 {
		plan.Dice = append(plan.Dice, rules.DiceSlot{Role: model.Check, Label: "WILL d20"})
	}
	if save, ok := statByKey(pw.Save); ok {
		plan.Dice = append(plan.Dice, rules.DiceSlot{Role: model.Resist, Label: save.label + " save d20"})
		for _, target := range a.Targets {
			plan.Defenses = append(plan.Defenses, save.label+" "+book.Signed(a.Of(target).save(save).Value()))
		}
	}
	rolled, _ := pw.amount(a.profile)
	plan.Dice = book.WithDice(plan.Dice, pw.amountLabel(), rolled)
	if pw.Target.hostile() && !pw.Dice.IsZero() {
		plan.Dice = withConcentration(plan.Dice, a.Targets...)
	}
}

func (pw *power) amountLabel() string {
	if pw.Target.hostile() {
		return "Damage"
	}
	return "Healing"
}

func (pw *power) barred(a attempt) string {
	subjects := pw.targets(a)
	switch {
	case pw.Cost > a.hp():
		return fmt.Sprintf("%s costs %d HP, and %s has %d", pw.Name, pw.Cost, a.c.Name, a.hp())
	case pw.Target == allies && len(subjects) == 0:
		return a.c.Name + " has no ally in the fight" + book.If(a.Situation.Ground != nil, " and in range") + "; name some"
	}
	for _, target := range subjects {
		switch {
		case target == a.Actor && pw.Target != ally && pw.Target != self:
			return pw.Name + " works only on others"
		case pw.Target == allies && pw.Dice.IsZero() && rules.Out(a.set, target): // only healing is of use to them
			return target.Name + " is out of the fight"
		case pw.Once && target.Count(pw.onceTally(a.Situation, target)) > 0:
			return pw.Name + " has already worked on " + target.Name + " (once a fight, a house rule)"
		}
	}
	return ""
}

func (pw *power) resolve(r *rules.Resolution, a attempt, _ demand) {
	if pw.Cost > 0 {
		r.Expend(a.Actor, rules.HealthForPowers, pw.Cost)
		r.ChangeHealth(a.set, a.Actor, model.Hurt, pw.Cost)
	}
	if pw.Dark {
		a.house.Cite(r, houseDarkPoints)
		book.AddDarkSide(r, a.Actor, a.house.Int(houseDarkPoints))
	}
	subjects := pw.targets(a)
	if pw.Target == allies && len(a.Targets) == 0 { // the odds of an attempt without targets are the actor's
		r.Strike(0, a.Actor, func() {
			if pw.succeeds(r, a, true) {
				r.Verdict(model.Full, "Rallies the others")
			}
		})
	}
	for i, target := range subjects {
		r.Strike(i, target, func() {
			switch several := pw.Target == foes || pw.Target == allies; {
			case !pw.succeeds(r, a, several):
			case pw.Target.hostile():
				pw.affectFoe(r, a.profile, a.Actor, target)
			default:
				pw.affectAlly(r, a.profile, a.Actor, target)
			}
		})
	}
}

// succeeds makes the user's WILL check, if the power takes one.
func (pw *power) succeeds(r *rules.Resolution, a attempt, shared bool) bool {
	if pw.DC == 0 {
		return true
	}
	if a.Inputs.Int(inputDC) == pw.DC {
		a.house.Cite(r, pw.House.DC)
	}
	ask := a.actorRoll(will.label, a.check(will))
	ask.Shared = shared
	r.Verdict(model.Failed, "Fails")
	return a.meets(r, ask, "DC", a.Inputs.Int(inputDC))
}

// resisted rolls the target's save, if the power allows one.
func (pw *power) resisted(r *rules.Resolution, user profile, target *rules.Figure) bool {
	save, ok := statByKey(pw.Save)
	if !ok {
		return false
	}
	ask := &rules.Ask{Role: model.Resist, Owner: target, Label: save.label + " save", Bonus: user.Of(target).save(save)}
	return user.meets(r, ask, "DC", user.powerDC.Value())
}

func (pw *power) rollAmount(r *rules.Resolution, p profile, user *rules.Figure) int {
	p.house.Cite(r, pw.House.Dice)
	ask := rules.Ask{Role: model.Damage, Owner: user, Label: pw.amountLabel(), Shared: true}
	ask.Dice, ask.Bonus = pw.amount(p)
	return r.Roll(ask).Total
}

func (pw *power) affectFoe(r *rules.Resolution, p profile, user, target *rules.Figure) {
	if pw.resisted(r, p, target) {
		p.house.Decides(r, pw.House.Half)
		r.Verdict(model.Failed, "Resists")
		if pw.Half {
			r.Verdict(model.Partial, "Half damage")
			p.dealDamage(r, target, pw.rollAmount(r, p, user)/2, pw.Pierces)
		}
		return
	}
	r.Verdict(model.Full, "Lands")
	if pw.Pushes {
		r.Push(float64(p.house.Int(housePush)))
	}
	pw.dealDamage(r, p, user, target)
	pw.applyEffects(r, p, target, model.Effect{Ends: model.AtTurnEnd, Anchor: target.Seat.ID})
	if pw.Sustained && !p.Of(target).down() {
		startConcentrating(r, user, target, pw.Name)
	}
}

func (pw *power) dealDamage(r *rules.Resolution, p profile, user, target *rules.Figure) {
	if pw.Dice.IsZero() {
		return
	}
	if p.Of(target).dr.Value() > 0 {
		p.house.Decides(r, pw.House.Pierces)
	}
	p.dealDamage(r, target, pw.rollAmount(r, p, user), pw.Pierces)
}

func (pw *power) affectAlly(r *rules.Resolution, p profile, user, target *rules.Figure) {
	r.Verdict(model.Full, "Succeeds")
	if !pw.Dice.IsZero() {
		r.Verdict(model.Full, "Heals")
		r.Heal(pw.rollAmount(r, p, user), func(amount int) { r.ChangeHealth(p.set, target, model.Heal, amount) })
	}
	p.house.Decides(r, pw.House.Once)
	if pw.Once {
		r.SetCount(target, pw.onceTally(r.Situation, target), 1, model.Fight)
	}
	pw.applyEffects(r, p, target, model.Effect{Ends: model.AtTurnStart})
}

// applyEffects puts on the power's condition and its modifier. timed says whose turns count, if it lasts for rounds.
func (pw *power) applyEffects(r *rules.Resolution, p profile, target *rules.Figure, timed model.Effect) {
	effect := model.Effect{Ends: model.WithFight}
	if pw.Rounds > 0 {
		effect = timed
		effect.Turns = pw.Rounds
	}
	for _, name := range [...]string{pw.Condition, book.If(pw.Modifies != "", pw.Name)} {
		if name != "" {
			effect.Name = name
			p.house.Cite(r, p.houseOf[name], pw.House.Rounds)
			r.Put(target, effect)
		}
	}
}
