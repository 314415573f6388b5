package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

// forgotten returns the pending rolls as they were kept, and leaves the table without them and with other dice.
func forgotten(t *testing.T, g *tabletest.Game) []byte {
	kept, err := g.KeepRolls()
	require.NoError(t, err)
	for _, roll := range g.PendingRolls() {
		roll.Discard()
	}
	g.Seed(g.Revision() + uint64(len(kept)))
	return kept
}

func restored(t *testing.T, g *tabletest.Game) *table.PendingRoll {
	whole, err := g.RestoreRolls(forgotten(t, g))
	require.NoError(t, err)
	require.True(t, whole)
	require.Len(t, g.PendingRolls(), 1)
	return g.PendingRolls()[0]
}

func TestARestoredRollHasItsDiceAndAsksForTheRest(t *testing.T) {
	g, _ := kiraSwings(t)
	roll := restored(t, g)
	require.Equal(t, model.Damage, roll.State().Awaited.Role)

	require.NoError(t, roll.Answer(rules.Call{}))
	for range 3 {
		thrown := roll.State()
		roll = restored(t, g)
		assert.Equal(t, thrown, roll.State(), "the table's own dice are the same")
	}

	require.NoError(t, roll.SetAmount(firstResult(roll).Strike, 11))
	_, err := restored(t, g).Apply()
	require.NoError(t, err)
	assert.Equal(t, 19, g.Status(g.Character("Guard 1")).Health)
}

func TestARestoredRollKeepsFacesThatWereTypedOneByOne(t *testing.T) {
	g, roll := kiraSwings(t)
	faces, err := rules.ParseCall("3+4")
	require.NoError(t, err)
	require.NoError(t, roll.Answer(faces))
	assert.Equal(t, 9, firstResult(restored(t, g)).Amount)
}

func TestARollThatWasAppliedIsNotRestored(t *testing.T) {
	g, roll := kiraSwings(t)
	require.NoError(t, roll.Answer(die(5)))
	kept, err := g.KeepRolls()
	require.NoError(t, err)
	_, err = roll.Apply()
	require.NoError(t, err)
	whole, err := g.RestoreRolls(kept)
	require.NoError(t, err)
	assert.False(t, whole)
	assert.Empty(t, g.PendingRolls())

	_, err = g.RestoreRolls(kept[:len(kept)/2])
	assert.ErrorContains(t, err, "cannot read the rolls")
}

func TestARollOfADialogIsSaidToBeLost(t *testing.T) {
	g, _ := kiraSwings(t)
	_, err := g.Begin(table.Next{}, table.RollOptions{})
	require.NoError(t, err)
	whole, err := g.RestoreRolls(forgotten(t, g))
	require.NoError(t, err)
	assert.False(t, whole)
	assert.Len(t, g.PendingRolls(), 1)
}

func TestResumingNamesWhatWaitsAndWhatCouldNotBeKept(t *testing.T) {
	g, _ := kiraSwings(t)
	_, err := g.Begin(table.Next{}, table.RollOptions{})
	require.NoError(t, err)
	kept := forgotten(t, g)
	g.Do("note Supper")
	resumed, err := g.ResumeRolls(kept)
	require.NoError(t, err)
	assert.Equal(t, table.Resumed{Waiting: []string{"Kira’s Lightsaber"}, Unfinished: true}, resumed)

	_, err = g.ResumeRolls(kept[:len(kept)/2])
	assert.ErrorContains(t, err, "cannot read the rolls")
}
