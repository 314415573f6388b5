package kit

import (
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/internal/lists"
)

// Gaps between nodes.
const (
	Tight = 4
	Gap   = 8
)

// composite is a node that is made of others. They are made once, and not for each measurement.
type composite interface{ node() Node }

func expanded(node Node) Node {
	if c, ok := node.(composite); ok {
		return c.node()
	}
	return node
}

func present(nodes []Node) []Node {
	kept := make([]Node, 0, len(nodes))
	for _, node := range nodes {
		if node != nil {
			kept = append(kept, expanded(node))
		}
	}
	return kept
}

// measurement is a node's latest size. Each row and column around the node asks again, which would double the work at every level.
type measurement struct {
	limit, zoom float32
	size        fyne.Size
}

// of calls measure unless the node has lost only room that it did not use.
func (m *measurement) of(v *view, limit float32, measure func() fyne.Size) fyne.Size {
	if m.zoom != v.zoom || limit > m.limit || (limit < m.limit && limit < m.size.Width) {
		*m = measurement{limit, v.zoom, measure()}
	}
	return m.size
}

// If returns node when it applies, and otherwise nothing.
func If(applies bool, node Node) Node {
	if applies {
		return node
	}
	return nil
}

// Each returns a node for every item.
func Each[T any](items []T, node func(T) Node) []Node { return lists.Map(items, node) }

// flexible marks a node that gets its share of a row or column after the others have had theirs.
type flexible struct {
	Node
	// share is the node's part of what is left. With 0 it takes no more than it wants.
	share float32
}

// Grow has a node fill what its row or column has left.
func Grow(node Node) Node { return Share(1, node) }

// Share is Grow for nodes that divide what is left unevenly.
func Share(share float32, node Node) Node { return flexible{expanded(node), share} }

// Shrink has a node give way when its row or column runs out of room.
func Shrink(node Node) Node { return Share(0, node) }

// Spring pushes its neighbours apart.
func Spring() Node { return Grow(Space(0, 0)) }

// divide shares total out among nodes. want says how much one would take, given a limit.
func divide(nodes []Node, total, gap float32, want func(Node, float32) float32) []float32 {
	sizes := make([]float32, len(nodes))
	left, shares := total-gap*float32(len(nodes)-1), float32(0)
	for _, shrinking := range []bool{false, true} {
		for i, node := range nodes {
			if flex, ok := node.(flexible); ok == shrinking && flex.share == 0 {
				sizes[i] = min(max(0, left), want(node, max(0, left)))
				left -= sizes[i]
			} else if ok && shrinking {
				shares += flex.share
			}
		}
	}
	for i, node := range nodes {
		if flex, ok := node.(flexible); ok && flex.share > 0 {
			sizes[i] = max(0, left) * flex.share / shares
		}
	}
	return sizes
}

type row struct {
	gap   float32
	nodes []Node
	// stretch gives each node the row's whole height, where otherwise it is centred.
	stretch  bool
	measured measurement
}

// Row sets nodes side by side, centred on one another.
func Row(gap float32, nodes ...Node) Node { return &row{gap: gap, nodes: present(nodes)} }

// Abreast is a Row whose nodes are all as tall as it is.
func Abreast(gap float32, nodes ...Node) Node {
	return &row{gap: gap, nodes: present(nodes), stretch: true}
}

// widths cuts short a label that would take over half of the row and crowd out a flexible neighbour, as a long hint would a name.
func (r *row) widths(v *view, total float32) []float32 {
	const fairShare = 0.4
	want := func(n Node, limit float32) float32 { return n.measure(v, limit).Width }
	widths := divide(r.nodes, total, r.gap, want)
	long := slices.IndexFunc(widths, func(width float32) bool { return width > total/2 })
	if long < 0 {
		return widths
	}
	if _, isLabel := r.nodes[long].(Label); !isLabel {
		return widths
	}
	for i, node := range r.nodes {
		if _, ok := node.(flexible); !ok {
			continue
		}
		if needed := want(node, total*fairShare); widths[i]+slack < needed {
			nodes := slices.Clone(r.nodes)
			nodes[i], nodes[long] = Space(needed, 0), Grow(nodes[long])
			return divide(nodes, total, r.gap, want)
		}
	}
	return widths
}

func (r *row) measure(v *view, limit float32) fyne.Size {
	return r.measured.of(v, limit, func() (size fyne.Size) {
		for i, width := range r.widths(v, limit) {
			size.Width += width + r.gap
			size.Height = max(size.Height, r.nodes[i].measure(v, width).Height)
		}
		size.Width = max(0, size.Width-r.gap)
		return size
	})
}

func (r *row) draw(v *view, at rect) {
	x := at.x
	for i, width := range r.widths(v, at.w) {
		height := at.h
		if !r.stretch {
			height = min(at.h, r.nodes[i].measure(v, width).Height)
		}
		r.nodes[i].draw(v, rect{x, at.y + (at.h-height)/2, width, height})
		x += width + r.gap
	}
}

type column struct {
	gap      float32
	nodes    []Node
	measured measurement
}

// Column stacks nodes, each as wide as the column.
func Column(gap float32, nodes ...Node) Node { return &column{gap: gap, nodes: present(nodes)} }

func (c *column) measure(v *view, limit float32) fyne.Size {
	return c.measured.of(v, limit, func() (size fyne.Size) {
		for _, node := range c.nodes {
			own := node.measure(v, limit)
			size = fyne.NewSize(max(size.Width, own.Width), size.Height+own.Height+c.gap)
		}
		size.Height = max(0, size.Height-c.gap)
		return size
	})
}

func (c *column) draw(v *view, at rect) {
	y := at.y
	for i, height := range divide(c.nodes, at.h, c.gap, func(n Node, _ float32) float32 { return n.measure(v, at.w).Height }) {
		c.nodes[i].draw(v, rect{at.x, y, at.w, height})
		y += height + c.gap
	}
}

type flow struct {
	gap      float32
	nodes    []Node
	measured measurement
}

// Flow sets nodes side by side, and starts a new line when one is full.
func Flow(gap float32, nodes ...Node) Node { return &flow{gap: gap, nodes: present(nodes)} }

func (f *flow) lines(v *view, width float32) Node {
	var lines, line []Node
	used := float32(0)
	for _, node := range f.nodes {
		own := node.measure(v, width).Width
		if len(line) > 0 && used+own > width+slack {
			lines, line, used = append(lines, &row{gap: f.gap, nodes: line}), nil, 0
		}
		line, used = append(line, node), used+own+f.gap
	}
	return &column{gap: min(f.gap, 6), nodes: append(lines, &row{gap: f.gap, nodes: line})}
}

func (f *flow) measure(v *view, limit float32) fyne.Size {
	return f.measured.of(v, limit, func() fyne.Size { return f.lines(v, limit).measure(v, limit) })
}

func (f *flow) draw(v *view, at rect) { f.lines(v, at.w).draw(v, at) }

// Grid sets nodes out in equal cells.
func Grid(columns int, gap float32, nodes ...Node) Node {
	var rows []Node
	for chunk := range slices.Chunk(present(nodes), max(1, columns)) {
		cells := slices.Repeat([]Node{Spring()}, columns)
		copy(cells, Each(chunk, Grow))
		rows = append(rows, Abreast(gap, cells...))
	}
	return Column(gap, rows...)
}
