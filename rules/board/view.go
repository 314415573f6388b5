package board

import (
	"holoscreen/internal/lists"
	"holoscreen/model"
)

// View is all that it takes to draw a map. It shares what it holds, and must not be changed.
type View struct {
	Plane
	// Public is set on the players' view, whose fog is opaque.
	Public bool
	// Picture, if there is one, lies in Frame.
	Picture model.Picture
	Frame   model.Rect
	// Shown is the part that the players' screen is turned to. Framed is set if the GM has chosen it.
	Shown  model.Rect
	Framed bool
	// Marks are oldest first. A wall is in parts where doors lie along it.
	Marks []model.Mark
	// Zones are where the sides set up, until their game starts.
	Zones []model.Force
	// Fog is the ground that has been seen. Under fog by sight, InSight is the part of it that is seen now.
	Fog, InSight *Mask
	// Light is nil unless the map is dark.
	Light  *Shine
	Tokens []Token
	Things []Thing
}

// Rider is someone whose token is their vehicle's.
type Rider struct {
	Name    string
	Up, Out bool
}

// Token is a combatant as a map shows them.
type Token struct {
	Piece
	// Character is empty in the players' view.
	Character model.ID
	// Number tells copies apart for the GM, and Letter for the players.
	Name, Initials, Number, Letter string
	// Tag is what is written on it, to tell it from every other.
	Tag    string
	Emblem model.Emblem
	// Lamp is the one that they carry, and Blade whether a lightsaber in their hand is lit on a dark map. The players' view has neither.
	Lamp     model.Light
	Blade    model.Blade
	Portrait model.Picture
	Side     model.Side
	// Health is a word, and Share what is left from 0 to 1. Both are zero where health is not counted.
	Health     string
	Share      float64
	Conditions []string
	// Riders are those aboard a vehicle.
	Riders []Rider
	// Up is set on their turn, Out once they are out of the fight, and Unseen while the players cannot see them.
	// Hidden is set if they could not wherever they looked.
	Up, Out, Unseen, Hidden bool
}

// Token returns a character's token, if they have one.
func (v *View) Token(character model.ID) (Token, bool) {
	return lists.Find(v.Tokens, func(t Token) bool { return t.Character == character })
}
