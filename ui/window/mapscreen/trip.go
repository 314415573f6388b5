package mapscreen

import (
	"errors"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
	"holoscreen/ui/window/parts"
)

// trip is how a token can move by the rules. Its Trip is nil where they do not apply.
type trip struct {
	*fight.Trip
	bands []band
}

// band is a stretch of one row that a token can get to, by the nth of its legs.
type band struct {
	model.Rect
	leg int
}

// trip is worked out once for a drag, unless the campaign changes on the way.
func (b *Board) trip(id model.ID) trip {
	return b.trips.Get(b.desk, string(id), func() trip {
		planned, err := b.desk.Table.Maps().Trip(id)
		if !b.desk.Check(err) || planned == nil || !planned.Ruled() {
			return trip{}
		}
		return trip{planned, bands(planned, b.ground().view.Plane)}
	})
}

func bands(t *fight.Trip, plane board.Plane) (found []band) {
	const widest = 60 // cells: any more would be slow to find, and fill the screen
	half, legs := model.Pt(0.5, 0.5), t.Legs()
	if plane.Grid == model.Hexes {
		half.Y = board.HexRow / 2
	}
	if len(legs) == 0 || t.Left() > widest*plane.Scale.Cell {
		return nil
	}
	for _, spot := range t.Within(t.Left()) {
		leg := slices.IndexFunc(legs, func(leg rules.Leg) bool { return leg.Covers(spot.Distance) })
		cell := band{model.Rect{Min: spot.At.Minus(half), Max: spot.At.Plus(half)}, leg}
		if last := len(found) - 1; last >= 0 && found[last].leg == leg && found[last].Min.Y == cell.Min.Y && cell.Min.X-found[last].Max.X < half.X {
			found[last].Max = cell.Max
		} else {
			found = append(found, cell)
		}
	}
	return found
}

// ruled returns the trip of a drag that is a move by the rules.
func (b *Board) ruled(d *drag) (t trip, ok bool) {
	if d == nil || !d.moved || d.adding || len(d.tokens) == 0 {
		return trip{}, false
	}
	t = b.trip(d.tokens[0].Character)
	return t, t.Trip != nil
}

// shadeReach shades how far the token in hand can get, more faintly as it costs more, or else where one is due to leap or be thrown.
func (b *Board) shadeReach(c mapview.Canvas) {
	t, dragging := b.ruled(b.drag)
	if due, found := lists.Find(b.desk.Fight().Order, func(who *rules.Figure) bool { return who.Seat.Stride.Carry.Distance > 0 }); found && b.drag == nil {
		t = b.trip(due.ID)
		c.Callout(due.Seat.Token.At, -1.8, kit.Text(due.Seat.Stride.Carry.Action+": drag the token").Bold().In(kit.OnAccent), kit.Good)
	} else if !dragging {
		return
	}
	clarities := [...]float64{0.62, 0.76, 0.87}
	for _, band := range t.bands {
		c.Rect(band.Rect, kit.Style{Fill: kit.Good.Translucent(clarities[min(band.leg, len(clarities)-1)])})
	}
}

// showJourney draws the way that a token would go, with what that costs and provokes or why it is refused.
func (b *Board) showJourney(c mapview.Canvas, t trip, token board.Token, to model.Point) {
	journey, scale := t.Plan(to), b.ground().view.Scale
	lines, ink := []string{scale.Say(journey.Distance)}, kit.Good
	switch {
	case !journey.Open:
		lines, ink = []string{"No way through"}, kit.Danger
	case len(journey.Stops) == 1:
	case journey.Barred != "":
		lines, ink = []string{kit.Sentence(journey.Barred)}, kit.Danger
		if t.Left() > 0 {
			lines[0] = board.FormatDistance(journey.Distance) + " of " + scale.Say(t.Left()) + ": too far"
		}
	default:
		lines[0] += ": " + journey.Cost
	}
	for _, foe := range journey.Leaves {
		lines = append(lines, journey.Provokes+": "+foe.Name)
		c.Ring(foe.Seat.Token.At, 0.75, 2, kit.Warning)
	}
	c.Ring(token.At, mapview.TokenRadius(token), 1.5, ink)
	c.Ring(journey.End(), mapview.TokenRadius(token), 2, ink)
	c.Guide(3, ink, journey.Stops...)
	for i, line := range lines {
		c.Callout(to.Minus(model.Pt(0, token.Size/2)), 0.2+float64(i-len(lines)), kit.Text(line).Bold().In(kit.OnAccent), ink)
		ink = kit.Warning
	}
}

// travel makes a move by the rules or, if they forbid it, asks whether to go ahead. freely puts the same tokens there without them.
func (b *Board) travel(move table.Go, freely table.Place) {
	title := "Move " + parts.Names(b.desk, freely.IDs)
	err := parts.RunOffering(b.desk, title, move)
	if !errors.As(err, new(rules.Refusal)) {
		b.desk.Check(err)
		return
	}
	move.Anyway, freely.By = true, table.Lifting
	anyway := false
	b.desk.Stage.Show(kit.Dialog{
		Title: title + "?", Width: 480, Confirm: "Move anyway",
		Body: func() kit.Node {
			return kit.Column(kit.Gap, kit.Problem(err), kit.Note("Placing, like a drag begun with Shift, spends nothing and provokes nobody."))
		},
		Other: []kit.Choice{{Label: "Just place", Do: func() error { return b.desk.Confirm(freely) }}},
		Do: func() error {
			anyway = true
			return nil
		},
		Then: func() {
			if anyway {
				b.desk.Check(parts.RunOffering(b.desk, title, move))
			}
		},
	})
}
