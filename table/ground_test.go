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

// darkCellar is live, with Ana in the west of two rooms that are split at x = 10, and a closed door in the fifth row.
func darkCellar(t *testing.T, lines ...string) *tabletest.Game {
	g := tabletest.New(t, "m20", "pc Ana", "scene Cellar", "add Ana", "map Vault size=20x10",
		"wall 10,0 10,4 drawn", "wall 10,4 10,5 door", "wall 10,5 10,10 drawn", "token Ana 8,4", "live")
	g.Do(lines...)
	return g
}

func groundOnTV(t *testing.T, g *tabletest.Game) *board.View {
	seen, err := g.ViewFor(room)
	require.NoError(t, err)
	return seen.Map
}

func labelsOn(view *board.View) (texts []string) {
	for _, mark := range view.Marks {
		if mark.Kind == model.Label {
			texts = append(texts, mark.Text)
		}
	}
	return texts
}

func doorsOpenOn(view *board.View) (open []bool) {
	for _, mark := range view.Marks {
		if mark.Kind == model.Door {
			open = append(open, mark.Open)
		}
	}
	return open
}

func TestALabelIsTheGMsUntilItIsMadePublic(t *testing.T) {
	g := darkCellar(t, "label 6,4 Pitfall", "label 3,4 Stairs public=yes")
	assert.Equal(t, []string{"Stairs"}, labelsOn(groundOnTV(t, g)))
	g.Do("label 6,4 public=yes", "label 3,4 public=no")
	assert.Equal(t, []string{"Pitfall"}, labelsOn(groundOnTV(t, g)))
	assert.Equal(t, []string{"Pitfall", "Stairs"}, labelsOn(mapOf(t, g)))
	g.Refused("label 1,1 public=yes", "there is no label near 1,1")
}

func TestLabelsAndDoorsBelongToTheirScene(t *testing.T) {
	g := darkCellar(t, "label 6,4 Pitfall", "scene Later", "map Vault", "label 2,2 Rubble", "door 10,4.5")
	later := g.Scenes().Open()
	assert.Equal(t, []string{"Rubble"}, labelsOn(mapOf(t, g)))
	assert.Len(t, g.Maps().All(), 1, "neither needs a copy of the map")

	g.Do("live", "door 10,4.5")
	for _, command := range []table.Command{table.DuplicateScene{ID: later, Name: "Twin"}, table.Reset{ID: later}} {
		_, err := g.Table.Do(command)
		require.NoError(t, err)
	}
	for _, name := range []string{"Twin", "Later"} {
		g.Do("scene " + name)
		assert.Equal(t, []string{"Rubble"}, labelsOn(mapOf(t, g)), name)
		assert.Equal(t, []bool{true}, doorsOpenOn(mapOf(t, g)), "as prepared")
	}

	g.Do("unmap")
	_, err := g.Table.Do(table.DiscardScene{ID: g.Scenes().Named("Twin").ID})
	require.NoError(t, err)
	marks, err := g.Maps().Marks(g.Maps().All()[0].ID)
	require.NoError(t, err)
	assert.Equal(t, []string{"Pitfall"}, labelsOn(&board.View{Marks: marks}))
}

func TestTheLiveMapIsNotChangedFromAnotherScene(t *testing.T) {
	for _, line := range []string{"wall 2,2 2,6 drawn", "erase 10,1", "map Vault grid=hex", "map Vault size=12x10", "map Vault cell=10 name=Crypt"} {
		g := darkCellar(t)
		onTV, live := groundOnTV(t, g), mapOf(t, g)
		g.Do("scene Later", "map Vault", "label 2,8 Rubble", "door 10,4.5", line)
		assert.Equal(t, onTV, groundOnTV(t, g), line)
		assert.Len(t, g.Maps().All(), 2, line)
		assert.Equal(t, []string{"Rubble"}, labelsOn(mapOf(t, g)), line)
		assert.Equal(t, []bool{true}, doorsOpenOn(mapOf(t, g)), line)
		g.Do("scene Cellar")
		assert.Equal(t, live, mapOf(t, g), line)
	}

	g := darkCellar(t)
	onTV := groundOnTV(t, g)
	g.Do("scene Later", "map Vault", "unmap Vault")
	assert.Nil(t, mapOf(t, g))
	g.Refused("unmap Vault", "the live scene, Cellar, is on it")
	assert.Equal(t, onTV, groundOnTV(t, g))
}

func TestAMapComesUnderTheFogThatItNeeds(t *testing.T) {
	var data bytes.Buffer
	require.NoError(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, 500, 250))))
	path := filepath.Join(t.TempDir(), "deck 10x5.png")
	require.NoError(t, os.WriteFile(path, data.Bytes(), 0o600))
	const blank, wall = "map Deck size=10x5", "wall 5,0 5,5"
	picture := `map Deck file="` + filepath.ToSlash(path) + `"`
	mode := func(set string, lines ...string) table.FogMode {
		fog, err := tabletest.New(t, set, append([]string{"scene Hold"}, lines...)...).Maps().Fog()
		require.NoError(t, err)
		switch {
		case fog == nil:
			return table.NoFog
		case fog.BySight:
			return table.FogBySight
		default:
			return table.FogByHand
		}
	}
	assert.Equal(t, table.NoFog, mode("m20", blank))
	assert.Equal(t, table.FogByHand, mode("m20", picture))
	assert.Equal(t, table.FogBySight, mode("m20", blank, wall))
	assert.Equal(t, table.FogBySight, mode("m20", picture, wall))
	assert.Equal(t, table.FogBySight, mode("m20", blank, wall, "fog off", "scene Later", "map Deck"))
	assert.Equal(t, table.FogByHand, mode("m20", picture, "fog reveal", wall))
	assert.Equal(t, table.FogByHand, mode("m20", picture, "live", wall), "one wall would leave the rest in plain sight")
	assert.Equal(t, table.NoFog, mode("m20", blank, "live", wall), "a sketch at the table stays on the screen")
	assert.Equal(t, table.NoFog, mode("skirmish", picture, wall))
}

func TestGroundIsUnseenRememberedOrInSight(t *testing.T) {
	view := groundOnTV(t, darkCellar(t, "door 10,4.5", "door 10,4.5"))
	for place, want := range map[model.Point][2]bool{model.Pt(3, 3): {true, true}, model.Pt(15, 4.5): {true, false}, model.Pt(11, 0.5): {false, false}} {
		assert.Equal(t, want, [2]bool{view.Fog.Revealed(place), view.InSight.Revealed(place)}, place)
	}
}

func TestInPreparationTheGMSeesWhatThePartyWould(t *testing.T) {
	g := darkCellar(t, "scene Later", "add Ana", "add Stormtrooper x2", "map Vault", "token Ana 12,4", "token Stormtrooper 14,4 2,2")
	view := mapOf(t, g)
	assert.True(t, view.InSight.Revealed(model.Pt(15, 1)))
	assert.False(t, view.Fog.Revealed(model.Pt(2, 2)))
	unseen := map[string]bool{}
	for _, token := range view.Tokens {
		unseen[token.Name] = token.Unseen
	}
	assert.Equal(t, map[string]bool{"Ana": false, "Stormtrooper 1": false, "Stormtrooper 2": true}, unseen)
	g.Do("token Ana 2,4")
	assert.False(t, mapOf(t, g).Fog.Revealed(model.Pt(15, 1)), "nothing is remembered")
}

func TestADoorStaysAsItWasLastSeen(t *testing.T) {
	g := darkCellar(t, "wall 15,0 15,4", "wall 15,4 15,5 door", "wall 15,5 15,10")
	assert.Equal(t, []bool{false}, doorsOpenOn(groundOnTV(t, g)))
	g.Do("door 10,4.5", "door 10,4.5", "door 15,4.5")
	assert.Equal(t, []bool{false, false}, doorsOpenOn(groundOnTV(t, g)))
	g.Do("door 10,4.5")
	assert.Equal(t, []bool{true, true}, doorsOpenOn(groundOnTV(t, g)))
}

func TestUnseenGroundChangesNothingForThePlayers(t *testing.T) {
	plain := darkCellar(t, "pen 7,7 12,7", "frame 4,0 12,10")
	secret := darkCellar(t, "wall 10,2 14,2 drawn", "wall 10,8 11,8 door", "label 12,2 Gold public=yes", "pen 11,1 15,3", "label 2,2 Trap",
		"pen 7,7 17.3,7 18,2", "pen 14,9 15,9", "erase 14,9", "frame 4,0 19,10")
	assert.Equal(t, groundOnTV(t, plain), groundOnTV(t, secret))
	assert.Equal(t, model.Between(model.Pt(4, 0), model.Pt(10, 10)), groundOnTV(t, secret).Shown)
}

func TestTokensAreLetteredForThePlayersAndNumberedForTheGM(t *testing.T) {
	g := darkCellar(t, "add Stormtrooper x2 hidden", "token Stormtrooper 2,2 3,2", `reveal "Stormtrooper 2"`, `reveal "Stormtrooper 1"`)
	codes := func(view *board.View) (codes []string) {
		for _, token := range view.Tokens {
			codes = append(codes, token.Number+token.Letter)
		}
		return codes
	}
	assert.ElementsMatch(t, []string{"", "1B", "2A"}, codes(mapOf(t, g)))
	assert.Equal(t, []string{"", "A", "B"}, codes(groundOnTV(t, g)))
}

func TestADoorAlongADrawnWallLeavesADoorwayOnTheTV(t *testing.T) {
	g := darkCellar(t, "erase 10,4.5", "wall 10,1 10,2 door")
	var lines [][]model.Point
	for _, mark := range groundOnTV(t, g).Marks {
		if mark.Kind == model.Stroke {
			lines = append(lines, mark.Points)
		}
	}
	assert.Equal(t, [][]model.Point{{model.Pt(10, 0), model.Pt(10, 1)}, {model.Pt(10, 2), model.Pt(10, 4)}, {model.Pt(10, 5), model.Pt(10, 10)}}, lines)
}
