package board

import (
	"math"

	"holoscreen/model"
)

// Rooms are the parts into which walls and closed doors divide a map. No map says which are floor and which rock, so that is judged from their shapes.
type Rooms struct {
	*Walls
	// of has each square's room, or nil for one that is on a wall or off the picture.
	of []*room
	// dungeon is set if any room that is closed in has a door.
	dungeon bool
}

type room struct {
	// squares counts all that it has, and rim those at the picture's edge.
	squares, rim int
	// doorstep is a place in it beside a door, if it has one.
	doorstep *model.Point
	outside  bool
}

// Rooms divides up the part of the map that its picture covers, or all of it if that is empty.
func (w *Walls) Rooms(picture model.Rect) *Rooms {
	const rimOfOutside = 8 // a cave's mouth takes less of the edge than one part in this
	if picture.Empty() {
		picture = w.Bounds()
	}
	r := &Rooms{Walls: w, of: make([]*room, w.Columns*w.Rows)}
	for first := range r.of {
		if at := w.middle(first); r.of[first] == nil && picture.Has(at) && w.Fits(Piece{at, 1}, nil) {
			found := r.flood(first, picture)
			found.outside = float64(found.rim*rimOfOutside) >= 2*(picture.Size().X+picture.Size().Y)
		}
	}
	for _, door := range segments(w.Marks, isDoorway) {
		const step = 0.3
		aside := heading(model.Point{}, model.Pt(-door.along.Y, door.along.X)).Times(step)
		for _, at := range []model.Point{door.at(0.5).Plus(aside), door.at(0.5).Minus(aside)} {
			if in := r.roomAt(at); in != nil && picture.Has(at) {
				in.doorstep, r.dungeon = &at, r.dungeon || !in.outside
			}
		}
	}
	return r
}

func (r *Rooms) flood(first int, picture model.Rect) *room {
	found, inner := &room{}, model.Rect{Min: picture.Min.Plus(model.Pt(1, 1)), Max: picture.Max.Minus(model.Pt(1, 1))}
	r.of[first] = found
	for queue := []int{first}; len(queue) > 0; queue = queue[1:] {
		at := r.middle(queue[0])
		if found.squares++; !inner.Has(at) {
			found.rim++
		}
		r.around(at, func(next int) {
			if r.of[next] == nil && picture.Has(r.middle(next)) && r.Passable(at, r.middle(next)) {
				r.of[next], queue = found, append(queue, next)
			}
		})
	}
	return found
}

// roomAt may return nil.
func (r *Rooms) roomAt(at model.Point) (in *room) {
	at = r.Footing(at)
	r.around(at, func(square int) {
		if in == nil && r.Passable(at, r.middle(square)) {
			in = r.of[square]
		}
	})
	return in
}

// How unfit a room is to put someone in, from the best.
const (
	floor = iota
	// yard is the outside, where a door leads to it or someone stands there.
	yard
	// cramped is floor that is too small for all who come together, and contested is floor where their enemies are.
	cramped
	contested
	// beyond is the rest of the outside: the rock round a dungeon, but the floor of a map that has no other.
	beyond
	// solid is closed in, with no door: a pillar, a crate, the rock between corridors.
	solid
)

// Arrival is some who need a place on the map, and what is known of it.
type Arrival struct {
	Count int
	// Stood are places that are known to be floor, and Enemies those of them to keep apart from.
	Stood, Enemies []model.Point
}

func (r *Rooms) unfitness(in *room, count int, stood, enemies bool) int {
	const caveShare, smallestCave = 20, 9 // a cave has at least one in so many of the map's squares, and so many in all
	cave := !r.dungeon && !in.outside && in.squares >= max(smallestCave, len(r.of)/caveShare)
	switch {
	case in.doorstep == nil && !stood && in.outside:
		return beyond
	case in.doorstep == nil && !stood && !cave:
		return solid
	case enemies:
		return contested
	case in.squares < count:
		return cramped
	case in.outside:
		return yard
	default:
		return floor
	}
}

// Spot returns the free place nearest to a piece in the room that is fittest for it. On a map that is full, it stays where it is.
func (r *Rooms) Spot(piece Piece, arrival Arrival, others []Piece) model.Point {
	stood, enemies := r.roomsAt(arrival.Stood), r.roomsAt(arrival.Enemies)
	for full := map[*room]bool{nil: true}; ; {
		var best *room
		from, fittest, nearest := piece.At, solid+1, math.Inf(1)
		for square, in := range r.of {
			if full[in] {
				continue
			}
			unfit, away := r.unfitness(in, arrival.Count, stood[in], enemies[in]), r.middle(square).Minus(piece.At).Length()
			if unfit < fittest || (unfit == fittest && away < nearest) {
				best, from, fittest, nearest = in, r.middle(square), unfit, away
			}
		}
		switch {
		case best == nil:
			return r.Snap(piece)
		case r.dungeon && best.outside && best.doorstep != nil: // only the ground at its door is sure to be floor
			from = *best.doorstep
		case best == r.roomAt(piece.At) && nearest < 1:
			from = piece.At
		}
		if at, found := r.FreeSpot(Piece{from, piece.Size}, others); found {
			return at
		}
		full[best] = true
	}
}

func (r *Rooms) roomsAt(places []model.Point) map[*room]bool {
	rooms := map[*room]bool{}
	for _, at := range places {
		rooms[r.roomAt(at)] = true
	}
	return rooms
}
