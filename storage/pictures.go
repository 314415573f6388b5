package storage

import (
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"

	"holoscreen/model"
)

// AddPicture puts an image among the rows to write, and returns its name.
func (r *Rows) AddPicture(bytes []byte) model.Picture {
	hash := sha256.Sum256(bytes)
	name := model.Picture(hex.EncodeToString(hash[:]))
	if r.Pictures == nil {
		r.Pictures = map[model.Picture][]byte{}
	}
	r.Pictures[name] = bytes
	return name
}

func (r Rows) writePictures(tx *sql.Tx) error {
	for name, bytes := range r.Pictures {
		if _, err := tx.Exec("INSERT INTO pictures (id, bytes) VALUES (?, ?) ON CONFLICT DO NOTHING", name, bytes); err != nil {
			return err
		}
	}
	return nil
}

// Picture reads an image's bytes.
func (f *File) Picture(name model.Picture) (bytes []byte, err error) {
	if err = f.db.QueryRow("SELECT bytes FROM pictures WHERE id = ?", name).Scan(&bytes); errors.Is(err, sql.ErrNoRows) {
		err = damageError("a picture is missing")
	}
	return bytes, f.explain(err)
}

// dropUnusedPictures keeps those that undo, redo or resetting a scene could bring back into use.
// A file in an older format has other tables, and keeps them all.
func dropUnusedPictures(db *sql.DB) error {
	var version int
	if err := db.QueryRow("PRAGMA user_version").Scan(&version); err != nil || version < len(migrations) {
		return err
	}
	_, err := db.Exec(`DELETE FROM pictures
		WHERE NOT EXISTS (SELECT 1 FROM characters WHERE portrait = pictures.id)
		AND NOT EXISTS (SELECT 1 FROM maps WHERE picture = pictures.id)
		AND NOT EXISTS (SELECT 1 FROM handouts WHERE pictures.id IN (picture, thumbnail))
		AND NOT EXISTS (SELECT 1 FROM campaign WHERE instr(data, pictures.id))
		AND NOT EXISTS (SELECT 1 FROM encounters WHERE instr(data, pictures.id))
		AND id NOT IN (SELECT used.value FROM pages, json_each(iif(json_valid(data), data, '{}'), '$.pictures') AS used)
		AND NOT EXISTS (SELECT 1 FROM undo WHERE instr(data, pictures.id))`)
	return err
}
