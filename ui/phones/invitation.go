package phones

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"holoscreen/internal/atomicfile"
	"holoscreen/internal/lists"
	"holoscreen/internal/statefile"
	"holoscreen/table/view"
)

// Invitation is the path of a file that has a campaign's seats with their secrets.
// It is kept apart from the campaign, so that no copy, backup or export lets anyone in.
type Invitation string

// InvitationTo is where a front end, such as "window", keeps its invitation to a campaign file.
func InvitationTo(campaign, frontEnd string) Invitation {
	return Invitation(statefile.Of(campaign, "seats", "-"+frontEnd+".json"))
}

type storedInvitation struct {
	Host  string       `json:"host"`
	Port  int          `json:"port"`
	Seats []storedSeat `json:"seats"`
}

type storedSeat struct {
	Viewer view.Viewer `json:"viewer"`
	// Link is the secret in the seat's own link, and Keys those of the phones that the GM has let in.
	Link string   `json:"link"`
	Keys []string `json:"keys,omitempty"`
	// Taken is set once a phone has had the seat, and Player is the name that it gave, if any.
	Taken    bool      `json:"taken,omitempty"`
	Player   string    `json:"player,omitempty"`
	Messages []Message `json:"messages,omitempty"`
	Unread   int       `json:"unread,omitempty"`
}

// Stands reports whether players were invited and the GM has not stopped it, and on which host.
func (i Invitation) Stands() (host string, stands bool) {
	stored, err := i.read()
	return stored.Host, err == nil && stored.Port != 0
}

// read takes a damaged file for none: the GM loses nothing but has to seat the players again.
func (i Invitation) read() (stored storedInvitation, err error) {
	data, err := os.ReadFile(string(i))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return stored, nil
	case err != nil:
		return stored, fmt.Errorf("cannot read the players' seats: %w", err)
	case json.Unmarshal(data, &stored) == nil:
		return stored, nil
	default:
		return storedInvitation{}, nil
	}
}

func (i Invitation) withdraw() error {
	if err := os.Remove(string(i)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (s *Server) save() error {
	s.saving.Lock()
	defer s.saving.Unlock()
	if s.closed() {
		return errClosed
	}
	s.mu.Lock()
	data, err := json.Marshal(storedInvitation{s.options.Host, s.port, lists.Map(s.seats, func(seat *seat) storedSeat { return seat.storedSeat })})
	s.mu.Unlock()
	path := string(s.options.Invitation)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err == nil {
		err = atomicfile.WritePrivate(path, bytes.NewReader(data))
	}
	if err != nil {
		return fmt.Errorf("cannot keep the players' seats: %w", err)
	}
	return nil
}
