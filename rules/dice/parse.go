package dice

import (
	"errors"
	"fmt"
	"regexp"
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

// syntaxError is a slip of the finger, as opposed to a number out of range.
type syntaxError string

func (e syntaxError) Error() string { return string(e) }

type parser struct {
	text string
	at   int
	dice int
	err  error
}

func (p *parser) whole() node {
	root := p.comparison()
	p.skipSpaces()
	if p.at < len(p.text) {
		p.unexpected("")
	}
	return root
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

func (p *parser) combine(op operator, left, right node) node {
	if least, _ := right.bounds(); op == divide && least < 1 {
		p.fail(errors.New("it can divide only by 1 or more"))
		return number(0)
	}
	combined := binary{op, left, right}
	if low, high := combined.bounds(); low < -maxTotal || high > maxTotal {
		p.fail(errors.New("the total could pass a thousand million"))
		return number(0)
	}
	return combined
}

var comparisons = [...]operator{atLeast, atMost, above, below}

// takeOperator takes the first of some operators that comes next.
func (p *parser) takeOperator(operators ...operator) (op operator, found bool) {
	for _, op := range operators {
		if p.take(string(op)) {
			return op, true
		}
	}
	return "", false
}

func (p *parser) comparison() node {
	left := p.sum()
	if op, found := p.takeOperator(comparisons[:]...); found {
		return p.combine(op, left, p.sum())
	}
	return left
}

// sign reads + or -, or two of them, as a character sheet's "1d20+@{bonus}" gives when the bonus is negative.
func (p *parser) sign() (op operator, found bool) {
	op, found = p.takeOperator(plus, minus)
	second, doubled := p.takeOperator(plus, minus)
	switch {
	case !doubled:
		return op, found
	case op == second:
		return plus, true
	default:
		return minus, true
	}
}

func (p *parser) sum() node {
	first, _ := p.sign()
	left := p.product()
	if first == minus {
		left = p.combine(minus, number(0), left)
	}
	for {
		op, found := p.sign()
		if !found {
			return left
		}
		left = p.combine(op, left, p.product())
	}
}

func (p *parser) product() node {
	left := p.operand()
	for {
		op, found := p.takeOperator(times, divide)
		if !found {
			return left
		}
		left = p.combine(op, left, p.operand())
	}
}

func (p *parser) operand() node {
	if p.take("(") {
		inner := p.comparison()
		if !p.take(")") {
			p.unexpected("a closing bracket")
		}
		return inner
	}
	from := p.at
	count, found := p.integer(1)
	if p.take("d") {
		return p.pool(from, count)
	}
	if !found {
		p.unexpected("a number or a die")
	}
	return number(count)
}

// multipliedBonus is what follows the dice in GURPS's "2d-1x3", where the multiplier takes the whole.
var multipliedBonus = regexp.MustCompile(`^\s*[+-]\s*\d+\s*\*`)

func (p *parser) pool(from, count int) node {
	sides, sidesGiven := 100, true
	if !p.take("%") {
		sides, sidesGiven = p.integer(6) // a bare 3d means six-sided dice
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
	if p.err == nil && !sidesGiven && multipliedBonus.MatchString(p.text[p.at:]) {
		op, _ := p.sign()
		bonus, _ := p.integer(0)
		return p.combine(op, dice, number(bonus))
	}
	p.keeping(&dice)
	p.counting(from, &dice)
	if p.err != nil {
		return number(0)
	}
	return dice
}

// shortDrop is the end of "4d6d1". With a space before it, that d could as well begin another die.
var shortDrop = regexp.MustCompile(`^\dd\d`)

func (p *parser) keeping(dice *pool) {
	short := shortDrop.MatchString(p.text[p.at-1:])
	for _, way := range [...]struct {
		token        string
		drops, least bool
	}{{"kh", false, false}, {"kl", false, true}, {"k", false, false}, {"dl", true, false}, {"dh", true, true}, {"d", true, false}} {
		if (way.token == "d" && !short) || !p.take(way.token) {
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

func (p *parser) counting(from int, dice *pool) {
	to := p.at
	op, found := p.takeOperator(comparisons[:]...)
	if !found {
		return
	}
	limit, found := p.integer(0)
	if !found {
		p.unexpected("the number to reach")
	}
	strict := 2 - len(op)
	upward := op == atLeast || op == above
	dice.counted, dice.atLeast, dice.atMost = true, 1, dice.sides
	if upward {
		dice.atLeast = max(1, limit+strict)
	} else {
		dice.atMost = min(dice.sides, limit-strict)
	}
	switch {
	case dice.atLeast > dice.atMost:
		p.fail(fixedCount{from, to, fmt.Sprintf("no face of a d%d is %s%d", dice.sides, op, limit)})
	case !upward && dice.atMost == dice.sides: // ">=1" passes: it cannot be meant for the sum, and campaigns may hold it
		p.fail(fixedCount{from, to, fmt.Sprintf("every face of a d%d is %s%d", dice.sides, op, limit)})
	}
}
