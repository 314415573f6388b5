package skirmish

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	morale     = "Morale"
	moraleDice = 3
	// tallyHalved marks those who have seen their side fall to half strength.
	tallyHalved = "halved"
)

// loss is a model that went down in this resolution.
type loss struct {
	who  *rules.Figure
	gory bool
}

func owesMorale(c *model.Character) string { return c.Name + " has to roll for morale first" }

func (s *set) moraleAction() *action {
	return &action{
		Action: rules.Action{
			Name: morale, Group: groupChecks, Verb: "rolls", MaxTargets: rules.AnyNumber, Friendly: true, Inputs: []rules.Field{nearLeader},
			Summary: "Three Quality dice: a fleeing move for each failure, and three take the model off the table. With targets, each of them rolls.",
		},
		hint: qualityHint, anytime: true,
		plan: func(*rules.Scene, rules.Attempt) rules.Plan {
			return rules.Plan{Dice: []rules.DiceSlot{facesSlot(model.Check, morale, moraleDice)}}
		},
		resolve: func(g *ruling, a rules.Attempt) {
			if len(a.Targets) == 0 {
				a.Targets = []*rules.Figure{a.Actor}
			}
			for _, f := range a.Targets {
				g.testMorale(stepAction, qualityRoll(model.Check, f, morale, g.ownNeed(g.Scene, f, a)))
			}
		},
	}
}

func (g *ruling) testMorale(step int, ask rules.Ask) {
	f := ask.Owner
	g.Strike(step, f, func() {
		g.Clear(f, moraleDue)
		switch failures := moraleDice - g.successes(ask, moraleDice, 0); failures {
		case 0:
			g.Verdict(model.Full, "Stands firm")
		case moraleDice:
			g.Verdict(model.Failed, fled)
			g.suffer(f, routed, 0)
		default:
			g.Verdict(model.Partial, "Flees "+counted(failures, "move", "moves"))
		}
	})
}

// settleMorale calls for the rolls that this resolution's losses make due. Those who flee are losses in their turn.
func (g *ruling) settleMorale() {
	var tested []*rules.Figure
	for len(g.losses) > 0 {
		wave, done := g.losses, []model.Side{}
		g.losses = nil
		for _, l := range wave {
			if side := l.who.Seat.Side; l.who.Seated() && !slices.Contains(done, side) {
				done = append(done, side)
				tested = g.shakeSide(slices.DeleteFunc(slices.Clone(wave), func(l loss) bool { return !l.who.Seated() || l.who.Seat.Side != side }), tested)
			}
		}
	}
}

func (g *ruling) stays(f *rules.Figure) bool { return g.standing(f) && !slices.Contains(g.leaving, f) }

// shakeSide offers the rolls that one side's losses call for, and returns tested with those who made one.
// Nobody rolls twice in one resolution: a second roll waits as a condition, like one that the GM puts off.
func (g *ruling) shakeSide(losses []loss, tested []*rules.Figure) []*rules.Figure {
	first := losses[0].who
	friends := slices.DeleteFunc(g.Scene.Combatants(), func(f *rules.Figure) bool { return f.Side() != first.Seat.Side || !g.stays(f) })
	if len(friends) == 0 {
		return tested
	}
	test := func(f *rules.Figure) {
		tested = append(tested, f)
		near, known := g.nearLeader(g.Scene, g.ground, f)
		g.testMorale(stepMorale, qualityRoll(model.Health, f, morale, g.need(g.Scene, f, near || !known, nil)))
	}
	if cause := g.causeForAll(losses); cause != "" {
		now := g.Offer(first, morale, "the whole side")
		rollsNow := func(f *rules.Figure) bool { return now && !slices.Contains(tested, f) }
		g.alarm(first, cause+": the whole side rolls for morale", slices.DeleteFunc(slices.Clone(friends), rollsNow))
		for _, f := range friends {
			if rollsNow(f) {
				test(f)
			}
		}
		return tested
	}
	g.mourn(slices.DeleteFunc(losses, func(l loss) bool { return !l.gory }), friends, test)
	return tested
}

// mourn calls for the rolls after gory deaths. Those whom a map shows to be near owe one, and without it the GM picks them.
func (g *ruling) mourn(deaths []loss, friends []*rules.Figure, test func(*rules.Figure)) {
	friends = slices.DeleteFunc(friends, func(f *rules.Figure) bool {
		return !slices.ContainsFunc(deaths, func(l loss) bool { return !g.beyondLong(f, l.who) }) || g.of(f.Character).has(artificial)
	})
	if len(friends) == 0 {
		return
	}
	var rolling, owing []*rules.Figure
	for _, f := range friends {
		near := slices.ContainsFunc(deaths, func(l loss) bool { return g.measures(f, l.who) && !g.beyondLong(f, l.who) })
		if g.Offer(f, morale, book.If(!near, "if ")+"within Long") {
			rolling = append(rolling, f)
		} else if near {
			owing = append(owing, f)
		}
	}
	g.alarm(deaths[0].who, "A gory death: friends within Long roll for morale", owing)
	for _, f := range rolling {
		test(f)
	}
}

// alarm says that morale is due, and marks those who put it off. It is a strike so that it is told after the loss.
func (g *ruling) alarm(fallen *rules.Figure, text string, owing []*rules.Figure) {
	g.Strike(stepAlarm, fallen, func() {
		g.Verdict(model.Ungraded, text)
		for _, f := range owing {
			g.mark(f, moraleDue)
		}
	})
}

// causeForAll says why a side's losses shake all of it, wherever they stand.
func (g *ruling) causeForAll(losses []loss) string {
	halved := g.halve(losses[0].who.Seat.Side, len(losses))
	if slices.ContainsFunc(losses, func(l loss) bool { return l.who.Knows(leader) }) {
		return "A Leader is lost"
	}
	return book.If(halved, "Half strength")
}

// halve reports whether a side has just fallen to half strength, or had slipped there untested.
func (g *ruling) halve(side model.Side, lost int) bool {
	left := slices.DeleteFunc(g.Scene.Combatants(), func(f *rules.Figure) bool { return f.Seat.Side != side || !g.stays(f) })
	full, tested := fullStrength(g.Scene, side), slices.ContainsFunc(left, func(f *rules.Figure) bool { return f.Count(tallyHalved) > 0 })
	if 2*len(left) > full || (tested && 2*(len(left)+lost) <= full) {
		return false
	}
	for _, f := range left {
		g.SetCount(f, tallyHalved, 1, model.Fight)
	}
	return true
}

// fullStrength counts all of a side who have arrived: those who started, even if they have been removed, and those added since.
func fullStrength(scene *rules.Scene, side model.Side) (full int) {
	unmatched := map[string]int{} // by the common name of copies
	for _, c := range scene.Encounter.Lineup {
		if scene.Encounter.Running() && c.Side == side && c.Due <= scene.Encounter.Round {
			group := ""
			if c.Copy != nil {
				group = c.Copy.Name
			}
			unmatched[group] += c.Count
			full += c.Count
		}
	}
	for _, f := range scene.Order {
		if f.Seat.Side == side && f.Seat.Character != "" && f.Seat.Due == 0 {
			if unmatched[f.Seat.Group]--; unmatched[f.Seat.Group] < 0 {
				full++
			}
		}
	}
	return full
}
