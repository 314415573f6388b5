package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
)

func TestWhichOffersAreTaken(t *testing.T) {
	parry := rules.Offer{Key: rules.OfferKey{Name: "Parry"}}
	habit := rules.Offer{Key: parry.Key, Habit: model.Always}
	second := rules.Offer{Key: rules.OfferKey{Name: "Luck", Attempt: 2}}
	for _, test := range []struct {
		name    string
		choices rules.Choices
		offer   rules.Offer
		taken   bool
	}{
		{"not asked for", rules.Choices{}, parry, false},
		{"named", rules.Choices{Named: []string{"Parry"}}, parry, true},
		{"a habit", rules.Choices{}, habit, true},
		{"a habit left out", rules.Choices{NoHabits: true}, habit, false},
		{"a habit overruled", rules.Choices{Decided: map[rules.OfferKey]bool{parry.Key: false}}, habit, false},
		{"a reaction is no re-roll", rules.Choices{Rerolls: 1}, parry, false},
		{"one re-roll too many", rules.Choices{Rerolls: 1}, second, false},
		{"a second re-roll", rules.Choices{Rerolls: 2}, second, true},
	} {
		assert.Equal(t, test.taken, test.choices.Takes(test.offer), test.name)
	}
}

func TestABarredReactionIsRefusedOnlyWhenNamed(t *testing.T) {
	taken, err := rules.Choices{}.Insists("Parry", "no sword")
	require.NoError(t, err)
	assert.False(t, taken)

	_, err = rules.Choices{Named: []string{"Parry"}}.Insists("Parry", "no sword")
	assert.Equal(t, rules.Refusal("Parry is not possible: no sword"), err)

	taken, err = rules.Choices{Named: []string{"Parry"}, Anyway: true}.Insists("Parry", "no sword")
	require.NoError(t, err)
	assert.True(t, taken)
}

func TestTheGMCanChangeAnAmount(t *testing.T) {
	bo, dealt := figure("Bo"), []int(nil)
	r := rules.NewResolution(&rules.Situation{}, nil, rules.Choices{Amounts: map[model.Strike]int{{Step: 1, Target: bo.ID}: 2}})
	for step, amount := range []int{9, 9, -1} {
		r.Strike(step, bo, func() { r.Deal(amount, func(amount int) { dealt = append(dealt, amount) }) })
	}
	outcome, _, err := r.Finish(nil)
	require.NoError(t, err)
	assert.Equal(t, []int{9, 2, 0}, dealt)
	assert.Equal(t, []bool{false, true, false}, []bool{outcome.Results[0].Edited, outcome.Results[1].Edited, outcome.Results[2].Edited})
}
