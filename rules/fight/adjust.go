package fight

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// SetTurn gives who, or their side, the turn without passing anyone else's. Their turn begins if it has not yet this round.
func (f *Fight) SetTurn(who *rules.Figure) error {
	if err := f.mustBeRunning(); err != nil {
		return err
	}
	return f.Turns().setTurn(who)
}

// SetSide is SetTurn for the first of a side.
func (f *Fight) SetSide(side model.Side) error {
	members := f.OnSide(side)
	if len(members) == 0 {
		return fmt.Errorf("nobody in %s is on the side %q", f.Scene.Name, side)
	}
	return f.SetTurn(members[0])
}

// SetRound renumbers the round. No effect is counted down, and nobody gains or loses a turn.
func (f *Fight) SetRound(round int) error {
	if err := f.mustBeRunning(); err != nil {
		return err
	}
	by := round - f.Scene.Round
	for _, who := range f.Order {
		if who.Seat.Along != 0 {
			who.Seat.Along = max(0, who.Seat.Along+by)
		}
		who.Seat.Began = max(0, who.Seat.Began+by)
		if who.Seat.Holding != 0 {
			who.Seat.Holding = max(1, who.Seat.Holding+by)
		}
	}
	return f.beginRound(round)
}

// SetLeft says how much is left of who's turn or, if they are not up, of their next.
func (f *Fight) SetLeft(who *rules.Figure, left int) error {
	if err := f.mustBeRunning(); err != nil {
		return err
	}
	if left > f.Left(who) { // time that is given back is to move in afresh
		who.Seat.Stride = model.Stride{}
	}
	f.Turns().setLeft(who, left)
	f.Say(who, model.PlayEntry, fmt.Sprintf("has actions left set to %d", left))
	return nil
}

// SetDuration says how many rounds an effect has left. With 0 it lasts until it is cleared.
func (f *Fight) SetDuration(who *rules.Figure, name string, rounds int) error {
	if !who.Has(name) {
		return fmt.Errorf("%s has no effect %s", who.Name, name)
	}
	return f.Resolve(model.Entry{Kind: model.PlayEntry}, func(r *rules.Resolution) {
		for _, effect := range slices.Clone(who.Effects) {
			if effect.Name != name {
				continue
			}
			effect.Turns = rounds
			if rounds == 0 {
				effect.Ends = model.WhenCleared
			} else if !effect.Timed() {
				effect.Ends = model.AtTurnStart
			}
			r.Put(who, effect)
		}
	})
}
