package picture

import (
	"bytes"
	"image"
	"image/draw"
	"os"
	"sync"

	"github.com/disintegration/imaging"
)

// A slide is no larger than a 4K screen.
const slideWidth, slideHeight, thumbnailSize = 3840, 2160, 192

// Slide is the picture of a scene or a handout, as it is stored.
type Slide struct{ Whole, Thumbnail []byte }

// NewSlide checks a picture, and scales one that is larger than any screen down.
func NewSlide(data []byte) (slide Slide, err error) {
	whole, err := Decode(data)
	if err != nil {
		return slide, err
	}
	if size := whole.Bounds().Size(); size.X > slideWidth || size.Y > slideHeight {
		fitted := imaging.Fit(whole, slideWidth, slideHeight, imaging.Linear)
		if data, err = encode(fitted); err != nil {
			return slide, err
		}
		whole = fitted
	}
	thumbnail, err := encode(imaging.Fit(whole, thumbnailSize, thumbnailSize, imaging.Box))
	return Slide{Whole: data, Thumbnail: thumbnail}, err
}

func encode(picture *image.NRGBA) ([]byte, error) {
	format := imaging.PNG
	if picture.Opaque() {
		format = imaging.JPEG
	}
	var encoded bytes.Buffer
	err := imaging.Encode(&encoded, picture, format, imaging.JPEGQuality(92))
	return encoded.Bytes(), err
}

// lastRead spares the command bar, which reads its line again at every key.
var lastRead struct {
	sync.Mutex
	file  os.FileInfo
	slide Slide
}

// ReadSlide is NewSlide for a file.
func ReadSlide(path string) (Slide, error) {
	lastRead.Lock()
	defer lastRead.Unlock()
	file, _ := os.Stat(path) // ReadFile says what is wrong
	if was := lastRead.file; os.SameFile(was, file) && was.Size() == file.Size() && was.ModTime().Equal(file.ModTime()) {
		return lastRead.slide, nil
	}
	data, err := ReadFile(path)
	if err != nil {
		return Slide{}, err
	}
	slide, err := NewSlide(data)
	if err == nil {
		lastRead.file, lastRead.slide = file, slide
	}
	return slide, err
}

// Halvings decodes a slide, followed by copies that are each half the size of the last, down to a few pixels.
func Halvings(data []byte) ([]*image.RGBA, error) {
	const smallest = 12
	whole, err := Decode(data)
	if err != nil {
		return nil, err
	}
	level := image.NewRGBA(image.Rectangle{Max: whole.Bounds().Size()})
	draw.Draw(level, level.Rect, whole, whole.Bounds().Min, draw.Src)
	levels := []*image.RGBA{level}
	for max(level.Rect.Dx(), level.Rect.Dy()) > smallest {
		level = halve(level, level.Rect)
		levels = append(levels, level)
	}
	return levels, nil
}
