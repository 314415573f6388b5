package notes

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// ReadDocument is Read for Markdown that was written to be published, as the manual is. Its lines run on, its code is marked,
// and nothing in it rolls. Its only links are the written ones, to wherever resolve says.
func ReadDocument(markdown string, resolve func(target string) Link) []Block {
	r := &reader{source: []byte(markdown), index: &Index{}, resolve: resolve}
	r.blocks(newParser().Parse(text.NewReader(r.source)), Block{})
	return r.read
}

func (r *reader) inDocument() bool { return r.resolve != nil }

// marked finds the names and the dice in notes.
func (r *reader) marked(spans []Span) []Span {
	if r.inDocument() {
		return spans
	}
	return r.index.marked(spans)
}

// verbatim adds a block of code or HTML. A document's HTML is only ever a comment.
func (r *reader) verbatim(block Block, node ast.Node) {
	if r.inDocument() && node.Kind() == ast.KindHTMLBlock {
		return
	}
	block.Code = r.inDocument()
	r.add(block, []Span{{Text: strings.TrimRight(string(node.Lines().Value(r.source)), "\n")}})
}

// inlineCode takes no escapes, but for the bar that would end a table's cell.
var inlineCode = strings.NewReplacer("\n", " ", `\|`, "|")

// published returns a span as a document has it, given how notes would.
func (r *reader) published(node ast.Node, span Span) Span {
	switch node := node.(type) {
	case *ast.Text:
		if span.Code {
			span.Text = inlineCode.Replace(string(node.Value(r.source)))
		} else if node.SoftLineBreak() {
			span.Text = strings.TrimSuffix(span.Text, "\n") + " "
		}
	case *ast.CodeSpan:
		span.Code = true
	case *ast.Link:
		span.Link, span.Written = r.resolve(unescaped(node.Destination)), false
	case *ast.Image:
		if described := Plain(r.spans(node, Span{}, nil)); described != "" {
			span.Text = described
		}
	}
	return span
}
