package model

import (
	"encoding/hex"
	"fmt"
	"strings"
)

// Light is what a lamp or a blade sheds. The zero Light is none.
type Light struct {
	// Radius is in cells.
	Radius float64 `json:"radius"`
	// Colour is zero for the usual one.
	Colour Colour `json:"colour,omitzero"`
}

// Colour is a light's. It is written as #rrggbb.
type Colour struct{ R, G, B uint8 }

// The colours that the code names.
var (
	Lamplight = Colour{255, 214, 150}
	RedLight  = Colour{255, 36, 28}
	BlueLight = Colour{48, 128, 255}
)

// NamedColour is a colour that can be asked for by name.
type NamedColour struct {
	Name string
	Colour
}

// Colours lists them, the usual one first.
var Colours = []NamedColour{
	{"warm", Lamplight}, {"white", Colour{240, 246, 255}}, {"red", RedLight}, {"yellow", Colour{255, 220, 40}},
	{"green", Colour{48, 255, 96}}, {"blue", BlueLight}, {"violet", Colour{176, 72, 255}},
}

// MarshalText implements encoding.TextMarshaler.
func (c Colour) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "#%02x%02x%02x", c.R, c.G, c.B), nil
}

// UnmarshalText implements encoding.TextUnmarshaler. The # may be left out.
func (c *Colour) UnmarshalText(text []byte) error {
	rgb, err := hex.DecodeString(strings.TrimPrefix(string(text), "#"))
	if err != nil || len(rgb) != 3 {
		return fmt.Errorf("a colour is written like #ffd696, not %.20q", text)
	}
	*c = Colour{rgb[0], rgb[1], rgb[2]}
	return nil
}

// Blade says whether a token's lightsaber is lit, while it is in hand.
type Blade string

// The states of a blade. Usually a player character's is lit, and an NPC's only in a fight.
const (
	UsualBlade Blade = ""
	LitBlade   Blade = "lit"
	UnlitBlade Blade = "unlit"
)
