package skirmish

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
)

// The house rules of a whole game.
const (
	houseLimit         = "warband_points"
	housePersonalities = "personality_percent"
	houseZone          = "zone_length"
)

func (s *set) warbands() *rules.Warbands {
	return &rules.Warbands{Limit: s.house.Int(houseLimit), Depth: s.span(length(s.house.Int(houseZone))), Problems: s.warbandProblems}
}

func (s *set) warbandProblems(models []*model.Character, limit int) []string {
	spent, percent := 0, s.house.Int(housePersonalities)
	for _, c := range models {
		if p := s.OfCharacter(c); p.has(leader) || p.has(hero) {
			spent += p.cost()
		}
	}
	if allowed := limit * percent / 100; spent > allowed && percent < 100 {
		return []string{fmt.Sprintf("Leaders and Heroes cost %d points, and may have only %d (%d%% of the limit).", spent, allowed, percent)}
	}
	return nil
}
