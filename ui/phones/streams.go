package phones

import (
	"io"
	"net/http"
	"slices"
	"time"
)

// stream is one open page. Nothing ever waits for it: it is only told to look at its seat's latest page.
type stream struct {
	wake chan struct{}
	// end gets the last event.
	end chan string
}

// The events besides a page's state.
const (
	// reloadEvent tells a page that it is for the wrong guest: they have been seated, or have lost their seat.
	reloadEvent = "event: reload\ndata:\n\n"
	// replacedEvent tells one of too many pages to rest until it is looked at.
	replacedEvent = "event: replaced\ndata:\n\n"
	beatEvent     = "event: beat\ndata:\n\n"
)

func signal[T any](to chan T, value T) {
	select {
	case to <- value:
	default:
	}
}

func endStreams(streams []*stream) {
	for _, stream := range streams {
		signal(stream.end, reloadEvent)
	}
}

// open returns what to call when the stream has closed.
func (s *Server) open(key string, opened *stream) (closed func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var streams *[]*stream
	switch g := s.findGuest(key); {
	case g.seat != nil:
		streams = &g.seat.streams
	case g.join != nil:
		streams = &g.join.streams
	default:
		signal(opened.end, reloadEvent)
		return func() {}
	}
	if len(*streams) == maxStreams {
		signal((*streams)[0].end, replacedEvent)
		*streams = (*streams)[1:]
	}
	*streams = append(*streams, opened)
	return func() {
		s.mu.Lock()
		*streams = slices.DeleteFunc(*streams, func(other *stream) bool { return other == opened })
		s.mu.Unlock()
	}
}

// serveEvents sends the seat's whole page whenever it changes.
func (s *Server) serveEvents(w http.ResponseWriter, r *http.Request, g guest) {
	opened := &stream{wake: make(chan struct{}, 1), end: make(chan string, 1)}
	closed := s.open(g.key, opened)
	defer closed()
	if (g.seat != nil) != r.URL.Query().Has("seated") { // they were seated before the stream opened, or have since asked to join again
		signal(opened.end, reloadEvent)
	} else if g.seat != nil {
		s.changed()
		defer func() {
			closed()
			s.changed()
		}()
		s.currentPage(r.Context(), g.seat)
		signal(opened.wake, struct{}{})
	}
	w.Header().Set("Content-Type", "text/event-stream")
	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Time{}) // only a test's recorder has none
	send := func(event string) bool {
		_ = control.SetWriteDeadline(time.Now().Add(requestTimeout))
		_, err := io.WriteString(w, event)
		return err == nil && control.Flush() == nil
	}
	beat, sent := time.NewTicker(heartbeat), ""
	defer beat.Stop()
	for alive := send(beatEvent); alive; {
		select {
		case <-r.Context().Done():
			return
		case last := <-opened.end:
			send(last)
			return
		case <-beat.C:
			alive = send(beatEvent)
		case <-opened.wake:
			if event := s.event(g.seat); event != sent {
				alive, sent = send(event), event
			}
		}
	}
}

func (s *Server) event(seat *seat) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if seat.page == nil {
		return ""
	}
	return seat.page.event
}
