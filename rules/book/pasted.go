package book

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"holoscreen/internal/match"
)

var typography = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‑", "-", "‐", "-", "•", "*", "**", "", "\u00a0", " ", "\f", "")

// Pasted undoes the typesetting of a stat block that was copied from a PDF, a forum or a chat.
func Pasted(text string) string {
	return typography.Replace(brokenWord.ReplaceAllStringFunc(width.Fold.String(match.Plain(text)), joinWord))
}

// brokenWord is a word that a hyphen parts at the end of a line.
var brokenWord = regexp.MustCompile(`(\pL{2,})[-‐] ?\n(\pL\S*)\s?`)

// joinWord moves the line end to after the word. The hyphen stays before a capital, as in "Fast-Talk".
func joinWord(broken string) string {
	parts := brokenWord.FindStringSubmatch(broken)
	if parts[1] == "pi" { // GURPS's small piercing
		return broken
	}
	next, _ := utf8.DecodeRuneInString(parts[2])
	return parts[1] + If(unicode.IsUpper(next), "-") + parts[2] + "\n"
}
