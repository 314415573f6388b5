package narrate

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"holoscreen/internal/match"
	"holoscreen/model"
)

// Aliased returns a text with each alias in place of its real name, the longest names first.
func Aliased(text string, aliases map[string]string) string {
	if len(aliases) == 0 {
		return text
	}
	names := slices.SortedFunc(maps.Keys(aliases), func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	var told strings.Builder
	for at := 0; at < len(text); {
		i := slices.IndexFunc(names, func(name string) bool { return wordAt(text, at, name) })
		if i < 0 {
			told.WriteByte(text[at])
			at++
			continue
		}
		told.WriteString(aliases[names[i]])
		at += len(names[i])
	}
	return told.String()
}

// Aliases hold what the players call the characters who have an alias.
type Aliases struct {
	// Names are by each name that they have had. Words adds each word of those that could give them away.
	Names, Words map[string]string
}

// For returns those to look for in an entry. The rules write names in full, and the GM may use any part of one.
func (a Aliases) For(e *model.Entry) map[string]string {
	if e.Kind == model.NoteEntry || (e.Kind == model.StoryEntry && e.Fight == "") {
		return a.Words
	}
	return a.Names
}

// NewAliases takes those who have an alias, and the others whom the players know of. A name or a word that is also theirs gives nobody away.
func NewAliases(characters []*model.Character) Aliases {
	a, open := Aliases{Names: map[string]string{}, Words: map[string]string{}}, map[string]bool{"The": true, "An": true, "Of": true}
	for _, who := range characters {
		if who.Alias == "" {
			for _, word := range append(strings.Fields(who.Name), who.Name) {
				open[word] = true
			}
		}
	}
	for _, who := range slices.SortedFunc(slices.Values(characters), func(a, b *model.Character) int { return strings.Compare(a.Name, b.Name) }) {
		if who.Alias == "" {
			continue
		}
		for _, name := range append([]string{who.Name}, who.FormerNames...) {
			if name == who.Name || (!open[name] && a.Names[name] == "" && !match.Contains(who.Alias, name)) {
				a.Names[name] = who.Alias
			}
			for word := range strings.FieldsSeq(name) {
				first, _ := utf8.DecodeRuneInString(word)
				if unicode.IsUpper(first) && len(word) > 1 && !open[word] && !match.Contains(who.Alias, word) {
					a.Words[word] = who.Alias
				}
			}
		}
	}
	maps.Copy(a.Words, a.Names)
	return a
}

// wordAt reports whether text has word at an offset, in any letter case, and not as part of a longer word.
func wordAt(text string, at int, word string) bool {
	if len(text)-at < len(word) || !strings.EqualFold(text[at:at+len(word)], word) {
		return false
	}
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at+len(word):])
	spaced := func(r rune) bool {
		return unicode.IsLetter(r) && !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
	}
	last, _ := utf8.DecodeLastRuneInString(word)
	return !spaced(before) && !spaced(after) && (!unicode.IsDigit(last) || !unicode.IsDigit(after))
}

// AliasesIn returns those of the aliases, by real name, that an entry has need of. It is nil if there are none.
func AliasesIn(e *model.Entry, aliases map[string]string) (needed map[string]string) {
	if len(aliases) == 0 {
		return nil
	}
	words := []string{e.Wording(), e.Told}
	for _, roll := range e.Rolls {
		words = append(words, roll.Label, roll.Note)
		for _, term := range slices.Concat(roll.Bonus, roll.Need) {
			words = append(words, term.Source)
		}
	}
	wording := match.Fold(strings.Join(words, " "))
	for name, alias := range aliases {
		if strings.Contains(wording, match.Fold(name)) {
			if needed == nil {
				needed = map[string]string{}
			}
			needed[name] = alias
		}
	}
	return needed
}
