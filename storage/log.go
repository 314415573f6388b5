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
	// Limit, Night and Last count only when they are above 0.
	Limit, Night int
	// First and Last bound the numbers of the lines.
	First, Last int64
	Without     []model.EntryKind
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
	if query.Last > 0 {
		clause, args = clause+" AND id BETWEEN ? AND ?", append(args, query.First, query.Last)
	}
	if query.Limit <= 0 {
		query.Limit = -1
	}
	return entries.read(f, "id IN (SELECT id FROM "+from+" WHERE "+clause+" ORDER BY id DESC LIMIT ?) ORDER BY id DESC", append(args, query.Limit)...)
}

// LinesAbout reads, oldest first, the lines from a number on that have the ID of any of the characters.
// It adds all stories and edits, which can change a character without it.
func (f *File) LinesAbout(first int64, characters []model.ID) ([]*model.Entry, error) {
	ids, err := json.Marshal(characters)
	if err != nil {
		return nil, err
	}
	return entries.read(f, "id >= ? AND (kind IN (?, ?) OR EXISTS (SELECT 1 FROM json_each(?) AS who WHERE instr(log.data, who.value))) ORDER BY id",
		first, model.StoryEntry, model.EditEntry, string(ids))
}

// LastLine is the number of the log's newest line, or 0.
func (f *File) LastLine() (number int64, err error) {
	err = f.db.QueryRow("SELECT coalesce(max(id), 0) FROM log").Scan(&number)
	return number, f.explain(err)
}
