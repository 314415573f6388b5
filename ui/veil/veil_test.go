package veil_test

import (
	"bytes"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/board"
	"holoscreen/ui/veil"
)

func TestARepaintedVeilIsAsANewOne(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana", "scene Yard", "add Ana", "map Yard size=31x20", "wall 14,0 14,8 20,12", "token Ana 2,4", "live")
	var kept veil.Veil
	for _, line := range []string{
		"fog sight", "go Ana 12,10", "dark on", "light 20,4 radius=3", "light Ana radius=2", "go Ana 16,14", "go Ana 24,3", "light 20,4 off",
		"undo", "fog on", "fog off", "go Ana 2,2", "map Shed size=9x9", "dark on", "fog sight", "dark off",
	} {
		g.Do(line)
		view, err := g.Maps().View()
		require.NoError(t, err)
		kept = kept.Repaint(view)
		require.True(t, bytes.Equal(veil.New(view).Pixels.Pix, kept.Pixels.Pix), line)
	}
}

// The map is 713 specks wide, which is no whole number of words.
func TestEachSpeckOfThePlayersVeilIsUnseenRememberedOrClear(t *testing.T) {
	plane := board.Plane{Columns: 31, Rows: 1}
	seen, now := board.NewMask(plane, []int{0, 3, 2, 708}), board.NewMask(plane, []int{6, 20, 686, 1})
	pixels := veil.New(&board.View{Plane: plane, Public: true, Picture: "hall", Fog: seen, InSight: now}).Pixels
	require.Equal(t, 713, pixels.Rect.Dx())
	for x := range 713 {
		switch shade := pixels.RGBAAt(x, 0); {
		case x == 3 || x == 4:
			assert.EqualValues(t, 255, shade.A, x)
		case (x >= 6 && x < 26) || x == 712:
			assert.Equal(t, color.RGBA{}, shade, x)
		default:
			assert.True(t, shade.A > 0 && shade.A < 255, x)
		}
	}
}
