package forecast_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/rules/games"
)

// beatsItsMirror is how often a demo's party of one manner beats copies of itself of another. Each is the party half of the time, since ties go to that.
func beatsItsMirror(t testing.TB, ruleSet string, manner, other model.Manner, fights int) float64 {
	g := demoGame(t, ruleSet, "fight Mirror")
	situation := open(t, g)
	for _, who := range situation.Combatants() {
		twin := &rules.Figure{Character: who.Clone(), Seat: who.Seat}
		twin.ID, twin.Name = model.NewID(), "Other "+who.Name
		twin.Seat.ID, twin.Seat.Character, twin.Seat.Side, twin.Seat.Joined = model.NewID(), twin.ID, model.Foes, len(situation.Order)+1
		situation.Order = append(situation.Order, twin)
	}
	play := func(party, foes model.Manner) forecast.Result {
		situation.Scene.Staging.Manners = map[model.Side]model.Manner{model.Party: party, model.Foes: foes}
		result, err := forecast.Run(t.Context(), g.Rules(), situation, forecast.Options{Fights: fights / 2})
		require.NoError(t, err)
		return result
	}
	asFoes := play(other, manner)
	return (play(manner, other).PartyWins + 1 - asFoes.PartyWins - asFoes.Unfinished) / 2
}

func TestTheCunningBeatTheirRecklessMirror(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			assert.GreaterOrEqual(t, beatsItsMirror(t, set.ID, model.Cunning, model.Reckless, 1200), 0.6)
		})
	}
}

func BenchmarkManners(b *testing.B) {
	for _, set := range games.All() {
		b.Run(set.ID, func(b *testing.B) {
			for b.Loop() {
				for _, manner := range []model.Manner{model.Trained, model.Cunning} {
					b.ReportMetric(100*beatsItsMirror(b, set.ID, manner, model.Reckless, forecast.UsualFights), "%-"+string(manner))
				}
			}
		})
	}
}
