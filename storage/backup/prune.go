package backup

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	day = 24 * time.Hour
	// latestKept backups are kept however close together they are, and leastKept however large.
	latestKept = 5
	minKept    = 3
	// maxBytes bounds the routine backups in one folder.
	maxBytes = 1 << 30
)

// spacing is how far apart the backups of an age are kept.
func spacing(age time.Duration) time.Duration {
	switch {
	case age < 2*day:
		return 30 * time.Minute
	case age < 14*day:
		return day
	case age < 91*day:
		return 7 * day
	default:
		return 28 * day
	}
}

// worthKeeping returns those of some backups, newest first, that are worth their disk space.
func worthKeeping(backups []Backup, now time.Time) (kept []Backup) {
	var total int64
	for i, b := range backups {
		// The first of each stretch of time stays: it is from before whatever went wrong in it.
		stretch := spacing(now.Sub(b.Time))
		if i < latestKept || i == len(backups)-1 || !backups[i+1].Time.Truncate(stretch).Equal(b.Time.Truncate(stretch)) {
			kept, total = append(kept, b), total+b.Size
		}
	}
	for total > maxBytes && len(kept) > minKept {
		i := leastNeeded(kept, now)
		total -= kept[i].Size
		kept = slices.Delete(kept, i, i+1)
	}
	return kept
}

// leastNeeded finds the backup that would leave the smallest gap for its age. It is none of the two newest, nor the oldest.
func leastNeeded(backups []Backup, now time.Time) int {
	gap := func(i int) float64 {
		return backups[i-1].Time.Sub(backups[i+1].Time).Abs().Seconds() / max(1, now.Sub(backups[i].Time).Seconds())
	}
	least := minKept - 1
	for i := least; i < len(backups)-1; i++ {
		if gap(i) < gap(least) {
			least = i
		}
	}
	return least
}

// earliestOfLatest is the time from which ages are counted, so that a clock that jumps ahead does not make all backups old at once.
func earliestOfLatest(backups []Backup, now time.Time) time.Time {
	for _, b := range backups[:min(len(backups), latestKept)] {
		if b.Time.Before(now) {
			now = b.Time
		}
	}
	return now
}

// prune removes the campaign's surplus backups from a folder, never the one named newest, and also any unfinished copies.
// What cannot be removed is tried again next time.
func (s Store) prune(folder, newest string) {
	now := s.now()
	routine := slices.DeleteFunc(list(folder), func(b Backup) bool { return b.Reason != Routine || !s.owns(b) })
	kept := worthKeeping(routine, earliestOfLatest(routine, now))
	for _, b := range routine {
		if !slices.Contains(kept, b) && filepath.Base(b.Path) != newest {
			_ = os.Remove(b.Path)
		}
	}
	const abandoned = 10 * time.Minute
	unfinished, _ := fs.Glob(os.DirFS(folder), ".*.tmp") // the pattern is sound
	for _, name := range unfinished {
		if info, err := os.Stat(filepath.Join(folder, name)); err == nil && now.Sub(info.ModTime()) > abandoned {
			_ = os.Remove(filepath.Join(folder, name))
		}
	}
}
