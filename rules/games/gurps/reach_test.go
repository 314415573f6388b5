package gurps_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/groundtest"
	"holoscreen/model"
	"holoscreen/rules"
)

func TestAimsFollowTheChartsAndTheInputs(t *testing.T) {
	g := fighting(t, `learn Ana "Path of Levitation 3"`, "set Ana per=12", "give Ana Frag Grenade")
	m, chart := groundtest.On(t, g), []float64{2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100}
	thrown := m.AimOf("Ana Frag Grenade") // which has a part of the chart, and must leave the rest
	assert.Equal(t, slices.DeleteFunc(slices.Clone(chart), func(band float64) bool { return band >= thrown.Range }), thrown.Bands)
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

func TestEachTargetOfABoltHasTheirOwnRangeAndCover(t *testing.T) {
	g := play(t, "learn Ana Lightning 3", "npc Cy max_hp=100", "npc Di max_hp=100", "fight Hall", "add Ana", "add Bo", "add Cy", "add Di",
		"map Hall size=20x10", "token Ana Bo Cy Di 2,2 2,4 12,2 0,2", "wall 1,2.7 1,4")
	// Force Use 16: 16 or less at 2 yards, 12 or less at 10, and 14 or less in cover.
	for i, ways := range []float64{212, 160, 196} {
		assert.InDelta(t, ways/216, g.Odds("Ana Lightning on Bo Cy Di react=none")[i].Chance, exact)
	}
	use(t, g, "Ana Lightning on Bo Cy Di check=14 react=none").gives("Hit", "Miss", "Hit")
	use(t, g, "Ana Lightning on Bo Cy distance=3 check=15 react=none").gives("Hit", "Hit")
}

func TestABoltThatIsTurnedBackKnocksItsUserBack(t *testing.T) {
	g := fighting(t, "learn Ana Lightning 2", "set Bo force_use=20", "learn Bo Rebuke")
	g.Do("map Hall size=20x10", "token Ana Bo 5,2 7,2")
	// 5 damage is a yard, at ST 10 less 2 and less 3.
	use(t, g, "Ana Lightning on Bo knockback=1 check=14 react=Rebuke reaction=9 resist=16 damage=5").gives("Turned back", "Hit")
	assert.Equal(t, model.Pt(4.5, 2.5), g.Fight().Figure(g.Character("Ana").ID).Seat.Token.At)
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
