package table

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
	"holoscreen/table/view"
)

// Track returns a scene's track as the GM sees it, or nil if no vehicle is on one.
func (q Vehicles) Track(f *fight.Fight) *view.Track {
	t := q.table
	return t.track(f, func(who *rules.Figure) (view.Vehicle, bool) {
		vehicle := view.Vehicle{
			ID: who.ID, Hidden: who.Concealed() || (f.Scene.Played && who.Unseen()), Crew: who.Choices.Text(rules.KeyCrew), Name: who.Name, Letter: f.Letter(who),
			Emblem: t.Emblems().Of(who.Character), Portrait: who.Portrait, Side: who.Side(),
		}
		vehicle.Hull, vehicle.Shields = t.gauges(who)
		vehicle.Conditions = t.Status(who.Character).States
		for _, effect := range who.Effects {
			tone, _ := t.conditionTone(effect.Name)
			vehicle.Conditions = append(vehicle.Conditions, rules.Badge{Text: effect.Name, Tone: tone})
		}
		for _, rider := range f.Riders(who) {
			vehicle.Aboard = append(vehicle.Aboard, view.Rider{ID: rider.ID, Name: rider.Name, Station: rider.Aboard.Station, Up: f.IsUp(rider), Out: f.Out(rider)})
		}
		return vehicle, true
	})
}

// publicTrack is the players', from a fight as they have seen it. Of a vehicle that is not theirs it has only what a look would tell.
func (t *Table) publicTrack(f *fight.Fight) *view.Track {
	return t.track(f, func(who *rules.Figure) (view.Vehicle, bool) {
		if who.Unseen() {
			return view.Vehicle{}, false
		}
		m := t.member(f, who)
		vehicle := view.Vehicle{Name: m.Name, Letter: m.Letter, Emblem: m.Emblem, Portrait: m.Portrait, Side: m.Side, Conditions: m.Conditions}
		if vehicle.Hull, vehicle.Shields = t.gauges(who); !who.PartyVehicle() {
			vehicle.Hull.Text, vehicle.Hull.Share = narrate.Health(t.Status(who.Character))
			if vehicle.Shields = (view.Gauge{}); t.rules.Vehicles.Outline(who).Shields > 0 {
				vehicle.Shields = view.Gauge{Text: "Up", Share: 1}
			}
		}
		for _, rider := range f.Riders(who) {
			vehicle.Aboard = append(vehicle.Aboard, view.Rider{Name: f.PublicName(rider), Station: rider.Aboard.Station, Up: f.IsUp(rider), Out: f.Out(rider)})
		}
		return vehicle, true
	})
}

func (t *Table) gauges(who *rules.Figure) (hull, shields view.Gauge) {
	gauge := func(now, most int) view.Gauge {
		if most <= 0 {
			return view.Gauge{}
		}
		return view.Gauge{Text: fmt.Sprintf("%d/%d", now, most), Share: float64(now) / float64(most)}
	}
	health, outline := t.rules.Health(who), t.rules.Vehicles.Outline(who)
	return gauge(health.Left, health.Max), gauge(outline.Shields, outline.MaxShields)
}

// track completes and sorts what describe says of each vehicle that it shows.
func (t *Table) track(f *fight.Fight, describe func(*rules.Figure) (view.Vehicle, bool)) *view.Track {
	if t.rules.Vehicles == nil || !f.HasVehicles() {
		return nil
	}
	track := &view.Track{Terrain: cmp.Or(f.Scene.Chase.Terrain, model.Average), Lead: t.rules.Vehicles.Lead()}
	for _, who := range f.Combatants() {
		if !who.Vehicle || who.Seat.Token.Placed {
			continue
		}
		vehicle, shown := describe(who)
		if !shown {
			continue
		}
		vehicle.Size, vehicle.Position, vehicle.Out = t.rules.Vehicles.Outline(who).Size, t.rules.Vehicles.Position(f.Situation, who), f.Out(who)
		vehicle.Up = f.IsUp(who) || slices.ContainsFunc(vehicle.Aboard, func(r view.Rider) bool { return r.Up })
		vehicle.Fleeing = who.Has(rules.Fleeing) || (!f.Scene.Begun() && who.Seat.Side == f.Scene.Chase.Fleeing && (vehicle.ID != "" || who.PartyVehicle()))
		track.Vehicles = append(track.Vehicles, vehicle)
	}
	if len(track.Vehicles) == 0 {
		return nil
	}
	slices.SortFunc(track.Vehicles, func(a, b view.Vehicle) int { return cmp.Or(b.Position-a.Position, cmp.Compare(a.Name, b.Name)) })
	for i := 1; i < len(track.Vehicles); i++ {
		track.Vehicles[i].Gap = track.Vehicles[i-1].Position - track.Vehicles[i].Position
	}
	return track
}

// withRiders extends to vehicles what the party can see. It sees the one that it is in, and nobody inside any other that is closed.
func withRiders(f *fight.Fight, inSight func(*rules.Figure) bool) func(*rules.Figure) bool {
	if !f.HasVehicles() {
		return inSight
	}
	return func(who *rules.Figure) bool {
		vehicle := f.Carrier(who)
		switch {
		case vehicle == nil:
			return carriesPlayers(f, who) || inSight(who)
		case carriesPlayers(f, vehicle):
			return true
		default:
			return !vehicle.Concealed() && inSight(vehicle) && (vehicle.PartyVehicle() || f.Rules.Enclosure(f.Situation, who) == nil)
		}
	}
}

func carriesPlayers(f *fight.Fight, who *rules.Figure) bool {
	return who.Vehicle && slices.ContainsFunc(f.Riders(who), func(rider *rules.Figure) bool { return rider.Kind == model.PC })
}
