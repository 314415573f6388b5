package shell

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/internal/lists"
	"holoscreen/ui/window/keys"
)

const editMenu, helpMenu = "Edit", "Help"

// menuBar is the table of actions as macOS shows it, at the top of the screen.
type menuBar struct {
	rows  []menuRow
	items map[keys.Action]*fyne.MenuItem
}

// menuRow is all of an item that takes a new menu to change. Whether it is disabled, macOS asks each time.
type menuRow struct {
	id          keys.Action
	menu, label string
	chord       keys.Chord
}

// UseMenuBar gives the window a menu bar from now on.
func (w *Window) UseMenuBar() {
	w.menuBar = &menuBar{}
	w.Stage.Refresh()
}

func (w *Window) updateMenuBar() {
	bar := w.menuBar
	if bar == nil {
		return
	}
	// macOS has a Quit of its own, which closes the window as its button does.
	shown := slices.DeleteFunc(w.actions(), func(a action) bool { return a.absent || a.id == keys.Menu || a.id == keys.Quit })
	if rows := lists.Map(shown, w.menuRow); !slices.Equal(rows, bar.rows) {
		bar.rows = rows
		w.SetMainMenu(w.buildMenuBar())
	}
	covered := w.Canvas().Overlays().Top() != nil
	for _, a := range shown {
		// A disabled item may swallow its key, so one whose key a box wants stays on.
		bar.items[a.id].Disabled = (a.off || (covered && !a.overDialogs)) && !w.Stage.Wants(a.bound)
	}
}

func (w *Window) menuRow(a action) menuRow {
	row := menuRow{a.id, a.group, a.name, a.bound}
	if a.group == "Holoscreen" {
		row.menu = helpMenu
	}
	switch {
	case a.id == keys.Look: // Fyne moves an item of this name to the application's menu
		row.label = "Settings…"
		if taker, _ := w.Stage.Keys.Action(a.also); taker == a.id {
			row.chord = a.also
		}
	case a.bound.Key != "" && a.bound.Held&^keys.Shift == 0:
		row.label += " (" + a.bound.String() + ")"
	}
	if row.chord.Held&^keys.Shift == 0 { // Fyne would add Cmd to an F key
		row.chord = keys.Chord{}
	}
	return row
}

func (w *Window) buildMenuBar() *fyne.MainMenu {
	bar := w.menuBar
	bar.items = map[keys.Action]*fyne.MenuItem{}
	menus := []*fyne.Menu{{Label: "Campaign"}, {Label: editMenu}}
	for _, row := range bar.rows {
		item := &fyne.MenuItem{Label: row.label, Shortcut: row.chord.Shortcut(), Action: func() { w.Stage.Take(row.id) }}
		if item.Shortcut != nil { // the menu gets the key before the window does, and so has to pass it on
			item.Action = func() { w.Stage.Press(row.chord) }
		}
		menu, found := lists.Find(menus, func(m *fyne.Menu) bool { return m.Label == row.menu })
		if !found {
			menu = &fyne.Menu{Label: row.menu}
			menus = append(menus, menu)
		}
		if bar.items[row.id], menu.Items = item, append(menu.Items, item); row.id == keys.Redo {
			menu.Items = append(menu.Items, w.clipboardItems()...)
		}
	}
	return fyne.NewMainMenu(menus...)
}

func (w *Window) clipboardItems() []*fyne.MenuItem {
	item := func(label string, shortcut fyne.Shortcut) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: func() {
			focused, _ := w.Canvas().Focused().(fyne.Shortcutable)
			canvas, _ := w.Canvas().(fyne.Shortcutable)
			cmp.Or(focused, canvas).TypedShortcut(shortcut)
		}}
	}
	clipboard := w.app.Clipboard()
	return []*fyne.MenuItem{
		fyne.NewMenuItemSeparator(),
		item("Cut", &fyne.ShortcutCut{Clipboard: clipboard}), item("Copy", &fyne.ShortcutCopy{Clipboard: clipboard}),
		item("Paste", &fyne.ShortcutPaste{Clipboard: clipboard}), item("Select all", &fyne.ShortcutSelectAll{}),
		fyne.NewMenuItemSeparator(),
	}
}
