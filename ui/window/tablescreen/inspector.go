package tablescreen

import (
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// inspector shows the selected combatant, or acts on several at once.
func (s *Screen) inspector() kit.Node {
	ids := slices.Clone(s.Subjects())
	if len(ids) == 0 {
		return nil
	}
	more := kit.Dropdown("play/more", "More", s.PickMore)
	if len(ids) > 1 {
		names := lists.Map(ids, func(id model.ID) string { return s.desk.Find(id).Name })
		return kit.Pane(kit.Row(kit.Gap, kit.Grow(kit.Title(parts.Names(s.desk, ids))), more), kit.Note(strings.Join(names, ", ")).AtMost(3),
			kit.Row(kit.Gap, parts.AddEffect(s.desk, "play", ids), kit.Spring(), s.amount.Node(s.desk, ids)))
	}
	c := s.desk.Find(ids[0])
	sheet, status := s.desk.SheetOf(c), s.desk.Table.Status(c)
	health := "Health"
	if c.Vehicle {
		health = "Hull"
	}
	var tiles []kit.Node
	for _, key := range sheet.Glance {
		if stat, ok := sheet.Stat(key); ok {
			tiles = append(tiles, kit.Press{Key: "play/glance/" + key, Fill: kit.CardColor, MouseOnly: true, Do: func() { s.explain(c, stat) }, Node: kit.Tile(kit.TileValue(stat.Text()), stat.Label)})
		}
	}
	return kit.Pane(
		kit.Row(kit.Gap, kit.Shrink(kit.Title(c.Name).Size(15)), kit.Grow(kit.Caption(status.Summary).Spare()), more),
		kit.Grid(len(tiles), kit.Tight, tiles...),
		kit.If(status.MaxHealth > 0, kit.Row(6, kit.Shrink(kit.Caption(health).Spare()), kit.Text(parts.Health(status)).Bold(), kit.Spring(), s.amount.Node(s.desk, ids))),
		parts.Effects(s.desk, "play", c),
		brief(narrate.LearnedLabel(c, "Knows"), parts.Knows(c), kit.Muted), brief("Notes", c.Notes, kit.Muted), brief("GM", c.Secrets, kit.Secret),
		kit.If(!s.showsPage(), brief("Scene", s.desk.Fight().Scene.Notes, kit.Secret)))
}

func brief(label, text string, color kit.Color) kit.Node {
	return kit.If(text != "", kit.Wrap(kit.Caption(label).In(color), kit.Long(text).Small()).AtMost(2))
}

func (s *Screen) explain(c *model.Character, stat rules.Stat) {
	s.desk.Stage.Show(kit.Dialog{Title: c.Name + ": " + stat.Label + " " + stat.Text(), Width: 340, Body: func() kit.Node { return parts.Terms(stat) }})
}
