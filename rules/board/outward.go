package board

import (
	"cmp"
	"math"
	"slices"

	"holoscreen/model"
)

// Outward returns the marks as they look to one who knows no secrets, for PublicMarks to choose from.
// A secret door is a wall, open or not, and no seam tells where it is. An area is its outline and its hatching.
func (w *Walls) Outward() []model.Mark { return w.outward() }

func outward(plane Plane, marks []model.Mark) (shown []model.Mark) {
	marks = slices.Clone(marks)
	for i, mark := range marks {
		if mark.Kind == model.Door && mark.Secret {
			marks[i] = model.Mark{Kind: model.Wall, Points: mark.Points, Drawn: mark.Drawn}
		}
	}
	marks = cutOpenings(plane, marks)
	var others []model.Mark
	for _, mark := range marks {
		switch {
		case mark.Kind == model.Wall:
		case mark.Area():
			for _, mark.Points = range append(plane.Hatching(mark), mark.Points) {
				shown = append(shown, mark)
			}
		default:
			others = append(others, mark)
		}
	}
	for _, run := range welded(segments(marks, isDrawnWall)) {
		shown = append(shown, model.Mark{Kind: model.Wall, Drawn: true, Points: []model.Point{run.from, run.to}})
	}
	return append(shown, others...)
}

// drawnWithTheirWalls has the players see each window, low wall and secret door that would otherwise leave a gap in a wall that is drawn.
func drawnWithTheirWalls(plane Plane, marks []model.Mark) []model.Mark {
	gap := func(mark model.Mark) bool {
		return !mark.Drawn && (mark.Kind == model.Window || mark.Kind == model.LowWall || (mark.Kind == model.Door && mark.Secret))
	}
	if !slices.ContainsFunc(marks, gap) {
		return marks
	}
	drawn := newIndex(plane, segments(marks, isDrawnWall))
	marks = slices.Clone(marks)
	for i, mark := range marks {
		if gap(mark) {
			first, last := drawn.within(mark.Points[0], joint), drawn.within(mark.Points[len(mark.Points)-1], joint)
			marks[i].Drawn = (first && last) || ((first || last) && mark.Kind != model.LowWall)
		}
	}
	return marks
}

func isDrawnWall(mark model.Mark) bool { return mark.Kind == model.Wall && mark.Drawn }

// run is a straight piece of wall, on the line that has a slant and lies aside from the origin. It goes from start to end along that.
type run struct {
	from, to     model.Point
	slant, aside float64
	start, end   float64
}

func runOf(s segment) run {
	const fineness = 1e4
	r := run{from: s.from, to: s.at(1)}
	if s.along.X < -onWall || (s.along.X <= onWall && s.along.Y < 0) {
		r.from, r.to = r.to, r.from
	}
	way := heading(r.from, r.to)
	r.slant, r.aside = math.Round(math.Atan2(way.Y, way.X)*fineness), math.Round(cross(way, r.from)*fineness)
	r.start, r.end = dot(way, r.from), dot(way, r.to)
	return r
}

// welded joins the pieces that continue each other. What it returns does not tell in what parts or order they were drawn.
func welded(pieces []segment) (whole []run) {
	runs := make([]run, len(pieces))
	for i, s := range pieces {
		runs[i] = runOf(s)
	}
	slices.SortFunc(runs, func(a, b run) int {
		return cmp.Or(cmp.Compare(a.slant, b.slant), cmp.Compare(a.aside, b.aside), cmp.Compare(a.start, b.start))
	})
	for _, r := range runs {
		switch last := len(whole) - 1; {
		case last < 0 || whole[last].slant != r.slant || whole[last].aside != r.aside || r.start > whole[last].end+joint:
			whole = append(whole, r)
		case r.end > whole[last].end:
			whole[last].to, whole[last].end = r.to, r.end
		}
	}
	return whole
}
