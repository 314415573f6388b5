package storage

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// lock keeps a second writer out. It is a file of its own, because closing any handle
// on the campaign file would drop this process's locks on it.
type lock struct{ file *flock.Flock }

func acquireLock(campaign string) (*lock, error) {
	folder, name := filepath.Split(campaign)
	file := flock.New(filepath.Join(folder, "."+name+".lock"))
	locked, err := file.TryLock()
	if err != nil {
		return nil, err
	}
	// A writer that was just closing may have removed the file that this lock is on.
	held, _ := file.Stat()
	if current, _ := os.Stat(file.Path()); !locked || !os.SameFile(held, current) {
		return nil, errors.Join(errors.New("it is open in another Holoscreen window or command. Close that one first"), file.Close())
	}
	return &lock{file}, nil
}

func (l *lock) release() error {
	// Unix has to remove the file while it is locked, and Windows can only afterwards. One left behind does no harm.
	removed := os.Remove(l.file.Path()) == nil
	err := l.file.Close()
	if !removed {
		_ = os.Remove(l.file.Path())
	}
	return err
}
