package games_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// lowest rolls a 1 on every die.
type lowest struct{}

func (lowest) Throw(request rules.Request) (rules.Throw, error) {
	low, _ := request.Dice.Bounds()
	return rules.Throw{Sum: low}, nil
}

// afterPassing returns a character as they are after some stretches of time, in minutes.
func afterPassing(t *testing.T, set *rules.Set, c *model.Character, care bool, stretches ...int) *model.Character {
	t.Helper()
	who := &rules.Figure{Character: c}
	f := &fight.Fight{Situation: &rules.Situation{Bystanders: []*rules.Figure{who}}, Rules: set, Dice: lowest{}, Chooser: rules.Choices{}}
	for _, minutes := range stretches {
		span, period := rules.Span{Length: time.Duration(minutes) * time.Minute, Care: care}, model.Fight
		if span.Length >= 24*time.Hour {
			period = model.Day
		}
		require.NoError(t, f.PassTime("", span, period))
	}
	return who.Character
}

func TestTimeAndCareAddUpHoweverTheyAreSplit(t *testing.T) {
	const jedi, soldier = "pc Ana toughness=3", "pc Ana level=2 str=12 hp_rolls=12"
	for _, setup := range [][]string{
		{"d10", jedi, "hurt Ana 60"},
		{"d10", jedi, "hurt Ana 9", "use Ana Trance check=10"},
		{"d10", jedi, "hurt Ana 60", "use Ana Tend Wounds check=10 mod=5", "use Ana Trance check=10 mod=5", "use Ana Force Weapon hours=7 anyway"},
		{"d10", jedi, "house care_times=3 rest_hours=24 trance_hours=24", "hurt Ana 60", "use Ana Trance check=10 mod=5"},
		{"d10", jedi, "set Ana species=Wookiee", "use Ana Wookiee Rage", "hurt Ana 90"},
		{"d10", jedi, `set Ana species="Kel Dor" no_mask=yes`},
		{"d10", jedi, "use Ana Poison harm=1d4", "house minute_rounds=1"},
		{"m20", soldier, "hurt Ana 30"},
		{"m20", soldier, "hurt Ana 23", "give Ana Medpac", "use Ana Medical Care on Ana", "use Ana Extreme Cold minutes=15 check=20"},
		{"m20", soldier, "set Ana species=3PO", "hurt Ana 20"},
		{"d20", "pc Ana level=5", "hurt Ana 20"},
		{"d20", "pc Ana level=5", "hurt Ana 20", "house rest_healing=15 rest_hours=6"},
	} {
		g, random := tabletest.New(t, setup[0], setup[1:]...), rand.New(rand.NewPCG(1, 2))
		for range 200 {
			longest, care := []int{3, 100, 400, 2000}[random.IntN(4)], random.IntN(2) == 0
			stretches, total := make([]int, 2+random.IntN(5)), 0
			for i := range stretches {
				stretches[i] = 1 + random.IntN(longest)
				total += stretches[i]
			}
			whole, split := afterPassing(t, g.Rules(), g.Character("Ana"), care, total), afterPassing(t, g.Rules(), g.Character("Ana"), care, stretches...)
			if !assert.ElementsMatch(t, whole.Tallies, split.Tallies, "%v: %v, care %v", setup, stretches, care) ||
				!assert.ElementsMatch(t, whole.Effects, split.Effects, "%v: %v, care %v", setup, stretches, care) {
				break
			}
		}
	}
}
