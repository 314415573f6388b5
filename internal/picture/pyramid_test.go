package picture

import (
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEachLevelIsTheMeanOfTheLast(t *testing.T) {
	whole := image.NewRGBA(image.Rect(10, 10, 1035, 81)) // 1,025 × 71, so that each edge has a pixel left over
	whole.SetRGBA(10+512, 10+68, color.RGBA{R: 255, G: 160, B: 2, A: 255})
	whole.SetRGBA(10+513, 10+69, color.RGBA{R: 255, A: 255})
	whole.SetRGBA(10+1024, 10+70, color.RGBA{B: 200, A: 200})
	p := NewPyramid(whole)

	assert.Equal(t, 4, p.Levels())
	assert.Equal(t, []image.Point{{513, 36}, {257, 18}, {129, 9}}, []image.Point{p.Size(1), p.Size(2), p.Size(3)})
	assert.Equal(t, color.RGBA{R: 255, G: 160, B: 2, A: 255}, p.Tile(0, image.Pt(2, 0)).RGBAAt(0, 68))
	assert.Equal(t, color.RGBA{R: 128, G: 40, B: 1, A: 128}, p.Tile(1, image.Pt(1, 0)).RGBAAt(0, 34))
	assert.Equal(t, color.RGBA{R: 32, G: 10, A: 32}, p.Tile(2, image.Pt(0, 0)).RGBAAt(128, 17))

	corner := p.Tile(1, image.Pt(2, 0))
	assert.Equal(t, image.Pt(1, 36), corner.Rect.Size())
	assert.Equal(t, color.RGBA{B: 200, A: 200}, corner.RGBAAt(0, 35))
}
