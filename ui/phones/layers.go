package phones

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"slices"
	"sync"

	"github.com/disintegration/imaging"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/ui/veil"
)

// layers are the map's pictures. The ground is cut to what is shown and has the fog painted in, so that no phone ever holds more.
// Their names count the changes that the players have seen, and tell nothing of the whole.
type layers struct {
	ground, veil layer
	// drawn is the view that they are of, and source its picture, which is decoded once.
	drawn   *board.View
	source  func() (image.Image, error)
	changes int
}

// layer is encoded when a phone first asks for it. One without a name is not needed.
type layer struct {
	name string
	data func() ([]byte, error)
}

func (l *layers) follow(now *board.View, run string, read func(model.Picture) ([]byte, error)) {
	was := l.drawn
	if l.drawn = now; now == nil {
		l.ground, l.veil, l.source = layer{}, layer{}, nil
		return
	}
	if was == nil || was.Picture != now.Picture {
		l.source = sync.OnceValues(func() (image.Image, error) { return readSource(read, now.Picture) })
	}
	named := func(data func() ([]byte, error)) layer {
		l.changes++
		return layer{fmt.Sprint("map-", run, "-", l.changes), sync.OnceValues(data)}
	}
	sameGround := was != nil && was.Picture == now.Picture && was.Frame == now.Frame && was.Shown == now.Shown && was.Fog.Equal(now.Fog)
	if source := l.source; now.Picture == "" {
		l.ground = layer{}
	} else if !sameGround {
		l.ground = named(func() ([]byte, error) { return paintGround(now, source) })
	}
	if now.Fog == nil && now.Light == nil {
		l.veil = layer{}
	} else if !sameGround || !(veil.Veil{Of: was}).Fits(now) {
		l.veil = named(func() ([]byte, error) { return paintVeil(now) })
	}
}

func (l *layers) byName() map[string]func() ([]byte, error) {
	return map[string]func() ([]byte, error){l.ground.name: l.ground.data, l.veil.name: l.veil.data}
}

func readSource(read func(model.Picture) ([]byte, error), name model.Picture) (image.Image, error) {
	const mostPixels = 4096
	data, err := read(name)
	if err != nil {
		return nil, err
	}
	whole, err := picture.Decode(data)
	if err != nil {
		return nil, err
	}
	return imaging.Fit(whole, mostPixels, mostPixels, imaging.Box), nil
}

// raster is a picture of the part that is shown.
type raster struct {
	shown model.Rect
	// scale is in pixels to a cell.
	scale float64
}

func newRaster(shown model.Rect, mostPixels, mostPerCell float64) raster {
	return raster{shown, min(mostPerCell, mostPixels/max(shown.Size().X, shown.Size().Y))}
}

func (r raster) bounds() image.Rectangle {
	size := r.shown.Size().Times(r.scale)
	return image.Rect(0, 0, max(1, int(math.Round(size.X))), max(1, int(math.Round(size.Y))))
}

func (r raster) each(visit func(x, y int, at model.Point)) {
	bounds := r.bounds()
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			visit(x, y, r.shown.Min.Plus(model.Pt(float64(x)+0.5, float64(y)+0.5).Times(1/r.scale)))
		}
	}
}

var night = color.RGBA{5, 7, 11, 255}

func paintGround(view *board.View, source func() (image.Image, error)) ([]byte, error) {
	whole, err := source()
	if err != nil {
		return nil, err
	}
	// pixel is one of the picture's, in cells. More than it has would only make the file larger.
	pixel := max(view.Frame.Size().X/float64(whole.Bounds().Dx()), view.Frame.Size().Y/float64(whole.Bounds().Dy()))
	r := newRaster(view.Shown, 1600, min(80, max(16, 1/pixel)))
	ground := image.NewRGBA(r.bounds())
	draw.Draw(ground, ground.Rect, image.NewUniform(night), image.Point{}, draw.Src)
	size, corner := view.Frame.Size().Times(r.scale), view.Frame.Min.Minus(view.Shown.Min).Times(r.scale)
	placed := f64.Aff3{size.X / float64(whole.Bounds().Dx()), 0, corner.X, 0, size.Y / float64(whole.Bounds().Dy()), corner.Y}
	draw.ApproxBiLinear.Transform(ground, placed, whole, whole.Bounds(), draw.Over, nil)
	rim := min(pixel, 0.25)
	around := []model.Point{{X: -rim, Y: -rim}, {X: rim, Y: -rim}, {X: -rim, Y: rim}, {X: rim, Y: rim}}
	r.each(func(x, y int, at model.Point) {
		// Scaling blends each pixel with its neighbours, which must not be under the fog either.
		if !view.Fog.Revealed(at) || slices.ContainsFunc(around, func(by model.Point) bool { return !view.Fog.Revealed(at.Plus(by)) }) {
			ground.SetRGBA(x, y, night)
		}
	})
	var data bytes.Buffer
	err = jpeg.Encode(&data, ground, &jpeg.Options{Quality: 80})
	return data.Bytes(), err
}

// speckBounds is the part that is shown, to the nearest speck.
func speckBounds(view *board.View) model.Rect {
	grain := float64(board.MaskShape(view.Plane).Grain)
	round := func(p model.Point) model.Point {
		return model.Pt(math.Round(p.X*grain), math.Round(p.Y*grain)).Times(1 / grain)
	}
	return model.Rect{Min: round(view.Shown.Min), Max: round(view.Shown.Max)}
}

// paintVeil is the player screen's fog and darkness, over the speckBounds.
func paintVeil(view *board.View) ([]byte, error) {
	whole, part, grain := veil.New(view), speckBounds(view), float64(board.MaskShape(view.Plane).Grain)
	pixel := func(p model.Point) image.Point {
		p = p.Minus(whole.Over.Min).Times(grain)
		return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y)))
	}
	var data bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, whole.Pixels.SubImage(image.Rectangle{Min: pixel(part.Min), Max: pixel(part.Max)}))
	return data.Bytes(), err
}
