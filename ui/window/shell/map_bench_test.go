package shell_test

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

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

// crowd is a running fight of 100, of whom 6 are the party.
const crowd = windowtest.Hangar + "add Stormtrooper x92\nadd Rebel Trooper x5 side=party\n"

// largeMap is that picture as 80 × 80 dark cells, with 1,000 walls, 50 lamps, 100 tokens of which 6 are the party's, and fog by sight.
func largeMap(b *testing.B) windowtest.GM {
	path := filepath.Join(b.TempDir(), "Station 80x80.png")
	file, err := os.Create(path)
	require.NoError(b, err)
	require.NoError(b, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, tiled{}))
	require.NoError(b, file.Close())

	var setup strings.Builder
	rng := rand.New(rand.NewPCG(1, 0))
	fmt.Fprintf(&setup, "%smap Station file=%q\n", crowd, filepath.ToSlash(path))
	for range 250 {
		x, y := rng.IntN(74), rng.IntN(74)
		fmt.Fprintf(&setup, "wall %d,%d %d,%d %d,%d %d,%d %d,%d\n", x, y, x+2, y, x+2, y+2, x+4, y+2, x+4, y+5)
	}
	for i := range 49 {
		fmt.Fprintf(&setup, "light %d,%d radius=5\n", 7+i%7*11, 7+i/7*11)
	}
	setup.WriteString("token Kira 40,40\ntoken Rebel Trooper 42,42\ntoken Stormtrooper")
	for i := range 94 {
		fmt.Fprintf(&setup, " %d,%d", 22+i%10*4, 21+i/10*4)
	}
	g := windowtest.OpenAtMap(b, "m20", setup.String()+"\nfog sight\ndark on\nlight Kira radius=6")
	for strings.Contains(g.ScreenText(), "Loading") {
		(<-g.Queued)()
	}
	require.Len(b, g.Map().Tokens, 100)
	return g
}

// watchMemory follows the most that Go holds. What it has given back does not count, though the addresses stay mapped.
func watchMemory(b *testing.B) *atomic.Uint64 {
	var peak atomic.Uint64
	go func() {
		samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
		for ; b.Context().Err() == nil; time.Sleep(5 * time.Millisecond) {
			metrics.Read(samples)
			peak.Store(max(peak.Load(), samples[0].Value.Uint64()-samples[1].Value.Uint64()))
		}
	}()
	return &peak
}

// BenchmarkLargeMap times the window's own work, without Fyne's painting. MB is the most memory that Go has held so far.
func BenchmarkLargeMap(b *testing.B) {
	debug.FreeOSMemory()
	peak := watchMemory(b)
	g := largeMap(b)
	surface, kira := g.Surface(), g.On(model.Pt(40.5, 40.5))
	run := func(name string, step func(i int)) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				step(i)
			}
			b.ReportMetric(float64(peak.Load())/1e6, "MB")
		})
	}
	// swing drags from Kira's token, 200 units to the right and back.
	swing := func(name string, button desktop.MouseButton) {
		surface.MouseDown(&desktop.MouseEvent{PointEvent: kira, Button: button})
		to := func(x int) {
			surface.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: kira.Position.AddXY(float32(x), 0)}})
		}
		run(name, func(i int) { to(10 * max(i%40-20, 20-i%40)) })
		to(10) // which a click of the other button would not do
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
	field := board.NewWalls(view.Plane, view.Marks)
	run("walls", func(int) { board.NewWalls(view.Plane, view.Marks) })
	run("sight", func(int) {
		mask := board.NewMask(view.Plane, nil)
		for _, token := range view.Tokens {
			if token.Side == model.Party {
				mask.Reveal(mask.SeenFrom(field, token.At))
			}
		}
	})
	run("detour", func(int) { field.PathsFrom(model.Pt(40.5, 40.5)).To(model.Pt(20.5, 22.5)) })
	drop := dropping(b, g)
	run("drop", drop)
	g.Command("token Kira 30,30")
	walker := g.Character("Kira").ID
	run("walk", func(i int) { // a full move of six cells, to and fro over more ground than the table remembers sight from
		column, row := max(i%12-6, 6-i%12), i/6%24
		refreshed(b, g, table.Go{ID: walker, Through: []model.Point{model.Pt(66.5-float64(6*column), 30.5+float64(row))}, Anyway: true})
	})
	run("turn", func(int) { refreshed(b, g, table.Next{}) })
	g.Command("token Kira 40,40")
	g.Click("Fit")
	swing("drag/watched", desktop.MouseButtonPrimary)
	refreshed(b, g, table.SetDark{})
	run("daylight", drop)
}

func refreshed(b *testing.B, g windowtest.GM, command table.Command) {
	require.True(b, g.Desk().Run(command))
	g.Stage.Refresh()
}

// dropping opens the player screen, and returns a step that puts Kira down where she has not stood lately, so that her sight is new.
func dropping(b *testing.B, g windowtest.GM) func(int) {
	const side = 20 // of a square with more cells than the table remembers sight from
	g.Click("Player screen")
	fog, err := g.Desk().Table.Maps().Fog()
	require.NoError(b, err)
	require.True(b, fog.BySight)
	require.Equal(b, g.Desk().Table.Scenes().Open(), g.Desk().Table.Scenes().Live())
	moved := []model.ID{g.Character("Kira").ID}
	return func(i int) {
		refreshed(b, g, table.Place{IDs: moved, At: []model.Point{model.Pt(30.5+float64(i%side), 30.5+float64(i/side%side))}, By: table.Lifting})
	}
}

// BenchmarkManyWalls has 100 tokens on 200 × 200 cells, among walls up to the limit on points. One in twenty is a door.
func BenchmarkManyWalls(b *testing.B) {
	for _, count := range []int{1_000, 10_000, 99_000} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			rng, marks := rand.New(rand.NewPCG(1, 0)), make([]model.Mark, count)
			length := min(0.5, 5_000/float64(count)) // so that cells are left to stand in
			for i := range marks {
				from := model.Pt(200*rng.Float64(), 200*rng.Float64())
				marks[i] = model.Mark{Kind: model.Wall, Points: []model.Point{from, from.Plus(board.Toward(7 * rng.Float64()).Times(length))}}
				if i%20 == 0 {
					marks[i].Kind = model.Door
				}
			}
			g := windowtest.OpenAtMap(b, "m20", crowd)
			refreshed(b, g, table.Together{Commands: []table.Command{
				table.AddMap{Map: model.Map{Name: "Maze", Columns: 200, Rows: 200}, Marks: marks, Use: true},
				table.Deploy{Around: new(model.Pt(40.5, 40.5))}, table.SetFog{Mode: table.FogBySight},
			}})
			drop := dropping(b, g)
			b.Run("drop", func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					drop(i)
				}
			})
			b.Run("door", func(b *testing.B) {
				for b.Loop() {
					refreshed(b, g, table.WorkDoor{At: marks[0].Points[0]})
				}
			})
		})
	}
}
