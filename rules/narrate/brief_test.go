package narrate_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules/narrate"
)

func TestABriefEntryHasOneLineOfSums(t *testing.T) {
	lines := narrate.Brief(&model.Entry{Subject: "Ana", Text: "shoots", Outcome: model.Outcome{
		Rolls: []model.Roll{{Label: "Attack", Sum: 12, Total: 17}, {Label: "Dodge", Sum: 9, Total: 8}, {Label: "Damage", Sum: 4, Total: 4}},
		House: []string{"Ties", "Range"},
	}})
	require.Len(t, lines, 2)
	assert.Equal(t, "Attack 12 + 5 = 17; Dodge 9 − 1 = 8; Damage 4 (2 house rules)", lines[1].String())
}
