package forecast_test

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"holoscreen/assets"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/rules/games"
	"holoscreen/table"
	"holoscreen/table/script"
)

// fourAgainstEight are the foes for each demo's party: a Force user, a leader and six more.
var fourAgainstEight = map[string][]string{
	"d10":      {`add "Darth Vexis"`, `add "Acolyte Dren"`, `add Trooper x6`},
	"m20":      {`add "Inquisitor Thane"`, `set "Inquisitor Thane" manner=`, `add "Lieutenant Orrin"`, `add "Cantina Tough" x6`},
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

// outpost is a yard with cover, and a building with two doors and a window. The party comes from the west.
var outpost = []string{
	"map Outpost size=30x20", "wall 18,3 27,3 27,17 18,17 18,3", "wall 18,6 18,7 door", "wall 22,17 23,17 door", "wall 18,11 18,13 window", "wall 22,3 22,9",
	"wall 9,2 9,6", "wall 12,14 12,19", "wall 14,7 14,12 low", "area 5,12 9,12 9,17 5,17 rough", "area 6,6 8,6 8,8 6,8 cover",
}

// onTheOutpost has the party at its end, and the foes in the yard and in the building.
func onTheOutpost(t testing.TB, ruleSet string, more ...string) *tabletest.Game {
	g := demoGame(t, ruleSet, slices.Concat([]string{"fight Test"}, fourAgainstEight[ruleSet], outpost)...)
	places := []string{"20,8", "20,12", "15,8", "15,9", "15,11", "13,16", "16,4", "24,14"}
	for i, name := range g.Order() {
		g.Do(fmt.Sprintf("token %q %s", name, places[i]))
	}
	for i, name := range seatTheParty(g) {
		g.Do(fmt.Sprintf("token %q 3,%d", name, 8+i))
	}
	g.Do(more...)
	return g
}

func seatTheParty(g *tabletest.Game) (names []string) {
	for _, listing := range g.Roster().Present() {
		if listing.Kind == model.PC {
			names = append(names, listing.Name)
			g.Do(fmt.Sprintf("add %q", listing.Name))
		}
	}
	return names
}

func BenchmarkFourAgainstEight(b *testing.B) {
	for _, set := range games.All() {
		prepare := func(more ...string) *tabletest.Game {
			return demoGame(b, set.ID, slices.Concat([]string{"fight Test"}, fourAgainstEight[set.ID], more)...)
		}
		allAre := func(manner string) []string {
			return []string{"scene Test manner=" + manner, "scene Test side=party manner=" + manner}
		}
		b.Run(set.ID+"/trained", func(b *testing.B) { benchmarkForecast(b, prepare()) })
		b.Run(set.ID+"/reckless", func(b *testing.B) { benchmarkForecast(b, prepare(allAre("reckless")...)) })
		b.Run(set.ID+"/cunning", func(b *testing.B) { benchmarkForecast(b, prepare(allAre("cunning")...)) })
		b.Run(set.ID+"/map", func(b *testing.B) { benchmarkForecast(b, onTheOutpost(b, set.ID)) })
	}
}

func benchmarkForecast(b *testing.B, g *tabletest.Game) {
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
	b.ReportMetric(100*result.Unfinished, "%-cut-off")
	b.ReportMetric(result.MeanRounds, "rounds")
}
