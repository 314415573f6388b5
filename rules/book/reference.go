package book

import (
	"strings"

	"holoscreen/rules"
)

// TopicRow is an entry of the reference. In its text, {key} stands for a house rule's value,
// and {key?this|that} for the words that go with a house switch being on or off.
type TopicRow struct{ Name, Group, Text string }

// Reference returns the topics as a catalog, with the campaign's house rules written in.
func (h *House) Reference(rows []TopicRow) []rules.Option {
	return Map(rows, func(row TopicRow) rules.Option {
		return rules.Option{Name: row.Name, Group: row.Group, Summary: h.WriteIn(row.Text)}
	})
}

// WriteIn fills the gaps in a text that is written like a TopicRow's.
func (h *House) WriteIn(text string) string {
	before, rest, _ := strings.Cut(text, "{")
	gap, after, found := strings.Cut(rest, "}")
	if !found {
		return text
	}
	key, words, isSwitch := strings.Cut(gap, "?")
	value, known := h.values[key]
	on, off, _ := strings.Cut(words, "|")
	switch {
	case !known:
		gap = "{" + gap + "}"
	case !isSwitch:
		gap = strings.ReplaceAll(value.String(), "-", "−")
	case h.On(key):
		gap = on
	default:
		gap = off
	}
	return before + gap + h.WriteIn(after)
}
