package phones

import (
	"context"
	"slices"
	"sync/atomic"

	"holoscreen/internal/lists"
	"holoscreen/table"
	"holoscreen/table/view"
)

// publisher turns changes of the table into pages. Changes that come while it works are published together.
type publisher struct {
	stale atomic.Bool
	wake  chan struct{}
	// busy is full while pages are made, and guards the rest. Unlike a mutex, it can be waited for with a time-out.
	busy   chan struct{}
	layers layers
	last   *table.Snapshot
}

// outdate is all that the GM's own step has to do for the phones.
func (s *Server) outdate() {
	s.publisher.stale.Store(true)
	signal(s.publisher.wake, struct{}{})
}

func (s *Server) keepPublishing(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.publisher.wake:
			s.publish(ctx)
		}
	}
}

// addressee is a seat as it was when the snapshot was taken.
type addressee struct {
	seat     *seat
	step     string
	messages []Message
	last     *page
	blank    bool
}

// publish brings the page of each seat that is taken up to date. If the campaign cannot be read they stay as they are, and the GM is told by the window.
func (s *Server) publish(ctx context.Context) {
	p := &s.publisher
	select {
	case p.busy <- struct{}{}:
		defer func() { <-p.busy }()
	case <-ctx.Done():
		return
	}
	if !p.stale.Load() {
		return
	}
	type taken struct {
		snapshot *table.Snapshot
		seats    []addressee
	}
	result := make(chan taken, 1)
	err := s.onTable(ctx, func() (err error) {
		p.stale.Store(false)
		now := taken{seats: s.addressees()}
		if len(now.seats) > 0 {
			now.snapshot, err = s.table.Snapshot(lists.Map(now.seats, func(a addressee) view.Viewer { return a.seat.Viewer })...)
		}
		result <- now
		return err
	})
	if err != nil {
		if ctx.Err() != nil && !s.closed() { // the request that asked has given up
			s.outdate()
		}
		return
	}
	if now := <-result; now.snapshot != nil {
		now.snapshot.Follow(p.last)
		p.last = now.snapshot
		s.send(now.snapshot, now.seats)
	}
}

func (s *Server) addressees() (all []addressee) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, seat := range s.seats {
		if seat.Taken {
			all = append(all, addressee{seat, s.stepOf(seat), slices.Clone(seat.Messages), seat.page, s.blank && seat.Viewer == Screen})
		}
	}
	return all
}

func (s *Server) send(snapshot *table.Snapshot, seats []addressee) {
	room, _ := snapshot.ViewFor(Screen) // the room always has a view
	s.publisher.layers.follow(room.Map, s.run, s.table.Picture)
	shared := roomPage(room, &s.publisher.layers)
	for _, to := range seats {
		seen, err := snapshot.ViewFor(to.seat.Viewer)
		if err != nil { // their character is gone, perhaps only until an undo
			seen = room
		}
		from := shared
		if to.blank {
			from, seen = roomPage(view.View{}, &layers{}), view.View{}
		}
		page := from.forSeat(seen, to)
		s.mu.Lock()
		to.seat.page = page
		for _, stream := range to.seat.streams {
			signal(stream.wake, struct{}{})
		}
		s.mu.Unlock()
	}
}
