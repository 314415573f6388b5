package gurps_test

import (
	_ "embed"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/table"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
)

//go:embed testdata/courier.gcs
var courier string

const earlyGhost = `{"type": "character", "version": 2, "profile": {"name": "Ghost"},
	"settings": {"hit_locations": {"locations": [{"id": "torso", "calc": {"dr": 3}}]}},
	"attributes": [{"attr_id": "st", "calc": {}}, {"attr_id": "dx", "calc": {"value": 12}}, {"attr_id": "iq", "calc": {"value": 9}},
		{"attr_id": "ht", "calc": {"value": 12}}, {"attr_id": "hp", "calc": {"value": 6, "current": 6}}],
	"advantages": [{"type": "advantage", "name": "Wail", "levels": "2", "weapons": [{"type": "ranged_weapon", "calc": {"level": 12, "damage": "Special", "parry": "No"}}]}]}`

func importGCS(t *testing.T, text string) (*tabletest.Game, []string) {
	g := tabletest.New(t, "gurps")
	imported, err := g.Rules().(rules.Importer).Import(strings.ReplaceAll(text, "\r", ""))
	require.NoError(t, err)
	_, err = g.Table.Do(table.Import{Arrivals: []table.Arrival{{Character: imported.Characters[0].Character}}})
	require.NoError(t, err)
	return g, imported.Warnings
}

func TestAGCSFileShowsTheNumbersThatGCSShows(t *testing.T) {
	const name = "Tessa Marr"
	g, warnings := importGCS(t, courier)
	g.Values(name, map[string]int{
		"st": 11, "dx": 13, "per": 12, "basic_speed": 25, "move": 6, "hp": 8, "max_hp": 11, "dodge": 10, "dr": 4,
		"piloting_(speeder)": 14, "knife": 14, "points": 116, "unspent_points": 4,
	})
	c := g.Character(name)
	var own []string
	for _, entry := range c.Own {
		own = append(own, entry.Name)
	}
	assert.Equal(t, []string{"Fear of Heights", "Enhanced Dodge", "Piloting (Speeder)", "Knife", "Knife (Thrust)", "Mining Laser"}, own)
	assert.Equal(t, model.PC, c.Kind)
	assert.Equal(t, &model.Item{Name: "Flare", Quantity: 3, Stowed: true}, c.Item("Flare"))
	level, damage := g.Attack(name, "Knife (Thrust)")
	assert.Equal(t, []any{14, "1d6+2"}, []any{level, damage})
	assert.Equal(t, -1, c.Own[4].Values.Int("parry"), "14 ÷ 2 + 3 would be 10")
	laser := g.Sheet(name).Attacks[1]
	low, high := laser.Damage.Dice.Bounds()
	assert.Equal(t, []any{15, 90, "(2) burning, ranged, Acc 3"}, []any{low, high, laser.Note})
	require.Len(t, warnings, 1)
	assert.Contains(t, warnings[0], "1d+2(0.5) imp")

	g.Do("hurt Tessa 5")
	g.Values(name, map[string]int{"dodge": 5})
}

func TestAnEarlyGCSFileOfAStrangeCreature(t *testing.T) {
	g, warnings := importGCS(t, earlyGhost)
	g.Values("Ghost", map[string]int{"st": 0, "hp": 6, "dodge": 9, "dr": 3})
	assert.Equal(t, 2, g.Character("Ghost").Own[0].Values.Int("level"))
	assert.Contains(t, warnings, "it gives no Max FP, so that is 12")
	g.Do("npc Target", `use Ghost "Wail (ranged)" on Target check=5`, "use Ghost Punch on Target check=5")
}

func TestGCSFilesThatCannotBeRead(t *testing.T) {
	importer := tabletest.New(t, "gurps").Rules().(rules.Importer)
	for text, want := range map[string]string{
		`<?xml version="1.0"?><character version="4"/>`:                                        "needs saving in a current GCS",
		`{"type": "character", "version": 1}`:                                                  "needs saving in a current GCS",
		strings.Replace(courier, `"version": 5`, `"version": 6`, 1):                            "version 6",
		`{"version": 5, "total_points": 1, "traits": [{}` + strings.Repeat(",{}", 2000) + "]}": "over 2,000",
		courier[:500]:                         "damaged",
		`{"type": "character", "version": 4}`: "no computed attributes",
	} {
		assert.True(t, importer.Recognises(text))
		_, err := importer.Import(text)
		assert.ErrorContains(t, err, want)
	}
}
