package storage

import (
	"database/sql"
	"errors"
	"fmt"
)

// Migrate brings a file in an older format up to date, in one transaction.
// It first calls keep, to have the file copied as it is, and changes nothing if that fails.
func Migrate(path string, keep func(*File) error) error {
	f, err := open(path, true, func(f *File, version int) error {
		if version == len(migrations) {
			return nil
		}
		if err := f.Verify(); err != nil {
			return err
		}
		if err := keep(f); err != nil {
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
			return nil
		})
	})
	if err != nil {
		return err
	}
	return f.Close()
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
