package play

import (
	"strconv"

	"holoscreen/model"
	"holoscreen/ui/internal/kit"
	"holoscreen/ui/internal/parts"
)

// logPage is how many more entries each request for earlier ones brings.
const logPage = 20

// entries are the latest of play, newest first. Turns and bookkeeping show elsewhere on the screen.
func (s *Screen) entries() []*model.Entry {
	return s.log.Get(s.Desk, strconv.Itoa(s.logLength), func() []*model.Entry {
		entries, err := s.Log(s.logLength, model.TurnEntry, model.EditEntry)
		s.Check(err)
		return entries
	})
}

func (s *Screen) logPane() kit.Node {
	entries := s.entries()
	tell := parts.BriefEntry
	if s.logInFull {
		tell = parts.Entry
	}
	lines := kit.Each(entries, tell)
	switch len(entries) {
	case 0:
		lines = append(lines, kit.Note("Every roll and its arithmetic shows here, newest first."))
	case s.logLength:
		lines = append(lines, kit.Row(0, kit.Button{Label: "Show earlier", Do: func() { s.logLength += logPage }}))
	}
	inFull := kit.Toggle("play/log/full", "In full", s.logInFull, func(on bool) { s.logInFull = on })
	roller := kit.ChipButton("play/roller", "Roll dice…", kit.Ink, func() { parts.AskRoll(s.Desk) })
	return kit.Pane(kit.Row(kit.Gap, kit.Grow(kit.Heading("Log")), kit.Tall(20, inFull), roller), kit.Grow(kit.Scroll{Key: "play/log", Paged: true, Node: kit.Column(7, lines...)}))
}
