package storage

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/mattn/go-sqlite3"

	"holoscreen/internal/atomicfile"
)

// CopyTo writes the campaign to a new file, which is verified and appears whole or not at all. It never overwrites.
// It leaves out the space freed by deletions. Commands can go on meanwhile, and are in the copy. It works on a file that has been removed, too.
func (f *File) CopyTo(ctx context.Context, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s already exists, and was left alone. Choose another name", path)
	}
	if err := f.CheckFile(); errors.Is(err, ErrOverwritten) {
		return err
	}
	folder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return err
	}
	// Both are on the copy's disk, since the campaign's may be full.
	whole, compact := filepath.Join(folder, "."+rand.Text()+".tmp"), filepath.Join(folder, "."+rand.Text()+".tmp")
	finished, err := f.copyInto(ctx, whole, compact)
	if err == nil {
		err = atomicfile.Rename(finished, path)
	}
	_, _ = os.Remove(whole), os.Remove(compact) // at most one is there, unless err has more to say
	if err == nil {
		return nil
	}
	switch why, _ := whyUnwritable(path, err); {
	case isDamage(err):
		return f.explain(err)
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no folder %s. Make it, or choose another", folder)
	case why != "":
		return errors.New(why + ", so the copy was not made")
	default:
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
}

// copyInto copies every page to whole and, if that wastes room, its rows to compact. It returns the one to keep, which is on disk.
func (f *File) copyInto(ctx context.Context, whole, compact string) (finished string, err error) {
	if err := os.WriteFile(whole, nil, 0o666); err != nil {
		return "", err
	}
	// SQLite would wait for the disk while it holds the campaign's connection, so the one sync is ours.
	db, err := openDB(whole, "mode=rw&_synchronous=OFF&_journal_mode=OFF")
	if err != nil {
		return "", err
	}
	finished = whole
	if err = f.copyPages(ctx, db); err == nil {
		err = checkPages(db, "quick_check")
	}
	if err == nil {
		err = dropUnusedPictures(db)
	}
	if err == nil && compactInto(ctx, db, compact) {
		finished = compact
	}
	if err = errors.Join(err, db.Close(), ctx.Err()); err != nil {
		return "", err
	}
	file, err := os.OpenFile(finished, os.O_WRONLY, 0)
	if err != nil {
		return "", err
	}
	return finished, errors.Join(file.Sync(), file.Close())
}

// compactInto reports whether it wrote a smaller, sound copy of db. A failure, as for lack of room, only means that the larger one serves.
func compactInto(ctx context.Context, db *sql.DB, path string) bool {
	var wasteful bool
	if err := db.QueryRow("SELECT freelist_count * 100 > page_count FROM pragma_freelist_count, pragma_page_count").Scan(&wasteful); err != nil || !wasteful {
		return false
	}
	if os.WriteFile(path, nil, 0o666) != nil {
		return false
	}
	if _, err := db.ExecContext(ctx, "VACUUM INTO ?", path); err != nil {
		return false
	}
	compact, err := openDB(path, toRead)
	return err == nil && errors.Join(checkPages(compact, "quick_check"), compact.Close()) == nil
}

func (f *File) copyPages(ctx context.Context, target *sql.DB) error {
	return withConnection(ctx, target, func(conn *sqlite3.SQLiteConn) error { return f.copyInSteps(ctx, conn) })
}

// copyInSteps takes the campaign's own connection for a moment at a time. SQLite passes on what that connection writes in between.
func (f *File) copyInSteps(ctx context.Context, target *sqlite3.SQLiteConn) error {
	const pagesAtATime = 128
	var copying *sqlite3.SQLiteBackup
	err := withConnection(ctx, f.db, func(source *sqlite3.SQLiteConn) (err error) {
		copying, err = target.Backup("main", source, "main")
		return err
	})
	if err != nil {
		return err
	}
	for done := false; !done && err == nil; {
		err = withConnection(ctx, f.db, func(*sqlite3.SQLiteConn) (err error) {
			done, err = copying.Step(pagesAtATime)
			return err
		})
	}
	_ = copying.Finish() // it only repeats the last step's error
	return err
}

func withConnection(ctx context.Context, db *sql.DB, work func(*sqlite3.SQLiteConn) error) error {
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	return errors.Join(conn.Raw(func(driver any) error { return work(driver.(*sqlite3.SQLiteConn)) }), conn.Close())
}

// journal ends the name of the file from which SQLite takes back a write that was cut short.
const journal = "-journal"

// Replace puts a copy of the campaign file source at path, where no writer may have a campaign open.
// Whatever is there is first copied byte for byte to aside, even if it is damaged.
func Replace(path, source, aside string) (err error) {
	place := &File{path: path}
	if place.location, err = locate(path); errors.Is(err, fs.ErrNotExist) {
		place.location, err = filepath.Abs(path)
	}
	if err == nil {
		place.lock, err = acquireLock(place.location)
	}
	if err != nil {
		return place.explain(err)
	}
	defer func() { err = errors.Join(err, place.Close()) }()
	for _, ending := range []string{"", journal} {
		if _, err := os.Stat(place.location + ending); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err := atomicfile.Copy(aside+ending, place.location+ending); err != nil {
			return err
		}
	}
	// SQLite would play the old file's journal into the new one.
	if err := os.Remove(place.location + journal); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return atomicfile.Copy(place.location, source)
}
