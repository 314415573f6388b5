package board

import (
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Area is the ground that an arc or a burst covers once it is aimed.
type Area struct {
	Origin Piece
	// Reach is a distance. Heading and Spread are in radians, clockwise from the right.
	Reach, Heading, Spread float64
}

// Aimed returns the area of an action that is aimed toward a place. A burst stops at its range, and at a wall.
func (w *Walls) Aimed(aim rules.Aim, actor Piece, toward model.Point) Area {
	way := heading(actor.At, toward)
	area := Area{Origin: actor, Reach: aim.Range, Heading: math.Atan2(way.Y, way.X), Spread: 2 * math.Pi}
	if aim.Range == 0 {
		area.Reach = w.Bounds().Max.Length() * w.Scale.Cell
	}
	switch aim.Shape {
	case rules.Arc:
		area.Spread = aim.Angle * math.Pi / 180
	case rules.Burst:
		const shortOfWall = 0.1
		from := w.Footing(actor.At)
		cells := min(toward.Minus(actor.At).Length(), area.Reach/w.Scale.Cell, max(0, w.raycast(from, way)-shortOfWall))
		area.Origin, area.Reach = Piece{from.Plus(way.Times(cells)), 1}, aim.Radius
	default:
	}
	return area
}

// catches reports whether an area covers a piece: it is in reach, its middle is inside the spread, and no wall hides all of it.
func (w *Walls) catches(area Area, piece Piece) bool {
	return w.covers(area, piece) && w.Sees(area.Origin.At, piece)
}

// covers is catches, walls aside.
func (p *Plane) covers(area Area, piece Piece) bool {
	if apart(area.Origin, piece, area.Reach/p.Scale.Cell) {
		return false
	}
	return p.cells(area.Origin, piece)*p.Scale.Cell <= area.Reach+epsilon && (area.Spread >= 2*math.Pi || area.faces(piece))
}

// bearing is the angle at which a piece's middle lies, and how far it extends to either side of that.
func (a Area) bearing(piece Piece) (angle, margin float64) {
	const middle = 0.15 // cells in radius: a hand cannot lay both edges of an arc on two points
	way := piece.At.Minus(a.Origin.At)
	return math.Atan2(way.Y, way.X), math.Atan2(middle, way.Length())
}

func (a Area) faces(piece Piece) bool {
	angle, margin := a.bearing(piece)
	return math.Abs(math.Remainder(angle-a.Heading, 2*math.Pi))-margin <= a.Spread/2+epsilon
}

// tooFarApart reports whether no way of aiming an arc or a burst takes in all the pieces. Range and walls do not count.
func (w *Walls) tooFarApart(aim rules.Aim, actor Piece, pieces []Piece) bool {
	switch {
	case len(pieces) < 2:
		return false
	case aim.Shape == rules.Arc:
		arc := w.Aimed(aim, actor, actor.At)
		return !slices.ContainsFunc(pieces, func(edge Piece) bool { // an arc that fits can be turned until one is on its edge
			angle, margin := arc.bearing(edge)
			arc.Heading = angle + margin + arc.Spread/2
			return !slices.ContainsFunc(pieces, func(piece Piece) bool { return !arc.faces(piece) })
		})
	case aim.Shape == rules.Burst:
		width := 2*aim.Radius/w.Scale.Cell + 1 // distances are rounded to cells, at both ends
		return slices.ContainsFunc(pieces, func(a Piece) bool {
			return slices.ContainsFunc(pieces, func(b Piece) bool { return w.cells(a, b) > width+epsilon })
		})
	default:
		return false
	}
}

// Radius is how many cells from a piece's middle a distance ends, as it is drawn: at the far side of the last cell in reach.
func (p *Plane) Radius(from Piece, distance float64) float64 {
	if p.Grid == model.NoGrid {
		return distance/p.Scale.Cell + (from.Size-1)/2
	}
	return math.Floor(distance/p.Scale.Cell+epsilon) + from.Size/2
}

// Outline returns the corners of an area, as walls cut it short.
func (w *Walls) Outline(area Area) []model.Point {
	const raysInCircle = 360
	rays := min(raysInCircle, int(math.Round(area.Spread/(2*math.Pi)*raysInCircle)))
	corners := w.fan(area.Origin.At, w.Radius(area.Origin, area.Reach), area.Heading-area.Spread/2, 2*math.Pi/raysInCircle, rays+1)
	if rays < raysInCircle {
		corners = append(corners, area.Origin.At, corners[0])
	}
	return corners
}

// Toward is the way, one cell long, at an angle clockwise from the right.
func Toward(angle float64) model.Point {
	sin, cos := math.Sincos(angle)
	return model.Pt(cos, sin)
}

// fan returns where some rays from a place end, at a wall or at a radius. Each is a step further round than the last.
func (w *Walls) fan(from model.Point, radius, first, step float64, rays int) []model.Point {
	return w.rays(from, radius, fanned(first, step, rays))
}

func fanned(first, step float64, count int) []model.Point {
	ways := make([]model.Point, count)
	for i := range ways {
		ways[i] = Toward(first + float64(i)*step)
	}
	return ways
}

// rays replaces each of some ways with where a ray from a place ends, at a wall or at a radius.
func (w *Walls) rays(from model.Point, radius float64, ways []model.Point) []model.Point {
	from = w.Footing(from)
	walled := w.barriers.within(from, radius+joint)
	for i, way := range ways {
		length := radius
		if walled {
			length = min(radius, w.barriers.cast(from, way, radius))
		}
		ways[i] = from.Plus(way.Times(length))
	}
	return ways
}
