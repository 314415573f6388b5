package notesscreen

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules/narrate"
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
	for n := 2; slices.ContainsFunc(s.desk.Table.Pages().All(), func(p *model.Page) bool { return match.Same(p.Title, title) }); n++ {
		title = fmt.Sprintf("Page %d", n)
	}
	if result, err := s.desk.Try(table.WritePage{Title: &title}); s.desk.Check(err) {
		s.query, s.chosen, s.editing = "", choice{page: result.Created}, true
		s.desk.Stage.Focus(titleKey(result.Created))
	}
}

func (s *Screen) edit() {
	s.editing = true
	s.desk.Stage.Focus(textKey(s.chosen.page))
}

// pagePanes has the page beside what it links to or, while it is edited, its text beside the page.
func (s *Screen) pagePanes(page *model.Page) (middle, side kit.Node) {
	blocks := s.blocks.Get(s.desk, string(page.ID), func() []notes.Block { return s.desk.Read(page.Text) })
	shown := kit.Grow(kit.Scroll{Key: "notes/page/" + string(page.ID), Paged: true, Node: parts.Markdown(s.desk, "notes/link", blocks)})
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
	return kit.Pane(head, shown), s.linksPane(notes.Links(blocks))
}

func (s *Screen) editor(page *model.Page) kit.Node {
	title := kit.Entry{Key: titleKey(page.ID), Text: page.Title, Short: true, Commit: func(text string) { s.desk.Run(table.WritePage{ID: page.ID, Title: &text}) }}
	title.Keys = kit.OnKey(fyne.KeyReturn, s.edit)
	text := kit.Entry{
		Key: textKey(page.ID), Text: page.Text, Lines: 4, Hint: "Write a character’s or a scene’s name, and it becomes a link.",
		Commit: func(text string) { s.desk.Autosave(textKey(page.ID), table.WritePage{ID: page.ID, Text: &text}) },
	}
	return kit.Pane(kit.Row(6, kit.Grow(title), kit.Button{Key: "notes/done", Label: "Done", Primary: true, Do: func() { s.editing = false }}),
		kit.Grow(text), kit.Caption("# Heading    - list    **bold**    *italic*    > read aloud"))
}

func (s *Screen) linksPane(links []notes.Link) kit.Node {
	var cards []kit.Node
	var npcs []*model.Character
	for _, link := range links {
		name, detail := s.describe(link)
		if c := s.desk.Find(link.ID); c != nil && c.Kind == model.NPC && !parts.InScene(s.desk, c.Listing()) {
			npcs = append(npcs, c)
		}
		cards = append(cards, kit.Press{Key: "notes/linked/" + string(link.ID), Fill: kit.CardColor, Do: func() { parts.Follow(s.desk, link) },
			Node: kit.Pad(10, 6, kit.Column(0, kit.Text(name).Bold(), kit.Caption(detail)))})
	}
	if len(cards) == 0 {
		cards = append(cards, kit.Note("The characters, scenes and pages that this page names show here."))
	}
	bring := kit.Button{Label: "Bring NPCs into the scene…", Do: func() { parts.AskBring(s.desk, npcs) }}
	return kit.Pane(kit.Heading("On this page"), kit.Grow(kit.Scroll{Key: "notes/links", Node: kit.Column(kit.Tight, cards...)}), kit.If(len(npcs) > 0, kit.Row(0, bring)))
}

func (s *Screen) describe(link notes.Link) (name, detail string) {
	if c := s.desk.Find(link.ID); c != nil {
		return c.Name, s.desk.Table.Status(c).Summary
	}
	if page := s.desk.Table.Pages().Get(link.ID); page != nil {
		return page.Title, "Page"
	}
	for _, scene := range s.desk.Table.Scenes().All() {
		if scene.ID == link.ID {
			return scene.Name, "Scene, " + narrate.Stage(scene)
		}
	}
	return "", ""
}
