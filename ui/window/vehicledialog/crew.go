package vehicledialog

import (
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// manned is a vehicle with those who have a place aboard.
type manned struct {
	desk    *desk.Desk
	vehicle *model.Character
	outline rules.Outline
	crew    []*model.Character
}

func manning(d *desk.Desk, vehicle *model.Character) manned {
	crew, err := d.Table.Vehicles().Crew(vehicle.ID)
	d.Check(err)
	for _, rider := range d.Fight().Riders(&rules.Figure{Character: vehicle}) {
		if rider.Kind == model.Copy {
			crew = append(crew, rider.Character)
		}
	}
	return manned{desk: d, vehicle: vehicle, outline: d.Table.Rules().Vehicles.Outline(&rules.Figure{Character: vehicle}), crew: crew}
}

func (m manned) at(station model.Station) []*model.Character {
	return slices.DeleteFunc(slices.Clone(m.crew), func(c *model.Character) bool { return c.Aboard.Station != station })
}

// full does not count a player who is away tonight.
func (m manned) full(station model.Station) bool {
	here := slices.DeleteFunc(m.at(station), func(c *model.Character) bool { return c.Kind == model.PC && c.Presence == model.Absent })
	return len(here) >= m.outline.Stations[station]
}

// board has someone who is aboard already swap with whoever fills the station.
func (m manned) board(c *model.Character, station model.Station) table.Command {
	board := table.Board{ID: c.ID, Vehicle: m.vehicle.ID, Station: station}
	if c.Aboard.Vehicle != m.vehicle.ID || !m.full(station) || len(m.at(station)) == 0 {
		return board
	}
	other := m.at(station)[0]
	board.Anyway = true
	return table.Together{Label: "Swap " + c.Name + " and " + other.Name, Commands: []table.Command{
		table.Board{ID: other.ID, Vehicle: m.vehicle.ID, Station: c.Aboard.Station, Anyway: true}, board,
	}}
}

// boardAll fills the free stations in order.
func (m manned) boardAll(ids []model.ID) table.Command {
	together := table.Together{Label: "Board " + m.vehicle.Name}
	for _, id := range ids {
		if slices.Contains(desk.IDs(m.crew), id) {
			continue
		}
		berth := model.Berth{Vehicle: m.vehicle.ID, Station: model.Passenger}
		if free, found := lists.Find(model.Stations, func(s model.Station) bool { return !m.full(s) }); found {
			berth.Station = free
		}
		m.crew = append(slices.Clip(m.crew), &model.Character{ID: id, Aboard: berth})
		together.Commands = append(together.Commands, table.Board{ID: id, Vehicle: berth.Vehicle, Station: berth.Station})
	}
	return together
}

func (m manned) stationOptions(c *model.Character) (options []kit.Option) {
	for _, station := range model.Stations {
		option := kit.Option{Group: m.vehicle.Name, Label: station.Title(), Current: c.Aboard == model.Berth{Vehicle: m.vehicle.ID, Station: station}}
		switch {
		case m.outline.Stations[station] == 0:
			continue
		case option.Current:
			option.Do = func() {}
		case !m.full(station):
			option.Do = m.desk.Runs(m.board(c, station))
		case c.Aboard.Vehicle == m.vehicle.ID:
			option.Hint, option.Do = "swap with "+m.at(station)[0].Name, m.desk.Runs(m.board(c, station))
		default:
			option.Hint = "taken"
		}
		options = append(options, option)
	}
	return options
}

// Crew shows who is at each of a vehicle's stations, and changes that.
type Crew struct{ manned desk.Memo[manned] }

// Node has a line for each station.
func (w *Crew) Node(d *desk.Desk, key string, vehicle *model.Character) kit.Node {
	m := w.manned.Get(d, string(vehicle.ID), func() manned { return manning(d, vehicle) })
	var rows []kit.Node
	for _, station := range model.Stations {
		if m.outline.Stations[station] > 0 || len(m.at(station)) > 0 {
			rows = append(rows, m.row(key+string(station), station))
		}
	}
	ashore := slices.DeleteFunc(desk.IDs(d.Present(model.PC)), func(id model.ID) bool { return slices.Contains(desk.IDs(m.crew), id) })
	if len(ashore) > 1 && len(m.crew)+len(ashore) <= m.outline.Seats {
		rows = append(rows, kit.Row(0, kit.Button{Key: key + "party", Label: "Board the party", Do: d.Runs(m.boardAll(ashore))}))
	}
	return kit.Column(kit.Tight, rows...)
}

func (m manned) row(key string, station model.Station) kit.Node {
	d := m.desk
	people := kit.Each(m.at(station), func(c *model.Character) kit.Node {
		return kit.AtMost(200, kit.Dropdown(key+"/"+string(c.ID), c.Name, func() {
			d.Stage.Pick(&kit.Picker{Options: append(m.stationOptions(c), kit.Option{Label: "Get off", Do: d.Runs(table.Unboard{IDs: []model.ID{c.ID}})})})
		}))
	})
	add := kit.Button{Key: key, Label: "+ " + station.Title(), Do: func() {
		offered := func(l model.Listing) bool { return !l.Vehicle && !slices.Contains(desk.IDs(m.at(station)), l.ID) }
		parts.PickCharacter(d, "Who boards as "+string(station)+"?", offered, nil, func(id model.ID) { d.Run(m.board(d.Find(id), station)) })
	}}
	return kit.Row(kit.Gap, kit.Wide(66, kit.Caption(station.Title())), kit.Grow(kit.Flow(kit.Tight, append(people, kit.If(!m.full(station), add))...)))
}

// AskCrew shows a vehicle's stations. Each change is made at once, and costs nobody a turn.
func AskCrew(d *desk.Desk, id model.ID) {
	var crew Crew
	d.Stage.Show(kit.Dialog{Title: "Crew of " + d.Find(id).Name, Manual: "vehicles.md", Width: 480, Body: func() kit.Node {
		vehicle := d.Find(id)
		if vehicle == nil {
			return nil
		}
		unnamed := rules.Setting{Field: field(d, rules.KeyCrew), Value: vehicle.Choices[rules.KeyCrew], Chosen: vehicle.Choices.Has(rules.KeyCrew)}
		return kit.Column(10, crew.Node(d, "crew/", vehicle), kit.Rule(), parts.Inline(parts.SettingInput(d, "crew/set/", vehicle, unnamed)),
			kit.Note("An unnamed crew gives the vehicle a turn of its own, until a pilot boards. Changes made here cost nobody a turn."), failure(d))
	}})
}

// failure repeats, inside a dialog, why the last command was refused.
func failure(d *desk.Desk) kit.Node {
	return kit.If(d.Notice.Failed, kit.Wrap(kit.Long(d.Notice.Text).In(kit.Danger)))
}
