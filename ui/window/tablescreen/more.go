package tablescreen

import (
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
	"holoscreen/ui/window/vehicledialog"
)

// PickMore lists the rarer things to do with the selection.
func (s *Screen) PickMore() { s.pickMore(slices.Clone(s.Subjects())) }

func (s *Screen) pickMore(ids []model.ID) {
	var options []kit.Option
	if len(ids) == 1 {
		options = append(options, s.sheetOption(ids[0]), s.actOption(ids[0]))
		c := s.desk.Find(ids[0])
		for _, effect := range parts.EffectsOf(c) {
			options = append(options, kit.Option{Label: "Time left of " + effect.Name + "…", Do: func() { parts.AskDuration(s.desk, c, effect) }})
		}
	} else {
		options = append(options, kit.Option{Label: "All roll…", Do: func() { parts.AskCheck(s.desk, ids) }})
	}
	npcs := slices.DeleteFunc(lists.Map(ids, s.desk.Find), func(c *model.Character) bool { return c == nil || c.Kind == model.PC })
	if spoils := s.desk.Table.Characters().Spoils(npcs...); !spoils.Empty() {
		options = append(options, kit.Option{Label: "Loot…", Do: func() { parts.AskLoot(s.desk, spoils) }})
	}
	if s.noScene() {
		options = append(options, kit.Option{Label: "Leave the scene", Hint: "Delete", Do: s.desk.Runs(table.SetPresence{IDs: ids, Presence: model.Absent})})
	}
	if who := s.desk.Fight().Figure(ids[0]); who != nil {
		options = slices.Concat(options, vehicledialog.Options(s.desk, ids), s.castOptions(who, ids))
	}
	s.desk.Stage.Pick(&kit.Picker{Options: options})
}

// castOptions are for those in the scene, of whom who is the first.
func (s *Screen) castOptions(who *rules.Figure, ids []model.ID) []kit.Option {
	f, remove := s.desk.Fight(), s.removeOption(ids)
	remove.Hint = "Delete"
	options := []kit.Option{s.hideOption(ids), remove,
		{Label: "Flee", Do: s.desk.Runs(table.Yield{IDs: ids})}, {Label: "Surrender", Do: s.desk.Runs(table.Yield{IDs: ids, Surrender: true})}}
	if who.Seat.Due > 0 {
		options = append(options, kit.Option{Label: "Arrive now", Do: s.desk.Runs(table.SetDue{IDs: ids})})
	}
	if len(ids) == 1 && who.Kind == model.Copy {
		options = append(options, kit.Option{Label: "Befriend, and keep in the roster…", Do: func() { s.askBefriend(who) }})
	}
	options = append(options, s.turnOptions(ids)...)
	if len(ids) == 1 && f.Fighting(who) {
		options = append(options, kit.Option{Group: "Turn order", Label: "Set the actions left…", Do: func() { s.askActions(who) }})
	}
	if len(ids) == 1 && f.Turns().HasInitiative() {
		options = append(options, s.orderOptions(who)...)
	}
	return append(options, s.sideOptions(ids)...)
}

func (s *Screen) sheetOption(id model.ID) kit.Option {
	return kit.Option{Label: "Open sheet", Do: func() { s.desk.ShowCharacter(id) }}
}

func (s *Screen) actOption(id model.ID) kit.Option {
	return kit.Option{Label: "Act as them", Do: func() { s.Prepare(id, "") }}
}

func (s *Screen) hideOption(ids []model.ID) kit.Option {
	if s.hidden(ids[0]) {
		return kit.Option{Label: "Reveal", Do: s.desk.Runs(table.Hide{IDs: ids})}
	}
	return kit.Option{Label: "Hide from the players", Do: s.desk.Runs(table.Hide{IDs: ids, Hidden: true})}
}

func (s *Screen) removeOption(ids []model.ID) kit.Option {
	return kit.Option{Label: "Remove from the scene", Do: s.desk.Runs(table.Remove{IDs: ids})}
}

func (s *Screen) turnOptions(ids []model.ID) (options []kit.Option) {
	f := s.desk.Fight()
	if idle := slices.DeleteFunc(slices.Clone(ids), func(id model.ID) bool { return f.Figure(id) == nil || !f.Figure(id).Seat.Idle }); len(idle) > 0 {
		options = append(options, kit.Option{Group: "Turn order", Label: "Join the fight", Do: s.desk.Runs(table.Enter{IDs: idle})})
	}
	if len(ids) == 1 && f.Fighting(f.Figure(ids[0])) {
		options = append(options, kit.Option{Group: "Turn order", Label: "Give them the turn", Do: func() { s.changeTurn(table.SetTurn{ID: ids[0]}) }})
	}
	return options
}

func (s *Screen) sideOptions(ids []model.ID) (options []kit.Option) {
	for i, side := range parts.Sides {
		options = append(options, kit.Option{Group: "Side", Label: parts.SideLabels[i], Do: s.desk.Runs(table.ChangeSide{IDs: ids, Side: side})})
	}
	return options
}

func (s *Screen) orderOptions(who *rules.Figure) (options []kit.Option) {
	offer := func(applies bool, label string, do func()) {
		if applies {
			options = append(options, kit.Option{Group: "Turn order", Label: label, Do: do})
		}
	}
	f := s.desk.Fight()
	order := f.Fighters()
	at := slices.Index(order, who)
	running := f.Fighting(who)
	offer(running && who.Seat.Holding == 0, "Hold", func() { s.changeTurn(table.Hold{ID: who.ID}) })
	offer(who.Seat.Holding != 0, stepInLabel(who), s.desk.Runs(table.StepIn{ID: who.ID}))
	offer(running && at > 0, "Move up", s.desk.Runs(moveTo(who, order, at-1)))
	offer(running && at < len(order)-1, "Move down", s.desk.Runs(moveTo(who, order, at+2)))
	offer(running, "New initiative…", func() { s.askInitiative(who) })
	offer(who.Seat.Group != "" && !who.Seat.Split, "Split the copies’ initiative", s.desk.Runs(table.Split{ID: who.ID}))
	return options
}

func (s *Screen) askInitiative(who *rules.Figure) {
	typed := ""
	s.desk.Stage.Show(kit.Dialog{
		Title: "Initiative of " + who.Name, Width: 360, Focus: "initiative", Confirm: "Set",
		Body: func() kit.Node {
			entry := kit.Entry{Key: "initiative", Text: typed, Hint: "roll", Width: 64, Changed: func(text string) { typed = text }}
			return kit.Row(kit.Gap, entry, kit.Spring(), parts.TotalsSwitch(s.desk, "initiative/totals"))
		},
		Do: func() error {
			call, err := parts.Call(s.desk, typed)
			if err != nil {
				return err
			}
			return s.desk.Confirm(table.Reroll{ID: who.ID, Call: call})
		},
	})
}

func (s *Screen) askActions(who *rules.Figure) {
	budget := s.ruleSet().Budget
	parts.Question{
		Title: who.Name + "’s turn", Confirm: "Set", Advice: "For one who is not up, this is what their next turn begins with.",
		Field:   rules.Field{Key: "actions", Label: "Actions left", Kind: rules.NumberField, Max: max(4, 2*budget), Default: model.Number(budget)},
		Command: func(v model.Value) table.Command { return table.SetActions{ID: who.ID, Left: v.Number} },
	}.Ask(s.desk)
}

func (s *Screen) askBefriend(who *rules.Figure) {
	parts.Question{
		Title: "Keep " + who.Name, Confirm: "Keep", Advice: "They join the roster, as they are now.",
		Field:   rules.Field{Key: "name", Label: "Their name", Kind: rules.TextField, Default: model.Text(who.Name)},
		Command: func(v model.Value) table.Command { return table.Befriend{ID: who.ID, Name: v.Text} },
	}.Ask(s.desk)
}
