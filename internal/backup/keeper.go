package backup

import (
	"context"
	"errors"
	"sync"
	"time"

	"holoscreen/internal/crash"
	"holoscreen/internal/table"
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

// Keeper looks after an open campaign from a goroutine of its own: it verifies the file, backs it up, and watches it.
type Keeper struct {
	Shelf
	table *table.Table
	pace  Pace
	// changed is called, on the keeper's goroutine, when the file's trouble changes and after each backup.
	changed func()
	asked   chan struct{}
	stop    context.CancelFunc
	running sync.WaitGroup

	// taken is when a backup was last tried, and stamp the campaign's as the last good one was begun.
	taken time.Time
	stamp string

	mu      sync.Mutex
	failure error
}

// Keep starts looking after a campaign, until Stop.
func Keep(t *table.Table, pace Pace, changed func()) *Keeper {
	ctx, stop := context.WithCancel(context.Background())
	k := &Keeper{Shelf: Of(t.Path()), table: t, pace: pace, changed: changed, asked: make(chan struct{}, 1), stop: stop}
	k.running.Go(func() {
		defer crash.Guard()
		k.run(ctx)
	})
	return k
}

func (k *Keeper) run(ctx context.Context) {
	ticker := time.NewTicker(k.pace.Look)
	defer ticker.Stop()
	var known error
	for {
		asked := false
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		case <-k.asked:
			asked = true
		}
		_ = k.table.Verify() // Look returns what it finds
		trouble := k.table.Look()
		news := !errors.Is(trouble, known)
		if known = trouble; news {
			k.changed()
		}
		// What a sync tool has replaced lives on only in the open handle, so it is copied at once.
		due := time.Since(k.taken) >= k.pace.Backup || (news && errors.Is(trouble, storage.ErrMoved))
		if !Mends(trouble) && (asked || (due && k.table.Stamp() != k.stamp)) {
			k.backUp(ctx)
			known = k.table.Trouble()
			k.changed()
		}
	}
}

func (k *Keeper) backUp(ctx context.Context) {
	stamp := k.table.Stamp()
	_, err := k.Take(ctx, k.table)
	if ctx.Err() != nil {
		return
	}
	if k.taken = time.Now(); err == nil {
		k.stamp = stamp
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.failure = err
}

// Ask has a backup made now, unless the newest equals the campaign.
func (k *Keeper) Ask() {
	select {
	case k.asked <- struct{}{}:
	default:
	}
}

// Failure is why the last backup failed, or nil.
func (k *Keeper) Failure() error {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.failure
}

// Stop calls off any backup under way, and waits until the campaign can be closed.
func (k *Keeper) Stop() {
	k.stop()
	k.running.Wait()
}

// Finish is Stop, followed by a backup of what has changed since the last. It returns why that failed.
func (k *Keeper) Finish() error {
	if k.Stop(); k.table.Stamp() == k.stamp || Mends(k.table.Look()) {
		return nil
	}
	_, err := k.Take(context.Background(), k.table)
	return err
}
