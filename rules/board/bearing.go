package board

import (
	"math"

	"holoscreen/internal/hash"
	"holoscreen/rules"
)

// bearing is how one piece stands to another on a floor. A fight asks that hundreds of times, and mostly of the same few places.
type bearing struct {
	// key is a hash of the floor and the pieces. Its first bits are its place in the arena's table, which the latest to need it takes.
	key      uint64
	adjacent bool
	// sight is worked out only once it is asked for, and seen is then set.
	seen  bool
	sight rules.Sight
}

const bearingBits = 15

// bearing is valid until the next call.
func (f *Floor) bearing(from, to Piece) *bearing {
	bits := math.Float64bits
	places := hash.Mix(hash.Mix(bits(from.At.X), bits(from.At.Y)), hash.Mix(bits(to.At.X), bits(to.At.Y)))
	key := hash.Mix(places, f.number<<32|uint64(int(from.Size)<<16|int(to.Size)))
	b := &f.arena.bearings[key>>(64-bearingBits)]
	if b.key != key {
		*b = bearing{key: key, adjacent: f.adjacent(from, to)}
	}
	return b
}

func (f *Floor) sightOf(from, to Piece) rules.Sight {
	b := f.bearing(from, to)
	if !b.seen {
		b.sight, b.seen = f.sightWithShelter(from, to), true
	}
	return b.sight
}

// Sight implements rules.Ground.
func (f *Floor) Sight(from, to *rules.Figure) rules.Sight {
	return f.sightOf(f.Piece(from), f.Piece(to))
}

// Adjacent implements rules.Ground.
func (f *Floor) Adjacent(a, b *rules.Figure) bool {
	from, to := f.Piece(a), f.Piece(b)
	return !apart(from, to, 1) && a != b && f.bearing(from, to).adjacent && f.Placed(a) && f.Placed(b)
}

// Catches reports whether an area takes in a piece.
func (f *Floor) Catches(area Area, piece Piece) bool {
	return f.covers(area, piece) && f.sightOf(area.Origin, piece) != rules.Blocked
}

// Within reports whether a piece has another in sight and no further off than a distance. At 0 they have to be adjacent.
func (f *Floor) Within(from, to Piece, distance float64) bool {
	if distance == 0 {
		return !apart(from, to, 1) && f.bearing(from, to).adjacent
	}
	return !apart(from, to, distance/f.Scale.Cell) && f.distance(from, to) <= distance+epsilon && f.sightOf(from, to) != rules.Blocked
}
