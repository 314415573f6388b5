package mapview

import (
	"image"
	"slices"
	"sync"

	"holoscreen/internal/crash"
	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/ui/window/kit"
)

// illustrationSide is the most pixels each way that are kept of a picture in the notes.
const illustrationSide = 1000

// decoding has a page's pictures take turns, since each is large until it is scaled down.
var decoding sync.Mutex

// Illustration is Slide for a picture in the notes, of which many can be in sight. It has one level.
func (p *Pictures) Illustration(name model.Picture, stage *kit.Stage) *Slide {
	const kept = 64 // more than a page can have
	s, key := &p.slides, "page/"+name
	s.small = append(slices.DeleteFunc(s.small, func(other model.Picture) bool { return other == key }), key)
	if len(s.small) > kept {
		delete(s.named, s.small[0])
		s.small = s.small[1:]
	}
	if s.named[key] == nil {
		slide := &Slide{}
		s.named[key] = slide
		crash.Go(func() {
			level, err := p.illustration(name)
			stage.Queue(func() {
				slide.Levels, slide.Err = level, err
				stage.Refresh()
			})
		})
	}
	return s.named[key]
}

func (p *Pictures) illustration(name model.Picture) ([]*image.RGBA, error) {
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
	at := slices.IndexFunc(levels, func(level *image.RGBA) bool { return max(level.Rect.Dx(), level.Rect.Dy()) <= illustrationSide })
	return []*image.RGBA{levels[at]}, nil
}
