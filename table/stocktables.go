package table

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"holoscreen/assets"
	"holoscreen/model"
)

// StockTables are the pages of random tables that come with the program. The first line of each says what it is for.
func StockTables() (pages []model.BundledPage) {
	files, _ := fs.Glob(assets.Tables, "tables/*.md") // they are built in, and so can be read
	for _, file := range files {
		text, _ := assets.Tables.ReadFile(file)
		pages = append(pages, model.BundledPage{Title: strings.TrimSuffix(path.Base(file), ".md"), Folder: "Tables", Text: string(text)})
	}
	return pages
}

// UncopiedTables are the stock tables whose titles no page has.
func (q Pages) UncopiedTables() []model.BundledPage {
	titles := q.table.pageNames()
	return slices.DeleteFunc(StockTables(), func(page model.BundledPage) bool { return titles.find(page.Title) != "" })
}

// CopyTables copies a stock table into the notes with those that it names, or all of them if Title is empty.
// A page that has one's title is left as it is.
type CopyTables struct{ Title string }

func (c CopyTables) apply(d *draft) error {
	titles, stock := d.table.pageNames(), StockTables()
	var add func(wanted func(title string) bool)
	add = func(wanted func(title string) bool) {
		for _, page := range stock {
			if wanted(page.Title) && titles.find(page.Title) == "" {
				id := model.NewID()
				titles.enter(page.Title, id)
				d.rows.Pages[id], d.Created = &model.Page{ID: id, Title: page.Title, Folder: page.Folder, Text: page.Text}, cmp.Or(d.Created, id)
				add(func(title string) bool { return strings.Contains(page.Text, "[["+title+"]]") })
			}
		}
	}
	add(func(title string) bool { return c.Title == "" || title == c.Title })
	if d.Label = "Copy " + cmp.Or(c.Title, "the random tables"); d.Created == "" {
		return errors.New("the notes have " + cmp.Or(c.Title, "all of them") + " already. Rename a page to get a fresh copy")
	}
	return nil
}
