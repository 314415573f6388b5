// Package model holds a campaign as plain data. It knows no rules and no storage.
package model

import (
	"maps"

	"github.com/google/uuid"
)

// ID identifies a character, an encounter or a combatant. Names are only labels.
type ID string

// NewID returns an ID that nothing else has.
func NewID() ID { return ID(uuid.NewString()) }

// Campaign is what a campaign has exactly one of.
type Campaign struct {
	Name  string `json:"name"`
	Rules string `json:"rules"`
	// Open is the encounter on the table, if any. Every other running one is paused.
	Open ID `json:"open,omitempty"`
	// House holds the house rules that differ from their defaults.
	House Values `json:"house,omitempty"`
}

// Clone returns a copy that shares nothing with c.
func (c *Campaign) Clone() *Campaign {
	clone := *c
	clone.House = maps.Clone(c.House)
	return &clone
}
