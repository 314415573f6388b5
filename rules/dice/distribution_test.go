package dice_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/rules/dice"
)

const exact = 1e-12

func distribution(t *testing.T, text string) dice.Distribution {
	t.Helper()
	outcomes, err := parse(t, text).Distribution()
	require.NoError(t, err, text)
	return outcomes
}

func chances(t *testing.T, text string) map[int]float64 {
	t.Helper()
	byTotal := map[int]float64{}
	for _, outcome := range distribution(t, text) {
		byTotal[outcome.Total] = outcome.Chance
	}
	return byTotal
}

func TestOddsWorkedByHand(t *testing.T) {
	for _, worked := range []struct {
		text  string
		outOf float64
		ways  map[int]float64
	}{
		{"2d6", 36, map[int]float64{2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6, 8: 5, 9: 4, 10: 3, 11: 2, 12: 1}},
		{"3d6>=4", 8, map[int]float64{0: 1, 1: 3, 2: 3, 3: 1}},
		{"2d2*250", 4, map[int]float64{500: 1, 750: 2, 1000: 1}},
		{"1d2-1d2", 4, map[int]float64{-1: 1, 0: 2, 1: 1}},
		{"7", 1, map[int]float64{7: 1}},
	} {
		for total := range worked.ways {
			worked.ways[total] /= worked.outOf
		}
		assert.InDeltaMapValues(t, worked.ways, chances(t, worked.text), exact, worked.text)
	}
}

func TestMeans(t *testing.T) {
	for text, mean := range map[string]float64{
		"2d6": 7, "d%": 50.5, "3d4x250": 1875, "100d6": 350, "4d6kh3": 15869.0 / 1296,
		"2d20kl1": 2870.0 / 400, // 1² + 2² + … + 20², over 20²
	} {
		assert.InDelta(t, mean, distribution(t, text).Mean(), 1e-9, text)
	}
}

func TestTheLowerOfTwoD20(t *testing.T) {
	got := chances(t, "2d20kl1")
	for face := 1; face <= 20; face++ { // both dice show at least n in (21−n)² ways
		assert.InDelta(t, float64(41-2*face)/400, got[face], exact, "face %d", face)
	}
}

// bruteForce scores every way that the dice can fall, sorted from low to high.
func bruteForce(count, sides int, score func(sorted []int) int) map[int]float64 {
	ways, byTotal := math.Pow(float64(sides), float64(count)), map[int]float64{}
	for way := range int(ways) {
		faces := make([]int, count)
		for i := range faces {
			faces[i], way = 1+way%sides, way/sides
		}
		slices.Sort(faces)
		byTotal[score(faces)] += 1 / ways
	}
	return byTotal
}

func TestKeepingAndDroppingAgreeWithBruteForce(t *testing.T) {
	const count = 4
	for _, sides := range []int{2, 3, 6} {
		for n := 1; n < count; n++ {
			for rule, kept := range map[string][2]int{"kh": {count - n, count}, "kl": {0, n}, "dl": {n, count}, "dh": {0, count - n}} {
				for tail, worth := range map[string]func(int) int{
					"":    func(face int) int { return face },
					">=2": func(face int) int { return min(1, face-1) },
				} {
					want := bruteForce(count, sides, func(sorted []int) (total int) {
						for _, face := range sorted[kept[0]:kept[1]] {
							total += worth(face)
						}
						return total
					})
					text := fmt.Sprintf("%dd%d%s%d%s", count, sides, rule, n, tail)
					assert.InDeltaMapValues(t, want, chances(t, text), exact, text)
				}
			}
		}
	}
}

func randomExpression(rng *rand.Rand, depth int) string {
	count, sides := 1+rng.IntN(4), 2+rng.IntN(7)
	pick := func(from ...string) string { return from[rng.IntN(len(from))] }
	switch kind := rng.IntN(5); {
	case depth > 0 && kind < 3:
		return "(" + randomExpression(rng, depth-1) + pick("+", "-", "*", "/2+", "+0>=") + randomExpression(rng, depth-1) + ")"
	case kind == 3:
		return fmt.Sprint(count)
	default:
		keep, limit := fmt.Sprint(1+rng.IntN(count)), fmt.Sprint(1+rng.IntN(sides-1))
		return fmt.Sprintf("%dd%d", count, sides) + pick("", "kh"+keep, "kl"+keep) + pick("", "", ">="+limit, "<="+limit)
	}
}

func TestExactOddsAgreeWithSampling(t *testing.T) {
	const rolls = 4000
	rng := rand.New(rand.NewPCG(7, 7))
	for range 100 {
		text := randomExpression(rng, 2)
		expr, outcomes, seen := parse(t, text), distribution(t, text), map[int]int{}
		for range rolls {
			total, _ := expr.Roll(rng)
			seen[total]++
		}
		low, high := expr.Bounds()
		require.Equal(t, []int{low, high}, []int{outcomes[0].Total, outcomes[len(outcomes)-1].Total}, text)
		require.Equal(t, outcomes, distribution(t, expr.String()), text)
		expected, sampled := 0.0, 0
		for _, outcome := range outcomes {
			expected, sampled = expected+outcome.Chance, sampled+seen[outcome.Total]
			// By Kolmogorov and Smirnov, a fair sample strays this far less than once in 100,000.
			require.InDelta(t, expected, float64(sampled)/rolls, 0.04, "%s up to %d", text, outcome.Total)
		}
		require.InDelta(t, 1, expected, 1e-9, text)
		require.Equal(t, rolls, sampled, "%s rolled a total that its odds leave out", text)
	}
}

func TestOddsThatWouldTakeTooLongAreRefused(t *testing.T) {
	for _, text := range []string{"1000d10000", "d10000*d10000", "1000d10000kh20>=5", "1+1000d100kh500"} {
		_, err := parse(t, text).Distribution()
		assert.ErrorContains(t, err, "too many outcomes", text)
	}
}

func BenchmarkDistribution(b *testing.B) {
	for _, text := range []string{"100d6", "50d20kh10"} {
		b.Run(text, func(b *testing.B) {
			expr := parse(b, text)
			for b.Loop() {
				_, err := expr.Distribution()
				require.NoError(b, err)
			}
		})
	}
}
