package manualdialog

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/ui/manual"
	"holoscreen/ui/window/kit"
)

const (
	widest, listWidth, outlineWidth = 1320, 270, 190
	// roomy is the least width at which there is room for the outline.
	roomy = 1100
)

// Build implements kit.Content.
func (d *Dialog) Build() kit.Node {
	search := kit.Entry{Key: searchKey, Text: d.query, Hint: "Search the manual", Changed: d.search, Keys: d.takes(fyne.KeyPageUp, fyne.KeyPageDown)}
	if d.query == "" {
		search.Keys = d.takes(fyne.KeyPageUp, fyne.KeyPageDown, fyne.KeyLeft, fyne.KeyHome, fyne.KeyEnd)
	}
	list := kit.Node(d.list())
	if d.searching() && len(d.hits) == 0 {
		list = kit.Pad(10, 4, kit.Note("No section has all of those words."))
	}
	side := kit.Column(kit.Gap, search, kit.Grow(list))
	text, outline, foot := kit.Document{Key: "manual/text", Parts: d.here.parts, At: &d.here.at}, d.outline(), d.foot()
	return kit.Pad(12, 10, kit.ByWidth(func(width float32) kit.Node {
		body := kit.Abreast(18, kit.Wide(listWidth, side), kit.Grow(text), kit.If(width >= roomy, kit.Wide(outlineWidth, outline)))
		panel := kit.Box{Fill: kit.PaneColor, Border: kit.Control, X: 14, Y: 12, Node: kit.Column(kit.Gap, kit.Grow(body), kit.Rule(), foot)}
		return kit.Pad(max(0, width-widest)/2, 0, panel)
	}))
}

func (d *Dialog) foot() kit.Node {
	back := kit.Button{Key: "manual/back", Label: "Back", Hint: "Left"}
	if len(d.trail) > 0 {
		back.Do = d.back
	}
	var related []kit.Node
	for _, file := range d.topic.Pages {
		if page := d.manual.Page(file); page != d.here.page {
			related = append(related, kit.ChipButton("manual/related/"+file, page.Title, kit.Accent, func() { d.open(page, 0) }))
		}
	}
	return kit.Row(kit.Gap, back, kit.If(len(related) > 0, kit.Caption("For this screen:")), kit.Shrink(kit.Row(kit.Tight, related...)),
		kit.Grow(kit.Caption("Up and Down choose · Page Up and Page Down scroll · Tab goes to the links").Right().Spare()),
		kit.Button{Key: "manual/close", Label: "Close", Hint: "Esc", Do: func() { d.dismiss() }})
}

// list has the pages, or what a search has found.
func (d *Dialog) list() kit.List {
	keys := d.takes(fyne.KeyPageUp, fyne.KeyPageDown)
	if d.searching() {
		return kit.List{Key: "manual/hits", Count: len(d.hits), Cursor: d.hit, Height: kit.Even(72), Choose: d.showHit, Row: d.hitRow, Keys: keys}
	}
	pages := d.manual.Pages
	return kit.List{
		Key: "manual/pages", Count: len(pages), Cursor: slices.Index(pages, d.here.page), Height: kit.Even(25), Keys: keys,
		Choose: func(i int) { d.visit(d.placeOf(pages[i], 0), true) },
		Click:  func(i int, _ bool) { d.open(pages[i], 0) },
		Row: func(i int) kit.Node {
			if pages[i] == d.here.page {
				return kit.Item(true, kit.Text(pages[i].Title).Bold())
			}
			return kit.Item(false, kit.Text(pages[i].Title))
		},
	}
}

func (d *Dialog) hitRow(i int) kit.Node {
	hit := d.hits[i]
	return kit.Item(i == d.hit, kit.Pad(0, 3, kit.Column(0, kit.Text(hit.Section.Title).Bold(),
		kit.If(hit.Section.From > 0, kit.Caption(hit.Page.Title).In(kit.Accent)), kit.Excerpt{Label: kit.Caption(hit.Excerpt), Lines: 2, Pitch: 15})))
}

// outline lists the sections of the page in view.
func (d *Dialog) outline() kit.Node {
	page := d.here.page
	if len(page.Sections) < 2 {
		return kit.Space(0, 0)
	}
	rows := kit.Each(page.Sections[1:], func(section manual.Section) kit.Node {
		label := kit.Wrap(kit.Long(section.Title).Size(12).In(kit.Muted))
		return kit.Press{Key: fmt.Sprint("manual/section/", section.From), Do: func() { d.open(page, section.From) },
			Node: kit.Pad(kit.Tight, 3, kit.Row(0, kit.If(section.Level > 2, kit.Space(10, 0)), kit.Grow(label)))}
	})
	return kit.Column(kit.Tight, kit.Pad(kit.Tight, kit.Tight, kit.Heading("On this page")), kit.Grow(kit.Scroll{Key: "manual/outline/" + page.File, Node: kit.Column(0, rows...)}))
}
