package board

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"holoscreen/model"
)

func TestAShineMadeFromTheLastIsAsOneMadeAfresh(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 0))
	field := randomField(rng, model.Squares)
	mask := MaskShape(field.Plane)
	var lighting Lighting
	var beams []Beam
	var last, lastAfresh *Shine
	for step := range 40 {
		source := Source{scatter(rng), model.Light{Radius: 1 + 2*rng.Float64(), Colour: model.Colour{R: uint8(rng.IntN(256)), B: 200}}}
		beams = slices.Clone(beams)
		switch at := rng.IntN(len(beams) + 1); {
		case at == len(beams) || step%2 == 0:
			beams = slices.Insert(beams, at, Beam{Source: source, Flood: step%10 == 0, Patch: mask.LitBy(field, source)})
		case step%4 == 1:
			beams = slices.Delete(beams, at, at+1)
		default:
			slices.Reverse(beams[at:])
		}
		shine, afresh := lighting.Shine(mask, beams), new(Lighting).Shine(mask, beams)
		require.True(t, shine.Equal(afresh), "step %d", step)
		require.True(t, last.Equal(lastAfresh), "step %d changed the shine before it", step)
		last, lastAfresh = shine, afresh
	}
}
