package rules

import (
	"math"
	"strconv"
	"strings"
)

// Parts is how many steps of a number make one: with 4, the number 25 stands for 6.25. Zero means whole numbers.
type Parts int

// Of returns the steps in a whole number.
func (p Parts) Of(whole int) int { return whole * max(1, int(p)) }

// Number returns what a count of steps stands for.
func (p Parts) Number(steps int) float64 { return float64(steps) / float64(p.Of(1)) }

// Format writes a count of steps as the number that it stands for.
func (p Parts) Format(steps int) string { return strconv.FormatFloat(p.Number(steps), 'f', -1, 64) }

// Signed is Format with a plus before what is not negative.
func (p Parts) Signed(steps int) string {
	if steps < 0 {
		return p.Format(steps)
	}
	return "+" + p.Format(steps)
}

func (p Parts) parse(text string) (steps int, ok bool) {
	text = strings.Replace(text, "−", "-", 1)
	if p <= 1 {
		n, err := strconv.Atoi(text)
		return n, err == nil
	}
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	number *= float64(p)
	return int(number), err == nil && number == math.Trunc(number) && math.Abs(number) < math.MaxInt32
}
