package table

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// Vehicles answers questions about starships and speeders.
type Vehicles struct{ table *Table }

// Vehicles returns the queries about them.
func (t *Table) Vehicles() Vehicles { return Vehicles{t} }

// Check fails in a game that has no vehicles.
func (q Vehicles) Check() error {
	if q.table.rules.Vehicles == nil {
		return fmt.Errorf("%s has no rules for vehicles. Make one as a large model", q.table.rules.About().Name)
	}
	return nil
}

// Ours lists the party's own.
func (q Vehicles) Ours() []model.Listing {
	return q.table.listed(nil, func(l *model.Listing) bool { return l.Vehicle && l.Ours })
}

// Crew lists, station by station, those of the roster who have a place aboard a vehicle, whichever scene is open.
func (q Vehicles) Crew(vehicle model.ID) ([]*model.Character, error) {
	return q.table.newDraft(q.table.dice).crew(vehicle)
}

func (d *draft) crew(vehicle model.ID) ([]*model.Character, error) {
	crew, err := d.table.file.CharactersMentioning([]string{string(vehicle)})
	crew = slices.DeleteFunc(crew, func(c *model.Character) bool {
		_, changed := d.rows.Characters[c.ID]
		return changed
	})
	crew = slices.DeleteFunc(slices.AppendSeq(crew, maps.Values(d.rows.Characters)), func(c *model.Character) bool {
		return c == nil || c.Aboard.Vehicle != vehicle || c.Kind == model.Copy || c.Presence == model.Retired
	})
	slices.SortFunc(crew, func(a, b *model.Character) int {
		return cmp.Or(slices.Index(model.Stations, a.Aboard.Station)-slices.Index(model.Stations, b.Aboard.Station), cmp.Compare(a.Name, b.Name))
	})
	return crew, err
}

func (d *draft) mustBeVehicle(c *model.Character) error {
	if err := d.table.Vehicles().Check(); err != nil || c.Vehicle {
		return err
	}
	return fmt.Errorf("%s is not a vehicle", c.Name)
}

// maxParts is the most of one part.
const maxParts = maxRank

// Fit adds some of a part to a vehicle or, with a Count below zero, takes them off. An overfull design lists its problems.
type Fit struct {
	ID    model.ID
	Part  string
	Count int
}

func (c Fit) apply(d *draft) error {
	return d.edit(c.ID, func(_ *rules.Resolution, who *rules.Figure) (string, error) {
		had := who.Rank(c.Part)
		switch err := d.mustBeVehicle(who.Character); {
		case err != nil:
			return "", err
		case c.Count > 0 && !listed(d.table.rules.Catalog(rules.VehicleParts), c.Part):
			return "", fmt.Errorf("there is no part %q", c.Part)
		}
		now := model.Learned{Name: c.Part, Rank: had + c.Count}
		if err := checkRange("the number of "+c.Part, now.Rank, 0, maxParts); err != nil {
			return "", err
		}
		switch at := slices.IndexFunc(who.Learned, func(l model.Learned) bool { return l.Name == c.Part }); {
		case at < 0 && now.Rank > 0:
			who.Learned = append(who.Learned, now)
		case at < 0:
		case now.Rank == 0:
			who.Learned = slices.Delete(who.Learned, at, at+1)
		default:
			who.Learned[at] = now
		}
		if c.Count < 0 {
			d.Label = "Remove " + c.Part
			return "loses " + c.Part, nil
		}
		d.Label = "Fit " + c.Part
		return "is fitted with " + c.Part, nil
	})
}

// Board gives someone a station aboard a vehicle, at no cost in time: without one, the first that is free.
// An NPC joins the vehicle's scene, a copy of a vehicle joins the roster, and a player character at the helm brings it to their side.
type Board struct {
	ID, Vehicle model.ID
	Station     model.Station
	// Anyway goes ahead without room.
	Anyway bool
}

func (c Board) apply(d *draft) error {
	var joins *Add
	err := d.play([]model.ID{c.ID, c.Vehicle}, func(f *fight.Fight, figures []*rules.Figure) error {
		who, vehicle := figures[0], figures[1]
		if who.Vehicle {
			return fmt.Errorf("%s is a vehicle, and cannot board one", who.Name)
		}
		if err := cmp.Or(d.mustBeVehicle(vehicle.Character), c.chooseStation(d, f, who, vehicle)); err != nil {
			return err
		}
		if vehicle.Seated() && !who.Seated() && who.Kind == model.NPC {
			joins = &Add{ID: who.ID, Side: vehicle.Seat.Side, Idle: vehicle.Seat.Idle}
		}
		d.Label = who.Name + " boards " + vehicle.Name
		return f.Resolve(berthEntry(f, who, vehicle, fmt.Sprintf("boards %s as %s", vehicle.Name, c.Station)), func(r *rules.Resolution) {
			f.Rules.Vehicles.Board(r, vehicle, who, c.Station)
			if vehicle.Kind == model.Copy { // or it would be another one whenever the scene is set up again
				r.Edit(vehicle).Kind, vehicle.Seat.Group, vehicle.Seat.Split = model.NPC, "", false
			}
			if who.Kind == model.PC && c.Station == model.Pilot && who.Seated() && vehicle.Seated() {
				vehicle.Seat.Side = who.Seat.Side
			}
		})
	})
	if err != nil || joins == nil {
		return err
	}
	return Together{Label: d.Label, Commands: []Command{*joins}}.apply(d)
}

func (c *Board) chooseStation(d *draft, f *fight.Fight, who, vehicle *rules.Figure) error {
	if f.Rules.Vehicles == nil || !vehicle.Vehicle {
		return nil
	}
	others := f.Riders(vehicle)
	if !who.Seated() || !vehicle.Seated() {
		crew, err := d.crew(vehicle.ID)
		if err != nil {
			return err
		}
		crew = slices.DeleteFunc(crew, func(c *model.Character) bool { return c.Presence == model.Absent })
		others = lists.Map(crew, func(c *model.Character) *rules.Figure { return &rules.Figure{Character: c} })
	}
	others = slices.DeleteFunc(others, func(other *rules.Figure) bool { return other.ID == who.ID })
	if c.Station == "" {
		free, _ := lists.Find(model.Stations, func(s model.Station) bool { return f.Rules.Vehicles.NoRoom(vehicle, others, s) == "" })
		c.Station = cmp.Or(free, model.Passenger)
	}
	if err := checkAmong("the station", c.Station, model.Stations...); err != nil {
		return err
	}
	if why := f.Rules.Vehicles.NoRoom(vehicle, others, c.Station); why != "" && !c.Anyway {
		return rules.Refusal(why)
	}
	return nil
}

// berthEntry is for the players only in a fight, and only if they can see both.
func berthEntry(f *fight.Fight, who, vehicle *rules.Figure, text string) model.Entry {
	entry := fight.About(who, model.EditEntry, text)
	if entry.Private = entry.Private || vehicle.Unseen(); f.Fighting(who) {
		entry.Kind = model.PlayEntry
	}
	return entry
}

// Unboard takes characters off their vehicles. On a map, they get tokens beside it.
type Unboard struct{ IDs []model.ID }

func (c Unboard) apply(d *draft) error {
	var landings []Command
	label := ""
	err := d.play(c.IDs, func(f *fight.Fight, figures []*rules.Figure) error {
		label = "Unboard " + nameOrCount(figures)
		for _, who := range figures {
			if who.Aboard.Vehicle == "" {
				return fmt.Errorf("%s is not aboard anything", who.Name)
			}
			entry := fight.About(who, model.EditEntry, "is no longer aboard")
			if vehicle := f.Carrier(who); vehicle != nil {
				entry = berthEntry(f, who, vehicle, "leaves "+vehicle.Name)
			}
			if f.Carried(who) {
				landings = append(landings, Deploy{IDs: []model.ID{who.ID}, Around: new(f.Carrier(who).Seat.Token.At)})
			}
			f.Log = append(f.Log, entry)
			goAshore(who)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return Together{Label: label, Commands: landings}.apply(d)
}

func goAshore(who *rules.Figure) {
	who.Character = who.Clone()
	who.Aboard = model.Berth{}
}

// Repair mends a vehicle's hull and systems for credits, and lets the time pass that it takes.
type Repair struct {
	ID model.ID
	// Payer is by default the stash.
	Payer model.ID
	// Price, if set, takes the place of the rules'.
	Price *int
}

func (c Repair) apply(d *draft) error {
	var bill rules.Bill
	label, purse := "", d.table.Characters().Purse()
	err := d.play([]model.ID{c.ID, cmp.Or(c.Payer, model.StashID)}, func(f *fight.Fight, figures []*rules.Figure) error {
		vehicle, payer := figures[0], figures[1]
		if err := d.mustBeVehicle(vehicle.Character); err != nil {
			return err
		}
		bill, label = f.Rules.Vehicles.Bill(vehicle), "Repair "+vehicle.Name
		bill.Credits = *cmp.Or(c.Price, &bill.Credits)
		funds := payer.Choices.Int(purse.Key)
		switch {
		case bill.Hours == 0:
			return fmt.Errorf("%s needs no repair", vehicle.Name)
		case f.Fighting(vehicle):
			return fmt.Errorf("%s is in a fight. Patch it, or end the fight first", vehicle.Name)
		case bill.Credits > funds:
			return fmt.Errorf("that costs %d %s, and %s has %d. Name who pays, or another price", bill.Credits, purse.Key, payer.Name, funds)
		}
		entry := model.Entry{Kind: model.PlayEntry, Subject: vehicle.Name, Text: "is repaired", Private: !vehicle.Ours && vehicle.Unseen()}
		return cmp.Or(checkRange("the price", bill.Credits, 0, purse.Max), f.Resolve(entry, func(r *rules.Resolution) {
			f.Rules.Vehicles.Repair(r, vehicle)
			r.Choose(payer, purse.Key, model.Number(funds-bill.Credits))
			r.Note(payer, model.NumberChange, purse.Label, funds, funds-bill.Credits)
		}))
	})
	if err != nil {
		return err
	}
	return Together{Label: label, Commands: []Command{Pass{rules.Span{Length: min(time.Duration(bill.Hours)*time.Hour, maxSpan)}}}}.apply(d)
}

// editChase changes what is given of a scene's chase.
func editChase(chase *model.Chase, terrain *model.Step, fleeing *model.Side) (err error) {
	if terrain != nil {
		chase.Terrain = *terrain
	}
	if fleeing != nil {
		if chase.Fleeing = *fleeing; *fleeing != "" {
			chase.Fleeing, err = cleanSide(*fleeing)
		}
	}
	return cmp.Or(err, checkAmong("the terrain", cmp.Or(chase.Terrain, model.Average), model.Steps...))
}

// checkVehicle holds what an import says of vehicles to what commands can make.
func checkVehicle(c *model.Character) error {
	switch {
	case c.Vehicle && (c.Kind == model.PC || c.Aboard.Vehicle != ""):
		return fmt.Errorf("%s is a vehicle, which can be neither a player character nor aboard another", c.Name)
	case c.Aboard != model.Berth{}:
		return checkAmong("the station", c.Aboard.Station, model.Stations...)
	default:
		return nil
	}
}
