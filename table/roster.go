package table

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
)

// List lists the characters of the given kinds, by name.
func (q Roster) List(kinds ...model.Kind) []model.Listing {
	return q.table.listed(nil, func(l *model.Listing) bool { return slices.Contains(kinds, l.Kind) })
}

// listed appends part of the roster to a list. It counts first, since the part may be four characters or thousands.
func (t *Table) listed(list []model.Listing, keep func(*model.Listing) bool) []model.Listing {
	count := 0
	for i := range t.roster {
		if keep(&t.roster[i]) {
			count++
		}
	}
	list = slices.Grow(list, count)
	for i := range t.roster {
		if keep(&t.roster[i]) {
			list = append(list, t.roster[i])
		}
	}
	return list
}

// presentOrAliased lists those of the roster whom every step has to consider: they are in the scene, or have an alias.
func (t *Table) presentOrAliased() []model.Listing {
	if t.shortlist == nil {
		t.shortlist = t.listed([]model.Listing{}, func(l *model.Listing) bool { return l.Alias != "" || l.Present() })
	}
	return t.shortlist
}

// placeInRoster returns where a name is in the roster, or where it would go.
func (t *Table) placeInRoster(name string) (at int, found bool) {
	return slices.BinarySearchFunc(t.roster, match.Fold(name), func(l model.Listing, name string) int {
		return strings.Compare(match.Fold(l.Name), name)
	})
}

// sortRoster folds each name once, since a roster can hold thousands.
func sortRoster(roster []model.Listing) {
	folded := make(map[model.ID]string, len(roster))
	for _, listing := range roster {
		folded[listing.ID] = match.Fold(listing.Name)
	}
	slices.SortFunc(roster, func(a, b model.Listing) int { return strings.Compare(folded[a.ID], folded[b.ID]) })
}

func (t *Table) absorbCharacter(id model.ID, c *model.Character) {
	was := t.characters[id]
	setOrDelete(t.characters, id, c)
	if was != nil && c != nil && (reflect.DeepEqual(was.Listing(), c.Listing()) || (was.Kind == model.Copy && c.Kind == model.Copy)) {
		return // the roster is as it was, as after most blows
	}
	t.roster, t.shortlist = slices.DeleteFunc(t.roster, func(l model.Listing) bool { return l.ID == id }), nil
	if c != nil && c.Kind != model.Copy {
		at, _ := t.placeInRoster(c.Name)
		t.roster = slices.Insert(t.roster, at, c.Listing())
	}
}

// absorbCharacters sorts the roster once for an import, where putting each in place would take seconds.
func (t *Table) absorbCharacters(changed map[model.ID]*model.Character) {
	const many = 100
	if len(changed) < many {
		for id, c := range changed {
			t.absorbCharacter(id, c)
		}
		return
	}
	t.roster = slices.DeleteFunc(t.roster, func(l model.Listing) bool {
		_, stale := changed[l.ID]
		return stale
	})
	for id, c := range changed {
		if setOrDelete(t.characters, id, c); c != nil && c.Kind != model.Copy {
			t.roster = append(t.roster, c.Listing())
		}
	}
	sortRoster(t.roster)
	t.shortlist = nil
}

// Cast lists everyone whom a command can name: the open scene's combatants first, then the rest of the roster.
func (q Roster) Cast() ([]model.Listing, error) {
	if q.table.cast != nil {
		return q.table.cast, nil
	}
	f, err := q.table.Scenes().OpenFight()
	if err != nil {
		return nil, err
	}
	var cast []model.Listing
	seated := map[model.ID]bool{}
	for _, who := range f.Combatants() {
		cast, seated[who.ID] = append(cast, who.Listing()), true
	}
	q.table.cast = slices.Clip(q.table.listed(cast, func(l *model.Listing) bool { return !seated[l.ID] }))
	return q.table.cast, nil
}

// CastNames finds those of the Cast by name.
func (q Roster) CastNames() (*match.Index[model.Listing], error) {
	cast, err := q.table.Roster().Cast()
	if err == nil && q.table.castNames == nil {
		var letters map[model.ID]string
		letters, err = q.lettered()
		q.table.castNames = match.NewIndex("character", cast, func(l model.Listing) []string {
			if name := letters[l.ID]; name != "" {
				return []string{l.Name, name}
			}
			return []string{l.Name}
		})
	}
	return cmp.Or(q.table.castNames, &match.Index[model.Listing]{}), err
}

// lettered returns the players' names for those of the open scene who have a letter.
func (q Roster) lettered() (map[model.ID]string, error) {
	f, err := q.table.Scenes().OpenFight()
	if err != nil {
		return nil, err
	}
	names := map[model.ID]string{}
	for _, who := range f.Combatants() {
		if f.Letter(who) != "" {
			names[who.ID] = f.PublicName(who)
		}
	}
	return names, nil
}

// Has reports whether the roster has a character.
func (q Roster) Has(id model.ID) bool {
	if c := q.table.characters[id]; c != nil {
		return c.Kind != model.Copy
	}
	return slices.ContainsFunc(q.table.roster, func(l model.Listing) bool { return l.ID == id })
}

// Squad is the characters who share a tag, where the rules give each a cost.
type Squad struct {
	Name    string
	Members []model.ID
	Cost    int
}

// Cost adds up what the characters cost.
func (q Roster) Cost(ids []model.ID) (cost int, err error) {
	for _, id := range ids {
		c, err := q.table.Character(id)
		if err != nil {
			return 0, err
		}
		cost += q.table.rules.Status(c).Cost
	}
	return cost, nil
}

// Squads lists the squads in the roster. There are none where characters have no cost.
func (q Roster) Squads() (squads []Squad, err error) {
	if !q.table.Warbands().Offered() {
		return nil, nil
	}
	for _, listing := range q.table.roster {
		for _, tag := range listing.Tags {
			at := slices.IndexFunc(squads, func(s Squad) bool { return match.Same(s.Name, tag) })
			if at < 0 {
				at, squads = len(squads), append(squads, Squad{Name: tag})
			}
			squads[at].Members = append(squads[at].Members, listing.ID)
		}
	}
	for i := range squads {
		if squads[i].Cost, err = q.table.Roster().Cost(squads[i].Members); err != nil {
			return nil, err
		}
	}
	return squads, nil
}
