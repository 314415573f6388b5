package narrate_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/rules/narrate"
)

func TestAnEntryPutsEachRollUnderWhatItDecided(t *testing.T) {
	onThug := model.Strike{Target: "thug"}
	entry := &model.Entry{Subject: "Kira", Text: "uses Force Push on Thug", Outcome: model.Outcome{
		Changes: []model.Change{{Who: "kira", Name: "Kira", Kind: model.HealthChange, Label: "HP", From: 20, To: 16}},
		Rolls: []model.Roll{
			{Key: model.DieKey{Strike: onThug}, Label: "Physical", Dice: "1d20", Sum: 4, Total: 4},
			{Label: "Force", Dice: "1d20", Sum: 9, Bonus: model.Total{{Source: "Level", Amount: 3}}, Total: 12},
		},
		Results: []model.Result{{
			Strike: onThug, Name: "Thug", Verdict: "Hit", Amount: 5, HasAmount: true, Edited: true,
			Contest: &model.Contest{Score: 12, Against: "Physical", Number: 4},
			Changes: []model.Change{
				{Who: "thug", Name: "Thug", Kind: model.Gained, Label: "Prone", To: 1},
				{Who: "kira", Name: "Kira", Kind: model.DarkChange, Label: "Dark side", From: 2, To: 3},
			},
		}},
		House: []string{"Defender wins ties"},
	}}
	var got []string
	for _, line := range narrate.Entry(entry) {
		if got = append(got, line.String()); line.Detail {
			got[len(got)-1] = "  " + line.String()
		}
	}
	assert.Equal(t, []string{
		"Kira uses Force Push on Thug · HP 20 → 16",
		"  Force 12 = 1d20 [9] + Level 3",
		"Thug: Hit for 5 (set by the GM) · Prone for 1 round · Kira: Dark side +1",
		"  Physical 4 = 1d20 [4]",
		"  12 vs Physical 4",
		"  House rule: Defender wins ties",
	}, got)
}

func TestChangesWithoutAHeadlineAreGroupedByCharacter(t *testing.T) {
	lines := narrate.Entry(&model.Entry{Outcome: model.Outcome{Changes: []model.Change{
		{Who: "a", Name: "Ana", Kind: model.Lost, Label: "Dazzled"},
		{Who: "a", Name: "Ana", Kind: model.Remark, Label: "wakes"},
		{Who: "b", Name: "Bo", Kind: model.Gained, Label: "Slowed", To: 3},
	}}})
	if assert.Len(t, lines, 2) {
		assert.Equal(t, "Ana: Dazzled ends · wakes", lines[0].String())
		assert.Equal(t, "Bo: Slowed for 3 rounds", lines[1].String())
	}
}

func TestStage(t *testing.T) {
	assert.Equal(t, "not started", narrate.Stage(&model.Scene{}))
	assert.Equal(t, "round 3", narrate.Stage(&model.Scene{Round: 3}))
	assert.Equal(t, "ended", narrate.Stage(&model.Scene{Ended: true}))
}

func TestItem(t *testing.T) {
	assert.Equal(t, "Knife", narrate.Item(model.Item{Name: "Knife", Quantity: 1}))
	assert.Equal(t, "Knife ×2 (stowed)", narrate.Item(model.Item{Name: "Knife", Quantity: 2, Stowed: true}))
}

func TestAConditionThatComesAndGoesInOneResultIsNotTold(t *testing.T) {
	change := func(kind model.ChangeKind, label string) model.Change {
		return model.Change{Who: "thug", Kind: kind, Label: label}
	}
	told := narrate.Consequences(model.Result{Strike: model.Strike{Target: "thug"}, Changes: []model.Change{
		change(model.Lost, "Aiming"), change(model.Gained, "Stunned"), change(model.Lost, "Stunned"), change(model.Gained, "Dead"),
	}})
	assert.Equal(t, "· Aiming ends · Dead", narrate.Line{Spans: told}.String())
}
