package dice_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/rules/dice"
)

func parse(t require.TestingT, text string) dice.Expr {
	expr, err := dice.Parse(text)
	require.NoError(t, err, text)
	return expr
}

var notations = []struct {
	typed, written string
	low, high      int
}{
	{"3d6+2", "3d6+2", 5, 20},
	{"d20", "1d20", 1, 20},
	{"d%", "1d100", 1, 100},
	{"2d8+1d6-1", "2d8+1d6-1", 2, 21},
	{"3d4*250", "3d4*250", 750, 3000},
	{"3d4x250", "3d4*250", 750, 3000},
	{"3d4 × 250", "3d4*250", 750, 3000},
	{"1+1d4*2", "1+1d4*2", 3, 9},
	{"(1+1d4)*2", "(1+1d4)*2", 4, 10},
	{"10-(1d4-1)", "10-(1d4-1)", 7, 10},
	{"1d4+(2-1)", "1d4+(2-1)", 2, 5},
	{"(1d4-3)*(1d4-3)", "(1d4-3)*(1d4-3)", -2, 4},
	{"((2d6))", "2d6", 2, 12},
	{"4d6kh3", "4d6kh3", 3, 18},
	{"4d6k3", "4d6kh3", 3, 18},
	{"2d20kl1", "2d20kl1", 1, 20},
	{"2d20kh", "2d20kh1", 1, 20},
	{"4d6dl1", "4d6kh3", 3, 18},
	{"4d6dh1", "4d6kl3", 3, 18},
	{"3d", "3d6", 3, 18},
	{"2d-1", "2d6-1", 1, 11},
	{"3d6>=4", "3d6>=4", 0, 3},
	{"3d6>3", "3d6>=4", 0, 3},
	{"3d6≥4", "3d6>=4", 0, 3},
	{"3d6<3", "3d6<=2", 0, 3},
	{"3d6>=1", "3d6>=1", 3, 3},
	{"5d6kh2>=5", "5d6kh2>=5", 0, 2},
	{" 2 D 6 + 1 ", "2d6+1", 3, 13},
	{"4D6KH3", "4d6kh3", 3, 18},
	{"2d6−1", "2d6-1", 1, 11},
	{"-1d4", "0-1d4", -4, -1},
	{"+7", "7", 7, 7},
	{"1000d10000", "1000d10000", 1000, 10_000_000},
}

func TestNotation(t *testing.T) {
	for _, n := range notations {
		expr := parse(t, n.typed)
		low, high := expr.Bounds()
		assert.Equal(t, []any{n.written, n.low, n.high}, []any{expr.String(), low, high}, n.typed)
		assert.Equal(t, expr, parse(t, expr.String()), n.typed)
	}
}

func TestASlipGetsItsCauseAndTheNearestExpression(t *testing.T) {
	for typed, want := range map[string]string{
		"3f6":    `"f" does not belong there. Did you mean 3d6?`,
		"2d6+":   "a number or a die is missing at the end. Did you mean 2d6?",
		"2d6++1": `"+" does not belong there. Did you mean 2d6+1?`,
		"2d6 3":  `"3" does not belong there. Did you mean 2d6+3?`,
		"2d6)":   `")" does not belong there. Did you mean 2d6?`,
		"(2d6+1": "a closing bracket is missing at the end. Did you mean 2d6+1?",
		"3d6>=":  "the number to reach is missing at the end. Did you mean 3d6?",
		"":       "a number or a die is missing at the end. Write them like 3d6+2 or 4d6kh3",
		"banana": `"b" does not belong there. Write them like 3d6+2 or 4d6kh3`,
	} {
		_, err := dice.Parse(typed)
		assert.EqualError(t, err, `cannot read the dice "`+typed+`": `+want)
	}
}

func TestLimits(t *testing.T) {
	for _, limit := range []struct{ typed, want string }{
		{"0d6", "at least one die"},
		{"1001d6", "at most 1000 dice"},
		{"600d6+401d6", "at most 1000 dice"},
		{"1d0", "from 1 to 10000 sides"},
		{"1d10001", "from 1 to 10000 sides"},
		{"4d6kh5", "from 1 to 4 can be kept"},
		{"4d6dl4", "from 1 to 4 can be kept"},
		{"3d6>6", "no face of a d6 is >6"},
		{"3d6<1", "no face of a d6 is <1"},
		{"99999999999999999999", "too large a number"},
		{"1000d10000*101", "a thousand million"},
		{strings.Repeat("1+", 100) + "1", "at most 200 characters"},
	} {
		_, err := dice.Parse(limit.typed)
		require.ErrorContains(t, err, limit.want, limit.typed)
		assert.NotContains(t, err.Error(), "Did you mean", limit.typed)
	}
}

func FuzzParse(f *testing.F) {
	for _, n := range notations {
		f.Add(n.typed)
	}
	for _, text := range []string{"3f6", "2d6+", "((", "d\xff", "1000000000+(1-1)", "99999*(99999*0)"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		expr, err := dice.Parse(text)
		if err != nil {
			require.ErrorContains(t, err, "dice")
			return
		}
		total, _ := expr.Roll(rand.New(rand.NewPCG(1, 1)))
		low, high := expr.Bounds()
		require.True(t, low <= total && total <= high, "%d is not from %d to %d", total, low, high)
		if written := expr.String(); len(written) <= 200 { // spelling out d as 1d6 can pass the length limit
			require.Equal(t, written, parse(t, written).String())
		}
	})
}
