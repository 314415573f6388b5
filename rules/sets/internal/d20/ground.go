package d20

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/sets/internal/book"
)

// The house rules that only a map uses.
const (
	houseCover = "cover"
	housePush  = "push_feet"
)

func (*set) Scale() rules.Scale { return rules.Scale{Unit: "ft", Cell: 5} }

func (s *set) Footprint(c *model.Character) rules.Footprint {
	return book.Footprint(c, s.of(c).speed())
}

func (s *set) Aim(_ *rules.Scene, a rules.Attempt) rules.Aim {
	switch chosen := s.of(a.Actor.Character).action(a.Action).(type) {
	case attack:
		if !chosen.Ranged {
			return rules.Aim{Touch: true}
		}
	case use:
		if chosen.Target == self {
			return rules.Aim{}
		}
	default:
		return rules.Aim{}
	}
	return book.Within(s.house.Int(houseRange))
}

func (s *set) Survey(scene *rules.Scene, a rules.Attempt, ground rules.Ground) rules.Survey {
	site, aim := book.NewSite(s.Scale(), scene, a, ground), s.Aim(scene, a)
	if !a.Inputs.Has(inputDistance) { // the plan judges a distance that the GM gives
		site.Reach(aim)
	}
	switch chosen := s.of(a.Actor.Character).action(a.Action).(type) {
	case attack:
		site.See()
		if chosen.Ranged {
			site.PenalizeCover(-s.house.Int(houseCover))
		}
	case use:
		if chosen.Target != allies { // a voice carries round a corner
			site.See()
		}
	}
	return site.Survey
}

// tooFar reports whether the map has f out of the actor's range. A distance that the GM gives outranks it.
func (s *set) tooFar(a rules.Attempt, f *rules.Figure) bool {
	return a.Ground != nil && !a.Inputs.Has(inputDistance) && a.Ground.Placed(f) && !book.Within(s.house.Int(houseRange)).Reaches(a.Ground.Distance(a.Actor, f))
}

// push drives back a target on whom the power has landed.
func (pw use) push(r *rules.Resolution, p profile) {
	if pw.Pushes {
		r.Push(float64(p.house.Int(housePush)))
	}
}
