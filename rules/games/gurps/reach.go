package gurps

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	houseCover = "cover"
	// lastBand is as far as a map shows the steps of the range chart.
	lastBand = 100
)

// rangeBands are shared, and must not be changed.
var rangeBands = func() (bands []float64) {
	for yards := 1; yards <= lastBand; yards++ {
		if rangePenalty(yards) != rangePenalty(yards+1) {
			bands = append(bands, float64(yards))
		}
	}
	return slices.Clip(bands)
}()

var byTouch = book.Reach{Aim: rules.Aim{Touch: true}}

func (w *attack) reach(a attempt) book.Reach {
	switch {
	case w.Telekinetic:
		reach := a.shotReach()
		reach.Range = a.liftReach(1).Range
		return reach
	case w.Ranged:
		return a.shotReach()
	case a.Inputs.On(inputRemote):
		return a.liftReach(1)
	default:
		return byTouch
	}
}

func (f *ability) reach(a attempt) book.Reach {
	switch {
	case f.Touch:
		return byTouch
	case f.script.reach != nil:
		return f.script.reach(a)
	default:
		return book.Reach{Sighted: f.custom || (f.Roll == contestRoll && f.Needs == pathOfMind)}
	}
}

// shotReach leaves the cover of several targets to surveyEach.
func (a attempt) shotReach() book.Reach {
	reach := book.Reach{Aim: rules.Aim{Bands: rangeBands}, Sighted: true, Darkness: a.house.Darkness()}
	if len(a.Targets) == 1 {
		reach.Cover = a.house.Int(houseCover)
	}
	return reach
}

// liftReach is as far as the character can make out something of the size that takes this level.
func (p profile) liftReach(level int) book.Reach {
	metres := p.Lift[level-1].metresAt(p.orForceUse(p.from(per), forcePerception).Value())
	return book.Reach{Aim: rules.Aim{Range: float64(metres)}, Sighted: true}
}

func (w *attack) survey(a attempt, site *book.Site) {
	if w.Ranged || w.Telekinetic {
		a.measureShot(site)
	}
}

// measureShot fills in the range.
func (a attempt) measureShot(site *book.Site) {
	if len(a.Targets) > 1 || len(site.Targets) == 0 {
		surveyEach(site, a.Attempt)
		return
	}
	yards := min(site.Furthest(), maxDistance)
	site.Fill(inputDistance, model.Number(yards))
	if penalty := rangePenalty(yards); penalty != 0 && !a.Inputs.Has(inputDistance) {
		site.Note("Range: −%d", -penalty)
	}
}

// surveyEach gives each target of a bolt their own range and cover.
func surveyEach(site *book.Site, made *rules.Attempt) {
	for _, target := range site.Targets {
		yards, covered := min(site.Away(target), maxDistance), site.Sight(made.Actor, target) == rules.Covered
		site.FillFor(target, inputDistance, model.Number(yards))
		site.FillFor(target, houseCover, model.Switch(covered))
		site.Note("%s: %s away%s", target.Name, site.Length(yards), book.If(covered, ", in cover"+site.Sheltered(target)))
	}
}
