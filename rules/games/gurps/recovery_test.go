package gurps_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
)

func TestRestingTakesTypedDice(t *testing.T) {
	g := play(t, "set Bo hp=90", "pass 18h health=10,11,5")
	g.Values("Bo", values{"hp": 92})
	g.Do("rest health=10")
	g.Values("Bo", values{"hp": 93})
}

func TestSixHoursOfCareHelpOneRoll(t *testing.T) {
	g := play(t, "set Bo hp=90", "pass 3h", "pass 3h care=yes health=11")
	g.Values("Bo", values{"hp": 90})
	g.Do("pass 3h care=yes", "pass 3h health=11")
	g.Values("Bo", values{"hp": 91})
	g.Do("pass 12h care=yes health=11,11", "pass 6h health=11")
	g.Values("Bo", values{"hp": 93})
}

func TestTheUnconsciousWakeAfterAQuarterOfAnHourInAll(t *testing.T) {
	g := play(t, "hurt Ana 6 health=17", "pass 14m")
	assert.Contains(t, g.Conditions("Ana"), "Unconscious")
	g.Do("pass 1m")
	assert.Empty(t, g.Conditions("Ana"))
}

func TestTimeAndCareAddUpHoweverTheyAreSplit(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 14))
	for trial := range 24 {
		// Ana alone is hurt, so that the same dice come to her in the same order.
		setup := []string{
			fmt.Sprintf("set Ana max_hp=40 ht=%d force_use=%d", 7+random.IntN(6), 10+random.IntN(8)),
			fmt.Sprintf("set Ana hp=%d fp=%d", random.IntN(60)-25, random.IntN(10)-5),
			"effect Ana Unconscious", "effect Ana Bolstered rounds=3 modifies=ht by=3",
		}
		if trial%4 == 0 {
			setup = append(setup, fmt.Sprintf("learn Ana Body %d", 1+random.IntN(2)))
		}
		whole, split := play(t, setup...), play(t, setup...)
		for range 3 {
			minutes := 1 + random.IntN([]int{20, 900, 20_000}[random.IntN(3)])
			care := []string{"no", "yes"}[random.IntN(2)]
			pass := func(g *tabletest.Game, minutes int) { g.Do(fmt.Sprintf("pass %dm care=%s", minutes, care)) }
			pass(whole, minutes)
			for left := minutes; left > 0; {
				part := min(left, 1+random.IntN(minutes))
				pass(split, part)
				left -= part
			}
			assert.Equal(t, whole.Character("Ana").Tallies, split.Character("Ana").Tallies, "trial %d", trial)
			assert.Equal(t, whole.Conditions("Ana"), split.Conditions("Ana"), "trial %d", trial)
		}
	}
}
