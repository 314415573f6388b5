package backup

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"holoscreen/internal/atomicfile"
	"holoscreen/storage"
)

// Take backs a campaign up unless the newest backup equals it, and returns the path of the backup that does.
// If only the second folder fails, it returns both the path and the error.
func (s Store) Take(ctx context.Context, source Source) (path string, err error) {
	if path, err = s.takeLocal(ctx, source); err != nil {
		return "", err
	}
	return path, s.mirror(ctx, path)
}

// takeLocal is Take without the second folder.
func (s Store) takeLocal(ctx context.Context, source Source) (path string, err error) {
	if path, err = s.upToDate(ctx, source); err != nil {
		return "", fmt.Errorf("no backup was made: %w", err)
	}
	s.prune(s.Folder(), filepath.Base(path))
	return path, nil
}

// upToDate finds or makes the backup that equals the campaign, and marks any that holds work which the campaign's file lacks.
func (s Store) upToDate(ctx context.Context, source Source) (path string, err error) {
	reason := Routine
	if errors.Is(source.CheckFile(), storage.ErrMoved) {
		reason = Rescued
	}
	all := list(s.Folder())
	at := slices.IndexFunc(all, func(b Backup) bool { return b.campaign == s.tag() })
	if at < 0 {
		return s.copy(ctx, source, reason)
	}
	newest, stamp := all[at], stampOf(all[at].Path)
	if at == 0 && stamp == source.Stamp() {
		if reason == Rescued {
			return s.markRescued(newest)
		}
		return newest.Path, nil
	}
	if s.owns(newest) && stamp != "" {
		// The file may have been replaced by an older one while it was closed.
		followed, err := source.HadStamp(stamp)
		if err == nil && !followed {
			_, err = s.markRescued(newest)
		}
		if err != nil {
			return "", err
		}
	}
	return s.copy(ctx, source, reason)
}

// markRescued keeps a backup from being pruned, and returns its path.
func (s Store) markRescued(b Backup) (string, error) {
	if b.Reason != Routine || !s.owns(b) {
		return b.Path, nil
	}
	b.Reason = Rescued
	path := filepath.Join(s.Folder(), b.name(s.title()))
	return path, atomicfile.Rename(b.Path, path)
}

func (s Store) copy(ctx context.Context, source Source, reason Reason) (string, error) {
	b, err := s.newBackup(reason)
	if err != nil {
		return "", err
	}
	return b.Path, source.CopyTo(ctx, b.Path)
}

// stampOf is empty for a file that is damaged.
func stampOf(path string) string {
	file, err := storage.OpenToCopy(path)
	if err != nil {
		return ""
	}
	stamp := file.Stamp()
	_ = file.Close() // it was only read
	return stamp
}

// SaveCopy writes an open campaign to a new file of the GM's choosing.
func SaveCopy(ctx context.Context, source Source, path string) error {
	if IsBackup(path) {
		return fmt.Errorf("%s would be taken for a backup, and removed in time. Choose another folder", path)
	}
	return source.CopyTo(ctx, path)
}

// CopyFile is SaveCopy for a campaign file that this program does not have open.
func CopyFile(ctx context.Context, from, path string) error {
	file, err := storage.OpenToCopy(from)
	if err != nil {
		return err
	}
	return errors.Join(SaveCopy(ctx, file, path), file.Close())
}
