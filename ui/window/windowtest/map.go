package windowtest

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/ui/window/mapview"
)

// Surface is the widget that a map is drawn on.
type Surface interface {
	fyne.CanvasObject
	fyne.Draggable
	fyne.Scrollable
	desktop.Mouseable
}

// OpenAtMap is Open, on the Map screen.
func OpenAtMap(t testing.TB, ruleSet, setup string) GM {
	g := Open(t, ruleSet, setup)
	g.Visit("Map")
	return g
}

// Map is the open scene's map.
func (g GM) Map() *board.View {
	view, err := g.Desk().Table.Maps().View()
	require.NoError(g.T, err)
	return view
}

// Surface finds the map on the screen.
func (g GM) Surface() Surface {
	found, _ := Under[Surface](g, fyne.NewPos(600, 300))
	require.NotNil(g.T, found)
	return found
}

// On is where a place of the map is drawn, while all of it is in view.
func (g GM) On(place model.Point) fyne.PointEvent {
	size := g.Surface().Size()
	at := mapview.Fit(g.Map().Bounds(), model.Pt(float64(size.Width), float64(size.Height))).Drawn(place)
	return fyne.PointEvent{Position: fyne.NewPos(float32(at.X), float32(at.Y))}
}
