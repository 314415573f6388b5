package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// Migrate brings a file in an older format up to date, in one transaction.
// It first calls keep, to have the file copied as it is, and changes nothing if that fails.
// A file that has no identity takes the one that keep returns, or a new one if that is empty.
func Migrate(path string, keep func(*File) (Identity, error)) error {
	f, err := open(path, true, func(f *File, version int) error {
		if version == len(migrations) {
			return nil
		}
		if err := f.Verify(); err != nil {
			return err
		}
		identity, err := keep(f)
		if err != nil {
			return err
		}
		// Rebuilding a table that others refer to needs this, and it cannot be set inside the transaction.
		if _, err := f.db.Exec("PRAGMA foreign_keys = OFF"); err != nil {
			return err
		}
		return f.transact(func(tx *sql.Tx) error {
			if err := migrate(tx, version); err != nil {
				return err
			}
			if checkReferences(tx) != nil {
				return errors.New("it cannot be brought up to date, as a row would refer to one that is missing. It was left alone")
			}
			if f.identity.ID == "" && identity.ID != "" {
				return writeIdentity(tx, identity)
			}
			return nil
		})
	})
	if err != nil {
		return err
	}
	return f.Close()
}

// useMigratedCopy has the file read from a copy that is up to date. SQLite keeps that in memory or
// in a temporary file, and removes it on closing.
func (f *File) useMigratedCopy(version int) error {
	temp, err := openURI("file:?_foreign_keys=off")
	if err != nil {
		return err
	}
	err = f.copyPages(context.Background(), temp)
	err = errors.Join(err, f.db.Close())
	f.db, f.tempCopy = temp, true
	if err != nil {
		return err
	}
	tx, err := f.db.Begin()
	if err != nil {
		return err
	}
	if err := migrate(tx, version); err != nil {
		return errors.Join(err, tx.Rollback())
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	_, err = f.db.Exec("PRAGMA query_only = true")
	return err
}

func migrate(tx *sql.Tx, from int) error {
	for _, statements := range migrations[from:] {
		if _, err := tx.Exec(statements); err != nil {
			return err
		}
	}
	_, err := tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(migrations)))
	return err
}
