package playerscreen_test

import (
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/games"
	"holoscreen/table/view"
	"holoscreen/ui/window/mapview"
	"holoscreen/ui/window/playerscreen"
	"holoscreen/ui/window/windowtest"
)

// Each screen follows its game through every step, so that nothing that it kept from an earlier one can tell either.
func TestGamesThatDifferOnlyInSecretsHaveTheSamePixels(t *testing.T) {
	const steps, between = 48, 8
	for seed, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			app, twins := windowtest.NewApp(t), tabletest.NewTwins(t, set.ID, uint64(100+seed))
			var screens [2]*playerscreen.Window
			for i, g := range twins.Games {
				screens[i] = playerscreen.Open(app, mapview.NewPictures(g.Picture, g.Maps().LivePicture), func(func()) {})
			}
			var last image.Image
			checks, changes := 0, 0
			for range steps {
				twins.Step(func() {
					var views [2]view.View
					for i, g := range twins.Games {
						seen, err := g.ViewFor(view.Viewer{})
						require.NoError(t, err)
						if checks > 2*between { // one that was left up would hide all the rest
							seen.Handout = view.Handout{}
						}
						screens[i].SetView(seen)
						views[i] = seen
					}
					story := strings.Join(twins.Played[max(0, len(twins.Played)-8):], "\n")
					require.Equal(t, views[0].Pointing, views[1].Pointing, story)
					require.True(t, assert.ObjectsAreEqual(views[0], views[1]), "the views differ:\n%s", story)
					if checks++; checks%between > 0 {
						return
					}
					shown := screens[0].Canvas().Capture()
					require.True(t, samePicture(shown, screens[1].Canvas().Capture()), story)
					if !samePicture(last, shown) {
						last, changes = shown, changes+1
					}
				})
			}
			assert.Greater(t, changes, 2, "the screen shows the game")
		})
	}
}
