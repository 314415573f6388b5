package phones_test

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The figures here are those of the manual. Each refusal comes while the table is busy, so it has waited for nothing.

// endless is a body that must not be read to its end.
type endless struct{}

func (endless) Read(into []byte) (int, error) { return copy(into, strings.Repeat("a", len(into))), nil }

func TestWhatIsTooLargeIsRefused(t *testing.T) {
	g := yard(t)
	ana, pat := g.seated(g.viewer("Ana")), g.stranger()
	g.atTable(func() {
		for path, most := range map[string]int{"/do/act": 4 << 10, "/do/notes": 128 << 10, "/join": 4 << 10} {
			from := ana
			if path == "/join" {
				from = pat
			}
			request := g.direct(from, http.MethodPost, path, strings.Repeat("a", most+1))
			assert.Equal(t, http.StatusRequestEntityTooLarge, g.answer(request).Code, path)
			request = g.direct(from, http.MethodPost, path, "")
			request.Body, request.ContentLength = io.NopCloser(endless{}), -1
			assert.Equal(t, http.StatusRequestEntityTooLarge, g.answer(request).Code, path)
		}
		status, _ := pat.get("/?" + strings.Repeat("a", 20<<10))
		assert.Equal(t, http.StatusRequestHeaderFieldsTooLarge, status)
		status, _ = pat.post("/join", url.Values{"player": {strings.Repeat("é", 41)}})
		assert.Equal(t, http.StatusBadRequest, status)
		assert.Empty(t, g.server.Joins())
	})
	pat.post("/join", url.Values{"player": {strings.Repeat("é", 40)}})
	assert.Len(t, g.server.Joins(), 1)
}

func TestOnlyTheLastFiftyShortNotesAreKept(t *testing.T) {
	g := yard(t)
	ana := g.seated(g.viewer("Ana"))
	g.server.Unlimit()
	_, body := ana.do("tell", url.Values{"text": {strings.Repeat("é", 501)}})
	assert.Equal(t, "A note must be from 1 to 500 characters long.\n", body)
	for i := range 52 {
		ana.do("tell", url.Values{"text": {fmt.Sprintf("%02d", i) + strings.Repeat("é", 498)}})
	}
	seat := g.server.Seats()[0]
	require.Len(t, seat.Messages, 50)
	assert.Equal(t, 50, seat.Unread)
	assert.Equal(t, "02", seat.Messages[0].Text[:2])
}

func TestAFloodIsRefusedAndSparesTheOthers(t *testing.T) {
	for _, c := range []struct {
		name, method, path string
		burst              int
	}{{"Ana", http.MethodPost, "/do/none", 20}, {"Ana", http.MethodGet, "/none", 199}, {"stranger", http.MethodGet, "/", 40}} {
		g := yard(t)
		flooder, bo := g.stranger(), g.seated(g.viewer("Bo"))
		if c.name == "Ana" {
			flooder = g.seated(g.viewer("Ana")) // which is one read
		}
		g.atTable(func() {
			served := 0
			for served < 2*c.burst && g.answer(g.direct(flooder, c.method, c.path, "")).Code != http.StatusTooManyRequests {
				served++
			}
			assert.GreaterOrEqual(t, served, c.burst, c)
			assert.Less(t, served, 2*c.burst, c)
		})
		status, _ := bo.do("tell", url.Values{"text": {"Hi"}})
		assert.Equal(t, http.StatusNoContent, status)
	}
}

func TestOnlySoManyWaitToJoin(t *testing.T) {
	g := yard(t)
	join := func(from, n int) int {
		request := g.direct(g.stranger(), http.MethodPost, "/join", fmt.Sprint("player=Pat", n))
		request.RemoteAddr = fmt.Sprintf("192.0.2.%d:1000", from)
		return g.answer(request).Code
	}
	for from := range 4 {
		for n := range 4 {
			require.Equal(t, http.StatusSeeOther, join(from, n))
		}
		g.atTable(func() { assert.Equal(t, http.StatusTooManyRequests, join(from, 4), "a fifth from one address") })
	}
	g.atTable(func() { assert.Equal(t, http.StatusTooManyRequests, join(4, 0), "a seventeenth") })
	assert.Len(t, g.server.Joins(), 16)
	g.server.AgeJoins(10*time.Minute + time.Second)
	assert.Equal(t, http.StatusSeeOther, join(4, 0))
	assert.Len(t, g.server.Joins(), 1)
}

func TestAFifthStreamEndsTheOldest(t *testing.T) {
	g := yard(t)
	ana := g.seated(g.viewer("Ana"))
	var streams []listener
	for range 5 {
		streams = append(streams, ana.listen())
		require.Contains(t, streams[len(streams)-1].next(), "event: state")
	}
	assert.Equal(t, "event: replaced\ndata:\n\n", streams[0].rest())
	g.do("note The lights fail")
	for _, stream := range streams[1:] {
		assert.Contains(t, stream.next(), "The lights fail")
	}
}

// fakeConn is a connection that only knows where it is from, and whether it was closed.
type fakeConn struct {
	net.Conn
	from   byte
	closed bool
}

func (c *fakeConn) RemoteAddr() net.Addr {
	return &net.TCPAddr{IP: net.IPv4(192, 0, 2, c.from), Port: 1000}
}

func (c *fakeConn) Close() error {
	c.closed = true
	return nil
}

func TestAConnectionTooManyIsClosedAtOnce(t *testing.T) {
	follow := yard(t).server.HTTP().ConnState
	connects := func(from byte) bool {
		conn := &fakeConn{from: from}
		if follow(conn, http.StateNew); conn.closed {
			follow(conn, http.StateClosed)
		}
		return !conn.closed
	}
	for i := range 256 {
		if i == 48 {
			assert.False(t, connects(0), "a 49th from one address")
		}
		require.True(t, connects(byte(i/48)), i)
	}
	assert.False(t, connects(9), "a 257th")
	follow(&fakeConn{from: 0}, http.StateClosed)
	assert.True(t, connects(0))
}

func TestAConnectionThatSaysNothingIsClosed(t *testing.T) {
	t.Parallel()
	conn, err := net.Dial("tcp", strings.TrimPrefix(yard(t).server.URL(), "http://"))
	require.NoError(t, err)
	defer func() { _ = conn.Close() }()
	require.NoError(t, conn.SetReadDeadline(time.Now().Add(time.Minute)))
	_, err = conn.Read(make([]byte, 1))
	assert.ErrorIs(t, err, io.EOF)
}

// stalled is a phone that takes no more bytes until it is woken.
type stalled struct {
	*httptest.ResponseRecorder
	stuck, woken chan struct{}
}

func (s stalled) Write(data []byte) (int, error) { return s.WriteString(string(data)) }

func (s stalled) WriteString(text string) (int, error) {
	select {
	case s.stuck <- struct{}{}:
	default:
	}
	<-s.woken
	return len(text), nil
}

// stall opens a stream that is stuck until the test ends.
func (g *gm) stall(c *client) {
	ctx, cancel := context.WithCancel(context.Background())
	phone, ended := stalled{httptest.NewRecorder(), make(chan struct{}, 1), make(chan struct{})}, make(chan struct{})
	go func() {
		defer close(ended)
		g.server.HTTP().Handler.ServeHTTP(phone, g.direct(c, http.MethodGet, "/events?seated", "").WithContext(ctx))
	}()
	<-phone.stuck
	g.t.Cleanup(func() {
		cancel()
		close(phone.woken)
		<-ended
	})
}

func TestAStalledPhoneHoldsNobodyUp(t *testing.T) {
	g := yard(t)
	ana := g.seated(g.viewer("Ana"))
	g.stall(ana)
	others := []listener{ana.listen(), g.seated(g.viewer("Bo")).listen()}
	for i := range 5 {
		for _, stream := range others {
			assert.Equal(t, i, strings.Count(stream.next(), "Thunder"))
		}
		g.do("note Thunder")
	}
}

func TestARequestThatIsGivenUpWhileTheTableIsBusyIsNeverCarriedOut(t *testing.T) {
	g := yard(t)
	ana := g.seated(g.viewer("Ana"))
	request, before := g.direct(ana, http.MethodPost, "/do/hand", anasIntents["hand"]+"&step="+ana.step()), g.state()
	ctx, giveUp := context.WithCancel(t.Context())
	status := make(chan int)
	g.atTable(func() {
		go func() { status <- g.answer(request.WithContext(ctx)).Code }()
		giveUp()
	})
	assert.Equal(t, http.StatusServiceUnavailable, <-status)
	assert.Equal(t, before, g.state())
}
