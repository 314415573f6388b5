package backup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"holoscreen/storage"
)

// ErrIsBackup is why Open refuses a backup: the game would go on in a file that gets pruned.
var ErrIsBackup = errors.New("is a backup, and is kept as it is. Restore it, or save a copy to play")

// Open opens a campaign to play, with open. One in an older format is backed up, and then brought up to date.
func Open[T any](path string, open func(path string) (*T, error)) (*T, error) {
	if IsBackup(path) {
		return nil, fmt.Errorf("%s %w", path, ErrIsBackup)
	}
	t, err := open(path)
	if !errors.Is(err, storage.ErrOlder) {
		return t, err
	}
	err = storage.Migrate(path, func(old *storage.File) (storage.Identity, error) {
		identity := StoreOf(path).identityOfRestored(old)
		if _, err := StoreOfOpen(old).copy(context.Background(), old, BeforeUpdating); err != nil {
			return identity, fmt.Errorf("it is in an older format, and was left so because no backup could be made first: %w", err)
		}
		return identity, nil
	})
	if err != nil {
		return nil, err
	}
	return open(path)
}

// identityOfRestored gives a file in format 1 the identity that it had before, if it is one of the store's backups put back.
func (s Store) identityOfRestored(old *storage.File) storage.Identity {
	isOld := func(b Backup) bool { return b.campaign == "" && stampOf(b.Path) == old.Stamp() }
	if s.identity.FromFormat1 && slices.ContainsFunc(s.List(), isOld) {
		return s.identity
	}
	return storage.Identity{}
}

// CanFix reports whether err can be fixed by restoring a backup.
func CanFix(err error) bool {
	return errors.Is(err, storage.ErrDamaged) || errors.Is(err, fs.ErrNotExist) || errors.Is(err, storage.ErrOverwritten)
}

// Check reads the whole of a backup, and returns the first thing wrong with it.
func (b Backup) Check() error {
	file, err := storage.OpenToRead(b.Path)
	if err != nil {
		return err
	}
	return errors.Join(file.Check(), file.Close())
}

// NewestGood returns the newest of some backups that is not of another campaign and passes Check, or -1.
func NewestGood(backups []Backup) int {
	return slices.IndexFunc(backups, func(b Backup) bool { return !b.Foreign && b.Check() == nil })
}

// Restore puts a backup in the campaign's place. The campaign must be closed.
// The file that was there, if any, goes in the store, and its new path is returned.
func (s Store) Restore(b Backup) (aside string, err error) {
	if err := b.Check(); err != nil {
		return "", err
	}
	kept, err := s.newBackup(BeforeRestoring)
	if err == nil {
		err = storage.Replace(s.campaign, b.Path, kept.Path)
	}
	if err != nil {
		return "", fmt.Errorf("nothing was restored: %w", err)
	}
	if _, err := os.Stat(kept.Path); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return kept.Path, nil
}
