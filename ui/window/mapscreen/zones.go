package mapscreen

import (
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

// zoneTool draws one side's deployment zone, and then gives way to the move tool.
func zoneTool(force model.Force) *tool {
	dragged := func(b *Board, d *drag) model.Force {
		force.Zone = model.Between(d.from(), b.pointer)
		return force
	}
	return &tool{name: "Zone", hint: "Drag around the ground where the " + string(force.Side) + " set up.",
		show: func(b *Board, c mapview.Canvas, d *drag) { c.Zone(dragged(b, d)) },
		finish: func(b *Board, d *drag) {
			if d.moved && b.desk.Run(table.SetZone{Side: force.Side, Zone: dragged(b, d).Zone}) {
				b.tool = moveTool
			}
		}}
}

// zoneMenu offers to change the zones, until the game starts. It is nil in a game without any.
func (b *Board) zoneMenu() kit.Node {
	scene := b.desk.Fight().Scene
	if !b.desk.Table.Warbands().Offered() || scene.Begun() || b.tool != moveTool {
		return nil
	}
	return kit.Dropdown("map/zones", "Zones", func() {
		var options []kit.Option
		for _, force := range b.ground().view.Plane.Zones(&scene, 1) {
			options = append(options, kit.Option{Group: force.Title(), Label: "Draw its zone", Do: func() { b.choose(zoneTool(force)) }},
				kit.Option{Group: force.Title(), Label: "Use its edge of the map", Do: b.desk.Runs(table.SetZone{Side: force.Side})})
		}
		b.desk.Stage.Pick(&kit.Picker{Options: options})
	})
}
