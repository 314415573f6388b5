package dice_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/rules/dice"
)

func TestBuildingExpressions(t *testing.T) {
	assert.Equal(t, "2d8+2", dice.D(2, 8).Plus(2).String())
	assert.Equal(t, "2d8-1", dice.D(2, 8).Plus(-1).String())
	assert.Equal(t, "2d8", dice.D(2, 8).Plus(0).String())
	assert.Equal(t, "15", dice.Expr{}.Plus(15).String())
	assert.Equal(t, "0", dice.Expr{}.String())
	assert.True(t, dice.D(0, 6).IsZero())
}

func TestSplitPartsDiceFromNumbers(t *testing.T) {
	for text, want := range map[string][]any{
		"2d8+2": {"2d8", 2}, "1d6-2-1": {"1d6", -3}, "2d8+1d6": {"2d8+1d6", 0}, "3d4*250+5": {"3d4*250", 5}, "15": {"0", 15},
	} {
		rolled, bonus := parse(t, text).Split()
		assert.Equal(t, want, []any{rolled.String(), bonus}, text)
	}
}

func TestMoreDiceGoInTheFirstPool(t *testing.T) {
	for text, want := range map[string]string{"2d8+1": "3d8+1", "2d8+1d6": "3d8+1d6", "1+2d8": "1+3d8", "4d6kh3": "5d6kh4", "15": "15"} {
		assert.Equal(t, want, parse(t, text).MoreDice(1).String(), text)
	}
}

func TestDiceAsText(t *testing.T) {
	var expr dice.Expr
	require.NoError(t, expr.UnmarshalText([]byte("2d10")))
	assert.Equal(t, dice.D(2, 10), expr)
	assert.ErrorContains(t, expr.UnmarshalText([]byte("2f10")), "Did you mean 2d10?")
}

func TestARollShowsWhichDieWasDropped(t *testing.T) {
	rng, expr := rand.New(rand.NewPCG(1, 1)), parse(t, "4d6dl1")
	for range 100 {
		total, fallen := expr.Roll(rng)
		require.Len(t, fallen, 4)
		sum, lowest, dropped := 0, 6, []int(nil)
		for _, die := range fallen {
			sum, lowest = sum+die.Value, min(lowest, die.Value)
			if die.Dropped {
				dropped = append(dropped, die.Value)
			}
		}
		require.Equal(t, []int{lowest}, dropped)
		require.Equal(t, sum-lowest, total)
	}
}
