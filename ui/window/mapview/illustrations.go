package mapview

import (
	"fmt"
	"image"
	"slices"
	"sync"

	"holoscreen/internal/crash"
	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/ui/window/kit"
)

// decoding has a page's pictures take turns, since each is large until it is scaled down.
var decoding sync.Mutex

// Illustration is Slide for a picture in the notes, of which many can be in sight.
// It has one level: the smallest that is sharp at a height.
func (p *Pictures) Illustration(name model.Picture, stage *kit.Stage, height float32) *Slide {
	const kept = 64 // more than a page can have
	s, pixels := &p.slides, stage.Pixels(height)
	key := model.Picture(fmt.Sprint("page/", pixels, "/", name))
	s.small = append(slices.DeleteFunc(s.small, func(other model.Picture) bool { return other == key }), key)
	if len(s.small) > kept {
		delete(s.named, s.small[0])
		s.small = s.small[1:]
	}
	if s.named[key] == nil {
		slide := &Slide{}
		s.named[key] = slide
		crash.Go(func() {
			level, err := p.illustration(name, pixels)
			stage.Queue(func() {
				slide.Levels, slide.Err = level, err
				stage.Refresh()
			})
		})
	}
	return s.named[key]
}

func (p *Pictures) illustration(name model.Picture, height int) ([]*image.RGBA, error) {
	decoding.Lock()
	defer decoding.Unlock()
	data, err := p.read(name)
	if err != nil {
		return nil, err
	}
	levels, err := picture.Halvings(data)
	if err != nil {
		return nil, err
	}
	for len(levels) > 1 && levels[1].Rect.Dy() >= height {
		levels = levels[1:]
	}
	return []*image.RGBA{levels[0]}, nil
}
