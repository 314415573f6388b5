package phones

import (
	"net/http"
	"time"

	"golang.org/x/time/rate"

	"holoscreen/table/view"
)

// HTTP has the handler and the hooks, to be called without a socket.
func (s *Server) HTTP() *http.Server { return s.http }

// Unlimit lifts the limits on the rate of the seats that there are, and forgets the strangers.
func (s *Server) Unlimit() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, seat := range s.seats {
		seat.intents.SetLimit(rate.Inf)
		seat.reads.SetLimit(rate.Inf)
	}
	s.strangers.mu.Lock()
	defer s.strangers.mu.Unlock()
	clear(s.strangers.limiters)
}

// HoldPages waits for the pages that are being made, and lets no more be until ReleasePages.
func (s *Server) HoldPages()    { s.publisher.busy <- struct{}{} }
func (s *Server) ReleasePages() { <-s.publisher.busy }

// Step is what a seat's next intent has to bring.
func (s *Server) Step(viewer view.Viewer) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.stepOf(s.seatOf(viewer))
}

// Run is in steps and in the names of layers.
func (s *Server) Run() string { return s.run }

// AgeJoins makes them that much older.
func (s *Server) AgeJoins(by time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, j := range s.joins {
		j.since = j.since.Add(-by)
	}
}

var Ranked = ranked
