package phones

import (
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/time/rate"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/table/view"
)

// Screen is the viewer of the seat that has the player screen alone.
var Screen view.Viewer

type seat struct {
	storedSeat
	// step counts the intents that were carried out. A request names the step that its page was at, and so works once.
	step    int
	page    *page
	streams []*stream
	// intents and reads limit the rate of requests.
	intents, reads *rate.Limiter
}

func newSeat(stored storedSeat) *seat {
	return &seat{storedSeat: stored, intents: rate.NewLimiter(intentsPerSecond, intentBurst), reads: rate.NewLimiter(readsPerSecond, readBurst)}
}

func (seat *seat) opensWith(key string) bool {
	return sameSecret(seat.Link, key) || slices.ContainsFunc(seat.Keys, func(own string) bool { return sameSecret(own, key) })
}

func sameSecret(secret, given string) bool {
	return secret != "" && subtle.ConstantTimeCompare([]byte(secret), []byte(given)) == 1
}

// Seat is one that a phone has taken, as the GM sees it.
type Seat struct {
	Viewer view.Viewer
	Player string
	// Connected is unset while the phone sleeps.
	Connected bool
	Messages  []Message
	Unread    int
}

// Message is a private note between a player and the GM.
type Message struct {
	FromGM bool   `json:"from_gm,omitempty"`
	Text   string `json:"text"`
}

// Seats lists those that are taken.
func (s *Server) Seats() (seats []Seat) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, seat := range s.seats {
		if seat.Taken {
			seats = append(seats, Seat{seat.Viewer, seat.Player, len(seat.streams) > 0, slices.Clone(seat.Messages), seat.Unread})
		}
	}
	return seats
}

// tellTable has pending rolls wait for sleeping phones too, since one wakes in a moment.
func (s *Server) tellTable() {
	s.table.SetPlayers(slices.DeleteFunc(lists.Map(s.Seats(), func(seat Seat) view.Viewer { return seat.Viewer }), func(v view.Viewer) bool { return v == Screen }))
}

// seatOf makes the seat if there is none. It needs mu.
func (s *Server) seatOf(viewer view.Viewer) *seat {
	found, exists := lists.Find(s.seats, func(seat *seat) bool { return seat.Viewer == viewer })
	if !exists {
		found = newSeat(storedSeat{Viewer: viewer, Link: rand.Text()})
		s.seats = append(s.seats, found)
	}
	return found
}

// edit changes a viewer's seat, and keeps the change.
func (s *Server) edit(viewer view.Viewer, change func(*seat) error) error {
	if viewer != Screen && !s.table.Playable(viewer) {
		return table.ErrNotPlayed
	}
	s.mu.Lock()
	err := change(s.seatOf(viewer))
	s.mu.Unlock()
	if err != nil {
		return err
	}
	s.tellTable()
	s.outdate()
	return s.save()
}

// Link returns the address that gives a seat to whoever opens it, until the seat is ended.
func (s *Server) Link(viewer view.Viewer) (link string, err error) {
	err = s.edit(viewer, func(seat *seat) error {
		link = s.URL() + "/seat/" + seat.Link
		return nil
	})
	return link, err
}

// End shuts out every phone that has a seat, and voids its link.
func (s *Server) End(viewer view.Viewer) error {
	s.mu.Lock()
	s.seats = slices.DeleteFunc(s.seats, func(seat *seat) bool {
		if seat.Viewer == viewer {
			endStreams(seat.streams)
		}
		return seat.Viewer == viewer
	})
	s.mu.Unlock()
	s.tellTable()
	return s.save()
}

// Tell sends a player a private note.
func (s *Server) Tell(viewer view.Viewer, text string) error {
	return s.edit(viewer, func(seat *seat) error { return seat.add(Message{FromGM: true, Text: text}) })
}

// MarkRead records that the GM has seen a player's notes.
func (s *Server) MarkRead(viewer view.Viewer) error {
	return s.edit(viewer, func(seat *seat) error {
		seat.Unread = 0
		return nil
	})
}

func (seat *seat) add(message Message) error {
	message.Text = strings.TrimSpace(message.Text)
	if length := utf8.RuneCountInString(message.Text); length == 0 || length > maxMessageLength || !utf8.ValidString(message.Text) {
		return table.Denial(fmt.Sprintf("a note must be from 1 to %d characters long", maxMessageLength))
	}
	seat.Messages = append(slices.Clone(seat.Messages[max(0, len(seat.Messages)-keptMessages+1):]), message)
	if !message.FromGM {
		seat.Unread = min(seat.Unread+1, keptMessages)
	}
	return nil
}

// join is a phone that waits to be seated.
type join struct {
	Join
	key, address string
	since        time.Time
	streams      []*stream
}

// Join is a request to be seated.
type Join struct {
	Number int
	// Player is the name that they gave.
	Player string
}

// Joins lists those who wait to be seated, the first first.
func (s *Server) Joins() []Join {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dropJoins(func(j *join) bool { return time.Since(j.since) > joinTimeout })
	return lists.Map(s.joins, func(j *join) Join { return j.Join })
}

// dropJoins needs mu.
func (s *Server) dropJoins(unwanted func(*join) bool) {
	s.joins = slices.DeleteFunc(s.joins, func(j *join) bool {
		dropped := unwanted(j)
		if dropped {
			endStreams(j.streams)
		}
		return dropped
	})
}

// Admit gives a seat to one who waits. A player who changes phones keeps it, so the last few phones all work.
func (s *Server) Admit(number int, viewer view.Viewer) error {
	return s.edit(viewer, func(seat *seat) error {
		waiting, found := lists.Find(s.joins, func(j *join) bool { return j.Number == number })
		if !found {
			return errors.New("they no longer wait to join")
		}
		seat.Keys = append(seat.Keys[max(0, len(seat.Keys)-maxStreams+1):], waiting.key)
		seat.Taken, seat.Player = true, waiting.Player
		s.dropJoins(func(j *join) bool { return j == waiting })
		return nil
	})
}

// TurnAway refuses one who waits.
func (s *Server) TurnAway(number int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dropJoins(func(j *join) bool { return j.Number == number })
}

// Place is what can be played from a phone: a character, or a side.
type Place struct {
	Viewer view.Viewer
	Name   string
}

// Places lists the sides in a game where sides take turns, and in any other the player characters.
func Places(t *table.Table) (places []Place) {
	if !t.Rules().About().BySide {
		for _, listing := range t.Roster().List(model.PC) {
			if listing.Presence != model.Retired {
				places = append(places, Place{view.Viewer{Player: listing.ID}, listing.Name})
			}
		}
		return places
	}
	sides := []model.Side{model.Party, model.Foes}
	if live, err := t.Scenes().Fight(t.Scenes().Live()); err == nil {
		sides = append(sides, slices.DeleteFunc(live.Sides(), func(side model.Side) bool { return side == model.Neutral || slices.Contains(sides, side) })...)
	}
	return lists.Map(sides, func(side model.Side) Place { return Place{view.Viewer{Side: side}, side.Title()} })
}
