package table

import (
	"maps"
	"regexp"
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/table/notes"
)

// bundledPage leaves out the pictures that the text no longer has.
func (t *Table) bundledPage(page *model.Page) model.BundledPage {
	bundled := model.BundledPage{Title: page.Title, Folder: page.Folder, Text: page.Text, Tonight: page.ID == t.campaign.Tonight}
	if len(page.Pictures) > 0 {
		used := notes.Pictures(page.Text)
		bundled.Pictures = maps.Clone(page.Pictures)
		maps.DeleteFunc(bundled.Pictures, func(name string, _ model.Picture) bool { return !slices.Contains(used, name) })
	}
	return bundled
}

// pageItems leaves out the pages that the campaign has just so, also under the number that an earlier import gave them.
func (t *Table) pageItems(pages []model.BundledPage) (items []ImportItem) {
	titles, had := t.pageNames(), map[[3]string]*model.Page{}
	for _, page := range t.pages {
		for _, title := range []string{page.Title, numberedEnding.ReplaceAllString(page.Title, "")} {
			had[[3]string{match.Fold(title), match.Fold(page.Folder), page.Text}] = page
		}
	}
	for _, page := range pages {
		clash, same := titles.find(page.Title) != "", had[[3]string{match.Fold(page.Title), match.Fold(page.Folder), page.Text}]
		if clash && same != nil && hasPictures(same, page.Pictures) {
			continue
		}
		items = append(items, ImportItem{Name: page.Title, Page: &page, Clash: clash})
		titles.enter(page.Title, model.NewID())
	}
	return items
}

func hasPictures(page *model.Page, pictures map[string]model.Picture) bool {
	for name, picture := range pictures {
		if page.Pictures[name] != picture {
			return false
		}
	}
	return true
}

var numberedEnding = regexp.MustCompile(` \(\d+\)$`)

// CheckPage tidies a page that is to be imported, or says why a campaign could not hold it.
func CheckPage(page *model.BundledPage) (err error) {
	if page.Title, err = cleanName("a page's title", page.Title); err != nil {
		return err
	}
	if page.Folder, err = tidyFolder(page.Folder); err != nil {
		return err
	}
	if err := checkNote(page.Text); err != nil {
		return err
	}
	return checkPictureCount(notes.Pictures(page.Text))
}

func (a *importer) importPage(bundled model.BundledPage, onClash OnClash) (string, error) {
	if err := CheckPage(&bundled); err != nil {
		return "", err
	}
	title, id, err := a.place(a.pages, bundled.Title, onClash)
	if err != nil {
		return "", err
	}
	page := &model.Page{ID: id, Title: title, Folder: bundled.Folder, Text: bundled.Text, Aliases: notes.Aliases(bundled.Text)}
	for name, picture := range bundled.Pictures {
		if image := a.pictures[picture]; len(image) > 0 {
			setPicture(page, name, a.rows.AddPicture(image))
		}
	}
	if a.rows.Pages[id] = page; bundled.Tonight && a.campaign().Tonight == "" {
		a.editCampaign().Tonight = id
	}
	return title, nil
}
