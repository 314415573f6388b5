package shell

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

// Viewport implements desk.Router.
func (c *campaign) Viewport() *mapview.Viewport { return &c.players.viewport }

// TurnScreen implements desk.Router.
func (c *campaign) TurnScreen(turn func(*mapview.Viewport)) {
	viewport := c.Viewport()
	turn(viewport)
	c.window.prefs.SetFraming(viewport.Framing, viewport.Diagonal)
	c.players.configure(c.players.settings)
}

// PickFraming implements desk.Router.
func (c *campaign) PickFraming() {
	c.window.Stage.Pick(&kit.Picker{Width: 340, Options: c.framingOptions()})
}

func (c *campaign) framingOptions() []kit.Option {
	now := c.Viewport()
	option := func(framing mapview.Framing, detail string) kit.Option {
		return kit.Option{Group: "Map", Label: framing.Name(), Detail: detail, Current: framing == now.Framing, Do: func() {
			c.TurnScreen(func(v *mapview.Viewport) { v.Framing = framing })
		}}
	}
	options := []kit.Option{
		option(mapview.Following, "Tokens stay large enough to read"),
		option(mapview.Whole, "All that is revealed, however small"),
		option(mapview.TrueScale, "A cell to the inch, for miniatures"),
	}
	if now.Diagonal == 0 {
		options[2].Do = c.askDiagonal
		return options
	}
	return append(options, kit.Option{Group: "Map", Label: "The screen’s size…", Hint: fmt.Sprintf("%g inches", now.Diagonal), Do: c.askDiagonal})
}

func (c *campaign) askDiagonal() {
	const key = "framing/diagonal"
	typed := ""
	if known := c.Viewport().Diagonal; known > 0 {
		typed = fmt.Sprint(known)
	}
	c.window.Stage.Show(kit.Dialog{
		Title: "True scale", Width: 440, Focus: key, Confirm: "Set",
		Body: func() kit.Node {
			return kit.Column(kit.Gap, kit.Text("How large is the players’ screen, from corner to corner?"),
				kit.Entry{Key: key, Text: typed, Hint: "Inches, such as 43, or 108 cm", Changed: func(text string) { typed = text }},
				kit.Note("In full screen, a cell is then an inch wide. Move the view with the map’s Screen tool, or with the arrow keys in the player screen."))
		},
		Do: func() error {
			inches, err := parseDiagonal(typed)
			if err == nil {
				c.TurnScreen(func(v *mapview.Viewport) { v.Framing, v.Diagonal = mapview.TrueScale, inches })
			}
			return err
		},
	})
}

// parseDiagonal reads inches or centimetres, and returns inches.
func parseDiagonal(typed string) (float64, error) {
	const least, most, centimetres = 7, 150, 2.54
	text, metric := strings.CutSuffix(strings.ToLower(strings.TrimSpace(typed)), "cm")
	inches, err := strconv.ParseFloat(strings.ReplaceAll(strings.TrimRight(text, ` "”″inches`), ",", "."), 64)
	if metric {
		inches = math.Round(inches/centimetres*10) / 10
	}
	if plausible := inches >= least && inches <= most; err != nil || !plausible {
		return 0, fmt.Errorf("give the size in inches, from %d to %d, not %q", least, most, typed)
	}
	return inches, nil
}
