package kit

import (
	"cmp"
	"image/color"
	"time"

	"holoscreen/ui/window/keys"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Entry is a box to type in. It has either Changed, for text that the screen holds as it is typed,
// or Commit, for an edit that is saved as one command on Enter or on leaving the box.
// Notes are also committed whenever the typing pauses.
type Entry struct {
	// Key finds the control again. It must be unique in the window, and name the record that it edits.
	Key, Text, Hint string
	// Width is 0 to take all there is. Lines above 1 make a box for notes.
	Width float32
	Lines int
	// Short text is selected on arrival, so that typing replaces it.
	Short   bool
	Changed func(text string)
	Commit  func(text string)
	// Keys sees each key first, and reports whether it dealt with it.
	Keys func(key fyne.KeyName) bool
	// TakesTab passes Tab to Keys, where otherwise it moves the focus.
	TakesTab bool
}

func (e Entry) measure(_ *view, limit float32) fyne.Size {
	return fyne.NewSize(min(limit, cmp.Or(e.Width, limit)), controlHeight+float32(max(0, e.Lines-1))*20)
}

func (e Entry) draw(v *view, at rect) {
	box := keep(v, e.Key, func() *entryBox { return newEntryBox(v, e.Lines > 1) })
	box.spec, box.at = e, at
	if box.PlaceHolder != e.Hint {
		box.SetPlaceHolder(e.Hint)
	}
	v.place(box, at)
	if v.wheel != nil {
		v.place(box.cover, at)
	}
	if box.Text != e.Text && !box.unsaved() {
		box.load()
	}
	if look := (entryLook{v.zoom, Foreground.resolve(), styleFor(box.Text+e.Hint, box.TextStyle)}); look != box.look {
		box.look, box.TextStyle = look, look.style
		box.Refresh()
	}
}

// savingPause is how long typing has to stop before notes are saved.
const savingPause = 1500 * time.Millisecond

// entryLook is enough of the theme and the font to tell that it has changed.
type entryLook struct {
	zoom  float32
	ink   color.Color
	style fyne.TextStyle
}

type entryBox struct {
	widget.Entry
	spec  Entry
	view  *view
	at    rect
	look  entryLook
	cover *wheelCover
	// typed is set once the GM has changed the text, and loading while the screen does.
	typed, loading bool
	focused        bool
	pause          *time.Timer
}

func newEntryBox(v *view, multiLine bool) *entryBox {
	box := &entryBox{view: v}
	box.MultiLine, box.Wrapping = multiLine, fyne.TextWrap(fyne.TextTruncateClip)
	if multiLine {
		box.Wrapping = fyne.TextWrapWord
	}
	box.OnChanged, box.cover = box.changed, newWheelCover(v)
	box.ExtendBaseWidget(box)
	return box
}

func (b *entryBox) CreateRenderer() fyne.WidgetRenderer {
	renderer := b.Entry.CreateRenderer()
	for _, object := range renderer.Objects() {
		if scroll, ok := object.(*container.Scroll); ok && b.MultiLine {
			b.cover.notes = scroll
		}
	}
	return renderer
}

func (b *entryBox) unsaved() bool { return b.typed && b.spec.Commit != nil }

func (b *entryBox) load() {
	b.typed, b.loading = false, true
	b.SetText(b.spec.Text)
	b.loading = false
	if b.MultiLine { // the first refresh wraps the text, and only a second makes room for the lines
		b.Refresh()
	}
	if b.view.stage.canvas.Focused() == b && !b.MultiLine {
		b.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	}
}

func (b *entryBox) changed(text string) {
	if b.loading {
		return
	}
	first := !b.typed
	b.typed = true
	if b.stopTimer(); b.MultiLine && b.spec.Commit != nil {
		b.pause = time.AfterFunc(savingPause, func() { b.view.stage.Queue(b.commit) })
	}
	if b.spec.Changed != nil {
		b.view.stage.run(func() { b.spec.Changed(text) })
	} else if first || styleFor(text, b.TextStyle) != b.TextStyle {
		b.view.stage.Refresh()
	}
}

func (b *entryBox) stopTimer() {
	if b.pause != nil {
		b.pause.Stop()
	}
}

func (b *entryBox) commit() {
	if b.stopTimer(); b.unsaved() {
		b.typed = false
		stage := b.view.stage
		stage.run(func() {
			earlier := stage.interrupted
			stage.interrupted = false
			b.spec.Commit(b.Text)
			b.typed = b.MultiLine && stage.interrupted // notes that could not be saved stay in their box
			stage.interrupted = stage.interrupted || earlier
		})
	}
}

func (b *entryBox) retire() {
	b.stopTimer()
	b.typed = false
}

func (b *entryBox) AcceptsTab() bool { return b.spec.TakesTab }

func (b *entryBox) FocusGained() {
	b.Entry.FocusGained()
	b.view.reveal(b.at)
	if b.spec.Short && b.Text != "" {
		b.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	b.view.stage.run(func() { b.focused = true })
}

func (b *entryBox) FocusLost() {
	b.Entry.FocusLost()
	b.focused = false
	b.view.stage.run(b.commit)
}

func (b *entryBox) TypedKey(key *fyne.KeyEvent) {
	stage, name := b.view.stage, keyName(key)
	switch {
	case stage.actAlone(name):
	case b.spec.Keys != nil && b.spec.Keys(name):
		stage.Refresh()
	case name == fyne.KeyEscape && b.spec.Commit != nil:
		if !b.MultiLine { // a stray Esc must not cost a page of notes
			b.load()
		}
		stage.Unfocus()
		stage.Refresh()
	case b.MultiLine:
		b.Entry.TypedKey(key)
	case name == fyne.KeyReturn && b.spec.Commit != nil:
		b.commit()
	case name == fyne.KeyReturn, name == fyne.KeyEscape, name == fyne.KeyUp, name == fyne.KeyDown, name == fyne.KeyPageUp, name == fyne.KeyPageDown:
		stage.typedKey(key)
	default:
		b.Entry.TypedKey(key)
	}
}

// TypedShortcut keeps for the entry only what edits text. Undo is its own only while text is being edited.
func (b *entryBox) TypedShortcut(shortcut fyne.Shortcut) {
	switch shortcut.(type) {
	case *fyne.ShortcutUndo, *fyne.ShortcutRedo:
		if b.typed && (b.Text != "" || b.unsaved()) {
			b.Entry.TypedShortcut(shortcut)
			return
		}
	}
	if !b.view.stage.act(keys.Of(shortcut)) {
		b.Entry.TypedShortcut(shortcut)
	}
}
