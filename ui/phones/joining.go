package phones

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// entrance is the page of one who has no seat. It tells nothing of the campaign.
type entrance struct {
	Player, Notice string
	Waiting        bool
}

func (*Server) serveEntrance(w http.ResponseWriter, status int, e entrance) {
	writeHTML(w, status, "entrance", e)
}

// readForm reports whether a request's form is within a limit and can be read. If not, it has been refused.
func readForm(w http.ResponseWriter, r *http.Request, limit int64) bool {
	var err error = &http.MaxBytesError{Limit: limit}
	if r.ContentLength <= limit {
		r.Body = http.MaxBytesReader(w, r.Body, limit)
		err = r.ParseForm()
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		w.Header().Set("Connection", "close")
		refuse(w, http.StatusRequestEntityTooLarge, "That is too long.")
	} else if err != nil {
		refuse(w, http.StatusBadRequest, "That cannot be read.")
	}
	return err == nil
}

func (s *Server) serveJoin(w http.ResponseWriter, r *http.Request, g guest) {
	if g.seat != nil || g.join != nil { // a double tap
		http.Redirect(w, r, "/", http.StatusSeeOther)
		return
	}
	if !readForm(w, r, maxFormBytes) {
		return
	}
	player := strings.Join(strings.Fields(r.PostForm.Get("player")), " ")
	if player == "" || utf8.RuneCountInString(player) > maxPlayerLength || !utf8.ValidString(player) || strings.ContainsFunc(player, unicode.IsControl) {
		s.serveEntrance(w, http.StatusBadRequest, entrance{Notice: fmt.Sprintf("Give a name of up to %d letters.", maxPlayerLength)})
		return
	}
	key, queued := s.queue(player, addressOf(r.RemoteAddr))
	if !queued {
		s.serveEntrance(w, http.StatusTooManyRequests, entrance{Player: player, Notice: "Too many are waiting. Try again when the GM has seated them."})
		return
	}
	s.changed()
	s.letIn(w, r, key)
}

func (s *Server) queue(player, address string) (key string, queued bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dropJoins(func(j *join) bool {
		return time.Since(j.since) > joinTimeout || (j.address == address && j.Player == player)
	})
	own := slices.DeleteFunc(slices.Clone(s.joins), func(j *join) bool { return j.address != address })
	if len(s.joins) >= maxJoins || len(own) >= maxJoinsOfOne {
		return "", false
	}
	s.joined++
	key = rand.Text()
	s.joins = append(s.joins, &join{Join: Join{s.joined, player}, key: key, address: address, since: time.Now()})
	return key, true
}
