package shell_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"holoscreen/rules/games"
	"holoscreen/ui/window/windowtest"
)

var (
	randomSeed  = flag.Uint64("gestures.seed", 1, "seed of the random gestures")
	randomSteps = flag.Int("gestures.steps", 250, "how many random gestures to make in each demo")
)

// leavesTheCampaign are the controls that would print, browse the disk or close the window.
var leavesTheCampaign = []string{"Menu", "Print…", "Print sheet", "Print pack", "Print all sheets"}

func gesture(g windowtest.GM, rng *rand.Rand) {
	keys := []fyne.KeyName{fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn, fyne.KeyEscape, fyne.KeyTab, fyne.KeyDown, fyne.KeyDown, fyne.KeyUp, fyne.KeyDelete, fyne.KeyPageDown}
	chords := []fyne.KeyName{"T", "T", "Z", "Y", "J", "L", "U", "I", "B", "D", "E", "N", "K", "F", ".", "1", "1", "1", "2", "3", "4"}
	words := []string{" ", "1", "7", "20", "=12", "3,9", "f", "li", "next", "x", "2d6"}
	switch n := rng.IntN(10); {
	case n < 4:
		texts := g.Texts()
		text := texts[rng.IntN(len(texts))]
		if target, at := windowtest.Under[fyne.Tappable](g, text.Position.AddXY(2, 6)); target != nil && !slices.Contains(leavesTheCampaign, text.Text) {
			target.Tapped(&fyne.PointEvent{Position: at})
		}
	case n < 7:
		g.Press(keys[rng.IntN(len(keys))])
	case n < 9:
		g.Chord(chords[rng.IntN(len(chords))])
	default:
		g.Types(words[rng.IntN(len(words))])
	}
}

func TestRandomGesturesNeverCrashOrHarmTheFile(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			g, rng := windowtest.Start(t, windowtest.NewApp(t), ""), rand.New(rand.NewPCG(*randomSeed, 0))
			g.Stage.Focus("welcome/demo/" + set.ID)
			g.Press(fyne.KeyReturn)
			g.Desk().Table.Seed(*randomSeed)
			for range *randomSteps {
				gesture(g, rng)
			}
			require.NoError(t, g.Desk().Table.File().Check())
		})
	}
}
