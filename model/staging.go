package model

// Manner is how someone fights in a forecast, and in a suggested move.
type Manner string

// The manners. An NPC with the UsualManner has that of their side, and a side with it is Trained.
const (
	UsualManner Manner = ""
	Reckless    Manner = "reckless"
	Trained     Manner = "trained"
	Cunning     Manner = "cunning"
	Cowardly    Manner = "cowardly"
)

// Manners lists those that can be chosen.
func Manners() []Manner { return []Manner{Reckless, Trained, Cunning, Cowardly} }

// Title is the manner as a label.
func (m Manner) Title() string { return Capitalised(string(m)) }

// Staging is how the GM expects a scene's fight to open and to be fought.
type Staging struct {
	// Distance is how far apart the sides begin where there is no map, in the rule set's unit. At 0 all are in reach.
	Distance int `json:"distance,omitempty"`
	// Surprised is the side, if any, that is to lose its turns in round 1.
	Surprised Side `json:"surprised,omitempty"`
	// Manners is shared between clones.
	Manners map[Side]Manner `json:"manners,omitempty"`
}

// MannerOf is a side's manner.
func (s Staging) MannerOf(side Side) Manner {
	if manner := s.Manners[side]; manner != UsualManner {
		return manner
	}
	return Trained
}

// Surprises is the side that the scene's next fight is prepared to surprise. Only its first fight surprises anyone.
func (e *Scene) Surprises() Side {
	if e.Begun() {
		return ""
	}
	return e.Staging.Surprised
}
