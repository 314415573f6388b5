// Package match finds what the GM meant by a typed name.
package match

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var typesetting = strings.NewReplacer("ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl", "ﬅ", "st", "ﬆ", "st",
	"\u00ad\n", "", "\u00ad", "", "\u200b", "", "\u2060", "", "\ufeff", "")

// Plain undoes what text copied from a PDF or a web page hides in its words: ligatures, soft hyphens and spaces of no width.
func Plain(s string) string { return typesetting.Replace(s) }

// Fold returns s without what does not matter in a name: case, accents, ligatures, spacing and the kind of apostrophe.
func Fold(s string) string {
	if isPlain(s) {
		return strings.ToLower(s)
	}
	var folded strings.Builder
	folded.Grow(len(s))
	space := false
	for _, r := range norm.NFD.String(Plain(s)) {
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
func Same(a, b string) bool {
	if isPlain(a) && isPlain(b) {
		return strings.EqualFold(a, b)
	}
	return Fold(a) == Fold(b)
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
