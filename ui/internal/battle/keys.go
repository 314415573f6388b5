package battle

import (
	"unicode"

	"fyne.io/fyne/v2"

	"holoscreen/internal/table"
	"holoscreen/model"
)

// TakeKeys has the keyboard work the map, with a cursor that starts on whoever is selected or acting.
func (b *Board) TakeKeys() {
	view := b.ground().view
	if view == nil {
		PickMap(b.Desk, b.Campaign().Open)
		return
	}
	b.keyed, b.pointing, b.drag, b.pointer = true, true, nil, b.ground().field.Snap(pieceAt(view.Bounds().Max.Times(0.5)))
	for _, id := range append([]model.ID{b.play.Aiming().Actor}, b.play.Selected()...) {
		if token, ok := view.Token(id); ok {
			b.pointer = token.At
		}
	}
}

// Key works the map, and reports whether it had a use for the key.
func (b *Board) Key(key fyne.KeyName) bool {
	ways := map[fyne.KeyName]model.Point{fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1}}
	switch way, isArrow := ways[key]; {
	case key == fyne.KeyEscape:
		return b.back()
	case !b.keyed:
		return false
	case isArrow:
		b.step(way)
	case key == fyne.KeyReturn:
		if b.drag == nil {
			b.press(false, false)
		}
		b.release()
	case key == fyne.KeyDelete && len(b.play.Selected()) > 0:
		b.Run(table.Lift{IDs: b.play.Selected()})
	}
	return true
}

// back gives up one thing: the drag, the keyboard, and then the tool.
func (b *Board) back() bool {
	switch {
	case b.drag != nil:
		b.drag = nil
	case b.keyed:
		b.keyed, b.pointing = false, false
	case b.tool != moveTool:
		b.choose(moveTool)
	default:
		return false
	}
	return true
}

// step moves the cursor by a cell, or by half of one for what lies between cells, and keeps it in sight.
func (b *Board) step(way model.Point) {
	view := b.ground().view
	at := view.Bounds().Clamp(b.pointer.Plus(way.Times(0.5)))
	switch {
	case b.tool != moveTool && b.tool != rulerTool, b.drag == nil && b.onDoor(at):
	case b.drag == nil && b.onDoor(b.pointer):
		at = view.Snap(pieceAt(at))
	default:
		at = view.Snap(pieceAt(b.pointer.Plus(way)))
	}
	b.point(at)
	if on := b.camera.Drawn(at); !(model.Rect{Max: b.size}).Has(on) {
		b.pan(b.size.Times(0.5).Minus(on))
	}
}

// Rune works the map, and reports whether the keyboard is the map's.
func (b *Board) Rune(r rune) bool {
	switch {
	case !b.keyed:
		return false
	case r == ' ' && b.drag == nil:
		b.press(false, false)
	case r == ' ':
		b.release()
	case r == '+' || r == '=':
		b.zoom(zoomStep, b.camera.Drawn(b.pointer))
	case r == '-':
		b.zoom(1/zoomStep, b.camera.Drawn(b.pointer))
	case r == '0':
		b.fitted = true
	}
	for _, tool := range tools {
		if tool.key == unicode.ToLower(r) {
			b.choose(tool)
		}
	}
	return true
}
