package table

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules/narrate"
	"holoscreen/storage"
)

// Latest returns the latest entries, newest first, leaving out those of the given kinds.
func (q Log) Latest(limit int, without ...model.EntryKind) ([]*model.Entry, error) {
	if limit <= 0 {
		return q.table.file.Log(storage.LogQuery{Without: without})
	}
	if q.table.latest.limit != limit || !slices.Equal(q.table.latest.without, without) {
		entries, err := q.table.file.Log(storage.LogQuery{Limit: limit, Without: without})
		if err != nil {
			return nil, err
		}
		q.table.latest = latest{limit, without, entries}
	}
	return slices.Clone(q.table.latest.entries), nil
}

// latest is the last answer of Log, which the window asks for again after every command.
type latest struct {
	limit   int
	without []model.EntryKind
	entries []*model.Entry
}

// absorb adds new lines, and forgets all if an earlier one has changed.
func (l *latest) absorb(lines map[int64]*model.Entry) {
	for _, number := range slices.Sorted(maps.Keys(lines)) {
		entry := lines[number]
		if entry == nil || len(l.entries) == 0 || number <= l.entries[0].Seq {
			*l = latest{}
			return
		}
		if !slices.Contains(l.without, entry.Kind) {
			l.entries = slices.Insert(l.entries[:min(len(l.entries), l.limit-1)], 0, entry)
		}
	}
}

// LogQuery selects entries of the log.
type LogQuery = storage.LogQuery

// Search returns the latest entries that a query selects, newest first.
func (q Log) Search(query LogQuery) ([]*model.Entry, error) { return q.table.file.Log(query) }

// LastLine is the number of the log's newest line, or 0.
func (q Log) LastLine() (int64, error) { return q.table.file.LastLine() }

// Line returns the entry with a number.
func (q Log) Line(number int64) (*model.Entry, error) {
	found, err := q.table.file.Log(storage.LogQuery{First: number, Last: number, Limit: 1})
	if err == nil && (len(found) == 0 || found[0].Seq != number) {
		err = fmt.Errorf("the log has no line %d", number)
	}
	if err != nil {
		return nil, err
	}
	return found[0], nil
}

// line is Line as this step has left it so far.
func (d *draft) line(number int64) (*model.Entry, error) {
	if entry := d.rows.Log[number]; entry != nil {
		return entry, nil
	}
	return d.table.Log().Line(number)
}

// Recap tells a game night in sentences to read out, with nothing private in them.
func (q Log) Recap(night int) ([]string, error) {
	entries, err := q.table.file.Log(storage.LogQuery{Night: night, Without: []model.EntryKind{model.PlayEntry, model.RoundEntry, model.TurnEntry, model.EditEntry}})
	if err != nil {
		return nil, err
	}
	slices.Reverse(entries)
	entries, err = q.Public(entries)
	return narrate.Recap(entries), err
}

// LastNight is the game night that a recap is usually wanted of: the one before this, or else this one.
func (q Log) LastNight() int { return max(1, q.table.campaign.Nights) }

// Recap answers with the recap of a game night: the last one if Night is 0.
type Recap struct{ Night int }

func (c Recap) apply(d *draft) (err error) {
	night := cmp.Or(c.Night, d.table.Log().LastNight())
	if err := checkRange("the game night", night, 1, d.campaign().Night()); err != nil {
		return err
	}
	d.Label = fmt.Sprintf("Recap of game night %d", night)
	if d.Lines, err = d.table.Log().Recap(night); len(d.Lines) == 0 {
		d.Lines = []string{fmt.Sprintf("Game night %d has nothing to retell yet.", night)}
	}
	return err
}

// ReadLog answers with the latest lines of play that hold all the words of Search, each with its number.
type ReadLog struct{ Search string }

func (c ReadLog) apply(d *draft) error {
	const shown = 20
	entries, err := d.table.Log().Search(LogQuery{Limit: shown, Search: c.Search, Without: []model.EntryKind{model.TurnEntry, model.EditEntry}})
	for _, entry := range slices.Backward(entries) {
		d.Lines = append(d.Lines, narrate.Numbered(entry))
	}
	if d.Label = "Read the log"; len(entries) == 0 {
		d.Lines = []string{"No line of the log matches."}
	}
	return err
}

// Note writes a line in the log. Unless it is secret, the recap tells it.
type Note struct {
	Text   string
	Secret bool
}

func (c Note) apply(d *draft) error {
	if strings.TrimSpace(c.Text) == "" {
		return errors.New("a note needs some text")
	}
	d.Label, d.Log = "Note", append(d.Log, model.Entry{Kind: model.NoteEntry, Text: strings.TrimSpace(c.Text), Private: c.Secret})
	return checkNote(c.Text)
}

// Publish shows the players all of a line of the log, NPCs' dice too, or keeps all of it from them.
type Publish struct {
	Line   int64
	Secret bool
}

func (c Publish) apply(d *draft) error {
	entry, err := d.line(c.Line)
	if err != nil {
		return err
	}
	if entry.Private != c.Secret || entry.Published == c.Secret {
		entry.Private, entry.Published, d.rows.Log[entry.Seq] = c.Secret, !c.Secret, entry
	}
	if d.Label = fmt.Sprintf("Keep line %d secret", c.Line); !c.Secret {
		d.Label, entry.Covert, entry.Unseen, entry.Told = fmt.Sprintf("Show line %d", c.Line), nil, nil, ""
	}
	return nil
}
