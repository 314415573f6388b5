package table

import (
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
)

// Squad is the characters who share a tag, where the rules give each a cost.
type Squad struct {
	Name    string
	Members []model.ID
	Cost    int
}

// Cost adds up what the characters cost.
func (t *Table) Cost(ids []model.ID) (cost int, err error) {
	for _, id := range ids {
		c, err := t.Character(id)
		if err != nil {
			return 0, err
		}
		cost += t.rules.Status(c).Cost
	}
	return cost, nil
}

// Squads lists the squads in the roster. There are none where characters have no cost.
func (t *Table) Squads() (squads []Squad, err error) {
	if !t.rules.About().Costed {
		return nil, nil
	}
	for _, listing := range t.roster {
		for _, tag := range listing.Tags {
			at := slices.IndexFunc(squads, func(s Squad) bool { return match.Same(s.Name, tag) })
			if at < 0 {
				at, squads = len(squads), append(squads, Squad{Name: tag})
			}
			squads[at].Members = append(squads[at].Members, listing.ID)
		}
	}
	for i := range squads {
		if squads[i].Cost, err = t.Cost(squads[i].Members); err != nil {
			return nil, err
		}
	}
	return squads, nil
}
