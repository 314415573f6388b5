package kit

import (
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEachPixelOfAnUnderlayHasTheColourOfWhatLiesOnTop(t *testing.T) {
	// The left pane is on the bare window, and the right one over a strip. The window is 300 by 200.
	pane := Box{Fill: PaneColor, Node: Space(0, 0)}
	stage := staged(t, still{Underlay(Pad(10, 10, Abreast(20, Grow(pane), Grow(Layers(Pad(20, 20, Strip(0, 0, Danger)), pane)))))})
	shown := stage.canvas.Capture()
	for _, c := range []struct {
		x, y int
		want Color
	}{
		{5, 100, Background}, {150, 100, Background}, {295, 100, Background}, {70, 5, Background}, {70, 195, Background},
		{12, 100, PaneColor}, {70, 12, PaneColor}, {70, 100, PaneColor}, {70, 188, PaneColor}, {220, 100, PaneColor},
	} {
		assert.Equal(t, c.want.resolve(), color.NRGBAModel.Convert(shown.At(c.x, c.y)), "at %d, %d", c.x, c.y)
	}
}
