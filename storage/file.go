// Package storage is the campaign file: one SQLite database. docs/campaign-file.md describes it.
package storage

import (
	"bytes"
	"crypto/rand"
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
	"sync"
	"sync/atomic"

	"github.com/mattn/go-sqlite3"

	"holoscreen/model"
)

// Extension ends the name of a campaign file.
const Extension = ".holoscreen"

const applicationID = 0x484f4c4f // "HOLO"

// File is an open campaign file. Verify, CheckFile, Trouble, Stamp, Identity, HadStamp, CopyTo and Picture may be called from any goroutine, and the rest from one at a time.
type File struct {
	// path is as it was given, and location is absolute, without links.
	path, location string
	db             *sql.DB
	lock           *lock
	identity       Identity
	// tempCopy is set when db is a temporary copy of a file in an older format, brought up to date.
	tempCopy bool
	// written is set once a transaction has been committed.
	written bool

	// verifying is held while the pages are checked, and guards verified.
	verifying sync.Mutex
	verified  bool
	// writing is held for the length of a transaction, and guards seen and stamp: the file as this program last knew it.
	writing sync.Mutex
	seen    fs.FileInfo
	stamp   string
	trouble atomic.Pointer[fileError]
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
	f := &File{path: path, verified: true}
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
	if err = errors.Join(f.explain(err), f.Close()); err != nil {
		return nil, errors.Join(err, os.Remove(path))
	}
	// On a FAT or exFAT stick, macOS gives a file another inode once it is no longer empty, which would look like a move.
	return Open(path)
}

// Open opens a campaign file to change it, keeping other writers out until Close.
// A file that is foreign, damaged or in another format is not touched. Only its first pages are read: see Verify.
func Open(path string) (*File, error) { return open(path, true, (*File).requireCurrent) }

// OpenToRead opens a campaign file that another program may be changing, and verifies it.
// One in an older format reads as if it were up to date, and is not changed.
func OpenToRead(path string) (*File, error) {
	return open(path, false, func(f *File, version int) error {
		if err := f.Verify(); err != nil {
			return err
		}
		if version < len(migrations) {
			return f.useMigratedCopy(version)
		}
		return nil
	})
}

// OpenToCopy is OpenToRead for CopyTo, Stamp and Identity alone. It leaves an older format as it is, in the copy too.
func OpenToCopy(path string) (*File, error) {
	return open(path, false, func(f *File, _ int) error { return f.Verify() })
}

func open(path string, writing bool, accept func(f *File, version int) error) (*File, error) {
	if err := checkHeader(path); err != nil {
		return nil, err
	}
	f, version := &File{path: path}, 0
	err := f.connect(writing)
	if err == nil {
		version, err = f.readMetadata()
	}
	if err == nil {
		err = accept(f, version)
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
		return &fileError{fs.ErrNotExist, "there is no campaign file " + path}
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
		return &fileError{ErrDamaged, path + " is not a Holoscreen campaign, and was left alone"}
	}
	return nil
}

const (
	// Deleting the journal is what commits, and only EXTRA waits until the disk has that.
	everyConnection = "mode=rw&_foreign_keys=on&_synchronous=EXTRA&_busy_timeout=5000&_stmt_cache_size=64"
	toWrite         = everyConnection + "&_txlock=immediate"
	toRead          = everyConnection + "&_query_only=true" // mode=ro could not roll back the journal of a killed writer
)

func (f *File) connect(writing bool) (err error) {
	if f.location, err = locate(f.path); err != nil {
		return err
	}
	options := toRead
	if writing {
		options = toWrite
		if f.lock, err = acquireLock(f.location); err == nil {
			err = checkPermission(f.location)
		}
		if err != nil {
			return err
		}
	}
	if f.seen, err = os.Stat(f.location); err != nil {
		return err
	}
	f.db, err = openDB(f.location, options)
	return err
}

// checkPermission fails for a read-only file, which SQLite would open without a word.
func checkPermission(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

func locate(path string) (string, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

func openDB(absolute, options string) (*sql.DB, error) {
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: options}
	return openURI(uri.String())
}

func openURI(uri string) (*sql.DB, error) {
	db, err := sql.Open(driverName, uri)
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

const driverName = "holoscreen"

func init() {
	sql.Register(driverName, &sqlite3.SQLiteDriver{ConnectHook: func(conn *sqlite3.SQLiteConn) error {
		// On macOS, a plain sync leaves the data in the disk's own cache. The driver has no option for this.
		_, err := conn.Exec("PRAGMA fullfsync = ON", nil)
		return err
	}})
}

// readMetadata reads the format's version, the identity and the stamp, and finds what damage it can without reading every page.
func (f *File) readMetadata() (version int, err error) {
	if err := f.db.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return 0, err
	}
	if version > len(migrations) {
		return 0, fmt.Errorf("it was saved by a newer Holoscreen (format %d; this one reads up to %d) and was left alone. Update Holoscreen to open it", version, len(migrations))
	}
	if version < 1 {
		return 0, damageError("it has no format version")
	}
	// SQLite reads the missing end of a last page as zeros.
	var size int64
	if err := f.db.QueryRow("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").Scan(&size); err != nil {
		return 0, err
	}
	if info, err := os.Stat(f.location); err == nil && info.Size() < size {
		return 0, damageError("its end is missing")
	}
	if version > 1 {
		if f.identity, err = readIdentity(f.db); err != nil {
			return 0, err
		}
	}
	f.stamp, err = f.storedStamp()
	return version, err
}

func (f *File) requireCurrent(version int) error {
	if version < len(migrations) {
		return &fileError{ErrOlder, f.path + " is in an older format"}
	}
	return nil
}

// Path returns the path that the file was opened with.
func (f *File) Path() string { return f.path }

// Close closes the file and lets other writers in.
func (f *File) Close() (err error) {
	if f.written && f.CheckFile() == nil {
		_ = dropUnusedPictures(f.db) // they only take room, and the next close tries again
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

// transact commits work under a new stamp, unless the file is damaged or is no longer the one that was opened.
func (f *File) transact(work func(*sql.Tx) error) error {
	if err := f.checkWritable(); err != nil {
		return err
	}
	f.writing.Lock()
	defer f.writing.Unlock()
	tx, err := f.db.Begin()
	if err != nil {
		return err
	}
	stamp := rand.Text()
	if err = work(tx); err == nil {
		err = f.updateStamp(tx, stamp)
	}
	if err == nil && !f.written {
		err = recordPath(tx, f.location)
	}
	if err != nil {
		_ = tx.Rollback() // SQLite has often rolled back already, and err is the cause either way
		return err
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	f.written, f.stamp = true, stamp
	f.clearTrouble(ErrUnwritable)
	if now, err := os.Stat(f.location); err == nil && os.SameFile(now, f.seen) {
		f.seen = now
	}
	return nil
}
