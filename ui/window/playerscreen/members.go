package playerscreen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"holoscreen/model"
	"holoscreen/table/view"
	"holoscreen/ui/window/kit"
)

// The heights of a member's card, and of a line between cards.
const tallest, shortest, line = 66, 54, 28

func (s screen) round() kit.Node {
	round := fmt.Sprintf("Round %d", s.view.Round)
	if s.view.Side != "" {
		round += fmt.Sprintf(" · %s to play", cmp.Or(s.view.Warband, string(s.view.Side)))
	}
	return kit.If(s.view.Round > 0, s.text(round, 22).Bold().In(kit.Warning))
}

// order shows as many as fit, from just before whoever is up. Those who are not in the fight get what room is left.
func (s screen) order() kit.Node {
	members := s.view.Members
	var idle []view.Member
	if at := slices.IndexFunc(members, func(m view.Member) bool { return m.Idle }); at >= 0 {
		members, idle = members[:at], members[at:]
	}
	return kit.Column(2*s.unit, s.round(), kit.Grow(kit.ByHeight(func(height float32) kit.Node {
		height /= s.unit
		if float32(len(members)+len(idle))*shortest+line*float32(min(1, len(idle))) > height {
			return s.crowdedOrder(members, idle, height)
		}
		each := min(tallest, (height-line*float32(min(1, len(idle))))/float32(max(1, len(members)+len(idle))))
		apart := kit.If(len(idle) > 0, kit.Tall(line*s.unit, s.text("Not in the fight", 18).In(kit.Muted)))
		return kit.Column(0, slices.Concat(s.cards("order", members, each), []kit.Node{apart}, s.cards("idle", idle, each))...)
	})))
}

func (s screen) crowdedOrder(members, idle []view.Member, height float32) kit.Node {
	var rest []string
	fit := min(len(members), max(1, int((height-line)/shortest)))
	fallen := func(m view.Member) bool { return m.Out && !m.Up && m.Side != model.Party }
	if standing := slices.DeleteFunc(slices.Clone(members), fallen); fit < len(members) && len(standing) < len(members) {
		rest, members = append(rest, fmt.Sprintf("%d out", len(members)-len(standing))), standing
	}
	if fit < len(members) {
		from := max(0, slices.IndexFunc(members, func(m view.Member) bool { return m.Up || (m.Side == s.view.Side && !m.Done && !m.Out) })-1)
		rest, members = append(rest, fmt.Sprintf("and %d more", len(members)-fit)), slices.Concat(members[from:], members[:from])[:fit]
	}
	if len(idle) > 0 {
		rest = append(rest, fmt.Sprintf("%d not in the fight", len(idle)))
	}
	return kit.Column(0, append(s.cards("order", members, shortest), kit.Tall(line*s.unit, s.text(strings.Join(rest, " · "), 18).In(kit.Muted)))...)
}

// gathering sets those who are present out in rows, under a title.
func (s screen) gathering() kit.Node {
	const columns, most = 3, 12
	members := s.view.Members
	var rows []kit.Node
	for cards := range slices.Chunk(s.cards("present", members[:min(most, len(members))], tallest), columns) {
		rows = append(rows, kit.Middle(kit.Row(gap, kit.Each(cards, func(card kit.Node) kit.Node { return kit.Wide(380, card) })...)))
	}
	return kit.Column(kit.Tight, append(rows, kit.If(len(members) > most, s.more(len(members)-most).Centered()))...)
}

func (s screen) cards(key string, members []view.Member, height float32) (cards []kit.Node) {
	for i, member := range members {
		cards = append(cards, kit.Tall(height*s.unit, s.card(key+strconv.Itoa(i), member, height*s.unit)))
	}
	return cards
}

// tagRoom is how much wider than its face an avatar is.
const tagRoom = 0.45

// avatar is a member as their token shows them, with its tag on the corner.
func (s screen) avatar(key string, member view.Member, size float32) kit.Node {
	face := kit.Avatar(key, member.Emblem, size)
	if disc, _ := s.painter.Pictures.Portrait(member.Portrait); disc != nil { // the GM's window says why one cannot be read
		face = kit.Image(key+string(member.Portrait), disc, size)
	}
	label := kit.Text(member.Tag).Size(size * min(0.42, 1.2/float32(len([]rune(member.Tag))))).Bold().In(kit.OnAccent)
	tag := kit.Box{Fill: kit.Foreground, X: size / 12, Node: label}
	return kit.Wide(size*(1+tagRoom), kit.Layers(kit.Row(0, face), kit.Column(0, kit.Spring(), kit.Row(0, kit.Spring(), tag))))
}

func (s screen) card(key string, member view.Member, height float32) kit.Node {
	ink, edge := kit.Foreground, kit.SideColor(member.Side)
	if member.Out || member.Done || member.OutOfSight {
		ink, edge = kit.Muted, edge.Faded()
	}
	name := s.text(member.Name, 21).Bold().In(ink)
	if member.Out {
		name = name.Struck()
	}
	head := kit.Tall(26*s.unit, kit.Row(6*s.unit, kit.Grow(name), s.cue(member)))
	card := kit.ItemCard(edge, member.Up, kit.Row(6*s.unit, s.avatar(key, member, height*0.74), kit.Grow(kit.Column(0, head, s.state(member)))))
	if member.Up { // the card's own tint is lost on black
		return kit.Layers(kit.Pad(0, 2, kit.Box{Fill: kit.Accent.Translucent(0.75), Node: kit.Space(0, 0)}), card)
	}
	return card
}

// state is a member's health and conditions, or nothing.
func (s screen) state(member view.Member) kit.Node {
	const size = 18
	var nodes []kit.Node
	if member.OutOfSight {
		nodes = append(nodes, s.text("Last seen", size).Italic().In(kit.Warning))
	} else if member.Health != "" {
		nodes = append(nodes, kit.Wide(44*s.unit, kit.Tall(12*s.unit, kit.HealthBar(int(1000*member.Share), 1000))))
	}
	if hurt := member.Share < 1; member.Health != "" && hurt {
		nodes = append(nodes, s.text(member.Health, size).Bold())
	} else if member.Health != "" && (len(member.Conditions) == 0 || member.Side == model.Party) { // the full bar leaves them the room
		nodes = append(nodes, s.text(member.Health, size).In(kit.Muted))
	}
	if member.Aboard != "" && len(member.Conditions) == 0 {
		nodes = append(nodes, kit.Shrink(s.text(string(member.Station), size).In(kit.Accent)))
	}
	if member.Profile != "" && len(member.Conditions) == 0 {
		nodes = append(nodes, kit.Shrink(s.text(member.Profile, size).In(kit.Muted)))
	}
	if len(member.Conditions) > 0 {
		nodes = append(nodes, kit.Shrink(s.conditions(member, size)))
	}
	return kit.If(len(nodes) > 0, kit.Tall(21*s.unit, kit.Row(8*s.unit, nodes...)))
}

// conditions names as many as fit whole, a little smaller if need be, and counts the rest.
func (s screen) conditions(member view.Member, size float32) kit.Node {
	all := member.Conditions
	first := func(count int, size float32) kit.Node {
		var words []kit.Node
		for _, condition := range all[:count] {
			words = append(words, kit.Shrink(s.text(condition.Text, size).Bold().In(kit.ToneColor(condition.Tone, kit.Foreground))))
		}
		return kit.Row(6*s.unit, append(words, kit.If(count < len(all), s.text(fmt.Sprintf("+%d", len(all)-count), size).Bold()))...)
	}
	const smaller, most = 16, 4
	node := first(1, smaller)
	for count := 2; count <= min(most, len(all)); count++ {
		longer := first(count, smaller)
		node = kit.IfRoomFor(longer, longer, node)
	}
	whole := first(len(all), size)
	return kit.IfRoomFor(whole, whole, node)
}

// cue says whose turn it is, in the colour that rings their token, and whose comes next.
func (s screen) cue(member view.Member) kit.Node {
	switch {
	case member.Up:
		return kit.Box{Fill: kit.Warning, X: 6 * s.unit, Node: s.text("NOW", 16).Bold().In(kit.OnAccent)}
	case member.Next:
		return s.text("NEXT", 16).Bold().In(kit.Accent)
	default:
		return nil
	}
}
