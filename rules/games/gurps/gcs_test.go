package gurps_test

import (
	_ "embed"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/table"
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
	imported, err := g.Rules().Importer.Import(strings.ReplaceAll(text, "\r", ""))
	require.NoError(t, err)
	_, err = g.Table.Do(table.Import{Items: []table.ImportItem{{Character: imported.Characters[0].Character}}})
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
	assert.Empty(t, warnings)
	g.Do("npc Thug max_hp=50 dr=2")
	use(t, g, `Tessa "Knife (Thrust)" on Thug check=10 react=none damage=5`).deals(6) // 1d+2(0.5) imp: (7 − 4) × 2

	g.Do("hurt Tessa 5")
	g.Values(name, map[string]int{"dodge": 5})
}

func TestAnEarlyGCSFileOfAStrangeCreature(t *testing.T) {
	g, warnings := importGCS(t, earlyGhost)
	g.Values("Ghost", map[string]int{"st": 0, "hp": 6, "dodge": 9, "dr": 3})
	assert.Equal(t, 2, g.Character("Ghost").Own[0].Values.Int("level"))
	assert.Contains(t, warnings, "it gives no Max FP, so that is 12")
	g.Do("npc Target", `use Ghost "Wail (ranged)" on Target check=5`)
}

// hound is in the shape that the newest GCS saves.
const hound = `{"version": 5, "id": "A0123456789abcdef", "total_points": 0, "profile": {"name": "Hound", "SM": 2},
	"attributes": [{"attr_id": "dx", "calc": {"value": 12}}, {"attr_id": "ht", "calc": {"value": 12}}, {"attr_id": "hp", "calc": {"value": 12, "current": 12}}],
	"traits": [{"id": "t1", "name": "Teeth", "weapons": [
		{"id": "w1", "usage": "Bite", "defaults": [{"type": "skill", "name": {"compare": "is", "qualifier": "Brawling"}}], "calc": {"level": 14, "damage": "1d-2 cut"}},
		{"id": "w2", "usage": "Punch", "hide": true, "calc": {"level": 14, "damage": "1d cr", "parry": "10"}}]}],
	"notes": [{"id": "n1", "markdown": "Serves the spy"}], "calc": {"dodge_bonus": 2, "dodge": [11]}}`

func attackNames(g *tabletest.Game, name string) (names []string) {
	for _, attack := range g.Sheet(name).Attacks {
		names = append(names, attack.Name)
	}
	return names
}

func TestAnAnimalHasOnlyTheAttacksThatGCSShows(t *testing.T) {
	g, _ := importGCS(t, hound)
	assert.Equal(t, []string{"Teeth (Bite)"}, attackNames(g, "Hound"))
	_, parries := g.Sheet("Hound").Stat("parry")
	assert.False(t, parries)
	c := g.Character("Hound")
	assert.Equal(t, "Brawling", c.Own[1].Values.Text("skill"))
	assert.Equal(t, 3, g.Rules().Footprint(c).Cells, "SM +2 is five yards long")
	assert.Equal(t, []string{"", "Serves the spy"}, []string{c.Notes, c.Secrets})
}

func TestACreatureWithNoAttackAtAllCanStillFight(t *testing.T) {
	g, _ := importGCS(t, strings.Replace(hound, `"id": "w1",`, `"id": "w1", "hide": true,`, 1))
	assert.Empty(t, attackNames(g, "Hound"))
	g.Do("learn Hound Emptiness", "npc Thug", "fight Yard", "add Hound", "add Thug side=party", "start", "use Hound Feint on Thug", "next")
	g.Do("use Thug Punch on Hound check=9 resist=12 damage=6")
	g.Values("Hound", map[string]int{"hp": 9})
}

func TestWoundsAndFatigueEachHalveDodgeOnce(t *testing.T) {
	// Basic Speed 6, 3 and a bonus of 2 make 11.
	hurt := strings.NewReplacer(`"current": 12`, `"current": 2`, "[11]", "[6]").Replace(hound)
	tired := strings.NewReplacer(`{"attr_id": "hp"`, `{"attr_id": "fp", "calc": {"value": 12, "current": 1}}, {"attr_id": "hp"`, "[6]", "[3]").Replace(hurt)
	for text, dodge := range map[string]int{hound: 11, hurt: 6, tired: 3} {
		g, _ := importGCS(t, text)
		g.Values("Hound", map[string]int{"dodge": dodge})
		g.Do("set Hound hp=12 fp=12")
		g.Values("Hound", map[string]int{"dodge": 11})
	}
}

func TestAShieldBlocksAsInGCSWhileItIsInHand(t *testing.T) {
	g, _ := importGCS(t, strings.Replace(hound, `"notes"`, `"equipment": [
		{"id": "e1", "description": "Buckler", "quantity": 1, "equipped": true, "weapons": [
			{"id": "w3", "usage": "Bash", "calc": {"level": 14, "damage": "1d cr", "block": "12"}}, {"id": "w4", "usage": "Rush", "calc": {"level": 14, "damage": "1d cr"}}]},
		{"id": "e2", "description": "Staff", "quantity": 1, "equipped": true, "weapons": [
			{"id": "w5", "usage": "Swung", "calc": {"level": 7, "damage": "1d cr", "parry": "6"}}, {"id": "w6", "usage": "Thrust", "calc": {"level": 7, "damage": "1d cr"}}]},
		{"id": "e3", "description": "Dart", "equipped": true, "calc": {"extended_weight": "0 lb"}, "weapons": [{"id": "W7", "calc": {"level": 9, "damage": "1d imp"}}]}], "notes"`, 1))
	assert.Equal(t, []string{"Teeth (Bite)", "Buckler (Bash)", "Buckler (Rush)", "Staff (Swung)", "Staff (Thrust)"}, attackNames(g, "Hound"))
	g.Values("Hound", map[string]int{"block": 12, "parry": 6})
	g.Do("npc Thug", "use Thug Punch on Hound check=9 resist=12 damage=6")
	g.Values("Hound", map[string]int{"hp": 12})
	g.Do("stow Hound Buckler")
	_, blocks := g.Sheet("Hound").Stat("block")
	assert.False(t, blocks)
}

func TestGCSFilesThatCannotBeRead(t *testing.T) {
	importer := tabletest.New(t, "gurps").Rules().Importer
	for text, want := range map[string]string{
		`<?xml version="1.0"?><character version="4"/>`:                                        "needs saving in a current GCS",
		`{"type": "character", "version": 1}`:                                                  "needs saving in a current GCS",
		strings.Replace(courier, `"version": 5`, `"version": 6`, 1):                            "version 6",
		`{"version": 5, "total_points": 1, "traits": [{}` + strings.Repeat(",{}", 2000) + "]}": "over 2,000",
		`{"version": 5, "id": "B0123456789abcdef", "traits": []}`:                              "a GCS template, not a character",
		`{"type": "template", "version": 2}`:                                                   "a GCS template",
		`{"type": "equipment_list", "version": 4, "rows": []}`:                                 "a GCS equipment library",
		`{"version": 5, "rows": [{"id": "S0123456789abcdef"}]}`:                                "a GCS skill library",
		`<advantage_list version="1"/>`:                                                        "a GCS advantage library",
		courier[:500]:                                                                          "damaged",
		`{"type": "character", "version": 4}`:                                                  "no computed attributes",
	} {
		assert.True(t, importer.Recognises(text))
		_, err := importer.Import(text)
		assert.ErrorContains(t, err, want)
	}
}

// houndWith imports the hound with a ranged spell, Chill, that does this damage.
func houndWith(t *testing.T, damage string) (*tabletest.Game, string) {
	t.Helper()
	g, warnings := importGCS(t, strings.Replace(hound, `"notes"`, `"spells": [{"id": "p1", "name": "Chill", "calc": {"level": 12}, "weapons": [
		{"id": "W8", "accuracy": "1", "calc": {"level": 12, "accuracy": "3", "damage": "`+damage+`"}}]}], "notes"`, 1))
	g.Do("npc Thug max_hp=50", `use Hound "Chill (ranged)" on Thug check=9 resist=16 damage=4,3`)
	return g, strings.Join(warnings, "\n")
}

func TestImportedFatigueAndFollowUpsWorkInPlay(t *testing.T) {
	for damage, want := range map[string]values{"2d fat": {"hp": 50, "fp": 6}, "1d cut [1d burn]": {"hp": 41, "fp": 10}} {
		g, warnings := houndWith(t, damage)
		assert.NotContains(t, warnings, damage)
		g.Values("Thug", want)
	}
}

func TestAnAttackKeepsWhatIsNotAppliedInSight(t *testing.T) {
	for damage, hp := range map[string]int{"2d aff": 50, "2d cr ex [1d cut]": 46} {
		g, warnings := houndWith(t, damage)
		assert.Contains(t, warnings, "“"+damage+"”")
		assert.Contains(t, g.Sheet("Hound").Attacks[1].Note, "Acc 3, "+damage)
		g.Values("Thug", values{"hp": hp})
	}
}
