package fight

import (
	"cmp"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
)

// Observe records whom the players have met, and how those who have just gone out of their sight last looked.
func (f *Fight) Observe(inSight func(*rules.Figure) bool, look func(*rules.Figure) model.Glimpse) {
	npcs := slices.DeleteFunc(f.Combatants(), func(who *rules.Figure) bool { return who.Kind == model.PC })
	slices.SortStableFunc(npcs, func(a, b *rules.Figure) int { return a.Seat.Joined - b.Seat.Joined })
	for _, who := range npcs {
		seat, seen := &who.Seat, !who.Concealed() && inSight(who)
		if as := knownAs(who); (seen || seat.Known.Nth > 0) && seat.Known.As != as {
			if f.Scene.Met == nil {
				f.Scene.Met = map[string]int{}
			}
			f.Scene.Met[as]++
			seat.Known = model.Known{As: as, Nth: f.Scene.Met[as]}
		}
		switch {
		case seen:
			seat.LastSeen = nil
		case seat.Known.Nth > 0 && seat.LastSeen == nil:
			seat.LastSeen = new(look(who))
		}
	}
}

// knownAs is what the players call someone, and any others like them: an alias, or a name without the GM's number.
func knownAs(who *rules.Figure) string {
	number, isCopy := strings.CutPrefix(who.Name, who.Seat.Group+" ")
	if isCopy && strings.Trim(number, "0123456789") == "" {
		return cmp.Or(who.Alias, who.Seat.Group)
	}
	return cmp.Or(who.Alias, who.Name)
}

// Letter tells a combatant from the others of their kind whom the players have met. It is empty if there are none.
func (f *Fight) Letter(who *rules.Figure) (letter string) {
	const letters = 26
	if f.Scene.Met[who.Seat.Known.As] < 2 {
		return ""
	}
	for n := who.Seat.Known.Nth; n > 0; n = (n - 1) / letters {
		letter = string(rune('A'+(n-1)%letters)) + letter
	}
	return letter
}

// PublicName is what the players call someone, or would on meeting them.
func (f *Fight) PublicName(who *rules.Figure) string {
	return strings.TrimSpace(knownAs(who) + " " + f.Letter(who))
}
