// Package trackview draws the track of a chase, for the GM and for the player screen.
package trackview

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"holoscreen/model"
	"holoscreen/table/view"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

// Drawing is a track with a lane for each vehicle, and the gaps over them.
type Drawing struct {
	Track *view.Track
	Lanes [][]view.Vehicle
	// Label says what a vehicle is, in a column of LabelWidth before its lane.
	Label      func(view.Vehicle) kit.Node
	LabelWidth float64
	LaneHeight float64
	// Marker is the most that a vehicle is across.
	Marker   float64
	TextSize float32
	Pictures *mapview.Pictures
	// Selected vehicles are ringed. Held, if it has an ID, is being dragged to its Position.
	Selected []model.ID
	Held     view.Vehicle
}

func (d Drawing) rulerHeight() float64 { return 1.9 * float64(d.TextSize) }

// Height is the room that it takes.
func (d Drawing) Height() float32 {
	return float32(d.rulerHeight() + float64(len(d.Lanes))*d.LaneHeight)
}

// pitch is the width of one position.
func (d Drawing) pitch(width float64) float64 {
	first, last := d.Track.Span()
	return max(1, width-d.LabelWidth) / float64(last-first+1)
}

func (d Drawing) x(width float64, position int) float64 {
	first, last := d.Track.Span()
	return math.Round(d.LabelWidth + (float64(min(max(first, position), last)-first)+0.5)*d.pitch(width))
}

// PositionAt is the position under a place, which may be beyond those that are drawn.
func (d Drawing) PositionAt(width, x float64) int {
	first, _ := d.Track.Span()
	return first + int(math.Floor((x-d.LabelWidth)/d.pitch(width)))
}

// VehicleAt is the one in the lane under a place: the nearest, if they share it.
func (d Drawing) VehicleAt(width, x, y float64) (v view.Vehicle, found bool) {
	lane := int(math.Floor((y - d.rulerHeight()) / d.LaneHeight))
	if lane < 0 || lane >= len(d.Lanes) {
		return v, false
	}
	away := func(v view.Vehicle) int { return int(math.Abs(d.x(width, v.Position) - x)) }
	return slices.MinFunc(d.Lanes[lane], func(a, b view.Vehicle) int { return away(a) - away(b) }), true
}

// Paint draws it across a surface.
func (d Drawing) Paint(pen *kit.Pen) {
	for i, lane := range d.Lanes {
		style := kit.Style{Fill: kit.CardColor, Corner: d.LaneHeight / 8}
		if lane[0].Up {
			style.Fill = kit.Warning.Tint()
		}
		pen.Box(0, d.rulerHeight()+float64(i)*d.LaneHeight+1, pen.Width, d.LaneHeight-2, style)
		d.dots(pen, d.rulerHeight()+(float64(i)+0.5)*d.LaneHeight)
	}
	d.ruler(pen)
	for i, lane := range d.Lanes {
		d.lane(pen, lane, d.rulerHeight()+float64(i)*d.LaneHeight)
	}
}

// dots mark each position of a lane, unless they would run together.
func (d Drawing) dots(pen *kit.Pen, y float64) {
	first, last := d.Track.Span()
	dot := math.Round(float64(d.TextSize) / 4)
	if d.pitch(pen.Width) < 2*dot {
		return
	}
	for position := first; position <= last; position++ {
		pen.Box(d.x(pen.Width, position)-dot/2, y-dot/2, dot, dot, kit.Style{Fill: kit.Muted.Faded(), Corner: dot})
	}
}

// ruler writes each gap between the vehicles that make it, and marks where one that flees gets away.
func (d Drawing) ruler(pen *kit.Pen) {
	y, stroke, stops := d.rulerHeight()/2, float64(d.TextSize)/8, d.Track.Stops()
	for i := 1; i < len(stops); i++ {
		from, to := d.x(pen.Width, stops[i-1]), d.x(pen.Width, stops[i])
		pen.Line(from, y, to, y, stroke, kit.Muted)
		for _, x := range []float64{from, to} {
			pen.Line(x, y-3*stroke, x, y+5*stroke, stroke, kit.Muted)
		}
		d.pill(pen, (from+to)/2, y, strconv.Itoa(stops[i]-stops[i-1]), kit.Foreground)
	}
	if escape, ok := d.Track.Escape(); ok {
		x := d.x(pen.Width, escape)
		pen.Line(x, d.rulerHeight(), x, float64(d.Height()), 1.5*stroke, kit.Good)
		pursuer := max(0, slices.IndexFunc(d.Lanes, func(lane []view.Vehicle) bool { return !lane[0].Fleeing && lane[0].Position <= escape-d.Track.Lead }))
		d.pill(pen, x, d.rulerHeight()+(float64(pursuer)+0.5)*d.LaneHeight, "Escape", kit.Good)
	}
}

func (d Drawing) pill(pen *kit.Pen, x, y float64, text string, fill kit.Color) {
	label := kit.Text(text).Size(d.TextSize).Bold().In(kit.Background).Centered()
	w, h := pen.Measure(label)
	w = max(h, w+h/2)
	x, y = min(x-w/2, pen.Width-w), y-h/2
	pen.Box(x, y, w, h, kit.Style{Fill: fill, Corner: h / 2})
	pen.Node(x, y, w, h, label)
}

func (d Drawing) lane(pen *kit.Pen, lane []view.Vehicle, top float64) {
	label, inset := d.Label(lane[0]), float64(d.TextSize)/2
	if len(lane) > 1 {
		label = kit.Text(fmt.Sprintf("and %d more", len(lane))).Size(d.TextSize).In(kit.Muted)
	}
	pen.Node(inset, top, d.LabelWidth-inset, d.LaneHeight, kit.Row(0, kit.Grow(label)))
	middle := top + d.LaneHeight/2
	for _, v := range lane {
		if v.ID != "" && v.ID == d.Held.ID {
			pen.Line(d.x(pen.Width, v.Position), middle, d.x(pen.Width, d.Held.Position), middle, 2, kit.Accent)
			v.Position = d.Held.Position
		}
		d.vehicle(pen, v, d.x(pen.Width, v.Position), middle)
	}
}

// vehicle is shaped as its token would be: square if it is hostile, and otherwise round.
func (d Drawing) vehicle(pen *kit.Pen, v view.Vehicle, x, y float64) {
	side := math.Round(min(d.Marker, d.LaneHeight*0.85))
	style, ink := kit.Style{Fill: kit.SideColor(v.Side), Corner: side / 2}, kit.OnAccent
	if v.Side.Hostile() {
		style.Corner = side / 8
	}
	if v.Out {
		style.Fill, ink = kit.Control, kit.Muted
	} else if v.Hidden {
		style.Fill = kit.Secret
	}
	if ring := side + 6; slices.Contains(d.Selected, v.ID) {
		pen.Box(x-ring/2, y-ring/2, ring, ring, kit.Style{Border: kit.Foreground, Width: 2, Corner: style.Corner + 3})
	}
	pen.Box(x-side/2, y-side/2, side, side, style)
	face := math.Round(side * 0.76)
	if portrait, _ := d.Pictures.Portrait(v.Portrait); portrait != nil { // the sheet says why one cannot be read
		pen.Square(x-face/2, y-face/2, face, portrait)
	} else {
		pen.Emblem(x-face/2, y-face/2, face, v.Emblem, ink, false)
	}
}

// Bars are a vehicle's shields, if it has any up, over its hull.
func Bars(v view.Vehicle, height float32) kit.Node {
	const steps = 1000
	return kit.Column(height/3, kit.If(v.Shields.Text != "", kit.Tall(height, kit.Bar(v.Shields.Share, kit.Accent))),
		kit.Tall(height, kit.HealthBar(int(math.Ceil(steps*max(0, v.Hull.Share))), steps)))
}
