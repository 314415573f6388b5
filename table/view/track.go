package view

import (
	"holoscreen/model"
	"holoscreen/rules"
)

// Track is the vehicles of a scene on their line, for the GM or for the players.
type Track struct {
	Terrain model.Step `json:"terrain"`
	// Lead is how far ahead of every foe a fleeing vehicle has to end a round, to escape.
	Lead int `json:"lead"`
	// Vehicles go from the foremost back, and by name at one position. None has a token on a map.
	Vehicles []Vehicle `json:"vehicles"`
}

// Vehicle is one on the track.
type Vehicle struct {
	// ID, Hidden and Crew, which is how good an unnamed one is, are for the GM alone. Hidden is set if the players cannot see it.
	ID     model.ID `json:"-"`
	Hidden bool     `json:"hidden,omitempty"`
	Crew   string   `json:"crew,omitempty"`

	Name     string        `json:"name"`
	Letter   string        `json:"letter,omitempty"`
	Emblem   model.Emblem  `json:"emblem"`
	Portrait model.Picture `json:"portrait,omitempty"`
	Side     model.Side    `json:"side"`
	Size     int           `json:"size"`
	// Position is higher further ahead. Gap is to the vehicle before it in the list, and 0 for the first.
	Position int `json:"position"`
	Gap      int `json:"gap"`
	// Shields has no text if there are none to show.
	Shields    Gauge         `json:"shields,omitzero"`
	Hull       Gauge         `json:"hull"`
	Conditions []rules.Badge `json:"-"`
	// Up is set on its own turn and on that of anyone aboard. Fleeing is also set before a chase in which it will.
	Up      bool `json:"up,omitempty"`
	Out     bool `json:"out,omitempty"`
	Fleeing bool `json:"fleeing,omitempty"`
	// Aboard go station by station.
	Aboard []Rider `json:"aboard,omitempty"`
}

// Gauge is figures such as "14/20" or, to the players of a vehicle that is not the party's, a word. Share is as coarse.
type Gauge struct {
	Text  string  `json:"text"`
	Share float64 `json:"share"`
}

// Rider is someone aboard.
type Rider struct {
	// ID is for the GM alone.
	ID      model.ID      `json:"-"`
	Name    string        `json:"name"`
	Station model.Station `json:"station"`
	Up      bool          `json:"up,omitempty"`
	Out     bool          `json:"out,omitempty"`
}
