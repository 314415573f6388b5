package tablescreen

import (
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// PickFight lists the scenes to go on to, and what can be done with the open one.
func (s *Screen) PickFight() {
	open := s.desk.Fight().Scene
	picker := &kit.Picker{Options: []kit.Option{{Label: "New scene…", Do: s.askFight}}}
	if open.ID != "" {
		picker.Options = append(picker.Options,
			kit.Option{Label: "Notes and forecast", Do: func() { s.desk.ShowScene(open.ID) }},
			kit.Option{Label: "Put this scene aside", Do: s.desk.Runs(table.Pause{})},
			kit.Option{Label: "Discard this scene", Do: s.desk.Runs(table.DiscardScene{ID: open.ID})})
	}
	if open.Running() {
		picker.Options = append(picker.Options, kit.Option{Label: "Set the round…", Do: s.askRound})
	}
	for _, scene := range s.desk.Table.Scenes().All() {
		picker.Options = append(picker.Options, kit.Option{
			Group: "Go live with", Label: scene.Name, Hint: s.desk.Progress(scene), Current: scene.ID == open.ID,
			Do: func() { s.desk.PlayScene(scene.ID) },
		})
	}
	s.desk.Stage.Pick(picker)
}

// AskAdd asks who joins the open scene.
func (s *Screen) AskAdd() {
	if s.noScene() {
		s.askFight()
		return
	}
	parts.AskAdd(s.desk, s.desk.Fight().Scene.ID)
}

// askFight asks for a new scene's name, and goes on to who is in it.
func (s *Screen) askFight() {
	name, party := s.desk.Table.Scenes().FreeName(), s.desk.Present(model.PC)
	withParty := len(party) > 0
	s.desk.Stage.Show(kit.Dialog{
		Title: "New scene", Focus: "fight/name", Confirm: "Add the cast…", Then: s.AskAdd,
		Body: func() kit.Node {
			return kit.Column(kit.Gap,
				kit.Labelled("Name", kit.Entry{Key: "fight/name", Text: name, Short: true, Changed: func(text string) { name = text }}),
				kit.If(len(party) > 0, kit.Row(0, kit.Toggle("fight/party", "Bring the party", withParty, func(on bool) { withParty = on }))),
				kit.If(s.desk.Fight().Scene.Running(), kit.Note(s.desk.Fight().Scene.Name+" will be paused.")))
		},
		Do: func() error {
			if s.desk.Table.Scenes().Named(name) != nil {
				return fmt.Errorf("there is already a scene called %s", name)
			}
			commands := []table.Command{table.OpenFight{Name: name}}
			for _, c := range party {
				if withParty {
					commands = append(commands, table.Add{ID: c.ID})
				}
			}
			return s.desk.Confirm(table.Together{Label: "Set up " + strings.TrimSpace(name), Commands: commands})
		},
	})
}

// AskEnd shows how the fight went, and ends it.
func (s *Screen) AskEnd() {
	if s.Rolled() {
		s.desk.Check(errUnsettled)
		return
	}
	f := s.desk.Fight()
	summary := f.Summarize()
	award, haul := summary.Share > 0, parts.NewHaul(s.desk.Spoils())
	fact := func(fact narrate.Fact) kit.Node {
		return kit.Abreast(kit.Gap, kit.Wide(80, kit.Note(fact.Label)), kit.Grow(kit.Wrap(kit.Long(fact.Text))))
	}
	s.desk.Stage.Show(kit.Dialog{
		Title: "End the fight in " + f.Scene.Name, Width: 480, Confirm: "End fight",
		Body: func() kit.Node {
			label := fmt.Sprintf("Award %d experience to each now", summary.Share)
			return kit.Column(kit.Gap, kit.Card(kit.Column(6, kit.Each(narrate.Summary(summary), fact)...)),
				kit.If(summary.Share > 0, kit.Row(0, kit.Toggle("end/award", label, award, func(on bool) { award = on }))),
				haul.Node(), s.prisoners(),
				kit.Note("The scene goes on. Effects timed in rounds end; wounds and points stay."))
		},
		Do: func() error { return s.desk.Confirm(table.End{Award: award, Loot: haul.Loot()}) },
	})
}

// prisoners offers to keep each copy that has surrendered, which would otherwise stay behind in the scene.
func (s *Screen) prisoners() kit.Node {
	copies := slices.DeleteFunc(s.desk.Fight().Combatants(), func(who *rules.Figure) bool { return who.Kind != model.Copy || !who.Has(rules.Surrendered) })
	return kit.If(len(copies) > 0, kit.Flow(6, kit.Each(copies, func(who *rules.Figure) kit.Node {
		return kit.ChipButton("end/keep/"+string(who.ID), "Keep "+who.Name+"…", kit.Accent, func() { s.askBefriend(who) })
	})...))
}

func (s *Screen) askRound() {
	parts.Question{
		Title: "Set the round", Confirm: "Set", Advice: "No effect is counted down, and the turn stays where it is.",
		Field:   rules.Field{Key: "round", Label: "Round", Kind: rules.NumberField, Min: 1, Max: table.MaxRounds, Default: model.Number(s.desk.Fight().Scene.Round)},
		Command: func(v model.Value) table.Command { return table.SetRound{Round: v.Number} },
	}.Ask(s.desk)
}
