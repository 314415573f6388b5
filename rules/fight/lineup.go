package fight

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Contingents groups the combatants: each of the roster alone, and copies with those that enter the fight alike.
func (f *Fight) Contingents() (groups [][]*rules.Figure) {
	combatants := f.Combatants()
	slices.SortFunc(combatants, func(a, b *rules.Figure) int { return a.Seat.Joined - b.Seat.Joined })
	for _, who := range combatants {
		at := slices.IndexFunc(groups, func(group []*rules.Figure) bool {
			a, b := &group[0].Seat, &who.Seat
			return a.Group != "" && a.Group == b.Group && a.Side == b.Side && a.Hidden == b.Hidden && a.Due == b.Due
		})
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], who)
	}
	return groups
}

// Lineup is the encounter as it was prepared: as it first started, or else as it stands.
func (f *Fight) Lineup() (lineup []model.Contingent) {
	if len(f.Encounter.Lineup) > 0 {
		return f.Encounter.Lineup
	}
	for _, group := range f.Contingents() {
		seat := group[0].Seat
		contingent := model.Contingent{Character: group[0].ID, Count: len(group), Side: seat.Side, Hidden: seat.Hidden, Due: seat.Due}
		if group[0].Kind == model.Copy {
			contingent.Character, contingent.Copy = "", group[0].Fresh()
			contingent.Copy.ID, contingent.Copy.Name = "", seat.Group
		}
		if slices.ContainsFunc(group, func(who *rules.Figure) bool { return who.Seat.Token.Placed }) {
			for _, who := range group {
				contingent.Tokens = append(contingent.Tokens, who.Seat.Token)
			}
		}
		lineup = append(lineup, contingent)
	}
	return lineup
}
