// Package match finds what the GM meant by a typed name.
package match

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Fold returns s without what does not matter in a name: case, accents, spacing and the kind of apostrophe.
func Fold(s string) string {
	if isPlain(s) {
		return strings.ToLower(s)
	}
	var folded strings.Builder
	folded.Grow(len(s))
	space := false
	for _, r := range norm.NFD.String(s) {
		switch {
		case r >= 0x300 && r <= 0x36f: // accents only: the marks of kana and Indic scripts tell letters apart
			continue
		case r == '"' || r == '“' || r == '”': // a command cannot type these
			continue
		case unicode.IsSpace(r):
			space = folded.Len() > 0
			continue
		case strings.ContainsRune("’‘ʼ`´", r):
			r = '\''
		}
		if space {
			folded.WriteByte(' ')
			space = false
		}
		folded.WriteRune(unicode.ToLower(unicode.ToUpper(r))) // some capitals have two small forms, as Σ has
	}
	return folded.String()
}

// isPlain reports whether case is all that there is to fold in s, as in most names. A search folds thousands at each key.
func isPlain(s string) bool {
	last := byte(' ')
	for i := range len(s) {
		c := s[i]
		if c < ' ' || c > '~' || c == '"' || c == '`' || (c == ' ' && last == ' ') {
			return false
		}
		last = c
	}
	return last != ' '
}

// Same reports whether two names are the same once folded.
func Same(a, b string) bool { return Fold(a) == Fold(b) }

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

// Error says that a name matched nothing, or several things.
type Error struct {
	what, typed string
	// shown and folded hold each item's names. The nearest are found only if the message is wanted.
	shown     func(item int) string
	folded    [][]string
	ambiguous []int
}

const maxCandidates = 12

// Ambiguous reports whether the name matched several things.
func (e *Error) Ambiguous() bool { return len(e.ambiguous) > 0 }

// Remoteness is the share of the typed name that would have to change to make it a match.
func (e *Error) Remoteness() float64 {
	typed := Fold(e.typed)
	return float64(leastDistance(typed, e.folded)) / float64(len(typed)+1)
}

func (e *Error) Error() string {
	candidates := e.ambiguous
	if !e.Ambiguous() {
		candidates = nearest(Fold(e.typed), e.folded)
	}
	var list []string
	for _, item := range candidates[:min(len(candidates), maxCandidates)] {
		list = append(list, e.shown(item))
	}
	if more := len(candidates) - len(list); more > 0 {
		list = append(list, fmt.Sprintf("%d more", more))
	}
	switch {
	case e.Ambiguous():
		return fmt.Sprintf("%q could be %s", e.typed, Or(list))
	case len(list) == 0:
		return fmt.Sprintf("there is no %s %q", e.what, e.typed)
	default:
		return fmt.Sprintf("there is no %s %q. Did you mean %s?", e.what, e.typed, Or(list))
	}
}

// Or joins words as "a, b or c".
func Or(words []string) string { return joined(words, " or ") }

// And joins words as "a, b and c".
func And(words []string) string { return joined(words, " and ") }

func joined(words []string, last string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + last + words[len(words)-1]
}

// Name is Find for a list of plain names.
func Name(what, typed string, names []string) (string, error) {
	return Find(what, typed, names, func(name string) []string { return []string{name} })
}

// Find returns the item that typed names. An exact name wins, the earliest if several have it;
// then a unique beginning, of the name or of each of its words. Each item's first name is the one shown.
func Find[T any](what, typed string, items []T, names func(T) []string) (T, error) {
	var none T
	wanted := Fold(typed)
	folded, all := make([][]string, len(items)), make([]string, 0, len(items))
	for i, item := range items {
		first := len(all)
		for _, name := range names(item) {
			name = Fold(name)
			if name == wanted {
				return item, nil
			}
			all = append(all, name)
		}
		folded[i] = all[first:]
	}
	failure := &Error{what: what, typed: typed, folded: folded, shown: func(item int) string { return names(items[item])[0] }}
	for _, begins := range [...]func(name, typed string) bool{beginsWith, wordsBeginWith} {
		found := filter(folded, func(name string) bool { return wanted != "" && begins(name, wanted) })
		if len(found) == 1 {
			return items[found[0]], nil
		}
		if failure.ambiguous = found; failure.Ambiguous() {
			break
		}
	}
	return none, failure
}

func filter(folded [][]string, keep func(name string) bool) (found []int) {
	for i, names := range folded {
		if slices.ContainsFunc(names, keep) {
			found = append(found, i)
		}
	}
	return found
}

// beginsWith never splits a number, so that "Trooper 1" does not find "Trooper 12".
func beginsWith(name, typed string) bool {
	rest, ok := strings.CutPrefix(name, typed)
	last, _ := utf8.DecodeLastRuneInString(typed)
	next, _ := utf8.DecodeRuneInString(rest)
	return ok && (!unicode.IsDigit(last) || !unicode.IsDigit(next))
}

func wordsBeginWith(name, typed string) bool {
	for beginning := range strings.FieldsSeq(typed) {
		var word string
		if word, name, _ = strings.Cut(name, " "); !beginsWith(word, beginning) {
			return false
		}
	}
	return true
}

// nearest returns the names that contain what was typed, or else the closest in spelling.
// When nothing is close, a short list is given whole.
func nearest(typed string, folded [][]string) []int {
	if found := filter(folded, func(name string) bool { return len(typed) > 2 && strings.Contains(name, typed) }); len(found) > 0 {
		return found
	}
	best := leastDistance(typed, folded)
	if best > max(2, len(typed)/2) && len(folded) <= maxCandidates {
		return filter(folded, func(string) bool { return true })
	}
	return filter(folded, func(name string) bool { return distance(typed, name, best+1) == best })
}

// distance counts the edits from one name to another, or returns tooFar if their lengths alone put them that far apart.
func distance(a, b string, tooFar int) int {
	if gap := utf8.RuneCountInString(a) - utf8.RuneCountInString(b); max(gap, -gap) >= tooFar {
		return tooFar
	}
	return levenshtein.ComputeDistance(a, b)
}

func leastDistance(typed string, folded [][]string) int {
	best := len(typed) + 1
	for _, names := range folded {
		for _, name := range names {
			best = min(best, distance(typed, name, best))
		}
	}
	return best
}
