package storage

import (
	"database/sql"
	"errors"
	"os"
)

// Verify checks every page of the file, once. The first write does so if nothing has, so that a damaged file is never written to.
// It has a connection of its own, and does not hold up reading.
func (f *File) Verify() error {
	f.verifying.Lock()
	defer f.verifying.Unlock()
	if f.verified {
		return nil
	}
	if err := f.CheckFile(); isFinal(err) {
		return err
	}
	db, err := openDB(f.location, toRead)
	if err == nil {
		err = errors.Join(checkPages(db, "quick_check"), db.Close())
	}
	f.verified = err == nil
	return f.explain(err)
}

// isFinal reports whether a trouble makes it pointless, or harmful, to try writing.
func isFinal(trouble error) bool { return trouble != nil && !errors.Is(trouble, ErrUnwritable) }

func (f *File) checkWritable() error {
	if err := f.CheckFile(); isFinal(err) {
		return err
	}
	return f.Verify()
}

// CheckFile sees whether the file is still where it was and as this program left it, and returns its Trouble.
func (f *File) CheckFile() error {
	f.writing.Lock()
	defer f.writing.Unlock()
	now, err := os.Stat(f.location)
	if err != nil || !os.SameFile(now, f.seen) {
		return f.moved()
	}
	f.clearTrouble(ErrMoved)
	if f.lock == nil || (now.Size() == f.seen.Size() && now.ModTime().Equal(f.seen.ModTime())) { // a reader expects changes
		return f.Trouble()
	}
	// SQLite trusts its cache while the count of commits is the same, as it can be in a copy that was played elsewhere.
	_, err = f.db.Exec("PRAGMA shrink_memory")
	stamp := ""
	if err == nil {
		stamp, err = f.storedStamp()
	}
	switch {
	case isDamage(err), err == nil && stamp != f.stamp:
		return f.overwritten()
	case err == nil:
		f.seen = now
	}
	return f.Trouble()
}

// Stamp names the state of the campaign as it was opened or last written. A copy has the same one, until either is changed.
func (f *File) Stamp() string {
	f.writing.Lock()
	defer f.writing.Unlock()
	return f.stamp
}

func (f *File) storedStamp() (stamp string, err error) {
	if err = f.db.QueryRow("SELECT value FROM stamp").Scan(&stamp); errors.Is(err, sql.ErrNoRows) {
		err = damageError("its stamp is missing")
	}
	return stamp, err
}

func (f *File) updateStamp(tx *sql.Tx, stamp string) error {
	result, err := tx.Exec("UPDATE stamp SET value = ? WHERE value = ?", stamp, f.stamp)
	if err != nil {
		return err
	}
	changed, err := result.RowsAffected()
	if err != nil {
		return err
	}
	if changed == 0 {
		return f.overwritten()
	}
	_, err = tx.Exec("INSERT INTO past_stamps VALUES (?)", f.stamp)
	return err
}
