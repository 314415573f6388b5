package mapscreen

import (
	"time"

	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

// Gesture is all that the GM is doing on the map that the players might watch.
func (b *Board) Gesture() table.Gesture {
	gesture, d := b.play.Declared(), b.drag
	if b.ground().view == nil {
		return gesture
	}
	switch dragging := d != nil && d.moved && !d.panning; {
	case dragging && b.tool == rulerTool:
		gesture.Ruler = b.measured(d.from(), b.pointer)
	case len(b.ruler) == 2:
		gesture.Ruler = b.measured(b.ruler[0], b.ruler[1])
	case dragging && len(d.tokens) > 0 && !d.adding:
		gesture.Walker, gesture.To = d.tokens[0].Character, b.landing(d, d.tokens[0])
	}
	return gesture
}

func (b *Board) measured(ends ...model.Point) (ruler table.Ruler) {
	for _, end := range ends {
		ruler.Ends = append(ruler.Ends, b.ground().field.Snap(pieceAt(end)))
		if token, ok := b.tokenAt(end); ok {
			ruler.Of = append(ruler.Of, token.Character)
		}
	}
	return ruler
}

func (b *Board) ping(at model.Point) { b.desk.Run(table.Ping{At: at}) }

// pingOptions has the ping for a right click, if the players would see it.
func (b *Board) pingOptions(at model.Point) []kit.Option {
	if b.desk.Preparing() || !b.ground().view.Bounds().Has(at) {
		return nil
	}
	return []kit.Option{{Label: "Ping", Hint: "long click", Do: func() { b.ping(at) }}}
}

// pingIfHeld makes a ping of a press on bare ground that is held still.
func (b *Board) pingIfHeld(d *drag) {
	const held = 500 * time.Millisecond
	if len(d.tokens) > 0 || b.keyed || b.desk.Preparing() {
		return
	}
	d.holding = time.AfterFunc(held, func() {
		b.desk.Stage.Post(func() {
			if b.drag == d && !d.moved {
				d.moved = true // and so is no click
				b.ping(d.from())
			}
		})
	})
}

func (b *Board) showPings(c mapview.Canvas) {
	if !b.desk.Preparing() {
		c.Pings(b.desk.Table.Pings())
	}
}
