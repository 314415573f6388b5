// Package notesscreen is the Notes screen: the GM's pages and handouts, and the log by game night with its recap.
package notesscreen

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/table/notes"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
	"holoscreen/ui/window/playerscreen"
)

const searchKey = "notes/search"

// choice is a page, a folder, a handout or the log of one game night, or with none of them the whole log.
type choice struct {
	page, handout model.ID
	folder        string
	night         int
}

// listRow is a choice, or a heading.
type listRow struct {
	choice
	title   string
	heading bool
	// depth counts the folders that it is in.
	depth int
}

// Screen is the Notes screen.
type Screen struct {
	desk    *desk.Desk
	query   string
	chosen  choice
	editing bool
	// shut has the folders whose pages are not listed.
	shut    map[string]bool
	preview *playerscreen.Picture

	logLength int
	inFull    bool
	rows      desk.Memo[[]listRow]
	text      parts.Notes
	linking   desk.Memo[[]notes.Link]
	log       desk.Memo[*logSearch]
	recap     desk.Memo[[]string]
}

// New returns the Notes screen of a campaign, at tonight's page.
func New(d *desk.Desk) *Screen {
	return &Screen{desk: d, chosen: choice{page: d.Table.Campaign().Tonight}, shut: map[string]bool{}, logLength: logPage, preview: playerscreen.NewPicture(d.Stage, "notes/preview", d.Pictures())}
}

// Chosen is the page in view, if any.
func (s *Screen) Chosen() model.ID { return s.chosen.page }

// Show opens a page. With no ID it starts a new one.
func (s *Screen) Show(id model.ID) {
	if s.query = ""; id == "" {
		s.NewPage()
		return
	}
	s.reveal(s.desk.Table.Pages().Get(id))
	s.choose(choice{page: id})
}

// ShowRecap opens the last game night.
func (s *Screen) ShowRecap() {
	s.query = ""
	s.choose(choice{night: s.desk.Table.Log().LastNight()})
}

func (s *Screen) choose(c choice) { s.chosen, s.editing, s.logLength = c, false, logPage }

// Search puts the keyboard in the search box.
func (s *Screen) Search() { s.desk.Stage.Focus(searchKey) }

// Key implements kit.Content.
func (s *Screen) Key(key fyne.KeyName) {
	switch {
	case key == fyne.KeyEscape:
		s.desk.Stage.Unfocus()
		s.query, s.editing = "", false
	case key == fyne.KeyReturn && s.chosen.page != "":
		s.edit()
	case key == fyne.KeyReturn && s.chosen.folder != "":
		s.toggle(s.chosen.folder)
	case key == fyne.KeyReturn && s.chosen.handout != "":
		parts.ToggleHandout(s.desk, s.chosen.handout)
	default:
		s.list().Step(key)
	}
}

// Rune implements kit.Content.
func (s *Screen) Rune(r rune) { s.desk.Stage.Search(searchKey, &s.query, r) }

// Build implements kit.Content.
func (s *Screen) Build() kit.Node {
	page, handout := s.desk.Table.Pages().Get(s.chosen.page), s.desk.Table.Handouts().Get(s.chosen.handout)
	if (s.chosen.page != "" && page == nil) || (s.chosen.handout != "" && handout == nil) || s.chosen.night > s.desk.Table.Campaign().Night() {
		s.choose(choice{})
	}
	if s.chosen.folder != "" && !slices.Contains(s.desk.Table.Pages().Folders(), s.chosen.folder) {
		s.choose(choice{})
	}
	var middle, side kit.Node
	switch {
	case s.chosen.folder != "":
		middle, side = s.folderPanes(s.chosen.folder)
	case page != nil:
		middle, side = s.pagePanes(page)
	case handout != nil:
		middle, side = s.handoutPanes(handout)
	default:
		middle, side = s.logPane(), s.recapPane()
	}
	search := kit.Entry{Key: searchKey, Text: s.query, Hint: "Search pages and log", Changed: s.narrow}
	list := kit.Pane(kit.Row(6, kit.Grow(search), kit.Button{Key: "notes/new", Label: "New", Primary: true, Do: s.NewPage}), kit.Grow(s.list()), s.pageButtons(), s.handoutButtons())
	return kit.ByWidth(func(width float32) kit.Node {
		right := kit.Wide(max(260, width*0.28), side)
		if s.editing {
			right = kit.Grow(side)
		}
		return kit.Abreast(kit.Gap, kit.Wide(max(220, min(360, width*0.21)), list), kit.Grow(middle), right)
	})
}

// narrow shows the log's matches, unless the chosen page is among the matches too.
func (s *Screen) narrow(query string) {
	if s.query = query; !slices.ContainsFunc(s.listRows(), func(row listRow) bool { return !row.heading && row.choice == s.chosen }) {
		s.choose(choice{})
	}
}

func (s *Screen) listRows() []listRow {
	return s.rows.Get(s.desk, s.query, func() []listRow {
		rows := append([]listRow{{title: "Pages", heading: true}}, s.pageRows()...)
		rows = append(withoutEmptyGroup(rows), listRow{title: "Handouts", heading: true})
		for _, handout := range s.desk.Table.Handouts().All() {
			if s.query == "" || match.Contains(handout.Name+" "+handout.Text, s.query) {
				rows = append(rows, listRow{choice: choice{handout: handout.ID}})
			}
		}
		rows = append(withoutEmptyGroup(rows), listRow{title: "Log", heading: true}, listRow{title: "Every night"})
		for night := s.desk.Table.Campaign().Night(); night > 0; night-- {
			rows = append(rows, listRow{choice: choice{night: night}, title: fmt.Sprintf("Game night %d", night)})
		}
		return rows
	})
}

func withoutEmptyGroup(rows []listRow) []listRow {
	if last := len(rows) - 1; rows[last].heading {
		return rows[:last]
	}
	return rows
}

func (s *Screen) list() kit.List {
	rows := s.listRows()
	cursor := slices.IndexFunc(rows, func(row listRow) bool { return !row.heading && row.choice == s.chosen })
	return kit.List{
		Key: "notes/list", Count: len(rows), Cursor: cursor,
		Height: func(i int) float32 {
			if rows[i].handout != "" {
				return 50
			}
			return 30
		},
		Skip:   func(i int) bool { return rows[i].heading },
		Choose: func(i int) { s.choose(rows[i].choice) },
		Click: func(i int, _ bool) {
			if s.choose(rows[i].choice); rows[i].folder != "" {
				s.toggle(rows[i].folder)
			}
		},
		Row: func(i int) kit.Node {
			row := rows[i]
			if row.heading {
				return kit.Column(0, kit.Space(0, 11), kit.Heading(row.title))
			}
			if handout := s.desk.Table.Handouts().Get(row.handout); handout != nil {
				return kit.Item(i == cursor, s.handoutRow(handout))
			}
			const step, deepest = 16, 4
			indent := kit.If(row.depth > 0, kit.Space(float32(min(row.depth, deepest))*step-6, 0))
			if row.folder != "" {
				return kit.Item(i == cursor, kit.Row(6, indent, kit.Grow(s.folderRow(row))))
			}
			tonight := row.night == s.desk.Table.Campaign().Night() || (row.page != "" && row.page == s.desk.Table.Campaign().Tonight)
			return kit.Item(i == cursor, kit.Row(6, indent, kit.Grow(kit.Text(row.title)), kit.If(tonight, kit.Chip("tonight", kit.Accent))))
		},
	}
}
