package gurps

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const cappedSkill = 16

func (f *ability) preview(a attempt, d demand, plan *rules.Plan) {
	if f.script.preview != nil {
		f.script.preview(a, plan)
		return
	}
	if d.Cost.roll != noRoll {
		plan.Dice = []rules.DiceSlot{book.Slot(model.Check, "Roll 3d6")}
	}
	if d.Cost.roll == contestRoll {
		f.previewContest(a, plan)
	}
	if rolled, _ := f.Dice.Split(); !rolled.IsZero() {
		plan.Dice = append(plan.Dice, book.Slot(model.Damage, f.diceLabel()+" "+rolled.String()))
	}
	if f.harms() {
		plan.Dice = append(plan.Dice, book.Slot(model.Health, "HT 3d6"))
	}
}

func (f *ability) previewContest(a attempt, plan *rules.Plan) {
	plan.Dice = append(plan.Dice, book.Slot(model.Resist, "Resistance 3d6"))
	for _, target := range a.Targets {
		resistance := f.resistanceOf(a.Of(target))
		plan.Defenses = append(plan.Defenses, fmt.Sprintf("%s %d", resistance[0].Source, resistance.Value()))
	}
	if slices.ContainsFunc(a.Targets, func(target *rules.Figure) bool { return a.Of(target).has(forceRebuke) }) {
		plan.Dice = append(plan.Dice, book.Slot(model.Reaction, "Rebuke 3d6"))
	} else if f.script.physical && len(a.Targets) > 0 && a.Of(a.Targets[0]).effectAmount(keyShield) > 0 {
		plan.Dice = append(plan.Dice, book.Slot(model.Reaction, "Kinetic shield"))
	}
}

func (f *ability) resistanceOf(them profile) model.Total {
	if f.script.resistance != nil {
		return f.script.resistance(them)
	}
	return them.resistance()
}

func (f *ability) resolve(r *rules.Resolution, a attempt, d demand) {
	switch {
	case f.script.resolve != nil:
		f.script.resolve(r, a, d)
	case d.Cost.roll == contestRoll:
		f.contest(r, a, d)
	case d.Cost.roll == noRoll && f.Verdict == "":
		f.succeed(use{attempt: a, r: r, source: a.Actor, target: a.Actor})
	default:
		f.cast(r, a, d)
	}
}

// cast resolves a power that nobody resists. One roll, if there is any, serves every target.
func (f *ability) cast(r *rules.Resolution, a attempt, d demand) {
	var made outcome
	if d.Cost.roll != noRoll {
		enough := func(o outcome) bool { return o.succeeded() && (!f.script.graded || o.roll == lowestRoll) }
		made = a.try(r, successRoll(a.Actor, model.Check, forceUse, append(a.forceRoll(), d.Cost.modifiers...)), enough)
	}
	targets := a.Targets
	if len(targets) == 0 {
		targets = []*rules.Figure{a.Actor}
	}
	for i, target := range targets {
		r.Strike(0, target, func() {
			margin := 0
			if d.Cost.roll != noRoll {
				margin = d.Cost.towards(r, target, made).margin()
			}
			if margin < 0 {
				r.Verdict(model.Failed, "Fails")
				return
			}
			r.Verdict(model.Full, cmp.Or(f.Verdict, "Succeeds"))
			if f.script.once && target != a.Actor {
				r.Verdict(model.Full, "In "+a.c.Name+"'s focus")
			}
			if i == 0 || !f.script.once {
				f.succeed(use{attempt: a, r: r, source: a.Actor, target: target, margin: margin})
			}
		})
	}
}

// succeed runs the script or, without one, does what the row says and tells its facts.
func (f *ability) succeed(u use) {
	if f.script.effect != nil {
		f.script.effect(u)
		return
	}
	f.takeEffect(u)
	if figure := f.facts(u.profile); figure != "" {
		u.r.Remark(u.Actor, figure)
	}
}

// powerRoll is the user's roll for a resisted power.
type powerRoll struct {
	made outcome
	// reroll is the roll to offer again if the margin proves too small. It is nil once that has been offered.
	reroll *rules.Ask
}

// contest resolves a resisted power. The user rolls once, and each target for themselves.
func (f *ability) contest(r *rules.Resolution, a attempt, d demand) {
	ask := successRoll(a.Actor, model.Check, forceUse, f.capped(r, a, append(a.forceRoll(), d.Cost.modifiers...)))
	ask.Shared = true
	c := powerRoll{made: makeRoll(r, ask)}
	if !c.made.succeeded() {
		c.made = a.tryAgain(r, ask, c.made)
	} else if len(a.Targets) == 1 {
		c.reroll = &ask
	}
	for _, target := range a.Targets {
		turned, c := false, c
		r.Strike(0, target, func() {
			c.made = d.Cost.towards(r, target, c.made)
			turned = f.land(use{attempt: a, r: r, source: a.Actor, target: target}, c)
		})
		if turned && !a.actorIsDown() {
			r.Strike(1+slices.Index(a.Targets, target), a.Actor, func() {
				f.land(use{attempt: a, r: r, source: target, target: a.Actor}, powerRoll{made: c.made})
			})
		}
	}
}

func (f *ability) capped(r *rules.Resolution, a attempt, need model.Total) model.Total {
	limit := cappedSkill
	if need.Value() <= limit || !a.house.Decides(r, houseRuleOf16) {
		return need
	}
	for _, target := range a.Targets {
		limit = max(limit, f.resistanceOf(a.Of(target)).Value())
	}
	return append(need, model.Term{Source: "Rule of 16", Op: model.Cap, Amount: limit, House: true})
}

// land settles the current strike, and reports whether the power was turned back.
func (f *ability) land(u use, c powerRoll) (turned bool) {
	r, target, made := u.r, u.target, c.made
	if !made.succeeded() {
		r.Verdict(model.Failed, "Fails")
		return false
	}
	them := u.Of(target)
	if f.script.physical && them.unconsciousOrDead() {
		r.Verdict(model.Full, f.Verdict)
		u.margin, u.ownMargin = max(1, made.margin()), made.margin()
		f.succeed(u)
		return false
	}
	if them.has(forceRebuke) {
		if why := u.house.NoReaction(r, target, u.source); why == "" || r.Decline(rebuke, why) {
			if met, _ := u.offerRebuke(r, target, made.margin(), u.source != u.Actor); !met.lands {
				return met.turned
			}
		}
	}
	need := u.offerBoost(r, target, f.resistanceOf(u.Of(target)), pointsOnResistance, darkOnResistance)
	ask := successRoll(target, model.Resist, "Resistance", need)
	answer := makeRoll(r, ask)
	if c.reroll != nil && !made.beats(answer.margin()) {
		made = u.tryAgain(r, *c.reroll, made)
	}
	if made.beats(answer.margin()) {
		answer = u.betterOf(r, ask, answer, rerollGuard)
	}
	r.Compare(made.margin(), "margin", answer.margin())
	if !made.beats(answer.margin()) {
		r.Verdict(model.Failed, "Resists")
		return false
	}
	r.Verdict(model.Full, f.Verdict)
	u.margin, u.ownMargin = made.margin()-answer.margin(), made.margin()
	f.succeed(u)
	return false
}
