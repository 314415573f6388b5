package main

import (
	"bytes"
	"hash/crc32"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/table"
)

// watched is a program that is measured from outside, on a virtual screen that is mapped into memory.
type watched struct {
	*desktop
	screen []byte
	args   []string
}

func built(b *testing.B, pkg string) string {
	path := filepath.Join(b.TempDir(), "program")
	out, err := exec.Command("go", "build", "-o", path, pkg).CombinedOutput()
	require.NoError(b, err, string(out))
	return path
}

// watch gives a program a display of its own.
func watch(b *testing.B, args ...string) watched {
	d := newDesktop(b)
	d.openDisplay("-nocursor")
	file, err := os.Open(filepath.Join(d.home, "Xvfb_screen0"))
	require.NoError(d, err)
	info, err := file.Stat()
	require.NoError(d, err)
	screen, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	require.NoError(d, err)
	require.NoError(d, file.Close())
	return watched{d, screen, args}
}

// glance sums every sixth row of pixels, which meets every line of text and leaves the cores to the program.
func (w watched) glance() (sum uint32) {
	const row = 1366 * 4
	for rows := range slices.Chunk(w.screen, 6*row) {
		sum = crc32.Update(sum, crc32.IEEETable, rows[:min(row, len(rows))])
	}
	return sum
}

// blink sleeps between two glances. Go's own timers would make a whole millisecond of it.
func blink() { _ = syscall.Nanosleep(&syscall.Timespec{Nsec: 500_000}, nil) } // an interrupted one is only shorter

// awaitChange returns when the screen became other than it was. A frame takes a moment to arrive, and is waited out.
func (w watched) awaitChange(before uint32) (changed time.Time) {
	for began, last := time.Now(), before; time.Since(began) < patience; blink() {
		if sum := w.glance(); sum != last {
			last, changed = sum, time.Now()
		} else if sum != before {
			return changed
		}
	}
	w.Fatal("the screen did not change")
	return changed
}

// settle waits until the screen has been still for a while, and returns when it last changed.
func (w watched) settle() (changed time.Time) {
	const still = 700 * time.Millisecond
	var last uint32
	for changed = time.Now(); time.Since(changed) < still; time.Sleep(2 * time.Millisecond) {
		if sum := w.glance(); sum != last {
			last, changed = sum, time.Now()
		}
	}
	return changed
}

// process is a watched program that is running.
type process struct {
	watched
	id   string
	kill func()
	// trace is the file that has a line for each garbage collection.
	trace string
}

// open returns once the window is fully drawn, with how long that took.
func (w watched) open() (p process, took time.Duration) {
	trace, err := os.CreateTemp(w.home, "trace")
	require.NoError(w, err)
	cmd := w.command(w.args[0], w.args[1:]...)
	cmd.Env, cmd.Stderr = append(cmd.Env, "GODEBUG=gctrace=1"), trace
	bare, began, kill := w.glance(), time.Now(), w.background(cmd, os.Kill)
	require.NoError(w, trace.Close())
	w.awaitChange(bare)
	return process{w, strconv.Itoa(cmd.Process.Pid), kill, trace.Name()}, w.settle().Sub(began)
}

// close returns once the window has left the screen.
func (p process) close() {
	shown := p.glance()
	p.kill()
	p.awaitChange(shown)
}

// numbers returns what a pattern's group matches in a file.
func (p process) numbers(path, pattern string) (found []float64) {
	text, err := os.ReadFile(path)
	require.NoError(p, err)
	for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(text, -1) {
		number, err := strconv.ParseFloat(string(bytes.TrimSpace(match[1])), 64)
		require.NoError(p, err)
		found = append(found, number)
	}
	require.NotEmpty(p, found, path)
	return found
}

func (p process) megabytes() float64 {
	return p.numbers("/proc/"+p.id+"/status", `VmRSS:(.*)kB`)[0] / 1024
}

// liveHeap is the least that the last collections left, in megabytes. Each leaves what was made while it ran, too.
func (p process) liveHeap() float64 {
	left := p.numbers(p.trace, `->(\d+) MB,`)
	return slices.Min(left[max(0, len(left)-10):])
}

// idle is the share of a core, in percent, that the program uses while nothing is done.
func (p process) idle() float64 {
	const watchedFor = 10 * time.Second
	used := func() (nanoseconds float64) {
		threads, err := filepath.Glob("/proc/" + p.id + "/task/*/schedstat")
		require.NoError(p, err)
		for _, thread := range threads {
			nanoseconds += p.numbers(thread, `^(\d+)`)[0]
		}
		return nanoseconds
	}
	before := used()
	time.Sleep(watchedFor)
	return 100 * (used() - before) / float64(watchedFor)
}

// passTurns presses Next turn until the log has that many more turns.
func (p process) passTurns(count int) {
	campaign, err := table.OpenToRead(p.args[1])
	require.NoError(p, err)
	lastLine := func() int64 {
		line, err := campaign.Log().LastLine()
		require.NoError(p, err)
		return line
	}
	const atATime = 20
	for range count / atATime {
		before := lastLine()
		p.run("", "xdotool", "key", "--repeat", strconv.Itoa(atATime), "--repeat-delay", "10", "ctrl+t")
		require.Eventually(p, func() bool { return lastLine() >= before+atATime }, patience, 20*time.Millisecond)
	}
	require.NoError(p, campaign.Close())
	p.settle()
}

// BenchmarkRealWindow sets the program beside an empty Fyne window. Each part takes as long as it needs, so run it with -benchtime 1x.
func BenchmarkRealWindow(b *testing.B) {
	program := built(b, ".")
	empty := watch(b, built(b, "./ui/window/emptywindow"))
	large, small := watch(b, program, tabletest.Crowded(b, "d10", tabletest.Large)), watch(b, program, tabletest.Crowded(b, "d10", tabletest.Small))
	windows := [3]watched{empty, small, large}
	compare := func(name, unit string, times int, measure func(p process, start time.Duration) float64) {
		b.Run(name, func(b *testing.B) {
			var figures [3][]float64
			for range times {
				for i, w := range windows {
					p, start := w.open()
					figures[i] = append(figures[i], measure(p, start))
					p.close()
				}
			}
			report(b, unit, figures)
		})
	}
	const backedUp = 5 * time.Second
	compare("start", "ms", 9, func(_ process, start time.Duration) float64 { return milliseconds(start) })
	b.Run("keys", func(b *testing.B) { timeKeys(b, windows) })
	compare("memory", "MB", 1, func(p process, _ time.Duration) float64 {
		time.Sleep(backedUp)
		return p.megabytes()
	})
	compare("idle in the command bar", "%core", 1, func(p process, _ time.Duration) float64 {
		p.keys("ctrl+k")
		time.Sleep(backedUp)
		return p.idle()
	})
	b.Run("2000 more turns", func(b *testing.B) {
		p, _ := large.open()
		p.passTurns(3000) // Fyne's caches hold the last minute or two
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(p.liveHeap(), "MB-heap-before")
		p.passTurns(2000)
		b.ReportMetric(p.liveHeap(), "MB-heap-after")
		b.ReportMetric(p.megabytes(), "MB")
	})
}
