package shell_test

import (
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/games"
	"holoscreen/table/script"
	"holoscreen/ui/window/tablescreen"
	"holoscreen/ui/window/windowtest"
)

// step readies one thing that a GM does, and returns the part of it to time.
type step func(g windowtest.GM, round int) (timed func())

func nextTurn(g windowtest.GM, _ int) func() { return func() { g.Chord(fyne.KeyT) } }

// powers are a harmful power of each demo's party, after whatever has to come first.
var powers = map[string]struct {
	user, power string
	first       []string
}{
	"d10":      {"Rish Ang", "Force Slam", []string{"turn Rish"}},
	"m20":      {"Kira Voss", "Force Push", []string{`turn "Kira Voss"`}},
	"d20":      {"Tavi Orlan", "Force Push", []string{`turn "Tavi Orlan"`}},
	"gurps":    {"Kessa Vorn", "Force Push", []string{`turn "Kessa Vorn"`}},
	"skirmish": {"Sela Varn", "Force Push", []string{"turn party", `use "Sela Varn" Activate dice=3 check=6,6,6 anyway`}},
}

// applyAPower times the key that applies a roll. The round before is undone, so that nobody falls.
func applyAPower(g windowtest.GM, round int) func() {
	use, d := powers[g.Desk().Table.Campaign().Rules], g.Desk()
	if round > 0 {
		g.Chord(fyne.KeyZ)
	} else {
		for _, line := range use.first {
			command, err := script.Parse(d.Table, line)
			require.NoError(g.T, err)
			require.NoError(g.T, d.Confirm(command))
		}
	}
	d.ShowAction(g.Character(use.user).ID, use.power)
	g.Stage.Refresh()
	screen := g.Screen().(*tablescreen.Screen)
	for range 3 {
		if !screen.Rolled() {
			g.Press(fyne.KeyReturn)
		}
	}
	require.True(g.T, screen.Rolled(), g.ScreenText())
	return func() { g.Press(fyne.KeyReturn) }
}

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
	{"next turn", nextTurn},
	{"apply a power", applyAPower},
	{"search NPCs", typing("darthqz", searching("NPCs"))},
	{"search the log", typing("forceqz", searching("Notes"))},
	{"add combatants", typing("darthqz", func(g windowtest.GM) { g.Visit("Table"); g.Chord(fyne.KeyJ) })},
	{"command bar", typing("hurt daqz", func(g windowtest.GM) { g.Chord(fyne.KeyK) })},
}

// BenchmarkSteps gives the 95th percentile of each step, from the key to updated widgets. The two campaigns take turns, so that they meet the same machine.
func BenchmarkSteps(b *testing.B) {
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
							// Whichever goes first pays for measuring the texts that both show. Two rounds are a skirmish's cycle.
							i := (turn + round/2) % len(windows)
							g := windows[i]
							g.T = b
							timed := s.step(g, round)
							pause()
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

// pause stands for the time between a GM's keys, in which a garbage collection that is under way ends.
// It starts none, so those that a step sets off are counted.
func pause() { debug.SetGCPercent(debug.SetGCPercent(-1)) }

func percentile95(times []time.Duration) (milliseconds float64) {
	slices.Sort(times)
	return times[len(times)*95/100].Seconds() * 1000
}
