package m20_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/groundtest"
	"holoscreen/rules"
)

func onAMap(t *testing.T, house ...string) groundtest.Map {
	t.Helper()
	g := play(t, kira, dummy, `give Kira Lightsaber Blaster "Blaster Rifle" Frag`, "fight Hall", "add Kira", "add Dummy")
	g.Do(house...)
	return groundtest.On(t, g)
}

func TestAimsFollowTheHouseDistances(t *testing.T) {
	m := onAMap(t, "house force_range=40")
	for line, want := range map[string]rules.Aim{
		"Kira Lightsaber": {Touch: true}, "Kira Medical Care": {Touch: true}, "Kira Blaster": {Range: 60}, "Kira Blaster Rifle": {Range: 150},
		"Kira Frag": {Shape: rules.Burst, Range: 60, Radius: 10}, "Kira Force Push": {Range: 40}, "Kira Deflect": {Range: 150},
		"Kira Battlemind": {}, "Kira Physical": {},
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
		{"Kira Lightsaber on Dummy", groundtest.Spot{X: 1, Seen: rules.Covered}, "", 0},
		{"Kira Lightsaber on Dummy", groundtest.Spot{X: 2}, "Dummy is not adjacent to Kira", 0},
		{"Kira Blaster on Dummy", groundtest.Spot{X: 12, Seen: rules.Covered}, "", -2},
		{"Kira Blaster on Dummy", groundtest.Spot{X: 13}, "Dummy is 65 ft away, and Blaster Pistol reaches 60", 0},
		{"Kira Frag on Dummy", groundtest.Spot{X: 14, Seen: rules.Blocked}, "", 0},
		{"Kira Frag on Dummy", groundtest.Spot{X: 15}, "Dummy is 75 ft away, and Frag Grenade reaches 70", 0},
		{"Kira Force Push on Dummy", groundtest.Spot{X: 3, Seen: rules.Covered}, "", 0},
		{"Kira Force Push on Dummy", groundtest.Spot{X: 3, Seen: rules.Blocked}, "Kira has no line of sight to Dummy", 0},
	} {
		survey := m.SurveyOf(c.line, groundtest.Floor{"Kira": {}, "Dummy": c.dummy})
		assert.Equal(t, c.barred, survey.Barred, c.line)
		assert.Equal(t, c.modifier, survey.Modifier.Value(), c.line)
	}
}

func TestOnlyAPushThatLandsMovesItsTarget(t *testing.T) {
	m := onAMap(t, "house push_feet=15")
	assert.InDelta(t, 15, m.Push("Kira Force Push on Dummy check=20 resist=1 anyway"), exact)
	assert.Zero(t, m.Push("Kira Force Push on Dummy check=1 resist=20 anyway"))
	assert.Zero(t, m.Push("Kira Force Grip on Dummy check=20 resist=1 anyway"))
}

func TestARancorFillsThreeCells(t *testing.T) {
	g := play(t, kira, "npc Pet from=Rancor", "effect Kira Surging")
	m := groundtest.On(t, g)
	assert.Equal(t, rules.Footprint{Cells: 3, Speed: 30}, m.Footprint(g.Character("Pet")))
	assert.Equal(t, rules.Footprint{Cells: 1, Speed: 60}, m.Footprint(g.Character("Kira")))
}
