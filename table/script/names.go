package script

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
)

const (
	maxWordsInName = 8
	// slip is the remoteness up to which a name is surely a mistyped one.
	slip = 0.2
)

// runs lists how many words at the start could make one name, most first. The last spare words are left alone.
func runs(words []word, spare int) (lengths []int) {
	for n := min(len(words)-spare, maxWordsInName); n >= 1; n-- {
		if n == 1 || !slices.ContainsFunc(words[:n], func(w word) bool { return w.quoted }) {
			lengths = append(lengths, n)
		}
	}
	return lengths
}

// leading finds the longest run of words at the start that names something.
// If none does, the error is about the run that came closest.
func leading[T any](words []word, spare int, find func(string) (T, error)) (found T, length int, err error) {
	var failures []*match.Error
	for _, n := range runs(words, spare) {
		var failure *match.Error
		if found, err = find(join(words[:n])); !errors.As(err, &failure) {
			return found, n, err
		}
		failures = append(failures, failure)
	}
	best := math.Inf(1)
	for _, failure := range failures {
		if failure.Ambiguous() && best <= slip { // "Trooper 9" says more than "Trooper"
			break
		}
		if failure.Ambiguous() {
			return found, 0, failure
		}
		if remoteness := failure.Remoteness(); remoteness < best {
			best, err = remoteness, failure
		}
	}
	return found, 0, err
}

// list reads all the words as names, one after another.
func list[T any](words []word, find func(string) (T, error)) (all []T, err error) {
	previous := 0
	for at := 0; at < len(words); {
		found, length, err := leading(words[at:], 0, find)
		if err == nil {
			all, previous, at = append(all, found), at, at+length
			continue
		}
		// The slip may be in the second word of a name whose first word matched by itself.
		var alone, joined *match.Error
		_, longer := find(join(words[previous : at+1]))
		if errors.As(err, &alone) && errors.As(longer, &joined) && !alone.Ambiguous() && joined.Remoteness() < alone.Remoteness() {
			return nil, joined
		}
		return nil, err
	}
	return all, nil
}

func (l *line) cast() *match.Index[model.Listing] {
	cast, err := l.table.CastNames()
	l.fail(err)
	return cast
}

func (l *line) isExactName(words []word) bool {
	_, found := l.cast().Exact(join(words))
	return found
}

func (l *line) characterFinder() func(string) (model.ID, error) {
	cast := l.cast()
	return func(name string) (model.ID, error) {
		found, err := cast.Find(name)
		return found.ID, err
	}
}

// character takes a character's name from the start of the line, leaving at least spare words.
// After an error it returns an empty character.
func (l *line) character(spare int) *model.Character {
	if len(l.words) <= spare {
		l.fail(errors.New("something is missing: " + l.verb.Usage))
	}
	if l.err != nil {
		return &model.Character{}
	}
	find := l.characterFinder()
	id, length, err := leading(l.words, spare, find)
	if spare == 0 {
		id, err = find(join(l.words))
		length = len(l.words)
	}
	var c *model.Character
	if err == nil {
		c, err = l.table.Character(id)
	}
	if l.fail(err); err != nil {
		return &model.Character{}
	}
	l.words = l.words[length:]
	return c
}

// characters reads words as a list of characters, each once.
func (l *line) characters(words []word) []model.ID {
	if len(words) == 0 {
		l.missing("a name")
	}
	ids, err := list(words, l.characterFinder())
	l.fail(err)
	for i, id := range ids {
		if slices.Contains(ids[:i], id) {
			l.fail(errors.New("the same character is named twice"))
		}
	}
	return ids
}

// allCharacters takes the rest of the line as a list of characters.
func (l *line) allCharacters() []model.ID {
	words := l.words
	l.words = nil
	return l.characters(words)
}

// charactersBeforeLabel takes one or more names and leaves a label. Names after the first have to be exact.
func (l *line) charactersBeforeLabel() []*model.Character {
	found := []*model.Character{l.character(1)}
	for l.err == nil && slices.ContainsFunc(runs(l.words, 1), func(n int) bool { return l.isExactName(l.words[:n]) }) {
		found = append(found, l.character(1))
	}
	// With only Trooper 1 left, "Trooper 4 Prone" must not put "4 Prone" on him.
	if len(l.words) > 1 && !l.words[0].quoted && strings.Trim(l.words[0].text, "0123456789") == "" {
		l.fail(fmt.Errorf("nobody of that name has the number %s. A label that begins with a number needs quotes", l.words[0].text))
	}
	return found
}

func (l *line) finder(what string, shelf rules.CatalogKind) func(string) (string, error) {
	catalog := match.NewIndex(what, l.table.Rules().Catalog(shelf), rules.Option.Names)
	return func(name string) (string, error) {
		option, err := catalog.Find(name)
		return option.Name, err
	}
}

func (l *line) reaction(typed string, names []string) string {
	aliases := l.table.Rules().About().ReactionAliases
	name, err := match.Find("reaction for them called", typed, names, func(name string) []string { return append([]string{name}, aliases[name]...) })
	l.fail(err)
	return name
}

// oneOf takes the rest of the line as one of names.
func (l *line) oneOf(what string, names []string) string {
	name, err := match.Name(what, l.remainder("the "+what), names)
	l.fail(err)
	return name
}

func mapped[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
