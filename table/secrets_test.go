package table_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/table"
)

func TestTheGMsRollIsPrivateUntilPublished(t *testing.T) {
	g := tabletest.New(t, "m20")
	roll := g.Do("roll 2d6")
	assert.True(t, roll.Log[0].Private)
	g.Do("publish " + lineOf(roll))
	log, err := g.Log().Latest(math.MaxInt32)
	require.NoError(t, err)
	assert.False(t, log[len(log)-1].Private)
}

func TestARecapNamesNoFightAndNoEffectOfTheGMsOwn(t *testing.T) {
	tabletest.InEveryGame(t, func(t *testing.T, g *tabletest.Game, _, _ string) {
		g.Do("fight Quill ambush", "add Ana", "add Goon", "start", "add Bo", `effect Ana "Watched by Quill" rounds=1`, "pause", "fight Quill ambush",
			"hurt Goon 999", "end award", "pass 1h", "end night")
		recap := g.Do("recap").Lines
		assert.Contains(t, recap, "The fight begins: Ana against Goon.")
		for _, line := range recap {
			assert.NotContains(t, line, "Quill")
		}
	})
}

func lineOf(result table.Result) string { return fmt.Sprint(result.Log[0].Seq) }
