package skirmish_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryPowerCanBeDeclaredAndTakesPowerAndBand(t *testing.T) {
	g := bridge(t, start, `use Obi Activate dice=3 check=6,6,6 for="Force Push"`)
	assertTry(t, g, `Obi "Force Push" on Thug power=1 band=1 resist=5`, "Resists")
	assertTry(t, g, `Obi "Mind Trick" on Thug power=1 band=1 check=1 resist=3`, "Confused")
	g.Refused(`use Obi "Force Push" on Thug power=2`, "power")
}

func TestDiceLeftOverInAListFeedTheRollThatFollows(t *testing.T) {
	g := bridge(t)
	assertTry(t, g, `Obi "Force Push" on Thug resist=2,3`, "Pushed")
	assertTry(t, g, `Obi "Force Push" on Thug resist=2,4`, "Pushed over")
	// 1 + 4 − 1 against 2 + 6 is doubled. The shot back is 1 + 6 against 2 + 2, or 2 + 6.
	assertTry(t, g, "Droid Rifle on Obi check=1,1 resist=2 react=Deflection", "Deflected at the shooter", "Gone to ground")
	assertTry(t, g, "Droid Rifle on Obi check=1,2 resist=2 react=Deflection", "Deflected at the shooter", "Out of the fight")
}

func TestAJediWhoLearnsAFormsRuleHasTheForm(t *testing.T) {
	g := bridge(t, "set Obi rank=Knight", "learn Obi Murderous", "learn Rex Murderous")
	assert.Empty(t, g.Sheet("Obi").Problems)
	assert.Empty(t, g.Sheet("Rex").Problems)
	g.Do("use Obi Lightsaber on Thug check=2 resist=3", "use Rex Unarmed on Goon check=2 resist=1")
	assert.Equal(t, []int{1, 0}, []int{g.Value("Obi", "dark_side"), g.Value("Rex", "dark_side")})
}

func TestOneTypedFaceIsOneDieOfThree(t *testing.T) {
	g, others := bridge(t), map[int]bool{}
	for range 8 {
		faces := outcome(g.Do("use Rex Activate dice=3 check=4")).Rolls[0].Faces
		assert.Equal(t, 4, faces[0].Value)
		others[faces[1].Value], others[faces[2].Value] = true, true
	}
	assert.Greater(t, len(others), 1, "the other two are rolled")
}
