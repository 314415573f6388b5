package formats

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
)

const jsonStart = `{"format": "holoscreen", "version": 1, "rules": "m20", `

func TestEditedJSONIsHeldToTheRules(t *testing.T) {
	g := newGame(t, "m20")
	found := g.try(jsonStart + `"house": {"warp": 1}, "characters": [
		{"name": "Ana", "portrait": "gone", "choices": {"hit_dice": 999999, "ac": "14"}, "colour": "red"},
		{"name": "Bo", "gear": [{"name": "Knife", "quantity": -1}]}]}`)
	assert.Contains(t, strings.Join(found.Faults, "\n"), `character 2 ("Bo"): the quantity of Knife`)
	for _, want := range []string{`"warp"`, "hit_dice must be", "portrait", `"colour"`} {
		assert.Contains(t, strings.Join(found.Warnings, "\n"), want)
	}
	require.Len(t, found.Characters, 1)
	assert.Equal(t, model.Values{"ac": model.Number(14)}, found.Characters[0].Choices)
}
