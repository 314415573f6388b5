package fight_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
)

func TestCopiesTakeOneTurnTogether(t *testing.T) {
	tabletest.InEveryGame(t, func(t *testing.T, g *tabletest.Game, weapon, _ string) {
		g.Do("fight against=Goon x4 surprised=party")
		var aims []string
		for _, entry := range g.Do("volley Goon " + weapon + " on Ana Bo result=miss").Log {
			if strings.Contains(entry.Text, weapon) {
				aims = append(aims, entry.Subject+" "+entry.Results[0].Name)
			}
		}
		all := []string{"Goon 1 Ana", "Goon 2 Bo", "Goon 3 Ana", "Goon 4 Bo"}
		if !g.Fight().Turns().HasInitiative() { // some may fail to activate
			assert.Subset(t, all, aims)
			assert.NotEmpty(t, aims)
		} else {
			assert.Equal(t, all, aims)
		}
		g.Do("next all")
		assert.Equal(t, 2, g.Round())
		assert.Equal(t, "Undo "+weapon+" ×4", g.Do("undo", "undo").Label)
	})
}

func TestASquadSpendsItsWholeTurnTogether(t *testing.T) {
	g := tabletest.New(t, "d10", "pc Ana", "override Ana max_hp=100", "override Ana defense=10", "npc Goon ranged=5", "give Goon Blaster Pistol",
		"fight Hall", "add Ana", "add Goon x2", "start Ana=1 Goon=10")
	const shots = "volley Goon Blaster Pistol on Ana check=4,5 damage=6" // half a turn each; only 5 + 5 meets 10
	g.Do(shots, shots)
	assert.Equal(t, 88, g.Value("Ana", "hp"))
	g.Refused(shots, "too little of this turn left")
	g.Do("next")
	assert.Equal(t, "Ana", g.Turn())
	g.Do("next", "next")
	assert.Equal(t, "Goon 2", g.Turn(), "the next round they can act apart")
}

func TestAVolleyPassesOverThoseWhoDrop(t *testing.T) {
	setup := []string{"pc Han str=10 dex=10 hp_rolls=2", "pc Kira str=12 dex=10 level=3 hp_rolls=12", "fight Hangar", "add Han", "add Kira", "add Stormtrooper x3",
		"start Kira=2 Han=1 Stormtrooper=20"}
	g := tabletest.New(t, "m20", setup...)
	g.Do("volley Stormtrooper Blaster Rifle on Han check=15,15,15 damage=12,12,12")
	g.Values("Han", map[string]int{"hp": 0, "str": 10}) // the first 12 takes his 12 HP

	g = tabletest.New(t, "m20", setup...)
	g.Do("volley Stormtrooper Blaster Rifle on Han Kira check=15,15,15 damage=12,3,4")
	assert.Equal(t, 24-3-4, g.Value("Kira", "hp"), "the third shot would have been at Han")
}

func TestCopiesWhoActivateTogetherAreLedOnlyByALeaderInReach(t *testing.T) {
	needed := func(leaderAt string) int {
		g := tabletest.New(t, "skirmish", "pc Hero", "npc Chief", "learn Chief Leader", "fight Yard", "add Hero", "add Chief", "add Trooper x2",
			"map Yard size=100x5", "token Hero 1,1", "token Trooper 4,1 4,2", "token Chief "+leaderAt, "start party=1 foes=6")
		for _, entry := range g.Do("volley Trooper Move").Log {
			if len(entry.Rolls) > 0 {
				return entry.Rolls[0].Need.Value()
			}
		}
		return 0
	}
	assert.Equal(t, needed("5,1")+1, needed("99,1"))
}
