package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"holoscreen/ui/window/keys"
)

// Bind has the keys of a map work wherever the focus is. Call it again when the map has changed.
func (s *Stage) Bind(bound *keys.Map, take func(keys.Action)) {
	s.Keys, s.take = bound, take
	for _, chord := range bound.Chords() {
		s.canvas.AddShortcut(chord.Shortcut(), func(fyne.Shortcut) { s.act(chord) })
		if chord.Key == fyne.KeyReturn {
			s.canvas.AddShortcut(keys.Chord{Held: chord.Held, Key: fyne.KeyEnter}.Shortcut(), func(fyne.Shortcut) { s.act(chord) })
		}
	}
}

// Press does what the keyboard would for a chord, which the control that has the focus may keep for itself.
func (s *Stage) Press(chord keys.Chord) {
	if focused, ok := s.canvas.Focused().(fyne.Shortcutable); ok {
		focused.TypedShortcut(chord.Shortcut())
		return
	}
	s.act(chord)
}

// Wants reports whether the control that has the focus has a use of its own for a chord.
func (s *Stage) Wants(chord keys.Chord) bool {
	switch s.canvas.Focused().(type) {
	case *catcherBox:
		return chord != keys.Chord{}
	case *entryBox:
		return chord == keys.Usual(fyne.KeyZ, false) || chord == keys.Usual(fyne.KeyY, false)
	default:
		return false
	}
}

// Take takes an action as its key would, if it had one.
func (s *Stage) Take(action keys.Action) { s.run(func() { s.take(action) }) }

// act takes a chord's action, and reports whether it has one.
func (s *Stage) act(chord keys.Chord) bool {
	action, bound := s.Keys.Action(chord)
	if bound {
		s.Take(action)
	}
	return bound
}

// actAlone is act for an F key, which Fyne sends as a plain key and not as a shortcut.
func (s *Stage) actAlone(key fyne.KeyName) bool { return keys.IsFunction(key) && s.act(alone(key)) }

func alone(key fyne.KeyName) keys.Chord {
	if ShiftHeld() {
		return keys.Chord{Held: keys.Shift, Key: key}
	}
	return keys.Chord{Key: key}
}

// ShiftHeld reports whether Shift is down, which a key's own event does not say.
func ShiftHeld() bool {
	driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	return ok && driver.CurrentKeyModifiers()&fyne.KeyModifierShift != 0
}

// Catcher is a box that takes every chord pressed while it has the focus. Enter, Esc and Tab keep their meaning.
type Catcher struct {
	// Key finds the control again. It must be unique in the window.
	Key    string
	Caught func(keys.Chord)
	Node   Node
}

func (c Catcher) measure(v *view, limit float32) fyne.Size { return c.Node.measure(v, limit) }

func (c Catcher) draw(v *view, at rect) {
	box := keep(v, c.Key, func() *catcherBox {
		box := &catcherBox{stage: v.stage}
		box.ExtendBaseWidget(box)
		return box
	})
	border := lineColor
	if box.focused {
		border = Accent
	}
	box.Catcher = c
	v.box(at, InputColor, border, radius)
	v.place(box, at)
	c.Node.draw(v, at)
}

type catcherBox struct {
	widget.BaseWidget
	Catcher
	stage   *Stage
	focused bool
}

func (b *catcherBox) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}

func (b *catcherBox) retire()                 {}
func (b *catcherBox) FocusGained()            { b.stage.run(func() { b.focused = true }) }
func (b *catcherBox) FocusLost()              { b.stage.run(func() { b.focused = false }) }
func (b *catcherBox) Tapped(*fyne.PointEvent) { b.stage.Focus(b.Key) }
func (b *catcherBox) TypedRune(rune)          {}

func (b *catcherBox) TypedKey(key *fyne.KeyEvent) {
	switch name := keyName(key); {
	case name == fyne.KeyReturn, name == fyne.KeyEscape:
		b.stage.typedKey(key)
	case name != fyne.KeyUnknown && !keys.IsModifier(name): // a key that has no name may be AltGr
		b.stage.run(func() { b.Caught(alone(name)) })
	}
}

func (b *catcherBox) TypedShortcut(shortcut fyne.Shortcut) {
	b.stage.run(func() { b.Caught(keys.Of(shortcut)) })
}
