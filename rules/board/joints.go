package board

import (
	"cmp"
	"math"
	"slices"

	"holoscreen/model"
)

// joint is how near to each other, in cells, walls and doors count as touching.
const joint = 0.05 + epsilon

// joined indexes barriers, with a short one more across each gap between the end of one and another that it nearly touches.
func joined(plane Plane, barriers []segment) index {
	const crowd = 16 // a knot of more than this is closed by the first of them
	x := newIndex(plane, barriers)
	var links []segment
	link := func(end model.Point) {
		met := 0
		for other := range x.near(segment{from: end}, joint) {
			gap := between(end, other.nearest(end))
			if dot(gap.along, gap.along) > joint*joint {
				continue
			}
			if gap.along.Length() > epsilon*other.along.Length() {
				links = append(links, gap)
			}
			if met++; met == crowd {
				return
			}
		}
	}
	for i, s := range barriers {
		if i == 0 || barriers[i-1].at(1) != s.from {
			link(s.from)
		}
		link(s.at(1))
	}
	x.segments = append(x.segments, links...)
	for i := range links {
		x.enter(len(barriers) + i)
	}
	return x
}

func ofKind(kinds ...model.MarkKind) func(model.Mark) bool {
	return func(mark model.Mark) bool { return slices.Contains(kinds, mark.Kind) }
}

func isDoorway(mark model.Mark) bool { return mark.Kind == model.Door && !mark.Disguised() }

// cutOpenings cuts windows and low walls out of the walls that they lie along, and doorways out of all three.
func cutOpenings(plane Plane, marks []model.Mark) []model.Mark {
	marks = cutOut(plane, marks, ofKind(model.Window, model.LowWall), ofKind(model.Wall))
	return cutOut(plane, marks, isDoorway, ofKind(model.Wall, model.Window, model.LowWall))
}

// cutOut returns the marks, of which each whole that an opening lies along is replaced by its parts on either side.
func cutOut(plane Plane, marks []model.Mark, opening, whole func(model.Mark) bool) []model.Mark {
	openings := newIndex(plane, segments(marks, opening))
	if len(openings.segments) == 0 {
		return marks
	}
	cut := make([]model.Mark, 0, len(marks))
	for _, mark := range marks {
		if !whole(mark) {
			cut = append(cut, mark)
			continue
		}
		for _, mark.Points = range openings.cut(mark.Points) {
			cut = append(cut, mark)
		}
	}
	return cut
}

// cut returns the parts of a line through points along which no indexed segment lies.
func (x *index) cut(points []model.Point) (parts [][]model.Point) {
	part := []model.Point{points[0]}
	for i, to := range points[1:] {
		wall, done := between(points[i], to), 0.0
		var doorways [][2]float64
		for door := range x.near(wall, joint) {
			if from, to, along := wall.beside(door); along {
				doorways = append(doorways, [2]float64{from, to})
			}
		}
		slices.SortFunc(doorways, func(a, b [2]float64) int { return cmp.Compare(a[0], b[0]) })
		for _, doorway := range doorways {
			if doorway[0] > done+epsilon {
				part = append(part, wall.at(doorway[0]))
			}
			done = max(done, doorway[1])
			parts, part = append(parts, part), []model.Point{wall.at(done)}
		}
		if done < 1-epsilon {
			part = append(part, to)
		}
	}
	return slices.DeleteFunc(append(parts, part), func(part []model.Point) bool { return len(part) < 2 })
}

// beside returns the shares of a segment between which another lies along it, if it does.
func (s segment) beside(other segment) (from, to float64, along bool) {
	forward := dot(s.along, other.along)
	if math.Abs(forward) <= math.Abs(cross(s.along, other.along)) {
		return 0, 0, false
	}
	a, b := dot(other.from.Minus(s.from), other.along)/forward, dot(other.at(1).Minus(s.from), other.along)/forward
	from, to = max(0, min(a, b)), min(1, max(a, b))
	return from, to, to > from+epsilon && other.distanceTo(s.at(from)) <= joint && other.distanceTo(s.at(to)) <= joint
}

// SameDoors returns the doors that are one with a door, itself among them: those that it covers, and those that cover it.
func SameDoors(marks []model.Mark, door model.Mark) (same []model.Mark) {
	covers := func(a, b model.Mark) bool {
		return !slices.ContainsFunc(b.Points, func(at model.Point) bool { return distanceToLine(at, a.Points) > joint })
	}
	for _, other := range marks {
		if other.Kind == model.Door && (covers(door, other) || covers(other, door)) {
			same = append(same, other)
		}
	}
	return same
}
