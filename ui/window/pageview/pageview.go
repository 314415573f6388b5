// Package pageview draws Markdown. It knows nothing of the campaign, so the player screen can use it.
package pageview

import (
	"fmt"
	"strings"

	"holoscreen/table/notes"
	"holoscreen/ui/window/kit"
)

// Controls make the parts of a page work. Any can be nil.
type Controls struct {
	Follow func(notes.Link)
	Roll   func(notes.Roll)
	Tick   func(notes.Box)
	// Picture returns nil for one that is missing.
	Picture func(key, name string) kit.Node
	// Above has what stands over some blocks, by their places.
	Above map[int]kit.Node
}

// Node shows a page.
func Node(key string, blocks []notes.Block, controls Controls) kit.Node {
	return kit.Column(0, Parts(key, blocks, controls)...)
}

// Parts has a node for each block, with the room above it.
func Parts(key string, blocks []notes.Block, controls Controls) (nodes []kit.Node) {
	for i, block := range blocks {
		key := fmt.Sprint(key, "/", i)
		node := controls.content(key, block)
		if block.Quote {
			node = kit.Abreast(10, kit.Strip(3, 0, kit.Warning), kit.Grow(node))
		}
		if block.Depth > 0 {
			node = kit.Abreast(6, kit.Wide(float32(block.Depth)*18, kit.Column(0, controls.marker(key, block))), kit.Grow(node))
		}
		if above := controls.Above[i]; above != nil {
			node = kit.Column(6, above, node)
		}
		gap := float32(8)
		if block.Heading > 0 {
			gap = 12
		} else if i > 0 && block.Depth > 0 && blocks[i-1].Depth > 0 {
			gap = 2
		}
		nodes = append(nodes, kit.Pad(2, 0, kit.Column(0, kit.If(i > 0, kit.Space(0, gap)), node)))
	}
	return nodes
}

func (c Controls) marker(key string, block notes.Block) kit.Node {
	if block.Box == nil {
		return kit.Text(block.Marker).In(kit.Muted).Right()
	}
	box := kit.Press{Key: key + "/box", SpaceOnly: true, Node: kit.Pad(2, 2, kit.Tick(block.Box.Ticked))}
	if c.Tick != nil {
		box.Do = func() { c.Tick(*block.Box) }
	}
	return kit.Row(0, kit.Spring(), box)
}

func (c Controls) picture(key, name string) (node kit.Node) {
	if c.Picture != nil {
		node = c.Picture(key, name)
	}
	if node == nil {
		return kit.Note("Missing picture: " + name).AtMost(1)
	}
	return node
}

func (c Controls) content(key string, block notes.Block) kit.Node {
	switch {
	case block.Rule:
		return kit.Rule()
	case block.Table != nil:
		return c.table(key, block.Table)
	case block.Picture != "":
		return c.picture(key, block.Picture)
	case block.Code:
		return code(block.Spans)
	default:
		return c.paragraph(key, block)
	}
}

// code wraps only the lines that are too long, since wrapping closes up the spaces that align the others.
func code(spans []notes.Span) kit.Node {
	var lines []kit.Node
	for _, span := range spans {
		for line := range strings.Lines(strings.ReplaceAll(span.Text, "\t", "    ")) {
			label := kit.Long(strings.TrimSuffix(line, "\n")).Mono()
			if span.Found {
				label = label.Found()
			}
			lines = append(lines, kit.IfRoomFor(label, label, kit.Wrap(label)))
		}
	}
	return kit.Card(kit.Column(2, lines...))
}

func (c Controls) table(key string, rows [][]notes.Cell) kit.Node {
	nodes := make([][]kit.Node, len(rows))
	for i, row := range rows {
		controls := c
		if i == 0 { // its dice are the table's
			controls.Roll = nil
		}
		for j, cell := range row {
			nodes[i] = append(nodes[i], controls.paragraph(fmt.Sprint(key, "/", i, "/", j), notes.Block{Spans: cell}))
		}
	}
	return kit.Table(nodes)
}

func (c Controls) paragraph(key string, block notes.Block) kit.Node {
	var labels []kit.Label
	for i, span := range block.Spans {
		label := kit.Long(span.Text)
		if block.Heading > 0 {
			label = label.Size(max(13, 20-2*float32(block.Heading)))
		}
		if span.Bold || block.Heading > 0 {
			label = label.Bold()
		}
		if span.Italic {
			label = label.Italic()
		}
		if span.Code {
			label = label.Mono().On(kit.Muted.Tint())
		}
		if span.Found {
			label = label.Found()
		}
		if i > 0 && !strings.HasPrefix(span.Text, " ") && !strings.HasSuffix(block.Spans[i-1].Text, " ") {
			label = label.Glued()
		}
		if block.Aside {
			label = label.Small()
		}
		if block.Aside || (block.Box != nil && block.Box.Ticked) {
			label = label.In(kit.Muted)
		}
		labels = append(labels, c.pressable(key, label, span))
	}
	return kit.Wrap(labels...).AtMost(2000)
}

func (c Controls) pressable(key string, label kit.Label, span notes.Span) kit.Label {
	switch {
	case span.Link.ID != "" && c.Follow != nil:
		return label.Linked(key, func() { c.Follow(span.Link) })
	case span.Roll != notes.Roll{} && c.Roll != nil:
		return label.Bold().Linked(key, func() { c.Roll(span.Roll) }).In(kit.Good)
	case span.Written:
		return label.Italic()
	default:
		return label
	}
}
