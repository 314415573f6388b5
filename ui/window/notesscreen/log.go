package notesscreen

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/internal/crash"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// logPage is how many more entries each request for earlier ones brings.
const logPage = 30

// logSearch goes back through the log a stretch at each drawing, so that a search of years never holds up a key.
type logSearch struct {
	// query is for what is still to be read.
	query   table.LogQuery
	entries []*model.Entry
	// due is set while another drawing has been asked for.
	due bool
}

func (r *logSearch) finished() bool { return r.query.Last <= 0 || r.query.Limit == 0 }

func (s *Screen) read() *logSearch {
	const stretch = 10_000
	query := table.LogQuery{Limit: s.logLength, Night: s.chosen.night, Search: s.query}
	if !s.inFull {
		query.Without = []model.EntryKind{model.TurnEntry, model.EditEntry}
	}
	r := s.log.Get(s.desk, fmt.Sprint(query), func() *logSearch {
		var err error
		query.Last, err = s.desk.Table.Log().LastLine()
		s.desk.Check(err)
		return &logSearch{query: query}
	})
	if r.finished() || r.due {
		return r
	}
	if r.query.Night == 0 {
		r.query.First = r.query.Last - stretch + 1
	}
	found, err := s.desk.Table.Log().Search(r.query)
	s.desk.Check(err)
	r.entries, r.query.Limit, r.query.Last = append(r.entries, found...), r.query.Limit-len(found), r.query.First-1
	if r.due = !r.finished(); r.due {
		crash.Go(func() { s.desk.Stage.Post(func() { r.due = false }) })
	}
	return r
}

func (s *Screen) logPane() kit.Node {
	var lines []kit.Node
	read := s.read()
	entries := read.entries
	for i, e := range entries {
		if i == 0 || e.Night != entries[i-1].Night {
			lines = append(lines, kit.Card(kit.Row(kit.Gap, kit.Grow(kit.Text(fmt.Sprintf("Game night %d", e.Night)).Bold()), kit.Caption(e.Time.Local().Format("Monday 2 January 2006")))))
		}
		number := kit.Wide(40, kit.Column(0, kit.Space(0, 3), kit.Caption(strconv.FormatInt(e.Seq, 10)).Right()))
		lines = append(lines, kit.Abreast(kit.Gap, number, kit.Grow(parts.LogLine(s.desk, "notes/line/", e, s.inFull))))
	}
	switch {
	case !read.finished():
		lines = append(lines, kit.Note("Looking further back…"))
	case len(entries) == s.logLength:
		lines = append(lines, kit.Row(0, kit.Button{Label: "Show earlier", Do: func() { s.logLength += logPage }}))
	case len(entries) == 0 && s.query != "":
		lines = append(lines, kit.Note("No line of the log has all of those words."))
	case len(entries) == 0:
		lines = append(lines, kit.Note("Nothing has happened yet."))
	}
	head := kit.Row(kit.Gap, kit.Text("Log").Size(20).Bold(), kit.Grow(kit.Caption("Newest first. Click a line to mend it, or to keep it secret.").Spare()),
		kit.Toggle("notes/full", "In full", s.inFull, func(on bool) { s.inFull = on }), kit.Button{Key: "notes/note", Label: "Note…", Do: func() { parts.AskNote(s.desk) }})
	return kit.Pane(head, kit.Grow(kit.Scroll{Key: "notes/log", Paged: true, Node: kit.Column(5, lines...)}))
}

func (s *Screen) recapPane() kit.Node {
	night := cmp.Or(s.chosen.night, s.desk.Table.Log().LastNight())
	sentences := s.recap.Get(s.desk, strconv.Itoa(night), func() []string {
		sentences, err := s.desk.Table.Log().Recap(night)
		s.desk.Check(err)
		return sentences
	})
	lines := kit.Each(sentences, func(sentence string) kit.Node { return kit.Wrap(kit.Long(sentence).Size(14)) })
	copyAll := kit.Button{Key: "notes/copy", Label: "Copy"}
	if len(lines) == 0 {
		lines = append(lines, kit.Note("Fights, awards, rests and your notes in the log are retold here."))
	} else {
		copyAll.Do = func() {
			fyne.CurrentApp().Clipboard().SetContent(strings.Join(sentences, "\n"))
			s.desk.Notice = desk.Notice{Text: "The recap is copied."}
		}
	}
	return kit.Pane(kit.Row(kit.Gap, kit.Grow(kit.Title(fmt.Sprintf("Recap of night %d", night))), copyAll),
		kit.Grow(kit.Scroll{Key: "notes/recap", Node: kit.Column(kit.Gap, lines...)}), kit.Caption("To read out: nothing private is in it."))
}
