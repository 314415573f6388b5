package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/table/script"
)

func TestABartenderEntersAsANeutralAndKeepsOutOfTheFight(t *testing.T) {
	g := tabletest.New(t, "m20")
	g.Do("pc Ana", "fight Cantina", "add Ana", "add Thug", "start", "generate bartender name=Wuhl here=yes", "generate pilot name=Dez side=party")
	wuhl, dez := g.Fight().Figure(g.Character("Wuhl").ID), g.Fight().Figure(g.Character("Dez").ID)
	assert.Equal(t, []model.Side{model.Neutral, model.Party}, []model.Side{wuhl.Seat.Side, dez.Seat.Side})
	assert.Equal(t, []bool{false, true}, []bool{g.Fight().Fighting(wuhl), g.Fight().Fighting(dez)})

	_, err := script.Do(g.Table, "generate merchant threat=boss")
	assert.ErrorContains(t, err, "does not fight")
}

func TestNamesAreOnlyAnAnswer(t *testing.T) {
	g := tabletest.New(t, "d10")
	first := g.Do("name Twi'lek x4")
	require.Len(t, first.Lines, 4)
	assert.Contains(t, first.Lines[0], "'")
	assert.False(t, first.Changed)
	assert.Empty(t, first.Log)
	assert.NotEqual(t, first.Lines, g.Do("name Twi'lek x4").Lines)
	assert.Regexp(t, `^\w\w-\d+$`, g.Do("name droid").Lines[0])
	assert.Regexp(t, `\(.+\)$`, g.Do("name").Lines[0])

	for _, line := range []string{"name Jawa", "name x51"} {
		_, err := script.Do(g.Table, line)
		assert.Error(t, err, line)
	}
}
