// Package view is what the players may see. The player screen is drawn from a View and from nothing else.
package view

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
)

// View is the campaign without its secrets. Two campaigns that differ only in secrets have equal views.
type View struct {
	Campaign string
	// Title and Picture are the live scene's.
	Title   string
	Picture model.Picture
	// Handout, unless it is empty, is shown in place of all the rest.
	Handout Handout
	// Round is 0 between fights. Side is the one that is playing, where sides take turns.
	Round int
	Side  model.Side
	// Warband is that side's, if it has one.
	Warband string
	// Victory is nil until a game between sides is decided.
	Victory *model.Victory
	// Members are in turn order or, between fights, those in the scene.
	Members []Member
	// Clocks are those that the GM shows: the live scene's, and then the campaign's.
	Clocks []Clock
	// Log has the last lines that were public, oldest first.
	Log []string
	// Roll is the last of those that was rolled for, or nil.
	Roll *Roll
	// Map is nil if there is none, or none of it is revealed.
	Map *board.View
	// Track is nil unless they can see a vehicle that is not on the map.
	Track *Track
	// Pointing is what is being pointed out on it.
	Pointing board.Pointing
	// Own is all that one player sees beyond what the room does. It is nil for the room.
	Own *Own
}

// Handout is a picture, some Markdown or both.
type Handout struct {
	Picture model.Picture
	Text    string
}

// Clock is a count toward something.
type Clock struct {
	Name             string
	Segments, Filled int
}

// Member is someone whom the players know of.
type Member struct {
	// Name ends in the Letter, if they have one to tell them from their like.
	Name, Letter string
	// Tag is the few letters that tell their token from every other.
	Tag      string
	Emblem   model.Emblem
	Portrait model.Picture
	Side     model.Side
	// Health is figures for a player character and a word for anyone else. Share is as coarse.
	Health     string
	Share      float64
	Conditions []rules.Badge
	// Profile sums their numbers up, in a game that keeps none secret.
	Profile string
	// Done is set, where sides take turns, on those who have activated.
	Up, Next, Done, Out bool
	// OutOfSight is set on one who is given as they were last seen.
	OutOfSight bool
	// Idle is set, during a fight, on those who are not in it. They come last.
	Idle bool
	// Vehicle is set on one. Aboard names the one in which someone has a Station.
	Vehicle bool
	Aboard  string
	Station model.Station
}

// Roll is a line of the log, ready to be read from across a table.
type Roll struct {
	// Text says who did what.
	Text    string
	Dice    []Throw
	Results []rules.Badge
}

// Throw is one roll of the dice.
type Throw struct {
	Total int
	// Working tells how the total came about.
	Who, Working string
}
