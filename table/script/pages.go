package script

import (
	"cmp"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/table/notes"
)

var pageVerbs = []Verb{
	{Name: "page", Usage: "page TITLE [text=TEXT] [add=TEXT] [picture=FILE] [tick=WORDS] [untick=WORDS] [folder=NAME] [name=NEW] [tonight=yes]", Help: "Make or change a page of notes",
		Details: "\\n is a line break, and add= appends a line.",
		read:    readPage},
	{Name: "unpage", Usage: "unpage TITLE", Help: "Delete a page of notes", read: readUnpage},
	{Name: "folder", Usage: "folder NAME name=NEW", Help: "Rename a folder of pages", read: readFolder},
	{Name: "draw", Usage: "draw PAGE[#HEADING] [check=DICE]", Help: "Roll a random table in the notes, in private",
		Details: "Without a heading it rolls every table on the page or in the scene's notes, or else its first list. A heading can also name a plain list. check=5,9 gives real dice, in the order of the rolls. publish last shows the result.",
		read:    readDraw},
	{Name: "tables", Usage: "tables [NAME]", Help: "Copy the ready-made random tables, or one of them, into the notes",
		Details: "One table brings with it those that it names.",
		read:    readTables},
}

// readPage takes \n in a text for a line break.
func readPage(p *parser) table.Command {
	given := p.options(p.pairs(), nil, "text", "add", keyName, "tonight", "folder", "picture", "tick", "untick")
	title, text := p.remainder("the title"), ""
	write := table.WritePage{Title: &title, Text: &text, Tonight: p.values(given, tonightField).On("tonight")}
	for _, page := range p.table.Pages().All() {
		if match.Same(page.Title, title) {
			write.ID, title, text = page.ID, page.Title, page.Text
		}
	}
	if name, ok := given[keyName]; ok {
		title = name
	}
	if folder, ok := given["folder"]; ok {
		write.Folder = &folder
	}
	if whole, ok := given["text"]; ok {
		text = strings.ReplaceAll(whole, `\n`, "\n")
	}
	if more, ok := given["add"]; ok {
		text = strings.TrimPrefix(text+"\n"+strings.ReplaceAll(more, `\n`, "\n"), "\n")
	}
	for _, key := range []string{"tick", "untick"} {
		if words, ok := given[key]; ok {
			text = p.setBox(text, words, key == "tick")
		}
	}
	if path := given["picture"]; path != "" {
		write.Picture = &table.PagePicture{File: path, Slide: p.slide(path)}
	}
	return write
}

var tonightField = []rules.Field{{Key: "tonight", Kind: rules.SwitchField}}

// setBox ticks or clears the box that some words name.
func (p *parser) setBox(text, words string, ticked bool) string {
	boxes := slices.DeleteFunc(notes.Read(text, &notes.Index{}), func(b notes.Block) bool { return b.Box == nil })
	found := pick(p, "tick box", words, boxes, func(b notes.Block) []string { return []string{notes.Plain(b.Spans)} })
	if found.Box == nil {
		return text
	}
	return found.Box.Set(text, ticked)
}

func readUnpage(p *parser) table.Command {
	page := pick(p, "page", p.remainder("the title"), p.table.Pages().All(), func(page *model.Page) []string { return []string{page.Title} })
	return table.DeletePage{ID: cmp.Or(page, &model.Page{}).ID}
}

func readFolder(p *parser) table.Command {
	name, given := p.options(p.pairs(), nil, keyName)[keyName]
	if !given {
		p.missing("the new name")
	}
	return table.RenameFolder{Folder: p.name("folder", p.remainder("the folder"), p.table.Pages().Folders()), Name: name}
}

// readDraw takes a scene's name too, for a table in its notes. A page wins.
func readDraw(p *parser) table.Command {
	draw := table.RollTable{Typed: p.call(p.options(p.pairs(), nil, "check"), "check")}
	name, pages := p.remainder("the page"), p.table.Pages().All()
	named := func(page *model.Page) bool { return match.Same(page.Title, name) }
	if !slices.ContainsFunc(pages, named) {
		name, draw.From.Section, _ = strings.Cut(name, "#")
	}
	scene, isScene := lists.Find(p.table.Scenes().All(), func(s *model.Scene) bool { return match.Same(s.Name, name) })
	if isScene && !slices.ContainsFunc(pages, named) {
		draw.From.Kind, draw.From.ID = notes.ToScene, scene.ID
		return draw
	}
	page := pick(p, "page", name, pages, func(page *model.Page) []string { return append([]string{page.Title}, page.Aliases...) })
	draw.From.Kind, draw.From.ID = notes.ToPage, cmp.Or(page, &model.Page{}).ID
	return draw
}

func readTables(p *parser) table.Command {
	if len(p.words) == 0 {
		return table.CopyTables{}
	}
	titles := lists.Map(table.StockTables(), func(page model.BundledPage) string { return page.Title })
	return table.CopyTables{Title: p.name("table", p.remainder("the table"), titles)}
}
