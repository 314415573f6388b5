package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Surface is a place to draw freely, cut off at its edges.
type Surface struct {
	Key   string
	Paint func(*Pen)
	// Dark gives it the dark theme's colours, in either theme.
	Dark bool
	// Mouse, if set, gets all that the mouse does there. After a Move or a Wheel only the surface is painted again,
	// unless Mouse reports that more has changed.
	Mouse func(Mouse) (more bool)
}

// Gesture is something that the mouse does.
type Gesture int

// The gestures. A Move between a Down and an Up is a drag.
const (
	Move Gesture = iota
	Down
	Up
	Wheel
	Leave
)

// Mouse is a gesture at a place on a Surface.
type Mouse struct {
	Gesture
	X, Y float64
	// Other is set if the button that went down is not the main one, and Adding if Shift or Ctrl was held.
	Other, Adding bool
	// Turn is how far the wheel went, away from the user.
	Turn float64
}

func (Surface) measure(_ *view, limit float32) fyne.Size { return fyne.NewSize(limit, 0) }

func (s Surface) draw(v *view, at rect) {
	kept := keep(v, s.Key, func() *surface {
		made := &surface{pen: Pen{view: newView(v.stage)}}
		made.ExtendBaseWidget(made)
		return made
	})
	kept.spec, kept.pen.view.dark, kept.pen.view.fixedZoom = s, s.Dark || v.dark, v.fixedZoom
	v.place(kept, at)
	kept.paint()
}

type surface struct {
	widget.BaseWidget
	spec Surface
	pen  Pen
	last Mouse
	held bool
}

func (s *surface) CreateRenderer() fyne.WidgetRenderer { return surfaceRenderer{s} }

type surfaceRenderer struct{ *surface }

func (surfaceRenderer) Layout(fyne.Size)               {}
func (surfaceRenderer) Refresh()                       {}
func (surfaceRenderer) MinSize() fyne.Size             { return fyne.Size{} }
func (surfaceRenderer) Destroy()                       {}
func (r surfaceRenderer) Objects() []fyne.CanvasObject { return r.pen.view.objects }

func (s *surface) retire() {
	s.pen.begin(fyne.Size{})
	s.pen.finish()
}

func (s *surface) paint() {
	s.pen.begin(s.Size())
	s.spec.Paint(&s.pen)
	s.pen.finish()
	canvas.Refresh(s)
}

func (s *surface) tell(gesture Gesture, at fyne.Position) {
	if s.spec.Mouse == nil {
		return
	}
	stage := s.pen.view.stage
	s.last.Gesture, s.last.X, s.last.Y = gesture, float64(at.X/zoom()), float64(at.Y/zoom())
	switch {
	case gesture == Down || gesture == Up:
		stage.run(func() { s.spec.Mouse(s.last) })
	case s.spec.Mouse(s.last):
		stage.Refresh()
	default:
		s.paint()
	}
}

func (s *surface) here() fyne.Position {
	return fyne.NewPos(float32(s.last.X)*zoom(), float32(s.last.Y)*zoom())
}

func (s *surface) MouseDown(e *desktop.MouseEvent) {
	if !s.held && s.pen.view.stage.Unfocus() {
		s.held, s.last = true, Mouse{Other: e.Button != desktop.MouseButtonPrimary, Adding: e.Modifier != 0}
		s.tell(Down, e.Position)
	}
}

// DragEnd ends a press too, since Fyne reports a release in one way or both.
func (s *surface) DragEnd() {
	if s.held {
		s.held = false
		s.tell(Up, s.here())
	}
}

// MouseUp is followed by Fyne taking the keyboard from whatever has it, even a dialog that the click has just opened.
func (s *surface) MouseUp(*desktop.MouseEvent) {
	s.DragEnd()
	stage := s.pen.view.stage
	if focused := stage.canvas.Focused(); focused != nil {
		stage.Post(func() { stage.canvas.Focus(focused) })
	}
}

func (s *surface) Dragged(e *fyne.DragEvent)        { s.tell(Move, e.Position) }
func (s *surface) MouseIn(e *desktop.MouseEvent)    { s.tell(Move, e.Position) }
func (s *surface) MouseMoved(e *desktop.MouseEvent) { s.tell(Move, e.Position) }

func (s *surface) MouseOut() {
	if s.last.Other { // Fyne follows only the main button beyond a widget
		s.DragEnd()
	}
	s.tell(Leave, s.here())
}

// Scrolled is also what has Fyne cut the drawing off at the edges.
func (s *surface) Scrolled(e *fyne.ScrollEvent) {
	s.last.Turn = float64(e.Scrolled.DY)
	s.tell(Wheel, e.Position)
}
