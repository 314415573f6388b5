package storage

import (
	"database/sql"

	"holoscreen/model"
)

var (
	battleMaps = table[model.ID, model.Map]{"maps", []string{"picture"}, func(m *model.Map) []any { return []any{reference(m.Picture)} }}
	marks      = table[model.ID, model.Mark]{"marks", []string{"map"}, func(m *model.Mark) []any { return []any{m.Map} }}
	fog        = table[model.ID, model.Fog]{"fog", []string{"by_sight"}, func(f *model.Fog) []any { return []any{f.BySight} }}
)

func writeMaps(tx *sql.Tx, rows Rows) error {
	if err := battleMaps.write(tx, rows.Maps); err != nil {
		return err
	}
	if err := marks.write(tx, rows.Marks); err != nil {
		return err
	}
	return fog.write(tx, rows.Fog)
}

// Maps reads every map, without its picture or its marks.
func (f *File) Maps() ([]*model.Map, error) {
	found, err := battleMaps.where(f.db, "true")
	return found, f.explain(err)
}

// Marks reads all that is drawn on a map, in no order.
func (f *File) Marks(of model.ID) ([]*model.Mark, error) {
	found, err := marks.where(f.db, "map = ?", of)
	return found, f.explain(err)
}

// Fog reads an encounter's fog. It is nil if there is none.
func (f *File) Fog(encounter model.ID) (*model.Fog, error) {
	found, err := fog.where(f.db, "id = ?", encounter)
	if len(found) == 0 {
		return nil, f.explain(err)
	}
	return found[0], f.explain(err)
}
