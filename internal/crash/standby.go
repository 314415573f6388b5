package crash

import (
	"io"
	"os"
	"os/exec"
	"strconv"
	"time"
)

// standbyVariable makes a start a standby, and has the count of crashes in a row so far.
const standbyVariable = "HOLOSCREEN_STANDBY"

// StandBy starts a second copy of the program, which sleeps until this one ends. If that was for a fault that cannot be caught,
// such as a graphics driver's when a monitor goes, it carries on as the window. After a quit or a kill it ends too.
func (r *Restarter) StandBy() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.standby == nil && r.program != "" {
		r.startStandby()
	}
}

func (r *Restarter) startStandby() {
	standby := exec.Command(r.program, r.campaign)
	standby.Env = append(os.Environ(), standbyVariable+"="+strconv.Itoa(r.inARow()))
	standby.Stdout, standby.Stderr = os.Stdout, os.Stderr
	// The system closes the pipe when this program ends, however it does. Without a standby, the GM starts it again by hand.
	if _, err := standby.StdinPipe(); err == nil && standby.Start() == nil {
		r.standby = standby
	}
}

// dismissStandby reports whether there was one.
func (r *Restarter) dismissStandby() bool {
	standby := r.standby
	if standby == nil {
		return false
	}
	r.standby = nil
	_, _ = standby.Process.Kill(), standby.Wait() // it may have gone already
	return true
}

// awaitFault returns once the program that started this one has ended in a fault, with the count of crashes in a row.
func awaitFault(earlier string) int {
	since := time.Now()
	_, _ = io.Copy(io.Discard, os.Stdin) // nothing is ever sent
	if details, _ := os.ReadFile(fatalPath()); len(details) == 0 {
		os.Exit(0)
	}
	if time.Since(since) > loopWindow {
		return 1
	}
	crashes, _ := strconv.Atoi(earlier)
	return crashes + 1
}
