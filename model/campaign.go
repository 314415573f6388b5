// Package model holds a campaign as plain data. It knows no rules and no storage.
package model

import (
	"maps"
	"slices"

	"github.com/google/uuid"
)

// ID identifies a character, a scene or a combatant. Names are only labels.
type ID string

// NewID returns an ID that nothing else has.
func NewID() ID { return ID(uuid.NewString()) }

// Is is ==, for a search among many. Most IDs differ in their first byte, which is far quicker to compare.
func (id ID) Is(other ID) bool {
	return len(id) == len(other) && (len(id) == 0 || (id[0] == other[0] && id == other))
}

// Campaign is what a campaign has exactly one of.
type Campaign struct {
	Name  string `json:"name"`
	Rules string `json:"rules"`
	// Open is the scene that commands address, if any.
	Open ID `json:"open,omitempty"`
	// Live is the scene that the players see, if any. A fight in any other is paused.
	Live ID `json:"live,omitempty"`
	// Shown is before the players in place of the live scene.
	Shown Shown `json:"shown,omitzero"`
	// Nights counts the game nights that have ended.
	Nights int `json:"nights,omitempty"`
	// Tonight is the page that the Table shows between fights.
	Tonight ID `json:"tonight,omitempty"`
	// Clocks are those that outlast any scene. They are shared between clones.
	Clocks []Clock `json:"clocks,omitempty"`
	// House holds the house rules that differ from their defaults.
	House Values `json:"house,omitempty"`
	// Customs are the GM's own additions to the rules.
	Customs []Custom `json:"customs,omitempty"`
	// Stash is nil until the party has kept anything in common. It is never changed, only replaced.
	Stash *Character `json:"stash,omitempty"`
	// RemovedGear names the custom gear that has been taken out of the rules, to tell it from items that never had any.
	RemovedGear []string `json:"removed_gear,omitempty"`
	// Warbands are by name.
	Warbands []Warband `json:"warbands,omitempty"`
}

// Night is the number of the game night under way.
func (c *Campaign) Night() int { return c.Nights + 1 }

// Page is one page of the GM's notes, in Markdown.
type Page struct {
	ID    ID     `json:"id"`
	Title string `json:"title"`
	// Folder is empty, or names with / between them.
	Folder string `json:"folder,omitempty"`
	Text   string `json:"text,omitempty"`
	// Aliases are the other names that the text's front matter gives it.
	Aliases []string `json:"aliases,omitempty"`
	// Pictures are by the names that the text has for them. Pages share the map, so it is never changed in place.
	Pictures map[string]Picture `json:"pictures,omitempty"`
}

// Picture names an image in the campaign file by the hash of its bytes.
type Picture string

// Custom is a species, a weapon or the like that the GM has made. Its values are shared between clones.
type Custom struct {
	Kind   string `json:"kind"`
	Name   string `json:"name"`
	Values Values `json:"values,omitempty"`
}

// Clone returns a copy that shares nothing with c.
func (c *Campaign) Clone() *Campaign {
	clone := *c
	clone.House = maps.Clone(c.House)
	clone.Customs = slices.Clone(c.Customs)
	clone.RemovedGear = slices.Clone(c.RemovedGear)
	clone.Warbands = slices.Clone(c.Warbands)
	return &clone
}
