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

func (d *desktop) mapScreen() []byte {
	file, err := os.Open(filepath.Join(d.home, "Xvfb_screen0"))
	require.NoError(d, err)
	info, err := file.Stat()
	require.NoError(d, err)
	screen, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	require.NoError(d, err)
	require.NoError(d, file.Close())
	return screen
}

// settle waits until the screen has been still for a second, and returns when it last changed.
func (w watched) settle() (changed time.Time) {
	var last uint32
	for changed = time.Now(); time.Since(changed) < time.Second; time.Sleep(4 * time.Millisecond) {
		if sum := crc32.ChecksumIEEE(w.screen); sum != last {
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
	began, kill := time.Now(), w.background(cmd, os.Kill)
	require.NoError(w, trace.Close())
	id := strconv.Itoa(cmd.Process.Pid)
	drawn := w.settle()
	require.NoError(w, w.command("xdotool", "search", "--onlyvisible", "--pid", id).Run(), "the machine is too busy to measure")
	return process{w, id, kill, trace.Name()}, drawn.Sub(began)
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

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

// BenchmarkRealWindow sets the program beside an empty Fyne window. Each part takes as long as it needs, so run it with -benchtime 1x.
func BenchmarkRealWindow(b *testing.B) {
	d, program := newDesktop(b), built(b, ".")
	d.openDisplay()
	screen := d.mapScreen()
	empty := watched{d, screen, []string{built(b, "./ui/window/emptywindow")}}
	large := watched{d, screen, []string{program, tabletest.Crowded(b, "d10", tabletest.Large)}}
	small := watched{d, screen, []string{program, tabletest.Crowded(b, "d10", tabletest.Small)}}
	compare := func(name, unit string, times int, measure func(p process, start time.Duration) float64) {
		b.Run(name, func(b *testing.B) {
			figures := make([][]float64, 3)
			for range times {
				for i, w := range []watched{empty, small, large} {
					p, start := w.open()
					figures[i] = append(figures[i], measure(p, start))
					p.kill()
					w.settle()
				}
			}
			b.ReportMetric(0, "ns/op")
			for i, of := range []string{"-empty", "-small", "-large"} {
				b.ReportMetric(median(figures[i]), unit+of)
			}
			b.ReportMetric(median(figures[2])/median(figures[0]), "x-empty")
			b.ReportMetric(median(figures[2])/median(figures[1]), "x-small")
		})
	}
	const backedUp = 5 * time.Second
	compare("start", "ms", 9, func(_ process, start time.Duration) float64 { return start.Seconds() * 1000 })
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
