package scenescreen

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/generatedialog"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapscreen"
	"holoscreen/ui/window/parts"
)

// key names a control of the scene in view, so that an edit can never land on another.
func (s *Screen) key(part string) string { return "scenes/" + string(s.chosen) + "/" + part }

// within returns what a control does to change the scene in view.
func (s *Screen) within(command table.Command) func() {
	return s.desk.Runs(table.Within{Scene: s.chosen, Command: command})
}

func (s *Screen) rename() {
	s.renaming = true
	s.desk.Stage.Focus(s.key("rename"))
}

func (s *Screen) editor(f *fight.Fight) kit.Node {
	id := f.Scene.ID
	var rows []kit.Node
	for _, group := range f.Contingents() {
		rows = append(rows, kit.If(group[0].Kind != model.PC, s.contingent(f, group)))
	}
	add := kit.Row(6, kit.Button{Key: "scenes/add", Label: "Add…", Hint: "Enter", Do: func() { parts.AskAddNPCs(s.desk, id) }},
		kit.Button{Key: "scenes/generate", Label: "Generate…", Do: func() { generatedialog.Ask(s.desk, id) }})
	if f.Scene.Ended {
		add = kit.Note("This fight is over. Reset it to change it or to run it again.")
	}
	notes := kit.Entry{Key: s.key("notes"), Text: f.Scene.Notes, Lines: 3, Hint: "Tactics, terrain, what is at stake. The Table shows these during the fight.",
		Commit: func(text string) {
			s.desk.Autosave("scenes/notes/"+string(id), table.EditScene{ID: id, Notes: &text})
		}}
	lineup := kit.Column(6, kit.Heading("Opposition"), kit.Column(0, rows...), add, kit.Space(0, 6), kit.Heading("Party"), s.party(f),
		kit.Space(0, 6), kit.Heading("Map"), s.mapRow(f))
	const roomForNotes = 110
	return kit.Pane(s.head(f), kit.Grow(kit.Reserve(roomForNotes, kit.Scroll{Key: "scenes/lineup", Paged: true, Node: lineup},
		kit.Column(6, kit.Space(0, 2), kit.Heading("Notes"), kit.Grow(notes)))))
}

func (s *Screen) head(f *fight.Fight) kit.Node {
	id := f.Scene.ID
	var name kit.Node = kit.Press{Key: "scenes/name", Do: s.rename, Node: kit.Text(f.Scene.Name).Size(20).Bold()}
	if s.renaming && s.desk.Stage.Focused(s.key("rename")) {
		name = kit.Entry{Key: s.key("rename"), Text: f.Scene.Name, Width: 280, Short: true, Commit: func(text string) {
			s.renaming = false
			s.desk.Run(table.EditScene{ID: id, Name: &text})
		}}
	}
	run := kit.Button{Key: "scenes/run", Label: "Run fight", Primary: true, Do: func() { s.desk.StartFight(id) }}
	switch {
	case f.Scene.Ended:
		run.Label, run.Do = "Reset", s.desk.Runs(table.Reset{ID: id})
	case f.Scene.Running():
		run.Label = "Return to it"
	}
	return kit.Row(6, kit.Grow(kit.Row(0, name)), kit.Dropdown("scenes/more", "More", s.PickMore), kit.Button{Label: "Print pack", Do: s.desk.PrintInView}, run)
}

// PickMore lists the rarer things to do with the scene in view.
func (s *Screen) PickMore() {
	e := s.desk.FightIn(s.chosen).Scene
	options := []kit.Option{{Label: "Duplicate", Do: func() { s.create(table.DuplicateScene{ID: e.ID}) }}}
	if e.ID == s.desk.Table.Scenes().Open() {
		options = append(options, kit.Option{Label: "Pause", Detail: "Take it off the table as it stands", Do: s.desk.Runs(table.Pause{})})
	}
	if e.Running() {
		options = append(options, kit.Option{Label: "Reset", Detail: "As it was before it started", Do: s.desk.Runs(table.Reset{ID: e.ID})})
	}
	s.desk.Stage.Pick(&kit.Picker{Width: 300, Options: append(options, kit.Option{Label: "Delete", Hint: "can be undone", Do: s.desk.Runs(table.DiscardScene{ID: e.ID})})})
}

// PickMap asks which map the scene in view is fought on.
func (s *Screen) PickMap() { mapscreen.PickMap(s.desk, s.chosen) }

func (s *Screen) mapRow(f *fight.Fight) kit.Node {
	name, place := "No map", kit.Node(nil)
	if m := s.desk.Table.Maps().Get(f.Scene.Map); m != nil {
		name, place = m.Name, kit.Button{Key: "scenes/tokens", Label: "Place tokens", Do: func() {
			s.desk.Table.Browse(s.chosen)
			s.desk.ShowMap()
		}}
	}
	return kit.Row(kit.Gap, kit.Shrink(kit.Dropdown("scenes/map", name, s.PickMap)), kit.If(!f.Scene.Ended, place))
}

// party has a switch for each player character. Until one is changed, whoever is present takes part.
func (s *Screen) party(f *fight.Fight) kit.Node {
	chosen := desk.HasParty(f) || f.Scene.Running()
	chips := kit.Each(s.desk.Party(), func(c *model.Character) kit.Node {
		in := f.Figure(c.ID) != nil || (!chosen && c.Listing().Present())
		return kit.Toggle(s.key("party/"+string(c.ID)), c.Name, in, func(on bool) {
			var commands []table.Command
			for _, other := range s.desk.Present(model.PC) {
				if !chosen && other != c {
					commands = append(commands, table.Add{ID: other.ID})
				}
			}
			if on {
				commands = append(commands, table.Add{ID: c.ID})
			} else if chosen {
				commands = append(commands, table.Remove{IDs: []model.ID{c.ID}})
			}
			s.within(table.Together{Label: "Party of " + f.Scene.Name, Commands: commands})()
		})
	})
	if len(chips) == 0 {
		return kit.Row(kit.Gap, kit.Note("There is no party yet."), kit.Button{Label: "New character…", Do: s.desk.NewCharacter})
	}
	rested := kit.Toggle("scenes/rested", "Forecast at full health", !s.asTheyAre, func(on bool) { s.asTheyAre = !on })
	return kit.Row(kit.Gap, kit.Grow(kit.Flow(6, chips...)), kit.If(!f.Scene.Running(), rested))
}

// contingent is one line of the opposition, with its number and how it enters the fight.
func (s *Screen) contingent(f *fight.Fight, group []*rules.Figure) kit.Node {
	first := group[0]
	key, ids := s.key("group/"+string(first.Seat.ID)), lists.Map(group, func(who *rules.Figure) model.ID { return who.ID })
	entry := []string{string(first.Seat.Side)}
	if first.Seat.Hidden {
		entry = append(entry, "hidden")
	}
	if first.Seat.Due > 0 {
		entry = append(entry, fmt.Sprintf("round %d", first.Seat.Due))
	}
	count, how := kit.Node(kit.Text("×"+strconv.Itoa(len(group)))), kit.Node(nil)
	if !f.Scene.Ended {
		stepper := kit.Stepper{Key: key, Value: len(group), Max: parts.CountField.Max, Set: func(n int) { s.within(table.Recount{ID: first.ID, Count: n})() }}
		count = kit.Box{Fill: kit.Background, X: 2, Y: 2, Node: stepper.Around(kit.Wide(22, kit.Text(strconv.Itoa(len(group))).Centered()))}
		how = kit.Dropdown(key+"/entry", strings.Join(entry, " · "), func() { s.pickEntry(first, ids) })
	}
	return kit.Tall(54, kit.ItemCard(kit.SideColor(first.Seat.Side), false, kit.Row(kit.Gap,
		kit.Grow(kit.Column(0, kit.Text(cmp.Or(first.Seat.Group, first.Name)).Bold(), kit.Caption(s.inBrief(first.Character)))), how, count)))
}

// inBrief tells what matters most of someone in a fight.
func (s *Screen) inBrief(c *model.Character) string {
	sheet, status := s.desk.SheetOf(c), s.desk.Table.Status(c)
	facts := []string{status.Summary}
	if stat, ok := sheet.Stat(append(sheet.Glance, "")[0]); ok && status.MaxHealth > 0 {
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
	scene := s.chosen
	due := parts.Question{
		Title: "Reinforcements", Confirm: "Set", Advice: "Until then they take no turns, and the players see nothing of them. With 1 they are there from the start.",
		Field: rules.Field{Key: "round", Label: "Arrive in round", Kind: rules.NumberField, Min: 1, Max: table.MaxRounds, Default: model.Number(max(2, first.Seat.Due))},
		Command: func(v model.Value) table.Command {
			return table.Within{Scene: scene, Command: table.SetDue{IDs: ids, Round: v.Number}}
		},
	}
	options := []kit.Option{
		{Label: "Hidden from the players", Current: first.Seat.Hidden, Do: s.within(table.Hide{IDs: ids, Hidden: !first.Seat.Hidden})},
		{Label: "Arrive in a later round…", Current: first.Seat.Due > 0, Do: func() { due.Ask(s.desk) }},
	}
	if s.desk.Find(first.ID) != nil {
		options = append(options, kit.Option{Label: "Open sheet", Do: func() { s.desk.ShowCharacter(first.ID) }})
	}
	for i, side := range parts.Sides[1:] {
		options = append(options, kit.Option{Group: "Side", Label: parts.SideLabels[i+1], Current: side == first.Seat.Side, Do: s.within(table.ChangeSide{IDs: ids, Side: side})})
	}
	s.desk.Stage.Pick(&kit.Picker{Width: 260, Options: options})
}
