// Package guide takes the GM through a first turn. It only watches and advises: each step is done in the screens themselves.
package guide

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/tablescreen"
)

// Sight is what the guide sees of the window.
type Sight struct {
	// Playing is set while the resolution panel is in view, and Fighting while a fight runs there.
	Playing, Fighting bool
	Panel             tablescreen.Standing
	// BySide is set where sides take turns, and their models are activated.
	BySide bool
	// Turn changes as the turn passes, or as an activation begins or ends.
	Turn Turn
	// Revision goes up with each change to the campaign. Undo and Redo name what those would do.
	Revision     uint64
	Undo, Redo   string
	PlayerScreen bool
}

// Turn tells one turn from another.
type Turn struct {
	Round  int
	Side   model.Side
	Active model.ID
}

type step int

const (
	aiming step = iota
	rolling
	applying
	undoing
	passing
	activating
	showing
	finished
)

// Guide is one run through the steps.
type Guide struct {
	Keys *keys.Map
	// Close is called when the GM has had enough of it.
	Close func()

	step step
	last Sight
}

// Follow moves on as far as the GM has. It is called each time that the window is built.
func (g *Guide) Follow(now Sight) {
	last := g.last
	g.last = now
	changed := now.Revision != last.Revision
	applied := changed && last.Panel.Wait == tablescreen.ForApply && now.Panel.Wait < tablescreen.ForDie && now.Redo == ""
	switch g.step {
	case aiming, rolling, applying:
		if g.step = attemptStep(now.Panel); applied && !last.Panel.Activates {
			g.step = undoing
		}
	case undoing:
		g.advanceIf(changed && now.Redo != "")
	case passing:
		g.advanceIf(changed && now.Redo == "" && now.Fighting && last.Fighting && now.Turn != last.Turn)
	case activating:
		g.advanceIf(applied && last.Panel.Activates)
	case showing, finished:
	}
	g.advanceIf(g.step == showing && now.PlayerScreen)
}

// attemptStep goes back as well as on, as when a roll is discarded. A model's activation is only the way to its attack.
func attemptStep(panel tablescreen.Standing) step {
	switch {
	case panel.Activates, panel.Wait < tablescreen.ForRoll, panel.Wait == tablescreen.ForRoll && panel.Dice == "":
		return aiming
	case panel.Wait == tablescreen.ForApply:
		return applying
	default:
		return rolling
	}
}

func (g *Guide) steps() []step {
	if g.last.BySide {
		return []step{aiming, rolling, applying, undoing, passing, activating, showing, finished}
	}
	return []step{aiming, rolling, applying, undoing, passing, showing, finished}
}

func (g *Guide) advanceIf(done bool) {
	if steps := g.steps(); done {
		g.step = steps[slices.Index(steps, g.step)+1]
	}
}

// skip takes the steps of an attempt as one, since the panel decides among those.
func (g *Guide) skip() {
	g.step = max(g.step, applying)
	g.advanceIf(true)
}

// Card is always as tall, so that nothing under it moves from step to step. Its buttons stay out of the Tab order.
func (g *Guide) Card() kit.Node {
	const height = 46
	button := func(key, label string, do func()) kit.Node {
		return kit.Press{Key: key, MouseOnly: true, Fill: kit.Control, Do: do, Node: kit.Pad(10, 4, kit.Text(label))}
	}
	count := fmt.Sprintf("%d of %d", slices.Index(g.steps(), g.step)+1, len(g.steps())-1)
	skip := button("guide/skip", "Skip", g.skip)
	if g.step == finished {
		count, skip = "Done", nil
	}
	advice := g.advice()
	return kit.Tall(height, kit.Box{Fill: kit.Warning.Tint(), Border: kit.Warning, X: 12, Node: kit.Row(12,
		kit.Wide(66, kit.Column(0, kit.Heading("First turn").In(kit.Warning), kit.Caption(count).In(kit.Foreground))),
		kit.Grow(kit.Wrap(kit.Long(advice.title).Bold(), kit.Long(advice.text)).AtMost(2)),
		kit.Row(6, skip, button("guide/close", "Close the guide", g.Close)))})
}

// Pointer rings the control that the card speaks of. It has to be drawn after the screen.
func (g *Guide) Pointer() kit.Node { return kit.Ring(g.advice().control, kit.Warning) }

// Finished reports whether every step has been done or skipped.
func (g *Guide) Finished() bool { return g.step == finished }
