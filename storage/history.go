package storage

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"holoscreen/model"
)

const undoDepth = 1000

// Commit writes rows as one step that can be undone. When it returns nil, they are on disk.
func (f *File) Commit(label string, rows Rows) error {
	return f.explain(f.transact(func(tx *sql.Tx) error {
		replaced, err := swap(tx, rows)
		if err != nil {
			return err
		}
		_, err = tx.Exec(`
			DELETE FROM undo WHERE undone = 1;
			INSERT INTO undo (undone, label, data) VALUES (0, ?, ?);
			DELETE FROM undo WHERE id <= last_insert_rowid() - ?`, label, replaced, undoDepth)
		return err
	}))
}

// Amend writes rows that the last step also wrote, so that undoing that step takes back both.
func (f *File) Amend(rows Rows) error {
	return f.explain(f.transact(func(tx *sql.Tx) error {
		if err := rebaseLastStep(tx, rows.Pages); err != nil {
			return err
		}
		return write(tx, rows)
	}))
}

// Direction is a way through the history.
type Direction int

// The directions.
const (
	Back Direction = iota
	Forward
)

func (d Direction) nextStep(columns string) string {
	if d == Back {
		return "SELECT " + columns + " FROM undo WHERE undone = 0 ORDER BY id DESC LIMIT 1"
	}
	return "SELECT " + columns + " FROM undo WHERE undone = 1 ORDER BY id LIMIT 1"
}

// NextStep names the step that Step would undo or redo. It is empty if there is none.
func (f *File) NextStep(d Direction) (label string, err error) {
	if err = f.db.QueryRow(d.nextStep("label")).Scan(&label); errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return label, f.explain(err)
}

// undoStep is a row of undo.
type undoStep struct {
	Rows
	PageEdits map[model.ID]pageEdit `json:"page_edits"`
}

func readStep[T undoStep | rawRows](tx *sql.Tx, d Direction, into *T) (id int64, err error) {
	var data []byte
	if err := tx.QueryRow(d.nextStep("id, data")).Scan(&id, &data); err != nil {
		return 0, err
	}
	if err := json.Unmarshal(data, into); err != nil {
		return 0, damageError(fmt.Sprintf("an undo step cannot be read: %v", err))
	}
	return id, nil
}

// Step undoes or redoes one step, and returns the rows that it put back.
func (f *File) Step(d Direction) (rows Rows, err error) {
	err = f.transact(func(tx *sql.Tx) error {
		var step undoStep
		id, err := readStep(tx, d, &step)
		if err != nil {
			return err
		}
		rows = step.Rows
		for page, edit := range step.PageEdits {
			if rows.Pages == nil {
				rows.Pages = map[model.ID]*model.Page{}
			}
			if rows.Pages[page], err = edit.apply(tx); err != nil {
				return err
			}
		}
		replaced, err := swap(tx, rows)
		if err != nil {
			return err
		}
		_, err = tx.Exec("UPDATE undo SET undone = NOT undone, data = ? WHERE id = ?", replaced, id)
		return err
	})
	return rows, f.explain(err)
}

// DisableSync stops waiting for the disk, for filling a new file that is of no value until ForgetHistory.
func (f *File) DisableSync() error {
	_, err := f.db.Exec("PRAGMA synchronous = OFF")
	return f.explain(err)
}

// ForgetHistory makes the present state the earliest that undo can reach, and ends DisableSync.
func (f *File) ForgetHistory() error {
	if _, err := f.db.Exec("PRAGMA synchronous = EXTRA"); err != nil {
		return f.explain(err)
	}
	return f.explain(f.transact(func(tx *sql.Tx) error {
		_, err := tx.Exec("DELETE FROM undo")
		return err
	}))
}
