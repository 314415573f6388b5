package model

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// EntryKind sorts the lines of the log.
type EntryKind string

// The kinds of log entry.
const (
	PlayEntry  EntryKind = "play"
	RoundEntry EntryKind = "round"
	TurnEntry  EntryKind = "turn"
	NoteEntry  EntryKind = "note"
	// StoryEntry is an event worth retelling, such as the end of a fight or an award.
	StoryEntry EntryKind = "story"
	// EditEntry is bookkeeping, such as a change to a sheet.
	EditEntry EntryKind = "edit"
)

// Entry is one line of the log.
type Entry struct {
	Seq   int64     `json:"seq"`
	Time  time.Time `json:"time"`
	Night int       `json:"night,omitempty"`
	Kind  EntryKind `json:"kind"`
	// Subject and Text read as a sentence: "Kira", "uses Force Push".
	Subject string `json:"subject,omitempty"`
	Text    string `json:"text,omitempty"`
	// Private entries are for the GM alone: a secret roll, and anything about someone whom the players cannot see.
	Private bool `json:"private,omitempty"`
	// Published is set once the GM has chosen to show the players all of it.
	Published bool `json:"published,omitempty"`
	// Covert are the NPCs whose dice and numbers are for the GM alone.
	Covert []ID `json:"covert,omitempty"`
	// Actor is the one who made an attempt. If they are among the Unseen, the players are told only what befell others.
	Actor ID `json:"actor,omitempty"`
	// Unseen are those in it whom the players could not see. They get the rest of the entry, with any Told in place of Text.
	Unseen []ID   `json:"unseen,omitempty"`
	Told   string `json:"told,omitempty"`
	// Aliases holds, by real name, what the players called those who are named.
	Aliases map[string]string `json:"aliases,omitempty"`
	// Struck is set once the GM has taken all of it back.
	Struck bool `json:"struck,omitempty"`
	// Traced is set if the traces hold all that the line did to anyone's health. Lines from format 1 lack it.
	Traced bool `json:"traced,omitempty"`
	// Passed is the time that passed, also for those who had nothing to heal.
	Passed *HealthStep `json:"passed,omitempty"`
	// Fight is the GM's name for the fight, where the line has it.
	Fight string `json:"fight,omitempty"`
	// Table is the GM's name for the random table that the text was drawn from. The players never get it.
	Table string `json:"table,omitempty"`
	// Imported is set for a line from another file. It tells what happened there, and has done nothing here.
	Imported bool `json:"imported,omitempty"`
	Outcome
}

// Wording returns every name and label in the entry, for a search.
func (e *Entry) Wording() string {
	words := []string{e.Subject, e.Text}
	if e.Table != "" {
		words = append(words, e.Table)
	}
	for _, result := range e.Results {
		words = append(words, result.Name, result.Verdict)
	}
	for _, roll := range e.Rolls {
		if !slices.Contains(words, roll.Who) {
			words = append(words, roll.Who)
		}
	}
	for _, change := range e.AllChanges() {
		words = append(words, change.Name, change.Label)
	}
	return strings.Join(words, " ")
}

// Concerns reports whether a character is the entry's subject, or has a result or a change in it.
func (e *Entry) Concerns(c *Character) bool {
	return e.Subject == c.Name || slices.ContainsFunc(e.Results, func(r Result) bool { return r.Target == c.ID }) ||
		slices.ContainsFunc(e.AllChanges(), func(change Change) bool { return change.Who == c.ID })
}

// Correctable reports whether the entry did anything that can still be struck.
func (e *Entry) Correctable() bool {
	edited := slices.ContainsFunc(e.Traces, func(t Trace) bool { return t.Edit != nil })
	return e.Kind == PlayEntry && !e.Imported && !e.Struck && !edited && (len(e.Results)+len(e.Traces) > 0 || e.Shift != nil)
}

// Detached returns a copy of the entry that reads the same, to the GM and to the players, and is tied to no character.
// It lacks what a correction needs, and those whom it names are numbered from 1 in place of their IDs.
func (e *Entry) Detached() *Entry {
	numbers := map[ID]ID{"": ""}
	number := func(id *ID) {
		if _, known := numbers[*id]; !known {
			numbers[*id] = ID(strconv.Itoa(len(numbers)))
		}
		*id = numbers[*id]
	}
	changes := func(changes []Change) []Change {
		return edited(changes, func(c *Change) { number(&c.Who) })
	}
	d := *e
	d.Imported, d.Traces, d.Shift, d.Passed, d.Aliases = false, nil, nil, nil, maps.Clone(e.Aliases)
	d.Covert, d.Unseen, d.Changes = edited(e.Covert, number), edited(e.Unseen, number), changes(e.Changes)
	number(&d.Actor)
	d.Rolls = edited(e.Rolls, func(r *Roll) {
		number(&r.Key.Owner)
		number(&r.Key.Target)
	})
	d.Results = edited(e.Results, func(r *Result) {
		number(&r.Target)
		r.Changes, r.Traces = changes(r.Changes), nil
	})
	return &d
}

// edited returns a copy of list with each element edited.
func edited[T any](list []T, edit func(*T)) []T {
	list = slices.Clone(list)
	for i := range list {
		edit(&list[i])
	}
	return list
}
