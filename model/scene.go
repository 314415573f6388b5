package model

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// Scene is a fight: being set up, running or over.
type Scene struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
	// Notes are the GM's.
	Notes string `json:"notes,omitempty"`
	// Lineup is who was in the scene as it first started, for it to be reset. It is shared between clones.
	Lineup []Contingent `json:"lineup,omitempty"`
	// Map is the ground that it is fought on, if any. Shown is the part of it that the players' screen is turned to,
	// or empty for all that is revealed. Swung are the doors that do not stand as the map has them, shared between clones.
	Map   ID   `json:"map,omitempty"`
	Shown Rect `json:"shown,omitzero"`
	Swung []ID `json:"swung,omitempty"`
	// Round is 0 unless the fight is running.
	Round int `json:"round,omitempty"`
	// Turn is the combatant who is acting. It is empty while nobody can.
	Turn  ID   `json:"turn,omitempty"`
	Ended bool `json:"ended,omitempty"`
	// Where sides take turns, Sides is their order and Side the one that is playing. Turnover ends its turn after this activation.
	Sides    []Side `json:"sides,omitempty"`
	Side     Side   `json:"side,omitempty"`
	Turnover bool   `json:"turnover,omitempty"`
	// Joined counts everyone ever added, and Copies the copies of each name, so that no number is reused.
	Joined int            `json:"joined,omitempty"`
	Copies map[string]int `json:"copies,omitempty"`
	// Gains are the points of note that characters have gained in this fight, for its summary.
	Gains []Change `json:"gains,omitempty"`
}

// Contingent is a character of the roster, or some copies that are alike, with how they enter a scene.
type Contingent struct {
	// Either Character names one in the roster, or Copy is what Count copies are made from, under their common name.
	Character ID         `json:"character,omitempty"`
	Copy      *Character `json:"copy,omitempty"`
	Count     int        `json:"count"`
	Side      Side       `json:"side"`
	Hidden    bool       `json:"hidden,omitempty"`
	Due       int        `json:"due,omitempty"`
	// Tokens, if any is placed, has one for each of them.
	Tokens []Token `json:"tokens,omitempty"`
}

// Running reports whether initiative has been rolled and the fight has not ended.
func (e *Scene) Running() bool { return e.Round > 0 }

// Clone returns a copy that shares nothing with e.
func (e *Scene) Clone() *Scene {
	clone := *e
	clone.Copies = maps.Clone(e.Copies)
	clone.Sides = slices.Clone(e.Sides)
	clone.Gains = slices.Clone(e.Gains)
	return &clone
}

// Side is who a combatant fights for. The GM may name others than these.
type Side string

// The usual sides.
const (
	Party   Side = "party"
	Foes    Side = "foes"
	Neutral Side = "neutral"
)

// Title is the side's name as it begins a sentence.
func (s Side) Title() string {
	first, size := utf8.DecodeRuneInString(string(s))
	return strings.ToUpper(string(first)) + string(s[size:])
}

// Combatant is a character's place in one scene.
type Combatant struct {
	ID    ID `json:"id"`
	Scene ID `json:"encounter"`
	// The place of one who has Left stays while effects are timed by it, or while it counts for experience.
	// It keeps its Character only if they were down when they left.
	Character ID   `json:"character,omitempty"`
	Left      bool `json:"left,omitempty"`
	Side      Side `json:"side"`
	Hidden    bool `json:"hidden,omitempty"`
	// Due is the round in which a reinforcement arrives, and 0 once it has.
	Due int `json:"due,omitempty"`
	// Group is the common name of copies, who share an initiative roll unless they are Split.
	Group string `json:"group,omitempty"`
	Split bool   `json:"split,omitempty"`
	Token Token  `json:"token,omitzero"`

	Position   int `json:"position"`
	Joined     int `json:"joined"`
	Initiative int `json:"initiative,omitempty"`
	// Holding is the round whose turn the combatant has put off, or 0.
	Holding int `json:"holding,omitempty"`
	// Began is the last round in which this combatant's turn began, so that none begins twice.
	Began int `json:"began,omitempty"`
	// Along is the last round in which the combatant took their turn along with other copies.
	Along int `json:"along,omitempty"`
	// Spent is the part of this turn's budget that is used, and Borrowed the part of the next one's.
	Spent    int `json:"spent,omitempty"`
	Borrowed int `json:"borrowed,omitempty"`
	// Where sides take turns, Won is the budget that the combatant's activation gave.
	Activation Activation `json:"activation,omitempty"`
	Won        int        `json:"won,omitempty"`
}

// Activation is how far a combatant has got in their side's turn. Copies who take a turn along with another are Acting too.
type Activation string

// The stages of an activation.
const (
	Waiting Activation = ""
	Acting  Activation = "acting"
	Acted   Activation = "acted"
)
