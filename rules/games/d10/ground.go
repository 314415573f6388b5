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

func adjacent(attempt) book.Reach { return book.Reach{Aim: rules.Aim{Touch: true}} }

// onMap leaves a distance that the GM gives to the demand.
func (w *weapon) onMap(a attempt) book.Reach {
	reach := book.Reach{Aim: book.Within(w.shortest(a).Paces), Unmeasured: a.Inputs.Has(inputDistance), Sighted: true}
	if !reach.Touch {
		reach.Cover, reach.Darkness = -a.house.Int(houseCover), a.house.Darkness()
	}
	return reach
}

func (pw *power) onMap(a attempt) book.Reach {
	return book.Reach{Aim: a.aimPower(pw), Unmeasured: a.Inputs.Has(inputDistance), Sighted: pw.stoppedByWalls()}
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

func (pw *power) survey(a attempt, site *book.Site) {
	if pw.Rule == thrusting {
		a.surveyThrust(site, a.Situation, a.Actor, a.aimPower(pw).Range)
	}
	if pw.Rule == lifting {
		site.PenalizeEachCover(a.house.Int(houseCover))
		site.ReachNamedThing(a.aimPower(pw).Range)
	}
}

// stoppedByWalls is false of what works from mind to mind.
func (pw *power) stoppedByWalls() bool {
	return pw.Aim != atFar && pw.Aim != atAllies && pw.Rule != meditating
}

// surveyThrust looks for a wall, or someone standing, within so many paces behind the target.
func (s *set) surveyThrust(site *book.Site, situation *rules.Situation, actor *rules.Figure, within float64) {
	for _, target := range site.Targets {
		obstacle, room := "a wall", site.Clearance(actor, target)
		for _, other := range situation.Order {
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
