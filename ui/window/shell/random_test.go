package shell

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"holoscreen/rules/games"
)

var (
	randomSeed  = flag.Uint64("gestures.seed", 1, "seed of the random gestures")
	randomSteps = flag.Int("gestures.steps", 250, "how many random gestures to make in each demo")
)

// leavesTheCampaign are the controls that would print, browse the disk or close the window.
var leavesTheCampaign = []string{"Menu", "Print…", "Print sheet", "Print pack", "Print all sheets"}

func (g gm) gesture(rng *rand.Rand) {
	keys := []fyne.KeyName{enter, enter, enter, escape, tab, down, down, up, fyne.KeyDelete, fyne.KeyPageDown}
	chords := []fyne.KeyName{"T", "T", "Z", "Y", "J", "L", "U", "I", "B", "D", "E", "N", "K", "F", ".", "1", "1", "1", "2", "3", "4"}
	words := []string{" ", "1", "7", "20", "=12", "3,9", "f", "li", "next", "x", "2d6"}
	switch n := rng.IntN(10); {
	case n < 4:
		texts := g.texts()
		text := texts[rng.IntN(len(texts))]
		if target, at := under[fyne.Tappable](g, text.position.AddXY(2, 6)); target != nil && !slices.Contains(leavesTheCampaign, text.text) {
			target.Tapped(&fyne.PointEvent{Position: at})
		}
	case n < 7:
		g.press(keys[rng.IntN(len(keys))])
	case n < 9:
		g.chord(chords[rng.IntN(len(chords))])
	default:
		g.types(words[rng.IntN(len(words))])
	}
}

func TestRandomGesturesNeverCrashOrHarmTheFile(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			g, rng := start(t, newApp(t), ""), rand.New(rand.NewPCG(*randomSeed, 0))
			g.Stage.Focus("welcome/demo/" + set.ID)
			g.press(enter)
			g.campaign.desk.Seed(*randomSeed)
			for range *randomSteps {
				g.gesture(rng)
			}
			require.NoError(t, g.campaign.desk.Table.Check())
		})
	}
}
