package phonedialog

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/phones"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/kit"
)

// Waiting is something that a phone has sent, which the GM can take up.
type Waiting struct {
	Label  string
	TakeUp func()
}

// Waiting lists the requests to join, and then the unread notes.
func (h *Host) Waiting() (all []Waiting) {
	if !h.Serving() {
		return nil
	}
	for _, join := range h.server.Joins() {
		all = append(all, Waiting{asksToJoin(join), func() { h.pickSeat(join, func(err error) { h.desk.Check(err) }) }})
	}
	for _, s := range h.seats() {
		if s.playable && s.Unread > 0 {
			all = append(all, Waiting{s.name + ": " + narrate.Count(s.Unread, "unread note"), func() { h.showNotes(s) }})
		}
	}
	return all
}

// InviteButton is nil once the players are invited, when the strip has one.
func (h *Host) InviteButton() kit.Node {
	return kit.If(!h.Serving(), kit.Button{Key: "phones/invite", Label: "Invite players", Do: h.Invite})
}

// Strip says who is connected and what is waiting. It is always as tall, so that nothing moves under the mouse.
func (h *Host) Strip(waiting []Waiting) kit.Node {
	const height, mostShown = 34, 2
	nodes := []kit.Node{
		kit.ChipButton("phones/open", "Phones…", kit.Foreground, h.Invite), kit.Grow(kit.Row(kit.Tight, h.chips()...)),
		kit.If(h.onTV, kit.ChipButton("phones/off-tv", "Take the code off the TV", kit.Warning, h.TakeOffTV)),
	}
	for i, item := range waiting[:min(mostShown, len(waiting))] {
		button := kit.Button{Key: fmt.Sprint("phones/waiting/", i), Label: item.Label, Color: kit.Warning, Do: item.TakeUp}
		if i == 0 {
			button.Hint = h.desk.Stage.Keys.Name(keys.TakeUp)
		}
		nodes = append(nodes, kit.AtMost(330, button))
	}
	if more := len(waiting) - mostShown; more > 0 {
		nodes = append(nodes, kit.ChipButton("phones/more", fmt.Sprintf("%d more", more), kit.Warning, func() {
			kit.PickFrom(h.desk.Stage, waiting, func(item Waiting) kit.Option { return kit.Option{Label: item.Label, Do: item.TakeUp} })
		}))
	}
	return kit.Column(0, kit.Tall(height, kit.Pad(12, 0, kit.Row(kit.Gap, nodes...))), kit.Rule())
}

func (h *Host) chips() []kit.Node {
	if !h.Serving() {
		return []kit.Node{kit.Caption("Off until you invite the players")}
	}
	seats := slices.DeleteFunc(h.seats(), func(s seat) bool { return !s.taken })
	if len(seats) == 0 {
		return []kit.Node{kit.Caption("Nobody has joined yet")}
	}
	return kit.Each(seats, h.chip)
}

// chip opens a player's private notes.
func (h *Host) chip(s seat) kit.Node {
	label, color := s.name, kit.Good
	if !s.Connected {
		label, color = label+" · offline", kit.Muted
	}
	if h.asked(s) {
		label, color = label+" · asked", kit.Warning
	}
	open := h.Invite
	if s.playable {
		open = func() { h.showNotes(s) }
	}
	return kit.Shrink(kit.ChipButton(s.key("phones/chip/"), label, color, open))
}

// asked reports whether a pending roll waits for a seat's answer.
func (h *Host) asked(s seat) bool {
	return s.Viewer != phones.Screen && slices.ContainsFunc(h.desk.Table.PendingRolls(), func(roll *table.PendingRoll) bool {
		live := h.desk.FightIn(h.desk.Table.Scenes().Live())
		return slices.ContainsFunc(roll.Asked(), func(id model.ID) bool { return id == s.Viewer.Player || s.Viewer.Plays(live.Figure(id)) })
	})
}
