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

// Scale takes the supplement's metres as yards.
func (*set) Scale() rules.Scale { return rules.Scale{Unit: "yards", Cell: 1} }

func (s *set) Footprint(c *model.Character) rules.Footprint { return book.Footprint(c, s.of(c).move()) }

func rangeBands() (bands []float64) {
	for yards := 1; yards <= lastBand; yards++ {
		if rangePenalty(yards) != rangePenalty(yards+1) {
			bands = append(bands, float64(yards))
		}
	}
	return bands
}

// line is how an action gets to its targets.
type line struct {
	rules.Aim
	// sighted actions need a line of sight. A shot also takes the penalties for range and cover.
	sighted, shot bool
}

func (a attempt) line() line {
	if f, isFeat := a.named[a.Action].(scripted); isFeat {
		return a.featLine(f.feat)
	}
	all := a.arsenal()
	i := slices.IndexFunc(all, func(w *weapon) bool { return a.attackWith(w).title == a.Action })
	switch {
	case i < 0:
		return line{}
	case all[i].Telekinetic:
		return line{rules.Aim{Range: a.liftReach(1), Bands: rangeBands()}, true, true}
	case all[i].Ranged:
		return line{rules.Aim{Bands: rangeBands()}, true, true}
	case a.Inputs.On(inputRemote):
		return line{Aim: rules.Aim{Range: a.liftReach(1)}, sighted: true}
	default:
		return line{Aim: rules.Aim{Touch: true}}
	}
}

func (a attempt) featLine(f *feat) line {
	switch {
	case f.Touch:
		return line{Aim: rules.Aim{Touch: true}}
	case f.Needs == pathOfLightning:
		return line{rules.Aim{Bands: rangeBands()}, true, true}
	case f.Name == gripName:
		return line{Aim: rules.Aim{Range: a.liftReach(beingLevel)}, sighted: true}
	case f.Name == "Levitate":
		return line{Aim: rules.Aim{Range: a.liftReach(a.sizeLevel())}, sighted: true}
	case f.Name == "Gauge Potential":
		return line{Aim: rules.Aim{Shape: rules.Around, Range: float64(a.gaugeMetres())}}
	default:
		return line{sighted: f.Roll == contestRoll && f.Needs == pathOfMind}
	}
}

// liftReach is how far off the character can make out something of the size that takes this level.
func (p profile) liftReach(level int) float64 {
	return float64(p.Lift[level-1].metresAt(p.orForceUse(p.from(per), forcePerception).Value()))
}

func (s *set) Aim(scene *rules.Scene, made rules.Attempt) rules.Aim {
	made.Targets = nil
	return attempt{profile: s.of(made.Actor.Character), Attempt: made, scene: scene}.line().Aim
}

func (s *set) Survey(scene *rules.Scene, made rules.Attempt) rules.Survey {
	site, l := book.NewSite(s.Scale(), scene, made), attempt{profile: s.of(made.Actor.Character), Attempt: made, scene: scene}.line()
	site.Reach(l.Aim)
	if l.sighted {
		site.See()
	}
	if !l.shot || len(site.Targets) == 0 {
		return site.Survey
	}
	if len(made.Targets) > 1 {
		surveyEach(site, made)
		return site.Survey
	}
	yards := min(site.Furthest(), maxDistance)
	site.Fill(inputDistance, model.Number(yards))
	if penalty := rangePenalty(yards); penalty != 0 && !made.Inputs.Has(inputDistance) {
		site.Note("Range: −%d", -penalty)
	}
	if site.Covered() {
		site.Penalize("Cover", -s.house.Int(houseCover))
	}
	return site.Survey
}

// surveyEach gives each target of a bolt their own range and cover.
func surveyEach(site *book.Site, made rules.Attempt) {
	for _, target := range site.Targets {
		yards, covered := min(site.Away(target), maxDistance), site.Sight(made.Actor, target) == rules.Covered
		site.FillFor(target, inputDistance, model.Number(yards))
		site.FillFor(target, houseCover, model.Switch(covered))
		site.Note("%s: %s away%s", target.Name, site.Length(yards), book.If(covered, ", in cover"))
	}
}
