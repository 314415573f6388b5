package picture

import (
	"encoding/binary"
	"image"
	"image/draw"
)

// TileSize is the side of a tile, in pixels.
const TileSize = 256

// Pyramid is a picture as it was decoded, followed by levels that are each half the size of the last.
// Level 1 would take three times the memory of all that follow, so its tiles are made when they are asked for.
type Pyramid struct {
	whole image.Image
	// small holds the levels from 2 on.
	small []*image.RGBA
}

// NewPyramid halves a picture until it fits in one tile.
func NewPyramid(whole image.Image) *Pyramid {
	p := &Pyramid{whole: whole}
	bounds, level := whole.Bounds(), image.NewRGBA(image.Rectangle{Max: p.Size(2)})
	const band = 16
	for y := 0; y < level.Rect.Dy(); y += band {
		half := halve(whole, image.Rect(0, 4*y, bounds.Dx(), 4*(y+band)).Add(bounds.Min))
		copy(level.Pix[y*level.Stride:], halve(half, half.Rect).Pix)
	}
	for p.small = []*image.RGBA{level}; max(level.Rect.Dx(), level.Rect.Dy()) > TileSize; p.small = append(p.small, level) {
		level = halve(level, level.Rect)
	}
	return p
}

// Levels is how many there are.
func (p *Pyramid) Levels() int { return 2 + len(p.small) }

// Size is a level's, in pixels.
func (p *Pyramid) Size(level int) image.Point {
	scale := 1 << level
	return p.whole.Bounds().Size().Add(image.Pt(scale-1, scale-1)).Div(scale)
}

// halve shrinks a part of a picture. It works on two rows at a time, so as never to hold a second copy at full size.
func halve(whole image.Image, part image.Rectangle) *image.RGBA {
	part = part.Intersect(whole.Bounds())
	half := image.NewRGBA(image.Rect(0, 0, (part.Dx()+1)/2, (part.Dy()+1)/2))
	pair, direct := whole.(*image.RGBA)
	if !direct {
		pair = image.NewRGBA(image.Rect(0, 0, part.Dx(), 2))
	}
	for y := range half.Rect.Dy() {
		at := part.Min.Add(image.Pt(0, 2*y))
		if !direct {
			draw.Draw(pair, pair.Rect, whole, at, draw.Src)
			at = image.Point{}
		}
		upper := pair.Pix[pair.PixOffset(at.X, at.Y):][:4*part.Dx()]
		lower := upper
		if 2*y+1 < part.Dy() {
			lower = pair.Pix[pair.PixOffset(at.X, at.Y+1):][:len(upper)]
		}
		halveRow(half.Pix[y*half.Stride:][:half.Stride], upper, lower)
	}
	return half
}

func halveRow(out, upper, lower []byte) {
	for ; len(upper) >= 8 && len(lower) >= 8 && len(out) >= 4; out, upper, lower = out[4:], upper[8:], lower[8:] {
		binary.LittleEndian.PutUint32(out, narrow(widen(upper)+widen(upper[4:])+widen(lower)+widen(lower[4:])))
	}
	if len(upper) > 0 { // the width is odd
		binary.LittleEndian.PutUint32(out, narrow(2*(widen(upper)+widen(lower))))
	}
}

// widen gives each of a pixel's four bytes 16 bits, so that one addition adds them all.
func widen(pixel []byte) uint64 {
	bytes := uint64(binary.LittleEndian.Uint32(pixel))
	return (bytes | bytes<<24) & lanes
}

// narrow turns the sum of four widened pixels into their mean.
func narrow(sum uint64) uint32 {
	const half = 0x0002_0002_0002_0002
	mean := (sum + half) >> 2 & lanes
	return uint32(mean | mean>>24)
}

const lanes = 0x00ff_00ff_00ff_00ff

// Tile copies one square out of a level. Those at the right and the bottom may be smaller.
func (p *Pyramid) Tile(level int, at image.Point) *image.RGBA {
	source, part := p.whole, image.Rect(0, 0, TileSize, TileSize).Add(at.Mul(TileSize))
	if level == 1 {
		return halve(source, image.Rectangle{Min: part.Min.Mul(2), Max: part.Max.Mul(2)}.Add(source.Bounds().Min))
	}
	if level > 1 {
		source = p.small[level-2]
	}
	part = part.Add(source.Bounds().Min).Intersect(source.Bounds())
	tile := image.NewRGBA(image.Rectangle{Max: part.Size()})
	draw.Draw(tile, tile.Rect, source, part.Min, draw.Src)
	return tile
}
