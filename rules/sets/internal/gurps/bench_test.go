package gurps_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
)

func staged(b *testing.B, action string, setup ...string) (rules.Set, *rules.Scene, rules.Attempt) {
	b.Helper()
	f := fighting(b, append([]string{"learn Ana Mind 3", "learn Ana Lightning 3", `give Bo "Blast Vest"`}, setup...)...).Fight()
	attempt := rules.Attempt{Actor: f.Order[0], Action: action, Targets: f.Order[1:]}
	_, err := f.Consider(&attempt)
	require.NoError(b, err)
	return f.Rules, f.Scene, attempt
}

func BenchmarkOdds(b *testing.B) {
	for _, action := range []string{"Lightsaber", "Blaster Pistol", "Force Lightning", "Suggestion"} {
		b.Run(action, func(b *testing.B) {
			set, scene, attempt := staged(b, action, "learn Bo Combat 2")
			for b.Loop() {
				if _, err := rules.Weigh(set, scene, attempt, rules.Choices{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkPlanAndResolveABlow(b *testing.B) {
	set, scene, attempt := staged(b, "Lightsaber")
	source, fresh := rules.Random{Rand: rand.New(rand.NewPCG(1, 1))}, []*model.Character{scene.Order[0].Character, scene.Order[1].Character}
	for b.Loop() {
		set.Plan(scene, attempt)
		set.Resolve(rules.NewResolution(scene, source, rules.Choices{}), attempt)
		scene.Order[0].Character, scene.Order[1].Character = fresh[0], fresh[1]
	}
}

func BenchmarkStatus(b *testing.B) {
	set, _, attempt := staged(b, "Lightsaber", "hurt Ana 3")
	for b.Loop() {
		set.Status(attempt.Actor.Character)
	}
}
