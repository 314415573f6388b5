package phones

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/table/view"
)

// mapDrawing is the players' map, ready for SVG. A unit is a hundredth of a cell, since browsers set tiny text badly.
type mapDrawing struct {
	mapBox
	Grid model.Grid
	// Cell is a cell's width in the rule set's unit.
	Cell         float64
	Ground, Veil mapPicture
	Zones        []mapZone
	Lines        []mapLine
	Labels       []mapLabel
	Tokens       []mapToken
	Things       []mapThing
	// Sights are the targets that are being aimed at, and Lengths those of the trails.
	Sights         []mapSpot
	Lengths, Pings []mapLabel
}

type mapBox struct{ X, Y, Width, Height int }

// mapPicture has no name if it is not needed.
type mapPicture struct {
	mapBox
	Name string
}

type mapZone struct {
	mapBox
	model.Force
}

type mapLine struct{ Class, Points string }

// mapSpot places what is drawn round the origin, a cell across.
type mapSpot board.Piece

// Transform is for the attribute of that name.
func (s mapSpot) Transform() string {
	return fmt.Sprintf("translate(%d %d) scale(%.3g)", units(s.At.X), units(s.At.Y), s.Size)
}

type mapLabel struct {
	X, Y        int
	Text, Class string
}

type mapToken struct {
	board.Token
	Spot  mapSpot
	Lying bool
	// Bar is the length of the health bar, out of 80, or 0 for none.
	Bar int
	// Print is the little that is written by it, and About all that is told when it is tapped.
	Print []mapLabel
	About string
}

type mapThing struct {
	board.Counter
	Spot mapSpot
}

func units(cells float64) int { return int(math.Round(cells * 100)) }

func boxOf(r model.Rect) mapBox {
	return mapBox{units(r.Min.X), units(r.Min.Y), units(r.Size().X), units(r.Size().Y)}
}

func labelAt(at model.Point, text, class string) mapLabel {
	return mapLabel{units(at.X), units(at.Y), text, class}
}

func newMapDrawing(room view.View, layers *layers) *mapDrawing {
	m := room.Map
	if m == nil {
		return nil
	}
	d := &mapDrawing{
		mapBox: boxOf(m.Shown), Grid: m.Grid, Cell: m.Scale.Cell,
		Ground: mapPicture{boxOf(m.Shown), layers.ground.name}, Veil: mapPicture{boxOf(speckBounds(m)), layers.veil.name},
		Zones: lists.Map(m.Zones, func(force model.Force) mapZone { return mapZone{boxOf(force.Zone), force} }),
	}
	for _, mark := range m.Marks {
		switch class := strings.TrimSpace(string(mark.Kind) + " " + string(mark.Ink)); {
		case mark.Kind == model.Label:
			d.Labels = append(d.Labels, labelAt(mark.Points[0], mark.Text, string(mark.Ink)))
		case mark.Open:
			d.draw(class+" open", mark.Points...)
		default:
			d.draw(class, mark.Points...)
		}
	}
	d.point(room.Pointing)
	for _, fallen := range []bool{true, false} { // so that those who stand are on top
		for _, token := range m.Tokens {
			if token.Out == fallen && m.Shown.Has(token.At) {
				d.Tokens = append(d.Tokens, newMapToken(token))
			}
		}
	}
	for _, counter := range m.Counters() {
		if m.Shown.Has(counter.At) {
			d.Things = append(d.Things, mapThing{counter, mapSpot{counter.Middle, 2 * counter.Radius}})
		}
	}
	return d
}

// draw has one path for all the lines that look alike, which keeps a dungeon's page small.
func (d *mapDrawing) draw(class string, points ...model.Point) {
	if len(points) == 0 {
		return
	}
	at := slices.IndexFunc(d.Lines, func(line mapLine) bool { return line.Class == class })
	if at < 0 {
		at, d.Lines = len(d.Lines), append(d.Lines, mapLine{Class: class})
	}
	pairs := lists.Map(points, func(p model.Point) string { return strconv.Itoa(units(p.X)) + "," + strconv.Itoa(units(p.Y)) })
	d.Lines[at].Points += "M" + strings.Join(pairs, " ")
}

func (d *mapDrawing) point(pointing board.Pointing) {
	d.draw("area", pointing.Area...)
	for _, target := range pointing.Targets {
		if d.Sights = append(d.Sights, mapSpot(target)); len(pointing.Area) == 0 {
			d.draw("aim", pointing.From.At, target.At)
		}
	}
	d.trail(pointing.Path, model.Green)
	d.trail(pointing.Ruler, model.Blue)
	for _, ping := range pointing.Pings {
		d.Pings = append(d.Pings, labelAt(ping.At, ping.By, ""))
	}
}

func (d *mapDrawing) trail(trail board.Trail, ink model.Ink) {
	if len(trail.Stops) < 2 {
		return
	}
	const below = 1.05 // cells, which is past a token and its small print
	end, down := trail.Stops[len(trail.Stops)-1], -0.75
	if trail.Stops[len(trail.Stops)-2].Y < end.Y {
		down = below
	}
	d.draw("trail "+string(ink), trail.Stops...)
	d.Lengths = append(d.Lengths, labelAt(end.Plus(model.Pt(0, down)), trail.Length, string(ink)))
}

func newMapToken(token board.Token) mapToken {
	drawn := mapToken{Token: token, Spot: mapSpot(token.Piece), Lying: !token.Out && slices.Contains(token.Conditions, rules.Prone)}
	about := slices.DeleteFunc(append([]string{token.Name, token.Health}, token.Conditions...), func(part string) bool { return part == "" })
	if len(token.Riders) > 0 {
		about = append(about, "Aboard: "+strings.Join(lists.Map(token.Riders, func(r board.Rider) string { return r.Name }), ", "))
	}
	drawn.About = strings.Join(about, " · ")
	corner, below := token.At.Plus(model.Pt(token.Size/2+0.08, 0.2-token.Size/2)), token.At.Plus(model.Pt(0, token.Size/2+0.28))
	if token.Out {
		drawn.Print = []mapLabel{labelAt(corner, token.Tag, "tag faded")}
		return drawn
	}
	if token.Health != "" && token.Share < 1 {
		drawn.Bar = max(4, int(80*token.Share))
	}
	drawn.Print = []mapLabel{labelAt(corner, token.Tag, "tag")}
	if words := cmp.Or(token.Conditions...); len(token.Conditions) > 1 {
		drawn.Print = append(drawn.Print, labelAt(below, words+"…", "words"))
	} else if words != "" {
		drawn.Print = append(drawn.Print, labelAt(below, words, "words"))
	}
	return drawn
}
