package model

import "time"

// EntryKind sorts the lines of the log.
type EntryKind string

// The kinds of log entry.
const (
	PlayEntry  EntryKind = "play"
	RoundEntry EntryKind = "round"
	TurnEntry  EntryKind = "turn"
	NoteEntry  EntryKind = "note"
	// EditEntry is bookkeeping, such as a change to a sheet.
	EditEntry EntryKind = "edit"
)

// Entry is one line of the log.
type Entry struct {
	Seq  int64     `json:"seq"`
	Time time.Time `json:"time"`
	Kind EntryKind `json:"kind"`
	// Subject and Text read as a sentence: "Kira", "uses Force Push".
	Subject string `json:"subject,omitempty"`
	Text    string `json:"text,omitempty"`
	// Private entries are for the GM alone: an NPC's rolls, and anything about a hidden combatant.
	Private bool `json:"private,omitempty"`
	Outcome
}
