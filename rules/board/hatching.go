package board

import (
	"math"
	"slices"

	"holoscreen/model"
)

// Hatching returns the straight lines that shade an area: one way for rough ground, and both ways for cover.
// They lie alike all over the map, so that a part of them tells nothing of the rest of the area.
func (p *Plane) Hatching(area model.Mark) [][]model.Point {
	if area.Kind == model.Cover {
		return append(p.hatch(area.Points, 1), p.hatch(area.Points, -1)...)
	}
	return p.hatch(area.Points, 1)
}

// hatch returns the parts inside a polygon of the lines on which x + lean × y is constant.
func (p *Plane) hatch(corners []model.Point, lean float64) (lines [][]model.Point) {
	const apart = 0.5
	reach := int(float64(p.Columns+p.Rows) / apart)
	level := func(at model.Point) float64 { return (at.X+lean*at.Y)/apart + float64(reach) - 0.5 }
	crossings := make([][]float64, 2*reach)
	line := func(level float64) int { return int(max(0, min(float64(len(crossings)), math.Ceil(level)))) }
	for i, b := range corners[1:] {
		a := corners[i]
		for n := line(min(level(a), level(b))); n < line(max(level(a), level(b))); n++ {
			crossings[n] = append(crossings[n], a.Y+(float64(n)-level(a))/(level(b)-level(a))*(b.Y-a.Y))
		}
	}
	for n, ys := range crossings {
		slices.Sort(ys)
		sum := (float64(n-reach) + 0.5) * apart
		for i := 0; i+1 < len(ys); i += 2 {
			if ys[i+1] > ys[i]+epsilon {
				lines = append(lines, []model.Point{model.Pt(sum-lean*ys[i], ys[i]), model.Pt(sum-lean*ys[i+1], ys[i+1])})
			}
		}
	}
	return lines
}

// Dashes breaks a line through points into dashes of about a length, with gaps of half that.
func Dashes(points []model.Point, length float64) (dashes [][]model.Point) {
	const most = 1000 // to each straight piece
	for i, to := range points[1:] {
		s := between(points[i], to)
		count := max(1, min(most, math.Round(s.along.Length()/length/1.5)))
		for n := 0.0; n < count; n++ {
			dashes = append(dashes, []model.Point{s.at((n + 1.0/6) / count), s.at((n + 5.0/6) / count)})
		}
	}
	return dashes
}
