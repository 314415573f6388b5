package layout

import (
	"bytes"
	"context"
	"image"
	"image/draw"
	"image/jpeg"
	"math"
	"sync"

	"github.com/disintegration/imaging"

	"holoscreen/internal/picture"
)

// Use is what a picture is printed as.
type Use int

// The uses.
const (
	CardPortrait Use = iota
	SheetPortrait
	Illustration
	PagePicture
	// Ground is a map's picture. It prints in pale greys, so that black stands out on it.
	Ground
)

// longestSide is enough for 200 pixels to the inch or more, at the size that each use prints.
var longestSide = map[Use]int{CardPortrait: 200, SheetPortrait: 512, Illustration: 720, PagePicture: 1000, Ground: 1600}

// Picture is one of the campaign's pictures. It is scaled down for print when a page first needs it.
type Picture struct {
	// size is as it is stored, which is before a photo is turned upright.
	size image.Point
	jpeg func() ([]byte, error)
}

// NewPicture does not decode the data yet.
func NewPicture(data []byte, use Use) (*Picture, error) {
	size, err := picture.Measure(data)
	if err != nil {
		return nil, err
	}
	return &Picture{size, sync.OnceValues(func() ([]byte, error) { return forPrint(data, use) })}, nil
}

func forPrint(data []byte, use Use) ([]byte, error) {
	ctx, done := context.WithCancel(context.Background())
	defer done()
	var whole image.Image
	var err error
	if use == Ground {
		whole, err = picture.Load(ctx, data, func(float64) {})
	} else {
		whole, err = picture.Decode(data)
	}
	if err != nil {
		return nil, err
	}
	small := imaging.Fit(whole, longestSide[use], longestSide[use], imaging.Box)
	var printed image.Image = imaging.Overlay(imaging.New(small.Rect.Dx(), small.Rect.Dy(), image.White), small, image.Point{}, 1)
	if use == Ground {
		printed = pale(printed)
	}
	var out bytes.Buffer
	err = jpeg.Encode(&out, printed, &jpeg.Options{Quality: 80})
	return out.Bytes(), err
}

// pale turns black into a middle grey, and brings out what lies in shadow.
func pale(coloured image.Image) *image.Gray {
	const darkest, gamma = 130, 0.6
	greys := image.NewGray(coloured.Bounds())
	draw.Draw(greys, greys.Rect, coloured, image.Point{}, draw.Src)
	var paler [256]uint8
	for level := range paler {
		paler[level] = uint8(darkest + (255-darkest)*math.Pow(float64(level)/255, gamma))
	}
	for i, level := range greys.Pix {
		greys.Pix[i] = paler[level]
	}
	return greys
}

// fitted returns the photo with its frame drawn in to the picture's shape, and the picture.
func (p photo) fitted() (photo, []byte, error) {
	data, err := p.picture.jpeg()
	if err != nil {
		return p, nil, err
	}
	size, err := picture.Measure(data)
	width, height := within(size, p.width, p.height)
	return photo{p.x + (p.width-width)/2, p.y + (p.height-height)/2, width, height, p.picture}, data, err
}

// within is the largest that a picture can be in a frame.
func within(size image.Point, frameWidth, frameHeight float64) (width, height float64) {
	scale := min(frameWidth/float64(size.X), frameHeight/float64(size.Y))
	return float64(size.X) * scale, float64(size.Y) * scale
}
