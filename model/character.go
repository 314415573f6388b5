package model

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"time"
)

// Kind says who runs a character.
type Kind string

// The kinds of character.
const (
	PC  Kind = "pc"
	NPC Kind = "npc"
	// Copy is an NPC that exists only in one scene, and not in the roster.
	Copy Kind = "copy"
	// Stash is the kind of the party's stash alone.
	Stash Kind = "stash"
)

// OfParty reports whether the players keep the books of one of this kind.
func (k Kind) OfParty() bool { return k == PC || k == Stash }

// Character holds choices and current state, never a derived value.
type Character struct {
	ID   ID       `json:"id,omitempty"`
	Name string   `json:"name"`
	Kind Kind     `json:"kind"`
	Tags []string `json:"tags,omitempty"`
	// Notes are the player's. Secrets are the GM's, and are never printed on a sheet.
	Notes   string `json:"notes,omitempty"`
	Secrets string `json:"secrets,omitempty"`
	// Alias is the name by which the players know an NPC.
	Alias string `json:"alias,omitempty"`
	// FormerNames are an NPC's last few, which an alias hides too. They are shared between clones.
	FormerNames []string `json:"former_names,omitempty"`
	Portrait    Picture  `json:"portrait,omitempty"`
	Presence    Presence `json:"presence,omitempty"`
	// Emblem is the GM's choice. Origin is the emblem of the stock antagonist or the role that they were made from.
	Emblem Emblem `json:"emblem,omitempty"`
	Origin Emblem `json:"origin,omitempty"`
	// Design is how the generator built an NPC, so that it can build them at another level.
	Design Design `json:"design,omitzero"`
	// Paper is set when the player keeps the real sheet, and Untracked when they keep the health too.
	Paper     bool    `json:"paper,omitempty"`
	Untracked bool    `json:"untracked,omitempty"`
	Awards    []Award `json:"awards,omitempty"`
	// Vehicle is set on an NPC or a copy that is one, and Ours if it is the party's own. What it has Learned are its parts.
	Vehicle bool  `json:"vehicle,omitempty"`
	Ours    bool  `json:"party,omitempty"`
	Aboard  Berth `json:"aboard,omitzero"`

	Choices   Values     `json:"choices,omitempty"`
	Learned   []Learned  `json:"learned,omitempty"`
	Gear      []Item     `json:"gear,omitempty"`
	Modifiers []Modifier `json:"modifiers,omitempty"`
	// Disarmed names the weapons of a stat line that have been taken away. It is shared between clones.
	Disarmed []string `json:"disarmed,omitempty"`
	// Own are the free entries of this sheet alone, such as a skill that the rules do not list.
	Own []Custom `json:"own,omitempty"`
	// Habits say how each reaction is taken. One that is missing is asked about.
	Habits map[string]Habit `json:"habits,omitempty"`
	Manner Manner           `json:"manner,omitempty"`

	Tallies Tallies  `json:"tallies,omitempty"`
	Effects []Effect `json:"effects,omitempty"`
}

// Design is all that the generator decided about a build. It is zero for anyone who was made another way.
type Design struct {
	Role    string `json:"role"`
	Species string `json:"species"`
	Side    string `json:"side"`
	Level   int    `json:"level"`
	// Threat runs from 0 for a minion. Kit is the threat that the gear suits.
	Threat int `json:"threat"`
	Kit    int `json:"kit"`
	// Health is in percent of the build's own, or 0 for just that.
	Health int `json:"health,omitempty"`
	// Build and Gear seed the dice. As numbers they would be too long for many readers of JSON.
	Build uint64 `json:"build,string"`
	Gear  uint64 `json:"gear,string"`
}

// Presence says whether a character is at the table tonight or, for an NPC, with the party while no scene is live.
type Presence string

// The presences. Usually a player character is there, and an NPC is not.
const (
	Usual   Presence = ""
	Here    Presence = "here"
	Absent  Presence = "absent" // until the game night ends
	Retired Presence = "retired"
)

// Award is one line of the history of what a character has been given.
type Award struct {
	Night int       `json:"night"`
	Time  time.Time `json:"time"`
	// Amounts are by their field's key, and shared between clones.
	Amounts map[string]int `json:"amounts"`
	Reason  string         `json:"reason,omitempty"`
}

// Learned is a power, a talent, a form or the like.
type Learned struct {
	Name string `json:"name"`
	Rank int    `json:"rank,omitempty"`
}

// Habit says whether a character takes a reaction without the GM being asked.
type Habit string

// The habits.
const (
	Ask    Habit = "ask"
	Always Habit = "always"
	Never  Habit = "never"
)

// Clone returns a copy that shares nothing with c that can change.
func (c *Character) Clone() *Character {
	clone := *c
	clone.Tags = slices.Clone(c.Tags)
	clone.Choices = maps.Clone(c.Choices)
	clone.Learned = slices.Clone(c.Learned)
	clone.Gear = slices.Clone(c.Gear)
	clone.Modifiers = slices.Clone(c.Modifiers)
	clone.Awards = slices.Clip(c.Awards) // awards are only ever appended
	clone.Own = slices.Clone(c.Own)
	clone.Habits = maps.Clone(c.Habits)
	clone.Tallies = slices.Clone(c.Tallies)
	clone.Effects = slices.Clone(c.Effects)
	return &clone
}

// Equal reports whether two characters would be stored alike.
func (c *Character) Equal(other *Character) bool {
	if reflect.DeepEqual(c, other) {
		return true
	}
	a, errA := json.Marshal(c) // to which an emptied list is the same as none
	b, errB := json.Marshal(other)
	return errA == nil && errB == nil && bytes.Equal(a, b)
}

// Fresh returns a clone without wounds, effects or spent uses.
func (c *Character) Fresh() *Character {
	clone := c.Clone()
	clone.Tallies, clone.Effects = nil, nil
	return clone
}

// Choose records a choice.
func (c *Character) Choose(key string, value Value) {
	if c.Choices == nil {
		c.Choices = Values{}
	}
	c.Choices[key] = value
}

// Knows reports whether the character has learned the named thing.
func (c *Character) Knows(name string) bool { return c.Rank(name) > 0 }

// Rank returns the rank of something learned: 0 if it is not, and 1 if it has no ranks.
func (c *Character) Rank(name string) int {
	for _, l := range c.Learned {
		if l.Name == name {
			return max(1, l.Rank)
		}
	}
	return 0
}

// Has reports whether the named effect is on the character.
func (c *Character) Has(effect string) bool {
	for i := range c.Effects {
		if c.Effects[i].Name == effect {
			return true
		}
	}
	return false
}

// HasAbout is Has for an effect that concerns a certain other character, or nobody.
func (c *Character) HasAbout(effect string, other ID) bool {
	for i := range c.Effects {
		if c.Effects[i].Name == effect && c.Effects[i].About == other {
			return true
		}
	}
	return false
}

// Listing is as much of a character as a list or a search needs.
type Listing struct {
	ID       ID
	Name     string
	Kind     Kind
	Tags     []string
	Alias    string
	Presence Presence
	// Vehicle and Ours are the character's.
	Vehicle, Ours bool
	// Unsettled is set when the character has effects or tallies that time could change.
	Unsettled bool
}

// Listing returns the character's entry in lists.
func (c *Character) Listing() Listing {
	return Listing{ID: c.ID, Name: c.Name, Kind: c.Kind, Tags: c.Tags, Alias: c.Alias, Presence: c.Presence, Vehicle: c.Vehicle, Ours: c.Ours, Unsettled: len(c.Effects)+len(c.Tallies) > 0}
}

// Present reports whether the character is in the scene.
func (l Listing) Present() bool { return l.Presence == Here || (l.Kind == PC && l.Presence == Usual) }
