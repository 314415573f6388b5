package storage

import (
	"database/sql"
	"encoding/json"
	"maps"
	"unicode/utf8"

	"holoscreen/model"
)

// pageEdit is a page as the difference from the one in the file. Whole pages would make undo grow
// with the square of the length of a page that is written line by line.
type pageEdit struct {
	// Page has only the text between what is kept.
	model.Page
	// KeepStart and KeepEnd count the bytes that it shares with the page in the file.
	KeepStart int `json:"keep_start"`
	KeepEnd   int `json:"keep_end"`
}

// editFrom describes page by how it differs from the text that will be in the file.
func editFrom(text string, page model.Page) pageEdit {
	shortest, start, end := min(len(text), len(page.Text)), 0, 0
	for start < shortest && text[start] == page.Text[start] {
		start++
	}
	for start+end < shortest && text[len(text)-1-end] == page.Text[len(page.Text)-1-end] {
		end++
	}
	// JSON cannot hold part of a letter.
	for start > 0 && start < len(page.Text) && !utf8.RuneStart(page.Text[start]) {
		start--
	}
	for end > 0 && !utf8.RuneStart(page.Text[len(page.Text)-end]) {
		end--
	}
	page.Text = page.Text[start : len(page.Text)-end]
	return pageEdit{page, start, end}
}

// apply rebuilds the page from the one in the file.
func (e pageEdit) apply(tx *sql.Tx) (*model.Page, error) {
	found, err := pages.where(tx, "id = ?", e.ID)
	if err != nil {
		return nil, err
	}
	if len(found) == 0 || min(e.KeepStart, e.KeepEnd) < 0 || e.KeepStart > len(found[0].Text)-e.KeepEnd {
		return nil, damageError("an undo step does not fit its page")
	}
	text, page := found[0].Text, e.Page
	page.Text = text[:e.KeepStart] + page.Text + text[len(text)-e.KeepEnd:]
	return &page, nil
}

// replacedPages returns what the file holds for pages that are about to be written: edits for the long ones, and the rest whole.
func replacedPages(tx *sql.Tx, written map[model.ID]*model.Page) (map[model.ID]pageEdit, map[model.ID]json.RawMessage, error) {
	const long = 1000
	edits, rest := map[model.ID]pageEdit{}, maps.Clone(written)
	for id, page := range written {
		if page == nil || len(page.Text) < long {
			continue
		}
		// SQLite takes a long text out of JSON several times faster than Go does.
		err := eachRow(tx, func(rows *sql.Rows) error {
			var was model.Page
			var data []byte
			if err := rows.Scan(&data, &was.Text); err != nil {
				return err
			}
			if json.Unmarshal(data, &was) == nil {
				edits[id] = editFrom(page.Text, was)
				delete(rest, id)
			}
			return nil
		}, "SELECT json_remove(data, '$.text'), coalesce(data ->> 'text', '') FROM pages WHERE id = ? AND json_valid(data)", id)
		if err != nil {
			return nil, nil, err
		}
	}
	whole, err := pages.current(tx, rest)
	return edits, whole, err
}

// rebaseLastStep keeps the last step's edits true for pages that are about to be written outside any step.
func rebaseLastStep(tx *sql.Tx, written map[model.ID]*model.Page) error {
	if len(written) == 0 {
		return nil
	}
	var last rawRows
	step, err := readStep(tx, Back, &last)
	if err != nil {
		return err
	}
	for id, page := range written {
		edit, shortened := last.PageEdits[id]
		if !shortened || page == nil {
			continue
		}
		was, err := edit.apply(tx)
		if err != nil {
			return err
		}
		last.PageEdits[id] = editFrom(page.Text, *was)
	}
	data, err := json.Marshal(last)
	if err != nil {
		return err
	}
	_, err = tx.Exec("UPDATE undo SET data = ? WHERE id = ?", string(data), step)
	return err
}
