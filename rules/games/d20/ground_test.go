package d20_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/groundtest"
	"holoscreen/rules"
)

func onAMap(t *testing.T, house ...string) groundtest.Map {
	t.Helper()
	g := play(t, ana, dummy, "give Ana Lightsaber Blaster", "learn Ana Push")
	g.Do(append(house, duel...)...)
	return groundtest.On(t, g)
}

func TestAimsFollowTheHouseRange(t *testing.T) {
	m := onAMap(t, "house range=45")
	for line, want := range map[string]rules.Aim{
		"Ana Lightsaber": {Touch: true}, "Ana Power Strike": {Touch: true}, "Ana Blaster": {Range: 45},
		"Ana Push": {Range: 45}, "Ana Inspire": {Range: 45}, "Ana Force Speed": {}, "Ana Move": {},
	} {
		assert.Equal(t, want, m.AimOf(line), line)
	}
}

func TestTheGroundSettlesRangeSightAndCover(t *testing.T) {
	m := onAMap(t)
	for _, c := range []struct {
		line     string
		dummy    groundtest.Spot
		barred   string
		modifier int
	}{
		{"Ana Lightsaber on Dummy", groundtest.Spot{X: 1, Seen: rules.Covered}, "", 0},
		{"Ana Lightsaber on Dummy", groundtest.Spot{X: 2}, "Dummy is not adjacent to Ana", 0},
		{"Ana Blaster on Dummy", groundtest.Spot{X: 12, Seen: rules.Covered}, "", -2},
		{"Ana Blaster on Dummy", groundtest.Spot{X: 13}, "Dummy is 65 ft away, and Blaster Pistol reaches 60", 0},
		{"Ana Push on Dummy", groundtest.Spot{X: 3, Seen: rules.Blocked}, "Ana has no line of sight to Dummy", 0},
		{"Ana Inspire on Dummy", groundtest.Spot{X: 3, Seen: rules.Blocked}, "", 0},
	} {
		survey := m.SurveyOf(c.line, groundtest.Floor{"Ana": {}, "Dummy": c.dummy})
		assert.Equal(t, c.barred, survey.Barred, c.line)
		assert.Equal(t, c.modifier, survey.Modifier.Value(), c.line)
	}
}

func TestOnlyAPushThatLandsMovesItsTarget(t *testing.T) {
	m := onAMap(t, "house push_feet=15")
	assert.InDelta(t, 15, m.Push("Ana Push on Dummy resist=1"), exact)
	assert.Zero(t, m.Push("Ana Push on Dummy resist=20 anyway"))
	assert.Zero(t, m.Push("Ana Lightning on Dummy resist=1 anyway"))
}
