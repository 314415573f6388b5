package table

import (
	"errors"
	"slices"
	"time"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/table/view"
)

// PingLife is how long a ping shows.
const PingLife = 4 * time.Second

// Ping draws the players' eyes to a place that they can see, in place of the viewer's last. It is no step, and is not saved.
type Ping struct {
	At model.Point
	// By is the room's viewer for the GM.
	By view.Viewer
}

// ping is one that shows, until it fades or its scene is no longer live.
type ping struct {
	board.Ping
	by    view.Viewer
	scene model.ID
	fades time.Time
}

func (c Ping) apply(d *draft) error {
	live := d.campaign().Live
	if live == "" || (c.By == view.Viewer{} && d.open() != live) {
		return errors.New("the players would not see a ping, since this scene is not live")
	}
	seen, err := d.view()
	if err != nil {
		return err
	}
	if !onSeenGround(seen.Map, c.At) {
		return Denial("the players cannot see that place")
	}
	d.Label, d.ping = "Ping", &ping{Ping: board.Ping{At: c.At}, by: c.By, scene: live, fades: time.Now().Add(PingLife)}
	if c.By.Side != "" {
		d.ping.By = c.By.Side.Title()
	} else if c.By.Player != "" {
		who, err := d.character(c.By.Player)
		if err != nil {
			return err
		}
		d.ping.By = who.Name
	}
	return nil
}

func onSeenGround(seen *board.View, at model.Point) bool {
	return seen != nil && seen.Bounds().Has(at) && seen.Fog.Revealed(at)
}

func (t *Table) addPing(added ping) {
	t.pings = append(slices.DeleteFunc(t.pings, func(p ping) bool { return p.by == added.by }), added)
	t.notify(Pinged)
}

// Pings lists those in the live scene, oldest first.
func (t *Table) Pings() []board.Ping {
	live := slices.DeleteFunc(slices.Clone(t.pings), func(p ping) bool { return p.scene != t.campaign.Live })
	return lists.Map(live, func(p ping) board.Ping { return p.Ping })
}

// FadePings ends those that have had their time. The table has no timer, so a front end calls it PingLife after Pinged.
func (t *Table) FadePings(now time.Time) {
	before := len(t.pings)
	if t.pings = slices.DeleteFunc(t.pings, func(p ping) bool { return !now.Before(p.fades) }); len(t.pings) < before {
		t.notify(PointingChanged)
	}
}
