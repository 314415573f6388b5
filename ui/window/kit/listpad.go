package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// listPad takes the mouse for a list. It lies inside the scroller, which would otherwise take every drag.
type listPad struct {
	widget.BaseWidget
	list *listBox
	// adding is set while a modifier key is held, and dragged is the row that a drag began on, or -1.
	adding  bool
	dragged int
}

func newListPad(list *listBox) *listPad {
	p := &listPad{list: list, dragged: -1}
	p.ExtendBaseWidget(p)
	return p
}

func (p *listPad) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}

func (p *listPad) MouseIn(e *desktop.MouseEvent) { p.MouseMoved(e) }
func (p *listPad) MouseMoved(e *desktop.MouseEvent) {
	set(p.list, &p.list.hovered, p.list.rowAt(e.Position.Y))
}
func (p *listPad) MouseOut()                       { set(p.list, &p.list.hovered, -1) }
func (p *listPad) MouseDown(e *desktop.MouseEvent) { p.adding = e.Modifier != 0 }
func (p *listPad) MouseUp(*desktop.MouseEvent)     {}
func (p *listPad) Tapped(e *fyne.PointEvent)       { p.click(p.list.rowAt(e.Position.Y)) }

// click acts on the rows as the GM saw them, although saving an edit may sort them anew.
func (p *listPad) click(row int) {
	seen, stage := p.list.List, p.list.stage
	switch {
	case !stage.Unfocus() || row >= seen.Count || seen.skips(row):
	case seen.Click != nil:
		stage.run(func() { seen.Click(row, p.adding) })
	default:
		stage.run(func() { seen.Choose(row) })
	}
}

func (p *listPad) Dragged(e *fyne.DragEvent) {
	list := p.list
	if p.dragged < 0 {
		p.dragged = list.rowAt(e.Position.Y - e.Dragged.DY)
	}
	if list.Drop != nil && p.dragged < list.Count {
		set(list, &list.gap, list.rowAt(e.Position.Y+list.Height(p.dragged)/2*zoom()))
	}
}

// DragEnd treats a drag that goes nowhere as the click that it was meant to be.
func (p *listPad) DragEnd() {
	list, row, gap := p.list, p.dragged, p.list.gap
	p.dragged = -1
	set(list, &list.gap, -1)
	switch {
	case row < 0:
	case gap >= 0 && gap != row && gap != row+1:
		list.stage.run(func() { list.Drop(row, gap) })
	default:
		p.click(row)
	}
}
