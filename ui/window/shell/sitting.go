package shell

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"holoscreen/internal/statefile"
	"holoscreen/table"
	"holoscreen/ui/leftrolls"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/playerscreen"
)

// sitting is how the room was set up, and the rolls that were waiting: what a crash would lose, since it is no part of the campaign.
// Its file is there only while the campaign is open, so one that is found was left by a crash or a kill.
type sitting struct {
	room
	Rolls []byte `json:"rolls,omitempty"`
}

type room struct {
	Phones       bool                `json:"phones"`
	PlayerScreen bool                `json:"player_screen"`
	Layout       playerscreen.Layout `json:"layout"`
	Blank        bool                `json:"blank"`
	TV           string              `json:"tv,omitempty"`
}

// keeper writes the sitting whenever it has changed.
type keeper struct {
	// path and room are as last written, and stale is set once the rolls are not.
	path  string
	room  room
	stale bool
	// resuming is set until all of a sitting that was found is back.
	resuming bool
}

func sittingPath(campaign string) string { return statefile.Of(campaign, "sittings", ".json") }

// keepSitting comes before each drawing, so that what shows has been kept.
func (c *campaign) keepSitting() {
	p, k := &c.players, &c.keeper
	now := room{c.phones.Serving(), p.window != nil, p.settings.Layout, p.settings.Blank, p.tv.name}
	if k.resuming || (now == k.room && !k.stale) {
		return
	}
	k.path, k.room, k.stale = sittingPath(c.desk.Table.Path()), now, false
	rolls, err := c.desk.Table.KeepRolls()
	if err == nil {
		err = sitting{now, rolls}.write(k.path)
	}
	if err != nil { // play goes on without, but an older one must not come back
		_ = os.Remove(k.path)
	}
}

// write does not wait for the disk, which every die would feel. It has only to outlast the program.
func (s sitting) write(path string) error {
	data, err := json.Marshal(s)
	if err != nil {
		return err
	}
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path+".new", data, 0o600)); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

// forget is for a campaign that is closed in good order, or has moved to another file.
func (k *keeper) forget() error {
	k.stale = true
	if err := os.Remove(k.path); k.path != "" && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// resumeSitting brings back what a crash or a kill has left, but for the player screen, which waits for the GM's window to show.
// After crashes in a row it leaves that and the rolls, either of which may be the cause. A damaged file counts as none.
func (c *campaign) resumeSitting(wary bool) {
	var found sitting
	c.keeper.path = sittingPath(c.desk.Table.Path())
	if data, err := os.ReadFile(c.keeper.path); err != nil || json.Unmarshal(data, &found) != nil {
		return
	}
	p := &c.players
	p.settings.Layout, p.settings.Blank, c.keeper.stale = found.Layout, found.Blank, true
	if found.Phones {
		c.phones.Resume()
		c.phones.SetBlank(found.Blank)
	}
	whole := len(found.Rolls) == 0
	if !wary {
		p.tv, c.keeper.resuming = tv{name: found.TV, left: found.TV != ""}, found.PlayerScreen
		restored, err := c.desk.Table.RestoreRolls(found.Rolls)
		whole = c.desk.Check(err) && restored
	}
	if !whole && c.desk.Notice.Text == "" {
		c.desk.Notice = desk.Notice{Text: "A roll was waiting when Holoscreen stopped, and could not be brought back. If it is not in the log, make it again."}
	}
}

// resumeRolls adds those that a quit has left to those of the sitting, and puts the GM's own back in their panels.
// The players' wait to be taken up, as they did.
func (c *campaign) resumeRolls() {
	t := c.desk.Table
	if notice, err := leftrolls.Resume(t); c.desk.Check(err) {
		c.desk.Notice.Text = strings.TrimSpace(c.desk.Notice.Text + " " + notice)
	}
	open := t.Scenes().Open()
	for _, roll := range t.PendingRolls() {
		if roll.Sender() == "" {
			t.Browse(roll.Scene())
			c.play().Resume(roll)
			t.Browse(open)
		}
	}
}

// resumePlayerScreen opens it as it was, once the GM's window is off the TV.
func (c *campaign) resumePlayerScreen() {
	if !c.keeper.resuming {
		return
	}
	c.leaveTV(func() {
		w, notice := c.window, c.desk.Notice
		c.keeper.resuming, w.veiled = false, false
		if w.campaign != c {
			return
		}
		c.openPlayerScreen()
		if c.players.tv.left {
			c.desk.Notice = desk.Notice{}
		}
		c.followTV()
		if w.RequestFocus(); notice.Text != "" {
			c.desk.Notice = notice
		}
	})
}

// noteChange is told of each change of the table.
func (k *keeper) noteChange(change table.Change) { k.stale = k.stale || change == table.RollChanged }
