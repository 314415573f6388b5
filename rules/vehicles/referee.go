package vehicles

import (
	"cmp"
	"slices"

	"holoscreen/rules"
)

// ordinary reports whether an attempt has nothing to do with vehicles.
func ordinary(made *rules.Attempt) bool {
	involved := func(f *rules.Figure) bool { return f.Vehicle || f.Aboard.Vehicle != "" }
	return !involved(made.Actor) && !slices.ContainsFunc(made.Targets, involved)
}

// Actions lists first what the actor can do aboard.
func (s *set) Actions(situation *rules.Situation, actor *rules.Figure) (listed []rules.Action) {
	a := s.aboard(situation, &rules.Attempt{Actor: actor})
	if a.vehicle == nil {
		return s.Referee.Actions(situation, actor)
	}
	for _, each := range actions {
		listed = append(listed, a.with(each).describe())
	}
	if actor.Vehicle {
		return listed
	}
	own := slices.DeleteFunc(s.Referee.Actions(situation, actor), func(own rules.Action) bool {
		return slices.ContainsFunc(actions, func(each *action) bool { return each.name == own.Name })
	})
	return append(listed, own...)
}

func missing(made *rules.Attempt) string { return made.Actor.Name + " has no " + made.Action }

func (s *set) Vet(situation *rules.Situation, made *rules.Attempt) rules.Ruling {
	if ordinary(made) {
		return s.Referee.Vet(situation, made)
	}
	switch a := s.aboard(situation, made); {
	case a.action != nil:
		return a.plan().Ruling
	case made.Actor.Vehicle:
		return rules.Ruling{Barred: missing(made)}
	default:
		p := s.personal(situation, made)
		ruling := s.Referee.Vet(situation, p.onPeople)
		ruling.Barred = cmp.Or(ruling.Barred, p.barred())
		return ruling
	}
}

func (s *set) Plan(situation *rules.Situation, made *rules.Attempt) rules.Plan {
	if ordinary(made) {
		return s.Referee.Plan(situation, made)
	}
	switch a := s.aboard(situation, made); {
	case a.action != nil:
		return a.preview()
	case made.Actor.Vehicle:
		return rules.Plan{Ruling: rules.Ruling{Barred: missing(made)}}
	default:
		return s.personal(situation, made).plan()
	}
}

func (s *set) Resolve(r *rules.Resolution, made *rules.Attempt) {
	if ordinary(made) {
		s.Referee.Resolve(r, made)
		return
	}
	switch a := s.aboard(r.Situation, made); {
	case a.action != nil:
		a.resolve(r)
	case made.Actor.Vehicle:
		r.Fail(rules.Refusal(missing(made)))
	default:
		s.personal(r.Situation, made).resolve(r)
	}
}

func (s *set) Try(r *rules.Resolution, made *rules.Attempt, turn rules.Turn) (done bool) {
	ruling := s.Vet(r.Situation, made)
	if done = ruling.Barred == "" && turn.Spend(made.Actor, ruling); done {
		s.Resolve(r, made)
	}
	return done
}

func (s *set) Aim(situation *rules.Situation, made *rules.Attempt) rules.Aim {
	if ordinary(made) {
		return s.Referee.Aim(situation, made)
	}
	switch a := s.aboard(situation, made); {
	case a.weapon != nil: // a gap is rounded
		return rules.Aim{Range: (float64(2*a.weapon.reach) + 0.5) * s.length(), Bands: []float64{s.shortRange(a.weapon)}}
	case a.action != nil || made.Actor.Vehicle:
		return rules.Aim{}
	default:
		return s.Referee.Aim(situation, made)
	}
}

func (s *set) shortRange(w *weapon) float64 { return (float64(w.reach) + 0.5) * s.length() }

// Survey measures a person's attempt on a vehicle as on anyone. The gaps between vehicles are part of their own rules.
func (s *set) Survey(situation *rules.Situation, made *rules.Attempt) (survey rules.Survey) {
	if ordinary(made) {
		return s.Referee.Survey(situation, made)
	}
	a := s.aboard(situation, made)
	if a.action == nil && !made.Actor.Vehicle {
		return s.Referee.Survey(situation, made)
	}
	if target := a.target(); a.weapon != nil && target != nil && a.walledOff(target) {
		survey.Barred = a.vehicle.Name + " has no line of sight to " + target.Name
	}
	return survey
}
