package notesscreen

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/table/notes"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// pageRows has the pages that are in no folder, and then each folder. A search opens those with a match, and leaves out the rest.
func (s *Screen) pageRows() (rows []listRow) {
	inside, query := map[string][]listRow{}, match.NewQuery(s.query)
	for _, page := range s.desk.Table.Pages().All() {
		if key := match.Fold(page.Folder); s.query == "" || query.In(page.Title, page.Folder, page.Text) {
			inside[key] = append(inside[key], listRow{choice: choice{page: page.ID}, title: page.Title, depth: depthIn(page.Folder)})
		}
	}
	rows, shut := inside[""], ""
	for _, folder := range s.desk.Table.Pages().Folders() {
		pages, row := inside[match.Fold(folder)], listRow{choice: choice{folder: folder}, title: path.Base(folder), depth: depthIn(folder) - 1}
		switch {
		case s.query != "" && len(pages) > 0:
			row.title = folder
			rows = append(append(rows, row), pages...)
		case s.query != "" || (shut != "" && table.InFolder(folder, shut)):
		case s.shut[folder]:
			rows, shut = append(rows, row), folder
		default:
			rows = append(append(rows, row), pages...)
		}
	}
	return rows
}

func depthIn(folder string) int {
	if folder == "" {
		return 0
	}
	return 1 + strings.Count(folder, "/")
}

func (s *Screen) toggle(folder string) {
	s.shut[folder] = !s.shut[folder]
	s.rows = desk.Memo[[]listRow]{}
}

// reveal opens the folders that a page is in.
func (s *Screen) reveal(page *model.Page) {
	for folder, shut := range s.shut {
		if shut && page != nil && table.InFolder(page.Folder, folder) {
			s.toggle(folder)
		}
	}
}

func (s *Screen) folderRow(row listRow) kit.Node {
	mark := "−"
	if s.shut[row.folder] && s.query == "" {
		mark = "+"
	}
	return kit.Row(6, kit.Wide(10, kit.Text(mark).In(kit.Muted)), kit.Grow(kit.Text(row.title).Bold()))
}

func (s *Screen) folderPanes(folder string) (middle, side kit.Node) {
	name := kit.Entry{Key: "notes/folder/" + folder, Text: folder, Short: true, Commit: func(text string) {
		if s.desk.Run(table.RenameFolder{Folder: folder, Name: text}) {
			s.choose(choice{folder: strings.TrimSpace(text)})
		}
	}}
	var links []notes.Link
	for _, page := range s.desk.Table.Pages().All() {
		if table.InFolder(page.Folder, folder) {
			links = append(links, notes.Link{Kind: notes.ToPage, ID: page.ID})
		}
	}
	head := kit.Row(6, kit.Grow(kit.Text(folder).Size(20).Bold()), kit.Button{Key: "notes/inside", Label: "New page here", Primary: true, Do: s.NewPage})
	return kit.Pane(head, kit.Grow(kit.Scroll{Key: "notes/folder-pages/" + folder, Paged: true, Node: kit.Column(kit.Tight, s.cards("notes/inside/", links)...)})),
		kit.Pane(kit.Heading("The folder’s name"), name, kit.Note("Places/Towns puts it inside Places. With no name, its pages leave it."))
}

func (s *Screen) folderChooser(page *model.Page) kit.Node {
	move := func(label, folder string) kit.Option {
		return kit.Option{Label: label, Current: folder == page.Folder, Do: func() {
			s.desk.Run(table.WritePage{ID: page.ID, Folder: &folder})
			s.reveal(s.desk.Table.Pages().Get(page.ID))
		}}
	}
	return kit.Dropdown("notes/in", cmp.Or(page.Folder, "No folder"), func() {
		folders, options := s.desk.Table.Pages().Folders(), []kit.Option{move("No folder", "")}
		for _, usual := range []string{"Places", "Factions", "Quests"} {
			if !slices.ContainsFunc(folders, func(folder string) bool { return match.Same(folder, usual) }) {
				folders = append(folders, usual)
			}
		}
		for _, folder := range folders {
			options = append(options, move(folder, folder))
		}
		s.desk.Stage.Pick(&kit.Picker{Options: options, Prompt: "A folder, or a new one’s name", Free: func(text string) kit.Option { return move("New folder "+text, text) }})
	})
}
