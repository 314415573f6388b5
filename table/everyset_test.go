package table_test

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules/games"
	"holoscreen/table"
	"holoscreen/table/demo"
)

const gamesOfEachSet = 6

// drawCommand makes up a step of play for any rule set. An action always has as many targets as it can take.
func drawCommand(t *testing.T, campaign *table.Table, random *rand.Rand) table.Command {
	t.Helper()
	f, err := campaign.Scenes().OpenFight()
	require.NoError(t, err)
	var ids []model.ID
	for _, who := range f.Combatants() {
		ids = append(ids, who.ID)
	}
	actor := ids[random.IntN(len(ids))]
	random.Shuffle(len(ids), func(i, j int) { ids[i], ids[j] = ids[j], ids[i] })
	switch n := random.IntN(40); {
	case n == 0:
		return table.Rest{}
	case n < 5:
		return table.Hurt{IDs: ids[:1], Amount: random.IntN(20)}
	case n < 15:
		return table.Next{}
	}
	actions, err := campaign.Actions().Of(actor)
	require.NoError(t, err)
	action := actions[random.IntN(len(actions))]
	targets := min(action.MinTargets+random.IntN(3), action.MaxTargets, len(ids))
	return table.Use{Actor: actor, Action: action.Name, Targets: ids[:targets], Anyway: true}
}

func TestAnyPlayInAnyRuleSetCanBeUndone(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			campaign, err := demo.Create(filepath.Join(t.TempDir(), "demo.holoscreen"), "Demo", set.ID)
			require.NoError(t, err)
			defer func() { assert.NoError(t, campaign.Close()) }()
			for seed := range uint64(gamesOfEachSet) {
				campaign.Seed(seed)
				random, states := rand.New(rand.NewPCG(seed, 1)), []string{state(t, campaign)}
				for range linesInAGame {
					command := drawCommand(t, campaign, random)
					_, err := campaign.Do(command)
					require.NoError(t, err, "seed %d: %+v", seed, command)
					states = append(states, state(t, campaign))
				}
				states = slices.Compact(states) // a command that changes nothing is no step
				for _, want := range slices.Backward(states[:len(states)-1]) {
					_, err := campaign.Do(table.Undo{})
					require.NoError(t, err)
					require.Equal(t, want, state(t, campaign), "seed %d", seed)
				}
			}
		})
	}
}
