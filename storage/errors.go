package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"github.com/mattn/go-sqlite3"
)

// The kinds of error that call for different remedies, for errors.Is. A file that is not there gives fs.ErrNotExist.
var (
	// ErrDamaged is for a file that cannot be read as a campaign.
	ErrDamaged = errors.New("damaged")
	// ErrOlder is for a file that needs Migrate.
	ErrOlder = errors.New("older format")
	// ErrUnwritable is for a disk that is full, read-only or failing.
	ErrUnwritable = errors.New("unwritable")
	// ErrMoved is for an open file that was moved, removed or replaced by another. CopyTo can still save it.
	ErrMoved = errors.New("moved")
	// ErrOverwritten is for an open file into which another program has written.
	ErrOverwritten = errors.New("overwritten")
)

// fileError is an error in the GM's terms.
type fileError struct {
	kind    error
	message string
}

func (f *fileError) Error() string { return f.message }
func (f *fileError) Unwrap() error { return f.kind }

// damageError is something wrong inside a campaign file.
type damageError string

func (d damageError) Error() string { return string(d) }

func isDamage(err error) bool {
	cause, _ := errors.AsType[sqlite3.Error](err)
	return errors.As(err, new(damageError)) || cause.Code == sqlite3.ErrCorrupt || cause.Code == sqlite3.ErrNotADB
}

// whyUnwritable says what keeps the file at path from being written and what to do about it, or nothing if err is not of that kind.
func whyUnwritable(path string, err error) (why, remedy string) {
	const copyIt = "save a copy somewhere else"
	switch cause, _ := errors.AsType[sqlite3.Error](err); {
	case cause.Code == sqlite3.ErrFull, errors.Is(err, syscall.ENOSPC), cause.SystemErrno == syscall.ENOSPC:
		return "the disk that holds " + path + " is full", "Free some space and try again, or " + copyIt
	case cause.Code == sqlite3.ErrReadonly, errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS), cause.SystemErrno == syscall.EROFS:
		return path + " or its folder is read-only", "Allow writing there, or " + copyIt
	case cause.Code == sqlite3.ErrIoErr, cause.Code == sqlite3.ErrCantOpen:
		return fmt.Sprintf("the disk that holds %s has failed or refuses more (%v)", path, err), "Try again, or " + copyIt
	case cause.Code == sqlite3.ErrBusy:
		return "another program is holding " + path, "Close that and try again, or " + copyIt
	default:
		return "", ""
	}
}

// explain puts an error in the GM's terms, and remembers it as the file's Trouble if it is one.
func (f *File) explain(err error) error {
	cause, _ := errors.AsType[sqlite3.Error](err)
	switch why, remedy := whyUnwritable(f.path, err); {
	case err == nil, errors.As(err, new(*fileError)):
		return err
	case isDamage(err):
		return f.setTrouble(ErrDamaged, fmt.Sprintf("%s is damaged (%v) and was left alone", f.path, err))
	case cause.ExtendedCode == sqlite3.ErrReadonlyDbMoved:
		return f.moved()
	case why != "":
		return f.setTrouble(ErrUnwritable, why+", so nothing was saved. "+remedy)
	default:
		return fmt.Errorf("%s: %w", f.path, err)
	}
}

func (f *File) moved() error {
	return f.setTrouble(ErrMoved, f.path+" was moved, removed or replaced while it was open, so nothing more can be saved in it")
}

func (f *File) overwritten() error {
	return f.setTrouble(ErrOverwritten, "another program has written over "+f.path+" while it was open, so nothing more can be saved in it. Open it again, or restore a backup")
}

// setTrouble records a trouble and returns it, or else an earlier one that nothing ends.
func (f *File) setTrouble(kind error, message string) error {
	for {
		old := f.trouble.Load()
		if old != nil && (old.message == message || errors.Is(old, ErrDamaged) || errors.Is(old, ErrOverwritten)) {
			return old
		}
		if latest := (&fileError{kind, message}); f.trouble.CompareAndSwap(old, latest) {
			return latest
		}
	}
}

// clearTrouble ends a trouble of one kind.
func (f *File) clearTrouble(kind error) {
	if old := f.trouble.Load(); old != nil && errors.Is(old, kind) {
		f.trouble.CompareAndSwap(old, nil)
	}
}

// Trouble returns why the campaign is not being saved, as far as is known, or nil. It does not touch the disk.
// ErrUnwritable lasts until a write succeeds, and ErrMoved until the file is back.
func (f *File) Trouble() error {
	if trouble := f.trouble.Load(); trouble != nil {
		return trouble
	}
	return nil
}
