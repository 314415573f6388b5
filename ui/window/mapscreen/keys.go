package mapscreen

import (
	"cmp"
	"slices"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/table"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

// TakeKeys has the keyboard work the map or, if it does already, opens the map's menu.
func (b *Board) TakeKeys() {
	switch {
	case b.ground().view == nil:
		PickMap(b.desk, b.desk.Table.Scenes().Open())
	case b.keyed:
		b.pickMenu()
	default:
		b.placeCursor()
	}
}

// placeCursor starts the keyboard's cursor on whoever is selected or acting.
func (b *Board) placeCursor() {
	view := b.ground().view
	b.keyed, b.pointing, b.drag, b.pointer = true, true, nil, b.ground().field.Snap(pieceAt(view.Bounds().Max.Times(0.5)))
	for _, id := range append([]model.ID{b.play.Aiming().Actor}, b.play.Selected()...) {
		if token, ok := view.Token(id); ok {
			b.pointer = token.At
		}
	}
	b.bringIntoSight(b.pointer)
}

// Key works the map, and reports whether it had a use for the key.
func (b *Board) Key(key fyne.KeyName) bool {
	switch way, isArrow := mapview.ArrowWays[key]; {
	case key == fyne.KeyEscape:
		return b.back()
	case key == fyne.KeyReturn && b.tool == gridTool && b.drag == nil && b.ground().view != nil:
		b.keepGrid()
	case key == fyne.KeyReturn && !b.keyed && b.endDrawing():
	case !b.keyed:
		return false
	case isArrow:
		b.step(way)
	case key == fyne.KeyReturn:
		if b.drag == nil {
			b.press(false, false)
		}
		b.release()
	case key == desktop.KeyMenu:
		b.pickCommand()
	case key == fyne.KeyDelete && len(b.play.Selected()) > 0:
		b.desk.Run(table.RemoveTokens{IDs: b.play.Selected()})
	}
	return true
}

// back gives up one thing: the drag, the drawing, the keyboard, and then the tool.
func (b *Board) back() bool {
	switch {
	case b.drag != nil:
		b.drag = nil
	case b.endDrawing():
	case b.keyed:
		b.keyed, b.pointing = false, false
	case b.tool != moveTool:
		b.choose(moveTool)
	default:
		return false
	}
	return true
}

// step moves the cursor by a cell, or by half of one for the tools that work between cells.
func (b *Board) step(way model.Point) {
	view := b.ground().view
	at := b.pointer.Plus(way)
	switch {
	case b.tool != moveTool && b.tool != rulerTool:
		at = b.pointer.Plus(way.Times(0.5))
	case view.Grid == model.Hexes:
		at = view.Snap(pieceAt(board.NextHex(b.pointer, int(way.X), int(way.Y))))
	case b.drag == nil || len(b.drag.tokens) == 0: // a large token is held by its middle, which is between cells
		at = view.Snap(pieceAt(at))
	}
	b.point(view.Bounds().Clamp(at))
	b.bringIntoSight(b.pointer)
}

// Rune works the map, and reports whether the keyboard is the map's.
func (b *Board) Rune(r rune) bool {
	if !b.keyed {
		return false
	}
	switch r = unicode.ToLower(keys.Latin(r)); r {
	case ' ':
		if b.drag == nil {
			b.press(false, false)
		} else {
			b.release()
		}
	case '+', '=':
		b.zoom(zoomStep, b.camera.Drawn(b.pointer))
	case '-':
		b.zoom(1/zoomStep, b.camera.Drawn(b.pointer))
	case '0':
		b.fitted = true
	case 'a':
		if token, ok := b.tokenAt(b.pointer); ok {
			b.play.Pick(token.Character, true)
		}
	case 'o':
		b.desk.Run(table.WorkDoor{At: b.pointer})
	case 'c':
		b.pickCommand()
	case '!':
		b.ping(b.pointer)
	case '?':
		b.showKeys()
	default:
		if at := slices.IndexFunc(tools, func(t *tool) bool { return t.key == r }); at >= 0 && tools[at] == b.tool {
			b.nextSetting()
		} else if at >= 0 {
			b.choose(tools[at])
		}
	}
	return true
}

// nextSetting steps through the settings of the tool in hand.
func (b *Board) nextSetting() {
	switch o := &b.options; b.tool {
	case penTool:
		o.ink = inks[(slices.Index(inks, o.ink)+1)%len(inks)]
	case labelTool:
		if o.public = !o.public; !o.public {
			o.ink = inks[(slices.Index(inks, o.ink)+1)%len(inks)]
		}
	case wallTool, doorTool, groundTool:
		b.nextBuildSetting()
	case lightTool:
		b.nextColour()
	case fogTool:
		o.hiding, o.boxed = o.hiding != (o.boxed != b.ground().walled()), !o.boxed
	}
}

func (b *Board) showKeys() {
	rows := kit.Each([][2]string{
		{"Arrows", "Move the cursor"},
		{"Enter", "Click: select, aim, place, write or erase"},
		{"Space", "Start a drag, and end it"},
		{"C or Menu", "Right click: the commands for a token or a place"},
		{"A", "Add the token to the selection, or take it out"},
		{"O", "Open or close the door beside the cursor"},
		{"!", "Ping: draw the players’ eyes to the cursor"},
		{"Delete", "Take the selection off the map"},
		{"M R P L W D G E F S", "A tool by its initial; again for its next setting"},
		{"I", "The Light tool; again for its next colour"},
		{"+ − 0", "Zoom in, zoom out, fit"},
		{cmp.Or(b.desk.Stage.Keys.Name(keys.WorkMap), "No key"), "The map’s menu"},
		{"Esc", "Give the keys back to the panel"},
	}, func(row [2]string) kit.Node {
		return kit.Row(kit.Gap, kit.Wide(130, kit.Row(0, kit.Chip(row[0], kit.Foreground))), kit.Grow(kit.Text(row[1])))
	})
	b.desk.Stage.Show(kit.Dialog{Title: "Keys on the map", Width: 500, Body: func() kit.Node { return kit.Column(kit.Tight, rows...) }})
}
