package forecast_test

import (
	"cmp"
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"holoscreen/assets"
	"holoscreen/internal/tabletest"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/rules/games"
	"holoscreen/table"
	"holoscreen/table/script"
)

// fourAgainstEight are the foes for each demo's party: a Force user, a leader and six more.
var fourAgainstEight = map[string][]string{
	"d10":      {`add "Darth Vexis"`, `add "Acolyte Dren"`, `add Trooper x6`},
	"m20":      {`add "Inquisitor Thane"`, `add "Lieutenant Orrin"`, `add "Cantina Tough" x6`},
	"d20":      {`add "Acolyte Senn"`, `add "Captain Rusk"`, `add Trooper x6`},
	"gurps":    {`add "Acolyte Venn"`, `add "Major Holt"`, `add Trooper x6`},
	"skirmish": {`add "Vex Maruun"`, `add "Overseer TX-9"`, `add "Battle Droid" x6`},
}

// demoGame has a demo's characters, and none of its scenes.
func demoGame(t testing.TB, ruleSet string, more ...string) *tabletest.Game {
	demo, err := assets.Demos.ReadFile("demos/" + ruleSet + ".txt")
	require.NoError(t, err)
	roster, _, _ := strings.Cut(string(demo), "\nscene ")
	g := tabletest.New(t, ruleSet)
	require.NoError(t, script.Run(g.Table, strings.NewReader(roster), func(string, table.Result) error { return nil }))
	g.Do(more...)
	return g
}

// open musters the scene that is on the table.
func open(t testing.TB, g *tabletest.Game) *rules.Situation {
	situation, err := g.Scenes().ToForecast(g.Campaign().Open, false)
	require.NoError(t, err)
	return situation
}

func BenchmarkFourAgainstEight(b *testing.B) {
	for _, set := range games.All() {
		b.Run(set.ID, func(b *testing.B) {
			g := demoGame(b, set.ID, append([]string{"fight Test"}, fourAgainstEight[set.ID]...)...)
			situation := open(b, g)
			require.Len(b, situation.Order, 12)
			var result forecast.Result
			var slowestFirst time.Duration
			for b.Loop() {
				began, first := time.Now(), time.Duration(0)
				var err error
				result, err = forecast.Run(context.Background(), g.Rules(), situation, forecast.Options{Progress: func(forecast.Result) {
					first = cmp.Or(first, time.Since(began))
				}})
				require.NoError(b, err)
				slowestFirst = max(slowestFirst, first)
			}
			b.ReportMetric(float64(slowestFirst.Milliseconds()), "ms-to-first")
			b.ReportMetric(100*result.PartyWins, "%-won")
			b.ReportMetric(result.MeanRounds, "rounds")
		})
	}
}
