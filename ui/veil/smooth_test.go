package veil_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/ui/veil"
)

// vast has two specks to a cell.
var vast = board.Plane{Columns: 300, Rows: 300}

// closeUpOn returns the players' veil, and a part of it with eight pixels to a speck.
func closeUpOn(part model.Rect, seen, now *board.Mask) (whole, smooth veil.Veil) {
	whole = veil.New(&board.View{Plane: vast, Public: true, Picture: "hall", Fog: seen, InSight: now})
	return whole, whole.Smoothed(whole.Closeup(part, 100))
}

func opacity(v veil.Veil, at model.Point) uint8 {
	at = at.Minus(v.Over.Min).Times(float64(v.Pixels.Rect.Dx()) / v.Over.Size().X)
	return v.Pixels.RGBAAt(int(at.X), int(at.Y)).A
}

func TestStairsBecomeASlopeAndARoomKeepsItsCorners(t *testing.T) {
	seen := board.NewMask(vast, nil)
	for step := range 10 { // each is two cells wide and a speck high, so the slope through their tips is x = 2 + 4(y − 5)
		seen.Rect(model.Between(model.Pt(0, 5+float64(step)/2), model.Pt(4+2*float64(step), 20)), true)
	}
	_, smooth := closeUpOn(model.Between(model.Pt(0, 0), model.Pt(30, 30)), seen, nil)
	for y := 6.03; y < 9; y += 0.125 {
		slope := 2 + 4*(y-5)
		assert.Zero(t, opacity(smooth, model.Pt(slope-0.3, y)), y)
		assert.EqualValues(t, 255, opacity(smooth, model.Pt(slope+0.3, y)), y)
	}
	assert.Zero(t, opacity(smooth, model.Pt(0.01, 19.99)))
	assert.Zero(t, opacity(smooth, model.Pt(21.99, 19.99)))
}

func TestSmoothingNeverThinsTheVeil(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	scatter := func() model.Point { return model.Pt(30*rng.Float64(), 30*rng.Float64()) }
	for range 10 {
		seen, now := board.NewMask(vast, nil), board.NewMask(vast, nil)
		for range 8 {
			seen.Brush([]model.Point{scatter(), scatter()}, 2*rng.Float64(), true)
			now.Brush([]model.Point{scatter(), scatter()}, 2*rng.Float64(), true)
		}
		seen.Add(now)
		corner := scatter().Times(0.5)
		whole, smooth := closeUpOn(model.Between(corner, corner.Plus(model.Pt(15, 15))), seen, now)
		thinned, thickened := 0, 0
		for y := range smooth.Pixels.Rect.Dy() {
			for x := range smooth.Pixels.Rect.Dx() {
				was := opacity(whole, smooth.Over.Min.Plus(model.Pt(float64(x)+0.5, float64(y)+0.5).Times(1.0/16)))
				if is := smooth.Pixels.RGBAAt(x, y).A; is < was {
					thinned++
				} else if is > was {
					thickened++
				}
			}
		}
		require.Zero(t, thinned)
		require.NotZero(t, thickened)
	}
}
