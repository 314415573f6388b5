package kit

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// overlay is a layer above the content.
type overlay struct {
	view  *view
	build func() Node
	key   func(fyne.KeyName)
	// typed, if set, gets the characters that no control wants.
	typed  func(rune)
	closed func()
	// manual is the page of the manual that covers it, if one does.
	manual string
}

func (o *overlay) rebuild() {
	o.view.root = o.build()
	o.view.paint()
}

// open adds a layer, and returns what takes it away again.
func (s *Stage) open(o *overlay, focus string) (dismiss func()) {
	o.view = newView(s)
	o.view.Resize(s.canvas.Size())
	s.run(func() {
		s.overlays, s.focus = append(s.overlays, o), focus
		s.canvas.Overlays().Add(o.view)
	})
	return func() { s.dismiss(o) }
}

// dismiss takes away a layer and those above it.
func (s *Stage) dismiss(o *overlay) {
	at := slices.Index(s.overlays, o)
	if at < 0 {
		return
	}
	s.run(func() {
		for _, above := range s.overlays[at:] {
			above.view.clear()
			if above.closed != nil {
				above.closed()
			}
		}
		s.overlays = s.overlays[:at]
		s.canvas.Overlays().Remove(o.view)
	})
}

// shield is an area that takes clicks, so that they do not reach what lies under it.
type shield struct {
	widget.BaseWidget
	tapped func()
}

func (s *shield) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}

func (s *shield) retire() {}

func (s *shield) Tapped(*fyne.PointEvent) { s.tapped() }

func shielded(key string, tapped func()) Node {
	return shape{paint: func(v *view, at rect) {
		kept := keep(v, key, func() *shield {
			s := &shield{}
			s.ExtendBaseWidget(s)
			return s
		})
		kept.tapped = tapped
		v.place(kept, at)
	}}
}

// Floating is a panel that lies over other things.
func Floating(key string, border Color, node Node) Node {
	return Shielded(key, Box{Fill: PaneColor, Border: border, X: 6, Y: 6, Node: node})
}

// Shielded keeps the clicks on a node from what lies under it.
func Shielded(key string, node Node) Node {
	return drawnAs{node, Layers(shielded(key, func() {}), node)}
}

// Dialog asks for something in the middle of the window. Enter confirms and Esc closes.
type Dialog struct {
	Title string
	Width float32
	Body  func() Node
	// Manual is the file of the manual's page about it, if the screen's own page is not that.
	Manual string
	// Focus is the key of the control to start in.
	Focus string
	// Confirm labels the main button. Without it the dialog only has Close.
	Confirm string
	// Do confirms. An error is shown, and keeps the dialog open with all that was typed.
	Do func() error
	// Stay keeps the dialog open after Do.
	Stay bool
	// Again relabels the main button of a dialog that stays, once it has been used.
	Again string
	// Relabel, if set, takes the place of Confirm for a button that says what it would do just now.
	Relabel func() string
	// Busy, if set, reports that there is nothing to confirm yet. The main button is off meanwhile.
	Busy func() bool
	// Then runs once the dialog has been confirmed and has closed.
	Then func()
	// Closed runs once it has closed, confirmed or not.
	Closed func()
	// Cancels is set where closing it calls something off, though it stays open or has no main button.
	Cancels bool
	// Other are further ways to confirm.
	Other []Choice
	// Keys gets the keys that no control wants, other than Enter and Esc.
	Keys func(fyne.KeyName)
}

// Choice is one of a dialog's further buttons.
type Choice struct {
	Label string
	Do    func() error
	// Stay keeps the dialog open afterwards.
	Stay bool
}

// Show opens a dialog, and returns what closes it.
func (s *Stage) Show(d Dialog) (dismiss func()) {
	var failure error
	confirm := func(choice Choice) func() {
		return func() {
			if choice.Do != nil {
				failure = choice.Do()
			}
			if failure == nil {
				d.Confirm = cmp.Or(d.Again, d.Confirm)
			}
			if failure != nil || choice.Stay {
				return
			}
			dismiss()
			if d.Then != nil {
				d.Then()
			}
		}
	}
	dismiss = s.open(&overlay{
		closed: d.Closed,
		manual: d.Manual,
		build:  func() Node { return d.node(failure, confirm, dismiss) },
		key: func(key fyne.KeyName) {
			switch {
			case key == fyne.KeyEscape:
				dismiss()
			case key == fyne.KeyReturn && d.busy():
			case key == fyne.KeyReturn:
				confirm(Choice{Do: d.Do, Stay: d.Stay})()
			case d.Keys != nil:
				d.Keys(key)
			}
		},
	}, d.Focus)
	s.Refresh()
	return dismiss
}

func (d Dialog) busy() bool { return d.Busy != nil && d.Busy() }

func (d Dialog) node(failure error, confirm func(Choice) func(), dismiss func()) Node {
	body := d.Body()
	if d.Relabel != nil {
		d.Confirm = d.Relabel()
	}
	leave := Button{Key: "dialog/close", Label: "Close", Hint: "Esc", Do: dismiss}
	if d.Cancels || (d.Confirm != "" && !d.Stay) {
		leave.Label = "Cancel"
	}
	buttons := []Node{Spring(), leave}
	for _, other := range d.Other {
		buttons = append(buttons, Button{Key: "dialog/" + other.Label, Label: other.Label, Do: confirm(other)})
	}
	if d.Confirm != "" {
		main := Button{Key: "dialog/confirm", Label: d.Confirm, Hint: "Enter", Primary: true}
		if !d.busy() {
			main.Do = confirm(Choice{Do: d.Do, Stay: d.Stay})
		}
		buttons = append(buttons, main)
	}
	content := Column(12, Title(d.Title), Shrink(Scroll{Key: "dialog/body", Paged: true, Node: body}), Problem(failure), Row(Gap, buttons...))
	panel := Wide(cmp.Or(d.Width, 440), Box{Fill: PaneColor, Border: lineColor, X: 16, Y: 14, Node: content})
	return Layers(shape{paint: func(v *view, at rect) { v.box(at, shade, Color{}, 0) }},
		Pad(16, 16, Column(0, Spring(), Shrink(Middle(panel)), Share(2, Space(0, 0)))))
}

// Problem shows an error, or nothing if there is none.
func Problem(err error) Node {
	if err == nil {
		return nil
	}
	return Wrap(Long(Sentence(err.Error())).In(Danger)).AtMost(5)
}

// Labelled sets a small label over a control.
func Labelled(label string, control Node) Node { return Column(2, Caption(label), control) }
