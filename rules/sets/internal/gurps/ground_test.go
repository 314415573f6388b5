package gurps_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/groundtest"
	"holoscreen/model"
	"holoscreen/rules"
)

func TestAimsFollowTheChartsAndTheInputs(t *testing.T) {
	g := fighting(t, `learn Ana "Path of Levitation 3"`, "set Ana per=12")
	m, chart := groundtest.On(t, g), []float64{2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100}
	assert.Equal(t, rules.Footprint{Cells: 1, Speed: 6}, m.Footprint(g.Character("Ana")))
	for line, want := range map[string]rules.Aim{
		"Ana Lightsaber": {Touch: true}, "Ana Feint": {Touch: true}, "Ana Disarm": {Touch: true}, "Ana Heal Other": {Touch: true},
		"Ana Instil Emotion": {Touch: true}, "Ana Blaster Pistol": {Bands: chart}, "Ana Force Lightning": {Bands: chart},
		"Ana Force Throw": {Range: 21, Bands: chart}, "Ana Lightsaber remote=yes": {Range: 21},
		"Ana Levitate": {Range: 21}, `Ana Levitate size="1 m"`: {Range: 69}, "Ana Force Grip": {Range: 275},
		"Ana Gauge Potential": {Shape: rules.Around, Range: 6}, "Ana Suggestion": {}, "Ana Move": {},
	} {
		assert.Equal(t, want, m.AimOf(line), line)
	}
}

func TestAShotTakesItsDistanceAndCover(t *testing.T) {
	m := groundtest.On(t, fighting(t))
	shot := m.SurveyOf("Ana Blaster Pistol on Bo", groundtest.Floor{"Ana": {}, "Bo": {X: 14, Seen: rules.Covered}})
	assert.Equal(t, model.Values{"distance": model.Number(14)}, shot.Inputs)
	assert.Equal(t, []string{"14 yards away", "Range: −5", "Cover: −2"}, shot.Facts)
	assert.Equal(t, -2, shot.Modifier.Value())
	assert.Zero(t, m.SurveyOf("Ana Blaster Pistol on Bo", groundtest.Floor{"Ana": {}}))
}

func TestOneBoltAtSeveralGoesByTheFurthest(t *testing.T) {
	m := groundtest.On(t, play(t, "npc Cy", "fight Hall", "add Ana", "add Bo", "add Cy"))
	bolt := m.SurveyOf("Ana Force Lightning on Bo Cy", groundtest.Floor{"Ana": {}, "Bo": {X: 2, Seen: rules.Covered}, "Cy": {Y: 6}})
	assert.Equal(t, model.Values{"distance": model.Number(6)}, bolt.Inputs)
	assert.Equal(t, []string{"Range: −3", "Bo alone has cover: not counted"}, bolt.Facts)
	assert.Empty(t, bolt.Modifier)
}

func TestWallsStopWhatNeedsSight(t *testing.T) {
	m, floor := groundtest.On(t, fighting(t)), groundtest.Floor{"Ana": {}, "Bo": {X: 1, Seen: rules.Blocked}}
	for action, want := range map[string]string{
		"Lightsaber": "Bo is not adjacent to Ana", "Blaster Pistol": "Ana has no line of sight to Bo",
		"Suggestion": "Ana has no line of sight to Bo", "Sense Life": "", "Clairvoyance": "",
	} {
		assert.Equal(t, want, m.SurveyOf("Ana "+action+" on Bo", floor).Barred, action)
	}
}

func TestKnockbackMovesTheTarget(t *testing.T) {
	// At ST 20 a staff does 3d+4. Bo's ST is 10, so each full 8 is a yard.
	m := groundtest.On(t, fighting(t, "set Ana st=20", "give Ana Staff"))
	assert.InDelta(t, 2, m.Push("Ana Staff on Bo check=5 react=none damage=12"), exact)
	assert.Zero(t, m.Push("Ana Lightsaber on Bo check=7 react=none damage=20 anyway"))
}
