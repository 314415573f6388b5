package storage

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
)

// Rows are records to write together. A nil record in a map removes the row.
type Rows struct {
	Campaign   *model.Campaign               `json:"campaign,omitempty"`
	Characters map[model.ID]*model.Character `json:"characters,omitempty"`
	Scenes     map[model.ID]*model.Scene     `json:"encounters,omitempty"`
	Combatants map[model.ID]*model.Combatant `json:"combatants,omitempty"`
	Log        map[int64]*model.Entry        `json:"log,omitempty"`
	Pages      map[model.ID]*model.Page      `json:"pages,omitempty"`
	Handouts   map[model.ID]*model.Handout   `json:"handouts,omitempty"`
	Maps       map[model.ID]*model.Map       `json:"maps,omitempty"`
	Marks      map[model.ID]*model.Mark      `json:"marks,omitempty"`
	// Fog is by scene.
	Fog map[model.ID]*model.Fog `json:"fog,omitempty"`
	// Pictures are only ever added. Undo leaves them, and Close drops those that nothing refers to.
	Pictures map[model.Picture][]byte `json:"-"`
}

// Empty reports whether there is nothing to write.
func (r Rows) Empty() bool {
	return r.Campaign == nil && len(r.Characters)+len(r.Scenes)+len(r.Combatants)+len(r.Log)+len(r.Pages)+len(r.Handouts)+len(r.Maps)+len(r.Marks)+len(r.Fog) == 0
}

// table says how one kind of record is kept.
type table[K comparable, V any] struct {
	name    string
	columns []string
	values  func(*V) []any
}

const onlyCampaign = 1

var (
	campaigns = table[int, model.Campaign]{"campaign", []string{"open_encounter"}, func(c *model.Campaign) []any {
		return []any{reference(c.Open)}
	}}
	characters = table[model.ID, model.Character]{"characters", []string{"name", "kind", "tags", "alias", "presence", "portrait", "unsettled", "vehicle", "ours"}, func(c *model.Character) []any {
		return []any{c.Name, c.Kind, strings.Join(c.Tags, tagSeparator), c.Alias, c.Presence, reference(c.Portrait), c.Listing().Unsettled, c.Vehicle, c.Ours}
	}}
	scenes = table[model.ID, model.Scene]{"encounters", []string{"name", "map"}, func(e *model.Scene) []any {
		return []any{e.Name, reference(e.Map)}
	}}
	combatants = table[model.ID, model.Combatant]{"combatants", []string{"encounter", "character"}, func(c *model.Combatant) []any {
		return []any{c.Scene, reference(c.Character)}
	}}
	entries = table[int64, model.Entry]{"log", []string{"kind", "night", "words"}, func(e *model.Entry) []any {
		return []any{e.Kind, e.Night, match.Fold(e.Wording())}
	}}
	pages = table[model.ID, model.Page]{"pages", []string{"title"}, func(p *model.Page) []any {
		return []any{p.Title}
	}}
	handouts = table[model.ID, model.Handout]{"handouts", []string{"picture", "thumbnail"}, func(h *model.Handout) []any {
		return []any{reference(h.Picture), reference(h.Thumbnail)}
	}}
	battleMaps = table[model.ID, model.Map]{"maps", []string{"picture"}, func(m *model.Map) []any { return []any{reference(m.Picture)} }}
	marks      = table[model.ID, model.Mark]{"marks", []string{"map"}, func(m *model.Mark) []any { return []any{m.Map} }}
	fog        = table[model.ID, model.Fog]{"fog", []string{"by_sight"}, func(f *model.Fog) []any { return []any{f.BySight} }}
)

const tagSeparator = "\n"

func reference[K ~string](id K) sql.NullString {
	return sql.NullString{String: string(id), Valid: id != ""}
}

type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// eachRow runs a query and calls scan for every row.
func eachRow(db querier, scan func(*sql.Rows) error, query string, args ...any) (err error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// where returns the records that a clause of our own selects.
func (t table[K, V]) where(db querier, clause string, args ...any) (records []*V, err error) {
	err = t.visit(db, func(record *V) { records = append(records, record) }, clause, args...)
	return records, err
}

// read is where, outside a transaction and with its error explained.
func (t table[K, V]) read(f *File, clause string, args ...any) ([]*V, error) {
	found, err := t.where(f.db, clause, args...)
	return found, f.explain(err)
}

// readOne returns nil if there is no such row.
func (t table[K, V]) readOne(f *File, id K) (record *V, err error) {
	err = t.visit(f.db, func(found *V) { record = found }, "id = ?", id)
	return record, f.explain(err)
}

func (t table[K, V]) visit(db querier, take func(*V), clause string, args ...any) error {
	return eachRow(db, func(rows *sql.Rows) error {
		var data []byte
		if err := rows.Scan(&data); err != nil {
			return err
		}
		record := new(V)
		if err := json.Unmarshal(data, record); err != nil {
			return damageError(fmt.Sprintf("a row of %s cannot be read: %v", t.name, err))
		}
		take(record)
		return nil
	}, "SELECT data FROM "+t.name+" WHERE "+clause, args...)
}

// current returns what the file now holds for each key of records, unread: nil where it has no row.
func (t table[K, V]) current(tx *sql.Tx, records map[K]*V) (map[K]json.RawMessage, error) {
	if len(records) == 0 {
		return map[K]json.RawMessage{}, nil
	}
	keys, err := json.Marshal(slices.Collect(maps.Keys(records)))
	if err != nil {
		return nil, err
	}
	held := make(map[K]json.RawMessage, len(records))
	return held, eachRow(tx, func(rows *sql.Rows) error {
		var id K
		var data []byte
		if err := rows.Scan(&id, &data); err != nil {
			return err
		}
		if held[id] = data; data != nil && !json.Valid(data) {
			return damageError(fmt.Sprintf("a row of %s cannot be read", t.name))
		}
		return nil
	}, "SELECT keys.value, data FROM json_each(?) AS keys LEFT JOIN "+t.name+" ON "+t.name+".id = keys.value", string(keys))
}

func (t table[K, V]) writer(records map[K]*V) func(*sql.Tx) error {
	return func(tx *sql.Tx) error { return t.write(tx, records) }
}

func (t table[K, V]) write(tx *sql.Tx, records map[K]*V) error {
	if len(records) == 0 {
		return nil
	}
	columns := strings.Join(t.columns, ", ")
	// Naming a column in an update rewrites its indexes even if it keeps its value, so that is avoided where it can be.
	update := fmt.Sprintf("UPDATE %s SET data = ? WHERE id = ? AND %s IS ?", t.name, strings.Join(t.columns, " IS ? AND "))
	upsert := fmt.Sprintf("INSERT INTO %s (data, id, %s) VALUES (?, ?%s) ON CONFLICT (id) DO UPDATE SET (data, %s) = (excluded.data, excluded.%s)",
		t.name, columns, strings.Repeat(", ?", len(t.columns)), columns, strings.Join(t.columns, ", excluded."))
	for id, record := range records {
		if err := t.writeOne(tx, id, record, update, upsert); err != nil {
			return err
		}
	}
	return nil
}

func (t table[K, V]) writeOne(tx *sql.Tx, id K, record *V, update, upsert string) error {
	if record == nil {
		_, err := tx.Exec("DELETE FROM "+t.name+" WHERE id = ?", id)
		return err
	}
	data, err := json.Marshal(record)
	if err != nil {
		return err
	}
	args := append([]any{string(data), id}, t.values(record)...)
	result, err := tx.Exec(update, args...)
	if err != nil {
		return err
	}
	if updated, err := result.RowsAffected(); err != nil || updated > 0 {
		return err
	}
	_, err = tx.Exec(upsert, args...)
	return err
}

func (r Rows) campaigns() map[int]*model.Campaign {
	if r.Campaign == nil {
		return nil
	}
	return map[int]*model.Campaign{onlyCampaign: r.Campaign}
}

// write stops at the first failure, after which SQLite may no longer be inside the transaction.
func write(tx *sql.Tx, rows Rows) error {
	for _, write := range []func(*sql.Tx) error{
		campaigns.writer(rows.campaigns()), characters.writer(rows.Characters), scenes.writer(rows.Scenes), combatants.writer(rows.Combatants),
		pages.writer(rows.Pages), handouts.writer(rows.Handouts), battleMaps.writer(rows.Maps), marks.writer(rows.Marks), fog.writer(rows.Fog), rows.writePictures, entries.writer(rows.Log),
	} {
		if err := write(tx); err != nil {
			return err
		}
	}
	return nil
}

// rawRows is an undoStep with its records as they are stored.
type rawRows struct {
	Campaign   json.RawMessage              `json:"campaign,omitempty"`
	Characters map[model.ID]json.RawMessage `json:"characters,omitempty"`
	Scenes     map[model.ID]json.RawMessage `json:"encounters,omitempty"`
	Combatants map[model.ID]json.RawMessage `json:"combatants,omitempty"`
	Log        map[int64]json.RawMessage    `json:"log,omitempty"`
	Pages      map[model.ID]json.RawMessage `json:"pages,omitempty"`
	Handouts   map[model.ID]json.RawMessage `json:"handouts,omitempty"`
	Maps       map[model.ID]json.RawMessage `json:"maps,omitempty"`
	Marks      map[model.ID]json.RawMessage `json:"marks,omitempty"`
	Fog        map[model.ID]json.RawMessage `json:"fog,omitempty"`
	PageEdits  map[model.ID]pageEdit        `json:"page_edits,omitempty"`
}

// swap writes rows, and returns the rows that they replaced as JSON.
func swap(tx *sql.Tx, rows Rows) (string, error) {
	var old rawRows
	var errs [10]error
	var campaign map[int]json.RawMessage
	campaign, errs[0] = campaigns.current(tx, rows.campaigns())
	old.Campaign = campaign[onlyCampaign]
	old.Characters, errs[1] = characters.current(tx, rows.Characters)
	old.Scenes, errs[2] = scenes.current(tx, rows.Scenes)
	old.Combatants, errs[3] = combatants.current(tx, rows.Combatants)
	old.Log, errs[4] = entries.current(tx, rows.Log)
	old.PageEdits, old.Pages, errs[5] = replacedPages(tx, rows.Pages)
	old.Maps, errs[6] = battleMaps.current(tx, rows.Maps)
	old.Marks, errs[7] = marks.current(tx, rows.Marks)
	old.Fog, errs[8] = fog.current(tx, rows.Fog)
	old.Handouts, errs[9] = handouts.current(tx, rows.Handouts)
	if err := errors.Join(errs[:]...); err != nil {
		return "", err
	}
	replaced, err := json.Marshal(old)
	if err != nil {
		return "", err
	}
	return string(replaced), write(tx, rows)
}
