package narrate_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
)

var terms = model.Total{
	{Source: "Level", Amount: 2}, {Source: "Prone", Amount: -4, House: true},
	{Source: "Training", Amount: 1, Idle: "in armour"}, {Source: "Surge", Op: model.Scale, Amount: 150},
}

func TestArithmeticShowsDroppedDiceAndOnlyTheTermsThatCount(t *testing.T) {
	roll := model.Roll{Dice: "2d20kh1", Faces: []model.Face{{Value: 3, Dropped: true}, {Value: 17}}, Bonus: terms, Note: "lucky"}
	assert.Equal(t, "2d20kh1 [(3) · 17] + Level 2 − Prone 4 (Surge: ×1.5) (lucky)", narrate.Arithmetic(roll))
	assert.Equal(t, "Level 2", narrate.Arithmetic(model.Roll{Bonus: terms[:1]}))
}

func TestAHandfulTooLargeToListShowsItsSum(t *testing.T) {
	assert.Equal(t, "99", narrate.Faces(model.Roll{Faces: make([]model.Face, 31), Sum: 99}))
}

func TestTermsListIdleAndHouseTermsToo(t *testing.T) {
	assert.Equal(t, "Level +2, Prone -4 (house rule), [Training +1: in armour], Surge ×1.5", narrate.Reasons(rules.Stat{Total: terms}))
}

func TestPercentNeverRoundsToACertainty(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 0.001: "<1%", 0.346: "35%", 0.999: ">99%", 1 - 1e-12: "100%", 1: "100%"} {
		assert.Equal(t, want, narrate.Percent(chance))
	}
}

func TestSampledOddsSayAbout(t *testing.T) {
	odds := rules.Odds{Name: "Thug", Chance: 0.6, MeanDamage: 5.44, About: true, Results: []rules.Possibility{
		{Verdict: "Miss", Chance: 0.4}, {Verdict: "Hit", Chance: 0.6},
	}}
	assert.Equal(t, "Thug: about 60%, mean damage 5.4 (Miss 40% · Hit 60%)", narrate.Odds(odds))
}

func TestSummary(t *testing.T) {
	assert.Equal(t, []narrate.Fact{{"Rounds", "1"}, {"Down", "nobody"}, {"Experience", "none"}}, narrate.Summary(fight.Summary{Rounds: 1}))
	assert.Equal(t, []narrate.Fact{
		{"Rounds", "4"}, {"Down", "Bo, Thug"}, {"Dark side", "Kira +2"}, {"Experience", "7: Thug +7"},
		{"Shared", "3 each for 2 characters, and 1 left over"},
	}, narrate.Summary(fight.Summary{
		Rounds: 4, Down: []string{"Bo", "Thug"}, Gains: []model.Change{{Name: "Kira", Label: "Dark side", From: 1, To: 3}},
		Experience: model.Total{{Source: "Thug", Amount: 7}}, Earners: []model.ID{"kira", "bo"}, Share: 3,
	}))
}
