package vehicles

import (
	"cmp"
	"maps"
	"math"

	"holoscreen/model"
	"holoscreen/rules"
)

// A vehicle's way from its start is two tallies, since a correction takes none below zero. Both end with the fight.
// They name the scene, so that a chase can be prepared for a ship that is in another.
func forwardIn(situation *rules.Situation) string { return "forward " + string(situation.Scene.ID) }
func backIn(situation *rules.Situation) string    { return "back " + string(situation.Scene.ID) }

func chosenStart(situation *rules.Situation, f *rules.Figure) (position int, chosen bool) {
	if position, chosen = situation.Scene.Chase.Starts[f.ID]; chosen {
		return position, true
	}
	return f.Choices.Int(rules.KeyPosition), f.Choices.Has(rules.KeyPosition)
}

// chooseStart keeps the position with the scene, unless the vehicle is in none or in no other.
func chooseStart(r *rules.Resolution, f *rules.Figure, position int) {
	if !f.Seated() || f.Kind == model.Copy {
		r.Edit(f).Choose(rules.KeyPosition, model.Number(position))
		return
	}
	chase := &r.Situation.Scene.Chase
	starts := map[model.ID]int{}
	maps.Copy(starts, chase.Starts)
	starts[f.ID], chase.Starts = position, starts
}

// start is the position that the GM has chosen, or else ahead for the side that flees or, failing that, the party's.
func (s *set) start(situation *rules.Situation, f *rules.Figure) int {
	if position, chosen := chosenStart(situation, f); chosen {
		return position
	}
	if leads(situation, f) {
		return s.house.Int(houseOpeningGap)
	}
	return 0
}

func leads(situation *rules.Situation, f *rules.Figure) bool {
	return f.Seat.Side == cmp.Or(situation.Scene.Chase.Fleeing, model.Party)
}

func (s *set) Position(situation *rules.Situation, f *rules.Figure) int {
	return s.start(situation, f) + f.Count(forwardIn(situation)) - f.Count(backIn(situation))
}

func (s *set) Lead() int { return s.house.Int(houseLead) }

// moveTo only ever adds to a tally in play, so that each move can be struck by itself.
func (s *set) moveTo(r *rules.Resolution, f *rules.Figure, position int) {
	forward, back := forwardIn(r.Situation), backIn(r.Situation)
	switch by := position - s.Position(r.Situation, f); {
	case position == s.start(r.Situation, f) && !r.Situation.Fighting(f):
		r.SetCount(f, forward, 0, model.Fight)
		r.SetCount(f, back, 0, model.Fight)
	case by > 0:
		r.SetCount(f, forward, f.Count(forward)+by, model.Fight)
	case by < 0:
		r.SetCount(f, back, f.Count(back)-by, model.Fight)
	}
}

func onMap(situation *rules.Situation, f *rules.Figure) bool {
	return situation.Ground != nil && situation.Ground.Placed(f)
}

// gap is between two vehicles: by their tokens if both have one, and otherwise on the track.
func (s *set) gap(situation *rules.Situation, a, b *rules.Figure) int {
	if onMap(situation, a) && onMap(situation, b) {
		return int(math.Round(situation.Ground.Distance(a, b) / s.length()))
	}
	if !b.Vehicle {
		return 0
	}
	gap := s.Position(situation, a) - s.Position(situation, b)
	return max(gap, -gap)
}

// running reports whether f is a vehicle that is still in the fight.
func (s *set) running(f *rules.Figure) bool { return f.Vehicle && rules.Standing(s, f) }

// Arrive puts a latecomer with the last of its side or else, having none, an opening gap from the nearest foe.
func (s *set) Arrive(r *rules.Resolution, f *rules.Figure, late bool) {
	if side := r.Situation.Scene.Chase.Fleeing; side != "" && f.Seat.Side == side {
		r.Put(f, model.Effect{Name: rules.Fleeing, Ends: model.WithFight})
	}
	if _, chosen := chosenStart(r.Situation, f); chosen || !late {
		return
	}
	friend, behind, ahead := math.MaxInt, math.MaxInt, math.MinInt
	for _, other := range r.Situation.Order {
		if other == f || !s.running(other) || other.Concealed() {
			continue
		}
		position := s.Position(r.Situation, other)
		if behind, ahead = min(behind, position), max(ahead, position); other.Seat.Side == f.Seat.Side {
			friend = min(friend, position)
		}
	}
	switch gap := s.house.Int(houseOpeningGap); {
	case friend != math.MaxInt:
		s.moveTo(r, f, friend)
	case behind == math.MaxInt:
	case leads(r.Situation, f):
		s.moveTo(r, f, ahead+gap)
	default:
		s.moveTo(r, f, behind-gap)
	}
}

// EndRound leaves a chase on a map to the GM. A foe whom nobody can see neither catches a vehicle nor keeps it from escaping.
func (s *set) EndRound(r *rules.Resolution) {
	for _, f := range r.Situation.Order {
		if !s.running(f) || f.Seat.Token.Placed || (!f.Has(rules.Fleeing) && !f.Has(rules.Caught)) {
			continue
		}
		lead, alongside := math.MaxInt, false
		for _, foe := range r.Situation.Order {
			if s.running(foe) && rules.Opposed(f, foe) && !foe.Concealed() {
				ahead := s.Position(r.Situation, f) - s.Position(r.Situation, foe)
				lead, alongside = min(lead, ahead), alongside || ahead == 0
			}
		}
		switch {
		case alongside && !f.Has(rules.Caught):
			r.Put(f, model.Effect{Name: rules.Caught, Ends: model.WithFight})
		case alongside:
		case f.Has(rules.Caught):
			r.Clear(f, rules.Caught)
		case lead >= s.Lead() && lead != math.MaxInt:
			s.house.Cite(r, houseLead)
			escape(r, f)
		}
	}
}

// escape takes a vehicle out of the fight, with all aboard.
func escape(r *rules.Resolution, vehicle *rules.Figure) {
	effect := model.Effect{Name: rules.Escaped, Bars: model.FromFight, Ends: model.WithFight}
	r.Rework(vehicle, func(effects []model.Effect) (kept []model.Effect) {
		for _, e := range effects {
			if e.Name != rules.Fleeing && e.Name != rules.Caught {
				kept = append(kept, e)
			}
		}
		return kept
	})
	r.Put(vehicle, effect)
	for _, rider := range r.Situation.Riders(vehicle) {
		r.Rework(rider, func(effects []model.Effect) []model.Effect { return append(effects, effect) })
	}
}
