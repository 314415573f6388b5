package skirmish

import (
	"cmp"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	activate     = "Activate"
	groupOrder   = "Group Order"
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

func (s *set) activateAction() *action {
	return &action{
		Action: rules.Action{
			Name: activate, Group: groupActivation, Verb: "activates", Risk: riskTurnover,
			Summary: "Each die that meets Quality is an action. Two failures pass play to the next side, once those actions are spent.",
			Inputs:  []rules.Field{diceField(), book.Optional(book.Choice(inputFor, "Declared for", book.Options("", s.Power)), "no power"), nearLeader},
		},
		hint: qualityHint, plan: s.planActivation, resolve: (*ruling).activate,
	}
}

// sureDice are the activation dice that succeed without being rolled.
func (p profile) sureDice() int {
	if p.has(hero) {
		return 1
	}
	return 0
}

func (s *set) planActivation(_ *rules.Scene, a rules.Attempt) rules.Plan {
	p, plan := s.of(a.Actor.Character), rules.Plan{Activates: true}
	rolled := a.Inputs.Int(inputDice) - p.sureDice()
	if rolled > 0 {
		plan.Dice = []rules.DiceSlot{facesSlot(model.Check, "Activation", rolled)}
	}
	if pw := s.powers[a.Inputs.Text(inputFor)]; pw != nil {
		plan.Barred = book.If(!p.has(theForce), p.c.Name+" does not have "+theForce)
		if pw.Dark && p.tempted() && rolled == maxDice {
			plan.Warnings = []string{p.darkWarning("Three failures")}
		}
	}
	return plan
}

func (g *ruling) activate(a rules.Attempt) {
	g.Strike(stepAction, a.Actor, func() {
		count, sure := a.Inputs.Int(inputDice), g.of(a.Actor.Character).sureDice()
		if sure > 0 {
			g.Remark(a.Actor, "one die succeeds unrolled, as a Hero's does")
		}
		won := sure + g.successes(qualityRoll(model.Check, a.Actor, "Activation", g.ownNeed(g.Scene, a.Actor, a)), count-sure, 0)
		g.grant(a.Actor, won, count)
		pw := g.powers[a.Inputs.Text(inputFor)]
		if pw == nil {
			return
		}
		g.Remark(a.Actor, "declares "+pw.Name)
		if g.Scene.Fighting(a.Actor) {
			g.SetCount(a.Actor, tallyDeclared(pw.Name), 1, model.Turn)
		}
		if count-won == maxDice && g.of(a.Actor.Character).tempted() && (pw.House == "" || g.decides(pw.House)) && pw.Dark {
			g.gainDarkPoint(a.Actor)
		}
	})
}

// grant begins f's activation with the actions won on count dice, and gives the current strike its verdict.
func (g *ruling) grant(f *rules.Figure, won, count int) {
	turnover, verdict := count-won >= turnoverAt, counted(won, "action", "actions")
	switch {
	case turnover:
		g.Verdict(model.Failed, verdict+", turnover")
	case won == 0:
		g.Verdict(model.Partial, verdict)
	default:
		g.Verdict(model.Full, verdict)
	}
	g.Reset(f, model.Turn) // a model that changes sides can activate twice between two turns of its own side
	g.Activate(f, won, turnover)
}

func (s *set) groupOrderAction() *action {
	return &action{
		Action: rules.Action{
			Name: groupOrder, Aliases: []string{"Order"}, Group: groupActivation, Verb: "gives a", Risk: riskTurnover,
			MinTargets: smallestGroup, MaxTargets: largestGroup, Friendly: true,
			Summary: "For one of the Leader's actions, two to five friends activate on one roll, at the worst Quality among them.",
			Inputs:  []rules.Field{diceField(), nearLeader},
		},
		needs:  leader,
		barred: func(p profile) string { return book.If(p.has(confused), p.c.Name+" is too confused to give orders") },
		plan:   s.planGroupOrder, resolve: (*ruling).orderGroup,
	}
}

func (s *set) planGroupOrder(scene *rules.Scene, a rules.Attempt) rules.Plan {
	plan := rules.Plan{Time: 1, Dice: []rules.DiceSlot{facesSlot(model.Check, "Activation", a.Inputs.Int(inputDice))}}
	for _, member := range a.Targets {
		plan.Defenses = append(plan.Defenses, "Quality "+onFace(s.ownNeed(scene, member, a)))
		plan.Barred = cmp.Or(plan.Barred,
			book.If(member == a.Actor, "a Leader gives orders only to others"),
			book.If(member.Side() != a.Actor.Side(), member.Name+" is not on "+a.Actor.Name+"'s side"),
			book.If(member.Has(moraleDue), owesMorale(member.Character)),
			book.If(scene.Fighting(member) && member.Seat.Activation != model.Waiting, member.Name+" has already activated this turn"))
	}
	return plan
}

// orderGroup makes one roll for all, so a Hero among them has neither the sure die nor the re-roll.
func (g *ruling) orderGroup(a rules.Attempt) {
	var worst model.Total
	for _, member := range a.Targets {
		if need := g.ownNeed(g.Scene, member, a); worst == nil || need.Value() > worst.Value() {
			worst = need
		}
	}
	count := a.Inputs.Int(inputDice)
	won := g.Pool(qualityRoll(model.Check, a.Actor, "Activation", worst), count)
	for _, member := range a.Targets {
		g.Strike(stepAction, member, func() { g.grant(member, won, count) })
	}
}
