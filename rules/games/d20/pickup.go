package d20

import (
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const housePickUp = "pick_up_action"

var pickUp = book.PickUp[attempt, book.NoCost]{
	Made: func(a attempt) *rules.Attempt { return a.Attempt },
	Demand: func(a attempt) demand {
		return demand{Ruling: rules.Ruling{Time: a.house.Int(housePickUp), OwnTurn: true}}
	},
	Cite: func(r *rules.Resolution, a attempt) { a.house.Decides(r, housePickUp) },
}.Action()
