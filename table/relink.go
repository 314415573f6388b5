package table

import (
	"regexp"
	"strings"

	"holoscreen/model"
)

// relink has the [[links]] to a page follow it to its new title, so that a table which names it goes on working.
func (d *draft) relink(from string, to *model.Page) {
	if strings.ContainsAny(to.Title, "[]|") {
		return // no link can name it
	}
	link := regexp.MustCompile(`(?i)\[\[(?:[^\[\]|#\n]*/)? *` + regexp.QuoteMeta(from) + ` *(\]\]|\\?\||#)`)
	renamed := func(text string) string {
		return link.ReplaceAllString(text, "[["+strings.ReplaceAll(to.Title, "$", "$$")+"$1")
	}
	to.Text = renamed(to.Text)
	for id, old := range d.table.pages {
		if text := renamed(old.Text); text != old.Text && id != to.ID {
			page := *old
			page.Text, d.rows.Pages[id] = text, &page
		}
	}
	for id := range d.table.scenes {
		if old := d.scene(id); renamed(old.Notes) != old.Notes {
			d.rows.Scenes[id] = old.Clone()
			d.rows.Scenes[id].Notes = renamed(old.Notes)
		}
	}
}
