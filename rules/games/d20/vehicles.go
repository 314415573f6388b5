package d20

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/vehicles"
)

func (s *set) aboard() vehicles.Game {
	wholeTurn := demand{Ruling: rules.Ruling{Time: 1}}
	return vehicles.Game{
		House: s.house, Dice: d20, Number: "DC", Skill: s.stationSkill, Roll: vehicles.Meet(d20, "DC"),
		Plan: func(made *rules.Attempt) (plan rules.Plan) {
			a := attempt{s.Of(made.Actor), made}
			plan.Barred = a.helpless()
			a.warnOfConcentration(wholeTurn, &plan)
			return plan
		},
		Pay: func(r *rules.Resolution, made *rules.Attempt) model.Total {
			begin(r, attempt{s.Of(made.Actor), made}, wholeTurn)
			return made.Modified(nil)
		},
	}
}

func (s *set) stationSkill(f *rules.Figure, station model.Station) (string, model.Total) {
	switch p := s.Of(f); station {
	case model.Pilot:
		return agility.label, p.check(agility)
	case model.Gunner:
		return agility.label, p.adjusted(p.statTerm(agility), keyAttack)
	default:
		return will.label, p.check(will)
	}
}
