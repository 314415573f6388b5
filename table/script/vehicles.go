package script

import (
	"errors"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

var vehicleVerbs = []Verb{
	{Name: "vehicle", Usage: "vehicle NAME [from=STOCK] [frame=FRAME] [party=yes] [key=value…]", Help: "Make a starship, a speeder or a walker",
		Details: "set takes the same keys, and crew, hull, shields and position.",
		read:    readVehicle},
	{Name: "fit", Usage: "fit NAME PART… [xN]", Help: "Add parts to a vehicle", read: readFit},
	{Name: "unfit", Usage: "unfit NAME PART [xN]", Help: "Take a part off a vehicle", read: readUnfit},
	{Name: "board", Usage: "board NAME… VEHICLE [station=STATION] [anyway]", Help: "Put characters aboard a vehicle",
		Details: "They take the first free station unless you name one, and it costs no turn. A copy of a vehicle joins the roster, and a player character who takes the helm brings it to their side.",
		read:    readBoard},
	{Name: "unboard", Usage: "unboard NAME…", Help: "Take characters off their vehicle",
		read: func(p *parser) table.Command { return table.Unboard{IDs: p.allCharacters()} }},
	{Name: "repair", Usage: "repair NAME [payer=NAME] [price=N]", Help: "Mend a vehicle, for credits and time",
		Details: "It mends hull and systems, and lets the time pass. The stash pays, unless you name another.",
		read:    readRepair},
}

var (
	partyField   = rules.Field{Key: "party", Label: "The party's own", Kind: rules.SwitchField}
	stationField = rules.Field{Key: "station", Kind: rules.ChoiceField, Options: namesOf(model.Stations)}
	terrainField = rules.Field{Key: "terrain", Kind: rules.ChoiceField, Options: namesOf(model.Steps)}
)

func namesOf[T ~string](values []T) []rules.Option {
	return lists.Map(values, func(value T) rules.Option { return rules.Option{Name: string(value)} })
}

// fieldsOf lists the keys that set takes for a character, but for the details that anyone has.
func (p *parser) fieldsOf(c *model.Character) []rules.Field {
	if c.Vehicle {
		return append(slices.Clip(p.table.Rules().FieldsOf(c)), partyField)
	}
	return p.table.Rules().Fields()
}

// takeOurs takes party= out of what is given.
func (p *parser) takeOurs(given options) *bool {
	values := p.values(given, []rules.Field{partyField})
	if delete(given, partyField.Key); !values.Has(partyField.Key) {
		return nil
	}
	return new(values.On(partyField.Key))
}

func readVehicle(p *parser) table.Command {
	if p.fail(p.table.Vehicles().Check()); p.err != nil {
		return nil
	}
	fields := p.fieldsOf(&model.Character{Vehicle: true})
	given := p.options(p.pairs(), fields, append(detailKeys, keyFrom)...)
	command := table.NewCharacter{Name: p.remainder("the name"), Kind: model.NPC, Vehicle: true, Details: p.details(given)}
	command.Details.Ours, command.Choices = p.takeOurs(given), p.values(given, fields)
	if stock, ok := given[keyFrom]; ok {
		command.Stock = pick(p, "stock vehicle", stock, p.table.Rules().Catalog(rules.StockVehicles), rules.Option.Names).Name
	}
	return command
}

func readFit(p *parser) table.Command {
	p.fail(p.table.Vehicles().Check())
	count, id := max(1, p.times()), p.character(1).ID
	parts, err := findAll(p.words, p.finder("part", rules.VehicleParts))
	p.fail(err)
	p.words = nil
	return table.Together{Commands: lists.Map(parts, func(part string) table.Command { return table.Fit{ID: id, Part: part, Count: count} })}
}

func readUnfit(p *parser) table.Command {
	count, c := max(1, p.times()), p.character(1)
	return table.Fit{ID: c.ID, Part: p.oneOf("part on "+c.Name+" called", forgettable(c)), Count: -count}
}

func readBoard(p *parser) table.Command {
	board := table.Board{Anyway: p.flag("anyway"), Station: model.Station(p.fieldValues(stationField).Text(stationField.Key))}
	ids := p.allCharacters()
	if len(ids) < 2 {
		p.missing("who boards, or the vehicle")
		return nil
	}
	var together table.Together
	board.Vehicle = ids[len(ids)-1]
	for _, board.ID = range ids[:len(ids)-1] {
		together.Commands = append(together.Commands, board)
	}
	return together
}

func readRepair(p *parser) table.Command {
	given := p.options(p.pairs(), nil, "payer", "price")
	repair := table.Repair{ID: p.character(0).ID}
	if name, ok := given["payer"]; ok {
		var err error
		repair.Payer, err = p.table.Roster().Holder(name)
		p.fail(err)
	}
	if price, ok := given["price"]; ok {
		repair.Price = new(p.number("the price", price))
	}
	return repair
}

// chase reads a scene's keys for its vehicles. Either can be emptied.
func (p *parser) chase(given options, edit *table.EditScene) {
	if text, ok := given[terrainField.Key]; ok {
		if edit.Terrain = new(model.Step); text != "" {
			*edit.Terrain = model.Step(p.values(given, []rules.Field{terrainField}).Text(terrainField.Key))
		}
	}
	if side, ok := given["fleeing"]; ok {
		edit.Fleeing = new(model.Side(side))
	}
}

// candidatesFor lists whom a typed name may stand for. A stock vehicle is among them if it is named in full, or no person is meant.
func candidatesFor(t *table.Table, typed string) []candidate {
	people, all := candidates(t, rules.Antagonists), candidates(t, rules.Antagonists, rules.StockVehicles)
	_, exact := match.NewIndex("", all, candidate.Names).Exact(typed)
	_, err := match.Find("", typed, people, candidate.Names)
	if failure, failed := errors.AsType[*match.Error](err); exact || (failed && !failure.Ambiguous()) {
		return all
	}
	return people
}
