package rules

import (
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
)

// Figure is a character in a scene. Its Character is shared and read-only until Resolution.Edit copies it.
type Figure struct {
	*model.Character
	// Seat is the character's place in the scene. It is zero for a bystander.
	Seat model.Combatant
	// Mount is set on a rider while the ground measures them as that vehicle.
	Mount *Figure

	cache cache
}

// Seated reports whether the figure is in the scene.
func (f *Figure) Seated() bool { return f.Seat.ID != "" && !f.Seat.Left }

// Concealed reports whether the figure cannot be seen wherever it stands: it is hidden, or yet to arrive.
func (f *Figure) Concealed() bool { return f.Seat.Hidden || f.Seat.Due > 0 }

// Unknown reports whether the players do not know that the figure is there: it is concealed, not met, or an NPC who is somewhere else.
func (f *Figure) Unknown() bool {
	switch {
	case f.Concealed():
		return true
	case f.Kind.OfParty():
		return false
	case f.Seat.ID == "":
		return f.Presence != model.Here
	default:
		return f.Seat.Known.Nth == 0
	}
}

// Unseen reports whether the players cannot see the figure just now: it is unknown to them, or out of their sight.
func (f *Figure) Unseen() bool { return f.Unknown() || f.Seat.LastSeen != nil }

// Barred reports whether an effect keeps the figure from this much.
func (f *Figure) Barred(from model.Bar) bool { return !f.knownFree() && f.barred(from) }

func (f *Figure) barred(from model.Bar) bool {
	for i := range f.Effects {
		if bar := f.Effects[i].Bars; bar == from || bar == model.FromFight {
			return true
		}
	}
	return false
}

// Surprised is the effect that costs its bearer their turn in round 1.
const Surprised = "Surprised"

// The ways to give up a fight, as the names of their effects.
const (
	Fled        = "Fled"
	Surrendered = "Surrendered"
)

// Unaware says why f does not see an attack coming, or is empty. The attacker may be nil.
func (f *Figure) Unaware(attacker *Figure) string {
	switch {
	case f.Has(Surprised):
		return "surprised"
	case attacker != nil && attacker.Seat.Hidden && attacker.Side() != f.Side():
		return "unaware of the attacker"
	default:
		return ""
	}
}

// Side is whom the figure fights for just now.
func (f *Figure) Side() model.Side {
	if f.knownFree() {
		return f.Seat.Side
	}
	return f.turned()
}

func (f *Figure) turned() model.Side {
	for i := range f.Effects {
		if side := f.Effects[i].Side; side != "" && f.Seated() {
			return side
		}
	}
	return f.Seat.Side
}

// Situation is all that the rules can see.
type Situation struct {
	// Scene is zero when none is open.
	Scene model.Scene
	// Order is the combatants in turn order, including those who have left but still time an effect.
	Order []*Figure
	// Bystanders are the other characters involved.
	Bystanders []*Figure
	// Ground is where they stand, or nil if no map counts.
	Ground Ground
	// Scratch is set in a simulation, where nobody reads what a survey finds.
	Scratch *Scratch
	// FirstStep is added to the step of each strike, to keep apart the dice of attempts that are made together.
	FirstStep int
}

// Copy returns a scene that can be played without changing s. The characters are shared until they are edited.
func (s *Situation) Copy() *Situation {
	copied := func(f *Figure) *Figure { return new(*f) }
	return &Situation{Scene: *s.Scene.Clone(), Order: lists.Map(s.Order, copied), Bystanders: lists.Map(s.Bystanders, copied), Ground: s.Ground}
}

// Combatants returns those who are in the scene, in turn order.
func (s *Situation) Combatants() []*Figure {
	return slices.DeleteFunc(slices.Clone(s.Order), func(f *Figure) bool { return !f.Seated() })
}

// Hostile reports whether anyone in the scene is against the party.
func (s *Situation) Hostile() bool {
	return slices.ContainsFunc(s.Order, func(f *Figure) bool { return f.Seated() && f.Seat.Side.Hostile() })
}

// Figure finds a character in the scene, or returns nil.
func (s *Situation) Figure(character model.ID) *Figure {
	for _, group := range [...][]*Figure{s.Order, s.Bystanders} {
		for _, f := range group {
			if f.ID.Is(character) && !f.Seat.Left {
				return f
			}
		}
	}
	return nil
}

// Active returns the figure whose turn it is, or nil.
func (s *Situation) Active() *Figure { return s.Place(s.Scene.Turn) }

// Place returns the figure who has a combatant's place in the order, or nil.
func (s *Situation) Place(combatant model.ID) *Figure {
	for _, f := range s.Order {
		if f.Seat.ID.Is(combatant) {
			return f
		}
	}
	return nil
}

// clock is the place whose turns time an effect that begins now on f.
// Where sides take turns it is one of the playing side's own, since whoever is acting may belong to another.
func (s *Situation) clock(f *Figure) model.ID {
	for i := 0; i < len(s.Order) && s.Scene.Side != ""; i++ {
		if other := s.Order[i]; other.Seated() && other.Seat.Side == s.Scene.Side {
			return other.Seat.ID
		}
	}
	if s.Scene.Turn != "" {
		return s.Scene.Turn
	}
	return f.Seat.ID
}

// TurnMark says how far f's own turns have got.
func (s *Situation) TurnMark(f *Figure) model.TurnMark {
	if !s.Fighting(f) {
		return model.TurnMark{}
	}
	up := f.Seat.ID == s.Scene.Turn || f.Seat.Activation == model.Acting
	return model.TurnMark{Fighting: true, Began: f.Seat.Began, Up: up}
}

// Fighting reports whether f is subject to turns just now.
func (s *Situation) Fighting(f *Figure) bool { return s.Scene.Running() && f.Seated() && !f.Seat.Idle }

// Out reports whether f is out of the fight: down, fled, surrendered or removed.
func Out(set Referee, f *Figure) bool {
	return f.Seat.Left || f.Barred(model.FromFight) || set.Health(f).Down
}

// Standing reports whether f has come into the fight, and is not out of it.
func Standing(set Referee, f *Figure) bool {
	return f.Seated() && f.Seat.Due == 0 && !f.Seat.Idle && !Out(set, f)
}
