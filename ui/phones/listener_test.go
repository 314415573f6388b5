package phones_test

import (
	"bufio"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// listener is a page's open stream.
type listener struct {
	t     testing.TB
	lines *bufio.Reader
}

func (c *client) listen() listener {
	c.t.Helper()
	response, err := c.http.Get(c.url + "/events?seated")
	require.NoError(c.t, err)
	c.t.Cleanup(func() { _ = response.Body.Close() })
	require.Equal(c.t, http.StatusOK, response.StatusCode)
	return listener{c.t, bufio.NewReaderSize(response.Body, 256<<10)}
}

// read waits for the next event, even a heartbeat. It is empty once the stream has ended.
func (l listener) read() (event string) {
	for !strings.HasSuffix(event, "\n\n") {
		line, err := l.lines.ReadString('\n')
		if event += line; err != nil {
			return ""
		}
	}
	return event
}

// next waits for an event that is no heartbeat, but only for two of those.
func (l listener) next() string {
	l.t.Helper()
	for range 3 {
		if event := l.read(); !strings.HasPrefix(event, "event: beat") {
			return event
		}
	}
	require.FailNow(l.t, "no event came")
	return ""
}

// rest is all until the stream ends, without heartbeats.
func (l listener) rest() string {
	rest, _ := io.ReadAll(l.lines) // the server may just hang up
	return strings.ReplaceAll(string(rest), "event: beat\ndata:\n\n", "")
}
