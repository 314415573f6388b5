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

// A text in the inspector gets briefLines. With no fight on, the GM's notes get talkingLines: enough for a want, a secret and a quirk.
const briefLines, talkingLines = 2, 6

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
	var tiles []kit.Node
	for _, key := range sheet.Glance {
		if stat, ok := sheet.Stat(key); ok {
			tiles = append(tiles, kit.Press{Key: "play/glance/" + key, Fill: kit.CardColor, MouseOnly: true, Do: func() { s.explain(c, stat) }, Node: kit.Tile(kit.TileValue(stat.Text()), stat.Label)})
		}
	}
	secretLines := briefLines
	if s.showsPage() {
		secretLines = talkingLines
	}
	return kit.Pane(
		kit.Row(kit.Gap, kit.Shrink(kit.Title(c.Name).Size(15)), kit.Grow(kit.Caption(status.Summary).Spare()), more),
		kit.Grid(len(tiles), kit.Tight, tiles...),
		kit.If(status.MaxHealth > 0, kit.Row(6, kit.Shrink(kit.Caption(narrate.HealthLabel(status)).Spare()), kit.Text(parts.Health(status)).Bold(), kit.Spring(), s.amount.Node(s.desk, ids))),
		parts.Effects(s.desk, "play", c),
		s.brief(narrate.LearnedLabel(c, "Knows"), parts.Knows(c), kit.Muted, briefLines),
		s.brief("Notes", c.Notes, kit.Muted, briefLines), s.brief("GM", c.Secrets, kit.Secret, secretLines),
		kit.If(!s.showsPage(), s.brief("Scene", s.desk.Fight().Scene.Notes, kit.Secret, briefLines)))
}

// brief is the first lines of a text, and a click shows all of it.
func (s *Screen) brief(label, text string, color kit.Color, lines int) kit.Node {
	whole := func() {
		s.desk.Stage.Show(kit.Dialog{Title: label, Width: 560, Body: func() kit.Node { return kit.Wrap(kit.Long(text)) }})
	}
	return kit.If(text != "", kit.Press{Key: "play/brief/" + label, MouseOnly: true, Do: whole, Node: kit.Wrap(kit.Caption(label).In(color), kit.Long(text).Small()).AtMost(lines)})
}

func (s *Screen) explain(c *model.Character, stat rules.Stat) {
	s.desk.Stage.Show(kit.Dialog{Title: c.Name + ": " + stat.Label + " " + stat.Text(), Width: 340, Body: func() kit.Node { return parts.Terms(stat) }})
}
