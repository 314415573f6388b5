package crash

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"sync"
	"syscall"
	"time"
)

// These tell a program that has been restarted why.
const (
	crashesVariable = "HOLOSCREEN_CRASHES"
	logVariable     = "HOLOSCREEN_CRASH_LOG"
)

// loopWindow is how long a program has to run for its crash not to count as part of a loop.
const loopWindow = 15 * time.Second

// Restarter starts the window again after a panic. One crash reopens the campaign; a second soon after
// opens none; and a third, with none opened, is the end.
type Restarter struct {
	// Last is the crash that this start follows, if any.
	Last *Report

	mu       sync.Mutex
	crashes  int
	since    time.Time
	campaign string
	// program is empty if it cannot be found.
	program string
	standby *exec.Cmd
}

// Restart takes over from Handle for the window, and finds out whether the last one crashed.
func Restart(programVersion string) *Restarter {
	faults := 0
	if earlier, standing := os.LookupEnv(standbyVariable); standing {
		faults = awaitFault(earlier)
	}
	r := &Restarter{since: time.Now()}
	r.program, _ = os.Executable()
	Handle(programVersion, r.restart)
	if r.crashes, _ = strconv.Atoi(os.Getenv(crashesVariable)); r.crashes > 0 {
		r.Last = &Report{os.Getenv(logVariable)}
	}
	_, _, _ = os.Unsetenv(crashesVariable), os.Unsetenv(logVariable), os.Unsetenv(standbyVariable) // they would only mislead a program that this one starts
	r.catchFatal()
	r.crashes = cmp.Or(faults, r.crashes)
	return r
}

func fatalPath() string { return filepath.Join(folder(), "fatal.txt") }

// catchFatal has the runtime write down what cannot be recovered from, such as a fault in a graphics driver,
// and makes a log of what it wrote last time.
func (r *Restarter) catchFatal() {
	const related = 10 * time.Minute
	path := fatalPath()
	if details, _ := os.ReadFile(path); len(details) > 0 {
		r.crashes = 1
		if all := logs(); len(all) > 0 {
			if info, err := os.Stat(all[len(all)-1]); err == nil && time.Since(info.ModTime()) < related {
				r.crashes = 2
			}
		}
		r.Last = &Report{write(details)}
		_ = os.Truncate(path, 0) // at worst it is reported twice
	}
	// Without the file, the details still go to standard error.
	_ = os.MkdirAll(folder(), 0o700)
	if file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err == nil {
		_, _ = debug.SetCrashOutput(file, debug.CrashOptions{}), file.Close()
	}
}

// Looping reports whether crashes have followed one another, so that no campaign should be opened unasked.
func (r *Restarter) Looping() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.crashes > 1
}

// Opening records which campaign to reopen, or with an empty path that there is none.
func (r *Restarter) Opening(path string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.campaign = path; path != "" && r.crashes > 1 { // the GM chose it, so this is no loop
		r.crashes, r.since = 1, time.Now()
	}
	if r.dismissStandby() && path != "" {
		r.startStandby()
	}
}

// inARow counts the crashes that another would follow in a loop.
func (r *Restarter) inARow() int {
	if time.Since(r.since) > loopWindow {
		return 0
	}
	return r.crashes
}

func (r *Restarter) restart(report Report) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.dismissStandby()
	program := r.program
	if r.crashes = r.inARow(); program == "" || r.crashes > 1 {
		return
	}
	args := []string{program}
	if r.campaign != "" {
		args = append(args, r.campaign)
	}
	env := append(os.Environ(), crashesVariable+"="+strconv.Itoa(r.crashes+1), logVariable+"="+report.Log)
	_ = syscall.Exec(program, args, env) // it returns only where there is no such thing, as on Windows
	next := exec.Command(program, args[1:]...)
	next.Env = env
	if err := next.Start(); err != nil {
		fmt.Fprintln(os.Stderr, "holoscreen: cannot start again:", err)
	}
}
