package script

import (
	"cmp"
	"errors"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

var thingVerbs = []Verb{
	{Name: "objective", Usage: "objective NAME [X,Y | carrier=NAME] [hidden=yes] [fixed=yes] [name=NEW]", Help: "Put an objective on the map, or change one", read: readObjective},
	{Name: "put", Usage: "put THING X,Y", Help: "Move an objective or dropped gear to a cell",
		Details: "Of several with one name, it takes the newest.",
		read:    readPut},
	{Name: "pickup", Usage: "pickup NAME THING [anyway]", Help: "Have someone take a thing from the ground, by the rules",
		Details: "Of several with one name, it takes the nearest.",
		read:    readPickUp},
	{Name: "unput", Usage: "unput THING", Help: "Take an objective or dropped gear off the map",
		Details: "Of several with one name, it takes the newest.",
		read: func(p *parser) table.Command {
			return table.RemoveThing{ID: p.thing(nil)}
		}},
}

// things are those of the open scene.
func (p *parser) things() []model.Thing {
	if open := p.table.Scenes().Get(p.table.Scenes().Open()); open != nil {
		return open.Things
	}
	return nil
}

// thing takes the rest of the line as a thing. Of several with one name, it is the nearest to a place, or else the newest.
func (p *parser) thing(near *model.Point) model.ID {
	things := slices.DeleteFunc(slices.Clone(p.things()), func(t model.Thing) bool { return !t.Objective && !t.Lying() })
	slices.Reverse(things)
	if near != nil {
		slices.SortStableFunc(things, func(a, b model.Thing) int { return cmp.Compare(a.At.Minus(*near).Length(), b.At.Minus(*near).Length()) })
	}
	names := lists.Map(things, func(t model.Thing) string { return t.Name })
	name := p.oneOf("thing on the map", slices.Compact(slices.Sorted(slices.Values(names))))
	if at := slices.Index(names, name); at >= 0 {
		return things[at].ID
	}
	return ""
}

// cell takes the one X,Y out of the line, as the middle of that cell. It is nil if there is none.
func (p *parser) cell() *model.Point {
	points := p.points()
	if len(points) == 0 {
		return nil
	}
	if len(points) > 1 {
		p.fail(errors.New("give one place: " + p.verb.Usage))
	}
	return new(points[0].Plus(model.Pt(0.5, 0.5)))
}

func readObjective(p *parser) table.Command {
	const keyHidden, keyFixed, keyCarrier = "hidden", "fixed", "carrier"
	fields := []rules.Field{{Key: keyHidden, Label: "Hidden", Kind: rules.SwitchField}, {Key: keyFixed, Label: "Fixed", Kind: rules.SwitchField}}
	edit := table.EditThing{At: p.cell()}
	given := p.options(p.pairs(), fields, keyCarrier, keyName)
	values, name := p.values(given, fields), p.remainder("the objective's name")
	if values.Has(keyHidden) {
		edit.Hidden = new(values.On(keyHidden))
	}
	if values.Has(keyFixed) {
		edit.Fixed = new(values.On(keyFixed))
	}
	if text, ok := given[keyName]; ok {
		edit.Name = &text
	}
	if text, ok := given[keyCarrier]; ok {
		p.words = []word{{text, true}}
		edit.Carrier = p.character(0).ID
	}
	if there, found := lists.Find(p.things(), func(t model.Thing) bool { return t.Objective && match.Same(t.Name, name) }); found {
		edit.ID = there.ID
		return edit
	}
	return table.AddObjective{Name: name, With: edit}
}

func readPut(p *parser) table.Command {
	at := p.cell()
	if at == nil {
		p.missing("the place")
	}
	return table.EditThing{ID: p.thing(nil), At: at}
}

func readPickUp(p *parser) table.Command {
	pick := table.PickUp{Anyway: p.flag("anyway"), Actor: p.character(1).ID}
	f, err := p.table.Scenes().OpenFight()
	if p.fail(err); p.err != nil {
		return nil
	}
	var near *model.Point
	if who := f.Figure(pick.Actor); who != nil {
		near = &who.Seat.Token.At
	}
	pick.Thing = p.thing(near)
	return pick
}

// readDrop takes gear, or an objective that the character carries.
func readDrop(p *parser) table.Command {
	quantity := p.times()
	c := p.character(1)
	carried := slices.DeleteFunc(slices.Clone(p.things()), func(t model.Thing) bool { return !t.Objective || t.Carrier != c.ID })
	objectives := lists.Map(carried, func(t model.Thing) string { return t.Name })
	drop := table.Drop{ID: c.ID, Some: p.itemOn(c, quantity, objectives)}
	if at := slices.Index(objectives, drop.Item); at >= 0 {
		return table.PutDown{Thing: carried[at].ID}
	}
	return table.LayDown{Drop: drop}
}
