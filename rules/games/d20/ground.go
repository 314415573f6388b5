package d20

import (
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The house rules that only a map uses.
const (
	houseCover = "cover"
	housePush  = "push_feet"
)

// inRange is the reach of every shot and power. A distance that the GM gives outranks the map's.
func (a attempt) inRange() book.Reach {
	return book.Reach{Aim: book.Within(a.house.Int(houseRange)), Unmeasured: a.Inputs.Has(inputDistance)}
}

// tooFar reports whether the map has f out of the actor's range.
func (a attempt) tooFar(f *rules.Figure) bool {
	ground, reach := a.Situation.Ground, a.inRange()
	return ground != nil && !reach.Unmeasured && ground.Placed(a.Actor) && ground.Placed(f) && !reach.Reaches(ground.Distance(a.Actor, f))
}
