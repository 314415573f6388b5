package printdialog

import (
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/ui/window/kit"
)

// tickList is a choice among characters or scenes, of which there may be thousands.
type tickList struct {
	offered []tickRow
	ticked  map[model.ID]bool
	// changed are those whose sheets have changed since they were last printed. fixed are the scenes that the page names.
	changed, fixed []model.ID
	cursor         int
}

type tickRow struct {
	id   model.ID
	name string
}

func (c *tickList) all() []model.ID {
	return lists.Map(c.offered, func(row tickRow) model.ID { return row.id })
}

func (c *tickList) chosen() []model.ID {
	return slices.DeleteFunc(c.all(), func(id model.ID) bool { return !c.ticked[id] })
}

func (c *tickList) tickOnly(ids []model.ID) {
	c.ticked = map[model.ID]bool{}
	for _, id := range ids {
		c.ticked[id] = true
	}
}

func (c *tickList) toggle(row int) {
	c.cursor = row
	if id := c.offered[row].id; !slices.Contains(c.fixed, id) {
		c.ticked[id] = !c.ticked[id]
	}
}

// node is nil if nothing is offered.
func (c *tickList) node(key, title string) kit.Node {
	if len(c.offered) == 0 {
		return nil
	}
	head := kit.Row(kit.Tight, kit.Grow(kit.Heading(title)),
		kit.ChipButton(key+"/all", "All", kit.Accent, func() { c.tickOnly(c.all()) }),
		kit.ChipButton(key+"/none", "None", kit.Accent, func() { c.tickOnly(nil) }))
	return kit.Grow(kit.Column(kit.Tight, head, kit.Grow(kit.List{
		Key: key, Count: len(c.offered), Cursor: c.cursor, Height: kit.Even(28),
		Choose: func(row int) { c.cursor = row },
		Click:  func(row int, _ bool) { c.toggle(row) },
		Keys:   kit.OnKey(fyne.KeySpace, func() { c.toggle(c.cursor) }),
		Row: func(row int) kit.Node {
			id := c.offered[row].id
			fixed := slices.Contains(c.fixed, id)
			return kit.Item(row == c.cursor, kit.Row(kit.Gap, kit.Tick(c.ticked[id] || fixed), kit.Grow(kit.Text(c.offered[row].name)),
				kit.If(fixed, kit.Caption("on the page")), kit.If(slices.Contains(c.changed, id), kit.Caption("needs printing").In(kit.Warning))))
		},
	})))
}
