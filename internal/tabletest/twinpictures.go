package tabletest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// NewPicturedTwins is NewTwins with pictures that differ: the map's, in the room with no way in and right up to its wall,
// the Stranger's portrait, and a handout that is never shown.
func NewPicturedTwins(t testing.TB, ruleSet string, seed uint64) *Twins {
	t.Helper()
	var paths, maps [2]string
	for i, secret := range []color.Color{color.White, color.RGBA{255, 0, 0, 255}} {
		paths[i] = paintRooms(t, secret)
		maps[i] = fmt.Sprintf("file=%q", paths[i])
	}
	w := newTwins(t, ruleSet, seed, maps)
	for i, g := range w.Games {
		stranger, err := g.Table.Character(w.public[i][2])
		require.NoError(t, err)
		g.Do(fmt.Sprintf("portrait %q %s", stranger.Name, maps[i]), "handout Plans "+maps[i])
	}
	return w
}

func paintRooms(t testing.TB, secret color.Color) (path string) {
	const cell, sealedFrom = 12, 18
	rooms := image.NewRGBA(image.Rect(0, 0, 24*cell, 12*cell))
	for y := range rooms.Rect.Dy() {
		for x := range rooms.Rect.Dx() {
			if rooms.Set(x, y, color.RGBA{uint8(x), uint8(y), 128, 255}); x >= sealedFrom*cell {
				rooms.Set(x, y, secret)
			}
		}
	}
	var data bytes.Buffer
	require.NoError(t, png.Encode(&data, rooms))
	path = filepath.Join(t.TempDir(), "rooms 24x12.png")
	require.NoError(t, os.WriteFile(path, data.Bytes(), 0o600))
	return path
}
