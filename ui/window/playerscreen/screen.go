package playerscreen

import (
	"fmt"
	"slices"
	"strconv"

	"holoscreen/rules"
	"holoscreen/table/view"
	"holoscreen/ui/window/kit"
)

// screen lays a view out to be read from across a table. Sizes are in units of a window 1280 wide.
type screen struct {
	*Picture
	view     view.View
	settings Settings
	unit     float32
}

func (s screen) text(text string, size float32) kit.Label { return kit.Text(text).Size(size * s.unit) }

func (s screen) node() kit.Node {
	gap := 14 * s.unit
	if s.view.Map == nil || s.settings.Layout == OrderOnly {
		return kit.Pad(2*gap, 2*gap, kit.Abreast(2*gap, kit.Share(5, s.order(1.3)), kit.Share(4, kit.Column(gap, s.spotlight(), kit.Spring(), s.roll(1.4)))))
	}
	ground := s.painter.Node("tv/map", s.view.Map)
	if s.settings.Layout == MapOnly {
		return ground
	}
	return kit.Abreast(0, kit.Wide(330*s.unit, kit.Pad(gap, gap, kit.Column(gap, kit.Grow(s.order(1)), s.roll(1)))), kit.Grow(ground))
}

func (s screen) title() string {
	switch {
	case s.view.Round == 0:
		return s.view.Campaign
	case s.view.Side != "":
		return fmt.Sprintf("Round %d · %s to play", s.view.Round, s.view.Side)
	default:
		return fmt.Sprintf("Round %d", s.view.Round)
	}
}

// order shows as many as fit, from just before whoever is up.
func (s screen) order(scale float32) kit.Node {
	s.unit *= scale
	const tallest, shortest = 58, 40
	return kit.Column(6*s.unit, s.text(s.title(), 22).Bold(), kit.Grow(kit.ByHeight(func(height float32) kit.Node {
		members := s.view.Members
		fit := max(1, int(height/(shortest*s.unit)))
		if len(members) > fit {
			from := max(0, slices.IndexFunc(members, func(m view.Member) bool { return m.Up || (m.Side == s.view.Side && !m.Done && !m.Out) })-1)
			members = slices.Concat(members[from:], members[:from])[:fit]
		}
		each := min(tallest*s.unit, height/float32(max(1, len(members))))
		rows := make([]kit.Node, len(members))
		for i, member := range members {
			rows[i] = kit.Tall(each, s.member(i, member, each))
		}
		return kit.Column(0, rows...)
	})))
}

func (s screen) avatar(key string, member view.Member, size float32) kit.Node {
	if disc, _ := s.painter.Pictures.Portrait(member.Portrait); disc != nil { // the GM's window says why one cannot be read
		return kit.Image(key+string(member.Portrait), disc, size)
	}
	return kit.Avatar(member.Name, size)
}

func (s screen) member(place int, member view.Member, height float32) kit.Node {
	ink, edge := kit.Foreground, kit.SideColor(member.Side)
	if member.Out || member.Done {
		ink, edge = kit.Muted.Faded(), edge.Faded()
	}
	var details []kit.Node
	for _, condition := range member.Conditions {
		details = append(details, kit.Shrink(s.text(condition.Text, 11).In(kit.ToneColor(condition.Tone, kit.Muted))))
	}
	health := kit.If(member.Health != "", kit.Wide(72*s.unit, kit.Column(2*s.unit, s.text(member.Health, 12).In(kit.Muted).Right(), kit.HealthBar(int(1000*member.Share), 1000))))
	name := kit.Row(6*s.unit, kit.Shrink(s.text(member.Name, 15).Bold().In(ink)), s.cue(member))
	card := kit.ItemCard(edge, member.Up, kit.Row(8*s.unit, s.avatar("tv/member/"+strconv.Itoa(place), member, height*0.66),
		kit.Grow(kit.Column(0, name, kit.Row(6*s.unit, details...))), health))
	if member.Up { // the card's own tint is lost on black
		return kit.Layers(kit.Pad(0, 2, kit.Box{Fill: kit.Accent.Translucent(0.75), Node: kit.Space(0, 0)}), card)
	}
	return card
}

// cue says whose turn it is, in the colour that rings their token, and whose comes next.
func (s screen) cue(member view.Member) kit.Node {
	switch {
	case member.Up:
		return kit.Box{Fill: kit.Warning, X: 6 * s.unit, Node: s.text("NOW", 12).Bold().In(kit.OnAccent)}
	case member.Next:
		return s.text("NEXT", 12).Bold().In(kit.Accent)
	default:
		return nil
	}
}

// spotlight says who is up and who is next, where there is no map to look at.
func (s screen) spotlight() kit.Node {
	var nodes []kit.Node
	if at := slices.IndexFunc(s.view.Members, func(m view.Member) bool { return m.Up }); at >= 0 {
		up := s.view.Members[at]
		nodes = append(nodes, kit.Middle(s.avatar("tv/up", up, 150*s.unit)), s.text(up.Name, 44).Bold().Centered())
	}
	if at := slices.IndexFunc(s.view.Members, func(m view.Member) bool { return m.Next }); at >= 0 {
		nodes = append(nodes, s.text("then "+s.view.Members[at].Name, 24).In(kit.Muted).Centered())
	}
	return kit.Pad(0, 30*s.unit, kit.Column(6*s.unit, nodes...))
}

func (s screen) roll(scale float32) kit.Node {
	const mostDice, mostResults = 4, 6
	roll := s.view.Roll
	if s.unit *= scale; roll == nil {
		return nil
	}
	rows := []kit.Node{kit.Wrap(kit.Long(roll.Text).Size(15 * s.unit).Bold()).AtMost(2)}
	for _, throw := range roll.Dice[:min(len(roll.Dice), mostDice)] {
		rows = append(rows, kit.Row(8*s.unit, kit.Wide(44*s.unit, s.text(strconv.Itoa(throw.Total), 24).Bold().Centered()),
			kit.If(throw.Who != "", kit.Shrink(s.text(throw.Who, 13))), kit.Shrink(s.text(throw.Working, 13).In(kit.Muted))))
	}
	rows = append(rows, kit.Each(roll.Results[:min(len(roll.Results), mostResults)], func(result rules.Badge) kit.Node {
		return s.text(result.Text, 15).In(kit.ToneColor(result.Tone, kit.Foreground))
	})...)
	return kit.Box{Fill: kit.PaneColor, X: 12 * s.unit, Y: 10 * s.unit, Node: kit.Column(2*s.unit, rows...)}
}
