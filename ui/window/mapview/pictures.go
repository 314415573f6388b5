package mapview

import (
	"context"
	"image"

	"holoscreen/internal/crash"
	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/ui/window/kit"
)

// Pictures decodes what maps show, away from the window's goroutine. It holds one map's picture at a time,
// so windows that show the same map should share one.
type Pictures struct {
	read      func(model.Picture) ([]byte, error)
	ground    *ground
	portraits map[model.Picture]*image.RGBA
}

// NewPictures returns Pictures that come from read, which must be safe to call from any goroutine.
func NewPictures(read func(model.Picture) ([]byte, error)) *Pictures {
	return &Pictures{read: read, portraits: map[model.Picture]*image.RGBA{}}
}

// ground is a map's picture, decoded or on its way.
type ground struct {
	name   model.Picture
	levels *picture.Pyramid
	share  float64
	err    error
	stop   context.CancelFunc
	// watchers are drawn again as it comes along.
	watchers map[*kit.Stage]bool
}

// Release lets go of the map's picture, and stops decoding it.
func (p *Pictures) Release() {
	if p.ground != nil {
		p.ground.stop()
		p.ground = nil
	}
}

func (p *Pictures) want(name model.Picture, stage *kit.Stage) *ground {
	if p.ground == nil || p.ground.name != name {
		p.Release()
		ctx, stop := context.WithCancel(context.Background())
		p.ground = &ground{name: name, stop: stop, watchers: map[*kit.Stage]bool{}}
		go p.ground.load(ctx, p.read, stage.Queue)
	}
	p.ground.watchers[stage] = true
	return p.ground
}

func (g *ground) load(ctx context.Context, read func(model.Picture) ([]byte, error), queue func(func())) {
	defer crash.Guard()
	post := func(change func()) {
		queue(func() {
			change()
			for stage := range g.watchers {
				if ctx.Err() == nil {
					stage.Refresh()
				}
			}
		})
	}
	const decoding = 0.85 // of the work; the rest is halving
	data, err := read(g.name)
	var whole image.Image
	if err == nil {
		whole, err = picture.Load(ctx, data, inSteps(func(share float64) { post(func() { g.share = share * decoding }) }))
	}
	var levels *picture.Pyramid
	if err == nil {
		levels = picture.NewPyramid(whole)
	}
	post(func() { g.levels, g.err = levels, err })
}

// inSteps passes on only as much of some progress as is worth drawing.
func inSteps(tell func(share float64)) func(float64) {
	const step = 0.1
	told := 0.0
	return func(share float64) {
		if share >= told+step {
			told = share
			tell(share)
		}
	}
}

// Portrait returns a portrait cut to a circle. It is nil for one that cannot be read, and only the first call says why.
func (p *Pictures) Portrait(name model.Picture) (*image.RGBA, error) {
	const pixels = 128
	if disc, known := p.portraits[name]; known || name == "" {
		return disc, nil
	}
	p.portraits[name] = nil
	data, err := p.read(name)
	if err != nil {
		return nil, err
	}
	square, err := picture.Decode(data)
	if err == nil {
		p.portraits[name] = picture.Disc(square, pixels)
	}
	return p.portraits[name], err
}
