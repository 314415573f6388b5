// Package phones serves each player their own page, on the local network.
//
// A page is drawn from that player's view.View and from nothing else, and a request can only become one of table.Player's intents.
package phones

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"holoscreen/internal/crash"
	"holoscreen/table"
)

// Options say where to listen, and how to reach the table.
type Options struct {
	// Host is the address or name to listen on. Port is 0 for the one used last time or, failing that, any.
	Host string
	Port int
	// Invitation is the file that keeps the port and the seats between starts.
	Invitation Invitation
	// Post runs work on the table's goroutine, soon. It is never called from there.
	Post func(work func())
	// Changed, if set, is called there when someone joins, connects, leaves or writes.
	Changed func()
	// Names are further host names under which the pages may be asked for.
	Names []string
}

// Server is a standing invitation to one campaign. Its methods are for the table's goroutine.
type Server struct {
	table   *table.Table
	options Options
	http    *http.Server
	port    int
	// moved is set if the invitation stood at another address before.
	moved bool
	// run differs from one start to the next, so that nothing from a page of an earlier one is acted on.
	run         string
	done        <-chan struct{}
	cancel      context.CancelFunc
	unsubscribe func()
	publisher   publisher
	strangers   strangers
	// saving orders the writes of the invitation, which never hold up those who need mu.
	saving sync.Mutex

	mu    sync.Mutex
	seats []*seat
	joins []*join
	// joined counts all requests to join.
	joined int
	// blank is set while the player screen shows nothing.
	blank bool
}

// usualPort is short to type, and assigned to nothing that a laptop runs.
const usualPort = 7447

// Start listens, with the seats that the invitation has from before.
func Start(t *table.Table, options Options) (*Server, error) {
	stored, err := options.Invitation.read()
	if err != nil {
		return nil, err
	}
	listener, err := listen(options.Host, options.Port, cmp.Or(stored.Port, usualPort))
	if err != nil {
		return nil, err
	}
	s := newServer(t, options, stored.Seats)
	s.port = listener.Addr().(*net.TCPAddr).Port
	s.moved = stored.Port != 0 && (stored.Port != s.port || stored.Host != options.Host)
	if err := s.save(); err != nil {
		s.Close()
		return nil, errors.Join(err, listener.Close())
	}
	crash.Go(func() { _ = s.http.Serve(listener) }) // it ends with Close
	return s, nil
}

func listen(host string, port, preferred int) (listener net.Listener, err error) {
	if listener, err = net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(cmp.Or(port, preferred)))); err != nil && port == 0 {
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot listen for phones: %w", err)
	}
	return listener, nil
}

func newServer(t *table.Table, options Options, seats []storedSeat) *Server {
	ctx, cancel := context.WithCancel(context.Background())
	s := &Server{table: t, options: options, run: rand.Text()[:8], done: ctx.Done(), cancel: cancel}
	for _, stored := range seats {
		s.seats = append(s.seats, newSeat(stored))
	}
	s.http = &http.Server{
		Handler: s.handler(), BaseContext: func(net.Listener) context.Context { return ctx }, ConnState: new(connections).follow,
		ReadHeaderTimeout: headerTimeout, ReadTimeout: requestTimeout, WriteTimeout: requestTimeout, IdleTimeout: idleTimeout, MaxHeaderBytes: maxHeaderBytes,
		ErrorLog: log.New(io.Discard, "", 0), // a stranger could fill it
	}
	s.publisher.wake, s.publisher.busy = make(chan struct{}, 1), make(chan struct{}, 1)
	s.publisher.stale.Store(true) // the seats from before have no pages yet
	s.unsubscribe = t.Subscribe(s.follow)
	s.tellTable()
	crash.Go(func() { s.keepPublishing(ctx) })
	return s
}

func (s *Server) follow(change table.Change) {
	s.outdate()
	if change != table.Pinged {
		return
	}
	time.AfterFunc(table.PingLife, func() {
		defer crash.Guard()
		s.options.Post(func() {
			if !s.closed() {
				s.table.FadePings(time.Now())
			}
		})
	})
}

// Close stops listening. The invitation stands, for the next Start.
func (s *Server) Close() {
	s.cancel()
	s.unsubscribe()
	s.table.SetPlayers(nil)
	_ = s.http.Close() // nothing can be done about a socket that will not close
}

// Stop is Close for good: every seat ends.
func (s *Server) Stop() error {
	s.Close()
	s.saving.Lock()
	defer s.saving.Unlock()
	return s.options.Invitation.withdraw()
}

// URL is the address of the page on which anyone can ask to join.
func (s *Server) URL() string {
	host := s.options.Host
	if ip := net.ParseIP(host); host == "" || ip.IsUnspecified() {
		host = Addresses()[0].IP
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(s.port))
}

// Moved reports whether the invitation stood at another address before, where the phones that have seats still look for it.
func (s *Server) Moved() bool { return s.moved }

// SetBlank has the player screen's page show nothing, or the game again. The players' own pages go on.
func (s *Server) SetBlank(blank bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.blank != blank {
		s.blank = blank
		s.outdate()
	}
}

var errClosed = errors.New("the table is closed")

// onTable runs work on the table's goroutine, and waits for it. Work that has not begun when ctx ends is never done.
func (s *Server) onTable(ctx context.Context, work func() error) error {
	finished := make(chan error, 1)
	s.options.Post(func() {
		if err := ctx.Err(); err != nil || s.closed() {
			finished <- errClosed
			return
		}
		finished <- work()
	})
	select {
	case err := <-finished:
		return err
	case <-ctx.Done():
		return errClosed
	}
}

func (s *Server) closed() bool {
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}

// changed follows a change of the seats or the joins, on any goroutine.
func (s *Server) changed() {
	s.options.Post(func() {
		if s.closed() {
			return
		}
		if s.tellTable(); s.options.Changed != nil {
			s.options.Changed()
		}
	})
}
