package tablescreen

import (
	"cmp"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/table/view"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/trackview"
	"holoscreen/ui/window/vehicledialog"
)

const trackKey = "play/track"

// grip is the vehicle that the mouse holds, at the position to which it has been dragged.
type grip struct {
	view.Vehicle
	// from is where it stood, and under the position that the mouse went down on.
	from, under int
	onLabel     bool
}

// withTrack sets the track of the scene's vehicles, if there is one, over the panel.
func (s *Screen) withTrack(panel kit.Node) kit.Node {
	const laneHeight, roomForPanel, fewestLanes = 27, 530, 3
	track := s.track.Get(s.desk, "", func() *view.Track { return s.desk.Table.Vehicles().Track(s.desk.Fight()) })
	if track == nil {
		return panel
	}
	lanes := track.Lanes(max(fewestLanes, int(s.desk.Stage.Height()-roomForPanel)/laneHeight))
	surface := kit.ByWidth(func(width float32) kit.Node {
		drawing := trackview.Drawing{
			Track: track, Lanes: lanes, Label: vehicleLabel, LabelWidth: float64(min(340, width*0.46)), LaneHeight: laneHeight, Marker: 22, TextSize: 12,
			Pictures: s.desk.Pictures(), Selected: s.selected,
		}
		return kit.Tall(drawing.Height(), kit.Surface{
			Key: trackKey, Mouse: func(m kit.Mouse) bool { return s.onTrack(drawing, float64(width), m) },
			Paint: func(pen *kit.Pen) {
				drawing.Held = s.grip.Vehicle
				drawing.Paint(pen)
			},
		})
	})
	head := kit.Row(kit.Gap, vehicledialog.Chase(s.desk, "play/chase/"), kit.Grow(kit.Caption("Drag a vehicle to move it").Right().Spare()))
	return kit.Column(kit.Gap, kit.Box{Fill: kit.PaneColor, X: 10, Y: 6, Node: kit.Column(0, head, surface)}, kit.Grow(panel))
}

func vehicleLabel(v view.Vehicle) kit.Node {
	name := kit.Text(v.Name).Small().Bold()
	if v.Out {
		name = name.In(kit.Muted)
	}
	return kit.Row(6, kit.Shrink(name), kit.If(v.Letter != "", kit.Caption(v.Letter)), kit.Spring(), kit.Caption(cmp.Or(v.Fate(), v.ShieldsText())).In(kit.Accent),
		kit.Wide(34, trackview.Bars(v, 4)), kit.Wide(44, kit.Caption(v.Hull.Text).In(kit.Foreground)))
}

// onTrack selects the vehicle that is clicked, moves one that is dragged, and lists the commands for one under the other button.
func (s *Screen) onTrack(drawing trackview.Drawing, width float64, m kit.Mouse) (more bool) {
	under, held := drawing.PositionAt(width, m.X), s.grip
	switch {
	case m.Gesture == kit.Down:
		v, _ := drawing.VehicleAt(width, m.X, m.Y)
		s.grip = grip{Vehicle: v, from: v.Position, under: under, onLabel: m.X < drawing.LabelWidth}
	case held.ID == "":
	case m.Gesture == kit.Move && !held.onLabel && !m.Other:
		if s.grip.Position = held.from; under != held.under {
			s.grip.Position = under
		}
	case m.Gesture == kit.Up:
		s.grip = grip{}
		s.release(held, m)
	}
	return false
}

func (s *Screen) release(held grip, m kit.Mouse) {
	switch who := s.desk.Fight().Figure(held.ID); {
	case who == nil:
	case m.Other:
		ids := []model.ID{who.ID}
		options := append(vehicledialog.Options(s.desk, ids), s.sheetOption(who.ID), s.hideOption(ids), s.removeOption(ids))
		s.desk.Stage.PickAt(trackKey, m.X, m.Y, &kit.Picker{Options: options})
	case held.Position != held.from && s.Rolled():
		s.desk.Check(errUnsettled)
	case held.Position != held.from:
		s.desk.Run(table.Together{Label: "Move " + who.Name, Commands: []table.Command{vehicledialog.MoveTo(who.ID, held.Position)}})
	case m.Adding:
		s.toggle(who.ID)
	default:
		s.pick(who)
	}
}

// carrier is the vehicle under which the tracker lists someone, or nil.
func (s *Screen) carrier(who *rules.Figure) *rules.Figure {
	if vehicle := s.desk.Fight().Carrier(who); vehicle != nil && s.section(vehicle) == s.section(who) {
		return vehicle
	}
	return nil
}

// withCrewsTogether puts each vehicle where the first of it and its crew comes, with the crew under it in their own order.
func (s *Screen) withCrewsTogether(figures []*rules.Figure) (rows []*rules.Figure) {
	if !s.desk.Fight().HasVehicles() {
		return figures
	}
	for _, who := range figures {
		if vehicle := s.carrier(who); vehicle != nil {
			who = vehicle
		}
		if slices.Contains(rows, who) {
			continue
		}
		rows = append(rows, who)
		for _, rider := range figures {
			if who.Vehicle && s.carrier(rider) == who {
				rows = append(rows, rider)
			}
		}
	}
	return rows
}

// advice is what the actor would sensibly do at their station. It is not given for anyone else, such as a rider with a gun.
func (s *Screen) advice() (advised rules.Attempt, given bool) {
	f := s.desk.Fight()
	who := f.Figure(s.actor)
	if who == nil || f.Rules.Vehicles == nil || !f.IsUp(who) {
		return advised, false
	}
	if !who.Vehicle && (f.Carrier(who) == nil || (who.Aboard.Station == model.Passenger && f.Rules.Enclosure(f.Situation, who) == nil)) {
		return advised, false
	}
	if f.Decided() {
		return advised, true
	}
	return f.Rules.Vehicles.Advise(f.Situation, who), true
}

// advisedFirst drops those of some targets whom a hull keeps from the actor, and puts first the one that the advice names.
func (s *Screen) advisedFirst(targets []*rules.Figure) []*rules.Figure {
	f := s.desk.Fight()
	actor := f.Figure(s.actor)
	if actor == nil || !f.HasVehicles() {
		return targets
	}
	targets = slices.DeleteFunc(targets, func(who *rules.Figure) bool {
		shelter := f.Rules.Enclosure(f.Situation, who)
		return who == f.Carrier(actor) || (shelter != nil && shelter != f.Carrier(actor))
	})
	advised, _ := s.advice()
	if at := slices.IndexFunc(targets, func(who *rules.Figure) bool { return slices.Contains(advised.Targets, who) }); at > 0 {
		targets[0], targets[at] = targets[at], targets[0]
	}
	return targets
}
