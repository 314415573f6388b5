package m20

import (
	"holoscreen/rules"
)

// Narrative names the entries that the data marks as changing nothing.
func Narrative(opened *rules.Set) map[string]bool {
	s, marked := opened.Vehicles.People().Game.(*set), map[string]bool{}
	for _, race := range s.Species {
		marked[race.Name] = race.Narrative
	}
	for _, i := range s.Item {
		marked[i.Name] = i.Narrative
	}
	for _, c := range s.Condition {
		marked[c.Name] = c.Narrative
	}
	for _, pw := range s.Power {
		marked[pw.Name] = pw.Narrative
	}
	return marked
}
