package d20

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/rules/sets/internal/book"
)

// bonuses are the power's timed modifier.
func (pw *power) bonuses() map[string]int {
	bonuses := map[string]int{}
	for _, key := range modifiables[pw.Modifies] {
		bonuses[key] = pw.Amount
	}
	return bonuses
}

// amount returns the dice of the power's damage or healing, and what is added to them.
func (pw *power) amount(user profile) (dice.Expr, model.Total) {
	rolled, fixed := split("Dice", pw.Dice, pw.House.Dice != "")
	return rolled, append(fixed, user.from(will)...)
}

// use is a power or a talent as an action.
type use struct{ *power }

func (pw use) name() string { return pw.Name }

func (pw use) describe(p profile) rules.Action {
	description := rules.Action{
		Aliases: pw.Aliases, Group: pw.group(), Summary: pw.explain(), Friendly: !pw.Target.hostile(),
		Barred: pw.unready(p), Unknown: !p.c.Knows(pw.Name),
		MaxTargets: map[aim]int{foe: 1, ally: 1, foes: rules.AnyNumber, allies: rules.AnyNumber}[pw.Target],
	}
	if pw.Target.hostile() {
		description.MinTargets = 1
	}
	if pw.Target != self {
		description.Facts, description.Inputs = []string{p.reach()}, []rules.Field{distanceField()}
	}
	if pw.Save != "" {
		description.Hint = fmt.Sprintf("DC %d", p.powerDC().Value())
	}
	if pw.DC > 0 {
		description.Hint = book.Signed(p.check(will).Value())
		description.Inputs = append(description.Inputs, book.Number(inputDC, "DC", 0, maxDC, pw.DC))
	}
	return description
}

// subjects are the targets. If none is named, they are those of the user's side who are standing and in range, or else the user.
func (pw use) subjects(scene *rules.Scene, p profile, a rules.Attempt) []*rules.Figure {
	switch {
	case len(a.Targets) > 0 || pw.Target.hostile():
		return a.Targets
	case pw.Target == allies:
		return slices.DeleteFunc(scene.Combatants(), func(f *rules.Figure) bool {
			return f == a.Actor || !a.Actor.Seated() || f.Side() != a.Actor.Side() || !rules.Standing(p.set, f) || p.tooFar(a, f)
		})
	default:
		return []*rules.Figure{a.Actor}
	}
}

// onceTally counts the time between fights apart, so that a use then does not spoil the next fight's.
func (pw use) onceTally(scene *rules.Scene, target *rules.Figure) string {
	return pw.Name + book.If(!scene.Fighting(target), " between fights")
}

func (pw use) unready(p profile) string { return p.unlearned(pw.Name) }

func (pw use) ruling(scene *rules.Scene, p profile, a rules.Attempt) rules.Ruling {
	return rules.Ruling{Time: 1, Barred: pw.barred(scene, p, a)}
}

func (pw use) plan(scene *rules.Scene, p profile, a rules.Attempt) rules.Plan {
	plan := pw.ruling(scene, p, a).Plan()
	if pw.Cost > 0 {
		plan.Costs = append(plan.Costs, rules.Badge{Text: fmt.Sprintf("%d HP", pw.Cost), Tone: rules.Warning})
		if pw.Cost == p.hp() {
			plan.Warnings = append(plan.Warnings, "Paying for this brings "+p.c.Name+" down.")
		}
	}
	if points := p.house.Int(houseDarkPoints); pw.Dark && points > 0 {
		plan.Costs = append(plan.Costs, rules.Badge{Text: "Dark side " + book.Signed(points), Tone: rules.Danger})
	}
	if pw.DC > 0 {
		plan.Dice = append(plan.Dice, rules.DiceSlot{Role: model.Check, Label: "WILL d20"})
	}
	if save, ok := statKeyed(pw.Save); ok {
		plan.Dice = append(plan.Dice, rules.DiceSlot{Role: model.Resist, Label: save.label + " save d20"})
		for _, target := range a.Targets {
			plan.Defenses = append(plan.Defenses, save.label+" "+book.Signed(p.of(target.Character).save(save).Value()))
		}
	}
	rolled, _ := pw.amount(p)
	plan.Dice = withDice(plan.Dice, pw.amountLabel(), rolled)
	if pw.Target.hostile() && !pw.Dice.IsZero() {
		plan.Dice = withConcentration(plan.Dice, a.Targets...)
	}
	return plan
}

func (pw use) amountLabel() string { return cmp.Or(book.If(pw.Target.hostile(), "Damage"), "Healing") }

func (pw use) barred(scene *rules.Scene, p profile, a rules.Attempt) string {
	subjects := pw.subjects(scene, p, a)
	switch {
	case pw.Cost > p.hp():
		return fmt.Sprintf("%s costs %d HP, and %s has %d", pw.Name, pw.Cost, p.c.Name, p.hp())
	case pw.Target == allies && len(subjects) == 0:
		return p.c.Name + " has no ally in the fight" + book.If(a.Ground != nil, " and in range") + "; name some"
	}
	for _, target := range subjects {
		switch {
		case target == a.Actor && pw.Target != ally && pw.Target != self:
			return pw.Name + " works only on others"
		case pw.Target == allies && pw.Dice.IsZero() && rules.Out(p.set, target): // only healing is of use to them
			return target.Name + " is out of the fight"
		case pw.Once && target.Count(pw.onceTally(scene, target)) > 0:
			return pw.Name + " has already worked on " + target.Name + " (once a fight, a house rule)"
		}
	}
	return ""
}

func (pw use) resolve(r *rules.Resolution, p profile, a rules.Attempt) {
	if pw.Cost > 0 {
		p.hurt(r, a.Actor, pw.Cost)
	}
	if pw.Dark {
		p.cite(r, houseDarkPoints)
		points := a.Actor.Choices.Int(keyDarkSide)
		raised := min(points+p.house.Int(houseDarkPoints), maxDarkSide)
		r.Choose(a.Actor, keyDarkSide, model.Number(raised))
		r.Note(a.Actor, model.DarkChange, "Dark side", points, raised)
	}
	subjects := pw.subjects(r.Scene, p, a)
	if pw.Target == allies && len(a.Targets) == 0 { // the odds of an attempt without targets are the actor's
		r.Strike(0, a.Actor, func() {
			if pw.succeeds(r, p, a, true) {
				r.Verdict(model.Full, "Rallies the others")
			}
		})
	}
	for i, target := range subjects {
		r.Strike(i, target, func() {
			switch several := pw.Target == foes || pw.Target == allies; {
			case !pw.succeeds(r, p, a, several):
			case pw.Target.hostile():
				pw.assail(r, p, a.Actor, target)
			default:
				pw.aid(r, p, a.Actor, target)
			}
		})
	}
}

// succeeds makes the user's WILL check, if the power takes one.
func (pw use) succeeds(r *rules.Resolution, p profile, a rules.Attempt, shared bool) bool {
	if pw.DC == 0 {
		return true
	}
	if a.Inputs.Int(inputDC) == pw.DC {
		p.cite(r, pw.House.DC)
	}
	ask := actorRoll(a, will.label, p.check(will))
	ask.Shared = shared
	r.Verdict(model.Failed, "Fails")
	return p.meets(r, ask, "DC", a.Inputs.Int(inputDC))
}

// resisted rolls the target's save, if the power allows one.
func (pw use) resisted(r *rules.Resolution, user profile, target *rules.Figure) bool {
	save, ok := statKeyed(pw.Save)
	if !ok {
		return false
	}
	ask := rules.Ask{Role: model.Resist, Owner: target, Label: save.label + " save", Bonus: user.of(target.Character).save(save)}
	return user.meets(r, ask, "DC", user.powerDC().Value())
}

func (pw use) rollAmount(r *rules.Resolution, p profile, user *rules.Figure) int {
	p.cite(r, pw.House.Dice)
	ask := rules.Ask{Role: model.Damage, Owner: user, Label: pw.amountLabel(), Shared: true}
	ask.Dice, ask.Bonus = pw.amount(p)
	return r.Roll(ask).Total
}

func (pw use) assail(r *rules.Resolution, p profile, user, target *rules.Figure) {
	if pw.resisted(r, p, target) {
		p.decides(r, pw.House.Half)
		r.Verdict(model.Failed, "Resists")
		if pw.Half {
			r.Verdict(model.Partial, "Half damage")
			p.wound(r, target, pw.rollAmount(r, p, user)/2, pw.Pierces)
		}
		return
	}
	r.Verdict(model.Full, "Lands")
	pw.push(r, p)
	pw.harm(r, p, user, target)
	pw.linger(r, p, target, model.Effect{Ends: model.AtTurnEnd, Anchor: target.Seat.ID})
	if pw.Sustained && !p.of(target.Character).down() {
		hold(r, user, target, pw.Name)
	}
}

func (pw use) harm(r *rules.Resolution, p profile, user, target *rules.Figure) {
	if pw.Dice.IsZero() {
		return
	}
	if p.of(target.Character).dr().Value() > 0 {
		p.decides(r, pw.House.Pierces)
	}
	p.wound(r, target, pw.rollAmount(r, p, user), pw.Pierces)
}

func (pw use) aid(r *rules.Resolution, p profile, user, target *rules.Figure) {
	r.Verdict(model.Full, "Succeeds")
	if !pw.Dice.IsZero() {
		r.Verdict(model.Full, "Heals")
		r.Mend(pw.rollAmount(r, p, user), func(amount int) { p.heal(r, target, amount) })
	}
	p.decides(r, pw.House.Once)
	if pw.Once {
		r.SetCount(target, pw.onceTally(r.Scene, target), 1, model.Fight)
	}
	pw.linger(r, p, target, model.Effect{Ends: model.AtTurnStart})
}

// linger puts on the power's condition and its modifier. timed says whose turns count, if it lasts for rounds.
func (pw use) linger(r *rules.Resolution, p profile, target *rules.Figure, timed model.Effect) {
	effect := model.Effect{Ends: model.WithFight}
	if pw.Rounds > 0 {
		effect = timed
		effect.Turns = pw.Rounds
	}
	for _, name := range [...]string{pw.Condition, book.If(pw.Modifies != "", pw.Name)} {
		if effect.Name = name; name != "" {
			p.cite(r, p.houseOf[name], pw.House.Rounds)
			r.Put(target, effect)
		}
	}
}
