package table_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/table"
)

// twoRooms is 12 × 8 cells of a pace, split at x = 6 by a wall with a closed door in its fourth row.
// Rish is in the west room, with two of the three troopers.
func twoRooms(t *testing.T, lines ...string) *tabletest.Game {
	g := tabletest.New(t, "d10", "pc Rish class=Factotum spirit=4", "learn Rish Force Slam", "learn Rish Force Thrust",
		"npc Trooper threat=elite defense=11 ranged=8", `give Trooper "Blaster Rifle"`, "fight Hall", "add Rish", "add Trooper x3",
		"map Rooms size=12x8", "wall 6,0 6,3", "wall 6,3 6,4 door", "wall 6,4 6,8", "fog off", "token Rish 1,3", "token Trooper 4,3 3,5 7,3")
	g.Do(lines...)
	return g
}

func mapOf(t *testing.T, g *tabletest.Game) *board.View {
	view, err := g.Maps().View()
	require.NoError(t, err)
	return view
}

func standing(g *tabletest.Game, name string) model.Point {
	return g.Fight().Figure(g.Character(name).ID).Seat.Token.At
}

func playersSee(t *testing.T, g *tabletest.Game) (names []string) {
	view, err := g.ViewFor(room)
	require.NoError(t, err)
	if view.Map == nil {
		return nil
	}
	for _, token := range view.Map.Tokens {
		names = append(names, token.Name)
	}
	return names
}

func caught(result table.Result) (names []string) {
	for _, odds := range result.Odds {
		names = append(names, odds.Name)
	}
	return names
}

func TestEveryChangeToAMapIsSavedAndUndoneInOneStep(t *testing.T) {
	g := twoRooms(t, "fog on", "live")
	for _, line := range []string{
		"token Rish 2,2", "token Trooper 9,6", "untoken Rish", "token", "door 6,3.5", "wall 0,1 3,1", "pen 1,1 2,2 3,1 ink=red", "label 4,4 Pit", "erase 4,4",
		"fog reveal 0,0 3,3", "fog hide 1,1 radius=1", "fog sight", "frame 0,0 6,8", "map Rooms grid=hex", "map Rooms cell=2 size=8x8", "fog off", "unmap Rooms",
	} {
		before := mapOf(t, g)
		g.Do(line)
		after := mapOf(t, g)
		require.NotEqual(t, before, after, line)
		require.NoError(t, g.Close())
		reopened, err := table.Open(g.Path())
		require.NoError(t, err)
		g.Table = reopened
		require.Equal(t, after, mapOf(t, g), line)
		g.Do("undo")
		require.Equal(t, before, mapOf(t, g), line)
		g.Do("redo")
	}
}

func TestAnArcTakesThoseInsideItAndNotBehindAClosedDoor(t *testing.T) {
	g := twoRooms(t)
	assert.Equal(t, []string{"Trooper 2", "Trooper 1"}, caught(g.Do(`odds Rish "Force Slam" toward=5,4`)), "the nearest first")
	g.Do("door 6,3.5")
	assert.Equal(t, []string{"Trooper 1", "Trooper 3"}, caught(g.Do(`odds Rish "Force Slam" toward=5,2`)))
	g.Refused(`use Rish "Force Slam" toward=0,3`, "catches nobody there")
}

func TestTheGMCanOverruleTheMap(t *testing.T) {
	g := twoRooms(t)
	const shot = `use "Trooper 3" "Blaster Rifle" on Rish check=1`
	g.Refused(shot, "Trooper 3 has no line of sight to Rish")
	g.Do(shot+" anyway", shot+" nomap", "door 6,3.5", shot)
}

func TestAPushMovesTheTokenAsFarAsTheWall(t *testing.T) {
	g := twoRooms(t)
	g.Do(`use Rish "Force Thrust" on "Trooper 1" check=10 resist=1`)
	assert.Equal(t, model.Pt(5.5, 3.5), standing(g, "Trooper 1"))
	g.Do("undo")
	assert.Equal(t, model.Pt(4.5, 3.5), standing(g, "Trooper 1"))
}

func TestFogBySightLiftsAsDoorsOpenAndStaysLifted(t *testing.T) {
	g := twoRooms(t, "fog sight", "live")
	assert.Equal(t, []string{"Rish", "Trooper A", "Trooper B"}, playersSee(t, g))
	g.Do("door 6,3.5")
	assert.Contains(t, playersSee(t, g), "Trooper C")
	assert.False(t, mapOf(t, g).Fog.Revealed(model.Pt(7.5, 0.5)), "round the corner")
	g.Do("door 6,3.5")
	assert.True(t, mapOf(t, g).Fog.Revealed(model.Pt(11.5, 3.5)))
}

func TestThePlayersViewIsTheSameWhoeverElseAnArcCatches(t *testing.T) {
	const slam = `use Rish "Force Slam" toward=5,4 check=10 resist=1 damage=4`
	plain, err := twoRooms(t, "fog sight", "start Rish=10 Trooper=1", slam).ViewFor(room)
	require.NoError(t, err)
	require.Equal(t, "Rish uses Force Slam on Trooper B and Trooper A", plain.Roll.Text)

	g := twoRooms(t, "add Sharpshooter hidden", "token Sharpshooter 5,4", "label 9,1 Trap", "wall 8,6 9,6 drawn", "fog sight", "start Rish=10 Trooper=1 Sharpshooter=1")
	require.Len(t, g.Do(slam).Log[0].Results, 3)
	secret, err := g.ViewFor(room)
	require.NoError(t, err)
	assert.Equal(t, plain, secret)
}

func TestLiningUpAGridKeepsAllInItsPlaceOnThePicture(t *testing.T) {
	var data bytes.Buffer
	require.NoError(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, 1000, 500))))
	path := filepath.Join(t.TempDir(), "deck 10x5.png")
	require.NoError(t, os.WriteFile(path, data.Bytes(), 0o600))
	g := twoRooms(t, `map Deck file="`+filepath.ToSlash(path)+`"`, "wall 1,1 2,1", "fog on", "token Rish 3,2", "fog reveal 0,0 5,5")

	// Cells of 50 pixels that start 25 in: half a cell is added at the left and at the top, and the rest doubles.
	g.Do("map Deck pixels=50 corner=25,25")
	view := mapOf(t, g)
	assert.Equal(t, model.Pt(21, 11), view.Bounds().Max)
	assert.Equal(t, model.Rect{Min: model.Pt(0.5, 0.5), Max: model.Pt(20.5, 10.5)}, view.Frame)
	assert.Equal(t, []model.Point{model.Pt(2.5, 2.5), model.Pt(4.5, 2.5)}, view.Marks[0].Points)
	assert.Equal(t, model.Pt(7.5, 5.5), standing(g, "Rish"))
	assert.Equal(t, view.Frame.Min.Plus(model.Pt(10, 10)), view.Fog.Extent().Max)
}

func TestLargerCellsLeaveEachTokenOneOfItsOwn(t *testing.T) {
	var data bytes.Buffer
	require.NoError(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, 1000, 500))))
	path := filepath.Join(t.TempDir(), "deck 20x10.png")
	require.NoError(t, os.WriteFile(path, data.Bytes(), 0o600))
	g := twoRooms(t, `map Deck file="`+filepath.ToSlash(path)+`"`, "token Rish 4,4", `token "Trooper 1" 5,4`, "map Deck pixels=100")
	assert.Equal(t, model.Pt(2.5, 2.5), standing(g, "Rish"))
	assert.InDelta(t, 1, standing(g, "Trooper 1").Minus(standing(g, "Rish")).Length(), 1e-9)
}

func TestAHiddenCombatantLeavesNoGapAmongTokensThatArePlacedTogether(t *testing.T) {
	plain := twoRooms(t, "untoken Trooper", "token")
	secret := twoRooms(t, "untoken Trooper", "add Sharpshooter hidden", "start Sharpshooter=10 Trooper=1", "token")
	for _, name := range []string{"Trooper 1", "Trooper 2", "Trooper 3"} {
		assert.Equal(t, standing(plain, name), standing(secret, name))
	}
}

func TestBadMapCommandsAreRefusedByCause(t *testing.T) {
	g := twoRooms(t)
	before := mapOf(t, g)
	for line, want := range map[string]string{
		"token Rish 12,3":           "Rish would be off the map, which is 12 × 8",
		"token Trooper 1,1 2,2":     "one place for each token",
		"wall 1,1":                  "a wall needs at least two points",
		"wall 1,1 1,99999":          "far off the map",
		"door 1,1":                  "there is no door near 1,1",
		"erase 1,1":                 "nothing is drawn near 1,1",
		"fog hide 1,1 2,2 3,3":      "two corners of a rectangle",
		"frame 1,1 1.5,4":           "at least one cell",
		"map Vast size=501x3":       "from 1 to 500 cells",
		"map Rooms pixels=50":       "no picture to line up",
		"map Lost file=nowhere.png": "nowhere.png",
	} {
		g.Refused(line, want)
	}
	assert.Equal(t, before, mapOf(t, g))
	g.Do("unmap")
	g.Refused("token", "this fight has no map")
}

func TestASceneWithItsOwnCopyOfAMapReadsBackTheSame(t *testing.T) {
	g := twoChambers(t, "m20")
	g.Do("live", "scene Later", "map Vault", "wall 1,1 1,4")
	reopened, err := table.OpenToRead(g.Path())
	require.NoError(t, err)
	defer func() { assert.NoError(t, reopened.Close()) }()
	assert.Equal(t, state(t, g.Table), state(t, reopened))
}
