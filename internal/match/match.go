// Package match finds what the GM meant by a typed name.
package match

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
