package mapview_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/ui/window/mapview"
)

// screen has room for 20 × 15 cells of 48.
var screen = model.Pt(960, 720)

func dungeon(seenTo float64, up model.Point) *board.View {
	return &board.View{Plane: board.Plane{Columns: 100, Rows: 100}, Fog: &board.Mask{}, InSight: &board.Mask{},
		Shown: model.Rect{Max: model.Pt(seenTo, 8)}, Tokens: []board.Token{{Name: "Ana", Up: true, Piece: board.Piece{At: up, Size: 1}}}}
}

func turned(v *mapview.Viewport, view *board.View, pings ...board.Ping) model.Rect {
	v.Turn(view, board.Pointing{Pings: pings}, screen, 1280)
	return v.Part()
}

func TestTheViewStaysAsFogLiftsAndFollowsWhoeverIsUp(t *testing.T) {
	var v mapview.Viewport
	first := turned(&v, dungeon(8, model.Pt(4, 4)))
	assert.Equal(t, model.Between(model.Pt(-6, -3.5), model.Pt(14, 11.5)), first)
	assert.Equal(t, first, turned(&v, dungeon(80, model.Pt(4, 4))))
	assert.Equal(t, first, turned(&v, dungeon(80, model.Pt(12, 4))))
	second := turned(&v, dungeon(80, model.Pt(40, 4)))
	assert.Equal(t, model.Between(model.Pt(30, -3.5), model.Pt(50, 11.5)), second)

	assert.True(t, turned(&v, dungeon(80, model.Pt(40, 4)), board.Ping{At: model.Pt(70, 2)}).Has(model.Pt(70, 2)))
	assert.Equal(t, second, turned(&v, dungeon(80, model.Pt(40, 4))), "it comes back after a ping")
	v.Centre(model.Pt(10, 4))
	assert.Equal(t, model.Between(model.Pt(0, -3.5), model.Pt(20, 11.5)), turned(&v, dungeon(80, model.Pt(40, 4))), "the GM's pan lasts")
}

func TestGroundThatIsRevealedByHandComesIntoView(t *testing.T) {
	var v mapview.Viewport
	for _, seenTo := range []float64{8, 40} {
		view := dungeon(seenTo, model.Point{})
		view.InSight, view.Tokens = nil, nil
		assert.True(t, turned(&v, view).Has(model.Pt(seenTo, 4)))
	}
}

func TestAtTrueScaleACellIsAnInchAndOnlyTheGMMovesTheView(t *testing.T) {
	v := mapview.Viewport{Framing: mapview.TrueScale, Diagonal: 50}
	first := turned(&v, dungeon(8, model.Pt(4, 4)))
	assert.InDelta(t, 24.5, first.Size().Y, 0.05, "a 50-inch screen of 16:9 is 24.5 inches high")
	assert.Equal(t, first, turned(&v, dungeon(90, model.Pt(80, 4)), board.Ping{At: model.Pt(70, 2)}))
	v.Turn(dungeon(90, model.Pt(80, 4)), board.Pointing{}, model.Pt(1280, 720), 1280)
	assert.InDelta(t, first.Max.X, v.Part().Max.X, 1e-9, "the map stays where it lies when the turn order goes")
	v.Pan(model.Pt(2.8, 0.2))
	assert.InDelta(t, first.Max.X+3, v.Part().Max.X, 1e-9)
	assert.InDelta(t, first.Max.Y, v.Part().Max.Y, 1e-9)
}
