package notes

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"holoscreen/internal/match"
	"holoscreen/model"
)

// LinkKind says what a link leads to.
type LinkKind int

// The kinds of link.
const (
	ToCharacter LinkKind = iota + 1
	ToScene
	ToPage
	// ToSection leads to a heading in the same text.
	ToSection
)

// Link is a record that a name stands for. The zero Link leads nowhere.
type Link struct {
	Kind LinkKind
	ID   model.ID
	// Section is the heading that a written link names, if any.
	Section string
}

// Index finds the names in a text. The zero Index knows none.
type Index struct {
	names map[string]named
	// longest is the most words in a name, by its first word.
	longest map[string]int
	// pages are for written links.
	pages map[string]model.ID
	// checkNames leads to the checks.
	checkNames *Index
	checks     map[model.ID]Check
}

type named struct {
	Link
	// capital is set when the name begins with one. "Bridge" is then no link in "the bridge".
	capital bool
	short   bool
}

// word is the place of a run of letters and digits in a text.
type word struct{ from, to int }

// words takes each Chinese or Japanese character for a word, since those scripts have no spaces.
func words(text string) (found []word) {
	open := false
	for at, r := range text {
		alone := unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
		inWord := unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
		if inWord && (!open || alone) {
			found = append(found, word{from: at})
		}
		if open = inWord && !alone; inWord {
			found[len(found)-1].to = at + utf8.RuneLen(r)
		}
	}
	return found
}

func beginsWithCapital(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}

// Add makes a name a link, unless it is one already.
func (x *Index) Add(name string, link Link) { x.add(name, named{Link: link}) }

// AddShort makes the first word of a name a link, unless it is one already. Two such with one first word link neither.
func (x *Index) AddShort(name string, link Link) {
	if first, _, several := strings.Cut(name, " "); several && utf8.RuneCountInString(first) > 1 && !slices.Contains([]string{"the", "a", "an"}, match.Fold(first)) {
		x.add(first, named{Link: link, short: true})
	}
}

func (x *Index) add(name string, entry named) {
	parts := words(name)
	if len(parts) == 0 {
		return
	}
	if x.names == nil {
		x.names, x.longest = map[string]named{}, map[string]int{}
	}
	name = name[:parts[len(parts)-1].to]
	key, first := match.Fold(name[parts[0].from:]), match.Fold(name[parts[0].from:parts[0].to])
	if old, taken := x.names[key]; taken {
		if old.short && entry.short {
			x.names[key] = named{short: true}
		}
		return
	}
	entry.capital = beginsWithCapital(name[parts[0].from:])
	x.names[key], x.longest[first] = entry, max(x.longest[first], len(parts))
}

func (x *Index) namesIn(text string) (names []hit) {
	found := words(text)
	for i := 0; i < len(found); i++ {
		from := found[i].from
		for n := min(x.longest[match.Fold(text[from:found[i].to])], len(found)-i); n > 0; n-- {
			to := found[i+n-1].to
			// A name of several words is plain enough in any letter case.
			if name := x.names[match.Fold(text[from:to])]; name.Link != (Link{}) && (n > 1 || !name.capital || beginsWithCapital(text[from:])) {
				names = append(names, hit{word: word{from, to}, link: name.Link})
				i += n - 1
				break
			}
		}
	}
	return names
}
