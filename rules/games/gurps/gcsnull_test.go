package gurps_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
)

// porter has each number that is read, and no two alike within an entry. Basic Speed is (12 + 12) ÷ 4, and Dodge 6 + 3 + 1.
const porter = `{"version": 5, "id": "A0123456789abcdef", "total_points": 150, "profile": {"name": "Porter", "SM": 2},
	"settings": {"body_type": {"locations": [{"id": "torso", "calc": {"dr": {"all": 4}}}]}},
	"attributes": [{"attr_id": "st", "calc": {"value": 13, "points": 30}}, {"attr_id": "dx", "calc": {"value": 12, "points": 40}},
		{"attr_id": "iq", "calc": {"value": 9, "points": -20}}, {"attr_id": "ht", "calc": {"value": 12, "points": 20}},
		{"attr_id": "will", "calc": {"value": 11, "points": 10}}, {"attr_id": "per", "calc": {"value": 10, "points": 5}},
		{"attr_id": "basic_speed", "calc": {"value": 6}}, {"attr_id": "basic_move", "calc": {"value": 7, "points": 5}},
		{"attr_id": "hp", "calc": {"value": 15, "current": 11, "points": 4}}, {"attr_id": "fp", "damage": 2, "calc": {"value": 12}}],
	"traits": [{"id": "T1", "name": "Gifts", "calc": {"points": 6}, "children": [{"id": "t2", "name": "Sure Feet", "levels": 2, "calc": {"points": 6}}]}],
	"skills": [{"id": "s1", "name": "Hauling", "points": 8, "calc": {"level": 14}}],
	"equipment": [{"id": "e1", "description": "Pole", "quantity": 3, "equipped": true, "weapons": [
		{"id": "w1", "accuracy": 1, "calc": {"level": 16, "damage": "1d cr", "parry": 11, "block": 12}}]},
		{"id": "e2", "description": "Sling", "equipped": true, "calc": {"extended_weight": 1}, "weapons": [
		{"id": "W2", "calc": {"level": 13, "damage": "1d cr", "accuracy": 2}}]}],
	"calc": {"dodge_bonus": 1, "dodge": [10]}}`

func TestEveryNumberThatIsNullGetsOneWarningThatSaysSo(t *testing.T) {
	_, warnings := importGCS(t, porter)
	require.Empty(t, warnings)
	numbers := regexp.MustCompile(`(?:: |\[)(-?\d+)`).FindAllStringSubmatchIndex(porter, -1)
	for _, at := range numbers[1:] { // the first is the version
		_, warnings := importGCS(t, porter[:at[2]]+"null"+porter[at[3]:])
		if assert.Len(t, warnings, 1, porter[at[2]-30:at[3]]) {
			assert.Contains(t, warnings[0], " is null in the file, so ")
		}
	}
}

func TestANullFallsBackOnWhatOurRulesGive(t *testing.T) {
	for _, c := range []struct {
		old, broken, warning string
		want                 values
	}{
		{`"value": 13`, `"value": null`, "ST is null in the file, so that is 10", values{"st": 10, "max_hp": 15}},
		{`"value": 13`, `"value": true`, "ST is not a number in the file, so that is 10", values{"st": 10}},
		{`"value": 11`, `"value": null`, "Will is null in the file, so that is 9", values{"will": 9}},
		{`"value": 15`, `"value": null`, "Max HP is null in the file, so that is 13", values{"max_hp": 13, "hp": 11}},
		{`"current": 11`, `"current": null`, "current HP is null in the file, so none is lost", values{"hp": 15}},
		{`[10]`, `[null]`, "Dodge is null in the file, so that is 9", values{"dodge": 9}},
		{`{"all": 4}`, `null`, "the torso's DR is null in the file, so that is 0", values{"dr": 0}},
	} {
		g, warnings := importGCS(t, strings.Replace(porter, c.old, c.broken, 1))
		assert.Equal(t, []string{c.warning}, warnings)
		g.Values("Porter", c.want)
	}
}

func TestANullVersionIsNotTakenForAnOldOne(t *testing.T) {
	_, err := tabletest.New(t, "gurps").Rules().Importer.Import(strings.Replace(porter, `"version": 5`, `"version": null`, 1))
	assert.ErrorContains(t, err, "its version is null")
}
