// Package phonedialog is the GM's side of the players' phones: the invitation, the seats and the private notes.
package phonedialog

import (
	"errors"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/table"
	"holoscreen/table/view"
	"holoscreen/ui/phones"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/playerscreen"
)

// Host runs the server for an open campaign, from when the GM invites the players.
type Host struct {
	desk       *desk.Desk
	addresses  func() []phones.Address
	invitation phones.Invitation

	// server is nil while nothing listens.
	server      *phones.Server
	unsubscribe func()
	address     phones.Address
	// entrance is the code that anyone can scan, and the only one that goes on the TV.
	entrance *playerscreen.Invitation
	onTV     bool
	// stale is set when the window has something new to show.
	stale bool
	// firstJoin is the number of the request that Enter would seat.
	firstJoin int
	drafts    map[view.Viewer]string
}

// NewHost listens to nothing yet.
func NewHost(d *desk.Desk, addresses func() []phones.Address) *Host {
	return &Host{desk: d, addresses: addresses, invitation: phones.InvitationTo(d.Table.Path(), "window"), drafts: map[view.Viewer]string{}}
}

// Resume listens again, if the players were invited to this campaign and the GM has not stopped that.
func (h *Host) Resume() {
	if _, stands := h.invitation.Stands(); stands && !h.Serving() {
		h.desk.Check(h.open())
	}
}

// open listens at the address of last time if the computer still has it, and otherwise at the best.
func (h *Host) open() error {
	last, _ := h.invitation.Stands()
	all := h.addresses()
	if err := h.listen(all[max(0, slices.IndexFunc(all, func(a phones.Address) bool { return a.IP == last }))]); err != nil {
		return err
	}
	if h.server.Moved() {
		h.desk.Notice = desk.Notice{Text: "The phones’ address is now " + h.entrance.Address + ", since the last one is not to be had. The players have to scan the code again."}
	}
	return nil
}

func (h *Host) listen(address phones.Address) error {
	server, err := phones.Start(h.desk.Table, phones.Options{Host: address.IP, Invitation: h.invitation, Post: h.post, Changed: h.changed})
	if err != nil {
		return err
	}
	code, err := phones.Code(server.URL(), 1)
	if err != nil {
		server.Close()
		return err
	}
	h.server, h.address = server, address
	h.entrance = &playerscreen.Invitation{Address: strings.TrimPrefix(server.URL(), "http://"), Code: code}
	h.unsubscribe = h.desk.Table.Subscribe(func(table.Change) { h.stale = true })
	return nil
}

// post draws only after work that has changed something, which the making of pages after each of the GM's steps does not.
func (h *Host) post(work func()) {
	h.desk.Stage.Queue(func() {
		h.stale = false
		sent := len(h.desk.Sent())
		if work(); !h.stale {
			return
		}
		if len(h.desk.Sent()) > sent {
			h.desk.Lull.NoteArrival()
		}
		h.desk.FromPhone = true
		h.desk.Stage.Refresh()
		h.desk.FromPhone = false
	})
}

func (h *Host) changed() { h.stale = true }

// move listens at another address or, failing that, where it did.
func (h *Host) move(to phones.Address) error {
	h.Close()
	if err := h.listen(to); err != nil {
		return errors.Join(err, h.listen(h.address))
	}
	return nil
}

// Serving reports whether the players are invited.
func (h *Host) Serving() bool { return h.server != nil }

// Close stops listening, and keeps the seats for the next time that the players are invited.
func (h *Host) Close() {
	if h.Serving() {
		h.unsubscribe()
		h.server.Close()
		h.server = nil
	}
}

// stop ends the invitation and every seat. What the players have sent is rejected with them.
func (h *Host) stop() error {
	if !h.Serving() {
		return nil
	}
	h.unsubscribe()
	err := h.server.Stop()
	h.server, h.onTV = nil, false
	for _, roll := range h.desk.Sent() {
		roll.Discard()
	}
	return err
}

// SetBlank blanks the player screen's page, or brings it back.
func (h *Host) SetBlank(blank bool) {
	if h.Serving() {
		h.server.SetBlank(blank)
	}
}

// OnTV is what the player screen is to show in place of the game, or nil.
func (h *Host) OnTV() *playerscreen.Invitation {
	if !h.onTV || !h.Serving() {
		return nil
	}
	return h.entrance
}

// TakeOffTV has the player screen show the game again.
func (h *Host) TakeOffTV() { h.onTV = false }

// seat is a place at the table, whether or not a phone has it.
type seat struct {
	phones.Seat
	name  string
	taken bool
	// playable is unset for the player screen, and for a character who has retired or gone since.
	playable bool
}

const screenName = "Player screen"

// seats lists all that can be given or ended, with the player screen last.
func (h *Host) seats() (all []seat) {
	taken := h.server.Seats()
	for _, place := range append(phones.Places(h.desk.Table), phones.Place{Viewer: phones.Screen, Name: screenName}) {
		own, has := lists.Find(taken, func(s phones.Seat) bool { return s.Viewer == place.Viewer })
		own.Viewer = place.Viewer
		all = append(all, seat{own, place.Name, has, place.Viewer != phones.Screen})
	}
	for _, other := range taken {
		if slices.ContainsFunc(all, func(s seat) bool { return s.Viewer == other.Viewer }) {
			continue
		}
		name := other.Viewer.Side.Title()
		if other.Viewer.Side == "" {
			name = h.desk.NameOf(other.Viewer.Player)
		}
		all = slices.Insert(all, len(all)-1, seat{Seat: other, name: name, taken: true})
	}
	return all
}

func (s seat) key(prefix string) string {
	return prefix + string(s.Viewer.Player) + string(s.Viewer.Side)
}

func (s seat) canBeGiven() bool { return s.playable || s.Viewer == phones.Screen }
