package storage

import (
	"encoding/json"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
)

// LogQuery selects entries of the log. Its zero value selects them all.
type LogQuery struct {
	// Limit, Line and Night count only when they are above 0.
	Limit   int
	Line    int64
	Night   int
	Without []model.EntryKind
	// Search holds words that must all occur, whatever their case and accents.
	Search string
}

// Log reads the latest entries that a query selects, newest first.
func (f *File) Log(query LogQuery) ([]*model.Entry, error) {
	kinds, err := json.Marshal(slices.Concat([]model.EntryKind{""}, query.Without))
	if err != nil {
		return nil, err
	}
	from, clause, args := "log", "kind NOT IN (SELECT value FROM json_each(?))", []any{string(kinds)}
	for word := range strings.FieldsSeq(match.Fold(query.Search)) {
		from, clause, args = "log INDEXED BY log_words", "instr(words, ?) AND "+clause, slices.Insert(args, 0, any(word))
	}
	if query.Night > 0 {
		from, clause, args = "log", clause+" AND night = ?", append(args, query.Night)
	}
	if query.Line > 0 {
		from, clause, args = "log", clause+" AND id = ?", append(args, query.Line)
	}
	if query.Limit <= 0 {
		query.Limit = -1
	}
	found, err := entries.where(f.db, "id IN (SELECT id FROM "+from+" WHERE "+clause+" ORDER BY id DESC LIMIT ?) ORDER BY id DESC", append(args, query.Limit)...)
	return found, f.explain(err)
}
