package backup

import (
	"context"
	"errors"
	"sync"
	"time"

	"holoscreen/internal/crash"
	"holoscreen/storage"
)

// Intervals are how often a Scheduler does its work.
type Intervals struct {
	// Check is the time between checks of the file. The first waits too, so as not to slow the window's start.
	Check time.Duration
	// Backup is the time between backups while the campaign changes.
	Backup time.Duration
}

// DefaultIntervals are the window's.
var DefaultIntervals = Intervals{Check: 1500 * time.Millisecond, Backup: 30 * time.Minute}

// Campaign is an open campaign, as far as looking after it needs.
type Campaign interface {
	Source
	Verify() error
	Trouble() error
	Close() error
}

// Scheduler looks after an open campaign from a goroutine of its own: it verifies the file, backs it up, and watches it.
type Scheduler struct {
	Store
	open      Campaign
	intervals Intervals
	// changed is called, on the scheduler's goroutine, when the file's trouble changes and after each backup.
	changed func()
	asked   chan struct{}
	stop    context.CancelFunc
	running sync.WaitGroup

	mu    sync.Mutex
	state State
}

// State is how a Scheduler's backups have gone.
type State struct {
	// Tries counts them, and Failure is why the last one failed.
	Tries   int
	Failure error
	// Stamp is the campaign's as the last one that was written began.
	Stamp string
}

// Schedule starts looking after a campaign, until Stop.
func Schedule(campaign Campaign, intervals Intervals, changed func()) *Scheduler {
	ctx, stop := context.WithCancel(context.Background())
	s := &Scheduler{Store: StoreOfOpen(campaign), open: campaign, intervals: intervals, changed: changed, asked: make(chan struct{}, 1), stop: stop}
	s.running.Go(func() { s.run(ctx) })
	return s
}

func (s *Scheduler) run(ctx context.Context) {
	defer crash.Guard()
	ticker := time.NewTicker(s.intervals.Check)
	defer ticker.Stop()
	var known error
	var tried time.Time
	for {
		asked := false
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		case <-s.asked:
			asked = true
		}
		_ = s.open.Verify() // CheckFile returns what it finds
		trouble := s.open.CheckFile()
		news := !errors.Is(trouble, known)
		known = trouble
		if news {
			s.changed()
		}
		// What a sync tool has replaced lives on only in the open handle, so it is copied at once.
		due := time.Since(tried) >= s.intervals.Backup || (news && errors.Is(trouble, storage.ErrMoved))
		if !CanFix(trouble) && (asked || (due && s.hasChanges())) {
			s.backUp(ctx)
			tried, known = time.Now(), s.open.Trouble()
			s.changed()
		}
	}
}

func (s *Scheduler) hasChanges() bool {
	state := s.State()
	return state.Failure != nil || state.Stamp != s.open.Stamp()
}

func (s *Scheduler) backUp(ctx context.Context) {
	stamp := s.open.Stamp()
	path, err := s.Take(ctx, s.open)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.state.Tries, s.state.Failure = s.state.Tries+1, err
	if path != "" {
		s.state.Stamp = stamp
	}
}

// BackUpNow has a backup made now, unless the newest equals the campaign.
func (s *Scheduler) BackUpNow() {
	select {
	case s.asked <- struct{}{}:
	default:
	}
}

// State returns how the backups have gone.
func (s *Scheduler) State() State {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

// Stop cancels any backup under way, and waits until the campaign can be closed.
func (s *Scheduler) Stop() {
	s.stop()
	s.running.Wait()
}

// Finish stops, backs up what has changed since the last backup, and closes the campaign.
// The second folder, which may be slow, is written once another window could open it.
func (s *Scheduler) Finish() error {
	s.Stop()
	if !s.hasChanges() || CanFix(s.open.CheckFile()) {
		return s.open.Close()
	}
	path, err := s.takeLocal(context.Background(), s.open)
	if err = errors.Join(err, s.open.Close()); err != nil {
		return err
	}
	return s.mirror(context.Background(), path)
}
