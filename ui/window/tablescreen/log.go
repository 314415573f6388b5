package tablescreen

import (
	"strconv"

	"holoscreen/model"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// logPage is how many more entries each request for earlier ones brings.
const logPage = 20

// entries are the latest of play, newest first. Turns and bookkeeping show elsewhere on the screen.
func (s *Screen) entries() []*model.Entry {
	return s.log.Get(s.desk, strconv.Itoa(s.logLength), func() []*model.Entry {
		entries, err := s.desk.Table.Log().Latest(s.logLength, model.TurnEntry, model.EditEntry)
		s.desk.Check(err)
		return entries
	})
}

// withLastLines puts the log under the map, in the height that the map's shape leaves over, and at least one line of it.
// Where that is enough, the picture of the player screen goes there too.
func (m *MapScreen) withLastLines(board kit.Node) kit.Node {
	const band, monitor = 118, 164
	return kit.ByWidth(func(width float32) kit.Node {
		return kit.ByHeight(func(height float32) kit.Node {
			spare := height - m.Board.Height(width) - kit.Tight
			if spare < band {
				return kit.Column(kit.Tight, kit.Grow(m.withMonitor(board)), m.lastLines(spare))
			}
			under := kit.Abreast(kit.Tight, kit.Grow(m.lastLines(band)), kit.Wide(monitor, m.desk.Monitor()))
			return kit.Column(kit.Tight, kit.Grow(board), kit.Tall(band, under))
		})
	})
}

// lastLines shows as many entries as fit in a height.
func (s *Screen) lastLines(height float32) kit.Node {
	const line, margin = parts.HeadlinePitch, 4
	count, entries := max(1, int((height-2*margin)/line)), s.entries()
	lines := kit.Each(entries[:min(count, len(entries))], func(e *model.Entry) kit.Node {
		return parts.LogHeadline(s.desk, "play/line/", e)
	})
	if len(entries) == 0 {
		lines = append(lines, kit.Tall(line, kit.Caption("The last lines of the log show here.")))
	}
	return kit.Tall(float32(count*line+2*margin), kit.Box{Fill: kit.PaneColor, X: 6, Y: margin, Node: kit.AsManyAsFit(lines...)})
}

func (s *Screen) logPane() kit.Node {
	entries := s.entries()
	lines := kit.Each(entries, func(e *model.Entry) kit.Node { return parts.LogLine(s.desk, "play/line/", e, s.logInFull) })
	switch len(entries) {
	case 0:
		lines = append(lines, kit.Note("Every roll and its arithmetic shows here, newest first. Click a line to mend it, or to show it to the players."))
	case s.logLength:
		lines = append(lines, kit.Row(0, kit.Button{Label: "Show earlier", Do: func() { s.logLength += logPage }}))
	}
	inFull := kit.Toggle("play/log/full", "In full", s.logInFull, func(on bool) { s.logInFull = on })
	roller := kit.ChipButton("play/roller", "Dice…", kit.Foreground, func() { parts.AskRoll(s.desk) })
	return kit.Pane(kit.Row(kit.Tight, kit.Grow(kit.Heading("Log")), kit.Tall(20, inFull),
		kit.ChipButton("play/note", "Note…", kit.Foreground, func() { parts.AskNote(s.desk) }), roller), kit.Grow(kit.Scroll{Key: "play/log", Paged: true, Node: kit.Column(5, lines...)}))
}
