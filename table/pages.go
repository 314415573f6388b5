package table

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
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
	pages := q.All()
	for _, page := range pages {
		index.Add(page.Title, notes.Link{Kind: notes.ToPage, ID: page.ID})
		index.AddPage(page)
	}
	for _, page := range pages {
		for _, alias := range page.Aliases {
			index.Add(alias, notes.Link{Kind: notes.ToPage, ID: page.ID})
		}
	}
	for _, listing := range q.table.Roster().List(model.PC) {
		index.AddShort(listing.Name, notes.Link{Kind: notes.ToCharacter, ID: listing.ID})
	}
	return index
}

// LinksAndChecks is Links with the checks that the party can roll.
func (q Pages) LinksAndChecks() (*notes.Index, error) {
	index := q.Links()
	checks, err := q.table.Actions().Checks(lists.Map(q.table.Roster().List(model.PC), func(l model.Listing) model.ID { return l.ID })...)
	for _, check := range checks {
		target, _ := lists.Find(check.Inputs, func(f rules.Field) bool { return f.Key == check.Beat })
		index.AddCheck(notes.Check{Names: check.Names(), Targeted: target.Label == "DC" || target.Label == "TN", Stats: lists.Map(StatOf(check).Options, rules.Option.Names)})
	}
	return index, err
}

// LinkingTo lists the pages, and then the scenes, whose text names a page.
func (q Pages) LinkingTo(page *model.Page) (from []notes.Link) {
	index := q.Links()
	names := lists.Map(append([]string{notes.BareTitle(page.Title, page.Folder)}, page.Aliases...), match.NewQuery)
	consider := func(source notes.Link, text string) {
		// Searching a text is much quicker than reading it.
		if source.ID != page.ID && slices.ContainsFunc(names, func(name match.Query) bool { return name.In(text) }) &&
			slices.Contains(notes.Links(notes.Read(text, index)), notes.Link{Kind: notes.ToPage, ID: page.ID}) {
			from = append(from, source)
		}
	}
	for _, other := range q.All() {
		consider(notes.Link{Kind: notes.ToPage, ID: other.ID}, other.Text)
	}
	for _, scene := range q.table.Scenes().All() {
		consider(notes.Link{Kind: notes.ToScene, ID: scene.ID}, scene.Notes+"\n\n"+scene.Text)
	}
	return from
}

// WritePage changes a page of notes, or makes one if ID is empty. What is nil stays as it is.
type WritePage struct {
	ID                  model.ID
	Title, Folder, Text *string
	// Picture, if set, is added below the text.
	Picture *PagePicture
	// Tonight makes it the page that the Table shows. The first page outside any folder is that in any case.
	Tonight bool
}

func (c WritePage) apply(d *draft) (err error) {
	page, old := model.Page{ID: model.NewID()}, d.table.pages[c.ID]
	if old != nil {
		page = *old
	} else if c.ID != "" {
		return errNoPage
	}
	page.Title, page.Text = *cmp.Or(c.Title, &page.Title), *cmp.Or(c.Text, &page.Text)
	if c.Folder != nil {
		if page.Folder, err = d.table.cleanFolder(*c.Folder); err != nil {
			return err
		}
	}
	if c.Picture != nil {
		d.addPagePicture(&page, *c.Picture)
	}
	if page.Title, err = cleanName("a page's title", page.Title); err != nil {
		return err
	}
	if err := d.table.settlePage(&page); err != nil {
		return err
	}
	if other := d.table.pages[d.table.pageNames().find(page.Title)]; other != nil && other.ID != page.ID {
		return fmt.Errorf("there is already a page called %s", other.Title)
	}
	if old != nil && old.Title != page.Title {
		d.relink(old.Title, &page)
	}
	if d.Label = "Edit " + page.Title; old == nil {
		d.Label, d.Created = "New page "+page.Title, page.ID
	}
	if !reflect.DeepEqual(old, &page) {
		d.rows.Pages[page.ID] = &page
	}
	if tonight := d.campaign().Tonight; tonight != page.ID && (c.Tonight || (tonight == "" && old == nil && page.Folder == "")) {
		d.editCampaign().Tonight = page.ID
	}
	return nil
}

// settlePage checks a page's text, and works out what follows from it.
func (t *Table) settlePage(page *model.Page) error {
	if err := checkNote(page.Text); err != nil {
		return err
	}
	page.Aliases = notes.Aliases(page.Text)
	return t.borrowPictures(page)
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
