package script

import (
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
)

// group is who a name stands for when initiative is rolled: one combatant, copies under their common name, or a side.
type group struct {
	name string
	// members begin with the one who bears the bare name, if any: an unnumbered copy, or the original.
	members []model.ID
	// within is set for one copy, whom a larger group also covers.
	within bool
	side   bool
}

func (p *parser) groups() (groups []group) {
	f, err := p.table.Scenes().OpenWithParty()
	if p.fail(err); err != nil {
		return nil
	}
	named := func(name string) *group {
		i := slices.IndexFunc(groups, func(g group) bool { return g.name == name })
		if i < 0 {
			i, groups = len(groups), append(groups, group{name: name})
		}
		return &groups[i]
	}
	for _, who := range f.Combatants() {
		numbered := who.Seat.Group != "" && who.Seat.Group != who.Name
		if numbered {
			copies := named(who.Seat.Group)
			copies.members = append(copies.members, who.ID)
		}
		own := named(who.Name)
		own.members, own.within = slices.Insert(own.members, 0, who.ID), numbered
		if f.Letter(who) != "" {
			groups = append(groups, group{name: f.PublicName(who), members: []model.ID{who.ID}, within: true})
		}
	}
	return groups
}

// initiativeGroups are those who roll to start: the sides where they take turns, and otherwise the groups.
func (p *parser) initiativeGroups() (sides []group) {
	f, err := p.table.Scenes().OpenWithParty()
	if p.fail(err); err != nil || f.Turns().HasInitiative() {
		return p.groups()
	}
	for _, side := range f.Sides() {
		if members := f.OnSide(side); len(members) > 0 {
			sides = append(sides, group{name: string(side), side: true, members: lists.Map(members, func(who *rules.Figure) model.ID { return who.ID })})
		}
	}
	return sides
}

// group finds who a name stands for. After an error it has one member, who is nobody.
func (p *parser) group(name string, groups []group) group {
	names := func(g group) []string { return []string{g.name} }
	what := "combatant"
	if len(groups) > 0 && groups[0].side {
		what = "side"
	}
	found, err := match.Find(what, name, groups, names)
	if err != nil { // a beginning fits a group and each of its copies alike
		found, err = match.Find(what, name, slices.DeleteFunc(slices.Clone(groups), func(g group) bool { return g.within }), names)
	}
	if p.fail(err); err != nil {
		return group{members: []model.ID{""}}
	}
	return found
}

// members takes the rest of the line as a combatant or a group of copies.
func (p *parser) members() []model.ID { return p.group(p.remainder("the name"), p.groups()).members }

// squadLeader takes a copy's name from the start of the line. A common name stands for the copy who is up, or else the first standing.
func (p *parser) squadLeader() *model.Character {
	f, err := p.table.Scenes().OpenFight()
	if p.fail(err); err != nil {
		return &model.Character{}
	}
	var common []string
	for _, who := range f.Combatants() {
		if who.Seat.Group != "" && !slices.Contains(common, who.Seat.Group) {
			common = append(common, who.Seat.Group)
		}
	}
	group, length, err := findLeading(p.words, 1, func(name string) (string, error) { return match.Name("copies", name, common) })
	if _, own, single := findLeading(p.words, 1, p.characterFinder()); err != nil || length == 0 || (single == nil && own > length) {
		return p.character(1)
	}
	p.words = p.words[length:]
	copies := slices.DeleteFunc(f.Combatants(), func(who *rules.Figure) bool { return who.Seat.Group != group })
	for _, ready := range []func(*rules.Figure) bool{f.IsUp, f.CanActivate, func(who *rules.Figure) bool { return !f.Out(who) }} {
		if at := slices.IndexFunc(copies, ready); at >= 0 {
			return copies[at].Character
		}
	}
	return copies[0].Character
}
