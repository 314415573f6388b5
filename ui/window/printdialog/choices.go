package printdialog

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/paper"
	"holoscreen/rules/narrate"
	"holoscreen/ui/window/kit"
)

// kinds has each kind's words: its title, a hint under it, a note on what it holds, and the end of its file's name.
var kinds = map[paper.Kind]struct{ title, hint, note, file string }{
	paper.Sheets:    {"Character sheets", "A page each", "Your own notes are not on these pages.", "sheets"},
	paper.Powers:    {"Power cards", "Nine to a page", "Each card has its owner’s numbers, when unhurt.", "power cards"},
	paper.Blank:     {"Blank sheet", "To fill in by hand", "Choose the number of copies in the PDF viewer.", "blank sheet"},
	paper.Cards:     {"NPC cards", "Up to ten to a page", "Your own notes are not on these cards.", "cards"},
	paper.Pack:      {"Encounter pack", "Notes, turn order and foes", "For your eyes only: it has your notes, and hidden foes.", "pack"},
	paper.Tonight:   {"Tonight’s pack", "Notes, and all that they name", "Your own pages come first. The sheets at the end are to hand out.", "pack"},
	paper.Reference: {"GM reference", "The rules and the party", "The rules have this campaign’s house rules written in.", "reference"},
}

func (g *dialog) kinds() kit.Node {
	all := paper.Kinds()
	cursor := slices.Index(all, g.Kind)
	return kit.List{
		Key: kindsKey, Count: len(all), Cursor: cursor, Height: kit.Even(52),
		Choose: func(i int) { g.Kind, g.preview.page = all[i], 0 },
		Row: func(i int) kit.Node {
			return kit.ItemCard(kit.Color{}, i == cursor, kit.Row(0, kit.Grow(kit.Column(0, kit.Text(kinds[all[i]].title).Bold(), kit.Caption(kinds[all[i]].hint)))))
		},
	}
}

// characterChoice is a choice among characters, of whom there may be thousands.
type characterChoice struct {
	offered []model.Listing
	ticked  map[model.ID]bool
	// changed are those whose sheets have changed since they were last printed.
	changed []model.ID
	cursor  int
}

func (c *characterChoice) chosen() []model.ID {
	return slices.DeleteFunc(listed(c.offered), func(id model.ID) bool { return !c.ticked[id] })
}

func (c *characterChoice) tickOnly(ids []model.ID) {
	c.ticked = map[model.ID]bool{}
	for _, id := range ids {
		c.ticked[id] = true
	}
}

// cast returns the choice for the kind in view. It starts with the characters in view, if they suit it.
func (g *dialog) cast() *characterChoice {
	if g.casts[g.Kind] == nil {
		g.casts[g.Kind] = g.newCast()
	}
	return g.casts[g.Kind]
}

func (g *dialog) newCast() *characterChoice {
	c := &characterChoice{}
	if g.Kind == paper.Blank || g.Kind == paper.Pack {
		return c
	}
	c.offered = slices.DeleteFunc(g.desk.Table.Roster().List(model.PC), func(l model.Listing) bool { return l.Presence == model.Retired })
	if g.Kind == paper.Cards {
		c.offered = g.desk.Table.Roster().List(model.NPC)
	}
	if g.Kind == paper.Sheets || g.Kind == paper.Tonight {
		var err error
		c.changed, err = paper.Changed(g.desk.Table)
		g.desk.Check(err)
	}
	inView := slices.DeleteFunc(slices.Clone(g.Characters), func(id model.ID) bool {
		found := g.desk.Find(id)
		return found == nil || g.Kind == paper.Reference || (g.Kind == paper.Cards && found.Kind == model.PC)
	})
	switch {
	case g.Kind == paper.Tonight:
		c.tickOnly(c.changed)
	case len(inView) == 0:
		c.tickOnly(listed(c.offered))
	default:
		for _, id := range inView {
			if !slices.Contains(listed(c.offered), id) {
				c.offered = append(c.offered, g.desk.Find(id).Listing())
			}
		}
		c.tickOnly(inView)
		c.cursor = slices.Index(listed(c.offered), inView[0])
	}
	return c
}

func listed(listings []model.Listing) []model.ID {
	return lists.Map(listings, func(l model.Listing) model.ID { return l.ID })
}

func (g *dialog) choices() kit.Node {
	var subject, fresh kit.Node
	switch g.Kind {
	case paper.Pack:
		subject = kit.Labelled("Encounter", kit.Dropdown("print/subject", cmp.Or(g.subject(), "None"), g.pickScene))
	case paper.Tonight:
		subject = kit.Labelled("Page of notes", kit.Dropdown("print/subject", cmp.Or(g.subject(), "None"), g.pickPage))
	default:
	}
	if g.Kind == paper.Sheets || g.Kind == paper.Cards || g.Kind == paper.Tonight {
		fresh = kit.Toggle("print/fresh", "Fresh: no wounds or effects", g.fresh, func(on bool) { g.fresh = on })
	}
	note := kit.Note(kinds[g.Kind].note)
	if len(g.cast().offered) == 0 {
		return kit.Column(kit.Gap, subject, note)
	}
	return kit.Column(kit.Gap, subject, kit.Grow(g.cast().node(g.Kind)), fresh, note)
}

func (c *characterChoice) node(kind paper.Kind) kit.Node {
	toggle := func(row int) { c.cursor, c.ticked[c.offered[row].ID] = row, !c.ticked[c.offered[row].ID] }
	title := "Characters"
	if kind == paper.Tonight {
		title = "Sheets to add"
	}
	head := kit.Row(kit.Tight, kit.Grow(kit.Heading(title)),
		kit.ChipButton("print/all", "All", kit.Accent, func() { c.tickOnly(listed(c.offered)) }),
		kit.ChipButton("print/none", "None", kit.Accent, func() { c.tickOnly(nil) }))
	return kit.Column(kit.Tight, head, kit.Grow(kit.List{
		Key: "print/who/" + string(kind), Count: len(c.offered), Cursor: c.cursor, Height: kit.Even(28),
		Choose: func(row int) { c.cursor = row },
		Click:  func(row int, _ bool) { toggle(row) },
		Keys:   kit.OnKey(fyne.KeySpace, func() { toggle(c.cursor) }),
		Row: func(row int) kit.Node {
			who := c.offered[row]
			return kit.Item(row == c.cursor, kit.Row(kit.Gap, kit.Tick(c.ticked[who.ID]), kit.Grow(kit.Text(who.Name)),
				kit.If(slices.Contains(c.changed, who.ID), kit.Caption("needs printing").In(kit.Warning))))
		},
	}))
}

// subject names the scene or the page of a pack.
func (g *dialog) subject() string {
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
		return kit.Option{Label: e.Name, Hint: narrate.Stage(e), Current: e.ID == g.Scene, Do: func() { g.Scene = e.ID }}
	})
}

func (g *dialog) pickPage() {
	kit.PickFrom(g.desk.Stage, g.desk.Table.Pages().All(), func(page *model.Page) kit.Option {
		return kit.Option{Label: page.Title, Current: page.ID == g.Page, Do: func() { g.Page = page.ID }}
	})
}
