package fight

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
)

// Trip is what someone on the ground can do about moving, as things stand. It answers for any number of places.
type Trip struct {
	rules.Ways
	f *Fight
	// driver is the mover, or its pilot.
	mover, driver *rules.Figure
	// ruled is set in a fight, and carried for a move that an action has paid for.
	ruled, carried bool
	// gait is for a move that provokes nobody.
	gait   rules.Gait
	foes   []*rules.Figure
	walker rules.Walker
	// outlook is what it was planned with.
	outlook Outlook
}

// Outlook is what the one who plans a move knows. The zero Outlook is the GM's.
type Outlook struct {
	// Players leaves out those whom the players cannot see, and Known, if set, the ground that they have not.
	Players bool
	Known   func(model.Point) bool
	// OverTheFallen lets the move end on someone who is out of the fight.
	OverTheFallen bool
}

// Trip begins to plan a move for someone who is placed on the fight's Ground. In a simulation it takes the place of the last.
func (f *Fight) Trip(who *rules.Figure, outlook Outlook) *Trip {
	t, carry := f.memo.trip, &who.Seat.Stride.Carry
	if t == nil {
		t = &Trip{}
	}
	t.f, t.mover, t.driver, t.ruled, t.outlook = f, who, f.driver(who), f.Fighting(who), outlook
	switch t.carried = t.ruled && carry.Distance > 0 && (f.IsUp(t.driver) || !outlook.Players); {
	case t.carried:
		t.gait = rules.Gait{Legs: []rules.Leg{{Distance: carry.Distance, Cost: carry.Action}}, Limit: carry.Action + " goes no further"}
	case t.ruled:
		t.gait = f.Rules.Gait(f.Situation, who, false)
	default:
		t.gait = rules.Gait{}
	}
	t.findWays(!t.ruled || (t.carried && carry.Flies))
	return t
}

func (t *Trip) findWays(flies bool) {
	f, who, outlook, walker := t.f, t.mover, t.outlook, &t.walker
	*walker, t.foes = rules.Walker{Figure: who, Off: walker.Off[:0], Around: walker.Around[:0], Flies: flies, Known: outlook.Known, Spare: t.Ways}, t.foes[:0]
	for _, other := range f.Order {
		// One who is in view ignores the concealed, whom a swerve would betray.
		if other == who || !f.onGround(other) || (other.Concealed() && !who.Concealed()) || (outlook.Players && other.Unseen()) || (outlook.OverTheFallen && f.Out(other)) {
			continue
		}
		walker.Off = append(walker.Off, other)
		if walker.Flies || f.Out(other) {
			continue
		}
		opposed := rules.Opposed(who, other)
		if opposed || t.gait.Solid {
			walker.Around = append(walker.Around, other)
		}
		if opposed && t.gait.Provokes != "" && !other.Seat.Idle && !who.Concealed() && !other.Vehicle {
			t.foes = append(t.foes, other)
		}
	}
	t.Ways = f.Ground.Ways(*walker)
}

// parting is the gait of a move that leaves a foe's reach.
func (t *Trip) parting() rules.Gait { return t.f.Rules.Gait(t.f.Situation, t.mover, true) }

// Ruled reports whether the game's rules apply. Outside a fight only walls do.
func (t *Trip) Ruled() bool { return t.ruled }

// Journey is one move, with all that it would take.
type Journey struct {
	rules.Move
	rules.Route
	// Cost is in the game's words, and Provokes names what the foes who are left get.
	Cost, Provokes string
	// Barred says why the rules or the walls forbid it. The GM may go ahead anyway.
	Barred string

	trip *Trip
	time int
	// partings has, for each foe who is left, the last step within their reach.
	partings []int
}

// OverTheFallen reports whether the move may end on someone who is out of the fight.
func (j Journey) OverTheFallen() bool { return j.trip.outlook.OverTheFallen }

// Plan is the move through some places.
func (t *Trip) Plan(places ...model.Point) Journey { return t.Along(t.To(places...)) }

// Along is the move by one of the trip's routes.
func (t *Trip) Along(route rules.Route) Journey {
	j := Journey{Move: rules.Move{Mover: t.mover}, Route: route, trip: t}
	if !route.Open {
		j.Barred = t.mover.Name + " has no way there"
	}
	if !t.ruled {
		return j
	}
	gait := t.gait
	if j.findPartings(); len(j.Leaves) > 0 {
		gait, j.Provokes = t.parting(), t.gait.Provokes
	}
	if !t.carried && !t.f.IsUp(t.driver) {
		j.Barred = cmp.Or(gait.Barred, t.f.Turns().whyNotUp(t.mover))
		return j
	}
	for _, j.Leg = range gait.Legs {
		if j.Leg.Covers(route.Distance) {
			break
		}
	}
	j.Stands, j.time, j.Cost = gait.Stands, gait.Rising+j.Leg.Time, j.Leg.Cost
	if j.Stands {
		j.Cost = "standing up, and " + j.Cost
	}
	j.Barred = cmp.Or(gait.Barred, j.Barred, t.tooFar(gait, route.Distance))
	return j
}

// findPartings lists the foes whose reach the route leaves.
func (j *Journey) findPartings() {
	t := j.trip
	if len(t.foes) == 0 || len(j.Stops) == 1 {
		return
	}
	if !t.gait.InPassing && !t.engaged() {
		return
	}
	var steps []model.Point
	for _, foe := range t.foes {
		if !t.Passes(j.Route, foe) {
			continue
		}
		if steps == nil {
			steps = t.Steps(j.Route)
		}
		for i, touching := 0, false; i < len(steps) && (i == 0 || touching || t.gait.InPassing); i++ {
			was := touching
			if touching = t.Touches(steps[i], foe); was && !touching {
				if !t.gait.InPassing {
					i = 1 // contact is broken as the move begins
				}
				at, _ := slices.BinarySearch(j.partings, i)
				j.partings, j.Leaves = slices.Insert(j.partings, at, i-1), slices.Insert(j.Leaves, at, foe)
				break
			}
		}
	}
}

// affordable are the legs that there is time for.
func (t *Trip) affordable(gait rules.Gait) []rules.Leg {
	if t.carried {
		return gait.Legs
	}
	if gait.Barred != "" || !t.f.IsUp(t.driver) {
		return nil
	}
	left, count := t.f.Left(t.driver)-gait.Rising, 0
	for count < len(gait.Legs) && gait.Legs[count].Time <= left {
		count++
	}
	return gait.Legs[:count]
}

// Legs are those that the mover can afford, nearest first. One who is in a foe's reach is taken to leave it.
func (t *Trip) Legs() []rules.Leg {
	if t.engaged() {
		return t.affordable(t.parting())
	}
	return t.affordable(t.gait)
}

func (t *Trip) engaged() bool {
	return slices.ContainsFunc(t.foes, func(foe *rules.Figure) bool { return t.Touches(t.mover.Seat.Token.At, foe) })
}

// Left is how far the mover can still go.
func (t *Trip) Left() float64 { return furthest(t.Legs()) }

func furthest(legs []rules.Leg) float64 {
	if len(legs) == 0 {
		return 0
	}
	return max(0, legs[len(legs)-1].Distance)
}

func (t *Trip) tooFar(gait rules.Gait, distance float64) string {
	legs, why := t.affordable(gait), gait.Limit
	most := furthest(legs)
	if most > 0 && legs[len(legs)-1].Covers(distance) {
		return ""
	}
	if gait.Rising > 0 {
		why = "standing up comes first"
	}
	if why != "" {
		why = " (" + why + ")"
	}
	if most == 0 {
		return t.mover.Name + " has too little of this turn left to move" + why
	}
	scale := t.f.Rules.Scale()
	return fmt.Sprintf("that is %s, and %s can go %s%s", scale.Say(distance), t.mover.Name, scale.Say(most), why)
}

// Go makes a move that was planned as things still stand. What is barred is a rules.Refusal, unless anyway is set.
func (f *Fight) Go(j Journey, anyway bool) error {
	if j.Barred != "" && !anyway {
		return rules.Refusal(j.Barred)
	}
	who, t, route := j.Mover, j.trip, j.Route
	if !t.ruled {
		return f.apply(func(r *rules.Resolution) { r.Walk(who, route) })
	}
	logged := len(f.Log)
	err := f.Resolve(About(who, model.PlayEntry, "moves"), func(r *rules.Resolution) {
		if !t.carried {
			if stopper := f.Rules.Travel(r, j.Move); stopper != nil {
				route = t.Cut(route, j.partings[slices.Index(j.Leaves, stopper)])
			}
		}
		r.Walk(who, route)
	})
	if err != nil {
		return err
	}
	if f.logging() {
		j.tell(&f.Log[logged], route.Distance)
	}
	stride := &who.Seat.Stride
	if stride.Carry = (model.Carry{}); f.IsUp(t.driver) && !t.carried {
		t.driver.Seat.Spent += j.time
		stride.Gone, stride.Odd, stride.Paid = stride.Gone+route.Distance, route.Odd, max(stride.Paid, j.Leg.Paid)
		f.Turns().acted(who)
	}
	return nil
}

// tell words the move's line. How far an NPC went, and for how much, would give away their speed and where they are.
func (j Journey) tell(entry *model.Entry, distance float64) {
	verb := "moves"
	if distance == 0 {
		verb = "tries to move"
	}
	if entry.Text = verb; distance > 0 {
		entry.Text += " " + j.trip.f.Rules.Scale().Say(distance)
	}
	if entry.Text = strings.TrimSuffix(entry.Text+": "+j.Cost, ": "); j.Mover.Kind != model.PC {
		entry.Told = verb
	}
}

// Together brings up the copies among some movers who can take their turns along with one who is up.
func (f *Fight) Together(movers []*rules.Figure) error {
	leader := slices.IndexFunc(movers, f.IsUp)
	if leader < 0 || !f.Turns().HasInitiative() {
		return nil
	}
	for _, who := range f.Squad(movers[leader]) {
		if slices.Contains(movers, who) && !f.IsUp(who) {
			if _, err := f.Turns().bringUp(who); err != nil {
				return err
			}
		}
	}
	return nil
}
