package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"holoscreen/rules/dice"
)

// Call is the real dice typed for one role. Its values go to that role's rolls in order.
type Call struct {
	Values []int
	// Totals is set when the values already include the modifiers.
	Totals bool
	// Joined marks the values that were typed as further faces of the roll before. It is nil if there are none.
	Joined []bool
}

// ParseCall reads typed dice such as "14" or "3,9". Commas part rolls, and spaces or + the faces of one. A leading = marks them as totals.
func ParseCall(text string) (Call, error) {
	var call Call
	text, call.Totals = strings.CutPrefix(strings.TrimSpace(text), "=")
	for roll := range strings.SplitSeq(text, ",") {
		for i, word := range strings.FieldsFunc(roll, func(r rune) bool { return r == ' ' || r == '+' }) {
			value, err := strconv.ParseInt(strings.Replace(word, "−", "-", 1), 10, 32)
			if err != nil {
				return Call{}, fmt.Errorf("type a roll as a whole number, or several with commas, not %q", text)
			}
			call.Values, call.Joined = append(call.Values, int(value)), append(call.Joined, i > 0)
		}
	}
	if !slices.Contains(call.Joined, true) {
		call.Joined = nil
	}
	return call, nil
}

// Same reports whether two calls are alike.
func (c Call) Same(other Call) bool {
	return c.Totals == other.Totals && slices.Equal(c.Values, other.Values) && slices.Equal(c.Joined, other.Joined)
}

// starts lists where in Values each roll begins, and last of all their number.
func (c Call) starts() (at []int) {
	for i := range c.Values {
		if i >= len(c.Joined) || !c.Joined[i] {
			at = append(at, i)
		}
	}
	return append(at, len(c.Values))
}

// Rolls is how many were typed, with commas between them.
func (c Call) Rolls() int { return len(c.starts()) - 1 }

// Part returns some of the Rolls, from one up to another.
func (c Call) Part(from, to int) Call {
	starts := c.starts()
	if c.Values = c.Values[starts[from]:starts[to]]; c.Joined != nil {
		c.Joined = c.Joined[starts[from]:starts[to]]
	}
	return c
}

// after returns the call without its first values.
func (c Call) after(count int) Call {
	c.Values = c.Values[count:]
	if c.Joined != nil {
		c.Joined = append([]bool{false}, c.Joined[min(count+1, len(c.Joined)):]...)
	}
	return c
}

// split parts the call into what each roll like the one requested would take: a pool takes a value for each
// of its dice, and a single die or a total takes one, whatever was typed between them.
func (c Call) split(request Request) (rolls []Call) {
	once, twice := request.Dice.Once()
	rolled, _ := once.Split()
	if count, _ := rolled.Bounds(); request.Pool > 0 || (count <= 1 && !twice) || c.Totals {
		for values := range slices.Chunk(c.Values, max(1, request.Pool)) {
			rolls = append(rolls, Call{Values: values, Totals: c.Totals})
		}
		return rolls
	}
	starts := c.starts()
	for i := range len(starts) - 1 {
		roll := Call{Values: c.Values[starts[i]:starts[i+1]]}
		if len(roll.Values) > 1 {
			roll.Joined = c.Joined[starts[i]:starts[i+1]]
		}
		rolls = append(rolls, roll)
	}
	return rolls
}

// added returns the call with the faces of each roll added up. For a single die, as in a pool, each face is a roll.
// The better of two tries can be typed as the faces of both.
func (c Call) added(expr dice.Expr) (Call, error) {
	if c.Joined == nil || c.Totals {
		return c, nil
	}
	once, twice := expr.Once()
	rolled, _ := once.Split()
	count, most := rolled.Bounds()
	if count < 1 || (count == 1 && !twice) {
		return c, nil
	}
	if rolled == dice.D(count, most/count) { // mixed dice can come in any order, so only their sum is checked
		most /= count
	}
	sums := make([]int, c.Rolls())
	for i := range sums {
		faces := c.Part(i, i+1).Values
		fits := len(faces) == count || (twice && len(faces) == 2*count)
		if len(faces) > 1 && (!fits || slices.Min(faces) < 1 || slices.Max(faces) > most) {
			return c, fmt.Errorf("%s takes one face for each die, or their sum. Put commas between separate rolls", rolled)
		}
		for try := range slices.Chunk(faces, count) {
			sum := 0
			for _, face := range try {
				sum += face
			}
			if len(faces) == 1 || sum > sums[i] {
				sums[i] = sum
			}
		}
	}
	return Call{Values: sums}, nil
}
