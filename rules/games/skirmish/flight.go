package skirmish

import (
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// flee has a model on a map make its fleeing moves, from within the strike of its morale roll.
// If foes are in contact it does not move yet, and returns what is left to do after that strike.
func (r *resolution) flee(f *rules.Figure, moves int) (afterwards func()) {
	if !r.measures(f, f) {
		return nil
	}
	if r.Of(f).lying() {
		r.Lift(f, func(e model.Effect) bool { return e.Name == prone || e.Name == grounded })
		moves--
	}
	if moves == 0 {
		return nil
	}
	foes := slices.DeleteFunc(r.Situation.Combatants(), func(foe *rules.Figure) bool {
		return !rules.Opposed(f, foe) || !r.standing(foe) || foe.Concealed() || !r.Situation.Ground.Adjacent(f, foe)
	})
	if len(foes) == 0 || !r.waysOut(f).Escape().Open {
		r.run(f, moves)
		return nil
	}
	return func() { r.breakAndRun(f, foes, moves) }
}

func (r *resolution) breakAndRun(f *rules.Figure, foes []*rules.Figure, moves int) {
	for i, foe := range foes {
		if r.felled(f) || r.cannotStrikeBack(foe, f) != "" {
			continue
		}
		r.Strike(stepFlight+1+i, f, func() {
			hack := "Free Hack" + book.If(!foe.Unseen(), " from "+foe.Name)
			r.Verdict(model.Full, hack+" misses")
			if result := r.hack(fighter{Figure: foe, role: model.Reaction}, fighter{Figure: f, role: model.Resist, extraFoes: len(foes) - 1}); result != "" {
				r.Verdict(model.Failed, hack+" hits: "+strings.ToLower(result))
			}
		})
	}
	if !r.felled(f) {
		r.Strike(stepFlight, f, func() {
			r.Verdict(model.Ungraded, "Breaks away")
			r.run(f, moves)
		})
	}
}

// waysOut go round foes. Friends make way for one who runs.
func (r *resolution) waysOut(f *rules.Figure) rules.Ways {
	most := len(r.Situation.Order)
	walker := rules.Walker{Figure: f, Off: make([]*rules.Figure, 0, most), Around: make([]*rules.Figure, 0, most)}
	for _, other := range r.Situation.Order {
		if other == f || !r.measures(f, other) || (other.Concealed() && !f.Concealed()) {
			continue
		}
		if walker.Off = append(walker.Off, other); rules.Opposed(f, other) && r.standing(other) {
			walker.Around = append(walker.Around, other)
		}
	}
	return r.Situation.Ground.Ways(walker)
}

// run takes a model toward the nearest edge. One that passes it has fled, and its token is left there.
func (r *resolution) run(f *rules.Figure, moves int) {
	const slack = 1e-6
	ways, distance := r.waysOut(f), float64(moves)*r.stride()
	escape := ways.Escape()
	if !escape.Open {
		r.Remark(f, "has no way to an edge, and stays")
		return
	}
	step := len(ways.Steps(escape)) - 1
	route := ways.Cut(escape, step)
	for ; step > 0 && route.Distance > distance+slack; route = ways.Cut(escape, step) {
		step--
	}
	r.Walk(f, route)
	if toEdge := escape.Distance + r.span(touch)/2; toEdge > distance+slack {
		r.Remarkf(f, "runs %s, to %s from the edge", r.scale().Say(route.Distance), r.scale().Say(toEdge-route.Distance))
		return
	}
	r.Verdict(model.Failed, fled)
	r.Remark(f, "runs off the table")
	r.suffer(f, routed, 0)
}
