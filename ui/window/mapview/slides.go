package mapview

import (
	"image"
	"slices"

	"holoscreen/internal/crash"
	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/ui/window/kit"
)

// Slide is the picture of a scene or a handout. It is empty while it is being decoded.
type Slide struct {
	// Levels are each half the size of the last.
	Levels []*image.RGBA
	Err    error

	watchers map[*kit.Stage]bool
}

// Covering returns the smallest level that is some pixels wide, or else the largest. It is nil while there is none.
func (s *Slide) Covering(pixels int) (level *image.RGBA) {
	for _, smaller := range s.Levels {
		if level == nil || smaller.Rect.Dx() >= pixels {
			level = smaller
		}
	}
	return level
}

// slides are the thumbnails, and the larger pictures that were last asked for.
type slides struct {
	named map[model.Picture]*Slide
	// large lists those, the latest last.
	large []model.Picture
	// small is that for the pictures in the notes.
	small []model.Picture
}

// Slide returns a picture, and has a stage drawn again once it is decoded.
func (p *Pictures) Slide(name model.Picture, stage *kit.Stage) *Slide {
	const kept = 5 // more than are ever in sight at once
	s := &p.slides
	s.large = append(slices.DeleteFunc(s.large, func(other model.Picture) bool { return other == name }), name)
	if len(s.large) > kept {
		delete(s.named, s.large[0])
		s.large = s.large[1:]
	}
	return p.Thumbnail(name, stage)
}

// Thumbnail is Slide for a picture that is small enough to keep.
func (p *Pictures) Thumbnail(name model.Picture, stage *kit.Stage) *Slide {
	slide := p.slides.named[name]
	if slide == nil {
		slide = &Slide{watchers: map[*kit.Stage]bool{}}
		p.slides.named[name] = slide
		crash.Go(func() { slide.load(name, p.read, stage.Queue) })
	}
	if slide.watchers != nil {
		slide.watchers[stage] = true
	}
	return slide
}

func (s *Slide) load(name model.Picture, read func(model.Picture) ([]byte, error), queue func(func())) {
	var levels []*image.RGBA
	data, err := read(name)
	if err == nil {
		levels, err = picture.Halvings(data)
	}
	queue(func() {
		watchers := s.watchers
		s.Levels, s.Err, s.watchers = levels, err, nil
		for stage := range watchers {
			stage.Refresh()
		}
	})
}
