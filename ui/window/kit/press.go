package kit

import (
	"cmp"
	"slices"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Press makes a node something to click, or to reach with Tab and press with Enter or Space.
type Press struct {
	// Key finds the control again. It must be unique in the window.
	Key          string
	Do           func()
	Fill, Border Color
	Round        bool
	// MouseOnly leaves the control out of the Tab order, for what the keys can do another way.
	MouseOnly bool
	// TabLast puts the control after the others in the Tab order, so that Tab runs down a column of boxes beside it.
	TabLast bool
	// SpaceOnly leaves Enter to confirm whatever the control is part of.
	SpaceOnly bool
	// Typed, if set, sees each character but Space first, and reports whether it dealt with it.
	Typed func(r rune) bool
	Node  Node
}

func (p Press) measure(v *view, limit float32) fyne.Size { return p.Node.measure(v, limit) }

func (p Press) draw(v *view, at rect) {
	corner := cornerOf(at, p.Round)
	v.box(at, p.Fill, p.Border, corner)
	if p.Do != nil {
		s := keep(v, p.Key, func() *spot { return newSpot(v) })
		s.Press, s.at = p, at
		s.glow.CornerRadius = min(corner, at.h/2) * v.zoom
		v.place(s, at)
		s.restyle()
		if p.TabLast {
			v.objects, v.last = v.objects[:len(v.objects)-1], append(v.last, s)
		}
	}
	p.Node.draw(v, at)
}

// spot is the widget behind a Press. It draws only the hover and the focus ring.
type spot struct {
	widget.BaseWidget
	Press
	view             *view
	at               rect
	glow             canvas.Rectangle
	hovered, focused bool
	slipped          fyne.Position
}

func newSpot(v *view) *spot {
	s := &spot{view: v}
	s.ExtendBaseWidget(s)
	return s
}

func (s *spot) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(&s.glow) }

func (s *spot) retire() {}

// place is where the spot is in the window.
func (s *spot) place() rect {
	at, size, z := fyne.CurrentApp().Driver().AbsolutePositionForObject(s), s.Size(), zoom()
	return rect{at.X / z, at.Y / z, size.Width / z, size.Height / z}
}

func (s *spot) restyle() {
	s.glow.Hidden = !s.hovered && !s.focused // Fyne paints even what is clear
	s.glow.FillColor, s.glow.StrokeColor, s.glow.StrokeWidth = Color{}.resolve(), Color{}.resolve(), 0
	if s.hovered {
		s.glow.FillColor = theme.Color(theme.ColorNameHover)
	}
	if s.focused {
		s.glow.StrokeColor, s.glow.StrokeWidth = Foreground.resolve(), 2
	}
}

func (s *spot) set(state *bool, on bool) {
	*state = on
	s.restyle()
	canvas.Refresh(s)
}

func (s *spot) MouseIn(*desktop.MouseEvent)    { s.set(&s.hovered, true) }
func (s *spot) MouseMoved(*desktop.MouseEvent) {}
func (s *spot) MouseOut()                      { s.set(&s.hovered, false) }
func (s *spot) FocusLost()                     { s.set(&s.focused, false) }

func (s *spot) FocusGained() {
	s.set(&s.focused, true)
	s.view.reveal(s.at)
}

// Disabled, Enable and Disable are how Fyne learns to pass over a control on Tab.
func (s *spot) Disabled() bool { return s.MouseOnly }
func (s *spot) Enable()        {}
func (s *spot) Disable()       {}

// Tapped takes the focus off whatever has it, which saves a typed edit and leaves Enter to the screen.
func (s *spot) Tapped(*fyne.PointEvent) {
	if s.view.stage.Unfocus() {
		s.press()
	}
}

// Dragged and DragEnd make a click of a press that slips, which a scroller would otherwise swallow.
func (s *spot) Dragged(e *fyne.DragEvent) { s.slipped = e.Position }

func (s *spot) DragEnd() {
	if at, size := s.slipped, s.Size(); at.X >= 0 && at.Y >= 0 && at.X < size.Width && at.Y < size.Height {
		s.Tapped(nil)
	}
}

func (s *spot) press() {
	s.view.stage.pressed = s
	s.view.stage.run(s.Do)
	s.view.stage.pressed = nil
}

// TypedRune handles Space, which as a key would also be typed into whatever the press focuses.
func (s *spot) TypedRune(r rune) {
	if r == ' ' {
		s.press()
		return
	}
	if s.Typed == nil || !s.Typed(r) {
		s.view.stage.typedRune(r)
	}
}

// TypesAhead is the Typed of the Press with a key, if that opens a list: a letter opens it, and begins the search.
func (s *Stage) TypesAhead(key string) func(rune) bool {
	return func(r rune) bool {
		opener, drawn := s.controls[key].(*spot)
		if !drawn || !unicode.IsLetter(r) {
			return false
		}
		opener.press()
		s.typedRune(r)
		return true
	}
}

func (s *spot) TypedKey(key *fyne.KeyEvent) {
	if keyName(key) == fyne.KeyReturn && !s.SpaceOnly {
		s.press()
		return
	}
	s.view.stage.typedKey(key)
}

const controlHeight = 28

// InputColor fills what takes typing or a choice.
var InputColor = Color{name: theme.ColorNameInputBackground}

// Button is a labelled Press. Without Do it is shown dimmed.
type Button struct {
	// Key is the label unless it is given.
	Key, Label string
	// Hint names the button's key on the keyboard.
	Hint    string
	Primary bool
	// Color marks a button that does something out of the ordinary.
	Color Color
	Do    func()
}

func (b Button) node() Node {
	fill, label, hint := Control, Text(b.Label), Caption(b.Hint)
	switch {
	case b.Do == nil:
		fill, label = CardColor, label.In(Muted.Faded())
	case b.Primary:
		fill, label, hint = Accent, label.Bold().In(OnAccent), hint.In(Color{name: OnAccent.name, clarity: 60})
	case b.Color != Color{}:
		fill, label = b.Color.Tint(), label.In(b.Color)
	}
	content := Row(6, Shrink(label), If(b.Hint != "", hint))
	return Press{Key: cmp.Or(b.Key, b.Label), Do: b.Do, Fill: fill, Node: Tall(controlHeight, Pad(10, 0, content))}
}

func (b Button) measure(v *view, limit float32) fyne.Size { return b.node().measure(v, limit) }
func (b Button) draw(v *view, at rect)                    { b.node().draw(v, at) }

// Glyph is a small button with one character, such as + or ×.
func Glyph(key, glyph string, do func()) Press {
	label := Text(glyph).Size(15).In(Muted).Centered()
	if do == nil {
		label = label.In(Muted.Tint())
	}
	return Press{Key: key, Do: do, Node: sized{label, 20, 22}}
}

// ChipButton is a Chip that can be pressed.
func ChipButton(key, text string, color Color, do func()) Node {
	pill := chip(color, Caption(text).In(color))
	return Press{Key: key, Do: do, Fill: pill.Fill, Round: true, Node: Pad(pill.X, 2, pill.Node)}
}

// Toggle is a switch with its label.
func Toggle(key, label string, on bool, set func(bool)) Press {
	return Press{Key: key, SpaceOnly: true, Do: func() { set(!on) }, Node: Tall(controlHeight, Pad(Tight, 0, Row(6, Tick(on), If(label != "", Shrink(Text(label))))))}
}

// LongToggle is a Toggle whose label wraps where it would be cut off.
func LongToggle(key, label string, on bool, set func(bool)) Press {
	press := Toggle(key, "", on, set)
	press.Node = Row(0, Space(0, controlHeight), Shrink(Pad(Tight, 3, Row(6, Tick(on), Shrink(Wrap(Long(label)))))))
	return press
}

// RowToggle is a Toggle at the head of a row of boxes. Tab comes to it after all the boxes.
func RowToggle(key, label string, on bool, set func(bool)) Node {
	press := Toggle(key, label, on, set)
	press.TabLast = true
	return press
}

// Dropdown shows a choice, and opens a list to change it.
func Dropdown(key, value string, open func()) Press {
	content := drawnAs{Row(Gap, Shrink(Text(value)), Chevron()), Row(Gap, Grow(Text(value)), Chevron())}
	return Press{Key: key, Do: open, Fill: InputColor, Border: lineColor, Node: Tall(controlHeight, Pad(9, 0, content))}
}

// Segments is a choice among a few options that are all in view.
func Segments(key string, labels []string, chosen int, choose func(int)) Node {
	return segments(key, labels, chosen, choose, false)
}

// RowSegments is Segments in a row of boxes. Tab comes to it after all the boxes.
func RowSegments(key string, labels []string, chosen int, choose func(int)) Node {
	return segments(key, labels, chosen, choose, true)
}

func segments(key string, labels []string, chosen int, choose func(int), tabLast bool) Node {
	const many = 8
	nodes, pad := make([]Node, len(labels)), float32(9)
	if len(labels) > many { // the map's tools have to fit in a laptop's window
		pad = 5
	}
	for i, label := range labels {
		press := Press{Key: key + "/" + label, SpaceOnly: true, TabLast: tabLast, Do: func() { choose(i) }, Node: Tall(controlHeight-4, Pad(pad, 0, Text(label).In(Muted)))}
		if i == chosen {
			press.Fill, press.Border, press.Node = Accent.Tint(), Accent, Tall(controlHeight-4, Pad(pad, 0, Text(label)))
		}
		nodes[i] = press
	}
	return Row(0, Box{Fill: CardColor, X: 2, Y: 2, Node: Row(2, nodes...)})
}

// Either is Segments for a state that is off or on.
func Either(key, off, on string, state *bool) Node {
	return Segments(key, []string{off, on}, slices.Index([]bool{false, true}, *state), func(i int) { *state = i == 1 })
}

// Stepper is a minus and a plus for a number. A step that is out of range is dimmed.
type Stepper struct {
	Key             string
	Value, Min, Max int
	Set             func(int)
	// MouseOnly is for a number that can also be typed.
	MouseOnly bool
}

// Around sets the stepper on either side of a node.
func (s Stepper) Around(middle Node) Node {
	step := func(glyph string, to int) Node {
		press := Glyph(s.Key+glyph, glyph, func() { s.Set(to) })
		if to < s.Min || to > s.Max {
			press = Glyph("", glyph, nil)
		}
		press.MouseOnly = s.MouseOnly
		return press
	}
	return Row(2, step("−", s.Value-1), Shrink(middle), step("+", s.Value+1))
}
