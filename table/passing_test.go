package table_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/table"
)

// pastADoorway has a corridor along the top, and a doorway at x = 10 to the room in which Vex stands. Ana is far from it.
func pastADoorway(t *testing.T) *tabletest.Game {
	t.Helper()
	return tabletest.New(t, "m20", "pc Ana", "npc Vex", "scene Hall", "add Ana", "add Vex", "map Hall size=21x10", "wall 0,2 10,2", "wall 11,2 21,2", "fog sight",
		"token Ana Vex 2,0 10,8", "objective Holocron 10,6", "live")
}

func TestTheWayRevealsWhatIsSeenFromIt(t *testing.T) {
	drag := func(by table.Carriage) func(*tabletest.Game) {
		return func(g *tabletest.Game) {
			_, err := g.Table.Do(table.Place{IDs: []model.ID{g.Character("Ana").ID}, At: []model.Point{model.Pt(18.5, 0.5)}, By: by})
			require.NoError(t, err)
		}
	}
	do := func(lines ...string) func(*tabletest.Game) { return func(g *tabletest.Game) { g.Do(lines...) } }
	for name, c := range map[string]struct {
		move func(*tabletest.Game)
		sees bool
	}{
		"go": {do("go Ana 18,0"), true}, "in a fight": {do("start Ana=20 Vex=1", "go Ana 18,0 anyway"), true}, "a drag": {drag(table.Walking), true},
		"lifted": {drag(table.Lifting), false}, "placed": {do("token Ana 18,0"), false}, "undone": {do("go Ana 18,0", "undo"), false},
	} {
		g := pastADoorway(t)
		c.move(g)
		seen := roomsView(t, g)
		assert.Equal(t, c.sees, seen.Map.Fog.Revealed(model.Pt(10.5, 8.5)), name)
		assert.Equal(t, c.sees, len(seen.Map.Things) == 1, name)
		assert.Equal(t, c.sees, len(seen.Members) == 2 && seen.Members[1].OutOfSight, name)
		assert.Len(t, seen.Map.Tokens, 1, name)
	}
}

// The window opens on a passage a cell wide, so that Vex, who is beyond its far end, shows only from the one cell in line with it.
func TestNoCellOfTheWayIsPassedBlind(t *testing.T) {
	for _, light := range []string{"dark off", "light Ana radius=9"} {
		for _, x := range []int{1, 2, 3, 4, 40, 41, 42, 98} {
			g := tabletest.New(t, "m20", "pc Ana", "npc Vex", "scene Hall", "add Ana", "add Vex", "map Hall size=100x10",
				fmt.Sprintf("wall 0,1 %d,1 %[1]d,3", x), fmt.Sprintf("wall 100,1 %d,1 %[1]d,3", x+1), fmt.Sprintf("wall %d,1 %d,1 window", x, x+1),
				"fog sight", fmt.Sprintf("token Ana Vex 0,0 %d,8", x), "dark on", light, "live")
			require.Len(t, roomsView(t, g).Members, 1)

			g.Do("go Ana 99,0")
			seen := roomsView(t, g)
			assert.True(t, seen.Map.Fog.Revealed(cell(float64(x), 7)), "%s, at %d", light, x)
			assert.Len(t, seen.Members, 2, "%s, at %d", light, x)
			assert.False(t, seen.Map.InSight.Revealed(cell(float64(x), 7)), "%s, at %d", light, x)
		}
	}
}
