package shell

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/rules/games"
	"holoscreen/ui/window/mapview"
)

// twoRooms is 12 × 8 cells of a pace, split at x = 6 by a wall with a closed door in its fourth row. Rish is up.
const twoRooms = `
pc Rish class=Factotum spirit=4
learn Rish Force Slam
npc Trooper threat=elite defense=11 ranged=8
give Trooper "Blaster Rifle"
fight Hall
add Rish
add Trooper x3
map Rooms size=12x8
wall 6,0 6,3
wall 6,3 6,4 door
wall 6,4 6,8
token Rish 1,3
token Trooper 4,3 3,5 7,3
start Rish=10 Trooper=1
`

type surface interface {
	fyne.CanvasObject
	fyne.Draggable
	fyne.Scrollable
	desktop.Mouseable
}

func atTheMap(t testing.TB, ruleSet, setup string) gm {
	g := sitDown(t, ruleSet, setup)
	g.visit(mapTab)
	return g
}

func (g gm) ground() *board.View {
	view, err := g.campaign.desk.MapView()
	require.NoError(g.t, err)
	return view
}

func (g gm) surface() surface {
	found, _ := under[surface](g, fyne.NewPos(600, 300))
	require.NotNil(g.t, found)
	return found
}

// on is where a place of the map is drawn, while all of it is in view.
func (g gm) on(place model.Point) fyne.PointEvent {
	size := g.surface().Size()
	at := mapview.Fit(g.ground().Bounds(), model.Pt(float64(size.Width), float64(size.Height))).Drawn(place)
	return fyne.PointEvent{Position: fyne.NewPos(float32(at.X), float32(at.Y))}
}

// holds presses at the first place of the map and drags through the rest.
func (g gm) holds(modifier fyne.KeyModifier, places ...model.Point) {
	g.surface().MouseDown(&desktop.MouseEvent{PointEvent: g.on(places[0]), Button: desktop.MouseButtonPrimary, Modifier: modifier})
	for _, place := range places[1:] {
		g.surface().Dragged(&fyne.DragEvent{PointEvent: g.on(place)})
	}
}

// strokes is a drag on the map or, with one place, a click.
func (g gm) strokes(places ...model.Point) {
	g.holds(0, places...)
	g.surface().DragEnd()
}

func (g gm) place(name string) model.Point {
	token, _ := g.ground().Token(g.character(name).ID)
	return token.At
}

func (g gm) selection() (names []string) {
	for _, id := range g.campaign.onMap.Selected() {
		names = append(names, g.campaign.desk.Find(id).Name)
	}
	return names
}

func (g gm) lastMark() model.Mark { return g.ground().Marks[len(g.ground().Marks)-1] }

func TestADragShowsItsDistanceAndIsOneStep(t *testing.T) {
	g := atTheMap(t, "m20", hangar+"map Bay size=12x8\nwall 6,0 6,8\ntoken Kira 0,0\ntoken Stormtrooper 9,5 10,6")
	g.holds(0, model.Pt(0.5, 0.5), model.Pt(3.4, 4.6))
	g.sees("25 of 30 ft")
	g.surface().Dragged(&fyne.DragEvent{PointEvent: g.on(model.Pt(7.5, 0.5))})
	g.sees("35 of 30 ft: too far, past a wall")
	g.press(escape)
	g.surface().DragEnd()
	assert.Equal(t, model.Pt(0.5, 0.5), g.place("Kira"))

	g.holds(fyne.KeyModifierShift, model.Pt(8, 4), model.Pt(11.5, 7.5))
	g.surface().DragEnd()
	g.strokes(model.Pt(9.5, 5.5), model.Pt(7.5, 4.5))
	assert.Equal(t, []model.Point{model.Pt(7.5, 4.5), model.Pt(8.5, 5.5)}, []model.Point{g.place("Stormtrooper 1"), g.place("Stormtrooper 2")})
	g.chord(fyne.KeyZ)
	assert.Equal(t, []model.Point{model.Pt(9.5, 5.5), model.Pt(10.5, 6.5)}, []model.Point{g.place("Stormtrooper 1"), g.place("Stormtrooper 2")})
}

func TestADragIsMeasuredThroughTheDoor(t *testing.T) {
	g := atTheMap(t, "d10", twoRooms+"token Rish 5,1\ndoor 6,3.5")
	g.holds(0, model.Pt(5.5, 1.5), model.Pt(6.5, 1.5))
	g.sees("5 of 3 paces") // two down, one through, two up
}

func TestTheViewFollowsATurnThatPassesOutOfSight(t *testing.T) {
	g := atTheMap(t, "d10", twoRooms+"map Rooms size=60x40\ntoken Trooper 50,30 3,5 7,3")
	for range 5 {
		g.surface().Scrolled(&fyne.ScrollEvent{PointEvent: g.on(g.place("Rish")), Scrolled: fyne.NewDelta(0, 50)})
	}
	g.chord(fyne.KeyT)
	middle := g.surface().Size()
	g.surface().MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(middle.Width/2, middle.Height/2)}, Button: desktop.MouseButtonPrimary, Modifier: fyne.KeyModifierShift})
	g.surface().DragEnd()
	assert.Equal(t, []string{"Trooper 1"}, g.selection())
}

func TestAnArcIsAimedWithTheMouse(t *testing.T) {
	g := atTheMap(t, "d10", twoRooms)
	g.types("slam")
	g.strokes(model.Pt(5.5, 4.9))
	assert.Equal(t, []string{"Trooper 2", "Trooper 1"}, g.selection())
	assert.Len(t, g.campaign.onMap.Aiming().Odds, 2)
	g.strokes(model.Pt(5, 2))
	assert.Equal(t, []string{"Trooper 1"}, g.selection())
	g.strokes(model.Pt(6, 3.5))
	assert.Equal(t, []string{"Trooper 1", "Trooper 3"}, g.selection(), "through the door that was just opened")

	g.press(enter, enter)
	assert.Less(t, g.value("Trooper 3", "hp"), g.value("Trooper 2", "hp"))
	assert.Empty(t, g.selection())
}

func TestThePanelSaysWhatTheMapForbidsAndCanDoWithoutIt(t *testing.T) {
	g := atTheMap(t, "d10", twoRooms+"next\nnext\nnext")
	g.types("blaster")
	g.strokes(g.place("Rish"))
	g.sees("6 paces away", "Trooper 3 has no line of sight to Rish", "Roll anyway")
	g.click("From the map")
	g.doesNotSee("Roll anyway")
}

func TestTheToolsByMouse(t *testing.T) {
	g := atTheMap(t, "d10", twoRooms)
	g.click("Ruler")
	g.strokes(model.Pt(0.5, 0.5), model.Pt(3.5, 4.5))
	g.sees("5 paces")

	g.click("Wall")
	g.strokes(model.Pt(1.1, 0.9), model.Pt(3.8, 1.2))
	assert.Equal(t, []model.Point{model.Pt(1, 1), model.Pt(4, 1)}, g.lastMark().Points)
	g.click("Label")
	surface := g.surface()
	g.holds(0, model.Pt(9, 6))
	surface.MouseUp(nil)
	g.Canvas().Unfocus() // as the desktop driver does next
	for len(g.queued) > 0 {
		(<-g.queued)()
	}
	g.types("Reactor")
	g.press(enter)
	g.sees("Reactor")
	g.click("Erase")
	g.strokes(model.Pt(9, 6))
	g.doesNotSee("Reactor")

	g.click("Fog", "Box")
	g.strokes(model.Pt(0, 0), model.Pt(6, 8))
	g.click("Hide", "Brush")
	g.strokes(model.Pt(1, 7), model.Pt(4, 7))
	for place, revealed := range map[model.Point]bool{model.Pt(2, 2): true, model.Pt(8, 2): false, model.Pt(2.5, 7): false} {
		assert.Equal(t, revealed, g.ground().Fog.Revealed(place), place)
	}
	g.click("Screen")
	g.strokes(model.Pt(1, 1), model.Pt(5, 4))
	assert.InDelta(t, 0, g.ground().Shown.Max.Minus(model.Pt(5, 4)).Length(), 0.05)
}

func TestTheMapByKeysAlone(t *testing.T) {
	const right = fyne.KeyRight
	g := sitDown(t, "d10", twoRooms)
	g.chord(fyne.KeyM)
	g.types(" ")
	g.press(right, right, right, right, up)
	g.types(" ")
	assert.Equal(t, model.Pt(5.5, 2.5), g.place("Rish"))

	g.press(down)
	g.types("o")
	assert.True(t, g.ground().Marks[1].Open)
	g.press(right, right, enter, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyLeft)
	g.types("a")
	assert.Equal(t, []string{"Trooper 3", "Trooper 1"}, g.selection())

	g.types("pp ")
	g.press(down, down, enter)
	assert.Equal(t, model.Red, g.lastMark().Ink)
	g.types("ff ")
	g.press(right, right, down, down, enter)
	assert.Equal(t, model.Between(model.Pt(4.5, 4.5), model.Pt(5.5, 5.5)), g.ground().Fog.Extent())

	g.chord(fyne.KeyM)
	g.types("fog")
	g.press(enter)
	g.types("no fog")
	g.press(enter)
	assert.Nil(t, g.ground().Fog)
}

func TestArrowsCarryATokenStraightOnHexesAndWhenItIsLarge(t *testing.T) {
	for setup, want := range map[string]model.Point{
		"map Rooms grid=hex\ntoken Rish 2,0": board.HexCentre(2, 2),
		"set Rish size=2\ntoken Rish 2,0":    model.Pt(3, 3),
	} {
		g := sitDown(t, "d10", twoRooms+setup)
		g.chord(fyne.KeyM)
		g.types(" ")
		g.press(down, down, enter)
		assert.Equal(t, want, g.place("Rish"), setup)
	}
}

func TestADroppedPictureBecomesTheMapAndItsGridIsLinedUp(t *testing.T) {
	var data bytes.Buffer
	require.NoError(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, 1400, 700))))
	g := atTheMap(t, "m20", hangar)
	g.drops(t, "Deck.png", data.Bytes()[:200])
	g.awaits("the picture is damaged")
	assert.Empty(t, g.campaign.desk.Maps())

	g.drops(t, "Deck.png", data.Bytes())
	g.awaits("Do the dots fit")
	assert.Len(t, g.ground().Tokens, 3)
	// The guess is 70 pixels a cell. Three of the picture's own, of 100, run from pixel 200 to 500; the hand is a little out.
	g.strokes(model.Pt(203, 98).Times(1.0/70), model.Pt(499, 402).Times(1.0/70))
	assert.Equal(t, model.Pt(14, 7), g.ground().Bounds().Max)
	g.sees("Drag tokens")
}

func TestAMapIsFoundAndItsGridKeptByKeysAlone(t *testing.T) {
	var data bytes.Buffer
	require.NoError(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, 1400, 700))))
	g := atTheMap(t, "m20", hangar)
	folder := filepath.Join(filepath.Dir(g.campaign.desk.Path()), "Ships")
	require.NoError(t, errors.Join(os.Mkdir(folder, 0o700),
		os.WriteFile(filepath.Join(folder, "Deck.PNG"), data.Bytes(), 0o600), os.WriteFile(filepath.Join(folder, "Crew.txt"), nil, 0o600)))
	browse := func(lines ...string) {
		g.chord(fyne.KeyN)
		for _, line := range append([]string{"from a file"}, lines...) {
			g.types(line)
			g.press(enter)
		}
	}
	browse("test.holoscreen")
	g.sees("That is this campaign itself")
	g.press(escape)

	browse("shi")
	g.sees("Deck.PNG")
	g.doesNotSee("Crew.txt")
	g.press(enter)
	g.awaits("Do the dots fit")
	g.press(enter)
	g.sees("Drag tokens")
	assert.False(t, g.campaign.desk.Maps()[0].Guessed)

	browse("lost.png")
	g.sees("Ships", "There is no")
}

func TestEveryDemoOpensOnAnAttackThatItsMapAllows(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			g := start(t, newApp(t), "")
			g.Stage.Focus("welcome/demo/" + set.ID)
			g.press(enter)
			g.visit(mapTab)
			assert.Len(t, g.ground().Tokens, len(g.order()))
			g.press(enter)
			assert.Len(t, g.campaign.onMap.Aiming().Odds, 1)
			g.press(enter)
			g.sees("Apply")
		})
	}
}

func TestThePanelSaysThatAPushWillMoveTheToken(t *testing.T) {
	g := sitDown(t, "m20", hangar+"map Bay size=20x15\ntoken Kira 2,2\ntoken \"Stormtrooper 1\" 4,2\ntoken \"Stormtrooper 2\" 9,9")
	g.types("force p")
	g.press(enter)
	g.types("20")
	g.press(tab)
	g.types("1")
	g.press(enter)
	g.sees("The token is pushed back up to 10 ft")
}
