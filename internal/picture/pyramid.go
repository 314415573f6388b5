package picture

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/draw"
	"io"
	"runtime/debug"
	"sync"
)

// TileSize is the side of a tile, in pixels.
const TileSize = 256

// large is the number of pixels from which a picture is most of the program's memory.
const large = 16_000_000

// watched is a reader that tells how far it has got, and can be stopped.
type watched struct {
	*bytes.Reader
	stopped  func() error
	progress func(share float64)
}

func (w watched) Read(into []byte) (int, error) {
	if err := w.stopped(); err != nil {
		return 0, err
	}
	w.progress(1 - float64(w.Len())/float64(w.Size()))
	return w.Reader.Read(into)
}

// thrift counts the large pictures in use, and keeps the collector's setting from before the first.
var thrift struct {
	sync.Mutex
	pictures, usual int
}

// collectSoonerDuring keeps garbage from growing as large as a picture. That is cheap, since pixels hold no pointers.
func collectSoonerDuring(ctx context.Context) {
	thrift.Lock()
	defer thrift.Unlock()
	if thrift.pictures++; thrift.pictures == 1 {
		thrift.usual = debug.SetGCPercent(10)
	}
	debug.FreeOSMemory()
	context.AfterFunc(ctx, func() {
		thrift.Lock()
		defer thrift.Unlock()
		if thrift.pictures--; thrift.pictures == 0 {
			debug.SetGCPercent(thrift.usual)
		}
	})
}

// Load is Decode for a picture that may take a while. progress is told often, with a share from 0 to 1.
// End ctx once the picture is no longer in use.
func Load(ctx context.Context, data []byte, progress func(share float64)) (image.Image, error) {
	size, err := Measure(data)
	if err != nil {
		return nil, err
	}
	if size.X*size.Y >= large {
		collectSoonerDuring(ctx)
	}
	decoded, _, err := image.Decode(struct{ io.Reader }{watched{bytes.NewReader(data), ctx.Err, progress}})
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil:
		return nil, fmt.Errorf("the picture is damaged: %w", err)
	}
	return decoded, nil
}

// Pyramid is a picture as it was decoded, followed by copies of it that are each half the size of the last.
type Pyramid []image.Image

// NewPyramid halves a picture until it fits in one tile.
func NewPyramid(whole image.Image) Pyramid {
	levels := Pyramid{whole}
	for max(whole.Bounds().Dx(), whole.Bounds().Dy()) > TileSize {
		whole = halve(whole)
		levels = append(levels, whole)
	}
	return levels
}

// halve works on two rows at a time, so as never to hold a second copy at full size.
func halve(whole image.Image) *image.RGBA {
	bounds := whole.Bounds()
	half := image.NewRGBA(image.Rect(0, 0, (bounds.Dx()+1)/2, (bounds.Dy()+1)/2))
	pair := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), 2))
	for y := range half.Rect.Dy() {
		draw.Draw(pair, pair.Rect, whole, bounds.Min.Add(image.Pt(0, 2*y)), draw.Src)
		upper, lower, out := pair.Pix[:pair.Stride], pair.Pix[pair.Stride:], half.Pix[y*half.Stride:][:half.Stride]
		if 2*y+1 == bounds.Dy() {
			lower = upper
		}
		for i := range out {
			left := i + i&^3
			right := min(left+4, len(upper)-4+i&3)
			out[i] = uint8((int(upper[left]) + int(upper[right]) + int(lower[left]) + int(lower[right]) + 2) / 4)
		}
	}
	return half
}

// Tile copies one square out of a level. Those at the right and the bottom may be smaller.
func (p Pyramid) Tile(level int, at image.Point) *image.RGBA {
	bounds := p[level].Bounds()
	part := image.Rect(0, 0, TileSize, TileSize).Add(at.Mul(TileSize)).Add(bounds.Min).Intersect(bounds)
	tile := image.NewRGBA(image.Rectangle{Max: part.Size()})
	draw.Draw(tile, tile.Rect, p[level], part.Min, draw.Src)
	return tile
}
