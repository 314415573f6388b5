package storage

import (
	"database/sql"
	"encoding/json"
	"errors"

	"holoscreen/model"
)

// Printed reads the fingerprint that each character's sheet had when it was last printed.
func (f *File) Printed() (map[model.ID]string, error) {
	printed := map[model.ID]string{}
	err := eachRow(f.db, func(rows *sql.Rows) error {
		var id model.ID
		var fingerprint string
		err := rows.Scan(&id, &fingerprint)
		printed[id] = fingerprint
		return err
	}, "SELECT character, fingerprint FROM printed")
	return printed, f.explain(err)
}

// NotePrinted records fingerprints. It is no step for undo, which cannot take paper back.
// It works on a file that was opened to read too: no writer keeps these rows in memory, so none can be misled.
func (f *File) NotePrinted(fingerprints map[model.ID]string) (err error) {
	if f.tempCopy {
		return errors.New("the campaign is in an older format until it is next opened to play")
	}
	data, err := json.Marshal(fingerprints)
	if err != nil {
		return err
	}
	if err := f.checkWritable(); err != nil {
		return err
	}
	if f.lock == nil {
		if _, err := f.db.Exec("PRAGMA query_only = false"); err != nil {
			return f.explain(err)
		}
		defer func() {
			_, restoring := f.db.Exec("PRAGMA query_only = true")
			err = errors.Join(err, restoring)
		}()
	}
	_, err = f.db.Exec("INSERT OR REPLACE INTO printed SELECT key, value FROM json_each(?)", string(data))
	return f.explain(err)
}
