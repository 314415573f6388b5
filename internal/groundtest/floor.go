// Package groundtest is a made-up map for the rule sets' tests.
package groundtest

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/table/script"
)

// Spot is where somebody stands, in cells.
type Spot struct {
	X, Y int
	// Seen is how well the others see them.
	Seen rules.Sight
	// Wall, if above 0, is the number of cells to a wall behind them: 1 has their back against it.
	Wall int
}

// Floor places figures by name on squares, where a diagonal step counts as one.
type Floor map[string]Spot

// Ground returns the floor in a rule set's unit.
func (f Floor) Ground(scale rules.Scale) rules.Ground { return ground{spots: f, cell: scale.Cell} }

type ground struct {
	// Ground is nil: it stands for the methods that only the engine calls.
	rules.Ground
	spots Floor
	cell  float64
}

func (g ground) Placed(f *rules.Figure) bool {
	_, placed := g.spots[f.Name]
	return placed
}

func (g ground) Distance(a, b *rules.Figure) float64 {
	from, to := g.spots[a.Name], g.spots[b.Name]
	return g.cell * float64(max(from.X-to.X, to.X-from.X, from.Y-to.Y, to.Y-from.Y))
}

func (g ground) Adjacent(a, b *rules.Figure) bool {
	return g.Placed(a) && g.Placed(b) && g.Distance(a, b) <= g.cell && g.Sight(a, b) != rules.Blocked && g.Sight(b, a) != rules.Blocked
}

func (g ground) Sight(_, to *rules.Figure) rules.Sight { return g.spots[to.Name].Seen }

func (ground) Shelter(_, _ *rules.Figure) string { return "" }

func (g ground) Clearance(_, target *rules.Figure) float64 {
	if wall := g.spots[target.Name].Wall; wall > 0 {
		return g.cell * float64(wall-1)
	}
	return math.Inf(1)
}

// ClearanceTo knows only of pushes along a row, to the right.
func (g ground) ClearanceTo(from, target, other *rules.Figure) float64 {
	a, b, c := g.spots[from.Name], g.spots[target.Name], g.spots[other.Name]
	if a.Y != b.Y || b.Y != c.Y || a.X >= b.X || b.X >= c.X {
		return math.Inf(1)
	}
	return g.cell * float64(c.X-b.X-1)
}

func (ground) Screens(_, _, _ *rules.Figure) bool { return false }

// Map asks a game's rules about those who are in its open scene.
type Map struct {
	*rules.Set
	t    testing.TB
	game *tabletest.Game
}

// On returns the map of a game, with its rules as they are now.
func On(t testing.TB, game *tabletest.Game) Map {
	return Map{game.Rules(), t, game}
}

func (m Map) attempt(line string) (*rules.Situation, rules.Attempt) {
	m.t.Helper()
	command, err := script.Parse(m.game.Table, "use "+line)
	require.NoError(m.t, err, line)
	use, situation := command.(table.Use), m.game.Fight().Situation
	attempt := rules.Attempt{Actor: situation.Figure(use.Actor), Action: use.Action, Inputs: use.Inputs}
	for _, id := range use.Targets {
		attempt.Targets = append(attempt.Targets, situation.Figure(id))
	}
	return situation, attempt
}

// AimOf takes an attempt as the use command does.
func (m Map) AimOf(line string) rules.Aim {
	m.t.Helper()
	situation, attempt := m.attempt(line)
	return m.Aim(situation, &attempt)
}

// SurveyOf takes an attempt as the use command does.
func (m Map) SurveyOf(line string, floor Floor) rules.Survey {
	m.t.Helper()
	situation, attempt := m.attempt(line)
	return m.SurveyOn(floor, situation, attempt)
}

// SurveyOn surveys an attempt as if the scene were on a floor.
func (m Map) SurveyOn(floor Floor, situation *rules.Situation, attempt rules.Attempt) rules.Survey {
	placed := *situation
	placed.Ground = floor.Ground(m.Scale())
	return m.Survey(&placed, &attempt)
}

// Push plays an attempt, and returns how far it drives its first target.
func (m Map) Push(line string) float64 {
	m.t.Helper()
	for _, entry := range m.game.Do("use " + line).Log {
		if len(entry.Results) > 0 {
			return entry.Results[0].Push
		}
	}
	require.Fail(m.t, "no result", line)
	return 0
}

func (ground) InTheDark(*rules.Situation, *rules.Figure, *rules.Figure) bool { return false }
