package table_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/games"
	"holoscreen/table/script"
)

// The lines' numbers are those of the campaigns in storage/testdata/1/full.

func TestALineFromFormat1IsWorkedOutAgain(t *testing.T) {
	g := tabletest.Format1(t, "m20")
	require.Equal(t, 3, g.Value("Grunt 2", "hp"), "9, less 5 in line 220 and 1 in line 267")
	g.Do("amend 220 amount=2")
	assert.Equal(t, 6, g.Value("Grunt 2", "hp"))
	g.Do("amend 220 amount=9")
	assert.Contains(t, g.Conditions("Grunt 2"), "Unconscious")
	g.Do("strike 220")
	assert.Equal(t, 8, g.Value("Grunt 2", "hp"))
	assert.NotContains(t, g.Conditions("Grunt 2"), "Unconscious")
}

func TestALineFromFormat1IsRefusedWhereARestHasFollowed(t *testing.T) {
	g := tabletest.Format1(t, "m20")
	g.Refused("amend 60 amount=1", "line 166 is from an earlier Holoscreen, which did not record what the time that passed would have healed")
}

func TestEveryLineFromFormat1IsStruckOrRefusedWithTheReason(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			t.Parallel()
			g := tabletest.Format1(t, set.ID)
			require.NoError(t, g.File().DisableSync())
			before := state(t, g.Table)
			log, err := g.Log().Latest(math.MaxInt32)
			require.NoError(t, err)
			struck := 0
			for _, entry := range log {
				if !entry.Correctable() {
					continue
				}
				if _, err := script.Do(g.Table, fmt.Sprint("strike ", entry.Seq)); err != nil {
					assert.ErrorContains(t, err, "is from an earlier Holoscreen", entry.Seq)
					continue
				}
				struck++
				g.Do("undo")
			}
			assert.Greater(t, struck, 10)
			assert.Equal(t, before, state(t, g.Table))
		})
	}
}
