package scenescreen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/table"
	"holoscreen/ui/window/generatedialog"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
	"holoscreen/ui/window/vehicledialog"
)

// AskAdd asks which foes join the scene in view.
func (s *Screen) AskAdd() { parts.AskAddNPCs(s.desk, s.open(), model.Foes) }

func (s *Screen) cast(f *fight.Fight) kit.Node {
	id := f.Scene.ID
	var rows []kit.Node
	for _, group := range f.Contingents() {
		if group[0].Kind != model.PC {
			rows = append(rows, s.contingent(group))
		}
	}
	if len(rows) == 0 {
		rows = append(rows, kit.Note("Nobody is here but the party."))
	}
	head := kit.Row(6, kit.Grow(kit.Heading("Cast")),
		kit.Button{Key: "scenes/people", Label: "Add people…", Do: func() { parts.AskAddNPCs(s.desk, id, model.Neutral) }},
		kit.Button{Key: "scenes/add", Label: "Add foes…", Hint: "Enter", Do: s.AskAdd},
		kit.Button{Key: "scenes/generate", Label: "Generate…", Do: func() { generatedialog.Ask(s.desk, id) }})
	return kit.Column(6, head, kit.Grow(kit.Scroll{Key: "scenes/cast", Paged: true, Node: kit.Column(0, rows...)}))
}

// party has a switch for each player character. Until one is changed, whoever is present takes part.
func (s *Screen) party(f *fight.Fight) kit.Node {
	awaited := s.desk.Table.Scenes().AwaitedParty(f.Scene.ID)
	ticks := kit.Each(s.desk.Party(), func(c *model.Character) kit.Node {
		in := f.Figure(c.ID) != nil || slices.ContainsFunc(awaited, func(l model.Listing) bool { return l.ID == c.ID })
		return kit.Toggle(s.key("party/"+string(c.ID)), c.Name, in, func(on bool) {
			var change table.Command = table.Remove{IDs: []model.ID{c.ID}}
			if on {
				change = table.Add{ID: c.ID}
			}
			s.desk.Run(table.Together{Label: "Party of " + f.Scene.Name, Commands: append(s.seatParty(), change)})
		})
	})
	if len(ticks) == 0 {
		return kit.Row(0, kit.Button{Label: "New character…", Do: s.desk.NewCharacter})
	}
	return kit.Flow(2, ticks...)
}

// seatParty adds those who are ticked only because they are present.
func (s *Screen) seatParty() []table.Command {
	return lists.Map(s.desk.Table.Scenes().AwaitedParty(s.open()), func(l model.Listing) table.Command { return table.Add{ID: l.ID} })
}

// contingent is one line of the cast, with its number and how it enters the scene.
func (s *Screen) contingent(group []*rules.Figure) kit.Node {
	first := group[0]
	key, ids := s.key("group/"+string(first.Seat.ID)), lists.Map(group, func(who *rules.Figure) model.ID { return who.ID })
	entry := []string{string(first.Seat.Side)}
	if f := s.desk.Fight(); first.Vehicle && !first.Seat.Token.Placed && f.Rules.Vehicles != nil {
		positions := lists.Map(group, func(who *rules.Figure) int { return f.Rules.Vehicles.Position(f.Situation, who) })
		at := fmt.Sprint("at ", slices.Min(positions))
		if slices.Max(positions) > slices.Min(positions) {
			at += fmt.Sprint(" to ", slices.Max(positions))
		}
		entry = append(entry, at)
	} else if f.Carrier(first) != nil {
		entry = append(entry, string(first.Aboard.Station))
	}
	if first.Seat.Hidden {
		entry = append(entry, "hidden")
	}
	if first.Manner != model.UsualManner {
		entry = append(entry, string(first.Manner))
	}
	if first.Seat.Due > 0 {
		entry = append(entry, fmt.Sprintf("round %d", first.Seat.Due))
	}
	stepper := kit.Stepper{Key: key, Value: len(group), Max: parts.CountField.Max, Set: func(n int) { s.desk.Run(table.Recount{ID: first.ID, Count: n}) }}
	count := kit.Box{Fill: kit.Background, X: 2, Y: 2, Node: stepper.Around(kit.Wide(22, kit.Text(strconv.Itoa(len(group))).Centered()))}
	how := kit.Dropdown(key+"/entry", strings.Join(entry, " · "), func() { s.pickEntry(first, ids) })
	return kit.Tall(48, kit.ItemCard(kit.SideColor(first.Seat.Side), false, kit.Row(kit.Gap,
		kit.Grow(kit.Column(0, kit.Text(cmp.Or(first.Seat.Group, first.Name)).Bold(), kit.Caption(s.inBrief(first.Character)))), how, count)))
}

// inBrief tells what matters most of someone in a fight.
func (s *Screen) inBrief(c *model.Character) string {
	sheet, status := s.desk.SheetOf(c), s.desk.Table.Status(c)
	facts := []string{status.Summary}
	if c.Vehicle {
		facts = append(facts, fmt.Sprintf("Hull %d", status.MaxHealth))
	} else if stat, ok := sheet.Stat(append(sheet.Glance, "")[0]); ok && status.MaxHealth > 0 {
		facts = append(facts, stat.Label+" "+stat.Text(), fmt.Sprintf("Health %d", status.MaxHealth))
	} else if status.Cost > 0 {
		facts = append(facts, parts.Health(status))
	}
	if len(sheet.Attacks) > 0 {
		facts = append(facts, sheet.Attacks[0].Name+" "+sheet.Attacks[0].Bonus.Text())
	}
	return strings.Join(facts, " · ")
}

func (s *Screen) pickEntry(first *rules.Figure, ids []model.ID) {
	due := parts.Question{
		Title: "Reinforcements", Confirm: "Set", Advice: "Until then they take no turns, and the players see nothing of them. With 1 they are there from the start.",
		Field: rules.Field{Key: "round", Label: "Arrive in round", Kind: rules.NumberField, Min: 1, Max: table.MaxRounds, Default: model.Number(max(2, first.Seat.Due))},
		Command: func(v model.Value) table.Command {
			return table.SetDue{IDs: ids, Round: v.Number}
		},
	}
	options := []kit.Option{
		{Label: "Hidden from the players", Current: first.Seat.Hidden, Do: s.desk.Runs(table.Hide{IDs: ids, Hidden: !first.Seat.Hidden})},
		{Label: "Arrive in a later round…", Current: first.Seat.Due > 0, Do: func() { due.Ask(s.desk) }},
	}
	if s.desk.Find(first.ID) != nil {
		options = append(options, kit.Option{Label: "Open sheet", Do: func() { s.desk.ShowCharacter(first.ID) }})
	}
	options = append(options, vehicledialog.Options(s.desk, ids)...)
	for i, side := range parts.Sides {
		options = append(options, kit.Option{Group: "Side", Label: parts.SideLabels[i], Current: side == first.Seat.Side, Do: s.desk.Runs(table.ChangeSide{IDs: ids, Side: side})})
	}
	if !first.Vehicle {
		options = append(options, parts.MannerOptions(s.desk, first.Manner, ids)...)
	}
	s.desk.Stage.Pick(&kit.Picker{Width: 260, Options: options})
}
