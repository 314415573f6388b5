package skirmish

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	riskTurnover = "Turnover"
	usualDice    = 2
	// turnoverAt is the number of failures that passes play.
	turnoverAt                  = 2
	smallestGroup, largestGroup = 2, 5
)

// tallyDeclared is set for the power that was declared with this activation.
func tallyDeclared(power string) string { return "declared " + power }

func diceField() rules.Field {
	field := book.Number(inputDice, "Dice", 1, maxDice, usualDice)
	field.Compared, field.Tactic = true, true
	return field
}

var activation = action{
	Name: "Activate",
	Describe: func(a attempt) rules.Action {
		declared := book.Optional(book.Choice(inputFor, "Declared for", book.Options("", a.Power)), "no power")
		return rules.Action{
			Group: groupActivation, Verb: "activates", Risk: riskTurnover, Hint: a.qualityHint(),
			Summary: "Each die that meets Quality is an action. Two failures pass play to the next side, once those actions are spent.",
			Inputs:  []rules.Field{diceField(), book.ShownIf(a.has(theForce), declared), a.nearLeaderField()},
		}
	},
	Unready: attempt.cannotAct,
	Demand: func(a attempt) demand {
		d := demand{Ruling: rules.Ruling{Activates: true}}
		if pw := a.declared(); pw != nil {
			d.Bar(a.lacksPower(pw))
		}
		return d
	},
	Preview: func(a attempt, _ demand, plan *rules.Plan) {
		rolled := a.Inputs.Int(inputDice) - a.sureDice()
		if rolled > 0 {
			plan.Dice = []rules.DiceSlot{facesSlot(model.Check, "Activation", rolled)}
		}
		if pw := a.declared(); pw != nil && pw.Dark && a.canGainDarkPoints() && rolled == maxDice {
			plan.Warnings = []string{a.darkWarning("Three failures")}
		}
	},
	Survey:  attempt.surveyOwnLeader,
	Resolve: resolves((*resolution).activate),
}

// declared returns the power that an activation is for, or nil.
func (a attempt) declared() *power { return a.powers[a.Inputs.Text(inputFor)] }

// sureDice are the activation dice that succeed without being rolled.
func (p profile) sureDice() int {
	if p.has(hero) {
		return 1
	}
	return 0
}

func (r *resolution) activate(a attempt) {
	r.Strike(stepAction, a.Actor, func() {
		count, sure := a.Inputs.Int(inputDice), a.sureDice()
		if sure > 0 {
			r.Remark(a.Actor, "one die succeeds unrolled, as a Hero's does")
		}
		won := sure + r.successes(qualityRoll(model.Check, a.Actor, "Activation", a.need(a.Actor)), count-sure, 0)
		r.grant(a.Actor, won, count)
		pw := a.declared()
		if pw == nil {
			return
		}
		r.Remarkf(a.Actor, "declares %s", pw.Name)
		if r.Situation.Fighting(a.Actor) {
			r.SetCount(a.Actor, tallyDeclared(pw.Name), 1, model.Turn)
		}
		if count-won == maxDice && a.canGainDarkPoints() && (pw.House == "" || r.decides(pw.House)) && pw.Dark {
			r.gainDarkPoint(a.Actor)
		}
	})
}

// grant begins f's activation with the actions won on count dice, and gives the current strike its verdict.
func (r *resolution) grant(f *rules.Figure, won, count int) {
	turnover, verdict := count-won >= turnoverAt, book.Plural(won, "action")
	switch {
	case turnover:
		r.Verdict(model.Failed, verdict+", turnover")
	case won == 0:
		r.Verdict(model.Partial, verdict)
	default:
		r.Verdict(model.Full, verdict)
	}
	r.Reset(f, model.Turn) // a model that changes sides can activate twice between two turns of its own side
	r.Activate(f, won, turnover)
}

var groupOrder = action{
	Name: "Group Order",
	Describe: always(rules.Action{
		Aliases: []string{"Order"}, Group: groupActivation, Verb: "gives a", Risk: riskTurnover,
		MinTargets: smallestGroup, MaxTargets: largestGroup, Friendly: true,
		Summary: "For one of the Leader's actions, two to five friends activate on one roll, at the worst Quality among them.",
		Inputs:  []rules.Field{diceField(), nearLeader},
	}),
	Unready: func(a attempt) string { return a.cannotActUnless(!a.has(confused), "is too confused to give orders") },
	Demand: func(a attempt) demand {
		d := needs(1, usage{})
		for _, member := range a.Targets {
			d.Bar(a.cannotOrder(member))
		}
		return d
	},
	Preview: func(a attempt, _ demand, plan *rules.Plan) {
		plan.Dice = []rules.DiceSlot{facesSlot(model.Check, "Activation", a.Inputs.Int(inputDice))}
		plan.Defenses = book.Map(a.Targets, func(member *rules.Figure) string { return "Quality " + onFace(a.need(member)) })
	},
	Reach: attempt.withinLong,
	Survey: func(a attempt, site *book.Site) {
		a.surveyEachLeader(site)
		a.surveyRange(site, a.withinLong().Aim)
	},
	Resolve: resolves((*resolution).orderGroup),
}

func (a attempt) cannotOrder(member *rules.Figure) string {
	switch {
	case member == a.Actor:
		return "a Leader gives orders only to others"
	case member.Side() != a.Actor.Side():
		return member.Name + " is not on " + a.Actor.Name + "'s side"
	case member.Has(moraleDue):
		return owesMorale(member.Character)
	case a.Situation.Fighting(member) && member.Seat.Activation != model.Waiting:
		return member.Name + " has already activated this turn"
	default:
		return ""
	}
}

// orderGroup makes one roll for all, so a Hero among them has neither the sure die nor the re-roll.
func (r *resolution) orderGroup(a attempt) {
	var worst model.Total
	for _, member := range a.Targets {
		if need := a.need(member); worst == nil || need.Value() > worst.Value() {
			worst = need
		}
	}
	count := a.Inputs.Int(inputDice)
	won := r.Pool(qualityRoll(model.Check, a.Actor, "Activation", worst), count)
	for _, member := range a.Targets {
		r.Strike(stepAction, member, func() { r.grant(member, won, count) })
	}
}
