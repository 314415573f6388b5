package table

import (
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/rules/emblem"
	"holoscreen/table/view"
)

// Emblems says which emblem a character has.
func (t *Table) Emblems() *emblem.Index {
	if t.emblems == nil {
		t.emblems = emblem.NewIndex(t.rules, t.Characters().Stock)
	}
	return t.emblems
}

func checkEmblem(chosen model.Emblem) error {
	if chosen == "" {
		return nil
	}
	return checkAmong("an emblem", chosen, model.Emblems...)
}

// tagMembers tells apart all whom the players know of, and gives their tokens the same tags.
func tagMembers(seen *view.View) {
	known := lists.Map(seen.Members, func(m view.Member) board.Token {
		return board.Token{Letter: m.Letter, Portrait: m.Portrait, Emblem: m.Emblem}.Named(strings.TrimSuffix(m.Name, " "+m.Letter))
	})
	board.TellApart(known)
	for i := range known {
		seen.Members[i].Tag = known[i].Tag
	}
	if seen.Map == nil {
		return
	}
	for i, token := range seen.Map.Tokens {
		if at := slices.IndexFunc(seen.Members, func(m view.Member) bool { return m.Name == token.Name }); at >= 0 {
			seen.Map.Tokens[i].Emblem, seen.Map.Tokens[i].Initials, seen.Map.Tokens[i].Tag = known[at].Emblem, known[at].Initials, known[at].Tag
		}
	}
}
