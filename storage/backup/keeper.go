package backup

import (
	"context"
	"errors"
	"sync"
	"time"

	"holoscreen/internal/crash"
	"holoscreen/storage"
)

// Pace is how often a Keeper does its work.
type Pace struct {
	// Look is the time between looks at the file, and before the first, which leaves the start to the window.
	Look time.Duration
	// Backup is the time between backups while the campaign changes.
	Backup time.Duration
}

// UsualPace is the window's.
var UsualPace = Pace{Look: 1500 * time.Millisecond, Backup: 30 * time.Minute}

// Campaign is an open campaign, as far as looking after it needs.
type Campaign interface {
	Source
	Verify() error
	Trouble() error
	Close() error
}

// Keeper looks after an open campaign from a goroutine of its own: it verifies the file, backs it up, and watches it.
type Keeper struct {
	Shelf
	open Campaign
	pace Pace
	// changed is called, on the keeper's goroutine, when the file's trouble changes and after each backup.
	changed func()
	asked   chan struct{}
	stop    context.CancelFunc
	running sync.WaitGroup

	mu    sync.Mutex
	state State
}

// State is how a Keeper's backups have gone.
type State struct {
	// Tries counts them, and Failure is why the last one failed.
	Tries   int
	Failure error
	// Stamp is the campaign's as the last one that was written began.
	Stamp string
}

// Keep starts looking after a campaign, until Stop.
func Keep(campaign Campaign, pace Pace, changed func()) *Keeper {
	ctx, stop := context.WithCancel(context.Background())
	k := &Keeper{Shelf: OfOpen(campaign), open: campaign, pace: pace, changed: changed, asked: make(chan struct{}, 1), stop: stop}
	k.running.Go(func() { k.run(ctx) })
	return k
}

func (k *Keeper) run(ctx context.Context) {
	defer crash.Guard()
	ticker := time.NewTicker(k.pace.Look)
	defer ticker.Stop()
	var known error
	var tried time.Time
	for {
		asked := false
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		case <-k.asked:
			asked = true
		}
		_ = k.open.Verify() // CheckFile returns what it finds
		trouble := k.open.CheckFile()
		news := !errors.Is(trouble, known)
		known = trouble
		if news {
			k.changed()
		}
		// What a sync tool has replaced lives on only in the open handle, so it is copied at once.
		due := time.Since(tried) >= k.pace.Backup || (news && errors.Is(trouble, storage.ErrMoved))
		if !Mends(trouble) && (asked || (due && k.hasChanges())) {
			k.backUp(ctx)
			tried, known = time.Now(), k.open.Trouble()
			k.changed()
		}
	}
}

func (k *Keeper) hasChanges() bool {
	state := k.State()
	return state.Failure != nil || state.Stamp != k.open.Stamp()
}

func (k *Keeper) backUp(ctx context.Context) {
	stamp := k.open.Stamp()
	path, err := k.Take(ctx, k.open)
	k.mu.Lock()
	defer k.mu.Unlock()
	k.state.Tries, k.state.Failure = k.state.Tries+1, err
	if path != "" {
		k.state.Stamp = stamp
	}
}

// Ask has a backup made now, unless the newest equals the campaign.
func (k *Keeper) Ask() {
	select {
	case k.asked <- struct{}{}:
	default:
	}
}

// State returns how the backups have gone.
func (k *Keeper) State() State {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.state
}

// Stop cancels any backup under way, and waits until the campaign can be closed.
func (k *Keeper) Stop() {
	k.stop()
	k.running.Wait()
}

// Finish stops, backs up what has changed since the last backup, and closes the campaign.
// The second folder, which may be slow, is written once another window could open it.
func (k *Keeper) Finish() error {
	k.Stop()
	if !k.hasChanges() || Mends(k.open.CheckFile()) {
		return k.open.Close()
	}
	path, err := k.takeLocal(context.Background(), k.open)
	if err = errors.Join(err, k.open.Close()); err != nil {
		return err
	}
	return k.mirror(context.Background(), path)
}
