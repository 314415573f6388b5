package model_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
)

func kira() *model.Character {
	return &model.Character{
		ID: "1", Name: "Kira", Kind: model.PC, Tags: []string{"rebel"},
		Choices:   model.Values{"level": model.Number(3), "code": model.Text("66")},
		Learned:   []model.Learned{{Name: "Surge"}},
		Gear:      []model.Item{{Name: "Medpac", Quantity: 2}},
		Modifiers: []model.Modifier{{Key: "ac", Amount: 1}},
		Habits:    map[string]model.Habit{"Parry": model.Always},
		Tallies:   model.Tallies{{Key: "wounds", Tally: model.Tally{Count: 4}}},
		Effects:   []model.Effect{{Name: "Stunned", Ends: model.AtTurnStart, Turns: 2}},
	}
}

func TestChangingACloneLeavesTheOriginal(t *testing.T) {
	original := kira()
	clone := original.Clone()
	assert.Equal(t, original, clone)
	clone.Tags[0], clone.Learned[0].Rank, clone.Modifiers[0].Amount, clone.Effects[0].Turns = "sith", 2, 2, 1
	clone.Habits["Parry"] = model.Never
	clone.Choose("level", model.Number(4))
	clone.SetCount("wounds", 0, model.Forever)
	clone.Drop("Medpac", 1)
	assert.Equal(t, kira(), original)
}

func TestACharacterSurvivesJSON(t *testing.T) {
	data, err := json.Marshal(kira())
	require.NoError(t, err)
	assert.Contains(t, string(data), `"choices":{"code":"66","level":3}`)
	read := new(model.Character)
	require.NoError(t, json.Unmarshal(data, read))
	assert.Equal(t, kira(), read)
}

func TestGearIsGoneWithItsLastPiece(t *testing.T) {
	c := kira()
	c.Drop("Medpac", 1)
	assert.Equal(t, 1, c.Item("Medpac").Quantity)
	c.Drop("Medpac", 5)
	assert.Nil(t, c.Item("Medpac"))
}

func TestACharacterIsSettledOnceNothingIsCounted(t *testing.T) {
	c := &model.Character{}
	c.SetCount("wounds", 3, model.Forever)
	assert.True(t, c.Listing().Unsettled)
	c.SetCount("wounds", 0, model.Forever)
	assert.False(t, c.Listing().Unsettled)
}

func TestTalliesAreAnObjectInJSONWhateverOrderTheyWereSetIn(t *testing.T) {
	var c, read model.Character
	c.SetCount("wounds", 4, model.Forever)
	c.SetCount("dodges", 1, model.Turn)
	c.SetCount("rage", 2, model.Day)
	c.SetCount("rage", 0, model.Day)
	c.SetCount("wounds", 5, model.Forever)
	written, err := json.Marshal(c.Tallies)
	require.NoError(t, err)
	assert.JSONEq(t, `{"dodges": {"count": 1, "until": 10}, "wounds": {"count": 5}}`, string(written))
	require.NoError(t, json.Unmarshal(written, &read.Tallies))
	assert.Equal(t, c, read)
}
