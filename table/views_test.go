package table_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/table/view"
)

var room view.Viewer

func TestAPlayersViewAddsOnlyWhatIsTheirs(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana str=14 hp_rolls=6 notes=Homesick gm_notes=Heiress", "give Ana Knife",
		"pc Bo str=10 hp_rolls=6 notes=Indebted gm_notes=Traitor", "give Bo Lightsaber",
		"npc Vader hit_dice=9 max_hp=90 ac=12 alias=Stranger gm_notes=Father", "npc Sniper hit_dice=1",
		"fight Ambush", "add Ana", "add Bo", "add Vader", "add Sniper", "hide Sniper", "start", "effect Ana Poisoned-by-Bo modifies=attack by=-1")
	ana, err := g.ViewFor(view.Viewer{Player: g.Character("Ana").ID})
	require.NoError(t, err)
	require.Len(t, ana.Own.Characters, 1)
	assert.Equal(t, "Homesick", ana.Own.Characters[0].Notes)
	assert.Equal(t, "Knife", ana.Own.Characters[0].Gear[0].Name)
	assert.Contains(t, ana.Own.Characters[0].Attacks[0].Values[0].Terms, view.Term{Source: "GM", Amount: "-1"})

	sent := fmt.Sprintf("%+v %+v", ana, *ana.Own)
	for _, secret := range []string{"Heiress", "Poisoned", "Indebted", "Traitor", "Lightsaber", "Vader", "Father", "Sniper", "Ambush"} {
		assert.NotContains(t, sent, secret)
	}

	all, err := g.ViewFor(room)
	require.NoError(t, err)
	ana.Own = nil
	assert.Equal(t, all, ana)
}

func TestNobodyViewsAsAnNPC(t *testing.T) {
	g := tabletest.New(t, "m20", "npc Vader hit_dice=9")
	seen, err := g.ViewFor(view.Viewer{Player: g.Character("Vader").ID})
	require.Error(t, err)
	assert.Nil(t, seen.Own)
}

func TestTheLastRollStaysBehindInItsScene(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana", "scene Docks", "scene Cantina", "live", "check Subterfuge by Ana", "scene Docks")
	rolled := func(seen view.View, err error) bool {
		require.NoError(t, err)
		return seen.Roll != nil
	}
	assert.True(t, rolled(g.ViewFor(room)), "preparing the next scene changes nothing")
	assert.False(t, rolled(g.ViewIfLive(g.Scenes().Open())))
	g.Do("live")
	assert.False(t, rolled(g.ViewFor(room)))
	g.Do("check Subterfuge by Ana")
	assert.True(t, rolled(g.ViewFor(room)))
}
