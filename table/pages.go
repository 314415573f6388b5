package table

import (
	"errors"
	"fmt"
	"regexp"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/table/notes"
)

var errNoPage = errors.New("that page is no longer in the campaign")

// All lists the pages of notes, by title.
func (q Pages) All() []*model.Page {
	return byName(q.table.pages, func(page *model.Page) string { return page.Title })
}

// Get returns a page of notes, or nil.
func (q Pages) Get(id model.ID) *model.Page { return q.table.pages[id] }

// Links returns all that a page of notes can link to by its name.
func (q Pages) Links() *notes.Index {
	index := &notes.Index{}
	for _, listing := range q.table.roster {
		index.Add(listing.Name, notes.Link{Kind: notes.ToCharacter, ID: listing.ID})
	}
	for _, scene := range q.table.Scenes().All() {
		index.Add(scene.Name, notes.Link{Kind: notes.ToScene, ID: scene.ID})
	}
	for _, page := range q.table.Pages().All() {
		index.Add(page.Title, notes.Link{Kind: notes.ToPage, ID: page.ID})
	}
	for _, listing := range q.table.Roster().List(model.PC) {
		index.AddShort(listing.Name, notes.Link{Kind: notes.ToCharacter, ID: listing.ID})
	}
	return index
}

// WritePage changes a page of notes, or makes one if ID is empty. What is nil stays as it is.
type WritePage struct {
	ID          model.ID
	Title, Text *string
	// Tonight makes it the page that the Table shows. The first page is that in any case.
	Tonight bool
}

func (c WritePage) apply(d *draft) (err error) {
	page, old := model.Page{ID: model.NewID()}, d.table.pages[c.ID]
	if old != nil {
		page = *old
	} else if c.ID != "" {
		return errNoPage
	}
	if c.Title != nil {
		page.Title = *c.Title
	}
	if c.Text != nil {
		page.Text = *c.Text
	}
	if page.Title, err = cleanName("a page's title", page.Title); err != nil {
		return err
	}
	if other := d.table.pages[d.table.pageNames().find(page.Title)]; other != nil && other.ID != page.ID {
		return fmt.Errorf("there is already a page called %s", other.Title)
	}
	if d.Label = "Edit " + page.Title; old == nil {
		d.Label, d.Created = "New page "+page.Title, page.ID
	}
	if old == nil || *old != page {
		d.rows.Pages[page.ID] = &page
	}
	if tonight := d.campaign().Tonight; tonight != page.ID && (c.Tonight || (tonight == "" && old == nil)) {
		d.editCampaign().Tonight = page.ID
	}
	return checkNote(page.Text)
}

// DeletePage removes a page of notes.
type DeletePage struct{ ID model.ID }

func (c DeletePage) apply(d *draft) error {
	page := d.table.pages[c.ID]
	if page == nil {
		return errNoPage
	}
	if d.Label, d.rows.Pages[c.ID] = "Delete "+page.Title, nil; d.campaign().Tonight == c.ID {
		d.editCampaign().Tonight = ""
	}
	return nil
}

func (t *Table) pageNames() nameIndex {
	titles := nameIndex{}
	for _, page := range t.pages {
		titles.enter(page.Title, page.ID)
	}
	return titles
}

// pageItems leaves out the pages that the campaign has word for word, also under the number that an earlier import gave them.
func (t *Table) pageItems(pages []model.BundledPage) (items []ImportItem) {
	titles, had := t.pageNames(), map[[2]string]bool{}
	for _, page := range t.pages {
		had[[2]string{match.Fold(page.Title), page.Text}] = true
		had[[2]string{match.Fold(numberedEnding.ReplaceAllString(page.Title, "")), page.Text}] = true
	}
	for _, page := range pages {
		clash := titles.find(page.Title) != ""
		if clash && had[[2]string{match.Fold(page.Title), page.Text}] {
			continue
		}
		items = append(items, ImportItem{Name: page.Title, Page: &page, Clash: clash})
		titles.enter(page.Title, model.NewID())
	}
	return items
}

var numberedEnding = regexp.MustCompile(` \(\d+\)$`)

func (a *importer) importPage(page model.BundledPage, onClash OnClash) (title string, err error) {
	if title, err = cleanName("a page's title", page.Title); err != nil {
		return "", err
	}
	title, id, err := a.place(a.pages, title, onClash)
	if err != nil {
		return "", err
	}
	a.rows.Pages[id] = &model.Page{ID: id, Title: title, Text: page.Text}
	if page.Tonight && a.campaign().Tonight == "" {
		a.editCampaign().Tonight = id
	}
	return title, checkNote(page.Text)
}
