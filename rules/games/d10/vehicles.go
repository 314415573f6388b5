package d10

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/vehicles"
)

func (s *set) aboard() vehicles.Game {
	return vehicles.Game{
		House: s.house, Dice: d10, Number: "TN", Skill: s.stationSkill, Roll: vehicles.Meet(d10, "TN"),
		Plan: func(made *rules.Attempt) rules.Plan {
			return rules.Plan{Ruling: rules.Ruling{Barred: s.Of(made.Actor).helpless()}}
		},
	}
}

func (s *set) stationSkill(f *rules.Figure, station model.Station) (string, model.Total) {
	skill, kind := control, rules.AllChecks
	if station == model.Engineer {
		skill = technology
	}
	if station == model.Gunner {
		kind = rules.AllAttacks
	}
	return skill.label, rules.Adjusted(f.Character, s.Of(f).check(skill, occasion{}), kind)
}
