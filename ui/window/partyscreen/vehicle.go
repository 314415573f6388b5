package partyscreen

import (
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/vehicledialog"
)

// vehicleRows are the party's own, under a heading.
func (s *Screen) vehicleRows(query match.Query) (rows []listRow) {
	if s.kind != model.PC || s.tag != "" {
		return nil
	}
	for _, l := range s.desk.Table.Vehicles().Ours() {
		if query.In(l.Name) {
			rows = append(rows, listRow{choice: choice{id: l.ID}})
		}
	}
	if len(rows) == 0 {
		return nil
	}
	return append([]listRow{{heading: "Vehicles"}}, rows...)
}

func (s *Screen) newVehicleButton() kit.Node {
	return kit.If(vehicledialog.Offered(s.desk), kit.Button{Key: s.key + "vehicle", Label: "Vehicle…", Do: func() { vehicledialog.AskNew(s.desk, s.kind == model.PC) }})
}

func (v view) editableVehicle() bool {
	return v.c.Vehicle && v.editable() && vehicledialog.Offered(v.desk)
}

func (v view) vehicleButtons() kit.Node {
	if !v.editableVehicle() {
		return nil
	}
	return kit.Row(6, vehicledialog.RepairButton(v.desk, v.key+"repair", v.c),
		kit.Button{Key: v.key + "build", Label: "Build…", Do: func() { vehicledialog.AskBuild(v.desk, v.c.ID) }})
}

func (v view) crewSection() kit.Node {
	if !v.editableVehicle() {
		return nil
	}
	return titled("Crew", nil, v.crew.Node(v.desk, v.key+"crew/", v.c))
}

func (v view) ownerSwitch() kit.Node {
	return kit.If(v.c.Vehicle && v.c.Kind == model.NPC, kit.Toggle(v.key+"ours", "The party’s own", v.c.Ours, func(on bool) {
		if v.desk.Run(table.Edit{ID: v.c.ID, Details: table.Details{Ours: &on}}) {
			v.desk.ShowCharacter(v.c.ID)
		}
	}))
}
