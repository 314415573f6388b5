package kit

import (
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// List shows rows, and builds only those in sight. It is one stop for Tab; the arrow keys move within it.
// The screen holds the cursor, so that it can follow a record and not a position.
type List struct {
	Key    string
	Count  int
	Height func(row int) float32
	Row    func(row int) Node
	// Skip marks rows that cannot be chosen, such as headings.
	Skip func(row int) bool
	// Cursor is the row that keys act on, or -1. Follow is kept in sight when it changes, as is the cursor.
	Cursor, Follow int
	// Choose is called for an arrow key, and for a click unless Click is set.
	Choose func(row int)
	Click  func(row int, adding bool)
	// Drop, if set, lets a row be dragged to before another, or to Count for the end.
	Drop func(row, before int)
	// Keys sees each key first, and reports whether it dealt with it.
	Keys func(key fyne.KeyName) bool
}

// Even is the Height of a List whose rows are all alike.
func Even(height float32) func(int) float32 { return func(int) float32 { return height } }

// Step moves the cursor for an arrow or a page key, and reports whether key was one.
func (l List) Step(key fyne.KeyName) bool {
	steps, ok := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -8, fyne.KeyPageDown: 8}[key]
	if !ok {
		return false
	}
	direction, to := max(-1, min(1, steps)), l.Cursor
	for row := l.Cursor + direction; row >= 0 && row < l.Count && steps != 0; row += direction {
		if !l.skips(row) {
			to, steps = row, steps-direction
		}
	}
	if to != l.Cursor {
		l.Choose(to)
	}
	return true
}

func (l List) skips(row int) bool { return l.Skip != nil && l.Skip(row) }

// tops returns where each row begins, and last of all the list's height.
func (l List) tops() []float32 {
	tops := make([]float32, l.Count+1)
	for row := range l.Count {
		tops[row+1] = tops[row] + l.Height(row)
	}
	return tops
}

func (l List) measure(_ *view, limit float32) fyne.Size {
	return fyne.NewSize(limit, l.tops()[l.Count])
}

func (l List) draw(v *view, at rect) {
	box := keep(v, l.Key, func() *listBox { return newListBox(v.stage) })
	before := box.List
	box.List, box.tops = l, l.tops()
	v.place(box, at)
	rows := shape{h: box.tops[l.Count], paint: box.drawRows}
	box.scroller.show(rows, contentSize(v, rows, at), box.Size(), func() {
		if l.Follow != before.Follow {
			box.reveal(l.Follow, followingRows)
		}
		if l.Cursor != before.Cursor {
			box.reveal(l.Cursor, 0)
		}
	})
}

// followingRows after the one that is followed are shown with it, since they come next.
const followingRows = 2

// reveal scrolls a row into sight, with its heading and some rows after it.
func (b *listBox) reveal(row, after int) {
	if row < 0 || row >= b.Count {
		return
	}
	first, end := row, min(row+1+after, b.Count)
	if row > 0 && b.skips(row-1) {
		first--
	}
	b.scroller.reveal(rect{y: b.tops[first], h: b.tops[end] - b.tops[first]})
}

type listBox struct {
	widget.BaseWidget
	List
	stage    *Stage
	scroller *scroller
	tops     []float32

	pad     *listPad
	focused bool
	// hovered is a row, and gap the row that a drag would drop before. Either can be -1.
	hovered, gap int
}

func newListBox(stage *Stage) *listBox {
	box := &listBox{List: List{Cursor: -1}, stage: stage, scroller: newScroller(stage), hovered: -1, gap: -1}
	box.pad = newListPad(box)
	box.scroller.OnScrolled = func(fyne.Position) { box.scroller.inner.paint() }
	box.ExtendBaseWidget(box)
	return box
}

func (b *listBox) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(b.scroller.Scroll)
}

func (b *listBox) retire() { b.scroller.retire() }

func (b *listBox) drawRows(v *view, at rect) {
	v.place(b.pad, at)
	for row := max(0, b.rowAt(b.scroller.Offset.Y)); row < b.Count && b.tops[row]*v.zoom < b.scroller.Offset.Y+b.Size().Height; row++ {
		place := rect{at.x, b.tops[row], at.w, b.tops[row+1] - b.tops[row]}
		b.Row(row).draw(v, place)
		if row == b.hovered && !b.skips(row) {
			v.box(place.inset(0, 1), Color{name: Foreground.name, clarity: 245}, Color{}, radius)
		}
		if row == b.Cursor && b.focused {
			v.box(place.inset(0, 1), Color{}, Foreground, radius)
		}
	}
	if b.gap >= 0 {
		v.box(rect{at.x, max(0, b.tops[b.gap]-2), at.w, 3}, Accent, Color{}, radius)
	}
}

// rowAt returns the row at a height in the whole list. Below the last it is Count.
func (b *listBox) rowAt(y float32) int {
	return sort.Search(b.Count, func(row int) bool { return b.tops[row+1] > y/b.scroller.inner.zoom })
}

// set changes part of a list's state, and draws the list again if that made a difference.
func set[T comparable](b *listBox, state *T, value T) {
	if *state != value {
		*state = value
		b.scroller.inner.paint()
	}
}

func (b *listBox) FocusGained() { set(b, &b.focused, true) }
func (b *listBox) FocusLost()   { set(b, &b.focused, false) }

func (b *listBox) TypedRune(r rune) {
	if r == ' ' && b.Keys != nil && b.Keys(fyne.KeySpace) {
		b.stage.Refresh()
		return
	}
	b.stage.typedRune(r)
}

func (b *listBox) TypedKey(key *fyne.KeyEvent) {
	name := keyName(key)
	switch {
	case name == fyne.KeySpace: // it follows as a rune
	case (b.Keys != nil && b.Keys(name)) || b.Step(name):
		b.stage.Refresh()
	default:
		b.stage.typedKey(key)
	}
}

// Item is the usual row of a List.
func Item(chosen bool, node Node) Node {
	box := Box{X: 10, Node: node}
	if chosen {
		box.Fill = Accent.Tint()
	}
	return Pad(0, 1, box)
}

// ItemCard is a row of a List that stands on a card, with a coloured edge.
func ItemCard(edge Color, lit bool, node Node) Node {
	card := Box{Fill: CardColor, Node: Abreast(0, Strip(4, 0, edge), Grow(Pad(Gap, 0, node)))}
	if lit {
		card.Fill, card.Border = Accent.Tint(), Accent
	}
	return Pad(0, 2, card)
}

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
