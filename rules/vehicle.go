package rules

import (
	"slices"

	"holoscreen/model"
)

// GroupAboard heads the actions of a vehicle and of its crew.
const GroupAboard = "Aboard"

// The keys of a vehicle's choices that are read outside its rules.
const (
	// KeyCrew is how good its unnamed crew is. Without one, it has no turn of its own.
	KeyCrew = "crew"
	// KeyPosition is where it starts on the track.
	KeyPosition = "position"
	KeyFrame    = "frame"
)

// KindPart is the kind of a custom part. That of a frame is KeyFrame.
const KindPart = "part"

// The effects of a chase.
const (
	Fleeing = "Fleeing"
	Caught  = "Caught"
	// Escaped is also put on those aboard.
	Escaped = "Escaped"
)

// VehicleRules are what a set knows of vehicles beyond their sheets and actions.
type VehicleRules interface {
	// People is the game without vehicles, which is quicker where there are none.
	People() *Set
	// Fields lists every key that a vehicle can be given.
	Fields() []Field
	// Forms are the ways to make one: from a frame, and from final numbers.
	Forms() []Form
	Outline(vehicle *Figure) Outline
	// Position is where a vehicle is on the track, and Lead how far ahead of every foe it has to get to escape.
	Position(situation *Situation, vehicle *Figure) int
	Lead() int
	// NoRoom says why one more cannot take a station beside the others aboard, or is empty. Board seats them, whatever it says.
	NoRoom(vehicle *Figure, others []*Figure, station model.Station) string
	Board(r *Resolution, vehicle, who *Figure, station model.Station)
	// Arrive is told of a vehicle that comes into a running fight: as that starts, or late.
	Arrive(r *Resolution, vehicle *Figure, late bool)
	// EndRound settles who has escaped, and who is caught.
	EndRound(r *Resolution)
	// Advise is what a sensible crew would do next, for a forecast. The attempt has no Action if there is nothing.
	Advise(situation *Situation, actor *Figure) Attempt
	// Bill is what it takes to make a vehicle whole, and Repair does so.
	Bill(vehicle *Figure) Bill
	Repair(r *Resolution, vehicle *Figure)
}

// Outline is a vehicle in a few facts.
type Outline struct {
	Size   int
	Emblem model.Emblem
	// Those aboard an Open vehicle can be seen, shoot and be shot.
	Open                bool
	Shields, MaxShields int
	// Range is how far on a map its longest weapon shoots without a penalty. It is 0 if it has none that works.
	Range float64
	// Stations is how many fit at each, and must not be changed. Seats is how many fit in all.
	Stations map[model.Station]int
	Seats    int
}

// Armed reports whether it has a weapon that works.
func (o Outline) Armed() bool { return o.Range > 0 }

// Bill is the cost of a repair.
type Bill struct{ Credits, Hours int }

// FieldsOf lists every key that a character can be given, whether a person or a vehicle.
func (s *Set) FieldsOf(c *model.Character) []Field {
	if c.Vehicle && s.Vehicles != nil {
		return s.Vehicles.Fields()
	}
	return s.Fields()
}

// Stocks lists all that Game.Stock can make: the antagonists, and then the vehicles.
func (s *Set) Stocks() []Option {
	return slices.Concat(s.Catalog(Antagonists), s.Catalog(StockVehicles))
}

// Enclosure returns the closed vehicle that f is inside, or nil.
func (s *Set) Enclosure(situation *Situation, f *Figure) *Figure {
	if vehicle := situation.Carrier(f); vehicle != nil && s.Vehicles != nil && !s.Vehicles.Outline(vehicle).Open {
		return vehicle
	}
	return nil
}

// Turnless reports whether f is a vehicle that does only what those aboard do on their own turns.
func (f *Figure) Turnless() bool { return f.Vehicle && !f.Choices.Has(KeyCrew) }

// PartyVehicle reports whether f is a vehicle whose numbers the players know.
func (f *Figure) PartyVehicle() bool {
	return f.Vehicle && (f.Seat.Side == model.Party || (f.Ours && f.Seat.ID == ""))
}

// Carrier returns the vehicle in the scene that f is aboard, or nil.
func (s *Situation) Carrier(f *Figure) *Figure {
	if f.Aboard.Vehicle == "" || !f.Seated() {
		return nil
	}
	if vehicle := s.Figure(f.Aboard.Vehicle); vehicle != nil && vehicle.Vehicle && vehicle.Seated() {
		return vehicle
	}
	return nil
}

// Riders lists those in the scene who are aboard a vehicle, station by station.
func (s *Situation) Riders(vehicle *Figure) (riders []*Figure) {
	for _, f := range s.Order {
		if f.Aboard.Vehicle == vehicle.ID && f.Seated() {
			riders = append(riders, f)
		}
	}
	slices.SortFunc(riders, func(a, b *Figure) int {
		if a.Aboard.Station == b.Aboard.Station {
			return a.Seat.Joined - b.Seat.Joined
		}
		return slices.Index(model.Stations, a.Aboard.Station) - slices.Index(model.Stations, b.Aboard.Station)
	})
	return riders
}

// Steered returns the vehicle that f flies, which may be f itself, or nil.
func (s *Situation) Steered(f *Figure) *Figure {
	switch {
	case f.Vehicle && !f.Turnless() && f.Seated():
		return f
	case f.Aboard.Station == model.Pilot:
		return s.Carrier(f)
	default:
		return nil
	}
}

// IsChase reports whether a vehicle flees, or will once the fight starts.
func (s *Situation) IsChase() bool {
	return slices.ContainsFunc(s.Order, func(f *Figure) bool {
		return f.Vehicle && f.Seated() && (f.Has(Fleeing) || f.Seat.Side == s.Scene.Chase.Fleeing)
	})
}

// HasVehicles reports whether any is in the scene.
func (s *Situation) HasVehicles() bool {
	return slices.ContainsFunc(s.Order, func(f *Figure) bool { return f.Vehicle && f.Seated() })
}
