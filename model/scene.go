package model

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// Scene is a part of the night, with its cast and perhaps a map. Fights start and end inside it.
type Scene struct {
	ID ID `json:"id"`
	// Name and Notes are the GM's. Title and Picture are the players', and Text is read aloud to them.
	Name    string  `json:"name"`
	Notes   string  `json:"notes,omitempty"`
	Title   string  `json:"title,omitempty"`
	Picture Picture `json:"picture,omitempty"`
	Text    string  `json:"text,omitempty"`
	// Order is higher for a later scene. Equals go by name.
	Order int `json:"order,omitempty"`
	// Rest is what the party is to have before it.
	Rest    Respite `json:"rest,omitempty"`
	Staging Staging `json:"staging,omitzero"`
	// PartyChosen is set once the cast has all the player characters that it is to have. Until then, those who are present will join.
	PartyChosen bool `json:"party_chosen,omitempty"`
	// Played is set once it has been live. Met counts those whom the players have met in it, by what they know them as.
	Played bool           `json:"played,omitempty"`
	Met    map[string]int `json:"met,omitempty"`
	// Lineup is who was in the scene as it first started, for it to be reset. It is shared between clones.
	Lineup []Contingent `json:"lineup,omitempty"`
	// Map is the ground that it is fought on, if any. Shown is the part of it that the players' screen is turned to,
	// or empty for all that is revealed.
	Map   ID    `json:"map,omitempty"`
	Shown Rect  `json:"shown,omitzero"`
	Chase Chase `json:"chase,omitzero"`
	DoorChanges
	// DoorsAtFirst are the DoorChanges as it was prepared.
	DoorsAtFirst DoorChanges `json:"doors_at_first,omitzero"`
	// Trail is the last move on the map, until the turn passes. It is shared between clones, and may cross ground that the players have not seen.
	Trail *Trail `json:"trail,omitempty"`
	// Things lie on the map, and ThingsSeen are those that the players know of, as they last saw them. Both are shared between clones.
	Things     []Thing `json:"things,omitempty"`
	ThingsSeen []Thing `json:"things_seen,omitempty"`
	// Clocks are shared between clones.
	Clocks []Clock `json:"clocks,omitempty"`
	// Dark is set if only what is lit can be seen on its map.
	Dark bool `json:"dark,omitempty"`
	// Round is 0 unless the fight is running.
	Round int `json:"round,omitempty"`
	// Turn is the combatant who is acting. It is empty while nobody can.
	Turn  ID   `json:"turn,omitempty"`
	Ended bool `json:"ended,omitempty"`
	// Where sides take turns, Sides is their order and Side the one that is playing. Turnover ends its turn after this activation.
	Sides    []Side `json:"sides,omitempty"`
	Side     Side   `json:"side,omitempty"`
	Turnover bool   `json:"turnover,omitempty"`
	// Forces are the sides that have a warband or a zone. Victory is set once their game is decided.
	Forces  []Force  `json:"forces,omitempty"`
	Victory *Victory `json:"victory,omitempty"`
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
	// Called is the name that a single copy has been given in place of that.
	Called string `json:"called,omitempty"`
	Count  int    `json:"count"`
	Side   Side   `json:"side"`
	Hidden bool   `json:"hidden,omitempty"`
	Due    int    `json:"due,omitempty"`
	// Tokens, if any is placed, has one for each of them.
	Tokens []Token `json:"tokens,omitempty"`
}

// Running reports whether initiative has been rolled and the fight has not ended.
func (e *Scene) Running() bool { return e.Round > 0 }

// Clone returns a copy that shares nothing with e.
func (e *Scene) Clone() *Scene {
	clone := *e
	clone.Met = maps.Clone(e.Met)
	clone.Copies = maps.Clone(e.Copies)
	clone.Sides = slices.Clone(e.Sides)
	clone.Forces = slices.Clone(e.Forces)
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

// Hostile reports whether the side is against the party.
func (s Side) Hostile() bool { return s != Party && s != Neutral }

// Title is the side's name as it begins a sentence.
func (s Side) Title() string { return Capitalised(string(s)) }

// Capitalised gives a text its first capital.
func Capitalised(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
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
	// Opening is how they stood as the scene first went live.
	Opening Opening `json:"opening,omitzero"`
	// Known is zero until the players have met them, and LastSeen is nil while they are in sight. A player character has neither.
	Known    Known    `json:"known,omitzero"`
	LastSeen *Glimpse `json:"last_seen,omitempty"`
	// Idle is set on one who is in the scene, but takes no turns in the running fight.
	Idle bool `json:"idle,omitempty"`
	// Beaten is set on a foe who lost an earlier fight in the scene, and so has been counted for experience.
	Beaten bool `json:"beaten,omitempty"`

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
	// Stride is how far their token has moved in this turn.
	Stride Stride `json:"stride,omitzero"`
	// Where sides take turns, Won is the budget that the combatant's activation gave.
	Activation Activation `json:"activation,omitempty"`
	Won        int        `json:"won,omitempty"`
}

// Opening is what play changes of a combatant's preparation, before any fight has started.
type Opening struct {
	Token  Token `json:"token,omitzero"`
	Hidden bool  `json:"hidden,omitempty"`
}

// Known is who a combatant is to the players: the Nth whom they met of those known As the same.
type Known struct {
	As  string `json:"as"`
	Nth int    `json:"nth"`
}

// Glimpse is how someone looks to the players. It is never changed, only replaced.
type Glimpse struct {
	// Health is a word, and Share is as coarse.
	Health     string   `json:"health,omitempty"`
	Share      float64  `json:"share,omitempty"`
	Conditions []string `json:"conditions,omitempty"`
	// Out is set if they are out of the fight, and Barred if they lose their turns.
	Out    bool `json:"out,omitempty"`
	Barred bool `json:"barred,omitempty"`
	Side   Side `json:"side,omitempty"`
	// Aboard is the place that they were seen to take.
	Aboard Berth `json:"aboard,omitzero"`
}

// Activation is how far a combatant has got in their side's turn. Copies who take a turn along with another are Acting too.
type Activation string

// The stages of an activation.
const (
	Waiting Activation = ""
	Acting  Activation = "acting"
	Acted   Activation = "acted"
)
