// Package picture reads the images that a GM brings: PNG, JPEG and WebP.
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	_ "image/png" // registers its decoder
	"io"
	"math"
	"os"

	"github.com/disintegration/imaging"
	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // registers its decoder
)

// Limits, set well above real use.
const (
	maxBytes  = 200 << 20
	maxPixels = 150_000_000
)

const portraitSize = 512

// ReadFile returns the bytes of a file that is small enough to be a picture.
func ReadFile(path string) (data []byte, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the picture: %w", err)
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	tooLarge := fmt.Errorf("%s is over %d MB, which is too large for a picture", path, maxBytes>>20)
	if info, err := file.Stat(); err == nil && info.Size() > maxBytes {
		return nil, tooLarge
	}
	if data, err = io.ReadAll(io.LimitReader(file, maxBytes+1)); len(data) > maxBytes {
		return nil, tooLarge
	}
	return data, err
}

// Measure returns a picture's size without decoding it, and refuses one that is too large.
func Measure(data []byte) (image.Point, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case errors.Is(err, image.ErrFormat):
		return image.Point{}, errors.New("that is not a PNG, JPEG or WebP picture")
	case err != nil:
		return image.Point{}, fmt.Errorf("the picture is damaged: %w", err)
	case config.Width <= 0 || config.Height <= 0:
		return image.Point{}, errors.New("the picture is empty")
	case int64(config.Width)*int64(config.Height) > maxPixels:
		return image.Point{}, fmt.Errorf("the picture is %d × %d, which is over %d megapixels. Scale it down", config.Width, config.Height, maxPixels/1_000_000)
	}
	return image.Pt(config.Width, config.Height), nil
}

// Decode reads a picture that Measure accepts, and turns a photo the way that its camera was held.
func Decode(data []byte) (image.Image, error) {
	if _, err := Measure(data); err != nil {
		return nil, err
	}
	decoded, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged: %w", err)
	}
	return decoded, nil
}

// Portrait makes a small square JPEG of a picture. A tall one keeps its upper part, where the face is.
func Portrait(data []byte) ([]byte, error) {
	whole, err := Decode(data)
	if err != nil {
		return nil, err
	}
	bounds := whole.Bounds()
	side := min(bounds.Dx(), bounds.Dy())
	corner := bounds.Min.Add(image.Pt((bounds.Dx()-side)/2, (bounds.Dy()-side)/6))
	square := image.NewRGBA(image.Rect(0, 0, min(side, portraitSize), min(side, portraitSize)))
	draw.Draw(square, square.Rect, image.White, image.Point{}, draw.Src)
	draw.BiLinear.Scale(square, square.Rect, whole, image.Rectangle{Min: corner, Max: corner.Add(image.Pt(side, side))}, draw.Over, nil)
	var encoded bytes.Buffer
	err = jpeg.Encode(&encoded, square, &jpeg.Options{Quality: 88})
	return encoded.Bytes(), err
}

// Disc returns a square picture scaled to a size, and clear outside its circle.
func Disc(square image.Image, size int) *image.RGBA {
	scaled, disc := image.NewRGBA(image.Rect(0, 0, size, size)), image.NewRGBA(image.Rect(0, 0, size, size))
	draw.BiLinear.Scale(scaled, scaled.Rect, square, square.Bounds(), draw.Src, nil)
	mask, radius := image.NewAlpha(disc.Rect), float64(size)/2
	for y := range size {
		for x := range size {
			inside := radius - math.Hypot(float64(x)+0.5-radius, float64(y)+0.5-radius)
			mask.SetAlpha(x, y, color.Alpha{A: uint8(255 * max(0, min(1, inside+0.5)))})
		}
	}
	draw.DrawMask(disc, disc.Rect, scaled, image.Point{}, mask, image.Point{}, draw.Src)
	return disc
}

// Ending is that of a file with these bytes, which have been measured.
func Ending(data []byte) string {
	_, format, _ := image.DecodeConfig(bytes.NewReader(data))
	if format == "jpeg" {
		return ".jpg"
	}
	return "." + format
}
