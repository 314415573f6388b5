package printdialog

import (
	"cmp"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/paper"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
)

// kinds has each kind's words: its title, a hint under it, a note on what it holds, and the end of its file's name.
var kinds = map[paper.Kind]struct{ title, hint, note, file string }{
	paper.Sheets:    {"Character sheets", "A page each", "Your own notes are not on these pages.", "sheets"},
	paper.Powers:    {"Power cards", "Nine to a page", "Each card has its owner’s numbers, when unhurt.", "power cards"},
	paper.Blank:     {"Blank sheet", "To fill in by hand", "Choose the number of copies in the PDF viewer.", "blank sheet"},
	paper.Cards:     {"NPC cards", "Up to ten to a page", "Your own notes are not on these cards.", "cards"},
	paper.Roster:    {"Warband roster", "Models, points and rules", "Your own notes are not on these pages.", "roster"},
	paper.Pack:      {"Scene pack", "Its notes, cast and map", "For your eyes only: it has your notes, and hidden foes.", "pack"},
	paper.Tonight:   {"Tonight’s pack", "Your notes, and the scenes", "Your own pages come first. The sheets at the end are to hand out.", "pack"},
	paper.Reference: {"GM reference", "The rules and the party", "The rules have this campaign’s house rules written in.", "reference"},
}

func (g *dialog) kinds() kit.Node {
	all := paper.KindsFor(g.desk.Table)
	cursor := slices.Index(all, g.Kind)
	return kit.List{
		Key: kindsKey, Count: len(all), Cursor: cursor, Height: kit.Even(52),
		Choose: func(i int) { g.Kind, g.preview.page = all[i], 0 },
		Row: func(i int) kit.Node {
			return kit.ItemCard(kit.Color{}, i == cursor, kit.Row(0, kit.Grow(kit.Column(0, kit.Text(kinds[all[i]].title).Bold(), kit.Caption(kinds[all[i]].hint)))))
		},
	}
}

// cast returns the choice for the kind in view. It starts with the characters in view, if they suit it.
func (g *dialog) cast() *tickList {
	if g.casts[g.Kind] == nil {
		g.casts[g.Kind] = g.newCast()
	}
	return g.casts[g.Kind]
}

func (g *dialog) newCast() *tickList {
	if g.Kind == paper.Roster {
		return warbandList(g.desk.Table, g.Warband)
	}
	c := &tickList{}
	if g.Kind == paper.Blank || g.Kind == paper.Pack {
		return c
	}
	offered := slices.DeleteFunc(g.desk.Table.Roster().List(model.PC), func(l model.Listing) bool { return l.Presence == model.Retired })
	if g.Kind == paper.Cards {
		offered = g.desk.Table.Roster().List(model.NPC)
	}
	if g.Kind == paper.Sheets || g.Kind == paper.Tonight {
		offered = append(offered, lists.Map(paper.Vehicles(g.desk.Table), func(id model.ID) model.Listing { return g.desk.Find(id).Listing() })...)
	}
	if g.Kind == paper.Sheets && !g.desk.Table.Stashed().Empty() {
		offered = append(offered, g.desk.Table.Stash().Listing())
	}
	c.offered = lists.Map(offered, characterRow)
	if g.Kind == paper.Sheets || g.Kind == paper.Tonight {
		var err error
		c.changed, err = paper.Changed(g.desk.Table)
		g.desk.Check(err)
	}
	inView := slices.DeleteFunc(slices.Clone(g.Characters), func(id model.ID) bool {
		found := g.desk.Find(id)
		return found == nil || g.Kind == paper.Reference || (g.Kind == paper.Cards && found.Kind == model.PC) || (g.Kind != paper.Sheets && found.Kind == model.Stash)
	})
	switch {
	case g.Kind == paper.Tonight:
		c.tickOnly(c.changed)
	case len(inView) == 0:
		c.tickOnly(c.all())
	default:
		for _, id := range inView {
			if !slices.Contains(c.all(), id) {
				c.offered = append(c.offered, characterRow(g.desk.Find(id).Listing()))
			}
		}
		c.tickOnly(inView)
		c.cursor = slices.Index(c.all(), inView[0])
	}
	return c
}

func characterRow(l model.Listing) tickRow { return tickRow{l.ID, l.Name} }

// warbandList offers every warband, and ticks one or else all.
func warbandList(t *table.Table, wanted model.ID) *tickList {
	c := &tickList{offered: lists.Map(t.Warbands().All(), func(w model.Warband) tickRow { return tickRow{w.ID, w.Name} })}
	if c.tickOnly(c.all()); wanted != "" {
		c.tickOnly([]model.ID{wanted})
	}
	return c
}

// sceneList offers every scene, and ticks those that are to come.
func sceneList(t *table.Table) *tickList {
	c := &tickList{offered: lists.Map(t.Scenes().All(), func(e *model.Scene) tickRow { return tickRow{e.ID, e.Name} })}
	coming := paper.Coming(t)
	if c.tickOnly(coming); len(coming) > 0 {
		c.cursor = slices.Index(c.all(), coming[0])
	}
	return c
}

func (g *dialog) choices() kit.Node {
	var subject, scenes, fresh kit.Node
	title := "Characters"
	switch g.Kind {
	case paper.Pack:
		subject = kit.Labelled("Scene", kit.Dropdown("print/subject", cmp.Or(g.subject(), "None"), g.pickScene))
	case paper.Roster:
		title = "Warbands"
	case paper.Tonight:
		subject = kit.Labelled("Page of notes", kit.Dropdown("print/subject", cmp.Or(g.subject(), "None"), g.pickPage))
		title, g.scenes.fixed = "Sheets to add", g.linked.Get(g.desk, string(g.Page), func() []model.ID { return paper.Linked(g.desk.Table, g.Page) })
		scenes = g.scenes.node("print/scenes", "Scenes")
	default:
	}
	cast := g.cast().node("print/who/"+string(g.Kind), title)
	if cast != nil && (g.Kind == paper.Sheets || g.Kind == paper.Cards || g.Kind == paper.Tonight) {
		fresh = kit.Toggle("print/fresh", "Fresh: no wounds or effects", g.fresh, func(on bool) { g.fresh = on })
	}
	return kit.Column(kit.Gap, subject, scenes, cast, fresh, kit.Note(kinds[g.Kind].note))
}

// subject names the scene or the page of a pack, or the one warband of a roster.
func (g *dialog) subject() string {
	if chosen := g.cast().chosen(); g.Kind == paper.Roster && len(chosen) == 1 {
		return g.cast().offered[slices.Index(g.cast().all(), chosen[0])].name
	}
	if page := g.desk.Table.Pages().Get(g.Page); page != nil && g.Kind == paper.Tonight {
		return page.Title
	}
	if g.Scene != "" && g.Kind == paper.Pack {
		return g.desk.FightIn(g.Scene).Scene.Name
	}
	return ""
}

func (g *dialog) pickScene() {
	kit.PickFrom(g.desk.Stage, g.desk.Table.Scenes().All(), func(e *model.Scene) kit.Option {
		return kit.Option{Label: e.Name, Hint: g.desk.Progress(e), Current: e.ID == g.Scene, Do: func() { g.Scene = e.ID }}
	})
}

func (g *dialog) pickPage() {
	kit.PickFrom(g.desk.Stage, g.desk.Table.Pages().All(), func(page *model.Page) kit.Option {
		return kit.Option{Label: page.Title, Current: page.ID == g.Page, Do: func() { g.Page = page.ID }}
	})
}
