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
	// typoDistance is the distance up to which a name is surely a typo.
	typoDistance = 0.2
)

// nameLengths lists how many words at the start could make one name, most first. The last spare words are left alone.
func nameLengths(words []word, spare int) (lengths []int) {
	for n := min(len(words)-spare, maxWordsInName); n >= 1; n-- {
		if n == 1 || !slices.ContainsFunc(words[:n], func(w word) bool { return w.quoted }) {
			lengths = append(lengths, n)
		}
	}
	return lengths
}

// findLeading finds the longest run of words at the start that names something.
// If none does, the error is about the run that came closest.
func findLeading[T any](words []word, spare int, find func(string) (T, error)) (found T, length int, err error) {
	var failures []*match.Error
	for _, n := range nameLengths(words, spare) {
		var failure *match.Error
		if found, err = find(join(words[:n])); !errors.As(err, &failure) {
			return found, n, err
		}
		failures = append(failures, failure)
	}
	best := math.Inf(1)
	for _, failure := range failures {
		if failure.Ambiguous() && best <= typoDistance { // "Trooper 9" says more than "Trooper"
			break
		}
		if failure.Ambiguous() {
			return found, 0, failure
		}
		if distance := failure.Distance(); distance < best {
			best, err = distance, failure
		}
	}
	return found, 0, err
}

// findAll reads all the words as names, one after another.
func findAll[T any](words []word, find func(string) (T, error)) (all []T, err error) {
	previous := 0
	for at := 0; at < len(words); {
		found, length, err := findLeading(words[at:], 0, find)
		if err == nil {
			all, previous, at = append(all, found), at, at+length
			continue
		}
		// The typo may be in the second word of a name whose first word matched by itself.
		var alone, joined *match.Error
		_, longer := find(join(words[previous : at+1]))
		if errors.As(err, &alone) && errors.As(longer, &joined) && !alone.Ambiguous() && joined.Distance() < alone.Distance() {
			return nil, joined
		}
		return nil, err
	}
	return all, nil
}

func (p *parser) cast() *match.Index[model.Listing] {
	cast, err := p.table.Roster().CastNames()
	p.fail(err)
	return cast
}

func (p *parser) isExactName(words []word) bool {
	_, found := p.cast().Exact(join(words))
	return found
}

func (p *parser) characterFinder() func(string) (model.ID, error) {
	if p.verb != nil && p.verb.stash {
		return p.table.Roster().Holder
	}
	cast := p.cast()
	return func(name string) (model.ID, error) {
		found, err := cast.Find(name)
		return found.ID, err
	}
}

// character takes a character's name from the start of the line, leaving at least spare words.
// After an error it returns an empty character.
func (p *parser) character(spare int) *model.Character {
	if len(p.words) <= spare {
		p.fail(errors.New("something is missing: " + p.verb.Usage))
	}
	if p.err != nil {
		return &model.Character{}
	}
	find := p.characterFinder()
	id, length, err := findLeading(p.words, spare, find)
	if spare == 0 {
		id, err = find(join(p.words))
		length = len(p.words)
	}
	var c *model.Character
	if err == nil {
		c, err = p.table.Character(id)
	}
	if p.fail(err); err != nil {
		return &model.Character{}
	}
	p.words = p.words[length:]
	return c
}

// characters reads words as a list of characters, each once.
func (p *parser) characters(words []word) []model.ID {
	if len(words) == 0 {
		p.missing("a name")
	}
	ids, err := findAll(words, p.characterFinder())
	p.fail(err)
	for i, id := range ids {
		if slices.Contains(ids[:i], id) {
			p.fail(errors.New("the same character is named twice"))
		}
	}
	return ids
}

// allCharacters takes the rest of the line as a list of characters.
func (p *parser) allCharacters() []model.ID {
	words := p.words
	p.words = nil
	return p.characters(words)
}

// charactersBeforeLabel takes one or more names and leaves a label. Names after the first have to be exact.
func (p *parser) charactersBeforeLabel() []*model.Character {
	found := []*model.Character{p.character(1)}
	for p.err == nil && slices.ContainsFunc(nameLengths(p.words, 1), func(n int) bool { return p.isExactName(p.words[:n]) }) {
		found = append(found, p.character(1))
	}
	// With only Trooper 1 left, "Trooper 4 Prone" must not put "4 Prone" on him.
	if len(p.words) > 1 && !p.words[0].quoted && strings.Trim(p.words[0].text, "0123456789") == "" {
		p.fail(fmt.Errorf("nobody of that name has the number %s. A label that begins with a number needs quotes", p.words[0].text))
	}
	return found
}

func (p *parser) finder(what string, kind rules.CatalogKind) func(string) (string, error) {
	catalog := match.NewIndex(what, p.table.Rules().Catalog(kind), rules.Option.Names)
	return func(name string) (string, error) {
		option, err := catalog.Find(name)
		return option.Name, err
	}
}

func (p *parser) reaction(typed string, names []string) string {
	aliases := p.table.Rules().About().ReactionAliases
	return pick(p, "reaction for them called", typed, names, func(name string) []string { return append([]string{name}, aliases[name]...) })
}

// oneOf takes the rest of the line as one of names.
func (p *parser) oneOf(what string, names []string) string {
	return p.name(what, p.remainder("the "+what), names)
}

// pick finds the item that was typed. After an error it returns the zero item.
func pick[T any](p *parser, what, typed string, items []T, names func(T) []string) T {
	found, err := match.Find(what, typed, items, names)
	p.fail(err)
	return found
}

// name finds the one of names that was typed.
func (p *parser) name(what, typed string, names []string) string {
	return pick(p, what, typed, names, func(name string) []string { return []string{name} })
}

// characterCalled finds the character whom an option's value names.
func (p *parser) characterCalled(name string) model.ID {
	id, err := p.characterFinder()(name)
	p.fail(err)
	return id
}
