package model

// Effect is a condition, a running power or a free label on one character.
type Effect struct {
	Name string `json:"name"`
	// About is another character whom the effect concerns. Effects that differ in it count separately.
	About ID `json:"about,omitempty"`
	// Detail is what the rule set needs to remember, such as a weapon's name.
	Detail string `json:"detail,omitempty"`
	// Modifiers are fixed when the effect begins, and shared between clones.
	Modifiers []Modifier `json:"modifiers,omitempty"`
	// Side, if set, is whom the bearer fights for while the effect lasts.
	Side Side `json:"side,omitempty"`
	// Damage, if set, is dice that hurt the bearer as each of their turns begins.
	Damage string `json:"damage,omitempty"`
	Bars   Bar    `json:"bars,omitempty"`

	Ends Ending `json:"ends,omitempty"`
	// Turns is how many more of the anchor's turns begin before an effect timed in rounds ends.
	Turns int `json:"turns,omitempty"`
	// Anchor is the combatant whose turns are counted. Without one, the effect waits.
	Anchor ID `json:"anchor,omitempty"`
}

// Bar is what an effect keeps its bearer from.
type Bar string

// The bars.
const (
	NoBar Bar = ""
	// FromTurns has their turns skipped, as when surprised.
	FromTurns Bar = "turns"
	// FromFight also counts them as beaten, as when they have fled.
	FromFight Bar = "fight"
)

// Ending says what ends an effect.
type Ending string

// The endings. Passing time ends all but the first.
const (
	WhenCleared Ending = ""
	AtTurnStart Ending = "turn-start"
	AtTurnEnd   Ending = "turn-end"
	WithFight   Ending = "fight"
	WithTime    Ending = "time"
)

// Is reports whether two effects are the same one, perhaps at different times.
func (e Effect) Is(other Effect) bool { return e.Name == other.Name && e.About == other.About }

// Timed reports whether the effect is counted in rounds.
func (e Effect) Timed() bool { return e.Ends == AtTurnStart || e.Ends == AtTurnEnd }

// Modifier changes one derived value, named by its key.
type Modifier struct {
	Key    string `json:"key"`
	Op     Op     `json:"op,omitempty"`
	Amount int    `json:"amount"`
	Reason string `json:"reason,omitempty"`
}
