package phonedialog

import (
	"slices"
	"strings"
	"unicode"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/ui/phones"
	"holoscreen/ui/window/kit"
)

func asksToJoin(join phones.Join) string { return "“" + join.Player + "” asks to join" }

// likelySeat goes by the name that a player gave: their own from before, a character's or a TV's. Failing that, it is the first that is free.
func likelySeat(player string, seats []seat) (seat, bool) {
	words := wordsOf(player)
	named := func(s seat) bool {
		if s.Viewer == phones.Screen {
			return slices.Contains(words, "tv") || slices.Contains(words, "screen")
		}
		return slices.ContainsFunc(wordsOf(s.name), func(word string) bool { return slices.Contains(words, word) })
	}
	for _, fits := range []func(seat) bool{
		func(s seat) bool { return match.Same(s.name, player) },
		func(s seat) bool { return s.taken && match.Same(s.Player, player) },
		func(s seat) bool { return named(s) && !s.taken },
		named,
		func(s seat) bool { return s.playable && !s.taken },
	} {
		if found, ok := lists.Find(seats, func(s seat) bool { return s.canBeGiven() && fits(s) }); ok {
			return found, true
		}
	}
	return seat{}, false
}

func wordsOf(name string) []string {
	return strings.FieldsFunc(match.Fold(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func seatAs(s seat) string {
	if s.Viewer == phones.Screen {
		return "Seat as a TV"
	}
	return "Seat as " + s.name
}

// sharing warns that a seat would be open to two phones.
func sharing(s seat) string {
	if !s.taken || !s.playable {
		return ""
	}
	return "has a phone already"
}

// pickSeat lists what can be done with one who asks to join, with the cursor on the likeliest.
func (h *Host) pickSeat(join phones.Join, report func(error)) {
	seats := slices.DeleteFunc(h.seats(), func(s seat) bool { return !s.canBeGiven() })
	likely, found := likelySeat(join.Player, seats)
	options := lists.Map(seats, func(s seat) kit.Option {
		return kit.Option{Group: asksToJoin(join), Label: seatAs(s), Hint: sharing(s), Current: found && s.Viewer == likely.Viewer, Do: func() { report(h.server.Admit(join.Number, s.Viewer)) }}
	})
	away := kit.Option{Group: asksToJoin(join), Label: "Turn away", Current: !found, Do: func() { h.server.TurnAway(join.Number) }}
	h.desk.Stage.Pick(&kit.Picker{Width: 380, Options: append(options, away)})
}
