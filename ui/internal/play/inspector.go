package play

import (
	"slices"
	"strings"

	"holoscreen/internal/table"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/ui/internal/kit"
	"holoscreen/ui/internal/parts"
)

// inspector shows the selected combatant, or acts on several at once.
func (s *Screen) inspector() kit.Node {
	ids := slices.Clone(s.Subjects())
	if len(ids) == 0 {
		return nil
	}
	more := kit.If(len(ids) == 1 || s.Fight().Figure(ids[0]) != nil, kit.Dropdown("play/more", "More", s.PickMore))
	if len(ids) > 1 {
		names := make([]string, len(ids))
		for i, id := range ids {
			names[i] = s.Find(id).Name
		}
		return kit.Pane(kit.Row(kit.Gap, kit.Grow(kit.Title(parts.Names(s.Desk, ids))), more), kit.Note(strings.Join(names, ", ")).AtMost(3),
			kit.Row(kit.Gap, parts.AddEffect(s.Desk, "play", ids), kit.Spring(), s.amount.Node(s.Desk, ids)))
	}
	c := s.Find(ids[0])
	sheet, status := s.Rules().Sheet(c), s.Rules().Status(c)
	var tiles []kit.Node
	for _, key := range sheet.Glance {
		if stat, ok := sheet.Stat(key); ok {
			tiles = append(tiles, kit.Press{Key: "play/glance/" + key, Fill: kit.CardColor, MouseOnly: true, Do: func() { s.explain(c, stat) }, Node: kit.Tile(kit.TileValue(stat.Text()), stat.Label)})
		}
	}
	learned := make([]string, len(c.Learned))
	for i, l := range c.Learned {
		learned[i] = l.Name
	}
	return kit.Pane(
		kit.Row(kit.Gap, kit.Shrink(kit.Title(c.Name).Size(15)), kit.Grow(kit.Caption(status.Summary).Spare()), more),
		kit.Grid(len(tiles), kit.Tight, tiles...),
		kit.If(status.MaxHealth > 0, kit.Row(6, kit.Shrink(kit.Caption("Health").Spare()), kit.Text(parts.Health(status)).Bold(), kit.Spring(), s.amount.Node(s.Desk, ids))),
		parts.Effects(s.Desk, "play", c),
		brief("Knows", strings.Join(learned, ", "), kit.Muted), brief("Notes", c.Notes, kit.Muted), brief("GM", c.Secrets, kit.Secret))
}

func brief(label, text string, color kit.Color) kit.Node {
	return kit.If(text != "", kit.Wrap(kit.Caption(label).In(color), kit.Long(text).Small()).AtMost(2))
}

func (s *Screen) explain(c *model.Character, stat rules.Stat) {
	s.Stage.Show(kit.Dialog{Title: c.Name + ": " + stat.Label + " " + stat.Text(), Width: 340, Body: func() kit.Node { return parts.Terms(stat) }})
}

// PickMore lists the rarer things to do with the selection.
func (s *Screen) PickMore() {
	ids := slices.Clone(s.Subjects())
	var options []kit.Option
	if len(ids) == 1 {
		options = append(options,
			kit.Option{Label: "Open sheet", Do: func() { s.ShowCharacter(ids[0]) }},
			kit.Option{Label: "Act as them", Do: func() { s.setActor(ids[0]) }})
	}
	f := s.Fight()
	if who := f.Figure(ids[0]); who != nil {
		hide := kit.Option{Label: "Hide from the players", Do: s.Runs(table.Hide{IDs: ids, Hidden: !who.Seat.Hidden})}
		if who.Seat.Hidden {
			hide.Label = "Reveal"
		}
		options = append(options, hide, kit.Option{Label: "Remove from the fight", Hint: "Delete", Do: s.Runs(table.Remove{IDs: ids})})
		if len(ids) == 1 && !s.bySide() {
			options = append(options, s.orderOptions(who)...)
		}
		for i, side := range sides[1:] {
			options = append(options, kit.Option{Group: "Side", Label: sideLabels[i+1], Do: s.Runs(table.ChangeSide{IDs: ids, Side: side})})
		}
	}
	s.Stage.Pick(&kit.Picker{Options: options})
}

func (s *Screen) orderOptions(who *rules.Figure) (options []kit.Option) {
	offer := func(applies bool, label string, do func()) {
		if applies {
			options = append(options, kit.Option{Group: "Turn order", Label: label, Do: do})
		}
	}
	f := s.Fight()
	order := f.Combatants()
	at := slices.Index(order, who)
	moveBefore := func(place int) func() {
		move := table.Move{ID: who.ID}
		if place >= 0 && place < len(order) {
			move.Before = order[place].ID
		}
		return s.Runs(move)
	}
	running := f.Encounter.Running()
	offer(running && who.Seat.Holding == 0, "Hold", s.Runs(table.Hold{ID: who.ID}))
	offer(who.Seat.Holding != 0, stepInLabel(who), s.Runs(table.StepIn{ID: who.ID}))
	offer(at > 0, "Move up", moveBefore(at-1))
	offer(at < len(order)-1, "Move down", moveBefore(at+2))
	offer(running, "New initiative…", func() { s.askInitiative(who) })
	offer(who.Seat.Group != "" && !who.Seat.Split, "Split the copies’ initiative", s.Runs(table.Split{ID: who.ID}))
	return options
}

func (s *Screen) askInitiative(who *rules.Figure) {
	typed := ""
	s.Stage.Show(kit.Dialog{
		Title: "Initiative of " + who.Name, Width: 360, Focus: "initiative", Confirm: "Set",
		Body: func() kit.Node {
			entry := kit.Entry{Key: "initiative", Text: typed, Hint: "roll", Width: 64, Changed: func(text string) { typed = text }}
			return kit.Row(kit.Gap, entry, kit.Spring(), s.totalsSwitch("initiative/totals"))
		},
		Do: func() error {
			call, err := s.call(typed)
			if err != nil {
				return err
			}
			return s.Confirm(table.Reroll{ID: who.ID, Call: call})
		},
	})
}
