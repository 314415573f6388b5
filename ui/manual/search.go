package manual

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/table/notes"
)

// Hit is a section that has every word of a search.
type Hit struct {
	Page    *Page
	Section Section
	// Block has the passage that fits best, and Excerpt is some of that.
	Block   int
	Excerpt string

	query query
	// words is how many of the query's that passage has.
	words, rank int
}

// What counts in a hit's rank.
const (
	perHeadingWord = 20
	perTitleWord   = 6
	// together is for all the words in one passage.
	together     = 10
	mostMentions = 5
	setAside     = 15
)

// query is folded words, each of which has to begin a word of the text.
type query []string

func newQuery(typed string) (q query) {
	const shortestPlural = 4
	for word := range strings.FieldsSeq(match.Fold(typed)) {
		if len(word) >= shortestPlural {
			word = strings.TrimSuffix(word, "s")
		}
		q = append(q, word)
	}
	return q
}

func begins(folded, word string) bool {
	for from := 0; ; from++ {
		at := strings.Index(folded[from:], word)
		if at < 0 {
			return false
		}
		from += at
		if before, _ := utf8.DecodeLastRuneInString(folded[:from]); !unicode.IsLetter(before) {
			return true
		}
	}
}

// count says how many of the words a folded text has.
func (q query) count(folded string) (n int) {
	for _, word := range q {
		if begins(folded, word) {
			n++
		}
	}
	return n
}

func (q query) touches(text string) bool { return q.count(match.Fold(text)) > 0 }

// passage is a paragraph, a block of code or a row of a table.
type passage struct {
	block        int
	text, folded string
}

func rowText(row []notes.Cell) string {
	return strings.Join(lists.Map(row, func(cell notes.Cell) string { return notes.Plain(cell) }), " · ")
}

func passagesOf(blocks []notes.Block) (passages []passage) {
	for i, block := range blocks {
		for _, text := range append(lists.Map(block.Table, rowText), notes.Plain(block.Spans)) {
			passages = append(passages, passage{i, text, match.Fold(text)})
		}
	}
	return passages
}

// Search lists the sections that have all the words, the likeliest first. A page's title counts as part of each of its sections.
// The files that are aside are less likely to be wanted.
func (m *Manual) Search(typed string, aside ...string) (hits []Hit) {
	q := newQuery(typed)
	for _, page := range m.Pages[1:] {
		for _, section := range page.Sections {
			if hit := q.try(page, section); hit.words > 0 {
				if slices.Contains(aside, page.File) {
					hit.rank -= setAside
				}
				hits = append(hits, hit)
			}
		}
	}
	slices.SortStableFunc(hits, func(a, b Hit) int { return b.rank - a.rank })
	return hits
}

// try returns a hit with no words if the section does not match.
func (q query) try(page *Page, section Section) Hit {
	hit, title := Hit{Page: page, Section: section, query: q}, match.Fold(page.Title)
	passages := slices.DeleteFunc(slices.Clone(page.passages), func(p passage) bool {
		return p.block < section.From || p.block >= section.To || q.count(p.folded) == 0
	})
	for _, word := range q {
		if !begins(title, word) && !slices.ContainsFunc(passages, func(p passage) bool { return begins(p.folded, word) }) {
			return hit
		}
	}
	for _, p := range passages {
		if words := q.count(p.folded); words > hit.words {
			hit.Block, hit.Excerpt, hit.words = p.block, p.text, words
		}
	}
	if hit.Block == section.From { // the heading is listed anyway
		opening, _ := lists.Find(page.passages, func(p passage) bool { return p.block > section.From && p.block < section.To && p.text != "" })
		hit.Excerpt = opening.text
	} else {
		hit.Excerpt = q.excerpt(hit.Excerpt)
	}
	hit.rank = perHeadingWord*q.count(match.Fold(section.Title)) + perTitleWord*q.count(title) + min(len(passages), mostMentions)
	if hit.words == len(q) {
		hit.rank += together
	}
	return hit
}

// excerpt begins a little before the first word that was found.
func (q query) excerpt(text string) string {
	const lead = 3
	words := strings.Fields(text)
	if first := slices.IndexFunc(words, q.touches); first > lead {
		words = append([]string{"…"}, words[first-lead:]...)
	}
	return strings.Join(words, " ")
}

// Blocks are the page's, with the words marked as Found in each passage that fits as well as the hit's own.
func (h Hit) Blocks() []notes.Block {
	fits := func(text string) bool { return h.query.count(match.Fold(text)) >= h.words }
	return lists.Map(h.Page.Blocks, func(block notes.Block) notes.Block {
		switch {
		case block.Table != nil:
			block.Table = lists.Map(block.Table, func(row []notes.Cell) []notes.Cell {
				if !fits(rowText(row)) {
					return row
				}
				return lists.Map(row, func(cell notes.Cell) notes.Cell { return h.query.marked(cell, " ") })
			})
		case !fits(notes.Plain(block.Spans)):
		case block.Code:
			block.Spans = h.query.marked(block.Spans, "\n")
		default:
			block.Spans = h.query.marked(block.Spans, " ")
		}
		return block
	})
}

// marked cuts spans after a separator wherever what is found begins or ends.
func (q query) marked(spans []notes.Span, separator string) (pieces []notes.Span) {
	for _, span := range spans {
		first := len(pieces)
		for text := range strings.SplitAfterSeq(span.Text, separator) {
			span.Text, span.Found = text, q.touches(text)
			if last := len(pieces) - 1; last >= first && (text == "" || pieces[last].Found == span.Found) {
				pieces[last].Text += text
			} else {
				pieces = append(pieces, span)
			}
		}
	}
	return pieces
}
