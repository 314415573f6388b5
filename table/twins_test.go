package table_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/internal/tabletest"
	"holoscreen/rules/games"
	"holoscreen/table/view"
)

var twinSeeds = flag.Uint64("twins.seeds", 2, "how many pairs of games to play in each rule set")

func TestGamesThatDifferOnlyInSecretsLookTheSame(t *testing.T) {
	const steps = 120
	for _, set := range games.All() {
		for seed := range *twinSeeds {
			t.Run(fmt.Sprint(set.ID, "/", seed), func(t *testing.T) {
				t.Parallel()
				twins, checked := tabletest.NewTwins(t, set.ID, seed), 0
				for range steps {
					twins.Step(func() {
						checked++
						requireAlike(t, twins)
					})
				}
				assert.Greater(t, checked, steps/2, "most steps have the same public outcome")
			})
		}
	}
}

func TestChasesThatDifferOnlyInSecretsLookTheSame(t *testing.T) {
	const steps = 120
	for i, set := range []string{"m20", "d20", "d10", "gurps"} {
		for seed := range max(1, *twinSeeds/2) {
			t.Run(fmt.Sprint(set, "/", seed), func(t *testing.T) {
				t.Parallel()
				twins, checked := tabletest.NewTwins(t, set, 4*seed+uint64(i)), 0
				twins.Launch()
				for range steps {
					twins.Step(func() {
						checked++
						requireAlike(t, twins)
					})
				}
				assert.Greater(t, checked, steps/2, "most steps have the same public outcome")
			})
		}
	}
}

func requireAlike(t *testing.T, twins *tabletest.Twins) {
	t.Helper()
	story := strings.Join(twins.Played[max(0, len(twins.Played)-8):], "\n")
	a, err := twins.Games[0].ViewFor(room)
	require.NoError(t, err)
	b, err := twins.Games[1].ViewFor(room)
	require.NoError(t, err)
	require.Equal(t, a.Log, b.Log, story)
	require.Equal(t, a.Members, b.Members, story)
	require.Equal(t, a.Roll, b.Roll, story)
	require.Equal(t, a.Track, b.Track, story)
	require.Equal(t, a.Pointing, b.Pointing, story)
	require.True(t, a.Map == nil || b.Map == nil || assert.ObjectsAreEqual(a.Map.Light, b.Map.Light), "the light differs\n"+story)
	require.True(t, assert.ObjectsAreEqual(a, b), story) // the difference of two masks is too long to read
	packs := lists.Map(twins.Games[:], func(g *tabletest.Game) []view.Item {
		own, err := g.ViewFor(view.Viewer{Player: g.Character("Ana").ID})
		require.NoError(t, err)
		return slices.Concat(own.Own.Characters[0].Gear, own.Own.Stash)
	})
	require.Equal(t, packs[0], packs[1], story)
	recaps := lists.Map(twins.Games[:], func(g *tabletest.Game) []string { return g.Do("recap").Lines })
	require.Equal(t, recaps[0], recaps[1], story)
}
