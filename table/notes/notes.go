// Package notes reads the GM's Markdown into blocks of text in which names are links and dice can be rolled, for the window and for paper.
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
	// Code is set only in a document. Found is for a search to set.
	Code, Found bool
	Link        Link
	// Written is set for a link that was typed as one, even if it leads nowhere.
	Written bool
	Roll    Roll
	// picture is on its way to a block of its own.
	picture string
}

// Box is a tick box.
type Box struct {
	Ticked bool
	// at is the place in the text of what stands between its brackets.
	at int
}

// Set returns the text that the box was read from, with the box ticked or cleared.
func (b Box) Set(markdown string, ticked bool) string {
	mark := " "
	if ticked {
		mark = "x"
	}
	return markdown[:b.at] + mark + markdown[b.at+1:]
}

// Block is a paragraph, a heading, an item of a list, a rule, a picture or a table.
type Block struct {
	Spans []Span
	// Heading is the level of a heading, from 1.
	Heading int
	// Depth counts the lists that the block is in, and Marker begins an item.
	Depth  int
	Marker string
	Quote  bool
	Rule   bool
	// Code, in a document, keeps its lines and their spaces.
	Code bool
	// Aside is small print.
	Aside bool
	// Box takes the place of the Marker.
	Box *Box
	// Picture is the name of one, as the text has it.
	Picture string
	// Table holds rows of equal length. The first is the header.
	Table [][]Cell
}

// Cell is the text in one place of a table.
type Cell []Span

// maxDepth is as far as lists are indented.
const maxDepth = 6

const bullet = "•"

// Read turns Markdown into blocks. A line break in the text is kept as one, as people expect of notes.
func Read(markdown string, index *Index) []Block {
	properties, length := frontMatter(markdown)
	r := &reader{source: []byte(markdown[length:]), start: length, index: index}
	if length > 0 {
		r.addProperties(properties)
	}
	r.blocks(newParser().Parse(text.NewReader(r.source)), Block{})
	return r.read
}

// Links lists what the blocks link to, each once, in order.
func Links(blocks []Block) (links []Link) {
	collect := func(spans []Span) {
		for _, span := range spans {
			if link := (Link{Kind: span.Link.Kind, ID: span.Link.ID}); link.ID != "" && !slices.Contains(links, link) {
				links = append(links, link)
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

// Pictures lists the names of the pictures in a text, each once.
func Pictures(markdown string) (names []string) {
	if !strings.Contains(markdown, "![") {
		return nil
	}
	seen := map[string]bool{"": true}
	for _, block := range Read(markdown, &Index{}) {
		if !seen[block.Picture] {
			names, seen[block.Picture] = append(names, block.Picture), true
		}
	}
	return names
}

type reader struct {
	source []byte
	// start is where the source begins in the text.
	start int
	index *Index
	// resolve is set for a document.
	resolve func(target string) Link
	read    []Block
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
			r.table(block, node)
		case *ast.Heading:
			block.Heading = node.Level
			r.add(block, r.spans(node, Span{}, nil))
		case *ast.Paragraph, *ast.TextBlock:
			if box, ok := node.FirstChild().(*gfm.TaskCheckBox); ok {
				block.Box = &Box{Ticked: box.IsChecked, at: r.start + node.Lines().At(0).Start + 1}
			}
			r.add(block, r.spans(node, Span{}, nil))
		default:
			r.verbatim(block, node)
		}
	}
}

func (r *reader) list(list *ast.List, within Block) {
	within.Depth = min(within.Depth+1, maxDepth)
	for item, n := list.FirstChild(), list.Start; item != nil; item, n = item.NextSibling(), n+1 {
		if within.Marker = bullet; list.IsOrdered() {
			within.Marker = strconv.Itoa(n) + "."
		}
		r.blocks(item, within)
	}
}

// table puts the pictures of its cells below it.
func (r *reader) table(block Block, table *gfm.Table) {
	var pictures []Block
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []Cell
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			spans := r.marked(r.spans(cell, Span{Bold: len(block.Table) == 0}, nil))
			for _, span := range spans {
				if span.picture != "" {
					pictures = append(pictures, Block{Picture: span.picture})
				}
			}
			cells = append(cells, spans)
		}
		block.Table = append(block.Table, cells)
	}
	r.read = append(append(r.read, block), pictures...)
}

// callout is the kind of quotation, as Obsidian writes it.
var callout = regexp.MustCompile(`^\[!\w+\][-+]?\s*`)

// add parts a block at its pictures.
func (r *reader) add(block Block, spans []Span) {
	if block.Quote {
		spans = withoutStart(spans, len(callout.FindString(Plain(spans))))
	}
	for first := true; ; first = false {
		at := slices.IndexFunc(spans, func(s Span) bool { return s.picture != "" })
		words := spans
		if at >= 0 {
			words = spans[:at]
		}
		if strings.TrimSpace(Plain(words)) != "" || (first && (at < 0 || block.Box != nil)) {
			block.Spans = r.marked(words)
			r.read = append(r.read, block)
			block.Spans, block.Marker, block.Box = nil, "", nil
		}
		if at < 0 {
			return
		}
		r.read = append(r.read, Block{Depth: block.Depth, Marker: block.Marker, Quote: block.Quote, Picture: spans[at].picture})
		if spans, block.Marker = spans[at+1:], ""; len(spans) > 0 {
			spans[0].Text = strings.TrimLeft(spans[0].Text, " \n")
		}
	}
}

// lineBreak is the only way to begin a new line in a table's cell.
var lineBreak = regexp.MustCompile(`(?i)^<br ?/?>$`)

// spans appends a node's text to found, joining what is in one style so that a name is not cut in two.
func (r *reader) spans(parent ast.Node, style Span, found []Span) []Span {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		span := style
		switch node := node.(type) {
		case *ast.Text:
			span.Text = r.plainText(node)
		case *ast.AutoLink:
			span.Text = string(node.Label(r.source))
		case *ast.RawHTML:
			span.Text = lineBreak.ReplaceAllString(string(node.Segments.Value(r.source)), "\n")
		case *ast.Image:
			span.picture = unescaped(node.Destination)
			span.Text = span.picture
		case *wikiLink:
			if span.Text = node.text(); node.embeds && isPicture(node.target) {
				span.Text, span.picture = node.target, node.target
			} else {
				span.Link, span.Written = r.index.resolve(node.target), true
			}
		case *ast.Link:
			if target := unescaped(node.Destination); strings.Contains(target, ".md") && !strings.Contains(target, "://") {
				span.Link, span.Written = r.index.resolve(target), true
			}
		case *ast.Emphasis:
			span.Bold, span.Italic = span.Bold || node.Level > 1, span.Italic || node.Level == 1
		}
		if r.inDocument() {
			span = r.published(node, span)
		}
		if last := len(found) - 1; span.Text == "" {
			found = r.spans(node, span, found)
		} else if last >= 0 && found[last].runsOnInto(span) {
			found[last].Text += span.Text
		} else {
			found = append(found, span)
		}
	}
	return found
}

func (r *reader) plainText(node *ast.Text) string {
	text := string(util.ResolveEntityNames(util.UnescapePunctuations(node.Value(r.source))))
	if node.SoftLineBreak() || node.HardLineBreak() {
		text += "\n"
	}
	return strings.ReplaceAll(text, "\u00a0", " ") // as text copied from the web has
}

func (s Span) runsOnInto(next Span) bool {
	s.Text = next.Text
	return s == next && s.picture == ""
}
