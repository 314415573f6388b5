package book

import (
	"strings"

	"golang.org/x/text/width"

	"holoscreen/internal/match"
)

var typography = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‑", "-", "‐", "-", "•", "*", "**", "", "\u00a0", " ", "\f", "")

// Pasted undoes the typesetting of a stat block that was copied from a PDF, a forum or a chat.
func Pasted(text string) string { return typography.Replace(width.Fold.String(match.Plain(text))) }
