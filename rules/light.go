package rules

import "holoscreen/model"

// Optics are what a character's build and gear mean on a dark map.
type Optics struct {
	// Glow is that of the lightsaber in their hand, in the usual cells. Without a colour it is red for the dark side, and else blue.
	Glow model.Light
	// Keen, unless it is 0, is how many times as far as others they see by any light.
	Keen float64
	// NeedsNoLight is set if they see in the dark as usual.
	NeedsNoLight bool
}
