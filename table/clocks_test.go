package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/table/view"
)

func roomsView(t *testing.T, g *tabletest.Game) view.View {
	t.Helper()
	seen, err := g.ViewFor(view.Viewer{})
	require.NoError(t, err)
	return seen
}

func TestAClockIsTickedAsFarAsItGoesAndUndone(t *testing.T) {
	g := tabletest.New(t, "m20", "clock The Empire closes in", "scene Vault", "clock Phase 2 segments=4", "tick Phase 2", "tick phase 2 2", "tick Empire 9")
	assert.Equal(t, []string{"Phase 2: 3 of 4, secret", "The Empire closes in: 6 of 6, secret, the campaign's"}, g.Do("clock").Lines)
	g.Refused("tick Empire", "6 of 6 already")
	g.Do("tick Empire -2", "clock Phase 2 segments=2 name=Alarm for=campaign", "unclock Empire")
	assert.Equal(t, []string{"Alarm: 2 of 2, secret, the campaign's"}, g.Do("clock").Lines)
	g.Do("undo", "undo")
	assert.Equal(t, []string{"Phase 2: 3 of 4, secret", "The Empire closes in: 4 of 6, secret, the campaign's"}, g.Do("clock").Lines)

	g.Refused("clock Bomb segments=1", "from 2 to 20")
	g.Refused("clock Bomb segments=4 filled=5", "from 0 to 4")
	g.Refused("clock Bomb name=Fuse", "no clock called Bomb")
	g.Refused("clock Phase 2 for=campaign name=the empire closes in", "already a clock")
}

func TestThePlayersSeeOnlyTheShownClocksOfTheLiveSceneAndTheCampaign(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana", "npc Vex alias=Stranger", "scene Vault", "live")
	before := roomsView(t, g)
	g.Do("clock Vex escapes segments=4", "tick Vex", "clock Debt for=campaign", "tick Debt 6", "scene Roof", "clock Storm shown=yes", "tick Storm", "scene Vault")
	assert.Equal(t, before, roomsView(t, g))

	g.Do("clock Vex escapes shown=yes", "clock Debt shown=yes", "tick Vex")
	seen := roomsView(t, g)
	assert.Equal(t, []view.Clock{{Name: "Stranger escapes", Segments: 4, Filled: 2}, {Name: "Debt", Segments: 6, Filled: 6}}, seen.Clocks)
	assert.Equal(t, append(before.Log, "Stranger escapes is at 2 of 4"), seen.Log)
	g.Do("live Roof")
	assert.Equal(t, []view.Clock{{Name: "Storm", Segments: 6, Filled: 1}, {Name: "Debt", Segments: 6, Filled: 6}}, roomsView(t, g).Clocks)
}

func TestAScenesClocksAreDuplicatedAndResetAsPrepared(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana", "clock Debt", "scene Vault", "clock Alarm segments=4", "tick Alarm", "live", "tick Alarm 2", "clock Alarm shown=yes", "tick Debt")
	prepared := []string{"Alarm: 1 of 4, secret", "Debt: 1 of 6, secret, the campaign's"}
	assert.Equal(t, prepared, g.Do("encounter Vault copy=Annex", "scene Annex", "clock").Lines)
	assert.Equal(t, "Alarm: 3 of 4, shown", g.Do("tick Alarm 3", "scene Vault", "clock").Lines[0])
	assert.Equal(t, prepared, g.Do("reset Vault", "clock").Lines)
}
