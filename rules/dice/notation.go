package dice

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"
)

var typography = strings.NewReplacer("−", "-", "‐", "-", "‑", "-", "‒", "-", "–", "-", "—", "-",
	"×", "*", "x", "*", "÷", "/", "≥", ">=", "≤", "<=", "[[", "(", "]]", ")")

// What Roll20, Foundry and chat bots put around a roll.
var (
	chatCommand = regexp.MustCompile(`^(\[\[)?[/!](?:[a-z]*roll|gm?r|[bps]?r)\b`)
	// A label is words: "[d6]" and "[+2]" may have been meant to count.
	labelOrComment = regexp.MustCompile(`\[\pL{2}[^\[\]]*\]|#[^\]]*`)
)

// Parse reads notation such as 3d6+2, d%, 3d4x250, 4d6kh3, 2d-1, 3d6>=4 or (3d6)<=12.
// Its error gives the cause and, if it is plain what was meant, that expression.
func Parse(text string) (Expr, error) {
	if utf8.RuneCountInString(text) > maxLength {
		return Expr{}, fmt.Errorf("a dice expression can be at most %d characters long", maxLength)
	}
	p := &parser{text: tidy(text)}
	root := p.whole()
	if p.err == nil {
		return Expr{root}, nil
	}
	if count, ok := errors.AsType[fixedCount](p.err); ok {
		if test := p.sumTest(count); test != nil {
			return Expr{}, fmt.Errorf("cannot read the dice %q: %w. To test the sum, write %s", text, p.err, test)
		}
	}
	if mended := p.mend(); mended != nil {
		return Expr{}, fmt.Errorf("cannot read the dice %q: %w. Did you mean %s?", text, p.err, mended)
	}
	return Expr{}, fmt.Errorf("cannot read the dice %q: %w. Write them like 3d6+2 or 4d6kh3", text, p.err)
}

func tidy(text string) string {
	text = strings.ToLower(strings.TrimSpace(width.Fold.String(text)))
	if strings.ContainsAny(text, "/![#") {
		text = labelOrComment.ReplaceAllString(chatCommand.ReplaceAllString(text, "$1"), " ")
	}
	return typography.Replace(text)
}

// wrongLetter matches "3f6", and the "3w6" and "3к6" of other languages.
var wrongLetter = regexp.MustCompile(`^(\d+)[^\PLd](\d)`)

// mend undoes the two slips that leave no doubt about the roll: another letter for the d, and a sign left at the end.
// A last x is no slip: Foundry's "1d6x" explodes.
func (p *parser) mend() node {
	if !errors.As(p.err, new(syntaxError)) {
		return nil
	}
	return tryParse(strings.TrimRight(wrongLetter.ReplaceAllString(p.text, "${1}d$2"), "+-/(.,; "))
}

// sumTest reads the text with the counted dice in brackets, if the result could then vary.
func (p *parser) sumTest(count fixedCount) node {
	test := tryParse(p.text[:count.from] + "(" + p.text[count.from:count.to] + ")" + p.text[count.to:])
	if test == nil {
		return nil
	}
	if low, high := test.bounds(); low == high {
		return nil
	}
	return test
}

func tryParse(text string) node {
	p := &parser{text: text}
	if root := p.whole(); p.err == nil {
		return root
	}
	return nil
}

// fixedCount is the error for a count that is the same however the dice fall. The dice are from and to in the text.
type fixedCount struct {
	from, to int
	why      string
}

func (e fixedCount) Error() string {
	return "it counts the dice one by one, and " + e.why + ", so the count could never vary"
}
