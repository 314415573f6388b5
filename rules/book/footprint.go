package book

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
)

// KeySize is the key of the Size field.
const KeySize = "size"

const maxCells = 10

// Size returns the field of a token's width, for a rule set in which size changes no roll.
func Size() rules.Field {
	field := Number(KeySize, "Cells across, on a map", 1, maxCells, 1)
	field.Parser = parseSize
	return field
}

// sizeNames are those of d20 games, which lists of monsters use, whole or by their initials.
var sizeNames = []struct {
	name  string
	cells int
}{{"fine", 1}, {"diminutive", 1}, {"tiny", 1}, {"small", 1}, {"medium", 1}, {"large", 2}, {"big", 2}, {"huge", 3}, {"gargantuan", 4}, {"colossal", 6}}

var (
	squareSize   = regexp.MustCompile(`^(\d+)(?: ?[x×] ?(\d+))?$`)
	sizeModifier = regexp.MustCompile(`^(?:sm:? ?([+-]?\d{1,2})|([+-]\d{1,2}))$`)
)

// parseSize reads "2", "2x2", "Large", "Large beast", "L" or GURPS's "SM +1".
func parseSize(text string) (model.Value, error) {
	typed := strings.ReplaceAll(match.Fold(text), "−", "-")
	for _, size := range sizeNames {
		if first, _, _ := strings.Cut(typed, " "); first == size.name || typed == size.name[:1] {
			return model.Number(size.cells), nil
		}
	}
	if found := sizeModifier.FindStringSubmatch(typed); found != nil {
		modifier, err := strconv.Atoi(found[1] + found[2])
		return model.Number(CellsAcross(modifier)), err
	}
	if found := squareSize.FindStringSubmatch(typed); found != nil && (found[2] == "" || found[2] == found[1]) {
		cells, err := strconv.Atoi(found[1])
		if err == nil && cells >= 1 && cells <= maxCells {
			return model.Number(cells), nil
		}
	}
	return model.Value{}, fmt.Errorf("size must be a whole number from 1 to %d, or a word such as Medium or Large, not %q", maxCells, text)
}

// CellsAcross is the token for a GURPS Size Modifier: half of its length in yards, as a human's is.
func CellsAcross(sizeModifier int) int {
	cells := [...]int{1, 2, 3, 4, 5, 8, maxCells}
	return cells[max(0, min(sizeModifier, len(cells)-1))]
}

// Footprint is that of a character whose rule set has the Size field.
func Footprint(c *model.Character, speed model.Total) rules.Footprint {
	return rules.Footprint{Cells: min(max(1, c.Choices.Int(KeySize)), maxCells), Speed: float64(max(0, speed.Value()))}
}

// Within aims at single targets up to a distance. With none, they have to be adjacent.
func Within(distance int) rules.Aim { return rules.Aim{Range: float64(distance), Touch: distance == 0} }
