package storage

import (
	"database/sql"
	"errors"
	"slices"
)

// Identity distinguishes a campaign from all others, whatever its file is called. Its copies and backups share it.
type Identity struct {
	// ID is empty for a file in format 1, which has none.
	ID string
	// FromFormat1 is set for a campaign that began without an ID, and so may have backups without one.
	FromFormat1 bool
	// Paths are where the file has been changed, latest first.
	Paths []string
}

// Identity returns the campaign's, as it was when the file was opened.
func (f *File) Identity() Identity { return f.identity }

// IdentityOf reads only the identity of the file at path, which may be open elsewhere or damaged elsewhere.
// It is empty if there is none to read.
func IdentityOf(path string) Identity {
	location, err := locate(path)
	if err != nil {
		return Identity{}
	}
	db, err := openDB(location, toRead)
	if err != nil {
		return Identity{}
	}
	identity, err := readIdentity(db)
	if errors.Join(err, db.Close()) != nil {
		return Identity{}
	}
	return identity
}

func readIdentity(db *sql.DB) (identity Identity, err error) {
	err = db.QueryRow("SELECT id, from_format_1 FROM identity").Scan(&identity.ID, &identity.FromFormat1)
	if errors.Is(err, sql.ErrNoRows) {
		err = damageError("its identity is missing")
	}
	if err != nil {
		return Identity{}, err
	}
	err = eachRow(db, func(rows *sql.Rows) error {
		var path string
		err := rows.Scan(&path)
		identity.Paths = append(identity.Paths, path)
		return err
	}, "SELECT path FROM paths ORDER BY id DESC")
	return identity, err
}

func writeIdentity(tx *sql.Tx, identity Identity) error {
	if _, err := tx.Exec("UPDATE identity SET id = ?", identity.ID); err != nil {
		return err
	}
	for _, path := range slices.Backward(identity.Paths) {
		if err := recordPath(tx, path); err != nil {
			return err
		}
	}
	return nil
}

func recordPath(tx *sql.Tx, path string) error {
	const kept = 20
	_, err := tx.Exec(`
		INSERT OR REPLACE INTO paths (path) VALUES (?);
		DELETE FROM paths WHERE id NOT IN (SELECT id FROM paths ORDER BY id DESC LIMIT ?)`, path, kept)
	return err
}

// HadStamp reports whether the campaign is, or once was, in the state that a stamp names.
// If not, a backup with that stamp holds work that the campaign lacks.
func (f *File) HadStamp(stamp string) (found bool, err error) {
	err = f.db.QueryRow("SELECT EXISTS (SELECT 1 FROM stamp WHERE value = ?1) OR EXISTS (SELECT 1 FROM past_stamps WHERE value = ?1)", stamp).Scan(&found)
	return found, f.explain(err)
}
