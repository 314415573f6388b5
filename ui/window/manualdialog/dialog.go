// Package manualdialog shows the manual over whatever the GM is doing.
package manualdialog

import (
	"slices"
	"strings"
	"sync"

	"fyne.io/fyne/v2"

	"holoscreen/docs"
	"holoscreen/rules/games"
	"holoscreen/table/notes"
	"holoscreen/ui/manual"
	"holoscreen/ui/window/kit"
)

const searchKey = "manual/search"

// read is not called until the manual is first opened.
var read = sync.OnceValues(func() (*manual.Manual, error) { return manual.Read(docs.Files) })

// Topic is what the GM has in view.
type Topic struct {
	// Pages are the files that cover it. The first is opened, and the others are offered.
	Pages []string
	// Game is the campaign's rule set, if one is open.
	Game string
}

// CommandsPage is the file that lists the table commands.
const CommandsPage = "commands.md"

// GamePage is the file of a rule set's page.
func GamePage(ruleSet string) string { return ruleSet + ".md" }

// Dialog is the manual of one window.
type Dialog struct {
	Stage *kit.Stage

	manual *manual.Manual
	topic  Topic
	// dismiss is nil while it is closed.
	dismiss func()
	here    *place
	// trail is the way back. Running down the list, or typing a search, is one step of it, for which browsing is set.
	trail    []*place
	browsing bool

	query string
	hits  []manual.Hit
	// hit is the one in view, or -1.
	hit int
}

// Show opens the manual, unless it is open.
func (d *Dialog) Show(topic Topic) {
	if d.dismiss != nil {
		return
	}
	loaded, err := read()
	if err != nil {
		d.Stage.Show(kit.Dialog{Title: "Manual", Body: func() kit.Node { return kit.Problem(err) }})
		return
	}
	d.manual, d.topic = loaded, topic
	d.here = d.placeOf(loaded.Page(topic.Pages[0]), 0)
	d.dismiss = d.Stage.Cover(d, searchKey, func() { *d = Dialog{Stage: d.Stage} })
}

func (d *Dialog) visit(to *place, browsing bool) {
	if !browsing || !d.browsing {
		d.trail = append(d.trail, d.here)
	}
	d.here, d.browsing = to, browsing
}

func (d *Dialog) open(page *manual.Page, block int) {
	d.hit = -1
	d.visit(d.placeOf(page, block), false)
}

func (d *Dialog) follow(link notes.Link) {
	page := d.manual.Page(string(link.ID))
	section, _ := page.Section(link.Section) // without one, the top
	d.open(page, section.From)
}

func (d *Dialog) back() {
	if last := len(d.trail) - 1; last >= 0 {
		d.here, d.trail, d.browsing, d.hit = d.trail[last], d.trail[:last], false, -1
	}
}

func (d *Dialog) searching() bool { return strings.TrimSpace(d.query) != "" }

// search sets aside the list of commands and the other games' rules, unless they are the topic.
func (d *Dialog) search(typed string) {
	aside := []string{CommandsPage}
	for _, game := range games.All() {
		if d.topic.Game != "" && game.ID != d.topic.Game {
			aside = append(aside, GamePage(game.ID))
		}
	}
	aside = slices.DeleteFunc(aside, func(file string) bool { return slices.Contains(d.topic.Pages, file) })
	if d.query, d.hits, d.hit = typed, d.manual.Search(typed, aside...), -1; len(d.hits) > 0 {
		d.showHit(0)
	}
}

func (d *Dialog) showHit(i int) {
	d.hit = i
	d.visit(d.placeOfHit(d.hits[i]), true)
}

// Key implements kit.Content.
func (d *Dialog) Key(key fyne.KeyName) {
	switch key {
	case fyne.KeyEscape:
		d.dismiss()
	case fyne.KeyReturn: // it leaves the search box, so that Left goes back
		d.browsing = false
		d.Stage.Unfocus()
	case fyne.KeyLeft:
		d.back()
	case fyne.KeyPageUp:
		d.here.at.Turn(-1)
	case fyne.KeyPageDown:
		d.here.at.Turn(1)
	case fyne.KeyHome:
		d.here.at = kit.Bookmark{}
	case fyne.KeyEnd:
		d.here.at = kit.Bookmark{Part: len(d.here.parts)}
	default:
		d.list().Step(key)
	}
}

// Rune implements kit.Content.
func (d *Dialog) Rune(r rune) {
	if r == ' ' {
		d.here.at.Turn(1)
		return
	}
	d.query = ""
	d.Stage.Type(searchKey, r)
}

// takes is the Keys of a control that would otherwise keep some keys for itself.
func (d *Dialog) takes(keys ...fyne.KeyName) func(fyne.KeyName) bool {
	return func(key fyne.KeyName) bool {
		taken := slices.Contains(keys, key)
		if taken {
			d.Key(key)
		}
		return taken
	}
}
