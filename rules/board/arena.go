package board

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Arena is a ground on which a great many fights are played. It remembers ways and lines of sight, and so is for one goroutine.
type Arena struct {
	*network
	first *Floor
	// doors are those that are closed at first, and floors are by which of them have been opened.
	doors    []closedDoor
	floors   map[string]*Floor
	made     uint64
	bearings *[1 << bearingBits]bearing
}

type closedDoor struct {
	// marks are indexes into the uncut marks, of the door and those that are one with it.
	marks    []int
	segments []segment
}

// Floor is an arena's ground, with some of its doors opened. It is a rules.Ground.
type Floor struct {
	Ground
	arena *Arena
	// opened has a byte for each of the arena's doors.
	opened string
	// number is one that no other of the arena's floors has had.
	number  uint64
	errands map[errand]*Way
	escapes map[Piece][]model.Point
}

// NewArena returns an arena for a cast, with the doors as they stand on a ground.
func NewArena(g Ground, cast []*rules.Figure) *Arena {
	a := &Arena{network: newNetwork(g.Walls), floors: map[string]*Floor{}, bearings: new([1 << bearingBits]bearing)}
	g = g.withSizes(cast)
	g.allOne = !slices.ContainsFunc(cast, func(f *rules.Figure) bool { return f.Seated() && g.Size(f) > 1 })
	grouped := map[int]bool{}
	for i, mark := range g.Uncut {
		if mark.Kind != model.Door || mark.Open || grouped[i] {
			continue
		}
		same := SameDoors(g.Uncut, mark)
		door := closedDoor{segments: segments(same, ofKind(model.Door))}
		for j, other := range g.Uncut {
			if other.Kind == model.Door && slices.ContainsFunc(same, func(m model.Mark) bool { return slices.Equal(m.Points, other.Points) }) {
				door.marks, grouped[j] = append(door.marks, j), true
			}
		}
		a.doors = append(a.doors, door)
	}
	a.first = a.newFloor(g, make([]byte, len(a.doors)))
	return a
}

func (a *Arena) newFloor(g Ground, opened []byte) *Floor {
	a.made++
	return &Floor{Ground: g, arena: a, opened: string(opened), number: a.made, errands: map[errand]*Way{}, escapes: map[Piece][]model.Point{}}
}

// First is the floor with no more doors opened.
func (a *Arena) First() *Floor { return a.first }

// opening returns the floor with those doors opened that lie across a line, and a place on each.
func (f *Floor) opening(from, to model.Point) (floor *Floor, doors []model.Point) {
	const mostMarksKept = 200_000
	a, opened := f.arena, []byte(f.opened)
	for i, door := range a.doors {
		if opened[i] == 0 && slices.ContainsFunc(door.segments, func(s segment) bool { return s.hit(from, to.Minus(from)) <= 1+epsilon }) {
			opened[i], doors = 1, append(doors, door.segments[0].at(0.5))
		}
	}
	if len(doors) == 0 {
		return f, nil
	}
	if floor = a.floors[string(opened)]; floor != nil {
		return floor, doors
	}
	marks := slices.Clone(a.first.Uncut)
	for i, door := range a.doors {
		for _, mark := range door.marks {
			marks[mark].Open = marks[mark].Open || opened[i] != 0
		}
	}
	floor = a.newFloor(f.Ground, opened)
	if floor.Walls = NewWalls(f.Plane, marks); len(a.floors)*len(marks) > mostMarksKept {
		clear(a.floors)
	}
	a.floors[floor.opened] = floor
	return floor, doors
}

// mostKept is how many answers of a kind a floor remembers.
const mostKept = 1 << 15

func keep[K comparable, V any](answers map[K]V, question K, answer V) {
	if len(answers) == mostKept {
		clear(answers)
	}
	answers[question] = answer
}

// Ways implements rules.Ground.
func (f *Floor) Ways(walker rules.Walker) rules.Ways {
	w := f.ways(walker)
	if !walker.Flies && walker.Known == nil {
		w.escapes = f.escapes
	}
	return w
}
