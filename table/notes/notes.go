// Package notes reads the GM's Markdown into blocks of text in which names are links, for the window and for paper.
package notes

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Span is a run of text in one style. It carries its own spaces.
type Span struct {
	Text         string
	Bold, Italic bool
	Link         Link
}

// Block is a paragraph, a heading, an item of a list, a rule or a table.
type Block struct {
	Spans []Span
	// Heading is the level of a heading, from 1.
	Heading int
	// Depth counts the lists that the block is in, and Marker begins an item.
	Depth  int
	Marker string
	Quote  bool
	Rule   bool
	// Table holds rows of equal length. The first is the header.
	Table [][]Cell
}

// Cell is the text in one place of a table.
type Cell []Span

// maxDepth is as far as lists are indented.
const maxDepth = 6

// Read turns Markdown into blocks. A line break in the text is kept as one, as people expect of notes.
func Read(markdown string, index *Index) []Block {
	r := &reader{source: []byte(markdown), index: index}
	r.blocks(newParser().Parse(text.NewReader(r.source)), Block{})
	return r.read
}

// Links lists what the blocks link to, each once, in order.
func Links(blocks []Block) (links []Link) {
	collect := func(spans []Span) {
		for _, span := range spans {
			if span.Link != (Link{}) && !slices.Contains(links, span.Link) {
				links = append(links, span.Link)
			}
		}
	}
	for _, block := range blocks {
		collect(block.Spans)
		for _, cell := range slices.Concat(block.Table...) {
			collect(cell)
		}
	}
	return links
}

type reader struct {
	source []byte
	index  *Index
	read   []Block
}

func (r *reader) blocks(parent ast.Node, within Block) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		block := within
		within.Marker = ""
		switch node := node.(type) {
		case *ast.List:
			r.list(node, block)
		case *ast.Blockquote:
			block.Quote = true
			r.blocks(node, block)
		case *ast.ThematicBreak:
			r.read = append(r.read, Block{Rule: true})
		case *gfm.Table:
			block.Table = r.table(node)
			r.read = append(r.read, block)
		case *ast.Heading:
			block.Heading = node.Level
			r.add(block, r.spans(node, Span{}, nil))
		case *ast.Paragraph, *ast.TextBlock:
			r.add(block, r.spans(node, Span{}, nil))
		default:
			r.add(block, []Span{{Text: strings.TrimRight(string(node.Lines().Value(r.source)), "\n")}})
		}
	}
}

func (r *reader) list(list *ast.List, within Block) {
	within.Depth = min(within.Depth+1, maxDepth)
	for item, n := list.FirstChild(), list.Start; item != nil; item, n = item.NextSibling(), n+1 {
		if within.Marker = "•"; list.IsOrdered() {
			within.Marker = strconv.Itoa(n) + "."
		}
		r.blocks(item, within)
	}
}

func (r *reader) table(table *gfm.Table) (rows [][]Cell) {
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []Cell
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, r.linked(r.spans(cell, Span{Bold: len(rows) == 0}, nil)))
		}
		rows = append(rows, cells)
	}
	return rows
}

func (r *reader) add(block Block, spans []Span) {
	block.Spans = r.linked(spans)
	r.read = append(r.read, block)
}

func (r *reader) linked(spans []Span) (pieces []Span) {
	for _, span := range spans {
		pieces = append(pieces, r.index.linked(span)...)
	}
	return pieces
}

// lineBreak is the only way to begin a new line in a table's cell.
var lineBreak = regexp.MustCompile(`(?i)^<br ?/?>$`)

// spans appends a node's text to found, joining what is in one style so that a name is not cut in two.
func (r *reader) spans(parent ast.Node, style Span, found []Span) []Span {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		span := style
		switch node := node.(type) {
		case *ast.Text:
			span.Text = string(util.ResolveEntityNames(util.UnescapePunctuations(node.Value(r.source))))
			if node.SoftLineBreak() || node.HardLineBreak() {
				span.Text += "\n"
			}
		case *ast.AutoLink:
			span.Text = string(node.Label(r.source))
		case *ast.RawHTML:
			span.Text = lineBreak.ReplaceAllString(string(node.Segments.Value(r.source)), "\n")
		case *ast.Emphasis:
			span.Bold, span.Italic = span.Bold || node.Level > 1, span.Italic || node.Level == 1
		}
		if last := len(found) - 1; span.Text == "" {
			found = r.spans(node, span, found)
		} else if last >= 0 && found[last].Bold == span.Bold && found[last].Italic == span.Italic {
			found[last].Text += span.Text
		} else {
			found = append(found, span)
		}
	}
	return found
}
