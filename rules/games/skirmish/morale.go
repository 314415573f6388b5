package skirmish

import (
	"slices"

	"holoscreen/internal/lists"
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

var moraleCheck = action{
	Name: morale,
	Describe: func(a attempt) rules.Action {
		return rules.Action{
			Group: book.GroupChecks, Verb: "rolls", MaxTargets: rules.AnyNumber, Friendly: true, Hint: a.qualityHint(), Owed: a.has(moraleDue),
			Summary: "Three Quality dice: a fleeing move for each failure, and three take the model off the table. With targets, each of them rolls.",
			Inputs:  []rules.Field{a.nearLeaderField()},
		}
	},
	Unready: attempt.helpless,
	Demand:  func(attempt) demand { return needs(0, usage{onSelf: true}) },
	Preview: func(_ attempt, _ demand, plan *rules.Plan) {
		plan.Dice = []rules.DiceSlot{facesSlot(model.Check, morale, moraleDice)}
	},
	Survey: attempt.surveyEachLeader,
	Resolve: resolves(func(r *resolution, a attempt) {
		for _, f := range a.Struck() {
			r.testMorale(stepAction, qualityRoll(model.Check, f, morale, a.need(f)))
		}
	}),
}

func (r *resolution) testMorale(step int, ask rules.Ask) {
	f := ask.Owner
	var afterwards func()
	r.Strike(step, f, func() {
		r.Clear(f, moraleDue)
		switch failures := moraleDice - r.successes(ask, moraleDice, 0); failures {
		case 0:
			r.Verdict(model.Full, "Stands firm")
		case moraleDice:
			r.Verdict(model.Failed, fled)
			r.suffer(f, routed, 0)
		default:
			r.Verdict(model.Partial, "Flees "+book.Plural(failures, "move"))
			afterwards = r.flee(f, failures)
		}
	})
	if afterwards != nil {
		afterwards()
	}
}

// settleMorale calls for the rolls that this resolution's losses make due. Those who flee are losses in their turn.
func (r *resolution) settleMorale() {
	var tested []*rules.Figure
	for len(r.losses) > 0 {
		wave, done := r.losses, []model.Side{}
		r.losses = nil
		for _, l := range wave {
			if side := l.who.Seat.Side; l.who.Seated() && !slices.Contains(done, side) {
				done = append(done, side)
				tested = r.testSide(slices.DeleteFunc(slices.Clone(wave), func(l loss) bool { return !l.who.Seated() || l.who.Seat.Side != side }), tested)
			}
		}
	}
}

func (r *resolution) stays(f *rules.Figure) bool {
	return r.standing(f) && !slices.Contains(r.leaving, f)
}

// testSide offers the rolls that one side's losses call for, and returns tested with those who made one.
// Nobody rolls twice in one resolution: a second roll waits as a condition, like one that the GM puts off.
func (r *resolution) testSide(losses []loss, tested []*rules.Figure) []*rules.Figure {
	first := losses[0].who
	friends := slices.DeleteFunc(r.Situation.Combatants(), func(f *rules.Figure) bool { return f.Side() != first.Seat.Side || !r.stays(f) })
	if len(friends) == 0 {
		return tested
	}
	steadied := map[*rules.Figure]bool{} // as they stand before anyone runs
	for _, f := range friends {
		near, known := r.nearLeader(r.Situation, f)
		steadied[f] = near || !known
	}
	test := func(f *rules.Figure) {
		tested = append(tested, f)
		r.testMorale(stepMorale, qualityRoll(model.Health, f, morale, r.qualityNeed(r.Situation, f, steadied[f], nil)))
	}
	if cause := r.causeForAll(losses); cause != "" {
		now := r.Offer(first, morale, "the whole side")
		rollsNow := func(f *rules.Figure) bool { return now && !slices.Contains(tested, f) }
		r.announceMorale(first, cause+": the whole side rolls for morale", slices.DeleteFunc(slices.Clone(friends), rollsNow))
		for _, f := range friends {
			if rollsNow(f) {
				test(f)
			}
		}
		return tested
	}
	r.testAfterDeaths(slices.DeleteFunc(losses, func(l loss) bool { return !l.gory }), friends, tested, test)
	return tested
}

// testAfterDeaths calls for the rolls after gory deaths. Those whom a map shows to be near owe one, and without it the GM picks them.
func (r *resolution) testAfterDeaths(deaths []loss, friends, tested []*rules.Figure, test func(*rules.Figure)) {
	friends = slices.DeleteFunc(friends, func(f *rules.Figure) bool {
		return !slices.ContainsFunc(deaths, func(l loss) bool { return !r.beyondLong(f, l.who) }) || r.Of(f).has(artificial)
	})
	if len(friends) == 0 {
		return
	}
	var rolling, owing []*rules.Figure
	for _, f := range friends {
		death, near := lists.Find(deaths, func(l loss) bool { return r.measures(f, l.who) && !r.beyondLong(f, l.who) })
		why := "if within Long"
		if near {
			why = r.Sprintf("%s away: now, or owe it", r.scale().Say(gap(r.Situation.Ground, f, death.who)))
		}
		if !slices.Contains(tested, f) && r.Offer(f, morale, why) {
			rolling = append(rolling, f)
		} else if near {
			owing = append(owing, f)
		}
	}
	r.announceMorale(deaths[0].who, "A gory death: friends within Long roll for morale", owing)
	for _, f := range rolling {
		test(f)
	}
}

// announceMorale says that morale is due, and marks those who put it off. It is a strike so that it is told after the loss.
func (r *resolution) announceMorale(fallen *rules.Figure, text string, owing []*rules.Figure) {
	r.Strike(stepMoraleDue, fallen, func() {
		r.Verdict(model.Ungraded, text)
		for _, f := range owing {
			r.mark(f, moraleDue)
		}
	})
}

// causeForAll says why a side's losses shake all of it, wherever they stand.
func (r *resolution) causeForAll(losses []loss) string {
	halved := r.fellToHalf(losses[0].who.Seat.Side, len(losses))
	if slices.ContainsFunc(losses, func(l loss) bool { return l.who.Knows(leader) }) {
		return "A Leader is lost"
	}
	return book.If(halved, "Half strength")
}

// fellToHalf reports whether a side has just fallen to half strength, or had slipped there untested.
func (r *resolution) fellToHalf(side model.Side, lost int) bool {
	left := slices.DeleteFunc(r.Situation.Combatants(), func(f *rules.Figure) bool { return f.Seat.Side != side || !r.stays(f) })
	full, tested := fullStrength(r.Situation, side), slices.ContainsFunc(left, func(f *rules.Figure) bool { return f.Count(tallyHalved) > 0 })
	if 2*len(left) > full || (tested && 2*(len(left)+lost) <= full) {
		return false
	}
	for _, f := range left {
		r.SetCount(f, tallyHalved, 1, model.Fight)
	}
	return true
}

// fullStrength counts all of a side who have arrived: those who started, even if they have been removed, and those added since.
func fullStrength(situation *rules.Situation, side model.Side) (full int) {
	unmatched := map[string]int{} // by the common name of copies
	for _, c := range situation.Scene.Lineup {
		if situation.Scene.Running() && c.Side == side && c.Due <= situation.Scene.Round {
			group := ""
			if c.Copy != nil {
				group = c.Copy.Name
			}
			unmatched[group] += c.Count
			full += c.Count
		}
	}
	for _, f := range situation.Order {
		if f.Seat.Side == side && f.Seat.Character != "" && f.Seat.Due == 0 {
			if unmatched[f.Seat.Group]--; unmatched[f.Seat.Group] < 0 {
				full++
			}
		}
	}
	return full
}
