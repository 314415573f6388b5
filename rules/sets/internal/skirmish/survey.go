package skirmish

import (
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/sets/internal/book"
)

// surveying is an attempt on the ground. It settles whichever inputs the action has.
type surveying struct {
	*set
	*book.Site
	scene  *rules.Scene
	made   rules.Attempt
	inputs []rules.Field
}

func (s *set) Survey(scene *rules.Scene, a rules.Attempt, ground rules.Ground) rules.Survey {
	chosen := s.actions[a.Action]
	if chosen == nil {
		return rules.Survey{}
	}
	v := surveying{s, book.NewSite(s.Scale(), scene, a, ground), scene, a, chosen.Inputs}
	if v.takes(inputLeader) && chosen.Friendly { // the targets are the ones who roll
		v.leadership(inputLeader, a.Struck())
	} else if v.takes(inputLeader) {
		v.leadership(inputLeader, []*rules.Figure{a.Actor})
	}
	if len(v.Targets) == 0 {
		return v.Site.Survey
	}
	aim, target := s.Aim(scene, a), v.Targets[0]
	v.reach(aim, chosen)
	if len(aim.Bands) > 0 {
		v.shot(aim)
	}
	if v.takes(inputFoes) && v.Adjacent(a.Actor, target) {
		v.outnumbering(inputFoes, a.Actor, target)
		v.outnumbering(inputAllies, target, a.Actor)
	}
	if v.takes(inputTargetLeader) {
		v.leadership(inputTargetLeader, v.Targets)
	}
	if v.takes(inputContact) {
		v.Fill(inputContact, model.Switch(v.Adjacent(a.Actor, target)))
	}
	return v.Site.Survey
}

func (v surveying) takes(input string) bool {
	return slices.ContainsFunc(v.inputs, func(f rules.Field) bool { return f.Key == input })
}

// gap is a distance to the tenth of a unit, as a tape would give it.
func (v surveying) gap(a, b *rules.Figure) float64 { return math.Round(10*v.Distance(a, b)) / 10 }

func (v surveying) reach(aim rules.Aim, chosen *action) {
	if aim.Touch {
		v.Reach(aim)
		return
	}
	for _, target := range v.Targets {
		if gap, limit := v.gap(v.made.Actor, target), aim.Range+aim.Radius; limit > 0 && gap > limit {
			v.Bar("%s is %g %s away, and %s reaches %g", target.Name, gap, v.sticks().unit, v.made.Action, limit)
		}
	}
	// A grenade can be thrown past a corner, and Mind Trick is free of the usual limits on targets.
	if pw := v.powers[v.made.Action]; !chosen.Friendly && aim.Shape != rules.Burst && (pw == nil || pw.Kind != trick) {
		v.See()
	}
}

// shot measures a blast to the nearest of its targets.
func (v surveying) shot(aim rules.Aim) {
	actor, gap, engaged := v.made.Actor, math.Inf(1), false
	for _, target := range v.Targets {
		gap = min(gap, v.gap(actor, target))
		if len(v.foesOn(target, nil)) > 0 {
			engaged = true
			v.Note("%s is in melee", target.Name)
		}
	}
	passed, _ := slices.BinarySearch(aim.Bands, gap)
	v.Fill(inputBand, model.Number(1+passed))
	v.Note("%g %s: band %d", gap, v.sticks().unit, 1+passed)
	v.Fill(inputEngaged, model.Switch(engaged))
	covered := v.Covered()
	if v.Fill(inputCover, model.Switch(covered)); covered {
		v.Note("In cover")
	}
	if jedi := v.Targets[0]; v.takes(inputReturnCover) && v.of(jedi.Character).deflector() != nil {
		v.Fill(inputReturnCover, model.Switch(v.Sight(jedi, actor) == rules.Covered))
	}
}

// foesOn returns those who are fighting f hand to hand, but for one.
func (v surveying) foesOn(f, but *rules.Figure) []*rules.Figure {
	return v.Beside(f, func(other *rules.Figure) bool {
		return (but == nil || other.ID != but.ID) && other.Side() != f.Side() && other.Side() != model.Neutral && v.standing(other)
	})
}

func (v surveying) outnumbering(input string, f, opponent *rules.Figure) {
	extra := min(len(v.foesOn(f, opponent)), maxExtraFoes)
	if v.Fill(input, model.Number(extra)); extra > 0 {
		v.Note("%s has %s in contact", f.Name, counted(extra, "more foe", "more foes"))
	}
}

// leadership settles whether all who roll are within Long of a Leader. It cannot while one of them, or a Leader who might be near, is off the map.
func (v surveying) leadership(input string, rollers []*rules.Figure) {
	known := true
	for _, f := range rollers {
		leaders := slices.DeleteFunc(v.scene.Combatants(), func(other *rules.Figure) bool { return !v.leads(other, f) })
		unplaced := func(other *rules.Figure) bool { return !v.Placed(other) }
		switch {
		case len(leaders) == 0 || unplaced(f):
			known = false
		case slices.ContainsFunc(leaders, func(l *rules.Figure) bool { return v.Placed(l) && v.gap(l, f) <= v.span(long) }):
		case slices.ContainsFunc(leaders, unplaced):
			known = false
		default:
			v.Fill(input, model.Switch(false))
			v.Note("%s is out of a Leader's reach", f.Name)
			return
		}
	}
	if known {
		v.Fill(input, model.Switch(true))
		v.Note("A Leader is within Long%s", book.If(input == inputTargetLeader, " of the target"))
	}
}
