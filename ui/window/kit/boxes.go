package kit

import "fyne.io/fyne/v2"

type sized struct {
	node Node
	// A dimension of 0 is left to the node.
	w, h float32
}

// Space is empty room.
func Space(width, height float32) Node { return sized{nil, width, height} }

// Wide gives a node a fixed width.
func Wide(width float32, node Node) Node { return sized{node, width, 0} }

// Tall gives a node a fixed height.
func Tall(height float32, node Node) Node { return sized{node, 0, height} }

func (s sized) measure(v *view, limit float32) fyne.Size {
	if s.w > 0 {
		limit = min(limit, s.w)
	}
	size := fyne.NewSize(0, s.h)
	if s.node != nil {
		size = s.node.measure(v, limit)
	}
	if s.w > 0 {
		size.Width = limit
	}
	if s.h > 0 {
		size.Height = s.h
	}
	return size
}

func (s sized) draw(v *view, at rect) {
	if s.node != nil {
		s.node.draw(v, at)
	}
}

// Box puts room, and perhaps a fill and a border, around a node.
type Box struct {
	Fill, Border Color
	X, Y         float32
	// Round makes a pill of it.
	Round bool
	Node  Node
}

func (b Box) measure(v *view, limit float32) fyne.Size {
	return b.Node.measure(v, max(0, limit-2*b.X)).AddWidthHeight(min(limit, 2*b.X), 2*b.Y)
}

func (b Box) draw(v *view, at rect) {
	v.box(at, b.Fill, b.Border, cornerOf(at, b.Round))
	b.Node.draw(v, at.inset(b.X, b.Y))
}

func cornerOf(at rect, round bool) float32 {
	if round {
		return at.h
	}
	return radius
}

// Pad puts room around a node.
func Pad(x, y float32, node Node) Node { return Box{X: x, Y: y, Node: node} }

// Pane is one of the large areas of a screen.
func Pane(nodes ...Node) Node { return Box{Fill: PaneColor, X: 10, Y: 10, Node: Column(Gap, nodes...)} }

// Card groups a few things inside a pane.
func Card(node Node) Node { return Box{Fill: CardColor, X: 10, Y: 6, Node: node} }

// Middle sets a node in the middle of its place.
func Middle(node Node) Node { return Row(0, Spring(), Shrink(node), Spring()) }

// drawnAs is measured as one node and drawn as another.
type drawnAs struct {
	Node
	drawn Node
}

func (d drawnAs) draw(v *view, at rect) { d.drawn.draw(v, at) }

type layers []Node

// Layers draws nodes on top of one another. The first decides the size.
func Layers(nodes ...Node) Node { return layers(present(nodes)) }

func (l layers) measure(v *view, limit float32) fyne.Size { return l[0].measure(v, limit) }

func (l layers) draw(v *view, at rect) {
	for _, node := range l {
		node.draw(v, at)
	}
}

// fitted is ByWidth for a node that has to measure others first.
type fitted func(v *view, width float32) Node

func (f fitted) measure(v *view, limit float32) fyne.Size { return f(v, limit).measure(v, limit) }
func (f fitted) draw(v *view, at rect)                    { f(v, at.w).draw(v, at) }

// ByWidth builds a node to suit the width that it gets.
func ByWidth(build func(width float32) Node) Node {
	return fitted(func(_ *view, width float32) Node { return build(width) })
}

// IfRoomFor is roomy where needed would fit at its full width, and otherwise tight.
func IfRoomFor(needed, roomy, tight Node) Node {
	const unlimited = 1e5
	return fitted(func(v *view, width float32) Node {
		if needed.measure(v, unlimited).Width <= width+slack {
			return roomy
		}
		return tight
	})
}

// AsManyAsFit stacks nodes until its height is used up. The last gets what is left.
func AsManyAsFit(nodes ...Node) Node {
	return shape{paint: func(v *view, at rect) {
		for _, node := range present(nodes) {
			if at.h < 1 {
				return
			}
			height := min(at.h, node.measure(v, at.w).Height)
			node.draw(v, rect{at.x, at.y, at.w, height})
			at.y, at.h = at.y+height, at.h-height
		}
	}}
}

// ByHeight builds a node to suit the height that it gets. It takes only what it is given.
func ByHeight(build func(height float32) Node) Node {
	return shape{paint: func(v *view, at rect) { build(at.h).draw(v, at) }}
}

// Reserve stacks two nodes. The upper is as tall as it wants, but leaves the lower at least some room.
func Reserve(room float32, upper, lower Node) Node {
	return shape{paint: func(v *view, at rect) {
		height := min(upper.measure(v, at.w).Height, at.h-room-Gap)
		Column(Gap, Tall(height, upper), Grow(lower)).draw(v, at)
	}}
}

type limited struct {
	Node
	width float32
}

// AtMost keeps a node from being wider than width.
func AtMost(width float32, node Node) Node { return limited{node, width} }

func (l limited) measure(v *view, limit float32) fyne.Size {
	return l.Node.measure(v, min(limit, l.width))
}
