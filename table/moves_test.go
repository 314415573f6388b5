package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/table/script"
	"holoscreen/table/view"
)

// inTheLane has Ana, who moves six cells, at 1,1 and Vex far off.
func inTheLane(t *testing.T, lines ...string) *tabletest.Game {
	g := tabletest.New(t, "m20", "pc Ana", "pc Bo", "npc Vex", "scene Lane", "add Ana", "add Bo", "add Vex", "map Lane size=20x10",
		"token Ana 1,1", "token Bo 0,0", "token Vex 19,9")
	g.Do(lines...)
	return g
}

const anaFirst = "start Ana=20 Bo=10 Vex=1"

func TestOutsideAFightOnlyWallsStopAMove(t *testing.T) {
	g := inTheLane(t, "wall 10,0 10,10", "live")
	assert.Empty(t, g.Do("go Ana 9,1 9,9").Log)
	assert.Equal(t, []model.Point{model.Pt(1.5, 1.5), model.Pt(9.5, 1.5), model.Pt(9.5, 9.5)}, g.Fight().Scene.Trail.Stops)
	g.Refused("go Ana 10,9", "Ana has no way there")
	g.Refused("go Ana 20,9", "off the map")
	g.Refused("go Ana", "the place")
	g.Do("go Ana 10,9 anyway", "undo", "undo")
	assert.Equal(t, "1,1", g.At("Ana"))
	g.Do("untoken Ana")
	g.Refused("go Ana 2,2", "no token")
}

func TestFoesBlockALaneAndFriendsAndTheFallenDoNot(t *testing.T) {
	g := inTheLane(t, "wall 0,1 20,1", "wall 0,2 20,2", "token Bo 2,1", "token Vex 4,1", anaFirst)
	g.Refused("go Ana 6,1", "no way there")
	g.Do("go Ana 4,1")
	assert.Equal(t, "3,1", g.At("Ana"), "a move onto a foe ends beside them")
	g.Refused("go Ana 4,1", "no room")
	g.Do("hurt Vex 99", "go Ana 6,1")
}

func TestShortDiagonalsAddUpToALongOne(t *testing.T) {
	g := inTheLane(t, anaFirst, "go Ana 2,2", "go Ana 3,3", "go Ana 4,4", "go Ana 5,5") // 5.7 cells
	g.Refused("go Ana 6,5", "too little of this turn")
}

func TestCopiesWhoMoveTogetherTakeTheirTurnsTogether(t *testing.T) {
	g := inTheLane(t, "add Stormtrooper x2", "token Stormtrooper 10,4 11,4", anaFirst, "turn Stormtrooper 1", "go Stormtrooper 15,4")
	assert.Equal(t, []string{"15,4", "16,4"}, []string{g.At("Stormtrooper 1"), g.At("Stormtrooper 2")})
	assert.Zero(t, g.Left("Stormtrooper 2"))
}

func TestThePlayersAreNotToldHowFarAnNPCMoved(t *testing.T) {
	g := inTheLane(t, anaFirst, "turn Vex")
	public, err := g.Log().Public([]*model.Entry{&g.Do("go Vex 15,9").Log[0]})
	require.NoError(t, err)
	assert.Equal(t, "moves", public[0].Text)
}

func TestThePlayersSeeTheLastMoveUntilTheTurnPasses(t *testing.T) {
	g := inTheLane(t, "hide Vex", anaFirst, "go Ana 4,1", "go Vex 15,9 anyway")
	path := func() []model.Point {
		seen, err := g.ViewFor(view.Viewer{})
		require.NoError(t, err)
		return seen.Pointing.Path.Stops
	}
	assert.Equal(t, []model.Point{model.Pt(1.5, 1.5), model.Pt(4.5, 1.5)}, path())
	g.Do("next")
	assert.Empty(t, path())
}

func TestAPlayersMoveStopsAtTheFirstSurprise(t *testing.T) {
	g := inTheLane(t, "hide Vex", "token Vex 5,1", anaFirst, "go Ana 7,1 own")
	assert.Equal(t, "4,1", g.At("Ana"), "before someone hidden")
	g.Do("go Ana 4,4 own") // only the three cells walked were spent

	// The wall's end at 4,3 hides 6,9 from all of row 1 left of x = 3.5.
	g = inTheLane(t, "wall 4,3 4,10", "fog sight", "token Vex 6,9", anaFirst, "go Ana 7,1 own")
	assert.Equal(t, "3,1", g.At("Ana"), "on seeing a foe")
}

func TestAPlayersMoveTrustsADoorAsLastSeen(t *testing.T) {
	g := inTheLane(t, "wall 5,0 5,10", "wall 5,1 5,2 door open", "wall 0,5 4,5", "fog sight", "live", "token Ana 0,8", "token Bo 0,9", "door 5,1.5", "go Ana 7,1 own")
	assert.Less(t, g.Fight().Figure(g.Character("Ana").ID).Seat.Token.At.X, 5.0)
	assert.NotEqual(t, "0,8", g.At("Ana"))
}

func TestAPlayersRefusalsTellNoSecrets(t *testing.T) {
	refusals := func(secrets ...string) (all []string) {
		g := inTheLane(t, append(secrets, "wall 5,0 5,10", "fog sight", anaFirst)...)
		for _, line := range []string{"go Ana 7,1 own", "go Ana 7,1 own anyway", "go Ana 99,1 own", "go Ana 4,9 own", "go Bo 1,0 own"} {
			command, err := script.Parse(g.Table, line)
			require.NoError(t, err)
			_, err = g.Table.Do(command)
			require.Error(t, err, line)
			all = append(all, err.Error())
		}
		_, err := g.Table.Do(table.Go{ID: g.Character("Vex").ID, Through: []model.Point{{X: 1, Y: 1}}, Own: true})
		require.ErrorContains(t, err, "only their own")
		return all
	}
	assert.Equal(t, refusals(), refusals("wall 5,1 5,2 door secret", "wall 7,0 7,3", "hide Vex", "token Vex 3,6"))
}
