package m20

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/vehicles"
)

// stationFields are the listed affinities that help at a station.
var stationFields = map[model.Station]string{model.Pilot: "Piloting", model.Engineer: "Starship repair", model.Navigator: "Computers"}

func (s *set) aboard() vehicles.Game {
	return vehicles.Game{
		House: s.house, Dice: d20, Number: "DC", Skill: s.stationSkill, Roll: s.rollAboard,
		Plan: func(made *rules.Attempt) rules.Plan {
			return rules.Plan{Ruling: rules.Ruling{Barred: s.Of(made.Actor).helpless()}}
		},
	}
}

func (s *set) stationSkill(f *rules.Figure, station model.Station) (string, model.Total) {
	switch p := s.Of(f); station {
	case model.Pilot:
		return technology.label, p.check(technology, dexterity)
	case model.Gunner:
		return "Ranged", p.adjusted(p.baseAttack(gun, ""), keyAttack, reachKey(gun))
	case model.Engineer:
		return technology.label, p.check(technology, mind)
	default:
		return education.label, p.check(education, mind)
	}
}

func (s *set) rollAboard(r *rules.Resolution, check vehicles.Check) vehicles.Degree {
	ask, degree := check.Over(d20, s.beats)
	total := s.rollWithAffinities(r, ask, s.stationField(check), ask.Passes)
	s.compare(r, total, "DC", check.Number+check.Guard)
	return degree(total)
}

// stationField is the affinity that suits the station or else one of the GM's own, which is theirs to judge.
func (s *set) stationField(check vehicles.Check) string {
	field := noField
	if check.Actor.Vehicle || check.Station == "" {
		return field
	}
	for _, held := range s.Of(check.Actor).affinitiesHeld() {
		if held.field == stationFields[check.Station] {
			return held.field
		}
		if s.affinities[held.field] == nil {
			field = held.field
		}
	}
	return field
}
