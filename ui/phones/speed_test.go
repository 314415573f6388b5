package phones_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules/games"
	"holoscreen/table"
	"holoscreen/table/script"
	"holoscreen/ui/phones"
)

// BenchmarkTwelvePhones times the GM's step on the large campaign, and how long it takes from there to the last of 12 phones.
// The same step takes turns with it on a table without phones, so that both meet the same machine.
func BenchmarkTwelvePhones(b *testing.B) {
	for _, set := range games.All() {
		b.Run(set.ID, func(b *testing.B) {
			path := tabletest.Crowded(b, set.ID, tabletest.Large)
			alone, g := partyOfTwelve(b, path), invite(b, partyOfTwelve(b, path))
			places := phones.Places(g.game.Table)
			var clients []*client
			var streams []listener
			for i := range 12 {
				viewer := phones.Screen // two sides have no seats for so many
				if i < 4*len(places) {
					viewer = places[i%len(places)].Viewer
				}
				clients = append(clients, g.seated(viewer))
				streams = append(streams, clients[i].listen())
				streams[i].next()
			}
			rounds := 0
			measure := func(b *testing.B) {
				var without, with, reached []time.Duration
				for b.Loop() {
					rounds++
					began := time.Now()
					takeStep(b, alone, rounds)
					without = append(without, time.Since(began))

					began = time.Now()
					g.atTable(func() { takeStep(b, g.game, rounds) })
					with = append(with, time.Since(began))
					for _, stream := range streams {
						require.Positive(b, strings.Count(stream.next(), fmt.Sprintf("Beat %d.", rounds)))
					}
					reached = append(reached, time.Since(began))
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(percentile(reached, 95), "ms-to-all")
				b.ReportMetric(percentile(with, 95), "ms-step")
				b.ReportMetric(percentile(with, 95)/percentile(without, 95), "x-p95")
				b.ReportMetric(percentile(with, 50)/percentile(without, 50), "x-median")
			}
			b.Run("all awake", measure)
			g.stall(clients[0])
			streams = streams[1:]
			b.Run("one stalled", measure)
		})
	}
}

// partyOfTwelve opens a copy of a campaign, with more player characters in its fight.
func partyOfTwelve(b *testing.B, path string) *tabletest.Game {
	g := tabletest.OpenCopy(b, path)
	for i := len(g.Roster().List(model.PC)); i < 12; i++ {
		g.Do(fmt.Sprintf("generate kind=pc level=3 name=Hero%d", i), fmt.Sprint("add Hero", i))
	}
	require.NoError(b, g.File().Verify()) // as the window does soon after opening
	return g
}

// takeStep passes the turn with a line for the log, so that every page changes, and looks at the room as the window does.
func takeStep(b *testing.B, g *tabletest.Game, round int) {
	note, err := script.Parse(g.Table, fmt.Sprintf("note Beat %d.", round))
	require.NoError(b, err)
	_, err = g.Table.Do(table.Together{Commands: []table.Command{table.Next{}, note}})
	require.NoError(b, err)
	_, err = g.ViewFor(phones.Screen)
	require.NoError(b, err)
}

func percentile(times []time.Duration, percent int) (milliseconds float64) {
	slices.Sort(times)
	return times[len(times)*percent/100].Seconds() * 1000
}
