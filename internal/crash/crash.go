// Package crash turns a panic, on any goroutine, into a log and an orderly exit.
package crash

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"github.com/adrg/xdg"
)

// Report is what is known of a crash.
type Report struct {
	// Log is the path of the log, or empty if none could be written.
	Log string
}

func (r Report) String() string {
	if r.Log == "" {
		return "Holoscreen stopped on an error of its own. Every command that showed its result is saved."
	}
	return "Holoscreen stopped on an error of its own. Every command that showed its result is saved. The details are in " + r.Log
}

var (
	// handling is held for good by the first goroutine to panic.
	handling sync.Mutex
	version  string
	handler  func(Report)
)

// Handle sets what follows a panic, once it is logged. When then returns, the program ends with status 2.
func Handle(programVersion string, then func(Report)) {
	handling.Lock()
	defer handling.Unlock()
	version, handler = programVersion, then
}

// Guard is deferred at the top of every goroutine. Without Handle, as in tests, it leaves a panic alone.
func Guard() {
	cause := recover()
	if cause == nil {
		return
	}
	if handling.Lock(); handler == nil {
		handling.Unlock()
		panic(cause)
	}
	report := Report{write(fmt.Appendf(nil, "panic: %v\n\n%s", cause, debug.Stack()))}
	fmt.Fprintln(os.Stderr, report)
	handler(report)
	os.Exit(2)
}

// Go runs work on a goroutine of its own, under Guard.
func Go(work func()) {
	go func() {
		defer Guard()
		work()
	}()
}

func folder() string { return filepath.Join(xdg.StateHome, "holoscreen") }

// logs lists the paths of the logs, oldest first.
func logs() (paths []string) {
	names, _ := fs.Glob(os.DirFS(folder()), "crash *.log") // the pattern is sound
	for _, name := range names {
		paths = append(paths, filepath.Join(folder(), name))
	}
	return paths
}

// write returns the path of a new log. If it cannot make one, the details go to standard error.
func write(details []byte) string {
	const kept = 20
	now := time.Now()
	path := filepath.Join(folder(), "crash "+now.Format("2006-01-02 15.04.05.000")+".log")
	text := fmt.Appendf(nil, "Holoscreen %s, %s %s/%s, %s\n\n%s", version, runtime.Version(), runtime.GOOS, runtime.GOARCH, now.Format(time.RFC3339), details)
	if errors.Join(os.MkdirAll(folder(), 0o700), os.WriteFile(path, text, 0o600)) != nil {
		fmt.Fprintf(os.Stderr, "%s\n", text)
		return ""
	}
	for all := logs(); len(all) > kept; all = all[1:] {
		_ = os.Remove(all[0]) // the next crash tries again
	}
	return path
}
