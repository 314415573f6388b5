package match

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Name is Find for a list of plain names.
func Name(what, typed string, names []string) (string, error) {
	return Find(what, typed, names, func(name string) []string { return []string{name} })
}

// Find is Index.Find for a list that is searched once.
func Find[T any](what, typed string, items []T, names func(T) []string) (T, error) {
	return NewIndex(what, items, names).Find(typed)
}

// Index is a list whose names are folded once, to be searched many times.
type Index[T any] struct {
	what   string
	items  []T
	names  func(T) []string
	folded [][]string
}

// NewIndex readies items, which an error calls what. Each item's first name is the one shown.
func NewIndex[T any](what string, items []T, names func(T) []string) *Index[T] {
	folded, all := make([][]string, len(items)), make([]string, 0, len(items))
	for i, item := range items {
		first := len(all)
		for _, name := range names(item) {
			all = append(all, Fold(name))
		}
		folded[i] = all[first:]
	}
	return &Index[T]{what, items, names, folded}
}

// Exact returns the earliest item that has a name.
func (x *Index[T]) Exact(name string) (item T, found bool) {
	name = Fold(name)
	at := slices.IndexFunc(x.folded, func(names []string) bool { return slices.Contains(names, name) })
	if at < 0 {
		return item, false
	}
	return x.items[at], true
}

// WithPrefix returns the first few items with a name that begins with a text.
func (x *Index[T]) WithPrefix(text string, most int) (found []T) {
	text = Fold(text)
	for i := 0; i < len(x.items) && len(found) < most; i++ {
		if slices.ContainsFunc(x.folded[i], func(name string) bool { return strings.HasPrefix(name, text) }) {
			found = append(found, x.items[i])
		}
	}
	return found
}

// Find returns the item that typed names. An exact name wins, the earliest if several have it;
// then a unique beginning, of the name or of each of its words.
func (x *Index[T]) Find(typed string) (T, error) {
	item, exact := x.Exact(typed)
	if exact {
		return item, nil
	}
	wanted := Fold(typed)
	failure := &Error{what: x.what, typed: typed, folded: x.folded, shown: func(item int) string { return x.names(x.items[item])[0] }}
	for _, begins := range [...]func(name, typed string) bool{beginsWith, wordsBeginWith} {
		found := filter(x.folded, func(name string) bool { return wanted != "" && begins(name, wanted) })
		if len(found) == 1 {
			return x.items[found[0]], nil
		}
		if failure.ambiguous = found; failure.Ambiguous() {
			break
		}
	}
	return item, failure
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
