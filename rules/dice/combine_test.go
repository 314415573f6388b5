package dice_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/rules/dice"
)

func TestAddPoolsLikeDice(t *testing.T) {
	for _, c := range [][3]string{
		{"2d8+1", "1d8", "3d8+1"},
		{"2d8", "1d6+2", "2d8+1d6+2"},
		{"2d8+1d6", "2d6", "2d8+3d6"},
		{"2d8-1d6", "1d6", "2d8-1d6+1d6"},
		{"2d10kh1", "1d10", "2d10kh1+1d10"},
		{"3", "1d4", "1d4+3"},
	} {
		left, err := dice.Parse(c[0])
		require.NoError(t, err)
		right, err := dice.Parse(c[1])
		require.NoError(t, err)
		assert.Equal(t, c[2], left.Add(right).String())
	}
	assert.True(t, dice.Expr{}.Add(dice.Expr{}).IsZero())
}

func TestBestOfTwoKeepsTheHigherTotal(t *testing.T) {
	outcomes, err := dice.D(1, 4).BestOfTwo().Distribution()
	require.NoError(t, err)
	for i, sixteenths := range []float64{1, 3, 5, 7} {
		assert.InDelta(t, sixteenths/16, outcomes[i].Chance, 1e-12)
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 50 {
		total, fallen := dice.D(2, 6).BestOfTwo().Roll(rng)
		sums := map[bool]int{}
		for _, die := range fallen {
			sums[die.Dropped] += die.Value
		}
		assert.Equal(t, total, sums[false])
		assert.LessOrEqual(t, sums[true], total)
	}
}
