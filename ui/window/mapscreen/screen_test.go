package mapscreen_test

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
	"holoscreen/ui/window/mapscreen"
	"holoscreen/ui/window/windowtest"
)

// holds presses at the first place of the map and drags through the rest.
func holds(g windowtest.GM, modifier fyne.KeyModifier, places ...model.Point) {
	g.Surface().MouseDown(&desktop.MouseEvent{PointEvent: g.On(places[0]), Button: desktop.MouseButtonPrimary, Modifier: modifier})
	for _, place := range places[1:] {
		g.Surface().Dragged(&fyne.DragEvent{PointEvent: g.On(place)})
	}
}

// strokes is a drag on the map or, with one place, a click.
func strokes(g windowtest.GM, places ...model.Point) {
	holds(g, 0, places...)
	g.Surface().DragEnd()
}

func place(g windowtest.GM, name string) model.Point {
	token, _ := g.Map().Token(g.Character(name).ID)
	return token.At
}

// play is the fight as the map sees it.
func play(g windowtest.GM) mapscreen.Play { return g.Screen().(mapscreen.Play) }

func selection(g windowtest.GM) (names []string) {
	for _, id := range play(g).Selected() {
		names = append(names, g.Desk().Find(id).Name)
	}
	return names
}

func lastMark(g windowtest.GM) model.Mark { return g.Map().Marks[len(g.Map().Marks)-1] }

func TestADragShowsItsDistanceAndIsOneStep(t *testing.T) {
	g := windowtest.OpenAtMap(t, "m20", windowtest.Hangar+"map Bay size=12x8\nwall 6,0 6,8\ntoken Kira 0,0\ntoken Stormtrooper 9,5 10,6\nend")
	holds(g, 0, model.Pt(0.5, 0.5), model.Pt(3.4, 4.6))
	g.Sees("25 of 30 ft")
	g.Surface().Dragged(&fyne.DragEvent{PointEvent: g.On(model.Pt(7.5, 0.5))})
	g.Sees("No way through")
	g.Press(fyne.KeyEscape)
	g.Surface().DragEnd()
	assert.Equal(t, model.Pt(0.5, 0.5), place(g, "Kira"))

	holds(g, fyne.KeyModifierShift, model.Pt(8, 4), model.Pt(11.5, 7.5))
	g.Surface().DragEnd()
	strokes(g, model.Pt(9.5, 5.5), model.Pt(7.5, 4.5))
	assert.Equal(t, []model.Point{model.Pt(7.5, 4.5), model.Pt(8.5, 5.5)}, []model.Point{place(g, "Stormtrooper 1"), place(g, "Stormtrooper 2")})
	g.Chord(fyne.KeyZ)
	assert.Equal(t, []model.Point{model.Pt(9.5, 5.5), model.Pt(10.5, 6.5)}, []model.Point{place(g, "Stormtrooper 1"), place(g, "Stormtrooper 2")})
}

func TestADragIsMeasuredThroughTheDoor(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms+"token Rish 5,1\ndoor 6,3.5")
	holds(g, 0, model.Pt(5.5, 1.5), model.Pt(6.5, 1.5))
	g.Sees("5 paces: whole action") // two down, one through, two up
}

func TestTheViewFollowsATurnThatPassesOutOfSight(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms+"map Rooms size=60x40\ntoken Trooper 50,30 3,5 7,3")
	for range 5 {
		g.Surface().Scrolled(&fyne.ScrollEvent{PointEvent: g.On(place(g, "Rish")), Scrolled: fyne.NewDelta(0, 50)})
	}
	g.Chord(fyne.KeyT)
	middle := g.Surface().Size()
	g.Surface().MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(middle.Width/2, middle.Height/2)}, Button: desktop.MouseButtonPrimary, Modifier: fyne.KeyModifierShift})
	g.Surface().DragEnd()
	assert.Equal(t, []string{"Trooper 1"}, selection(g))
}

func TestAnArcIsAimedWithTheMouse(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms)
	g.Types("slam")
	strokes(g, model.Pt(5.5, 4.9))
	assert.Equal(t, []string{"Trooper 2", "Trooper 1"}, selection(g))
	assert.Len(t, play(g).Aiming().Odds, 2)
	strokes(g, model.Pt(5, 2))
	assert.Equal(t, []string{"Trooper 1"}, selection(g))
	strokes(g, model.Pt(6, 3.5))
	assert.Equal(t, []string{"Trooper 1", "Trooper 3"}, selection(g), "through the door that was just opened")

	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	assert.Less(t, g.Value("Trooper 3", "hp"), g.Value("Trooper 2", "hp"))
	assert.Empty(t, selection(g))
}

func TestThePanelSaysWhatTheMapForbidsAndCanDoWithoutIt(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms+"next\nnext\nnext")
	g.Types("blaster")
	strokes(g, place(g, "Rish"))
	g.Sees("6 paces away", "Trooper 3 has no line of sight to Rish", "Roll anyway")
	g.Click("From the map")
	g.DoesNotSee("Roll anyway")
}

func TestTheToolsByMouse(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms)
	g.Click("Ruler")
	strokes(g, model.Pt(0.5, 0.5), model.Pt(3.5, 4.5))
	g.Sees("5 paces")

	g.Click("Wall")
	strokes(g, model.Pt(1.1, 0.9), model.Pt(3.8, 1.2))
	assert.Equal(t, []model.Point{model.Pt(1, 1), model.Pt(4, 1)}, lastMark(g).Points)
	g.Click("Label")
	surface := g.Surface()
	holds(g, 0, model.Pt(9, 6))
	surface.MouseUp(nil)
	g.Canvas().Unfocus() // as the desktop driver does next
	for len(g.Queued) > 0 {
		(<-g.Queued)()
	}
	g.Types("Reactor")
	g.Press(fyne.KeyReturn)
	g.Sees("Reactor")
	g.Click("Erase")
	strokes(g, model.Pt(9, 6))
	g.DoesNotSee("Reactor")

	g.Click("Fog")
	strokes(g, model.Pt(0, 0), model.Pt(6, 8))
	g.Click("Hide", "Brush")
	strokes(g, model.Pt(1, 7), model.Pt(4, 7))
	for place, revealed := range map[model.Point]bool{model.Pt(2, 2): true, model.Pt(8, 2): false, model.Pt(2.5, 7): false} {
		assert.Equal(t, revealed, g.Map().Fog.Revealed(place), place)
	}
	g.Click("Screen")
	strokes(g, model.Pt(1, 1), model.Pt(5, 4))
	assert.InDelta(t, 0, g.Map().Shown.Max.Minus(model.Pt(5, 4)).Length(), 0.05)
}

func TestTheMapByKeysAlone(t *testing.T) {
	const right = fyne.KeyRight
	g := windowtest.Open(t, "d10", windowtest.TwoRooms)
	g.Chord(fyne.KeyM)
	g.Types(" ")
	g.Press(right, right, right, right, fyne.KeyUp)
	g.Types(" ")
	assert.Equal(t, model.Pt(5.5, 2.5), place(g, "Rish"))

	g.Press(fyne.KeyDown)
	g.Types("o")
	assert.True(t, g.Map().Marks[1].Open)
	g.Press(right, right, fyne.KeyReturn, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyLeft)
	g.Types("a")
	assert.Equal(t, []string{"Trooper 3", "Trooper 1"}, selection(g))

	g.Types("pp ")
	g.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	assert.Equal(t, model.Red, lastMark(g).Ink)
	g.Types("f ")
	g.Press(right, right, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	assert.Equal(t, model.Between(model.Pt(4.5, 4.5), model.Pt(5.5, 5.5)), g.Map().Fog.Extent())

	g.Chord(fyne.KeyM)
	g.Types("fog")
	g.Press(fyne.KeyReturn)
	g.Types("no fog")
	g.Press(fyne.KeyReturn)
	assert.Nil(t, g.Map().Fog)
}

func TestTheMapsLettersWorkOnARussianLayout(t *testing.T) {
	g := windowtest.Open(t, "d10", windowtest.TwoRooms)
	g.Chord(fyne.KeyM)
	g.Types("ЗЗ ") // the key of P
	g.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	assert.Equal(t, model.Red, lastMark(g).Ink)
}

func TestArrowsCarryATokenStraightOnHexesAndWhenItIsLarge(t *testing.T) {
	for setup, want := range map[string]model.Point{
		"map Rooms grid=hex\ntoken Rish 2,0": board.HexCentre(2, 2),
		"set Rish size=2\ntoken Rish 2,0":    model.Pt(3, 3),
	} {
		g := windowtest.Open(t, "d10", windowtest.TwoRooms+setup)
		g.Chord(fyne.KeyM)
		g.Types(" ")
		g.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
		assert.Equal(t, want, place(g, "Rish"), setup)
	}
}

func TestADroppedPictureBecomesTheMapAndItsGridIsLinedUp(t *testing.T) {
	var data bytes.Buffer
	require.NoError(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, 1400, 700))))
	g := windowtest.OpenAtMap(t, "m20", windowtest.Hangar)
	g.Drops("Deck.png", data.Bytes()[:200])
	g.Awaits("the picture is damaged")
	assert.Empty(t, g.Desk().Table.Maps().All())

	g.Drops("Deck.png", data.Bytes())
	g.Awaits("Do the dots fit")
	assert.Len(t, g.Map().Tokens, 3)
	// The guess is 70 pixels a cell. Three of the picture's own, of 100, run from pixel 200 to 500.
	strokes(g, model.Pt(200, 100).Times(1.0/70), model.Pt(500, 400).Times(1.0/70))
	g.Press(fyne.KeyReturn)
	assert.InDelta(t, 14, g.Map().Frame.Size().X, 0.01)
	g.Sees("Drag tokens")
}

func TestAMapIsFoundAndItsGridKeptByKeysAlone(t *testing.T) {
	var data bytes.Buffer
	require.NoError(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, 1400, 700))))
	g := windowtest.OpenAtMap(t, "m20", windowtest.Hangar)
	folder := filepath.Join(filepath.Dir(g.Desk().Table.Path()), "Ships")
	require.NoError(t, errors.Join(os.Mkdir(folder, 0o700),
		os.WriteFile(filepath.Join(folder, "Deck.PNG"), data.Bytes(), 0o600), os.WriteFile(filepath.Join(folder, "Crew.txt"), nil, 0o600)))
	browse := func(lines ...string) {
		g.Chord(fyne.KeyN)
		for _, line := range append([]string{"from a file"}, lines...) {
			g.Types(line)
			g.Press(fyne.KeyReturn)
		}
	}
	browse("test.holoscreen")
	g.Sees("That is this campaign itself")
	g.Press(fyne.KeyEscape)

	browse("shi")
	g.Sees("Deck.PNG")
	g.DoesNotSee("Crew.txt")
	g.Press(fyne.KeyReturn)
	g.Awaits("Do the dots fit")
	g.Press(fyne.KeyReturn)
	g.Sees("Drag tokens")
	assert.False(t, g.Desk().Table.Maps().All()[0].Guessed)

	browse("lost.png")
	g.Sees("Ships", "There is no")
}

func TestEveryDemoOpensOnAnAttackThatItsMapAllows(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			g := windowtest.Start(t, windowtest.NewApp(t), "")
			g.Stage.Focus("welcome/demo/" + set.ID)
			g.Press(fyne.KeyReturn)
			g.Visit("Map")
			assert.Len(t, g.Map().Tokens, len(g.Order()))
			g.Press(fyne.KeyReturn)
			assert.Len(t, play(g).Aiming().Odds, 1)
			g.Press(fyne.KeyReturn)
			g.Sees("Apply")
		})
	}
}

func TestThePanelSaysThatAPushWillMoveTheToken(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar+"map Bay size=20x15\ntoken Kira 2,2\ntoken \"Stormtrooper 1\" 4,2\ntoken \"Stormtrooper 2\" 9,9")
	g.Types("force p")
	g.Press(fyne.KeyReturn)
	g.Types("20")
	g.Press(fyne.KeyTab)
	g.Types("1")
	g.Press(fyne.KeyReturn)
	g.Sees("The token is pushed back up to 10 ft")
}
