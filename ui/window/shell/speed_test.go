package shell_test

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/games"
	"holoscreen/ui/window/windowtest"
)

// step readies one thing that a GM does, and returns the part of it to time.
type step func(g windowtest.GM, round int) (timed func())

// typing goes round the letters of a text, the last of which match nothing.
func typing(text string, begin func(windowtest.GM)) step {
	return func(g windowtest.GM, round int) func() {
		letter := round % len(text)
		if letter == 0 {
			g.Press(fyne.KeyEscape, fyne.KeyEscape)
			begin(g)
		}
		return func() { g.Types(text[letter : letter+1]) }
	}
}

func searching(screen string) func(windowtest.GM) {
	return func(g windowtest.GM) {
		g.Visit(screen)
		g.Chord(fyne.KeyF)
	}
}

var steps = []struct {
	name string
	step step
}{
	{"search NPCs", typing("darthqz", searching("NPCs"))},
	{"search the log", typing("forceqz", searching("Notes"))},
	{"add combatants", typing("darthqz", func(g windowtest.GM) { g.Visit("Table"); g.Chord(fyne.KeyJ) })},
	{"command bar", typing("hurt daqz", func(g windowtest.GM) { g.Chord(fyne.KeyK) })},
}

// BenchmarkSearches gives the 95th percentile of each letter typed, from the key to updated widgets. The two campaigns take turns, so that they meet the same machine.
func BenchmarkSearches(b *testing.B) {
	for _, set := range games.All() {
		b.Run(set.ID, func(b *testing.B) {
			app := windowtest.NewApp(b)
			windows := []windowtest.GM{windowtest.Start(b, app, tabletest.Crowded(b, set.ID, tabletest.Large)), windowtest.Start(b, app, tabletest.Crowded(b, set.ID, tabletest.Small))}
			for _, g := range windows {
				require.NoError(b, g.Desk().Table.File().Verify()) // as the scheduler does soon after opening
			}
			for _, s := range steps {
				b.Run(s.name, func(b *testing.B) {
					times := make([][]time.Duration, len(windows))
					for round := 0; b.Loop(); round++ {
						for turn := range windows {
							// Whichever goes first pays for measuring the texts that both show.
							i := (turn + round) % len(windows)
							g := windows[i]
							g.T = b
							timed := s.step(g, round)
							began := time.Now()
							timed()
							times[i] = append(times[i], time.Since(began))
							require.False(b, g.Desk().Notice.Failed, g.Desk().Notice.Text)
						}
					}
					large, small := percentile95(times[0]), percentile95(times[1])
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(large, "ms-large")
					b.ReportMetric(small, "ms-small")
					b.ReportMetric(large/small, "x-small")
				})
			}
		})
	}
}

func percentile95(times []time.Duration) (milliseconds float64) {
	slices.Sort(times)
	return times[len(times)*95/100].Seconds() * 1000
}
