package dice

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Limits on an expression, set far above real use.
const (
	maxLength = 200
	maxDice   = 1000
	maxSides  = 10_000
	maxTotal  = 1_000_000_000
)

var typography = strings.NewReplacer("−", "-", "–", "-", "×", "*", "x", "*", "≥", ">=", "≤", "<=")

// Parse reads notation such as 3d6+2, d%, 3d4x250, 4d6kh3, 2d-1 or 3d6>=4.
// Its error gives the cause and, if a small change would mend the text, the nearest expression.
func Parse(text string) (Expr, error) {
	if utf8.RuneCountInString(text) > maxLength {
		return Expr{}, fmt.Errorf("a dice expression can be at most %d characters long", maxLength)
	}
	tidy := typography.Replace(strings.ToLower(strings.TrimSpace(text)))
	root, at, err := parse(tidy)
	if err == nil {
		return Expr{root}, nil
	}
	if mended := mend(tidy, at); mended != nil && errors.As(err, new(syntaxError)) {
		return Expr{}, fmt.Errorf("cannot read the dice %q: %w. Did you mean %s?", text, err, mended)
	}
	return Expr{}, fmt.Errorf("cannot read the dice %q: %w. Write them like 3d6+2 or 4d6kh3", text, err)
}

// mend tries the likeliest slips at the place where reading stopped.
func mend(text string, at int) node {
	guesses := []string{text + ")"}
	if _, size := utf8.DecodeRuneInString(text[at:]); size > 0 {
		before, after := text[:at], text[at+size:]
		if !strings.Contains(before, "d") {
			guesses = append(guesses, before+"d"+after)
		}
		dropped, added := before+after, before+"+"+text[at:]
		if strings.HasSuffix(before, " ") { // what stands apart was meant, and only lacks its sign
			guesses = append(guesses, added)
		}
		guesses = append(guesses, dropped, added, before)
	}
	for _, guess := range append(guesses, strings.TrimRight(text, "+-*<>=( ")) {
		if root, _, err := parse(guess); err == nil {
			return root
		}
	}
	return nil
}

// syntaxError is a slip of the finger, as opposed to a number out of range.
type syntaxError string

func (e syntaxError) Error() string { return string(e) }

type parser struct {
	text string
	at   int
	dice int
	err  error
}

func parse(text string) (root node, stoppedAt int, err error) {
	p := &parser{text: text}
	root = p.sum()
	if p.skipSpaces(); p.at < len(text) {
		p.unexpected("")
	}
	return root, p.at, p.err
}

func (p *parser) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *parser) unexpected(wanted string) {
	if next, size := utf8.DecodeRuneInString(p.text[p.at:]); size > 0 {
		p.fail(syntaxError(fmt.Sprintf("%q does not belong there", string(next))))
		return
	}
	p.fail(syntaxError(wanted + " is missing at the end"))
}

func (p *parser) skipSpaces() {
	if p.err == nil {
		p.at = len(p.text) - len(strings.TrimLeftFunc(p.text[p.at:], unicode.IsSpace))
	}
}

func (p *parser) take(token string) bool {
	p.skipSpaces()
	if p.err != nil || !strings.HasPrefix(p.text[p.at:], token) {
		return false
	}
	p.at += len(token)
	return true
}

// integer reads a number, or returns fallback if none comes next.
func (p *parser) integer(fallback int) (n int, found bool) {
	p.skipSpaces()
	rest := p.text[p.at:]
	digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
	if p.err != nil || digits == "" {
		return fallback, false
	}
	p.at += len(digits)
	n, err := strconv.Atoi(digits)
	if err != nil || n > maxTotal {
		p.fail(fmt.Errorf("%s is too large a number", digits))
		return fallback, true
	}
	return n, true
}

func (p *parser) combine(op byte, left, right node) node {
	combined := binary{op, left, right}
	if low, high := combined.bounds(); low < -maxTotal || high > maxTotal {
		p.fail(errors.New("the total could pass a thousand million"))
		return number(0)
	}
	return combined
}

func (p *parser) sum() node {
	var left node
	if p.take("-") {
		left = p.combine('-', number(0), p.product())
	} else {
		p.take("+")
		left = p.product()
	}
	for {
		switch {
		case p.take("+"):
			left = p.combine('+', left, p.product())
		case p.take("-"):
			left = p.combine('-', left, p.product())
		default:
			return left
		}
	}
}

func (p *parser) product() node {
	left := p.operand()
	for p.take("*") {
		left = p.combine('*', left, p.operand())
	}
	return left
}

func (p *parser) operand() node {
	if p.take("(") {
		inner := p.sum()
		if !p.take(")") {
			p.unexpected("a closing bracket")
		}
		return inner
	}
	count, found := p.integer(1)
	if p.take("d") {
		return p.pool(count)
	}
	if !found {
		p.unexpected("a number or a die")
	}
	return number(count)
}

func (p *parser) pool(count int) node {
	sides := 100
	if !p.take("%") {
		sides, _ = p.integer(6) // a bare 3d means six-sided dice
	}
	p.dice += count
	switch {
	case count < 1:
		p.fail(errors.New("at least one die is needed"))
	case p.dice > maxDice:
		p.fail(fmt.Errorf("at most %d dice can be rolled at once", maxDice))
	case sides < 1 || sides > maxSides:
		p.fail(fmt.Errorf("a die has from 1 to %d sides", maxSides))
	}
	dice := pool{count: count, sides: sides, keep: count}
	p.keeping(&dice)
	p.counting(&dice)
	if p.err != nil {
		return number(0)
	}
	return dice
}

func (p *parser) keeping(dice *pool) {
	for _, way := range [...]struct {
		token        string
		drops, least bool
	}{{"kh", false, false}, {"kl", false, true}, {"k", false, false}, {"dl", true, false}, {"dh", true, true}} {
		if !p.take(way.token) {
			continue
		}
		dice.keep, _ = p.integer(1)
		if way.drops {
			dice.keep = dice.count - dice.keep
		}
		dice.keepLowest = way.least
		if dice.keep < 1 || dice.keep > dice.count {
			p.fail(fmt.Errorf("of %d dice, from 1 to %d can be kept", dice.count, dice.count))
		}
		return
	}
}

func (p *parser) counting(dice *pool) {
	for _, token := range [...]string{">=", "<=", ">", "<"} {
		if !p.take(token) {
			continue
		}
		limit, found := p.integer(0)
		if !found {
			p.unexpected("the number to reach")
		}
		strict := 2 - len(token)
		dice.counted, dice.atLeast, dice.atMost = true, 1, dice.sides
		if token[0] == '>' {
			dice.atLeast = max(1, limit+strict)
		} else {
			dice.atMost = min(dice.sides, limit-strict)
		}
		if dice.atLeast > dice.atMost {
			p.fail(fmt.Errorf("no face of a d%d is %s%d", dice.sides, token, limit))
		}
		return
	}
}
