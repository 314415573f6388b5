package kit

import (
	"maps"
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"holoscreen/internal/lists"
	"holoscreen/ui/window/filedialog"
	"holoscreen/ui/window/keys"
)

// Content is what a window shows, under any dialogs.
type Content interface {
	Build() Node
	// Key and Rune get what is typed that no control wants. Enter always arrives as fyne.KeyReturn.
	Key(key fyne.KeyName)
	Rune(r rune)
}

// Stage draws a content and its dialogs on a window's canvas, and routes the keyboard.
type Stage struct {
	Window fyne.Window
	// Queue has a function run on the window's goroutine. Tests replace it, since Fyne's test driver has no such goroutine.
	Queue func(func())
	// FileDialogs are the system's own, or nil.
	FileDialogs filedialog.System
	// Keys is for naming an action's key. See Bind.
	Keys *keys.Map

	canvas   fyne.Canvas
	content  Content
	root     *view
	overlays []*overlay
	controls map[string]control
	take     func(keys.Action)
	// pressed is the control whose action is running, for a list to open beside.
	pressed *spot
	// opening, if set, is where it opens instead.
	opening *rect
	// focus is the key of the control to focus once it is drawn.
	focus string
	typed rune
	// busy counts the handlers under way. The stage is drawn once, when the outermost ends.
	busy int
	// interrupted is set when saving an edit has failed.
	interrupted bool
	// paged is the scroller that Page Up and Page Down move.
	paged  *scroller
	widths widths
	// density is the screen's pixels to one of Fyne's units, as last seen.
	density float32
}

// NewStage fills a window with a content.
func NewStage(window fyne.Window, content Content) *Stage {
	s := &Stage{Window: window, Queue: fyne.Do, canvas: window.Canvas(), content: content, controls: map[string]control{}, Keys: &keys.Map{}}
	s.root, s.density = newView(s), densityOf(s.canvas)
	s.canvas.SetOnTypedKey(s.typedKey)
	s.canvas.SetOnTypedRune(s.typedRune)
	window.SetPadded(false)
	window.SetContent(s.root)
	return s
}

// Refresh builds and draws everything again. Controls do so themselves after each action.
func (s *Stage) Refresh() { s.run(func() {}) }

// Post runs a handler and draws, from any goroutine.
func (s *Stage) Post(handler func()) { s.Queue(func() { s.run(handler) }) }

func (s *Stage) run(handler func()) {
	s.busy++
	defer func() { s.busy-- }()
	if handler(); s.busy > 1 {
		return
	}
	if s.draw(); s.settleFocus() {
		s.draw()
	}
}

func (s *Stage) draw() {
	s.paged, s.root.root = nil, s.content.Build()
	s.root.paint()
	for _, o := range s.overlays {
		s.paged = nil
		o.rebuild()
	}
}

// settleFocus takes the keyboard from a control that is no longer drawn, gives it to the one asked for,
// and reports whether it did either.
func (s *Stage) settleFocus() (moved bool) {
	if held, ours := s.canvas.Focused().(control); ours && !slices.Contains(slices.Collect(maps.Values(s.controls)), held) {
		s.canvas.Unfocus()
		moved = true
	}
	target, ok := s.controls[s.focus].(fyne.Focusable)
	typed := s.typed
	if s.focus, s.typed = "", 0; !ok {
		return moved
	}
	if s.canvas.Focus(target); typed != 0 {
		target.TypedRune(typed)
	}
	return true
}

// Type is Focus, followed by a character that was typed before the control had the keyboard.
func (s *Stage) Type(key string, r rune) { s.run(func() { s.focus, s.typed = key, r }) }

// Search starts a query afresh in the box with a key, if what was typed is a letter.
func (s *Stage) Search(key string, query *string, r rune) {
	if unicode.IsLetter(r) {
		*query = ""
		s.Type(key, r)
	}
}

// Focus gives the keyboard to the control with a key, as soon as it is drawn.
func (s *Stage) Focus(key string) { s.run(func() { s.focus = key }) }

// Focused reports whether the control with a key has the keyboard, or is about to.
func (s *Stage) Focused(key string) bool {
	if s.focus == key {
		return true
	}
	if box, ok := s.controls[key].(*entryBox); ok {
		return box.focused // the canvas still names it while it is being told that it has lost the focus
	}
	target, ok := s.controls[key].(fyne.Focusable)
	return ok && s.canvas.Focused() == target
}

// Engaged reports whether a dialog is open, or a control other than the one with a key has the keyboard.
func (s *Stage) Engaged(except string) bool {
	return s.canvas.Overlays().Top() != nil || ((s.focus != "" || s.canvas.Focused() != nil) && !s.Focused(except))
}

// Unfocus takes the keyboard from whatever has it, which saves an edit that is being typed.
// If that is refused it returns false, and the click or key that caused it should do no more, so that the GM sees why.
func (s *Stage) Unfocus() bool {
	s.interrupted = false
	s.canvas.Unfocus()
	return !s.interrupted
}

// Interrupt tells Unfocus that something has failed.
func (s *Stage) Interrupt() { s.interrupted = true }

// SaveEdit saves an edit that is being typed without drawing anything, for when the window is gone.
func (s *Stage) SaveEdit() {
	s.busy++
	defer func() { s.busy-- }()
	for _, c := range s.controls {
		if box, ok := c.(*entryBox); ok {
			box.commit()
		}
	}
}

// Editing reports whether an edit has been typed and not yet saved.
func (s *Stage) Editing() bool {
	box, ok := s.canvas.Focused().(*entryBox)
	return ok && box.unsaved()
}

// Unsaved is Editing for any box, including one that was left with notes that could not be saved.
func (s *Stage) Unsaved() bool {
	for _, c := range s.controls {
		if box, ok := c.(*entryBox); ok && box.unsaved() {
			return true
		}
	}
	return false
}

// forget drops a control that is no longer drawn.
func (s *Stage) forget(key string, old control) {
	old.retire()
	if s.controls[key] == old {
		delete(s.controls, key)
	}
}

func (s *Stage) top() *overlay {
	top, _ := lists.Find(s.overlays, func(o *overlay) bool { return o.view == s.canvas.Overlays().Top() })
	return top
}

// OnKey is the Keys of a control that deals with one key itself.
func OnKey(wanted fyne.KeyName, do func()) func(fyne.KeyName) bool {
	return func(key fyne.KeyName) bool {
		if key == wanted {
			do()
		}
		return key == wanted
	}
}

// keyName gives the keypad's Enter the same name as the main one.
func keyName(key *fyne.KeyEvent) fyne.KeyName {
	if key.Name == fyne.KeyEnter {
		return fyne.KeyReturn
	}
	return key.Name
}

func (s *Stage) typedKey(key *fyne.KeyEvent) {
	if slices.Contains(modifiers, key.Name) {
		return
	}
	name := keyName(key)
	if s.actAlone(name) {
		return
	}
	s.run(func() {
		switch shown := s.canvas.Overlays().Top(); {
		case s.paged != nil && (name == fyne.KeyPageUp || name == fyne.KeyPageDown):
			s.paged.page(name == fyne.KeyPageDown)
		case shown == nil:
			s.content.Key(name)
		case s.top() != nil:
			s.top().key(name)
		case name == fyne.KeyEscape: // one of Fyne's own dialogs, which ignore Esc
			shown.Hide()
			s.canvas.Overlays().Remove(shown)
		}
	})
}

func (s *Stage) typedRune(r rune) {
	if s.canvas.Overlays().Top() == nil {
		s.run(func() { s.content.Rune(r) })
	} else if top := s.top(); top != nil && top.typed != nil {
		top.typed(r)
	} else if letter := keys.Latin(r); top != nil && letter != r { // its key came with no name
		s.run(func() { top.key(fyne.KeyName(unicode.ToUpper(letter))) })
	}
}
