package dice

import (
	"math/rand/v2"
	"slices"
)

type operator string

// A comparison gives 1 if it holds, and 0 if not.
const (
	plus    operator = "+"
	minus   operator = "-"
	times   operator = "*"
	divide  operator = "/"
	atLeast operator = ">="
	atMost  operator = "<="
	above   operator = ">"
	below   operator = "<"
)

// The precedences, loosest first.
const (
	comparing = iota
	adding
	multiplying
)

func (op operator) precedence() int {
	switch op {
	case plus, minus:
		return adding
	case times, divide:
		return multiplying
	default:
		return comparing
	}
}

type binary struct {
	op          operator
	left, right node
}

func (b binary) apply(left, right int) int {
	switch b.op {
	case plus:
		return left + right
	case minus:
		return left - right
	case times:
		return left * right
	case divide:
		if left%right < 0 { // rounded down, and not toward zero
			return left/right - 1
		}
		return left / right
	default:
		if b.holds(left, right) {
			return 1
		}
		return 0
	}
}

func (b binary) holds(left, right int) bool {
	switch b.op {
	case atLeast:
		return left >= right
	case atMost:
		return left <= right
	case above:
		return left > right
	default:
		return left < right
	}
}

// String keeps the grouping, so that the text reads back within the same limits.
func (b binary) String() string {
	left, right := b.left.String(), b.right.String()
	inner, nested := b.left.(binary)
	// Without its brackets, a comparison would count the dice before it.
	if b.op.precedence() == comparing || (nested && inner.op.precedence() < b.op.precedence()) {
		left = "(" + left + ")"
	}
	if inner, nested = b.right.(binary); nested && inner.op.precedence() <= b.op.precedence() {
		right = "(" + right + ")"
	}
	return left + string(b.op) + right
}

func (b binary) bounds() (low, high int) {
	leftLow, leftHigh := b.left.bounds()
	rightLow, rightHigh := b.right.bounds()
	corners := [...]int{
		b.apply(leftLow, rightLow), b.apply(leftLow, rightHigh),
		b.apply(leftHigh, rightLow), b.apply(leftHigh, rightHigh),
	}
	return slices.Min(corners[:]), slices.Max(corners[:])
}

func (b binary) roll(rng *rand.Rand, fallen *[]Die) int {
	left := b.left.roll(rng, fallen)
	return b.apply(left, b.right.roll(rng, fallen))
}
