package mapview

import (
	"cmp"
	"context"
	"image"

	"holoscreen/internal/crash"
	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/ui/veil"
	"holoscreen/ui/window/kit"
)

// Pictures decodes what maps show, away from the window's goroutine. It holds the picture of the live scene's map and one other,
// so windows that show the same map should share one.
type Pictures struct {
	read      func(model.Picture) ([]byte, error)
	live      func() model.Picture
	grounds   map[model.Picture]*ground
	portraits map[cut]*image.RGBA
	slides    slides
	// publicVeil is the last that was drawn for the players, which the small picture of their screen needs too.
	publicVeil veil.Veil
}

// NewPictures returns Pictures that come from read, which must be safe to call from any goroutine.
func NewPictures(read func(model.Picture) ([]byte, error), live func() model.Picture) *Pictures {
	return &Pictures{
		read: read, live: live, grounds: map[model.Picture]*ground{}, portraits: map[cut]*image.RGBA{},
		slides: slides{named: map[model.Picture]*Slide{}},
	}
}

// ground is a map's picture, decoded or on its way.
type ground struct {
	levels *picture.Pyramid
	share  float64
	err    error
	stop   context.CancelFunc
	// watchers are drawn again as it comes along.
	watchers map[*kit.Stage]bool
}

// Release lets go of the maps' pictures, and stops decoding them.
func (p *Pictures) Release() { p.releaseAllBut("") }

func (p *Pictures) releaseAllBut(kept model.Picture) {
	for name, g := range p.grounds {
		if name != kept {
			g.stop()
			delete(p.grounds, name)
		}
	}
}

func (p *Pictures) want(name model.Picture, stage *kit.Stage) *ground {
	if p.grounds[name] == nil {
		if live := p.live(); name != live || len(p.grounds) > 1 {
			p.releaseAllBut(live)
		}
		ctx, stop := context.WithCancel(context.Background())
		p.grounds[name] = &ground{stop: stop, watchers: map[*kit.Stage]bool{}}
		go p.grounds[name].load(ctx, name, p.read, stage.Queue)
	}
	p.grounds[name].watchers[stage] = true
	return p.grounds[name]
}

func (g *ground) load(ctx context.Context, name model.Picture, read func(model.Picture) ([]byte, error), queue func(func())) {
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
	data, err := read(name)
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

// cut is a portrait at one size.
type cut struct {
	name   model.Picture
	pixels int
}

// Portrait returns a portrait cut to a circle. It is nil for one that cannot be read, and only the first call says why.
func (p *Pictures) Portrait(name model.Picture) (kit.Square, error) {
	const usual, largest = 128, 512
	small, err := p.disc(cut{name, usual})
	if small == nil {
		return nil, err
	}
	return func(pixels int) *image.RGBA {
		wanted := cut{name, usual}
		for wanted.pixels < min(pixels, largest) {
			wanted.pixels *= 2
		}
		disc, _ := p.disc(wanted) // the small one serves if the file has since become unreadable
		return cmp.Or(disc, small)
	}, nil
}

func (p *Pictures) disc(wanted cut) (*image.RGBA, error) {
	if disc, known := p.portraits[wanted]; known || wanted.name == "" {
		return disc, nil
	}
	p.portraits[wanted] = nil
	data, err := p.read(wanted.name)
	if err != nil {
		return nil, err
	}
	square, err := picture.Decode(data)
	if err == nil {
		p.portraits[wanted] = picture.Disc(square, wanted.pixels)
	}
	return p.portraits[wanted], err
}
