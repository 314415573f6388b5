package notesscreen

import (
	"slices"
	"strings"

	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/ui/window/exchangedialog"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

func (s *Screen) pageButtons() kit.Node {
	return kit.Flow(6, kit.Button{Key: "notes/tables", Label: "Random tables…", Do: s.pickTable}, kit.Button{Key: "notes/files", Label: "Files…", Do: func() {
		s.desk.Stage.Pick(&kit.Picker{Width: 360, Options: []kit.Option{
			{Label: "Import a folder of Markdown files…", Do: func() { exchangedialog.AskImportPages(s.desk) }},
			{Label: "Export the pages as Markdown files…", Do: func() { exchangedialog.AskExportPages(s.desk) }},
		}})
	}})
}

const blankTable = "| d6 | Result |\n|---|---|\n| 1-3 | Something likely |\n| 4-5 | 2d6 of something else |\n| 6 | Something rare |\n"

// pickTable offers the stock tables. One that the notes have is opened.
func (s *Screen) pickTable() {
	copies := func(title string) func() {
		return func() {
			if result, err := s.desk.Try(table.CopyTables{Title: title}); s.desk.Check(err) {
				s.Show(result.Created)
			}
		}
	}
	options := []kit.Option{{Label: "A table of your own", Do: func() { s.newPage(s.freeTitle("Table"), "Tables", blankTable) }}}
	const group = "Copy into your notes, to roll and change"
	missing := 0
	for _, stock := range table.StockTables() {
		about, _, _ := strings.Cut(stock.Text, "\n")
		option := kit.Option{Group: group, Label: stock.Title, Detail: about, Do: copies(stock.Title)}
		if page := s.pageCalled(stock.Title); page != nil {
			option.Hint, option.Do = "in your notes", func() { s.Show(page.ID) }
		} else {
			missing++
		}
		options = append(options, option)
	}
	if missing > 1 {
		options = slices.Insert(options, 1, kit.Option{Group: group, Label: "All of them", Do: copies("")})
	}
	s.desk.Stage.Pick(&kit.Picker{Options: options, Width: 420, Height: 580})
}

func (s *Screen) addPictures(page model.ID, paths []string) {
	parts.ReadSlides(s.desk, paths, func(slides []picture.Slide) {
		for i, slide := range slides {
			s.desk.Run(table.WritePage{ID: page, Picture: &table.PagePicture{File: paths[i], Slide: slide}})
		}
	})
}
