package gurps

import (
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/vehicles"
)

// stationSkills are what each station rolls. One that the rules do not list has to be on the sheet, and above IQ.
var stationSkills = map[model.Station]string{model.Pilot: "Piloting", model.Gunner: "Beam Weapons", model.Engineer: "Mechanic", model.Navigator: "Navigation"}

func (s *set) aboard() vehicles.Game {
	// costs are those of any manoeuvre with a roll, such as Force Points.
	costs := func(made *rules.Attempt) (attempt, demand) {
		a := attempt{s.Of(made.Actor), made}
		return a, a.addCommonCosts(demand{Cost: cost{timing: wholeTurn, roll: ownRoll}})
	}
	return vehicles.Game{
		House: s.house, Dice: threeDice, Skill: s.stationSkill, Roll: s.rollAboard,
		Inputs: func(f *rules.Figure) []rules.Field { return s.Of(f).boostInputs() },
		Plan: func(made *rules.Attempt) (plan rules.Plan) {
			a, d := costs(made)
			plan.Barred = d.Barred
			a.showCost(d, &plan)
			return plan
		},
		Pay: func(r *rules.Resolution, made *rules.Attempt) model.Total {
			a, d := costs(made)
			pay(r, a, d)
			return d.Cost.modifiers
		},
	}
}

// stationSkill takes the best of the skill and its specialities, such as "Piloting (Starfighter)".
func (s *set) stationSkill(f *rules.Figure, station model.Station) (string, model.Total) {
	p, name := s.Of(f), stationSkills[station]
	best := check{title: iq.label, attribute: iq}
	if s.skills[name] != nil {
		best = check{title: name, skill: name}
	}
	level := best.level(p)
	for _, t := range p.ownTrainings() {
		if own := (check{title: t.Name, skill: t.Name}); strings.HasPrefix(strings.ToLower(t.Name), strings.ToLower(name)) && own.level(p).Value() > level.Value() {
			best, level = own, own.level(p)
		}
	}
	return best.title, level
}

func (s *set) rollAboard(r *rules.Resolution, c vehicles.Check) vehicles.Degree {
	ask := successRoll(c.Actor, model.Check, c.Label, c.Level.Plus(string(c.Step), c.Number))
	makes := func(o outcome, harder int) bool { return outcome{o.roll, o.skill - c.Guard - harder}.succeeded() }
	made := makeRoll(r, ask)
	if !c.Actor.Vehicle && !makes(made, 0) {
		made = s.tryAgain(r, ask, made)
	}
	switch {
	case !makes(made, 0):
		return vehicles.Failure
	case makes(made, c.Number-c.GreatNumber):
		return vehicles.Great
	default:
		return vehicles.Success
	}
}
