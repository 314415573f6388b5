package phonedialog

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/ui/phones"
	"holoscreen/ui/window/kit"
)

// dialog is the state of "Invite players".
type dialog struct {
	*Host
	// own, if set, is shown in place of the code that anyone can scan.
	own     *ownCode
	failure error
	dismiss func()
}

// ownCode gives a seat to whoever scans it.
type ownCode struct {
	seat
	link string
	code *image.RGBA
}

// Invite starts to listen, if nothing does yet, and shows the code and the seats.
func (h *Host) Invite() {
	if !h.Serving() && !h.desk.Check(h.open()) {
		return
	}
	d := &dialog{Host: h}
	d.dismiss = h.desk.Stage.Show(kit.Dialog{
		Title: "Invite players", Manual: "phones.md", Width: 900, Body: d.body, Stay: true, Do: func() error {
			d.seatFirst()
			return nil
		},
		Other: []kit.Choice{{Label: "Stop inviting…", Stay: true, Do: func() error {
			d.askStop()
			return nil
		}}},
	})
}

func (d *dialog) report(err error) { d.failure = err }

// body is always as tall, so that no button moves when somebody joins.
func (d *dialog) body() kit.Node {
	if !d.Serving() {
		return kit.Problem(d.failure)
	}
	seats := d.seats()
	right := kit.Column(kit.Gap, kit.Tall(112, d.door(seats)), kit.Heading("Seats"),
		kit.Grow(kit.Scroll{Key: "phones/seats", Node: kit.Column(kit.Tight, kit.Each(seats, d.seatRow)...)}))
	return kit.Column(kit.Gap, kit.Tall(410, kit.Abreast(20, kit.Wide(codeSize, d.codeColumn()), kit.Grow(right))),
		kit.Note("The link is not encrypted: use it on a network that your table trusts."), kit.Problem(d.failure))
}

const codeSize = 270

func code(drawn *image.RGBA) kit.Node {
	return kit.Tall(codeSize, kit.Surface{Key: "phones/code", Paint: func(pen *kit.Pen) { pen.Image(0, 0, codeSize, codeSize, drawn, true) }})
}

func copyButton(link string) kit.Node {
	return kit.Button{Key: "phones/copy", Label: "Copy link", Do: func() { fyne.CurrentApp().Clipboard().SetContent(link) }}
}

func (d *dialog) codeColumn() kit.Node {
	if own := d.own; own != nil {
		advice := "Whoever scans this plays " + own.name + ", without asking. Show it to that player alone."
		if own.Viewer == phones.Screen {
			advice = "This shows the player screen and takes no input. A TV that cannot scan can ask to join, like a player."
		}
		return kit.Column(6, code(own.code), kit.Text(own.name).Size(18).Bold().Centered(), kit.Note(advice).AtMost(3),
			kit.Row(6, kit.Button{Key: "phones/everyone", Label: "Back to the open code", Do: func() { d.own = nil }}, kit.Spring(), copyButton(own.link)))
	}
	return kit.Column(6, code(d.entrance.Code), kit.Text(d.entrance.Address).Size(20).Bold().Centered(),
		kit.Row(6, kit.Caption("Network"), kit.Grow(kit.Dropdown("phones/address", d.address.Network, d.pickAddress))),
		kit.Row(6, kit.Toggle("phones/tv", "Show it on the TV", d.onTV, func(on bool) { d.onTV = on }), kit.Spring(), copyButton(d.server.URL())))
}

func (d *dialog) pickAddress() {
	kit.PickFrom(d.desk.Stage, d.addresses(), func(address phones.Address) kit.Option {
		option := kit.Option{Label: address.IP, Detail: address.Network, Current: address.IP == d.address.IP, Do: func() {
			if address.IP != d.address.IP {
				d.report(d.move(address))
			}
		}}
		if address.Tunnel {
			option.Detail += ": a VPN or a virtual network, which phones are unlikely to reach"
		}
		return option
	})
}

// door has the first who asks to join, or else what to do to get somebody there.
func (d *dialog) door(seats []seat) kit.Node {
	joins := d.server.Joins()
	if len(joins) == 0 {
		return kit.Card(d.advice(seats))
	}
	join := joins[0]
	if join.Number != d.firstJoin && d.desk.FromPhone {
		d.desk.Lull.Begin()
	}
	d.firstJoin = join.Number
	var seatThem kit.Node
	likely, found := likelySeat(join.Player, seats)
	if found {
		seatThem = kit.Shrink(kit.Button{Key: "phones/admit", Label: seatAs(likely), Hint: "Enter", Primary: true, Do: d.seatFirst})
	}
	return kit.Box{Fill: kit.Warning.Tint(), Border: kit.Warning, X: 10, Y: 8, Node: kit.Column(kit.Gap,
		kit.Row(kit.Gap, kit.Grow(kit.Text(asksToJoin(join)).Size(17).Bold()), kit.If(len(joins) > 1, kit.Caption(fmt.Sprintf("and %d more", len(joins)-1)))),
		kit.Row(6, seatThem, kit.Dropdown("phones/other", "Another seat", func() { d.pickSeat(join, d.report) }),
			kit.Button{Key: "phones/refuse", Label: "Turn away", Do: func() { d.server.TurnAway(join.Number) }}),
		kit.If(sharing(likely) != "", kit.Caption(likely.name+" "+sharing(likely)+", which would keep the seat too.").In(kit.Warning)))}
}

func (d *dialog) advice(seats []seat) kit.Node {
	switch {
	case d.address.IP == phones.Loopback:
		return kit.Wrap(kit.Long("No phone can reach this address, only a browser on this computer. Connect the computer to the players’ Wi-Fi, and choose that under Network.").In(kit.Warning))
	case slices.ContainsFunc(seats, func(s seat) bool { return s.Connected }):
		return kit.Note("A player scans the code and gives a name. They show here, for you to seat.")
	default:
		return kit.Column(kit.Tight, kit.Text("Nobody has connected yet").Bold(),
			kit.Note("Phones must be on the same Wi-Fi as this computer. If the page does not open: let Holoscreen through the firewall, turn off any VPN, "+
				"or try another address under Network. Guest Wi-Fi often keeps devices apart; a phone’s hotspot does not."))
	}
}

// seatFirst gives the first who waits the seat that the dialog suggests.
func (d *dialog) seatFirst() {
	if !d.Serving() || d.desk.Lull.Holds() {
		return
	}
	if joins := d.server.Joins(); len(joins) > 0 && joins[0].Number == d.firstJoin {
		if likely, found := likelySeat(joins[0].Player, d.seats()); found {
			d.report(d.server.Admit(joins[0].Number, likely.Viewer))
		}
	}
}

func (d *dialog) seatRow(s seat) kit.Node {
	status := kit.Caption("Free")
	switch {
	case s.Connected:
		status = kit.Caption("Connected").In(kit.Good)
	case s.taken:
		status = kit.Caption("Offline")
	}
	own := kit.Button{Key: s.key("phones/own/"), Label: "Own code"}
	notes, end := kit.Button{Key: s.key("phones/notes/"), Label: "Notes"}, kit.Button{Key: s.key("phones/end/"), Label: "End seat"}
	if s.canBeGiven() {
		own.Do = func() { d.showOwn(s) }
	}
	if s.taken && s.playable {
		notes.Do = func() { d.showNotes(s) }
	}
	if s.taken || d.shows(s) { // a code can be seen by the wrong eyes before anyone uses it
		end.Do = func() { d.end(s) }
	}
	if s.Unread > 0 {
		status = kit.Caption(fmt.Sprint(s.Unread, " unread")).In(kit.Warning)
	}
	return kit.Row(6, kit.Shrink(kit.Text(s.name).Bold()), kit.Grow(kit.Caption(s.Player)), status, own, notes, end)
}

func (d *dialog) shows(s seat) bool { return d.own != nil && d.own.Viewer == s.Viewer }

func (d *dialog) showOwn(s seat) {
	link, err := d.server.Link(s.Viewer)
	drawn, codeErr := phones.Code(link, 1)
	if d.failure = cmp.Or(err, codeErr); d.failure == nil {
		d.own = &ownCode{s, link, drawn}
	}
}

func (d *dialog) end(s seat) {
	if d.report(d.server.End(s.Viewer)); d.shows(s) {
		d.own = nil
	}
}

// askStop asks first, since undo does not cover it.
func (d *dialog) askStop() {
	d.desk.Stage.Show(kit.Dialog{
		Title: "Stop inviting?", Confirm: "Stop",
		Body: func() kit.Node {
			return kit.Wrap(kit.Long("Every seat ends, with its private notes and any roll that is waiting, and the players have to join again next time. To keep the seats, just quit."))
		},
		Then: func() {
			d.dismiss()
			d.desk.Check(d.stop())
		},
	})
}
