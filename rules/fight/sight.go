package fight

import (
	"cmp"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
)

// Eyes are the players', as the table has them.
type Eyes struct {
	InSight func(*rules.Figure) bool
	Glimpse func(*rules.Figure) model.Glimpse
	// Aliased replaces, in a name, that of anyone who has an alias.
	Aliased func(name string) string
}

// Observe records whom the players have met, and how those who have just gone out of their sight last looked.
func (f *Fight) Observe(eyes Eyes) {
	npcs := slices.DeleteFunc(f.Combatants(), func(who *rules.Figure) bool { return who.Kind == model.PC })
	slices.SortStableFunc(npcs, func(a, b *rules.Figure) int { return a.Seat.Joined - b.Seat.Joined })
	for _, who := range npcs {
		seat, seen := &who.Seat, !who.Concealed() && eyes.InSight(who)
		if seen || seat.Known.Nth > 0 {
			f.meet(who, cmp.Or(who.Alias, eyes.Aliased(CommonName(who))))
		}
		switch {
		case seen:
			seat.LastSeen = nil
		case seat.Known.Nth > 0 && seat.LastSeen == nil:
			seat.LastSeen = new(eyes.Glimpse(who))
		}
	}
}

// meet counts someone among those whom the players know as the same, unless they are counted already.
func (f *Fight) meet(who *rules.Figure, as string) {
	was := who.Seat.Known
	if was.As == as {
		return
	}
	if f.Scene.Met == nil {
		f.Scene.Met = map[string]int{}
	}
	if was.Nth > 0 && f.Scene.Met[was.As] == was.Nth { // they were the last of that name, so the next may have their letter
		f.Scene.Met[was.As]--
	}
	f.Scene.Met[as]++
	who.Seat.Known = model.Known{As: as, Nth: f.Scene.Met[as]}
}

// CommonName is someone's name without the number that tells a copy from the others.
func CommonName(who *rules.Figure) string {
	if number, isCopy := strings.CutPrefix(who.Name, who.Seat.Group+" "); isCopy && strings.Trim(number, "0123456789") == "" {
		return who.Seat.Group
	}
	return who.Name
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
	return strings.TrimSpace(cmp.Or(who.Seat.Known.As, who.Alias, CommonName(who)) + " " + f.Letter(who))
}
