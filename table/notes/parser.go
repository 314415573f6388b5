package notes

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

func newParser() parser.Parser {
	const beforeLinks, beforeEmphasis, afterLinkReferences = 100, 450, 200
	return parser.NewParser(
		parser.WithBlockParsers(parser.DefaultBlockParsers()...),
		parser.WithInlineParsers(append(parser.DefaultInlineParsers(), util.Prioritized(timesSign{}, beforeEmphasis),
			util.Prioritized(wikiLinks{}, beforeLinks), util.Prioritized(extension.NewTaskCheckBoxParser(), 0))...),
		parser.WithParagraphTransformers(append(parser.DefaultParagraphTransformers(), util.Prioritized(tables{}, afterLinkReferences))...),
	)
}

// timesSign keeps the star of "3d6*10" and "level*5" from being taken for emphasis.
type timesSign struct{}

func (timesSign) Trigger() []byte { return []byte{'*'} }

func (timesSign) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, segment := block.PeekLine()
	after, _ := utf8.DecodeRune(line[1:])
	if !multiplies(block.PrecendingCharacter(), after) {
		return nil
	}
	block.Advance(1)
	return ast.NewTextSegment(segment.WithStop(segment.Start + 1))
}

// multiplies reports whether two characters could end and begin factors, of which one at least is no word.
func multiplies(before, after rune) bool {
	numberBefore := unicode.IsDigit(before) || before == ')' || before == '%'
	numberAfter := unicode.IsDigit(after) || after == '('
	return (numberBefore && (numberAfter || unicode.IsLetter(after))) || (unicode.IsLetter(before) && unicode.IsDigit(after))
}

// maxColumns is more than a page has room for. Each row is filled out to the header's width, so wider tables stay text.
const maxColumns = 30

type tables struct{}

func (tables) Transform(paragraph *ast.Paragraph, reader text.Reader, context parser.Context) {
	for i := range paragraph.Lines().Len() {
		line := paragraph.Lines().At(i)
		if bytes.Count(line.Value(reader.Source()), []byte("|")) > maxColumns+1 {
			return
		}
	}
	extension.NewTableParagraphTransformer().Transform(paragraph, reader, context)
}
