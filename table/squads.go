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
	if !q.table.rules.About().Costed {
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
