package rules

import "holoscreen/model"

// PickUp is the action that takes a thing from the ground, and InputThing the key of the input that names it.
const (
	PickUp     = "Pick Up"
	InputThing = "thing"
)

// KnockedAway is the thing that a weapon becomes when it leaves its owner's hand. It is as hidden as they are.
func KnockedAway(owner *Figure, weapon string, at model.Point) model.Thing {
	return model.Thing{ID: model.NewID(), Name: weapon, At: at, Hidden: owner.Concealed(), Quantity: 1, Owner: owner.ID}
}

// Fling has a weapon that the rule knocks away land straight away from a figure. Without it, it falls at its owner's feet.
func (r *Resolution) Fling(weapon string, owner, from *Figure, distance float64) {
	if ground := r.Situation.Ground; !r.quiet && ground != nil && ground.Placed(owner) && ground.Placed(from) {
		r.Situation.Scene.PutThing(KnockedAway(owner, weapon, ground.Pushed(from, owner, distance, nil)))
	}
}

// Take lifts a thing from the ground. The rule sees to the sheets.
func (r *Resolution) Take(f *Figure, thing model.Thing) {
	if r.quiet {
		return
	}
	r.outcome.Shift = &model.Shift{Scene: r.Situation.Scene.ID, Was: thing, Taker: f.ID}
	if !thing.Objective && thing.Owner == "" { // an owner's weapon stays on record for as long as they miss it
		r.Situation.Scene.RemoveThing(thing.ID)
		return
	}
	thing.Carrier, thing.Hidden = f.ID, thing.Hidden && f.Kind != model.PC
	r.Situation.Scene.PutThing(thing)
}

// Send has a thing fly to where someone stands, and lie there.
func (r *Resolution) Send(thing model.Thing, to *Figure) {
	if !r.quiet && to.Seat.Token.Placed {
		r.outcome.Shift = &model.Shift{Scene: r.Situation.Scene.ID, Was: thing, To: to.Seat.Token.At}
		thing.At = to.Seat.Token.At
		r.Situation.Scene.PutThing(thing)
	}
}
