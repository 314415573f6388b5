package board

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
)

// corner has the 5 × 5 cells at the top left revealed.
func corner() *Mask {
	fog := NewMask(plane(model.Squares), nil)
	fog.Rect(model.Between(model.Pt(0, 0), model.Pt(5, 5)), true)
	return fog
}

func TestALineIsCutWhereItLeavesRevealedGround(t *testing.T) {
	type line = []model.Point
	clip := corner().Clipper().Clip
	assert.Equal(t, []line{{model.Pt(5, 1), model.Pt(5, 5)}}, clip(line{model.Pt(5, 1), model.Pt(5, 9)}), "along the edge")
	assert.Empty(t, clip(line{model.Pt(4.99, 2), model.Pt(9, 2)}), "joining from behind")
	assert.Equal(t, []line{{model.Pt(1, 1), model.Pt(5, 1)}, {model.Pt(5, 3), model.Pt(2, 3), model.Pt(2, 4)}},
		clip(line{model.Pt(1, 1), model.Pt(8, 1), model.Pt(8, 3), model.Pt(2, 3), model.Pt(2, 3), model.Pt(2, 4)}), "out and back")
}

func TestACutLineDoesNotTellHowFarItGoesOn(t *testing.T) {
	clip, random := corner().Clipper().Clip, rand.New(rand.NewPCG(1, 2))
	for range 500 {
		from, way := model.Pt(float64(random.IntN(9))/2, float64(random.IntN(9))/2), model.Pt(float64(1+random.IntN(4)), float64(random.IntN(5)))
		near, distant := from.Plus(way.Times(6)), from.Plus(way.Times(6+9*random.Float64()))
		require.NotEmpty(t, clip([]model.Point{from, near}))
		require.Equal(t, clip([]model.Point{from, near}), clip([]model.Point{from, distant}))
		require.Equal(t, clip([]model.Point{near, from}), clip([]model.Point{distant, from}))
	}
}
