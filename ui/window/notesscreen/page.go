package notesscreen

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/table/notes"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

func textKey(page model.ID) string  { return "notes/text/" + string(page) }
func titleKey(page model.ID) string { return "notes/title/" + string(page) }

// NewPage starts a page, with its title ready to be typed over.
func (s *Screen) NewPage() {
	title := fmt.Sprintf("Night %d", s.desk.Table.Campaign().Night())
	if s.chosen.folder != "" || s.pageCalled(title) != nil {
		title = s.freeTitle("Page")
	}
	s.newPage(title, s.chosen.folder, "")
}

func (s *Screen) newPage(title, folder, text string) {
	if result, err := s.desk.Try(table.WritePage{Title: &title, Folder: &folder, Text: &text}); s.desk.Check(err) {
		s.Show(result.Created)
		s.editing = true
		s.desk.Stage.Focus(titleKey(result.Created))
	}
}

func (s *Screen) pageCalled(title string) *model.Page {
	page, _ := lists.Find(s.desk.Table.Pages().All(), func(p *model.Page) bool { return match.Same(p.Title, title) })
	return page
}

func (s *Screen) freeTitle(stem string) string {
	for n := 1; ; n++ {
		if title := fmt.Sprint(stem, " ", n); s.pageCalled(title) == nil {
			return title
		}
	}
}

func (s *Screen) edit() {
	s.editing = true
	s.desk.Stage.Focus(textKey(s.chosen.page))
}

// pagePanes has the page beside what it links to or, while it is edited, its text beside the page.
func (s *Screen) pagePanes(page *model.Page) (middle, side kit.Node) {
	blocks := s.text.Blocks(s.desk, page.Text)
	shown := kit.Grow(kit.Scroll{Key: "notes/page/" + string(page.ID), Paged: true, Node: s.text.Page(s.desk, "notes/link", page)})
	if s.editing {
		return s.editor(page), kit.Pane(kit.Heading("As it reads"), shown)
	}
	if len(blocks) == 0 {
		shown = kit.Grow(kit.Note("This page is empty."))
	}
	head := kit.Row(6, kit.Grow(kit.Text(page.Title).Size(20).Bold()),
		kit.If(page.ID != s.desk.Table.Campaign().Tonight, kit.Button{Label: "Use tonight", Do: s.desk.Runs(table.WritePage{ID: page.ID, Tonight: true})}),
		kit.Button{Label: "Print pack", Do: s.desk.PrintInView},
		kit.Button{Key: "notes/delete", Label: "Delete", Do: s.desk.Runs(table.DeletePage{ID: page.ID})},
		kit.Button{Key: "notes/edit", Label: "Edit", Hint: "Enter", Primary: true, Do: s.edit})
	return kit.Pane(head, s.drawAll(page, blocks), shown), s.linksPane(page, notes.Links(blocks))
}

func (s *Screen) editor(page *model.Page) kit.Node {
	title := kit.Entry{Key: titleKey(page.ID), Text: page.Title, Short: true, Commit: func(text string) { s.desk.Run(table.WritePage{ID: page.ID, Title: &text}) }}
	title.Keys = kit.OnKey(fyne.KeyReturn, s.edit)
	text := kit.Entry{
		Key: textKey(page.ID), Text: page.Text, Lines: 4, Hint: "Write a character’s or a scene’s name, and it becomes a link.",
		Commit: func(text string) { s.desk.Autosave(textKey(page.ID), table.WritePage{ID: page.ID, Text: &text}) },
	}
	hints := kit.Column(0, kit.Caption("# Heading    - list    **bold**    *italic*    > read aloud"), kit.Caption("- [ ] tick box    [[Page]]    2d6 rolls when clicked"))
	picture := kit.Button{Key: "notes/illustrate", Label: "Add a picture…", Do: func() {
		parts.AskFile(s.desk, "A picture for "+page.Title, parts.PictureEndings, func(path string) { s.addPictures(page.ID, []string{path}) })
	}}
	return kit.Pane(kit.Row(6, kit.Grow(title), kit.AtMost(150, s.folderChooser(page)), kit.Button{Key: "notes/done", Label: "Done", Primary: true, Do: func() { s.editing = false }}),
		kit.Grow(text), kit.Row(6, kit.Grow(hints), picture))
}

// drawAll is for a page with several random tables, which are often the parts of one thing.
func (s *Screen) drawAll(page *model.Page, blocks []notes.Block) kit.Node {
	draw := func() { parts.Draw(s.desk, table.RollTable{From: notes.Link{Kind: notes.ToPage, ID: page.ID}}, "") }
	return kit.If(len(notes.RandomTables(blocks)) > 1, kit.Row(0, kit.Button{Key: "notes/draw", Label: "Roll every table", Color: kit.Accent, Do: draw}))
}

func (s *Screen) cards(key string, links []notes.Link) []kit.Node {
	return kit.Each(links, func(link notes.Link) kit.Node {
		name, detail := s.describe(link)
		return kit.Press{Key: key + string(link.ID), Fill: kit.CardColor, Do: func() { parts.Follow(s.desk, link) },
			Node: kit.Pad(10, 6, kit.Column(0, kit.Text(name).Bold(), kit.Caption(detail)))}
	})
}

func (s *Screen) linksPane(page *model.Page, links []notes.Link) kit.Node {
	links = slices.DeleteFunc(links, func(link notes.Link) bool { return link.ID == page.ID })
	var npcs []*model.Character
	for _, link := range links {
		if c := s.desk.Find(link.ID); c != nil && c.Kind == model.NPC && !parts.InScene(s.desk, c.Listing()) {
			npcs = append(npcs, c)
		}
	}
	from := s.linking.Get(s.desk, string(page.ID), func() []notes.Link { return s.desk.Table.Pages().LinkingTo(page) })
	cards := slices.Concat(
		[]kit.Node{kit.Heading("On this page"), kit.If(len(links) == 0, kit.Note("The characters, scenes and pages that this page names show here."))}, s.cards("notes/linked/", links),
		[]kit.Node{kit.Space(0, 6), kit.Heading("What links here"), kit.If(len(from) == 0, kit.Note("No other page or scene names this one."))}, s.cards("notes/linking/", from))
	bring := kit.Button{Label: "Bring NPCs into the scene…", Do: func() { parts.AskBring(s.desk, npcs) }}
	return kit.Pane(kit.Row(kit.Gap, kit.Heading("Folder"), kit.Grow(s.folderChooser(page))),
		kit.Grow(kit.Scroll{Key: "notes/links", Paged: true, Node: kit.Column(kit.Tight, cards...)}), kit.If(len(npcs) > 0, kit.Row(0, bring)))
}

func (s *Screen) describe(link notes.Link) (name, detail string) {
	if c := s.desk.Find(link.ID); c != nil {
		return c.Name, s.desk.Table.Status(c).Summary
	}
	if page := s.desk.Table.Pages().Get(link.ID); page != nil {
		return page.Title, strings.TrimSuffix("Page in "+page.Folder, " in ")
	}
	for _, scene := range s.desk.Table.Scenes().All() {
		if scene.ID == link.ID {
			return scene.Name, "Scene, " + s.desk.Progress(scene)
		}
	}
	return "", ""
}
