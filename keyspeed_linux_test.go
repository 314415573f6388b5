package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// keyboard presses keys in a window. It keeps one xdotool running, whose start would otherwise be timed with each key.
type keyboard struct {
	process
	xdotool io.Writer
}

func newKeyboard(b *testing.B, w watched) keyboard {
	p, _ := w.open()
	b.Cleanup(p.close)
	cmd := w.command("xdotool", "-")
	input, err := cmd.StdinPipe()
	require.NoError(w, err)
	w.background(cmd, os.Kill)
	return keyboard{p, input}
}

// press returns once the screen has changed, with how many milliseconds that took.
func (k keyboard) press(key string) float64 {
	before, began := k.glance(), time.Now()
	_, err := fmt.Fprintln(k.xdotool, "key --delay 0", key)
	require.NoError(k, err)
	return milliseconds(k.awaitChange(before).Sub(began))
}

// commit is press for a key that changes the campaign. A frame that comes before that change does not count.
func (k keyboard) commit(key string) float64 {
	before, began := k.commits(), time.Now()
	took := k.press(key)
	for seen := k.glance(); k.commits() == before; seen = k.glance() {
		took = milliseconds(k.awaitChange(seen).Sub(began))
	}
	return took
}

// commits reads the counter in SQLite's header.
func (k keyboard) commits() (counter [4]byte) {
	const offset = 24
	file, err := os.Open(k.args[1])
	require.NoError(k, err)
	_, err = file.ReadAt(counter[:], offset)
	require.NoError(k, err)
	require.NoError(k, file.Close())
	return counter
}

// timeKeys presses each key as soon as the last has changed the screen.
// The windows take turns of ten rounds, so that they meet the same machine.
func timeKeys(b *testing.B, windows [3]watched) {
	for _, w := range windows[1:] {
		w.run("set \"Foe 1\" max_hp=500 hp=500\nturn Rish", w.args[0], "run", w.args[1]) // a target who fell would have to be picked again
	}
	large, small, empty := newKeyboard(b, windows[2]), newKeyboard(b, windows[1]), newKeyboard(b, windows[0])
	compare := func(name string, round func(keyboard) float64) {
		b.Run(name, func(b *testing.B) {
			const turns, rounds = 6, 10
			var times [3][]float64
			for range turns {
				for i, timed := range []func() float64{
					func() float64 { return empty.press("Return") },
					func() float64 { return round(small) },
					func() float64 { return round(large) },
				} {
					timed() // it follows a pause
					for range rounds {
						times[i] = append(times[i], timed())
					}
				}
			}
			report(b, "ms", times)
			b.ReportMetric(percentile(95, times[0]), "p95-ms-empty")
			b.ReportMetric(percentile(95, times[2]), "p95-ms-large")
		})
	}
	for _, k := range []keyboard{large, small} {
		k.keys("s", "l", "a", "m", "Return")
		k.settle()
	}
	compare("apply", func(k keyboard) float64 {
		k.press("Return")
		took := k.commit("Return")
		k.commit("ctrl+z")
		return took
	})
	compare("next turn", func(k keyboard) float64 { return k.commit("ctrl+t") })
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func percentile(percent int, values []float64) float64 {
	return slices.Sorted(slices.Values(values))[len(values)*percent/100]
}

// report gives the medians of the empty window, the small campaign and the large one.
func report(b *testing.B, unit string, figures [3][]float64) {
	empty, small, large := percentile(50, figures[0]), percentile(50, figures[1]), percentile(50, figures[2])
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(empty, unit+"-empty")
	b.ReportMetric(small, unit+"-small")
	b.ReportMetric(large, unit+"-large")
	b.ReportMetric(large/empty, "x-empty")
	b.ReportMetric(large/small, "x-small")
}
