// Package storage is the campaign file: one SQLite database. docs/campaign-file.md describes it.
package storage

import (
	"bytes"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/mattn/go-sqlite3"

	"holoscreen/model"
)

// Extension ends the name of a campaign file.
const Extension = ".holoscreen"

const applicationID = 0x484f4c4f // "HOLO"

// File is an open campaign file. It is not safe for concurrent use.
type File struct {
	path string
	db   *sql.DB
	lock *lock
	// written is set once a transaction has been committed.
	written bool
}

// Create makes a new campaign file and opens it. It never overwrites.
func Create(path string, campaign *model.Campaign) (*File, error) {
	placeholder, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%s already exists, and was left alone. Choose another name", path)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot create the campaign: %w", err)
	}
	f := &File{path: path}
	if err = placeholder.Close(); err == nil {
		err = f.connect(true)
	}
	if err == nil {
		err = f.transact(func(tx *sql.Tx) error {
			if err := migrate(tx, 0); err != nil {
				return err
			}
			return write(tx, Rows{Campaign: campaign})
		})
	}
	if err != nil {
		return nil, errors.Join(f.explain(err), f.Close(), os.Remove(path))
	}
	return f, nil
}

// Open opens a campaign file to change it, keeping other writers out until Close.
// A file that is foreign, damaged or from a newer version is not touched.
func Open(path string) (*File, error) { return open(path, true) }

// OpenToRead opens a campaign file that another program may be changing.
func OpenToRead(path string) (*File, error) { return open(path, false) }

func open(path string, writing bool) (*File, error) {
	if err := checkHeader(path); err != nil {
		return nil, err
	}
	f := &File{path: path}
	err := f.connect(writing)
	if err == nil {
		err = f.prepare(writing)
	}
	if err != nil {
		return nil, errors.Join(f.explain(err), f.Close())
	}
	return f, nil
}

// IsCampaign reports whether the file at path is a campaign, judging by its first bytes.
func IsCampaign(path string) bool { return checkHeader(path) == nil }

// checkHeader looks before SQLite does, which would take an empty file for a new database.
func checkHeader(path string) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no campaign file %s", path)
	}
	if err != nil {
		return fmt.Errorf("cannot open the campaign: %w", err)
	}
	const idOffset = 68
	header := make([]byte, idOffset+4)
	_, err = io.ReadFull(file, header)
	if err := file.Close(); err != nil {
		return err
	}
	if err != nil || !bytes.HasPrefix(header, []byte("SQLite format 3\x00")) || binary.BigEndian.Uint32(header[idOffset:]) != applicationID {
		return fmt.Errorf("%s is not a Holoscreen campaign, and was left alone", path)
	}
	return nil
}

func (f *File) connect(writing bool) error {
	absolute, err := filepath.Abs(f.path)
	if err == nil {
		absolute, err = filepath.EvalSymlinks(absolute)
	}
	if err != nil {
		return err
	}
	options := "mode=rw&_foreign_keys=on&_synchronous=FULL&_busy_timeout=5000"
	if writing {
		options += "&_txlock=immediate"
		if f.lock, err = acquire(absolute); err != nil {
			return err
		}
	} else {
		options += "&_query_only=true" // mode=ro could not roll back the journal of a killed writer
	}
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: options}
	if f.db, err = sql.Open("sqlite3", uri.String()); err != nil {
		return err
	}
	f.db.SetMaxOpenConns(1)
	return nil
}

// prepare checks the version and the pages, and only then migrates.
func (f *File) prepare(writing bool) error {
	var version int
	if err := f.db.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return err
	}
	if version > len(migrations) {
		return fmt.Errorf("it was saved by a newer Holoscreen (format %d; this one reads up to %d) and was left alone. Update Holoscreen to open it", version, len(migrations))
	}
	if version < 1 {
		return damage("it has no format version")
	}
	if err := f.checkPages("quick_check"); err != nil {
		return err
	}
	if version == len(migrations) {
		return nil
	}
	if !writing {
		return errors.New("it is in an older format. Open it in the window once to bring it up to date")
	}
	return f.transact(func(tx *sql.Tx) error { return migrate(tx, version) })
}

// Path returns the path that the file was opened with.
func (f *File) Path() string { return f.path }

// Close closes the file and lets other writers in.
func (f *File) Close() (err error) {
	if f.written {
		_ = f.dropUnusedPictures() // they only take room, and the next close tries again
	}
	if f.db != nil {
		err = f.db.Close()
	}
	if f.lock != nil {
		err = errors.Join(err, f.lock.release())
		f.lock = nil
	}
	return err
}

func (f *File) transact(work func(*sql.Tx) error) error {
	tx, err := f.db.Begin()
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // SQLite has often rolled back already, and err is the cause either way
		return err
	}
	err = tx.Commit()
	f.written = f.written || err == nil
	return err
}

// damage is something wrong inside a campaign file.
type damage string

func (d damage) Error() string { return string(d) }

// explain puts an error in the GM's terms.
func (f *File) explain(err error) error {
	var cause sqlite3.Error
	errors.As(err, &cause)
	switch {
	case err == nil:
		return nil
	case errors.As(err, new(damage)), cause.Code == sqlite3.ErrCorrupt, cause.Code == sqlite3.ErrNotADB:
		return fmt.Errorf("%s is damaged (%w) and was left alone. Go back to a copy of it", f.path, err)
	case cause.ExtendedCode == sqlite3.ErrReadonlyDbMoved:
		return fmt.Errorf("%s was moved or replaced while it was open, so nothing was saved. Open it again", f.path)
	case cause.Code == sqlite3.ErrFull:
		return fmt.Errorf("the disk that holds %s is full, so nothing was saved. Free some space and try again", f.path)
	case cause.Code == sqlite3.ErrReadonly, errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%s or its folder is read-only, so nothing was saved. Copy it somewhere else", f.path)
	default:
		return fmt.Errorf("%s: %w", f.path, err)
	}
}
