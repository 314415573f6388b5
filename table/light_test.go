package table_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/table"
)

// atNight has Ana at 2,4 and Vex at 8,4 in a dark yard, with a wall from 14,0 to 14,8.
func atNight(t *testing.T, ruleSet string, lines ...string) *tabletest.Game {
	g := tabletest.New(t, ruleSet, "pc Ana", "npc Vex", "scene Yard", "add Ana", "add Vex", "map Yard size=20x10", "wall 14,0 14,8",
		"token Ana 2,4", "token Vex 8,4", "dark on", "live")
	g.Do(lines...)
	return g
}

func cell(x, y float64) model.Point { return model.Pt(x+0.5, y+0.5) }

func seesVex(t *testing.T, g *tabletest.Game) bool { return len(groundOnTV(t, g).Tokens) == 2 }

func TestInTheDarkThePartySeesItsOwnCellsAndLitGroundInItsLineOfSight(t *testing.T) {
	g := atNight(t, "m20")
	assert.Equal(t, model.Between(model.Pt(2, 4), model.Pt(3, 5)), groundOnTV(t, g).Fog.Extent())

	g.Do("light 12,2 radius=2", "light 16,6 radius=3")
	view := groundOnTV(t, g)
	for place, want := range map[model.Point]bool{cell(10, 2): true, cell(9, 2): false, cell(14, 2): false, cell(16, 6): false, cell(13, 6): false} {
		assert.Equal(t, want, view.InSight.Revealed(place), place)
		assert.Equal(t, want, view.Light.At(place) != 0, place)
	}
	assert.Empty(t, view.Marks)
	assert.NotZero(t, mapOf(t, g).Light.At(cell(16, 6)), "the GM sees every pool")

	g.Do("light 12,2 off")
	view = groundOnTV(t, g)
	assert.Equal(t, [2]bool{true, false}, [2]bool{view.Fog.Revealed(cell(10, 2)), view.InSight.Revealed(cell(10, 2))})
}

func TestALampIsCarriedAndLightsAsManyCellsAsItsRadius(t *testing.T) {
	g := atNight(t, "m20", "light Ana radius=5")
	assert.False(t, seesVex(t, g))
	for _, step := range []struct {
		line string
		seen bool
	}{
		{"token Ana 3,4", true}, {"light Ana off", false}, {"undo", true}, {"light Ana colour=red", true}, {"light Ana radius=0", false},
		{"light Vex radius=1", true}, {"token Vex 15,4", false}, {"token Vex 8,4", true}, {"light Vex off", false}, {"dark off", true},
	} {
		g.Do(step.line)
		assert.Equal(t, step.seen, seesVex(t, g), step.line)
	}
}

func TestAHiddenBearerLightsNothing(t *testing.T) {
	g := atNight(t, "m20")
	before := groundOnTV(t, g)
	g.Do("add Stormtrooper hidden", "token Stormtrooper 7,4", "light Stormtrooper radius=9")
	assert.Equal(t, before, groundOnTV(t, g))
	g.Do("reveal Stormtrooper")
	assert.Len(t, groundOnTV(t, g).Tokens, 3)
}

func TestWithoutFogBySightTheDarkStillHidesFoes(t *testing.T) {
	for _, fog := range [][]string{{"fog off"}, {"fog on", "fog reveal"}} {
		g := atNight(t, "m20", fog...)
		assert.False(t, seesVex(t, g), fog)
		g.Do("light 9,4")
		assert.True(t, seesVex(t, g), fog)
	}
	assert.True(t, seesVex(t, atNight(t, "skirmish")), "both sides look at the one screen")
}

func TestKeenEyesSeeFurtherAndAMiralukaNeedsNoLight(t *testing.T) {
	// A lightsaber lights 2 paces, and 3 for a Twi'lek or a Kel Dor.
	for species, furthest := range map[string]float64{"Human": 2, "Twi'lek": 3, `"Kel Dor"`: 3, "Miraluka": 11} {
		g := atNight(t, "d10", "set Ana species="+species, "give Ana Lightsaber", "token Vex 18,2")
		now := groundOnTV(t, g).InSight
		assert.Equal(t, [2]bool{true, false}, [2]bool{now.Revealed(cell(2+furthest, 4)), now.Revealed(cell(3+furthest, 4))}, species)
	}
}

func TestALightsaberGlowsWhileItIsLit(t *testing.T) {
	colourAt := func(view *board.View, at model.Point) string {
		switch red, _, blue, bright := view.Light.At(at).Parts(); {
		case bright == 0:
			return "none"
		case red > blue:
			return "red"
		default:
			return "blue"
		}
	}
	for _, ruleSet := range []string{"m20", "d20", "d10", "gurps", "skirmish"} {
		g := atNight(t, ruleSet, "give Ana Lightsaber", "generate name=Zorn force=dark level=3 seed=1", "add Zorn", "token Zorn 9,8")
		glows := func() [2]string {
			return [2]string{colourAt(groundOnTV(t, g), cell(3, 4)), colourAt(groundOnTV(t, g), cell(10, 8))}
		}
		assert.Equal(t, [2]string{"blue", "none"}, glows(), ruleSet)
		g.Do("start", "stow Ana Lightsaber")
		assert.Equal(t, [2]string{"none", "red"}, glows(), ruleSet)
		g.Do("light Zorn off")
		assert.Equal(t, [2]string{"none", "none"}, glows(), ruleSet)
		g.Do("end", "light Zorn saber=yes")
		assert.Equal(t, [2]string{"none", "red"}, glows(), ruleSet)
		g.Do("surrender Zorn")
		assert.Equal(t, [2]string{"none", "none"}, glows(), ruleSet)
	}
}

func TestEachSceneHasItsOwnLampsAndDarkness(t *testing.T) {
	g := atNight(t, "m20")
	lamp := model.Mark{Kind: model.Lamp, Points: []model.Point{cell(1, 1)}, Light: model.Light{Radius: 2}}
	_, err := g.Table.Do(table.AddMap{Map: model.Map{Name: "Crypt", Columns: 9, Rows: 9, Dark: true}, Marks: []model.Mark{lamp}})
	require.NoError(t, err)
	g.Do("scene First", "map Crypt", "light 1,1 off", "light 5,5", "light 7,7", "dark off", "scene Second", "map Crypt")
	assert.Len(t, mapOf(t, g).Marks, 1)
	assert.NotZero(t, mapOf(t, g).Light.At(cell(1, 1)))
	g.Do("scene First")
	assert.Len(t, mapOf(t, g).Marks, 2)
	assert.Nil(t, mapOf(t, g).Light)
}

func TestBadLightsAreRefusedByCause(t *testing.T) {
	g := atNight(t, "m20", "untoken Vex")
	for line, want := range map[string]string{
		"light": "a place or a name", "light 3,3 radius=101": "at most 100 cells", "light Ana radius=-1": "above 0", "light 30,3": "off the map",
		"light 3,3 off": "no lamp near 3,3", "light Vex": "no token", "light Ana saber=yes": "no lightsaber", "light Ana colour=plaid": "warm, white",
		"light Ana 3,3": "one place", "dark": "on or off",
	} {
		g.Refused(line, want)
	}
}

func TestNoLightComesRoundAWallThatEndsAtTheMapsEdge(t *testing.T) {
	g := atNight(t, "m20", "wall 14,8 14,10")
	before := groundOnTV(t, g)
	for row := range 10 {
		g.Do(fmt.Sprintf("light 14,%d radius=9", row), fmt.Sprintf("light 17,%d radius=9", row))
	}
	assert.True(t, assert.ObjectsAreEqual(before, groundOnTV(t, g)))
}
