package match

import (
	"slices"
	"strings"
)

// Contains reports whether every word of the query occurs in the text.
func Contains(text, query string) bool { return NewQuery(query).In(text) }

// Query is what was typed in a search, folded once to be tried on many texts.
type Query struct {
	whole string
	words []string
}

// NewQuery readies typed text for searching.
func NewQuery(typed string) Query {
	whole := Fold(typed)
	return Query{whole, strings.Fields(whole)}
}

// In reports whether every word of the query occurs in one of the texts.
func (q Query) In(texts ...string) bool {
	for _, word := range q.words {
		if !slices.ContainsFunc(texts, func(text string) bool { return hasWord(text, word) }) {
			return false
		}
	}
	return true
}

// hasWord looks for a folded word, and spares plain text a folded copy.
func hasWord(text, word string) bool {
	if !isPlain(text) {
		return strings.Contains(Fold(text), word)
	}
	for at := 0; at+len(word) <= len(text); at++ {
		if text[at]|lowerCaseBit == word[0]|lowerCaseBit && strings.EqualFold(text[at:at+len(word)], word) {
			return true
		}
	}
	return false
}

const lowerCaseBit = 'a' - 'A'

// Closeness ranks a name that matches a query.
type Closeness int

// From the least close to the closest.
const (
	Somewhere Closeness = iota
	Beginning
	Whole
)

// Closeness says how much of a name the query is.
func (q Query) Closeness(name string) Closeness {
	if q.whole == "" {
		return Somewhere
	}
	switch name = Fold(name); {
	case name == q.whole:
		return Whole
	case strings.HasPrefix(name, q.whole):
		return Beginning
	default:
		return Somewhere
	}
}

// Compare orders two names by their closeness.
func (q Query) Compare(a, b string) int { return int(q.Closeness(a) - q.Closeness(b)) }
