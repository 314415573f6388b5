package phones

import (
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// The limits, which docs/phones.md states.
const (
	maxHeaderBytes = 8 << 10
	maxFormBytes   = 4 << 10
	// maxNotesBytes is for a player's notes, each byte of which may take three.
	maxNotesBytes    = 128 << 10
	maxMessageLength = 500
	maxPlayerLength  = 40
	keptMessages     = 50

	maxConnections, maxConnectionsFromOne = 256, 48
	// maxStreams is for one seat. A further one ends the oldest, which is likely dead.
	maxStreams              = 4
	maxJoins, maxJoinsOfOne = 16, 4

	intentsPerSecond, intentBurst     = 5, 20
	readsPerSecond, readBurst         = 50, 200
	strangersPerSecond, strangerBurst = 5, 40

	headerTimeout  = 5 * time.Second
	requestTimeout = 20 * time.Second
	idleTimeout    = time.Minute
	joinTimeout    = 10 * time.Minute
	heartbeat      = 5 * time.Second
)

func addressOf(remote string) string {
	host, _, _ := net.SplitHostPort(remote) // one that has no port is counted with its like
	return host
}

// connections closes those that are too many, at once.
type connections struct {
	mu        sync.Mutex
	total     int
	byAddress map[string]int
}

func (c *connections) follow(conn net.Conn, state http.ConnState) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byAddress == nil {
		c.byAddress = map[string]int{}
	}
	switch address := addressOf(conn.RemoteAddr().String()); state {
	case http.StateNew:
		c.total++
		if c.byAddress[address]++; c.total > maxConnections || c.byAddress[address] > maxConnectionsFromOne {
			_ = conn.Close() // the server then finds it closed, and says so
		}
	case http.StateClosed, http.StateHijacked:
		c.total--
		if c.byAddress[address]--; c.byAddress[address] == 0 {
			delete(c.byAddress, address)
		}
	default:
	}
}

// strangers limits the requests of each address that has no seat.
type strangers struct {
	mu       sync.Mutex
	limiters map[string]*rate.Limiter
}

func (s *strangers) allow(address string) bool {
	const remembered = 1024
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.limiters[address] == nil {
		if s.limiters == nil || len(s.limiters) == remembered {
			s.limiters = map[string]*rate.Limiter{}
		}
		s.limiters[address] = rate.NewLimiter(strangersPerSecond, strangerBurst)
	}
	return s.limiters[address].Allow()
}
