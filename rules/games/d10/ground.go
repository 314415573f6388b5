package d10

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	houseCover = "cover"
	// inputRoom is how many paces a thrust can drive its target before the obstacle.
	inputRoom = "room"
)

func (*set) Scale() rules.Scale { return rules.Scale{Unit: "paces", Cell: 1} }

func (s *set) Footprint(c *model.Character) rules.Footprint {
	return book.Footprint(c, s.of(c).speed())
}

func (s *set) Aim(scene *rules.Scene, a rules.Attempt) rules.Aim {
	switch chosen := s.action(a.Action).(type) {
	case attack:
		return book.Within(chosen.shortest(deed{s.of(a.Actor.Character), a, scene}).Paces)
	case forcePower:
		return s.aimPower(chosen.power)
	case disarm, feint, tend, treat:
		return rules.Aim{Touch: true}
	default:
		return rules.Aim{}
	}
}

func (s *set) aimPower(pw *power) rules.Aim {
	paces := float64(pw.Paces)
	switch {
	case pw.Aim == atSelf || pw.Aim == atFar:
		return rules.Aim{}
	case pw.Aim == atArc:
		return rules.Aim{Shape: rules.Arc, Range: paces, Angle: float64(s.house.Int(houseArcDegrees))}
	case pw.Aim == atArea || pw.Aim == atAllies:
		return rules.Aim{Shape: rules.Around, Range: paces}
	case pw.Paces == 1:
		return rules.Aim{Touch: true}
	default:
		return rules.Aim{Range: paces}
	}
}

func (s *set) Survey(scene *rules.Scene, a rules.Attempt) rules.Survey {
	site, aim := book.NewSite(s.Scale(), scene, a), s.Aim(scene, a)
	if !a.Inputs.Has(inputDistance) { // the plan judges a distance that the GM gives
		site.Reach(aim)
	}
	switch chosen := s.action(a.Action).(type) {
	case attack:
		site.See()
		if !aim.Touch {
			site.PenalizeCover(s.house.Int(houseCover))
		}
	case forcePower:
		if chosen.stoppedByWalls() {
			site.See()
		}
		if chosen.Rule == thrusting {
			s.surveyThrust(site, scene, a.Actor, aim.Range)
		}
		if chosen.Rule == lifting {
			site.PenalizeEachCover(s.house.Int(houseCover))
		}
	}
	return site.Survey
}

// stoppedByWalls is false of what works from mind to mind.
func (pw *power) stoppedByWalls() bool {
	return pw.Aim != atFar && pw.Aim != atAllies && pw.Rule != meditating
}

// surveyThrust looks for a wall, or someone standing, within so many paces behind the target.
func (s *set) surveyThrust(site *book.Site, scene *rules.Scene, actor *rules.Figure, within float64) {
	for _, target := range site.Targets {
		obstacle, room := "a wall", site.Clearance(actor, target)
		for _, other := range scene.Order {
			if other == target || !site.Placed(other) || !rules.Standing(s, other) {
				continue
			}
			if free := site.ClearanceTo(actor, target, other); free < room {
				obstacle, room = other.Name, free
			}
		}
		if room < within {
			site.Fill(inputObstacle, model.Switch(true))
			site.Fill(inputRoom, model.Number(int(room)))
			site.Note("Hits %s if pushed %s", obstacle, site.Length(int(room)+1))
		}
	}
}
