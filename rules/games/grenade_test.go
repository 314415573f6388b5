package games_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/table/view"
)

var grenades = map[string]string{"m20": "Frag Grenade", "d20": "Frag Grenade", "d10": "Frag Grenade", "gurps": "Frag Grenade", "skirmish": "Grenade"}

// yard has Ana with two grenades, six cells from Bo. Cy is next to Bo, behind a wall, and Di is far off.
func yard(t *testing.T, game string) (g *tabletest.Game, throw string) {
	t.Helper()
	g = tabletest.New(t, game, "generate kind=pc level=5 name=Ana seed=1", "generate kind=pc level=5 name=Bo seed=2",
		"generate level=5 name=Cy seed=3", "generate level=5 name=Di seed=4")
	if g.Character("Ana").Item(grenades[game]) != nil {
		g.Do("drop Ana " + grenades[game])
	}
	g.Do("give Ana "+grenades[game]+" x2", "scene Yard", "add Ana", "add Bo", "add Cy", "add Di", "map Yard size=30x12", "wall 8,0 8,6", "fog off",
		"token Ana Bo Cy Di 1,2 7,2 8,2 25,10", "live")
	return g, "use Ana " + grenades[game]
}

func TestAGrenadeCatchesTheUnshelteredAndIsUsedUp(t *testing.T) {
	for game := range grenades {
		t.Run(game, func(t *testing.T) {
			g, throw := yard(t, game)
			results := g.Do(throw + " toward=6,2").Log[0].Results
			assert.Equal(t, []string{"Bo"}, lists.Map(results, func(r model.Result) string { return r.Name }))

			assert.Empty(t, g.Do(throw + " toward=3,10").Log[0].Results, "nobody is there")
			g.Refused(throw+" on Di nomap", "Ana")
			g.Do("undo", throw+" on Cy Di nomap")
		})
	}
}

func TestABlastSaysNothingOfAHiddenFoe(t *testing.T) {
	for game := range grenades {
		t.Run(game, func(t *testing.T) {
			with, throw := yard(t, game)
			without, _ := yard(t, game)
			with.Do("hide Di", "token Di 5,3")
			without.Do("hide Di")
			for seed := range uint64(12) {
				var seen [2]view.View
				for i, g := range []*tabletest.Game{with, without} {
					g.Seed(seed)
					results := g.Do(throw + " toward=6,2").Log[0].Results
					require.Equal(t, g == with, slices.ContainsFunc(results, func(r model.Result) bool { return r.Name == "Di" }))
					seen[i] = playersSee(t, g)
					g.Do("undo")
				}
				assert.Equal(t, seen[1].Log, seen[0].Log)
				assert.Equal(t, seen[1].Roll, seen[0].Roll)
			}

			with.Do("token Di 3,10")
			with.Seed(1)
			without.Seed(1)
			require.NotEmpty(t, with.Do(throw + " toward=3,9").Log[0].Results)
			without.Do(throw + " toward=3,9")
			assert.Equal(t, playersSee(t, without).Log, playersSee(t, with).Log)
			assert.Equal(t, playersSee(t, without).Roll, playersSee(t, with).Roll)
		})
	}
}

func playersSee(t *testing.T, g *tabletest.Game) view.View {
	t.Helper()
	seen, err := g.ViewFor(view.Viewer{})
	require.NoError(t, err)
	return seen
}

func amounts(log []model.Entry) []int {
	return lists.Map(log[0].Results, func(r model.Result) int { return r.Amount })
}

func TestAGrenadeThatMissesDoesHalfInD20AndD10(t *testing.T) {
	for _, game := range []string{"d20", "d10"} {
		t.Run(game, func(t *testing.T) {
			g := tabletest.New(t, game, "pc Ana", "pc Bo", "pc Cy", "give Ana Frag x3", "modify Cy defense=30")
			assert.Equal(t, []int{7, 3}, amounts(g.Do("use Ana Frag on Bo Cy check=9 mod=10 damage=7").Log))
			assert.Equal(t, 2, g.Character("Ana").Quantity("Frag Grenade"))
			g.Do("undo", "house grenade_half=no")
			assert.Equal(t, []int{7, 0}, amounts(g.Do("use Ana Frag on Bo Cy check=9 mod=10 damage=7").Log))
		})
	}
}

// Throwing is DX 10 − 3, with +4 for the ground and −3 for 7 yards: 8.
func TestAGURPSGrenadeIsThrownAtTheGroundAndDodged(t *testing.T) {
	g := tabletest.New(t, "gurps", "pc Ana", "pc Bo", "pc Cy", "give Ana Frag x2", "scene Yard", "add Ana", "add Bo", "add Cy",
		"map Yard size=50x9", "token Ana Bo Cy 1,2 8,2 9,2")
	assert.Equal(t, []int{0, 0}, amounts(g.Do("use Ana Frag toward=8,2 check=9").Log))
	g.Do("undo")
	log := g.Do("use Ana Frag toward=8,2 check=8 resist=5,12 damage=4").Log
	assert.Equal(t, "Dodged", log[0].Results[0].Verdict)
	assert.Equal(t, []int{0, 6}, amounts(log), "cutting wounds by half again")
	g.Refused("use Ana Frag on Bo distance=31", "only 30 yards")
}

func TestAStatLineHasOneGrenadeAFight(t *testing.T) {
	for _, game := range []string{"m20", "d20", "gurps"} {
		t.Run(game, func(t *testing.T) {
			g := tabletest.New(t, game, "pc Ana", `npc Thug weapon="Frag Grenade"`, "use Thug Frag on Ana")
			g.Refused("use Thug Frag on Ana", "Thug has no Frag Grenade left")
		})
	}
}
