package notes

import (
	"slices"
	"strings"
)

// hit is a stretch of text that is a link or a roll.
type hit struct {
	word
	link Link
	roll Roll
}

// marked cuts spans into pieces, so that each check, name and set of dice has its own. One can run over several styles.
func (x *Index) marked(spans []Span) (pieces []Span) {
	var text []byte
	for _, span := range spans {
		if span.Link != (Link{}) || span.picture != "" {
			span.Text = strings.Repeat(taken, len(span.Text))
		}
		text = append(text, span.Text...)
	}
	var hits []hit
	for _, find := range []func(string) []hit{x.checksIn, x.namesIn, diceIn} {
		for _, h := range find(string(text)) {
			if stretch := text[h.from:h.to]; !slices.Contains(stretch, taken[0]) {
				hits = append(hits, h)
				copy(stretch, strings.Repeat(taken, len(stretch)))
			}
		}
	}
	slices.SortFunc(hits, func(a, b hit) int { return a.from - b.from })
	at := 0
	for _, span := range spans {
		for rest := span.Text; rest != ""; {
			piece, length := span, len(rest)
			switch {
			case len(hits) == 0:
			case at < hits[0].from:
				length = min(length, hits[0].from-at)
			default:
				piece.Link, piece.Roll, length = hits[0].link, hits[0].roll, min(length, hits[0].to-at)
			}
			piece.Text, rest, at = rest[:length], rest[length:], at+length
			if pieces = append(pieces, piece); len(hits) > 0 && at >= hits[0].to {
				hits = hits[1:]
			}
		}
	}
	return pieces
}

// taken stands in for each byte that is part of a link or a roll already.
const taken = "\x00"

// Plain is the text of some spans.
func Plain(spans []Span) string {
	var text strings.Builder
	for _, span := range spans {
		text.WriteString(span.Text)
	}
	return text.String()
}
