package mapview

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/rules/board"
)

// Framing is how the players' screen chooses the part of the map that it shows.
type Framing string

// The framings.
const (
	// Following keeps tokens large enough to read, and moves only when the action would leave the screen.
	Following Framing = ""
	// Whole fits all that is revealed.
	Whole Framing = "whole"
	// TrueScale draws a cell an inch wide. It never moves by itself, since miniatures stand on it.
	TrueScale Framing = "true"
)

// Name is what the GM knows it as.
func (f Framing) Name() string {
	switch f {
	case Whole:
		return "Fit it all"
	case TrueScale:
		return "True scale"
	default:
		return "Follow the action"
	}
}

// Widths of a cell on a screen that is 1280 units wide. Below smallest, a token's small print cannot be read across a table.
const smallestCell, steadyCell, largestCell = 36, 48, 72

// ArrowWays are the steps of the arrow keys on a map.
var ArrowWays = map[fyne.KeyName]model.Point{fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1}}

// Viewport is where the players' screen is turned to. It goes by their views alone, and so can give nothing away.
type Viewport struct {
	Framing Framing
	// Diagonal is the screen's, in inches.
	Diagonal float64

	// centre is the place in the middle of the surface, and zoom is 0 until there is one.
	centre model.Point
	zoom   float64
	size   model.Point
	// last is what it was last turned for.
	last     sighting
	lastSpot []model.Point
}

// sighting is all that a viewport remembers of a view.
type sighting struct {
	framing Framing
	ground  groundKey
	shown   model.Rect
	framed  bool
	places  map[string]model.Point
}

type groundKey struct {
	picture model.Picture
	bounds  model.Rect
	grid    model.Grid
}

// Part is the part of the map that the screen last showed. It is empty if that was none.
func (v *Viewport) Part() model.Rect {
	if v.zoom == 0 {
		return model.Rect{}
	}
	half := v.size.Times(0.5 / v.zoom)
	return model.Rect{Min: v.centre.Minus(half), Max: v.centre.Plus(half)}
}

// Pan moves the view by whole cells, so that the grid stays under any miniatures.
func (v *Viewport) Pan(by model.Point) { v.centre = v.centre.Plus(rounded(by)) }

// Centre pans a place to the middle.
func (v *Viewport) Centre(at model.Point) { v.Pan(at.Minus(v.centre)) }

// Camera is for a surface of some size that shows what the screen last did.
func (v *Viewport) Camera(size model.Point) Camera {
	zoom := v.zoom * min(size.X/v.size.X, size.Y/v.size.Y)
	return Camera{Origin: size.Times(0.5).Minus(v.centre.Times(zoom)), Zoom: zoom}
}

// Turn follows a view on a surface of some size, which is the right-hand part of a screen of some width.
func (v *Viewport) Turn(view *board.View, pointing board.Pointing, size model.Point, screenWidth float64) {
	was, now := v.last, sighting{v.Framing, groundKey{view.Picture, view.Bounds(), view.Grid}, view.Shown, view.Framed, map[string]model.Point{}}
	for _, token := range view.Tokens {
		now.places[token.Name] = token.At
	}
	wider, resized := size.X-v.size.X, size != v.size
	v.last, v.size = now, size
	fresh := v.zoom == 0 || was.ground != now.ground || was.framing != now.framing
	fit := Fit(view.Shown, size).Zoom
	switch {
	case v.Framing == TrueScale && v.Diagonal > 0:
		if v.zoom = math.Hypot(screenWidth, size.Y) / v.Diagonal; fresh {
			v.centre = middle(view.Shown)
			v.bring(view, toWatch(view, pointing, nil))
		} else { // the turn order has come or gone, and the map must stay where it lies
			v.centre.X -= wider / 2 / v.zoom
		}
	case v.Framing == Whole || view.Framed || len(view.Zones) > 0:
		v.centre, v.zoom = middle(view.Shown), fit
	default:
		if fresh || resized || was.framed {
			v.centre, v.zoom, v.lastSpot, was.places = middle(view.Shown), openingZoom(view, fit), nil, nil
		}
		v.follow(view, pointing, was, fit)
	}
}

// openingZoom leaves room under fog for the ground that is still to be seen.
func openingZoom(view *board.View, fit float64) float64 {
	switch {
	case fit < smallestCell:
		return steadyCell
	case view.InSight != nil:
		return min(fit, steadyCell)
	case view.Fog != nil:
		return min(fit, largestCell)
	default:
		return fit
	}
}

// follow looks again only when something has changed, so that a pan by the GM lasts until then.
func (v *Viewport) follow(view *board.View, pointing board.Pointing, was sighting, fit float64) {
	spot, wanted := toWatch(view, pointing, v.last.places), toWatch(view, pointing, was.places)
	uncovered := view.InSight == nil && view.Shown != was.shown
	if uncovered { // the GM has revealed ground by hand, for it to be seen
		if fit < v.zoom {
			v.zoom = min(v.zoom, steadyCell)
		}
		wanted = append(wanted, grown(was.shown, view.Shown)...)
	}
	if len(wanted) > len(spot) || !slices.Equal(spot, v.lastSpot) {
		v.bring(view, wanted)
	}
	v.lastSpot = spot
}

// grown returns places on the sides where a part has grown.
func grown(was, now model.Rect) (places []model.Point) {
	inner, centre := widened(now, -0.5), middle(now)
	for _, side := range []model.Point{{X: inner.Min.X, Y: centre.Y}, {X: inner.Max.X, Y: centre.Y}, {X: centre.X, Y: inner.Min.Y}, {X: centre.X, Y: inner.Max.Y}} {
		if !was.Has(side) {
			places = append(places, side)
		}
	}
	return places
}

// toWatch lists the places that should be on the screen, the most needed first. It ends with the tokens that are not where they were.
func toWatch(view *board.View, pointing board.Pointing, were map[string]model.Point) (places []model.Point) {
	for _, ping := range slices.Backward(pointing.Pings) {
		places = append(places, ping.At)
	}
	for _, trail := range []board.Trail{pointing.Path, pointing.Ruler} {
		for _, stop := range slices.Backward(trail.Stops) {
			places = append(places, stop)
		}
	}
	for _, target := range pointing.Targets {
		places = append(places, target.At)
	}
	if pointing.From.Size > 0 {
		places = append(places, pointing.From.At)
	}
	var party, others []model.Point
	for _, token := range view.Tokens {
		switch at, known := were[token.Name]; {
		case token.Up:
			places = append(places, token.At)
		case known && at == token.At:
		case token.Side == model.Party:
			party = append(party, token.At)
		default:
			others = append(others, token.At)
		}
	}
	return slices.Concat(places, pointing.Area, party, others)
}

// bring takes in as many of some places as fit together. It moves only along an axis on which one would be off the screen.
func (v *Viewport) bring(view *board.View, places []model.Point) {
	const margin = 1.5 // cells, for a token and its conditions
	if len(places) == 0 {
		return
	}
	part := v.Part()
	room, box := widened(part, -margin).Size(), model.Rect{Min: places[0], Max: places[0]}
	for _, at := range places[1:] {
		with := model.Rect{Min: model.Between(box.Min, at).Min, Max: model.Between(box.Max, at).Max}
		if size := with.Size(); size.X <= room.X && size.Y <= room.Y {
			box = with
		}
	}
	box, ground := widened(box, margin), widened(view.Shown, 0.24)
	box = model.Rect{Min: ground.Clamp(box.Min), Max: ground.Clamp(box.Max)}
	if box.Min.X < part.Min.X || box.Max.X > part.Max.X {
		v.centre.X = within(middle(box).X, part.Size().X, ground.Min.X, ground.Max.X)
	}
	if box.Min.Y < part.Min.Y || box.Max.Y > part.Max.Y {
		v.centre.Y = within(middle(box).Y, part.Size().Y, ground.Min.Y, ground.Max.Y)
	}
}

// within moves the middle of a span, so that as little of it as may be is outside some limits.
func within(centre, span, low, high float64) float64 {
	if span >= high-low {
		return (low + high) / 2
	}
	return max(low+span/2, min(high-span/2, centre))
}

func middle(part model.Rect) model.Point { return part.Min.Plus(part.Max).Times(0.5) }
