package board

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"holoscreen/model"
)

// Named returns the token with a name, and the number at its end.
func (t Token) Named(name string) Token {
	t.Name, t.Number = name, ""
	if at := strings.LastIndexByte(name, ' '); at > 0 && strings.Trim(name[at+1:], "0123456789") == "" {
		t.Number = name[at+1:]
	}
	return t
}

// kind is the name that copies share.
func (t Token) kind() string { return strings.TrimSuffix(t.Name, " "+t.Number) }

// look is all that a token shows but its tag.
type look struct {
	portrait model.Picture
	emblem   model.Emblem
}

// TellApart sets the tokens' initials and tags, so that no two look alike. It does not depend on their order.
// A copy's tag is its number and letter, after its initials if copies of another kind have the same look.
func TellApart(tokens []Token) {
	initials, copies, mixed := map[string]string{}, map[look]string{}, map[look]bool{}
	for _, t := range tokens {
		initials[t.kind()] = ""
		if like := (look{t.Portrait, t.Emblem}); t.Number+t.Letter != "" {
			mixed[like] = mixed[like] || (copies[like] != "" && copies[like] != t.kind())
			copies[like] = t.kind()
		}
	}
	taken := abbreviate(initials)
	for i := range tokens {
		t := &tokens[i]
		t.Initials, t.Tag = initials[t.kind()], t.Number+t.Letter
		if t.Tag == "" {
			t.Tag = t.Initials
		} else if mixed[look{t.Portrait, t.Emblem}] || taken[t.Tag] {
			t.Tag = t.Initials + "·" + t.Tag
		}
	}
}

// abbreviate gives each name the first of its short forms that is no other's too, and returns all that it gave.
func abbreviate(initials map[string]string) (taken map[string]bool) {
	taken = map[string]bool{}
	left := slices.Sorted(maps.Keys(initials))
	for attempt := range shortForms {
		wanted := map[string]int{}
		for _, name := range left {
			initials[name] = shortForm(name, attempt)
			wanted[initials[name]]++
		}
		left = slices.DeleteFunc(left, func(name string) bool {
			short := initials[name]
			if wanted[short] > 1 || taken[short] {
				return false
			}
			taken[short] = true
			return true
		})
	}
	for i, name := range left { // no short form has a hyphen
		initials[name] = shortForm(name, 0) + "-" + strconv.Itoa(i+1)
	}
	return taken
}

const shortForms = 4

// shortForm is KV, KiV, KVo or Ks for Kira Voss, and Gr, Gra, Graw or Gl for Grawwl.
func shortForm(name string, attempt int) string {
	var words [][]rune
	for word := range strings.FieldsSeq(name) {
		letters := slices.DeleteFunc([]rune(word), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		if len(letters) > 0 {
			letters[0] = unicode.ToUpper(letters[0])
			words = append(words, letters)
		}
	}
	if len(words) == 0 {
		return "?"
	}
	first, last := words[0], words[len(words)-1]
	start := func(word []rune, length int) string { return string(word[:min(length, len(word))]) }
	switch {
	case attempt == shortForms-1:
		return start(first, 1) + string(last[len(last)-1])
	case len(words) == 1:
		return start(first, 2+attempt)
	default:
		return start(first, 1+attempt%2) + start(last, 1+attempt/2)
	}
}
