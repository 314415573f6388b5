package phones

import (
	"math"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/table/view"
)

// mapDrawing is the players' map, ready for SVG. A unit is a hundredth of a cell, since browsers set tiny text badly.
type mapDrawing struct {
	X, Y, Width, Height int
	Grid                model.Grid
	// Ground and Veil name the layers, or are empty.
	Ground, Veil string
	Lines        []mapLine
	Labels       []mapLabel
	Tokens       []mapToken
	Pings        []mapLabel
}

type mapLine struct{ Class, Points string }

type mapLabel struct {
	X, Y      int
	Text, Ink string
}

type mapToken struct {
	board.Token
	X, Y int
}

func units(cells float64) int { return int(math.Round(cells * 100)) }

func points(all []model.Point) string {
	return strings.Join(lists.Map(all, func(p model.Point) string { return strconv.Itoa(units(p.X)) + "," + strconv.Itoa(units(p.Y)) }), " ")
}

func newMapDrawing(room view.View, layers *layers) *mapDrawing {
	m := room.Map
	if m == nil {
		return nil
	}
	size := m.Shown.Size()
	d := &mapDrawing{X: units(m.Shown.Min.X), Y: units(m.Shown.Min.Y), Width: units(size.X), Height: units(size.Y), Grid: m.Grid, Ground: layers.ground.name, Veil: layers.veil.name}
	paths := map[string]int{}
	for _, mark := range m.Marks {
		if mark.Kind == model.Label {
			d.Labels = append(d.Labels, mapLabel{units(mark.Points[0].X), units(mark.Points[0].Y), mark.Text, string(mark.Ink)})
			continue
		}
		class := string(mark.Kind) + " " + string(mark.Ink)
		if mark.Open {
			class += " open"
		}
		if _, begun := paths[class]; !begun { // one path for all that look alike keeps a dungeon's page small
			paths[class], d.Lines = len(d.Lines), append(d.Lines, mapLine{Class: class})
		}
		d.Lines[paths[class]].Points += "M" + points(mark.Points)
	}
	for _, line := range []mapLine{{"trail", points(room.Pointing.Ruler.Stops)}, {"trail", points(room.Pointing.Path.Stops)}, {"area", points(room.Pointing.Area)}} {
		if line.Points != "" {
			d.Lines = append(d.Lines, mapLine{line.Class, "M" + line.Points})
		}
	}
	for _, ping := range room.Pointing.Pings {
		d.Pings = append(d.Pings, mapLabel{X: units(ping.At.X), Y: units(ping.At.Y), Text: ping.By})
	}
	for _, token := range m.Tokens {
		d.Tokens = append(d.Tokens, mapToken{token, units(token.At.X), units(token.At.Y)})
	}
	return d
}
