package fight

import (
	"slices"

	"holoscreen/rules"
)

// AsSeen returns the fight as it would stand without those whom the players do not know of.
// While one of them is up, the turn is already with whoever follows.
func (f *Fight) AsSeen() *Fight {
	seen := &Fight{Scene: f.Copy(), Rules: f.Rules}
	at := slices.Index(f.Order, f.Active())
	if at >= 0 && f.Order[at].Unseen() {
		seen.Encounter.Turn, seen.Encounter.Turnover = "", false
		if f.Encounter.Side == "" {
			seen.skipUnseen(at)
		}
	}
	seen.Order = slices.DeleteFunc(seen.Order, (*rules.Figure).Unseen)
	if f.Encounter.Side != "" {
		seen.skipUnseenSides()
	}
	return seen
}

func (f *Fight) skipUnseen(from int) {
	for i := from + 1; i <= from+len(f.Order); i++ {
		who, round := f.Order[i%len(f.Order)], f.Encounter.Round+i/len(f.Order)
		if !who.Unseen() && f.takesTurn(who, round) {
			f.Encounter.Turn, f.Encounter.Round = who.Seat.ID, round
			return
		}
	}
}

// skipUnseenSides passes play on from a side that has nobody left to be seen activating.
func (f *Fight) skipUnseenSides() {
	sides := f.Sides()
	at := slices.Index(sides, f.Encounter.Side)
	for range sides {
		if len(f.Waiting()) > 0 || slices.ContainsFunc(f.Combatants(), f.IsUp) {
			return
		}
		f.clearActivations()
		if at = (at + 1) % len(sides); at == 0 {
			f.Encounter.Round++
		}
		f.Encounter.Side = sides[at]
	}
}
