package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"holoscreen/internal/match"
)

// Limits, set well above real use. docs/commands.md lists them.
const (
	maxNameLength    = 100
	maxNoteLength    = 100_000
	maxHandoutLength = 5000
	maxFolderDepth   = 10
	maxPagePictures  = 50
	maxDrawDepth     = 10
	maxDrawRolls     = 200
	maxTags          = 50
	maxCopies        = 200
	maxAmount        = 1_000_000
	MaxRounds        = 10_000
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
