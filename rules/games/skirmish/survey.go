package skirmish

import (
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// surveyRange bars the attempt on a target beyond its aim.
func (a attempt) surveyRange(site *book.Site, aim rules.Aim) {
	for _, target := range site.Targets {
		if away, limit := gap(site, a.Actor, target), aim.Range+aim.Radius; away > limit {
			site.Bar("%s is %g %s away, and %s reaches %g", target.Name, away, a.sticks.unit, a.Action, limit)
		}
	}
}

// bandAt is the range band, from 1, in which a distance falls.
func bandAt(aim rules.Aim, distance float64) int {
	passed, _ := slices.BinarySearch(aim.Bands, distance)
	return 1 + passed
}

// surveyShot measures a blast to where it lands, if that is known, or else to the nearest of its targets.
func (a attempt) surveyShot(site *book.Site, aim rules.Aim) {
	if len(site.Targets) == 0 {
		return
	}
	a.surveyRange(site, aim)
	if aim.Shape != rules.Burst { // a grenade can be thrown past a corner
		site.See()
		a.surveyScreens(site)
	}
	nearest, engaged := math.Inf(1), false
	for _, target := range site.Targets {
		nearest = min(nearest, gap(site, a.Actor, target))
		if len(a.foesOn(site, target, nil)) > 0 {
			engaged = true
			site.Note("%s is in melee", target.Name)
		}
	}
	if aim.Shape == rules.Burst {
		thrown, _ := site.Throw(aim)
		nearest = math.Round(10*thrown) / 10
	}
	band := bandAt(aim, nearest)
	site.Fill(inputBand, model.Number(band))
	site.Note("%g %s: band %d", nearest, a.sticks.unit, band)
	site.Fill(inputEngaged, model.Switch(engaged))
	for _, target := range site.Targets {
		covered := site.Sight(a.Actor, target) == rules.Covered
		a.fillFor(site, target, inputCover, model.Switch(covered))
		if covered {
			site.Note("%s is in cover%s", target.Name, site.Sheltered(target))
		}
	}
}

// fillFor settles an input for f: the attempt's own input, unless f is one of several targets.
func (a attempt) fillFor(site *book.Site, f *rules.Figure, input string, value model.Value) {
	if len(a.Targets) > 1 {
		site.FillFor(f, input, value)
	} else {
		site.Fill(input, value)
	}
}

// surveyDeflection measures from a Jedi who is shot at to each model that they might send the shot at.
func (a attempt) surveyDeflection(site *book.Site, aim rules.Aim) {
	if len(site.Targets) == 0 || !a.Of(site.Targets[0]).deflects() {
		return
	}
	jedi, named := site.Targets[0], a.deflectedAt()
	for _, f := range a.Situation.Combatants() {
		if f == jedi || !site.Placed(f) || (f != named && f != a.Actor && (f.Side() == jedi.Side() || !a.standing(f))) {
			continue
		}
		sight := site.Sight(jedi, f)
		site.FillFor(f, inputReturnCover, model.Switch(sight == rules.Covered))
		if f != a.Actor { // the way back is as long as the way there, which the GM may have typed
			site.FillFor(f, inputReturnBand, model.Number(bandAt(aim, gap(site, jedi, f))))
		}
		if f == named && sight == rules.Blocked {
			site.Bar("%s has no line of sight to %s", jedi.Name, f.Name)
		}
	}
}

// foesOn returns those who are fighting f hand to hand, but for one.
func (s *set) foesOn(site *book.Site, f, but *rules.Figure) []*rules.Figure {
	return site.Beside(f, func(other *rules.Figure) bool {
		return (but == nil || other.ID != but.ID) && other.Side() != f.Side() && other.Side() != model.Neutral && s.standing(other)
	})
}

func (a attempt) surveyOutnumbering(site *book.Site) {
	if len(site.Targets) == 0 || !site.Adjacent(a.Actor, site.Targets[0]) {
		return
	}
	count := func(input string, f, opponent *rules.Figure) {
		extra := min(len(a.foesOn(site, f, opponent)), maxExtraFoes)
		site.Fill(input, model.Number(extra))
		if extra > 0 {
			site.Note("%s has %s in contact", f.Name, book.Plural(extra, "more foe"))
		}
	}
	count(inputFoes, a.Actor, site.Targets[0])
	count(inputAllies, site.Targets[0], a.Actor)
}

func (a attempt) surveyOwnLeader(site *book.Site) { a.surveyLeader(site, inputLeader, a.Actor) }

// surveyEachLeader is for an action whose targets are the ones who roll.
func (a attempt) surveyEachLeader(site *book.Site) {
	for _, f := range a.Struck() {
		a.surveyLeader(site, inputLeader, f)
	}
}

func (a attempt) surveyTargetLeader(site *book.Site) {
	for _, target := range site.Targets {
		a.surveyLeader(site, inputTargetLeader, target)
	}
}

// surveyLeader settles whether f is within Long of a Leader.
func (a attempt) surveyLeader(site *book.Site, input string, f *rules.Figure) {
	near, known := a.nearLeader(a.Situation, f)
	if !known {
		return
	}
	a.fillFor(site, f, input, model.Switch(near))
	if !near {
		site.Note("%s is out of a Leader's reach", f.Name)
	} else if len(a.Targets) <= 1 {
		site.Note("A Leader is within Long%s", book.If(input == inputTargetLeader, " of the target"))
	}
}

// nearLeader reports whether f is within Long of a Leader. It is not known while f, or a Leader who might be near, is off the map.
func (s *set) nearLeader(situation *rules.Situation, f *rules.Figure) (near, known bool) {
	ground := situation.Ground
	if ground == nil || !ground.Placed(f) {
		return false, false
	}
	var tooFar, offTheMap bool
	for _, other := range situation.Order {
		switch {
		case !s.leads(other, f):
		case !ground.Placed(other):
			offTheMap = true
		case gap(ground, other, f) > s.span(long):
			tooFar = true
		default:
			return true, true
		}
	}
	return false, tooFar && !offTheMap
}
