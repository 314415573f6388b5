package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/table"
)

var (
	hall     = model.Between(model.Pt(10, 2), model.Pt(15, 8))
	corridor = model.Between(model.Pt(15, 4), model.Pt(22, 6))
	vault    = model.Between(model.Pt(22, 2), model.Pt(27, 8))
)

// dungeon is a hall, a corridor for two and, behind a closed door, a vault, all in rock. The party has not come yet.
func dungeon(t *testing.T, lines ...string) *tabletest.Game {
	g := tabletest.New(t, "m20", "pc Ana", "pc Bo", "pc Cy", "scene Crypt", "add Stormtrooper", "map Crypt size=30x20",
		"wall 22,4 15,4 15,2 10,2 10,8 15,8 15,6 22,6", "wall 22,2 27,2 27,8 22,8 22,2", "wall 22,4 22,6 door", "fog sight")
	g.Do(lines...)
	return g
}

func drag(g *tabletest.Game, by table.Carriage, right float64, names ...string) error {
	place := table.Place{By: by}
	for _, name := range names {
		place.IDs, place.At = append(place.IDs, g.Character(name).ID), append(place.At, standing(g, name).Plus(model.Pt(right, 0)))
	}
	_, err := g.Table.Do(place)
	return err
}

func TestThreeAbreastCloseUpInACorridorForTwo(t *testing.T) {
	for _, by := range []table.Carriage{table.Walking, table.Lifting} {
		g := dungeon(t, "token Ana Bo Cy 12,4 12,5 12,6", "live")
		require.NoError(t, drag(g, by, 6, "Ana", "Bo", "Cy"))
		assert.Equal(t, []model.Point{model.Pt(18.5, 4.5), model.Pt(18.5, 5.5), model.Pt(17.5, 4.5)}, []model.Point{standing(g, "Ana"), standing(g, "Bo"), standing(g, "Cy")})
		assert.False(t, mapOf(t, g).Fog.Revealed(model.Pt(18.5, 6.5)))
	}
}

func TestADropPastAClosedDoorIsRefusedInTheLiveScene(t *testing.T) {
	g := dungeon(t, "token Ana 20,4", "token Stormtrooper 25,4")
	require.NoError(t, drag(g, table.Walking, 3, "Ana"), "in preparation")
	g.Do("undo", "live")
	before := mapOf(t, g)
	require.ErrorContains(t, drag(g, table.Walking, 3, "Ana"), "Ana has no way there")
	assert.Equal(t, before, mapOf(t, g))
	g.Do("door 22,5")
	require.NoError(t, drag(g, table.Walking, 3, "Ana"))
}

func TestThePartyArrivesOnTheFloorApartFromItsFoes(t *testing.T) {
	for foe, rooms := range map[string][]model.Rect{"25,4": {hall, corridor}, "12,4": {vault}} {
		g := dungeon(t, "token Stormtrooper "+foe, "live")
		for _, name := range []string{"Ana", "Bo", "Cy"} {
			at := standing(g, name)
			assert.True(t, rooms[0].Has(at) || rooms[len(rooms)-1].Has(at), "%s at %v", name, at)
		}
		assert.ElementsMatch(t, []string{"Ana", "Bo", "Cy"}, playersSee(t, g))
	}
}

func TestACaveIsFloorAndABoulderIsNot(t *testing.T) {
	shape := model.Between(model.Pt(4, 4), model.Pt(7, 7))
	for size, inside := range map[string]bool{"10x10": true, "20x11": false} {
		g := tabletest.New(t, "m20", "pc Ana", "scene Wild", "add Ana", "map Wild size="+size, "wall 4,4 7,4 7,7 4,7 4,4", "token")
		assert.Equal(t, inside, shape.Has(standing(g, "Ana")), size)
	}
}

func TestAFullRoomOverflowsOntoFloor(t *testing.T) {
	g := dungeon(t, "add Stormtrooper x33", "token Stormtrooper 25,4")
	taken := map[model.Point]bool{}
	for _, token := range mapOf(t, g).Tokens {
		assert.True(t, vault.Has(token.At) || corridor.Has(token.At) || hall.Has(token.At), token.At)
		taken[token.At] = true
	}
	assert.Len(t, taken, 34)
}

func TestATypedPlaceIsNeverOnAWallOrAnotherToken(t *testing.T) {
	g := dungeon(t, "token Ana Bo 12,4 13,4", "token Ana Bo 13,4 12,4")
	assert.Equal(t, model.Pt(13.5, 4.5), standing(g, "Ana"), "two can change places")
	g.Do("token Bo 13,4")
	assert.Equal(t, model.Pt(13.5, 3.5), standing(g, "Bo"))
	g.Do("wall 0,0 8,8", "token Bo 3,3")
	assert.Equal(t, model.Pt(3.5, 2.5), standing(g, "Bo"))
}

func TestAHiddenTokenMakesWay(t *testing.T) {
	g := dungeon(t, "npc Sharpshooter", "add Sharpshooter hidden", "token Sharpshooter 12,4", "token Ana 12,4")
	assert.Equal(t, []model.Point{model.Pt(12.5, 4.5), model.Pt(12.5, 3.5)}, []model.Point{standing(g, "Ana"), standing(g, "Sharpshooter")})
	g.Do("token Stormtrooper")
	assert.True(t, vault.Has(standing(g, "Stormtrooper")), "nor does it draw its side to it")
}

func TestDoorsInOnePlaceAreOne(t *testing.T) {
	g := dungeon(t, "wall 22.01,6 22.01,4 door open", "wall 22,4 22,5 door", "token Ana 20,4", "token Stormtrooper 25,4", "live")
	assert.NotContains(t, playersSee(t, g), "Stormtrooper")
	g.Do("door 22,4.5")
	assert.Contains(t, playersSee(t, g), "Stormtrooper")
	g.Do("door 22,4.5")
	assert.NotContains(t, playersSee(t, g), "Stormtrooper")
}

func TestOneSeenRoundACornerStandsOnSeenGround(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana", "scene Yard", "add Ana", "add Stormtrooper", "map Yard size=12x12", "wall 5,0 5,5.1",
		"token Ana 2,2", "token Stormtrooper 7,7", "fog sight", "live")
	assert.Contains(t, playersSee(t, g), "Stormtrooper")
	assert.True(t, mapOf(t, g).Fog.Revealed(model.Pt(7.7, 7.3)))
	assert.False(t, mapOf(t, g).Fog.Revealed(model.Pt(8.5, 7.5)))
}
