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
// Commands can go on meanwhile, and are in the copy. It works on a file that has been removed, too.
func (f *File) CopyTo(ctx context.Context, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s already exists, and was left alone. Choose another name", path)
	}
	if err := f.Look(); errors.Is(err, ErrOverwritten) {
		return err
	}
	folder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return err
	}
	temp := filepath.Join(folder, "."+rand.Text()+".tmp")
	if err = f.copyInto(ctx, temp); err == nil {
		err = os.Rename(temp, path)
	}
	if err == nil {
		return nil
	}
	_ = os.Remove(temp) // err is what the caller needs to hear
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

func (f *File) copyInto(ctx context.Context, temp string) (err error) {
	file, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	// SQLite would wait for the disk while it holds the campaign's connection, so the one sync is ours.
	db, err := dial(temp, "mode=rw&_synchronous=OFF&_journal_mode=OFF")
	if err != nil {
		return err
	}
	err = withConnection(ctx, db, func(target *sqlite3.SQLiteConn) error { return f.copyPages(ctx, target) })
	if err == nil {
		err = checkPages(db, "quick_check")
	}
	if err = errors.Join(err, db.Close()); err != nil {
		return err
	}
	return file.Sync()
}

// copyPages takes the campaign's own connection for a moment at a time. SQLite passes on what that connection writes in between.
func (f *File) copyPages(ctx context.Context, target *sqlite3.SQLiteConn) error {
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
		place.lock, err = acquire(place.location)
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
