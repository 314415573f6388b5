package board

import (
	"math"
	"slices"

	"holoscreen/model"
)

// PublicMarks returns what the players see of some marks, as far as they lie on revealed ground.
// lastSeen says which doors they saw open, and overrules how those stand.
func PublicMarks(marks []model.Mark, fog *Mask, lastSeen map[model.ID]bool) (public []model.Mark) {
	seen := fog.Clipper()
	for _, mark := range marks {
		if open, known := lastSeen[mark.ID]; known {
			mark.Open = open
		}
		switch shown, ok := publicMark(mark); {
		case !ok:
		case mark.Kind.Traits().Outline != model.Spot:
			for _, shown.Points = range seen.Clip(mark.Points) {
				public = append(public, shown)
			}
		case fog.Revealed(mark.Points[0]):
			shown.Points = mark.Points
			public = append(public, shown)
		}
	}
	return public
}

// publicMark copies what the players may know of a mark, but for its points. A kind that is not named here is the GM's alone.
func publicMark(mark model.Mark) (shown model.Mark, ok bool) {
	if mark.Secret {
		return model.Mark{}, false
	}
	switch mark.Kind {
	case model.Wall:
		return model.Mark{Kind: model.Stroke, Ink: mark.Ink}, mark.Drawn
	case model.Door:
		return model.Mark{Kind: model.Door, Open: mark.Open}, true
	case model.Window, model.LowWall, model.Rough, model.Cover:
		return model.Mark{Kind: mark.Kind, Drawn: true}, mark.Drawn
	case model.Stroke:
		return model.Mark{Kind: model.Stroke, Ink: mark.Ink}, true
	case model.Label:
		return model.Mark{Kind: model.Label, Text: mark.Text, Ink: mark.Ink}, true
	default:
		return model.Mark{}, false
	}
}

// Clipper cuts lines to the revealed ground of a mask.
type Clipper struct {
	mask *Mask
	// within has all that is revealed, and a margin.
	within model.Rect
}

// Clipper returns a clipper for the mask as it is now.
func (m *Mask) Clipper() Clipper {
	if m == nil {
		return Clipper{}
	}
	extent, margin := m.Extent(), model.Pt(2, 2).Times(1/float64(m.Grain))
	return Clipper{m, model.Rect{Min: extent.Min.Minus(margin), Max: extent.Max.Plus(margin)}}
}

// Clip returns the parts of a line through points that are on revealed ground, or along its edge as a room's wall is.
// They are cut at the edges of specks, and so tell nothing of where the line goes on to.
func (c Clipper) Clip(points []model.Point) (parts [][]model.Point) {
	if c.mask == nil {
		return [][]model.Point{points}
	}
	drawing, whole := false, true
	for i, to := range points[1:] {
		from := points[i]
		if from == to {
			continue
		}
		stretches := c.stretches(from, to)
		for _, shares := range stretches {
			if !drawing || shares[0] > 0 {
				parts = append(parts, []model.Point{roundedAlong(from, to, shares[0])})
			}
			parts[len(parts)-1] = append(parts[len(parts)-1], roundedAlong(from, to, shares[1]))
		}
		drawing = len(stretches) > 0 && stretches[len(stretches)-1][1] == 1
		whole = whole && drawing && stretches[0] == [2]float64{0, 1}
	}
	// The end of a wall that joins a seen one from behind can lie in a speck that is revealed.
	const stub = 2
	return slices.DeleteFunc(parts, func(part []model.Point) bool { return !whole && lineLength(part)*float64(c.mask.Grain) < stub })
}

// stretches returns the shares of a straight line between which it is seen.
func (c Clipper) stretches(from, to model.Point) (seen [][2]float64) {
	const reach = 0.7501 // specks to either side: over half a diagonal, and no round number that could land on an edge
	way, grain := to.Minus(from), float64(c.mask.Grain)
	enterX, leaveX := sharesBetween(from.X, way.X, c.within.Min.X, c.within.Max.X)
	enterY, leaveY := sharesBetween(from.Y, way.Y, c.within.Min.Y, c.within.Max.Y)
	aside, perX, perY := model.Pt(-way.Y, way.X).Times(reach/grain/way.Length()), 1/(way.X*grain), 1/(way.Y*grain)
	for share, last := max(0, enterX, enterY), min(1, leaveX, leaveY); share < last; {
		at := from.Plus(way.Times(share)).Times(grain)
		next := share + min(toEdge(at.X, perX), toEdge(at.Y, perY))
		if next > 1-epsilon {
			next = 1
		}
		middle := from.Plus(way.Times((share + next) / 2))
		switch {
		case !c.mask.Revealed(middle.Plus(aside)) && !c.mask.Revealed(middle.Minus(aside)):
		case len(seen) > 0 && seen[len(seen)-1][1] == share:
			seen[len(seen)-1][1] = next
		default:
			seen = append(seen, [2]float64{share, next})
		}
		share = next
	}
	return seen
}

// sharesBetween returns the shares of a move along one axis for which it is from low to high.
func sharesBetween(start, move, low, high float64) (enter, leave float64) {
	switch {
	case move != 0:
		return min((low-start)/move, (high-start)/move), max((low-start)/move, (high-start)/move)
	case start < low || start > high:
		return 1, 0
	default:
		return 0, 1
	}
}

// toEdge is the share of a move along one axis that takes it to the next whole number, if perUnit takes it forward by one.
func toEdge(at, perUnit float64) float64 {
	const past = 1e-6
	if perUnit > 0 {
		return (math.Floor(at+past) + 1 - at) * perUnit
	}
	return (math.Ceil(at-past) - 1 - at) * perUnit
}

// roundedAlong is a place on a straight line, without the last digits that would tell how long the line is.
func roundedAlong(from, to model.Point, share float64) model.Point {
	const steps, nearlyHalf = 1000, 0.4999
	at := from.Plus(to.Minus(from).Times(share)).Times(steps)
	return model.Pt(math.Floor(at.X+nearlyHalf)/steps, math.Floor(at.Y+nearlyHalf)/steps)
}

func lineLength(points []model.Point) (length float64) {
	for i, to := range points[1:] {
		length += to.Minus(points[i]).Length()
	}
	return length
}
