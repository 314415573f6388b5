// Package vehicledialog has the dialogs and controls for vehicles: making and building one, its crew, its repair, and a chase.
package vehicledialog

import (
	"cmp"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// Offered reports whether the game has vehicles.
func Offered(d *desk.Desk) bool { return d.Table.Vehicles().Check() == nil }

func field(d *desk.Desk, key string) rules.Field {
	found, _ := lists.Find(d.Table.Rules().Vehicles.Fields(), func(f rules.Field) bool { return f.Key == key })
	return found
}

// Chase has the open scene's terrain, who flees, and the way to its crews.
func Chase(d *desk.Desk, key string) kit.Node {
	scene := d.Fight().Scene
	terrain := cmp.Or(scene.Chase.Terrain, model.Average)
	pickTerrain := func() {
		kit.PickFrom(d.Stage, model.Steps, func(step model.Step) kit.Option {
			return kit.Option{Label: string(step), Current: step == terrain, Do: d.Runs(table.EditScene{ID: scene.ID, Terrain: &step})}
		})
	}
	pickFleeing := func() {
		kit.PickFrom(d.Stage, []model.Side{"", model.Party, model.Foes}, func(side model.Side) kit.Option {
			return kit.Option{Label: flight(side), Current: side == scene.Chase.Fleeing, Do: d.Runs(table.EditScene{ID: scene.ID, Fleeing: &side})}
		})
	}
	return kit.Row(6, kit.Shrink(kit.Dropdown(key+"terrain", string(terrain)+" terrain", pickTerrain)),
		kit.If(!scene.Running(), kit.Shrink(kit.Dropdown(key+"fleeing", flight(scene.Chase.Fleeing), pickFleeing))),
		kit.Button{Key: key + "crew", Label: "Crew…", Do: func() { pickCrewed(d) }})
}

func flight(side model.Side) string {
	switch side {
	case "":
		return "Nobody flees"
	case model.Party:
		return "The party flees"
	default:
		return side.Title() + " flee"
	}
}

func inScene(d *desk.Desk) []*rules.Figure {
	return slices.DeleteFunc(d.Fight().Combatants(), func(who *rules.Figure) bool { return !who.Vehicle })
}

func pickCrewed(d *desk.Desk) {
	vehicles := inScene(d)
	if len(vehicles) == 1 {
		AskCrew(d, vehicles[0].ID)
		return
	}
	kit.PickFrom(d.Stage, vehicles, func(v *rules.Figure) kit.Option {
		return kit.Option{Label: v.Name, Hint: v.Choices.Text(rules.KeyCrew), Do: func() { AskCrew(d, v.ID) }}
	})
}

// MoveTo puts a vehicle at a position on the track.
func MoveTo(id model.ID, position int) table.Command {
	return table.Edit{ID: id, Values: model.Values{rules.KeyPosition: model.Number(position)}}
}

func forEach(label string, ids []model.ID, command func(model.ID) table.Command) table.Command {
	return table.Together{Label: label, Commands: lists.Map(ids, command)}
}

// Options are what can be done with some of the open scene's cast: with vehicles, or with people near one.
func Options(d *desk.Desk, ids []model.ID) (options []kit.Option) {
	f := d.Fight()
	figures := lists.Map(ids, f.Figure)
	if !Offered(d) || slices.Contains(figures, nil) || slices.ContainsFunc(figures, func(who *rules.Figure) bool { return who.Vehicle != figures[0].Vehicle }) {
		return nil
	}
	if figures[0].Vehicle {
		return vehicleOptions(d, figures[0], ids)
	}
	if len(inScene(d)) > 0 {
		options = append(options, kit.Option{Label: "Board, or change station…", Do: func() { pickBerth(d, ids) }})
	}
	if !slices.ContainsFunc(figures, func(who *rules.Figure) bool { return f.Carrier(who) == nil }) {
		options = append(options, kit.Option{Label: "Get off " + f.Carrier(figures[0]).Name, Do: d.Runs(table.Unboard{IDs: ids})})
	}
	return options
}

func vehicleOptions(d *desk.Desk, first *rules.Figure, ids []model.ID) (options []kit.Option) {
	f, names := d.Fight(), parts.Names(d, ids)
	if len(ids) == 1 {
		options = append(options, kit.Option{Label: "Crew…", Do: func() { AskCrew(d, first.ID) }})
	}
	if !first.Turnless() {
		options = append(options, kit.Option{Label: "How good its crew is…", Do: func() {
			kit.PickFrom(d.Stage, field(d, rules.KeyCrew).Options, func(crew rules.Option) kit.Option {
				return kit.Option{Label: crew.Name, Current: crew.Name == first.Choices.Text(rules.KeyCrew), Do: d.Runs(forEach("Crew of "+names, ids, func(id model.ID) table.Command {
					return table.Edit{ID: id, Values: model.Values{rules.KeyCrew: model.Text(crew.Name)}}
				}))}
			})
		}})
	}
	if first.Seat.Token.Placed {
		return options
	}
	position := field(d, rules.KeyPosition)
	position.Label, position.Optional, position.Default = "Position", false, model.Number(f.Rules.Vehicles.Position(f.Situation, first))
	question := parts.Question{
		Title: "Move " + names, Confirm: "Move", Advice: "Higher is further ahead. Only the gaps matter.", Field: position,
		Command: func(v model.Value) table.Command {
			return forEach("Move "+names, ids, func(id model.ID) table.Command { return MoveTo(id, v.Number) })
		},
	}
	return append(options, kit.Option{Label: "Position on the track…", Do: func() { question.Ask(d) }})
}

// pickBerth offers one person every station in the scene, and several the vehicles, to take what is free.
func pickBerth(d *desk.Desk, ids []model.ID) {
	picker := &kit.Picker{}
	for _, vehicle := range inScene(d) {
		m := manning(d, vehicle.Character)
		if len(ids) > 1 {
			picker.Options = append(picker.Options, kit.Option{Label: vehicle.Name, Do: d.Runs(m.boardAll(ids))})
		} else {
			picker.Options = append(picker.Options, m.stationOptions(d.Find(ids[0]))...)
		}
	}
	d.Stage.Pick(picker)
}
