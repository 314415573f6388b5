package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules/dice"
)

// Limits, set well above real use. docs/commands.md lists them.
const (
	maxNameLength = 100
	maxNoteLength = 100_000
	maxTags       = 50
	maxCopies     = 200
	maxAmount     = 1_000_000
	MaxRounds     = 10_000
)

// cleanText tidies the spacing of one short line of text.
func cleanText(what, text string) (string, error) {
	text = strings.Join(strings.Fields(text), " ")
	switch {
	case match.Fold(text) == "":
		return "", fmt.Errorf("%s cannot be empty", what)
	case utf8.RuneCountInString(text) > maxNameLength:
		return "", fmt.Errorf("%s can be at most %d characters long", what, maxNameLength)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl):
		return "", fmt.Errorf("%s has a character that is not text", what)
	}
	return text, nil
}

// cleanName is cleanText for what a command has to be able to name.
func cleanName(what, name string) (string, error) {
	if strings.Contains(name, "=") {
		return "", fmt.Errorf("%s cannot contain =", what)
	}
	return cleanText(what, name)
}

func checkNote(text string) error {
	if !utf8.ValidString(text) {
		return errors.New("the note is not UTF-8 text")
	}
	if utf8.RuneCountInString(text) > maxNoteLength {
		return fmt.Errorf("a note can be at most %d characters long", maxNoteLength)
	}
	return nil
}

func checkRange(what string, n, low, high int) error {
	if n < low || n > high {
		return fmt.Errorf("%s must be from %d to %d, not %d", what, low, high, n)
	}
	return nil
}

// SplitTags reads a list of tags as it is typed, with commas or semicolons between them.
func SplitTags(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' })
}

func cleanTags(tags []string) (clean []string, err error) {
	for _, tag := range tags {
		if strings.TrimSpace(tag) == "" {
			continue
		}
		if tag, err = cleanText("a tag", tag); err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(clean, func(other string) bool { return match.Same(tag, other) }) {
			clean = append(clean, tag)
		}
		if len(clean) > maxTags {
			return nil, fmt.Errorf("a character can have at most %d tags", maxTags)
		}
	}
	return clean, nil
}

// CheckImported holds a character from outside to the limits that commands keep, and tidies the spacing of their names.
func CheckImported(c *model.Character) (err error) {
	tidy := func(clean func(what, text string) (string, error), what string, text *string) {
		if err == nil {
			*text, err = clean(what, *text)
		}
	}
	c.Tags, err = cleanTags(c.Tags)
	if tidy(cleanName, "a name", &c.Name); c.Alias != "" {
		tidy(cleanText, "an alias", &c.Alias)
	}
	for i := range c.Gear {
		tidy(cleanName, "an item's name", &c.Gear[i].Name)
		err = cmp.Or(err, checkRange("the quantity of "+c.Gear[i].Name, c.Gear[i].Quantity, 1, maxCount))
	}
	for i := range c.Learned {
		tidy(cleanName, "the name of something learned", &c.Learned[i].Name)
		err = cmp.Or(err, checkRange("the rank of "+c.Learned[i].Name, c.Learned[i].Rank, 0, maxRank))
	}
	for i := range c.Own {
		tidy(cleanName, "the name of a free entry", &c.Own[i].Name)
	}
	for i := range c.Effects {
		tidy(cleanText, "an effect's name", &c.Effects[i].Name)
		err = cmp.Or(err, checkEffect(c.Effects[i]))
	}
	for key, tally := range c.Tallies.All() {
		err = cmp.Or(err, checkRange("the tally "+key, tally.Count, -maxCount, maxCount))
	}
	for _, habit := range c.Habits {
		err = cmp.Or(err, checkAmong("a habit", habit, model.Ask, model.Always, model.Never))
	}
	return cmp.Or(err, checkNote(c.Notes), checkNote(c.Secrets), checkModifiers(c.Modifiers),
		checkRange("the number of free entries", len(c.Own), 0, maxOwnEntries),
		checkAmong("the kind", c.Kind, model.PC, model.NPC, model.Copy),
		checkAmong("the presence", c.Presence, model.Usual, model.Here, model.Absent, model.Retired))
}

// These bound what play adds up, and so lie above what one command may give.
const (
	maxCount = 1_000_000_000
	maxRank  = 100
)

func checkEffect(effect model.Effect) error {
	if effect.Damage != "" {
		if _, err := dice.Parse(effect.Damage); err != nil {
			return fmt.Errorf("the damage of %s: %w", effect.Name, err)
		}
	}
	return cmp.Or(checkModifiers(effect.Modifiers),
		checkAmong("what an effect bars", effect.Bars, model.NoBar, model.FromTurns, model.FromFight),
		checkAmong("what ends an effect", effect.Ends, model.WhenCleared, model.AtTurnStart, model.AtTurnEnd, model.WithFight, model.WithTime))
}

func checkModifiers(modifiers []model.Modifier) (err error) {
	for _, m := range modifiers {
		err = cmp.Or(err, checkRange("a modifier on "+m.Key, m.Amount, -maxCount, maxCount),
			checkAmong("a modifier's op", m.Op, model.Add, model.Scale, model.Cap, model.Override))
	}
	return err
}

func checkAmong[T ~string](what string, value T, allowed ...T) error {
	if !slices.Contains(allowed, value) {
		return fmt.Errorf("%s cannot be %q", what, value)
	}
	return nil
}
