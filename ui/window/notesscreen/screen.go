// Package notesscreen is the Notes screen: the GM's pages, and the log by game night with its recap.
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
)

const searchKey = "notes/search"

// choice is a page, or the log of one game night, or with neither the whole log.
type choice struct {
	page  model.ID
	night int
}

// listRow is a choice, or a heading.
type listRow struct {
	choice
	title   string
	heading bool
}

// Screen is the Notes screen.
type Screen struct {
	desk    *desk.Desk
	query   string
	chosen  choice
	editing bool

	logLength int
	inFull    bool
	rows      desk.Memo[[]listRow]
	blocks    desk.Memo[[]notes.Block]
	log       desk.Memo[*logSearch]
	recap     desk.Memo[[]string]
}

// New returns the Notes screen of a campaign, at tonight's page.
func New(d *desk.Desk) *Screen {
	return &Screen{desk: d, chosen: choice{page: d.Table.Campaign().Tonight}, logLength: logPage}
}

// Chosen is the page in view, if any.
func (s *Screen) Chosen() model.ID { return s.chosen.page }

// Show opens a page. With no ID it starts a new one.
func (s *Screen) Show(id model.ID) {
	if s.query = ""; id == "" {
		s.NewPage()
		return
	}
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
	default:
		s.list().Step(key)
	}
}

// Rune implements kit.Content.
func (s *Screen) Rune(r rune) { s.desk.Stage.Search(searchKey, &s.query, r) }

// Build implements kit.Content.
func (s *Screen) Build() kit.Node {
	if (s.chosen.page != "" && s.desk.Table.Pages().Get(s.chosen.page) == nil) || s.chosen.night > s.desk.Table.Campaign().Night() {
		s.choose(choice{})
	}
	var middle, side kit.Node
	if page := s.desk.Table.Pages().Get(s.chosen.page); page != nil {
		middle, side = s.pagePanes(page)
	} else {
		middle, side = s.logPane(), s.recapPane()
	}
	search := kit.Entry{Key: searchKey, Text: s.query, Hint: "Search pages and log", Changed: s.narrow}
	list := kit.Pane(kit.Row(6, kit.Grow(search), kit.Button{Key: "notes/new", Label: "New", Primary: true, Do: s.NewPage}), kit.Grow(s.list()))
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
		rows := []listRow{{title: "Pages", heading: true}}
		for _, page := range s.desk.Table.Pages().All() {
			if s.query == "" || match.Contains(page.Title+" "+page.Text, s.query) {
				rows = append(rows, listRow{choice: choice{page: page.ID}, title: page.Title})
			}
		}
		if len(rows) == 1 {
			rows = nil
		}
		rows = append(rows, listRow{title: "Log", heading: true}, listRow{title: "Every night"})
		for night := s.desk.Table.Campaign().Night(); night > 0; night-- {
			rows = append(rows, listRow{choice: choice{night: night}, title: fmt.Sprintf("Game night %d", night)})
		}
		return rows
	})
}

func (s *Screen) list() kit.List {
	rows := s.listRows()
	cursor := slices.IndexFunc(rows, func(row listRow) bool { return !row.heading && row.choice == s.chosen })
	return kit.List{
		Key: "notes/list", Count: len(rows), Cursor: cursor, Height: kit.Even(30),
		Skip:   func(i int) bool { return rows[i].heading },
		Choose: func(i int) { s.choose(rows[i].choice) },
		Row: func(i int) kit.Node {
			row := rows[i]
			if row.heading {
				return kit.Column(0, kit.Space(0, 11), kit.Heading(row.title))
			}
			tonight := row.night == s.desk.Table.Campaign().Night() || (row.page != "" && row.page == s.desk.Table.Campaign().Tonight)
			return kit.Item(i == cursor, kit.Row(6, kit.Grow(kit.Text(row.title)), kit.If(tonight, kit.Chip("tonight", kit.Accent))))
		},
	}
}
