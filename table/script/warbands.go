package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

var warbandVerbs = []Verb{
	{Name: "warband", Usage: "warband [NAME [add|drop MODEL [xN]] [limit=N] [tag=TAG] [name=NEW] [like=OTHER] [delete]]", Help: "Make, change or list warbands",
		Details: "Warbands are for skirmish. It gives the total and any problems. MODEL is a character or a stock model, tag= adds all who have that tag, and like= copies another warband. Deleting one leaves its characters.",
		read:    readWarband},
	{Name: "field", Usage: "field WARBAND [side=SIDE] [anyway]", Help: "Put a warband in the open scene, fresh and in its zone",
		Details: "It takes the place of that side's last warband. The side is party if that is empty, and otherwise foes.",
		read:    readField},
	{Name: "zone", Usage: "zone SIDE [X,Y X,Y]", Help: "Set a side's deployment zone by two corners, or back to the usual one",
		Details: "The side is moved into it.",
		read:    readZone},
}

func readWarband(p *parser) table.Command {
	if len(p.words) == 0 || !p.table.Warbands().Offered() {
		p.words = nil
		return table.ListWarbands{}
	}
	given := p.options(p.pairs(), nil, "limit", "tag", keyName, "like")
	edit := p.warbandEdit(given)
	if len(edit.Take) == 0 && len(p.words) > 1 && p.words[len(p.words)-1].is("delete") {
		p.words = p.words[:len(p.words)-1]
		return table.DeleteWarband{ID: p.warbandCalled(p.remainder("the name"))}
	}
	name := p.remainder("the name")
	band, exists := p.table.Warbands().Named(name)
	like, copied := given["like"]
	switch {
	case copied:
		return table.NewWarband{Name: name, Like: p.warbandCalled(like), Edit: edit}
	case exists:
		edit.ID = band.ID
		return edit
	case edit.Name != nil || slices.ContainsFunc(edit.Take, func(r model.Recruit) bool { return r.Count < 0 }):
		edit.ID = p.warbandCalled(name)
		return edit
	default:
		return table.NewWarband{Name: name, Edit: edit}
	}
}

func (p *parser) warbandEdit(given options) (edit table.EditWarband) {
	if limit, ok := given["limit"]; ok {
		edit.Limit = new(p.number("the limit", limit))
	}
	if name, ok := given[keyName]; ok {
		edit.Name = &name
	}
	if tag, ok := given["tag"]; ok {
		edit.Take = p.tagged(tag)
	}
	for _, change := range []struct {
		keyword string
		sign    int
	}{{"add", 1}, {"drop", -1}} {
		if following, found := p.after(change.keyword); found {
			name := p.words
			p.words = following
			count := cmp.Or(p.times(), 1)
			add := p.withCandidate(table.Add{}, p.remainder("the model"))
			p.words, edit.Take = name, append(edit.Take, model.Recruit{Character: add.ID, Stock: add.Stock, Count: change.sign * count})
			break
		}
	}
	return edit
}

// tagged takes one of each character who has a tag.
func (p *parser) tagged(tag string) (recruits []model.Recruit) {
	for _, listing := range p.table.Roster().List(model.PC, model.NPC) {
		if listing.Presence != model.Retired && slices.ContainsFunc(listing.Tags, func(other string) bool { return match.Same(tag, other) }) {
			recruits = append(recruits, model.Recruit{Character: listing.ID, Count: 1})
		}
	}
	if len(recruits) == 0 {
		p.fail(fmt.Errorf("nobody has the tag %q", tag))
	}
	return recruits
}

func (p *parser) warbandCalled(name string) model.ID {
	return pick(p, "warband", name, p.table.Warbands().All(), func(w model.Warband) []string { return []string{w.Name} }).ID
}

func (p *parser) warbandNames() []rules.Option {
	return lists.Map(p.table.Warbands().All(), func(w model.Warband) rules.Option { return rules.Option{Name: w.Name} })
}

func readField(p *parser) table.Command {
	field := table.Field{Anyway: p.flag("anyway")}
	field.Side = model.Side(p.options(p.pairs(), nil, "side")["side"])
	field.ID = p.warbandCalled(p.remainder("the warband"))
	return field
}

func readZone(p *parser) table.Command {
	corners := p.points()
	zone := table.SetZone{Side: model.Side(p.remainder("the side"))}
	switch len(corners) {
	case 0:
	case 2:
		zone.Zone = model.Between(corners[0], corners[1])
	default:
		p.fail(errors.New("a zone takes two opposite corners: " + p.verb.Usage))
	}
	return zone
}
