package forecast_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/rules/forecast"
)

func TestAResultHasDepthInItsOwnBandAloneAndLeansAwayFromTheOthers(t *testing.T) {
	for _, warbands := range []bool{false, true} {
		for wins := range 101 {
			for _, down := range []float64{0, 0.32, 0.33, 0.9} {
				r := forecast.Result{Fights: forecast.MaxFights, PartyWins: float64(wins) / 100, HeroesDown: down, Warbands: warbands}
				for _, want := range forecast.Difficulties() {
					aim := r.Aim(want)
					assert.Equal(t, r.Difficulty() == want, aim.Depth > 0, "%s, %d%%, %v down", want, wins, down)
					if r.Difficulty() != want {
						assert.Equal(t, r.Difficulty() > want, aim.Lean > 0, "%s, %d%%, %v down", want, wins, down)
					}
				}
			}
		}
	}
}
