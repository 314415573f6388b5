package book

import (
	"holoscreen/model"
	"holoscreen/rules"
)

// KeySize is the key of the Size field.
const KeySize = "size"

const maxCells = 10

// Size returns the field of a token's width, for a rule set in which size changes no roll.
func Size() rules.Field { return Number(KeySize, "Cells across, on a map", 1, maxCells, 1) }

// Footprint is that of a character whose rule set has the Size field.
func Footprint(c *model.Character, speed model.Total) rules.Footprint {
	return rules.Footprint{Cells: min(max(1, c.Choices.Int(KeySize)), maxCells), Speed: float64(max(0, speed.Value()))}
}

// Within aims at single targets up to a distance. With none, they have to be adjacent.
func Within(distance int) rules.Aim { return rules.Aim{Range: float64(distance), Touch: distance == 0} }
