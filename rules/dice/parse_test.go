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
	{"2d-1x3", "(2d6-1)*3", 3, 33},
	{"1d4 + 2d + 1 × 2", "1d4+(2d6+1)*2", 7, 30},
	{"2d6-1*3", "2d6-1*3", -1, 9},
	{"6dx2", "6d6*2", 12, 72},
	{"1d20+-1", "1d20-1", 0, 19},
	{"1d20 - -1", "1d20+1", 2, 21},
	{"2d6++1", "2d6+1", 3, 13},
	{"1d6÷2", "1d6/2", 0, 3},
	{"(1d6-4)/2", "(1d6-4)/2", -2, 1},
	{"12/(1d2*2)", "12/(1d2*2)", 3, 6},
	{"4d6d1", "4d6kh3", 3, 18},
	{"２ｄ６＋１", "2d6+1", 3, 13},
	{"(3d6)<=12+2", "(3d6)<=12+2", 0, 1},
	{"1d20+5>=15", "(1d20+5)>=15", 0, 1},
	{"((3d6)>10)*5", "((3d6)>10)*5", 0, 5},
	{"/gmroll 2d6 [cold iron] + 1d4[fire]", "2d6+1d4", 3, 16},
	{"[[/r 1d20+2 # Spot]]", "1d20+2", 3, 22},
	{"!r d20", "1d20", 1, 20},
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

func TestMeansOfWhatPlayersPaste(t *testing.T) {
	for typed, mean := range map[string]float64{
		"2d-1x3": 18, "2d6-1*3": 4, "1d20+-1": 9.5, "1d6/2": 1.5, "4d6d1": 15869.0 / 1296, "1d6‑1": 2.5,
		"/r 1d20+5 # Stealth": 15.5, "1d8[fire]+2": 6.5, "(3d6)<=12": 160.0 / 216, "(3d6)<12": 135.0 / 216,
	} {
		outcomes, err := parse(t, typed).Distribution()
		require.NoError(t, err)
		assert.InDelta(t, mean, outcomes.Mean(), 1e-9, typed)
	}
}

func TestASlipGetsItsCauseAndNeverADifferentRoll(t *testing.T) {
	const hint, counts = ". Write them like 3d6+2 or 4d6kh3", "it counts the dice one by one, and "
	for typed, want := range map[string]string{
		"3f6":          `"f" does not belong there. Did you mean 3d6?`,
		"2W6+1":        `"w" does not belong there. Did you mean 2d6+1?`,
		"1d6x":         "a number or a die is missing at the end. Write them like 3d6+2 or 4d6kh3",
		"2d6+":         "a number or a die is missing at the end. Did you mean 2d6?",
		"2d6 3":        `"3" does not belong there` + hint,
		"6d6 d4":       `"d" does not belong there` + hint,
		"1d6!":         `"!" does not belong there` + hint,
		"2d6r1":        `"r" does not belong there` + hint,
		"1.5":          `"." does not belong there` + hint,
		"2d6[+2]":      `"[" does not belong there` + hint,
		"(2d6+1*2":     "a closing bracket is missing at the end" + hint,
		"3d6>=":        "the number to reach is missing at the end" + hint,
		"":             "a number or a die is missing at the end" + hint,
		"banana":       `"b" does not belong there` + hint,
		"3d6<=12":      counts + "every face of a d6 is <=12, so the count could never vary. To test the sum, write (3d6)<=12",
		"1d20+1d4>=15": counts + "no face of a d4 is >=15, so the count could never vary. To test the sum, write (1d20+1d4)>=15",
		"1d6>9":        counts + "no face of a d6 is >9, so the count could never vary" + hint,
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
		{"1d6/0", "divide only by 1 or more"},
		{"6/(1d3-2)", "divide only by 1 or more"},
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
