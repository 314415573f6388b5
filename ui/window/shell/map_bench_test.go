package shell_test

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/table"
	"holoscreen/ui/window/windowtest"
)

// tiled is a picture of 8,000 × 8,000 that takes no memory until it is decoded.
type tiled struct{}

func (tiled) ColorModel() color.Model { return color.RGBAModel }
func (tiled) Bounds() image.Rectangle { return image.Rect(0, 0, 8000, 8000) }
func (tiled) Opaque() bool            { return true }
func (tiled) At(x, y int) color.Color {
	return color.RGBA{R: uint8(x % 100), G: uint8(y % 100), B: uint8((x + y) / 64), A: 255}
}

// largeMap is that picture as 80 × 80 cells, with 1,000 walls, 100 tokens of which 6 are the party's, and fog by sight.
func largeMap(b *testing.B) windowtest.GM {
	path := filepath.Join(b.TempDir(), "Station 80x80.png")
	file, err := os.Create(path)
	require.NoError(b, err)
	require.NoError(b, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, tiled{}))
	require.NoError(b, file.Close())

	var setup strings.Builder
	rng := rand.New(rand.NewPCG(1, 0))
	fmt.Fprintf(&setup, "%sadd Stormtrooper x92\nadd Rebel Trooper x5 side=party\nmap Station file=%q\n", windowtest.Hangar, filepath.ToSlash(path))
	for range 250 {
		x, y := rng.IntN(74), rng.IntN(74)
		fmt.Fprintf(&setup, "wall %d,%d %d,%d %d,%d %d,%d %d,%d\n", x, y, x+2, y, x+2, y+2, x+4, y+2, x+4, y+5)
	}
	setup.WriteString("token Kira 40,40\ntoken Rebel Trooper 42,42\ntoken Stormtrooper")
	for i := range 94 {
		fmt.Fprintf(&setup, " %d,%d", 22+i%10*4, 21+i/10*4)
	}
	g := windowtest.OpenAtMap(b, "m20", setup.String()+"\nfog sight")
	for strings.Contains(g.ScreenText(), "Loading") {
		(<-g.Queued)()
	}
	require.Len(b, g.Map().Tokens, 100)
	return g
}

// BenchmarkLargeMap times the window's own work, without Fyne's painting. MB is the most that Go has had from the system.
func BenchmarkLargeMap(b *testing.B) {
	debug.FreeOSMemory()
	g := largeMap(b)
	surface, kira := g.Surface(), g.On(model.Pt(40.5, 40.5))
	run := func(name string, step func(i int)) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				step(i)
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, "MB")
		})
	}
	// swing drags from Kira's token, 200 units to the right and back.
	swing := func(name string, button desktop.MouseButton) {
		surface.MouseDown(&desktop.MouseEvent{PointEvent: kira, Button: button})
		to := func(x int) {
			surface.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: kira.Position.AddXY(float32(x), 0)}})
		}
		run(name, func(i int) { to(10 * max(i%40-20, 20-i%40)) })
		to(0)
		surface.DragEnd()
	}
	for _, view := range []string{"whole", "half", "close"} {
		swing("drag/"+view, desktop.MouseButtonPrimary)
		swing("pan/"+view, desktop.MouseButtonSecondary)
		for range 2 { // each time 1.56 times as close
			surface.Scrolled(&fyne.ScrollEvent{PointEvent: kira, Scrolled: fyne.NewDelta(0, 50)})
		}
	}

	view := g.Map()
	run("sight", func(int) {
		field, mask := board.NewWalls(view.Plane, view.Marks), board.NewMask(view.Plane, nil)
		for _, token := range view.Tokens {
			if token.Side == model.Party {
				mask.Reveal(mask.SeenFrom(field, token.At))
			}
		}
	})
	field := board.NewWalls(view.Plane, view.Marks)
	run("detour", func(int) { field.PathsFrom(model.Pt(40.5, 40.5)).To(model.Pt(20.5, 22.5)) })
	g.PlayerScreen()
	moved := []model.ID{g.Character("Kira").ID}
	run("drop", func(i int) {
		require.True(b, g.Desk().Run(table.Place{IDs: moved, At: []model.Point{model.Pt(39.5+float64(i%2), 40.5)}}))
		g.Stage.Refresh()
	})
}
