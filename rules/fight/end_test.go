package fight_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheSummaryGivesRoundsAndWhoIsDown(t *testing.T) {
	g := docks(t, "add Rancor initiative=1", "hurt Bo 16", "hurt Rancor 500", "next", "next")
	summary := g.Do("end").Summary
	assert.Equal(t, 2, summary.Rounds)
	assert.Equal(t, []string{"Bo", "Rancor"}, summary.Down)
	g.Refused("next", "Docks has not started")
}

func TestTheSummaryAddsUpTheDarkSidePointsOfThisFight(t *testing.T) {
	g := ready(t, "award Ana dark_side=3", "start", "award Ana dark_side=1", "award Ana dark_side=1")
	gains := g.Do("end").Summary.Gains
	require.Len(t, gains, 1)
	assert.Equal(t, "Ana", gains[0].Name)
	assert.Equal(t, 2, gains[0].To-gains[0].From)
}

// A kind of foe is worth its hit dice, and 1 more for each doubling of their number.
func TestExperienceIsForBeatenFoesOnly(t *testing.T) {
	g := docks(t, "add Stormtrooper x3", "add Imperial Officer", "add Rancor", "add Assassin side=neutral", "add Thug side=party",
		"hurt Stormtrooper 1 Stormtrooper 2 Imperial Assassin Thug 99")
	summary := g.Do("end").Summary
	assert.Equal(t, 2+1+4, summary.Experience.Value())
	assert.Equal(t, 2, summary.Share)
	assert.Equal(t, 0, g.Value("Ana", "xp"), "it is only offered")
}

func TestBeatenFoesWhoWereRemovedStillCount(t *testing.T) {
	g := docks(t, "add Stormtrooper x2", "add Rancor", "hurt Stormtrooper 1 Stormtrooper 2 9", "remove Stormtrooper 1 Stormtrooper 2 Rancor", "next")
	summary := g.Do("end").Summary
	assert.Equal(t, 2+1, summary.Experience.Value())
	assert.Equal(t, []string{"Stormtrooper 1", "Stormtrooper 2"}, summary.Down)
}

func TestAFoeWhoComesBackCountsOnce(t *testing.T) {
	g := docks(t, "npc Bex hit_dice=3", "add Bex", "hurt Bex 99", "remove Bex", "add Bex")
	assert.Equal(t, 3, g.Fight().Summarize().Experience.Value())
	g.Do("remove Bex")
	assert.Equal(t, 3, g.Fight().Summarize().Experience.Value())
}

func TestEndAwardSharesTheExperienceInOneStep(t *testing.T) {
	g := docks(t, "add Bounty Hunter", "hurt Bounty 99", "hurt Cy 16", "end award")
	for _, name := range []string{"Ana", "Bo", "Cy"} {
		assert.Equal(t, 6/3, g.Value(name, "xp"), name)
	}
	g.Do("undo")
	assert.Equal(t, 0, g.Value("Ana", "xp"))
	assertTurn(t, g, 1, "Ana")
}

func TestEndingClearsTheEffectsTimedInRounds(t *testing.T) {
	g := docks(t, "effect Cy Dazzled rounds=9", "effect Cy Slowed of=Bo ends=end", "effect Cy Cursed", "remove Bo", "end")
	assert.Equal(t, []string{"Cursed"}, g.Conditions("Cy"))
}
