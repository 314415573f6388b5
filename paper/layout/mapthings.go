package layout

import (
	"slices"

	"holoscreen/rules/board"
)

// drawThings draws objectives and dropped gear. One that shares its place with a token or another thing stands at the corner of that.
func (c *chart) drawThings() (entries []keyEntry) {
	const smallest, share = 7, 0.6
	across := max(smallest, c.cell*share)
	for _, thing := range c.Things {
		at := c.at(thing.At)
		frame := box{x: at.x - across/2, y: at.y - across/2, width: across, height: across}
		if under := slices.IndexFunc(c.taken, frame.overlaps); under >= 0 {
			frame.x, frame.y = c.taken[under].x+c.taken[under].width-across/2, c.taken[under].y-across/2
		}
		c.include(thingSymbol(thing, across), frame.x+across/2, frame.y+across/2)
		c.taken = append(c.taken, frame)
		note := placeNote(thing.At)
		if thing.Carrier != "" {
			note = "carried by " + thing.Carrier
		}
		if thing.Fixed {
			note += ", fixed"
		}
		if thing.Hidden {
			note += ", GM only"
		}
		entries = append(entries, keyEntry{thingSymbol(thing, keySymbol), thing.Name, note})
	}
	return entries
}

// thingSymbol is a diamond for an objective and a blade for gear, as on the screen, around 0, 0.
func thingSymbol(thing board.Thing, across float64) strip {
	s := labelFrame(box{x: -across / 2, y: -across / 2, width: across, height: across}, thing.Hidden)
	r, with := across*0.36, pen{1.1, black}
	if thing.Objective {
		s.add(line{0, -r, r, 0, with}, line{r, 0, 0, r, with}, line{0, r, -r, 0, with}, line{-r, 0, 0, -r, with})
	} else {
		s.add(line{-r, r, r, -r, with}, line{-r, 0, 0, r, with})
	}
	return s
}
