package playerscreen

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table/view"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

const margin, gap = 24, 12

// screen lays a view out to be read from across a table.
type screen struct {
	*Picture
	view     view.View
	settings Settings
	// unit scales the part that is being laid out.
	unit float32
}

func (s screen) text(text string, size float32) kit.Label { return kit.Text(text).Size(size * s.unit) }

func (s screen) times(scale float32) screen {
	s.unit *= scale
	return s
}

func (s screen) node() kit.Node {
	pictured := s.settings.Layout != OrderOnly
	switch {
	case s.settings.Blank:
		return nil
	case s.settings.Invitation != nil:
		return s.invitation()
	case s.view.Handout != view.Handout{}:
		return s.handout()
	case s.view.Map != nil && s.settings.Layout == MapOnly:
		return s.ground()
	case s.view.Map != nil && pictured:
		return kit.Abreast(0, s.sidebar(s.view.Title), kit.Grow(s.ground()))
	case pictured && s.chasing():
		return s.chase()
	case s.view.Picture != "" && pictured:
		scene := kit.Pad(gap, margin, kit.Column(gap, kit.Grow(s.slide(s.view.Picture)), s.title(s.view.Title, 48)))
		return kit.Layers(s.glow(s.view.Picture), kit.Abreast(0, s.sidebar(""), kit.Grow(scene)))
	case s.view.Round == 0:
		return kit.Pad(margin, margin, kit.Column(margin, kit.Spring(), s.title(cmp.Or(s.view.Title, s.view.Campaign), 72),
			kit.Middle(kit.Strip(120, 4, kit.Accent)), s.gathering(), kit.Spring(), kit.If(s.view.Roll != nil, kit.Middle(kit.AtMost(800, s.roll())))))
	default:
		right := kit.Column(gap, s.title(s.view.Title, 34), s.spotlight(), kit.Spring(), s.times(1.25).roll())
		return kit.Pad(margin, margin, kit.Abreast(margin, kit.Grow(s.times(1.25).order()), kit.Grow(right)))
	}
}

func (s screen) ground() kit.Node {
	return kit.Surface{Key: "map", Paint: func(pen *kit.Pen) {
		viewport, size := cmp.Or(s.settings.Viewport, &mapview.Viewport{}), model.Pt(math.Round(pen.Width), math.Round(pen.Height))
		if size.X < 1 || size.Y < 1 {
			return
		}
		if !s.settings.Mirror || viewport.Part().Empty() {
			viewport.Turn(s.view.Map, s.view.Pointing, size, width)
		}
		s.painter.Players(pen, s.view.Map, s.view.Pointing, viewport.Camera(size))
	}}
}

// title is smaller if it is long, and has at most two lines.
func (s screen) title(title string, size float32) kit.Node {
	const short = 30
	if len([]rune(title)) > short {
		size *= 0.66
	}
	return kit.If(title != "", kit.Middle(kit.Wrap(kit.Long(title).Size(size).Bold()).AtMost(2)))
}

// sidebar goes beside a map or a picture.
func (s screen) sidebar(title string) kit.Node {
	if title == "" && len(s.view.Members) == 0 && s.view.Roll == nil {
		return nil
	}
	heading := kit.If(title != "", kit.Wrap(kit.Long(title).Size(26).Bold()).AtMost(2))
	return kit.Wide(370, kit.Pad(gap, gap, kit.Column(6, heading, kit.Grow(s.order()), s.roll())))
}

// spotlight says who is up and who is next, where there is nothing else to look at.
func (s screen) spotlight() kit.Node {
	var nodes []kit.Node
	if at := slices.IndexFunc(s.view.Members, func(m view.Member) bool { return m.Up }); at >= 0 {
		up := s.view.Members[at]
		const size = 150
		nodes = append(nodes, kit.Middle(kit.Row(0, kit.Space(size*tagRoom, 0), s.avatar("up", up, size))), s.text(up.Name, 48).Bold().Centered())
	}
	if at := slices.IndexFunc(s.view.Members, func(m view.Member) bool { return m.Next }); at >= 0 {
		nodes = append(nodes, s.text("then "+s.view.Members[at].Name, 28).In(kit.Muted).Centered())
	}
	return kit.Column(kit.Tight, nodes...)
}

// roll is the last public one. An NPC's has results and no dice.
func (s screen) roll() kit.Node {
	const mostDice, mostResults = 3, 4
	roll := s.view.Roll
	if roll == nil {
		return nil
	}
	rows := []kit.Node{kit.Wrap(kit.Long(roll.Text).Size(20 * s.unit).Bold()).AtMost(2)}
	for _, throw := range roll.Dice[:min(len(roll.Dice), mostDice)] {
		rows = append(rows, kit.Row(8*s.unit, kit.Wide(44*s.unit, s.text(strconv.Itoa(throw.Total), 26).Bold().Centered()),
			kit.If(throw.Who != "", kit.Shrink(s.text(throw.Who, 18))), kit.Shrink(s.text(throw.Working, 18).In(kit.Muted))))
	}
	rows = append(rows, kit.Each(roll.Results[:min(len(roll.Results), mostResults)], func(result rules.Badge) kit.Node {
		return kit.Wrap(kit.Long(result.Text).Size(20 * s.unit).In(kit.ToneColor(result.Tone, kit.Foreground))).AtMost(2)
	})...)
	if more := len(roll.Results) - mostResults; more > 0 {
		rows = append(rows, s.more(more))
	}
	return kit.Box{Fill: kit.PaneColor, X: 12 * s.unit, Y: 8 * s.unit, Node: kit.Column(0, rows...)}
}

func (s screen) more(count int) kit.Label {
	return s.text(fmt.Sprintf("and %d more", count), 18).In(kit.Muted)
}
