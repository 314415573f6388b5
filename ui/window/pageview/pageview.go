// Package pageview draws Markdown. It knows nothing of the campaign, so the player screen can use it.
package pageview

import (
	"fmt"
	"strings"

	"holoscreen/table/notes"
	"holoscreen/ui/window/kit"
)

// Node shows a page. follow is called for a link that is pressed.
func Node(key string, blocks []notes.Block, follow func(notes.Link)) kit.Node {
	var nodes []kit.Node
	for i, block := range blocks {
		node := content(follow, fmt.Sprint(key, "/", i), block)
		if block.Quote {
			node = kit.Abreast(10, kit.Strip(3, 0, kit.Warning), kit.Grow(node))
		}
		if block.Depth > 0 {
			node = kit.Abreast(6, kit.Wide(float32(block.Depth)*18, kit.Column(0, kit.Text(block.Marker).In(kit.Muted).Right())), kit.Grow(node))
		}
		gap := float32(8)
		if block.Heading > 0 {
			gap = 12
		} else if i > 0 && block.Depth > 0 && blocks[i-1].Depth > 0 {
			gap = 2
		}
		nodes = append(nodes, kit.If(i > 0, kit.Space(0, gap)), node)
	}
	return kit.Pad(2, 0, kit.Column(0, nodes...))
}

func content(follow func(notes.Link), key string, block notes.Block) kit.Node {
	switch {
	case block.Rule:
		return kit.Rule()
	case block.Table != nil:
		return markdownTable(follow, key, block.Table)
	default:
		return paragraph(follow, key, block)
	}
}

func markdownTable(follow func(notes.Link), key string, rows [][]notes.Cell) kit.Node {
	nodes := make([][]kit.Node, len(rows))
	for i, row := range rows {
		for j, cell := range row {
			nodes[i] = append(nodes[i], paragraph(follow, fmt.Sprint(key, "/", i, "/", j), notes.Block{Spans: cell}))
		}
	}
	return kit.Table(nodes)
}

func paragraph(follow func(notes.Link), key string, block notes.Block) kit.Node {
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
		if i > 0 && !strings.HasPrefix(span.Text, " ") && !strings.HasSuffix(block.Spans[i-1].Text, " ") {
			label = label.Glued()
		}
		if span.Link != (notes.Link{}) {
			label = label.Linked(key, func() { follow(span.Link) })
		}
		labels = append(labels, label)
	}
	return kit.Wrap(labels...).AtMost(2000)
}
