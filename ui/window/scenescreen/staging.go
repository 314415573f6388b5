package scenescreen

import (
	"cmp"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/tactics"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// staging has what the forecast is to assume: each side's manner, how far apart they start, and who is surprised.
func (s *Screen) staging(f *fight.Fight) kit.Node {
	if f.HasVehicles() && !slices.ContainsFunc(f.Combatants(), func(who *rules.Figure) bool { return !who.Vehicle && f.Carrier(who) == nil }) {
		return nil // crews have no manner
	}
	sides := []model.Side{model.Party}
	for _, who := range f.Combatants() {
		if who.Seat.Side.Hostile() && !slices.Contains(sides, who.Seat.Side) {
			sides = append(sides, who.Seat.Side)
		}
	}
	controls := kit.Each(sides, func(side model.Side) kit.Node {
		return labelled(side.Title(), kit.Dropdown("scenes/manner/"+string(side), f.Scene.Staging.MannerOf(side).Title(), func() { s.askManner(f.Scene.ID, side) }))
	})
	if !f.Scene.Running() {
		controls = append(controls, kit.If(f.Scene.Map == "" && !f.HasVehicles(), s.distance(&f.Scene)), s.surprise(&f.Scene, sides))
	}
	return kit.Flow(kit.Gap, controls...)
}

func labelled(label string, control kit.Node) kit.Node {
	return kit.Row(kit.Tight, kit.Caption(label), control)
}

func stage(scene model.ID, edit table.EditStaging) table.Command {
	return table.EditScene{ID: scene, Staging: edit}
}

// askManner is a dialog, since a list has no room to say what each manner does.
func (s *Screen) askManner(scene model.ID, side model.Side) {
	manners, current := model.Manners(), s.desk.FightIn(scene).Scene.Staging.MannerOf(side)
	chosen, titles := slices.Index(manners, current), lists.Map(manners, model.Manner.Title)
	s.desk.Stage.Show(kit.Dialog{
		Title: side.Title() + ": manner in a fight", Width: 460, Confirm: "Set", Focus: "scenes/manners",
		Body: func() kit.Node {
			return kit.Column(kit.Gap, kit.Segments("scenes/manners", titles, chosen, func(i int) { chosen = i }),
				kit.Tall(40, kit.Wrap(kit.Long(tactics.Summary(manners[chosen])))),
				kit.Note("It is for the forecast, and for suggested moves. An NPC can have a manner of their own, in the cast or on their sheet."))
		},
		Do: func() error {
			return s.desk.Confirm(stage(scene, table.EditStaging{Side: side, Manner: &manners[chosen]}))
		},
	})
}

func (s *Screen) distance(e *model.Scene) kit.Node {
	scale, label := s.desk.Table.Rules().Scale(), "in reach"
	if e.Staging.Distance > 0 {
		label = scale.Say(float64(e.Staging.Distance)) + " apart"
	}
	question := parts.Question{
		Title: "Opening distance", Confirm: "Set", Advice: "Blades have to close it, and shots are made at that range. With 0 everyone starts in reach.",
		Field:   rules.Field{Key: "distance", Label: "Between the sides, in " + scale.Unit, Kind: rules.NumberField, Max: table.MaxOpeningDistance, Default: model.Number(e.Staging.Distance)},
		Command: func(v model.Value) table.Command { return stage(e.ID, table.EditStaging{Distance: &v.Number}) },
	}
	return labelled("They start", kit.Dropdown("scenes/distance", label, func() { question.Ask(s.desk) }))
}

func (s *Screen) surprise(e *model.Scene, sides []model.Side) kit.Node {
	current := cmp.Or(e.Staging.Surprised, table.Nobody)
	pick := func() {
		kit.PickFrom(s.desk.Stage, append([]model.Side{table.Nobody}, sides...), func(side model.Side) kit.Option {
			return kit.Option{Label: side.Title(), Current: side == current, Do: s.desk.Runs(stage(e.ID, table.EditStaging{Surprised: &side}))}
		})
	}
	return labelled("Surprised", kit.Dropdown("scenes/surprised", current.Title(), pick))
}
