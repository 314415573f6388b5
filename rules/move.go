package rules

import "holoscreen/model"

// Gait is how far someone can still move in this turn, and at what price.
type Gait struct {
	// Legs go ever further from where the mover stands. They may take more time than is left.
	Legs []Leg
	// Stands is set if the mover has to stand up first, which takes Rising on top of the leg's time.
	Stands bool
	Rising int
	// Barred says why they cannot move at all. Limit, if set, says why they get no further than they do.
	Barred, Limit string
	// Provokes names what a foe gets when the mover leaves their reach. InPassing counts those whom they only pass.
	Provokes  string
	InPassing bool
	// Solid is set if friends are in the way, as foes always are.
	Solid bool
}

// Leg is the price of any move up to a distance.
type Leg struct {
	Distance float64
	Time     int
	// Cost is the price in the game's words.
	Cost string
	// Paid, if above 0, is what the mover's Stride has paid for afterwards.
	Paid float64
}

// Covers reports whether the leg goes as far as a distance.
func (l Leg) Covers(distance float64) bool {
	const slack = 1e-6 // forgives the rounding of what should be equal
	return distance <= l.Distance+slack
}

// Strides are the legs of a game in which each move buys the same distance for the same time: any that is
// already paid for, and then as many moves as fit in a turn. cost names the price of some time.
func Strides(stride model.Stride, speed float64, time, turn int, cost func(time int) string) []Leg {
	legs := make([]Leg, 0, 1+max(1, turn/max(1, time)))
	if stride.Paid > stride.Gone {
		legs = append(legs, Leg{Distance: stride.Paid - stride.Gone, Cost: "the same move"})
	}
	for moves := 1; speed > 0 && (moves == 1 || moves*time <= turn); moves++ {
		paid := stride.Further(float64(moves) * speed)
		legs = append(legs, Leg{Distance: paid - stride.Gone, Time: moves * time, Cost: cost(moves * time), Paid: paid})
	}
	return legs
}

// OneMove is Strides for a game in which a move is the turn's one action.
func OneMove(f *Figure, speed float64) []Leg {
	return Strides(f.Seat.Stride, speed, 1, 1, func(int) string { return "the turn's action" })
}

// Move is a token's move, as a game resolves it. The engine spends the time and moves the token.
type Move struct {
	Mover *Figure
	// Leg is zero, and Stands unset, for a move that the GM makes out of turn.
	Leg    Leg
	Stands bool
	// Leaves are the foes whom it provokes, in the order that it leaves them.
	Leaves []*Figure
}

// Route is a way over the ground.
type Route struct {
	// Stops are its two ends, and between them its bends.
	Stops []model.Point
	// Distance counts rough ground twice. Odd is what becomes of the mover's Stride.Odd.
	Distance, Odd float64
	// Open is unset if there is no way, and the route is then the straight line.
	Open bool
}

// End is where the route leads.
func (r Route) End() model.Point { return r.Stops[len(r.Stops)-1] }

// Walker is someone who looks for ways, and what they have to mind besides walls.
type Walker struct {
	*Figure
	// Around are those whom they cannot pass through, and Off those on whom they cannot stop.
	Around, Off []*Figure
	// Flies ignores rough ground.
	Flies bool
	// Known, if set, keeps them to some of the ground.
	Known func(model.Point) bool
	// Spare, if set, are ways that nobody needs any more, whose room is used again.
	Spare Ways
}

// Spot is a place in the grid, and how far it is to walk there.
type Spot struct {
	At       model.Point
	Distance float64
}

// Ways are a walker's, from where they stood when these were asked for. They remember their search, and so are for one goroutine.
type Ways interface {
	// To is the shortest route through places, to the last of them or, if that is taken, to the nearest side of it.
	To(places ...model.Point) Route
	// Escape is the shortest route to a place from which they could step off the map. If there is none, it is not Open and goes nowhere.
	Escape() Route
	// Within lists, row by row, the places to stop that are no further than a distance.
	Within(distance float64) []Spot
	// Steps are the cells along a route, from its start. Cut ends it at one of those, or as little before as there is room.
	Steps(route Route) []model.Point
	Cut(route Route, step int) Route
	// Passes is false if a route keeps well clear of a figure.
	Passes(route Route, other *Figure) bool
	// Touches is Ground.Adjacent, with the walker at a place.
	Touches(at model.Point, other *Figure) bool
}

// onMap reports whether f's moves are measured just now.
func (r *Resolution) onMap(f *Figure) bool {
	return r.Situation.Ground != nil && r.Situation.Ground.Placed(f) && r.Situation.Fighting(f)
}

// PayFor has f's token go a distance in all this turn for nothing more, as after a Move action. It does nothing without a map.
func (r *Resolution) PayFor(f *Figure, distance float64) {
	if r.onMap(f) {
		r.touchSeat(f)
		f.Seat.Stride.Paid = distance
	}
}

// Carry makes the next move of f's token one that is paid for. It does nothing without a map.
func (r *Resolution) Carry(f *Figure, carry model.Carry) {
	if r.onMap(f) {
		r.touchSeat(f)
		f.Seat.Stride.Carry = carry
	}
}

// Walk takes f's token along a route, at no cost. One whom the players cannot see leaves no trail, since wiping the last would betray them.
func (r *Resolution) Walk(f *Figure, route Route) {
	r.touchSeat(f)
	if f.Seat.Token.At = route.End(); !r.quiet && !f.Unseen() {
		r.Situation.Scene.Trail = &model.Trail{Who: f.ID, Stops: route.Stops}
	}
}

// Opposed reports whether two figures are on sides that fight each other.
func Opposed(a, b *Figure) bool {
	return a.Side() != b.Side() && a.Side() != model.Neutral && b.Side() != model.Neutral
}
