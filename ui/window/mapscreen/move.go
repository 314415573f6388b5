package mapscreen

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

// tokenAt returns the token that is drawn on top at a place.
func (b *Board) tokenAt(at model.Point) (found board.Token, ok bool) {
	for _, token := range b.ground().view.Tokens {
		if token.At.Minus(at).Length() <= token.Size/2 && (!ok || found.Out || !token.Out) {
			found, ok = token, true
		}
	}
	return found, ok
}

// grab takes hold of the token under the pointer, with the rest of the selection if it is part of it, or else of the map.
func (b *Board) grab() {
	pressed, ok := b.tokenAt(b.pointer)
	if !ok {
		b.drag.panning = !b.drag.adding && !b.aiming.steerable() && !b.keyed
		return
	}
	b.drag.tokens = []board.Token{pressed}
	selected := b.play.Selected()
	for _, token := range b.ground().view.Tokens {
		if token.Character != pressed.Character && slices.Contains(selected, pressed.Character) && slices.Contains(selected, token.Character) {
			b.drag.tokens = append(b.drag.tokens, token)
		}
	}
}

// landing is where a carried token would be put down. The rest keep their places beside the first.
func (b *Board) landing(d *drag, token board.Token) model.Point {
	plane, first := b.ground().view.Plane, d.tokens[0]
	shift := plane.Snap(board.Piece{At: first.At.Plus(b.pointer.Minus(d.from())), Size: first.Size}).Minus(first.At)
	return plane.Snap(board.Piece{At: token.At.Plus(shift), Size: token.Size})
}

func (b *Board) finishMove(d *drag) {
	switch {
	case !d.moved:
		b.click(d)
	case len(d.tokens) > 0:
		place := table.Place{By: table.Walking}
		if d.adding {
			place.By = table.Lifting
		}
		for _, token := range d.tokens {
			place.IDs, place.At = append(place.IDs, token.Character), append(place.At, b.landing(d, token))
		}
		if _, ruled := b.ruled(d); ruled {
			b.travel(table.Go{ID: place.IDs[0], With: place.IDs[1:], Through: place.At[:1]}, place)
		} else {
			b.desk.Run(place)
		}
	case d.adding:
		var inside []model.ID
		for _, token := range b.ground().view.Tokens {
			if model.Between(d.from(), b.pointer).Has(token.At) {
				inside = append(inside, token.Character)
			}
		}
		b.play.Select(inside)
	}
}

func (b *Board) click(d *drag) {
	view, at := b.ground().view, d.from()
	waiting := slices.DeleteFunc(slices.Clone(b.play.Selected()), func(id model.ID) bool { return !slices.Contains(b.unplaced(), id) })
	switch {
	case b.aiming.steerable() && !d.adding && len(d.tokens) > 0:
		b.play.AimToward(d.tokens[0].At)
	case len(d.tokens) > 0:
		b.play.Pick(d.tokens[0].Character, d.adding)
	case b.onDoor(at):
		b.clickDoor(at)
	case b.aiming.steerable():
		b.play.AimToward(at)
	case len(waiting) > 0 && view.Bounds().Has(at):
		b.desk.Run(table.Deploy{IDs: waiting, Around: &at})
	default:
		b.play.Select(nil)
	}
}

// unplaced lists the combatants who have no token.
func (b *Board) unplaced() (ids []model.ID) {
	for _, who := range b.desk.Fight().Combatants() {
		if !who.Seat.Token.Placed && !b.desk.Fight().Carried(who) {
			ids = append(ids, who.ID)
		}
	}
	return ids
}

// carried returns the tokens, with those that are being dragged where they would land.
func (b *Board) carried() []board.Token {
	tokens, d := b.ground().view.Tokens, b.drag
	if d == nil || !d.moved || len(d.tokens) == 0 {
		return tokens
	}
	tokens = slices.Clone(tokens)
	for i, token := range tokens {
		if slices.ContainsFunc(d.tokens, func(held board.Token) bool { return held.Character == token.Character }) {
			tokens[i].At = b.landing(d, token)
		}
	}
	return tokens
}

// showMove draws the way that a dragged token would walk, against how far one move takes it.
func (b *Board) showMove(c mapview.Canvas, d *drag) {
	if len(d.tokens) == 0 {
		if d.adding && d.moved {
			c.Rect(model.Between(d.from(), b.pointer), marquee(kit.Accent))
		}
		return
	}
	first, field := d.tokens[0], b.ground().field
	who, to := b.desk.Find(first.Character), b.landing(d, first)
	if who == nil || !d.moved {
		return
	}
	if t, ruled := b.ruled(d); ruled {
		b.showJourney(c, t, first, to)
		return
	}
	if d.paths == nil || d.paths.Walls != field { // a door can be opened on the way
		d.paths = field.PathsFrom(first.At)
	}
	stops, open := d.paths.To(to)
	gone, speed, ink := field.Walk(stops), b.desk.Table.Rules().Footprint(who).Speed, kit.Good
	text := board.FormatDistance(gone) + " of " + field.Say(speed)
	if len(field.Scale.Lengths) > 0 {
		text = board.FormatDistance(gone) + " " + field.Scale.Unit + " of " + field.Say(speed)
	}
	if gone > speed {
		text, ink = text+": too far", kit.Warning
	}
	switch scenes := b.desk.Table.Scenes(); {
	case open:
	case d.adding || scenes.Open() != scenes.Live():
		text, ink = text+", past a wall", kit.Warning
	default:
		text, ink = "No way through", kit.Warning
	}
	c.Ring(first.At, field.Radius(board.Piece{Size: 1}, speed), 1.5, kit.Good)
	c.Ring(first.At, mapview.TokenRadius(first), 1.5, ink)
	c.Guide(2, ink, stops...)
	c.Callout(to.Minus(model.Pt(0, first.Size/2)), -0.8, kit.Text(text).Bold().In(kit.OnAccent), ink)
}

func (b *Board) onDoor(at model.Point) bool {
	const reach = 0.25
	_, found := board.Nearest(b.ground().view.Marks, at, reach, model.Door)
	return found
}

// pieceAt is one cell's worth of room.
func pieceAt(at model.Point) board.Piece { return board.Piece{At: at, Size: 1} }
