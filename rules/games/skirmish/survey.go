package skirmish

import (
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// surveying is an attempt on the ground. It settles whichever inputs the action has.
type surveying struct {
	*set
	*book.Site
	scene  *rules.Scene
	made   rules.Attempt
	inputs []rules.Field
}

func (s *set) Survey(scene *rules.Scene, a rules.Attempt) rules.Survey {
	chosen := s.actions[a.Action]
	if chosen == nil {
		return rules.Survey{}
	}
	v := surveying{s, book.NewSite(s.Scale(), scene, a), scene, a, chosen.Inputs}
	if v.takes(inputLeader) && chosen.Friendly { // the targets are the ones who roll
		for _, f := range a.Struck() {
			v.leadership(inputLeader, f, len(a.Targets) > 1)
		}
	} else if v.takes(inputLeader) {
		v.leadership(inputLeader, a.Actor, false)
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
		v.leadership(inputTargetLeader, target, false)
	}
	if v.takes(inputContact) {
		v.Fill(inputContact, model.Switch(v.Adjacent(a.Actor, target)))
	}
	return v.Site.Survey
}

func (v surveying) takes(input string) bool {
	return slices.ContainsFunc(v.inputs, func(f rules.Field) bool { return f.Key == input })
}

func (v surveying) gap(a, b *rules.Figure) float64 { return gap(v.Ground, a, b) }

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
	v.cover()
	if jedi := v.Targets[0]; v.takes(inputReturnCover) && v.of(jedi.Character).deflector() != nil {
		v.deflection(jedi, aim)
	}
}

// cover is each target's own.
func (v surveying) cover() {
	for _, target := range v.Targets {
		covered := v.Sight(v.made.Actor, target) == rules.Covered
		if len(v.made.Targets) == 1 {
			v.Fill(inputCover, model.Switch(covered))
		} else {
			v.FillFor(target, inputCover, model.Switch(covered))
		}
		if covered {
			v.Note("%s is in cover", target.Name)
		}
	}
}

// deflection measures from a Jedi to each model that they might send the shot at.
func (v surveying) deflection(jedi *rules.Figure, aim rules.Aim) {
	named := deflectedAt(v.scene, v.made)
	for _, f := range v.scene.Combatants() {
		if f == jedi || !v.Placed(f) || (f != named && f != v.made.Actor && (f.Side() == jedi.Side() || !v.standing(f))) {
			continue
		}
		passed, _ := slices.BinarySearch(aim.Bands, v.gap(jedi, f))
		sight := v.Sight(jedi, f)
		v.FillFor(f, inputReturnCover, model.Switch(sight == rules.Covered))
		if f != v.made.Actor { // the way back is as long as the way there, which the GM may have typed
			v.FillFor(f, inputReturnBand, model.Number(1+passed))
		}
		if f == named && sight == rules.Blocked {
			v.Bar("%s has no line of sight to %s", jedi.Name, f.Name)
		}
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

// leadership settles whether f, who may be one of several to roll, is within Long of a Leader.
func (v surveying) leadership(input string, f *rules.Figure, ofSeveral bool) {
	near, known := v.nearLeader(v.scene, v.Ground, f)
	switch {
	case !known:
		return
	case ofSeveral:
		v.FillFor(f, input, model.Switch(near))
	default:
		v.Fill(input, model.Switch(near))
	}
	if !near {
		v.Note("%s is out of a Leader's reach", f.Name)
	} else if !ofSeveral {
		v.Note("A Leader is within Long%s", book.If(input == inputTargetLeader, " of the target"))
	}
}

// nearLeader reports whether f is within Long of a Leader. It is not known while f, or a Leader who might be near, is off the map.
func (s *set) nearLeader(scene *rules.Scene, ground rules.Ground, f *rules.Figure) (near, known bool) {
	if ground == nil || !ground.Placed(f) {
		return false, false
	}
	leaders := slices.DeleteFunc(scene.Combatants(), func(other *rules.Figure) bool { return !s.leads(other, f) })
	if slices.ContainsFunc(leaders, func(l *rules.Figure) bool { return ground.Placed(l) && gap(ground, l, f) <= s.span(long) }) {
		return true, true
	}
	return false, len(leaders) > 0 && !slices.ContainsFunc(leaders, func(l *rules.Figure) bool { return !ground.Placed(l) })
}
