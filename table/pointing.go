package table

import (
	"cmp"
	"reflect"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
	"holoscreen/table/view"
)

// Gesture is what the GM is measuring, dragging and aiming in a scene, secrets and all. It is no step, and is not saved.
type Gesture struct {
	Scene model.ID
	Ruler Ruler
	// Walker is being dragged To a place.
	Walker model.ID
	To     model.Point
	// Actor aims at Targets or, with an arc or a burst, Toward a place.
	Actor   model.ID
	Aim     rules.Aim
	Toward  *model.Point
	Targets []model.ID
}

// Ruler is a measurement. Of are those at its ends, whom it would give away.
type Ruler struct {
	Ends []model.Point
	Of   []model.ID
}

// Point replaces the GM's gesture, which must not be changed afterwards. The players see as much of it as tells them no secret.
func (t *Table) Point(gesture Gesture) {
	if !reflect.DeepEqual(gesture, t.gesture) {
		t.gesture = gesture
		t.notify(PointingChanged)
	}
}

// withPointing adds to the room's view what changes between steps.
func (t *Table) withPointing(seen view.View) (view.View, error) {
	for _, ping := range t.Pings() {
		if onSeenGround(seen.Map, ping.At) {
			seen.Pointing.Pings = append(seen.Pointing.Pings, ping)
		}
	}
	g := t.gesture
	if g.Scene != t.campaign.Live {
		g = Gesture{Scene: t.campaign.Live}
	}
	live := t.scenes[g.Scene]
	if seen.Map == nil || live == nil {
		return seen, nil
	}
	moved := live.Running() && live.Trail != nil
	if !moved && g.Actor == "" && g.Walker == "" && len(g.Ruler.Ends) == 0 {
		return seen, nil
	}
	d := t.newDraft(t.dice)
	f, err := d.fightIn(g.Scene)
	if err != nil {
		return seen, err
	}
	s, err := d.sceneMap(f)
	if s == nil {
		return seen, err
	}
	belief, err := d.believe(f, s)
	if err != nil {
		return seen, err
	}
	room := onlooker{f, s, seen.Map, belief}
	seen.Pointing.Ruler, seen.Pointing.Path = room.watchRuler(g.Ruler), room.watchWalk(g.Walker, g.To)
	if len(seen.Pointing.Path.Stops) > 0 { // an aim would be from where the token no longer is
		return seen, nil
	}
	if moved {
		seen.Pointing.Path = room.lastMove(live.Trail.Who, live.Trail.Stops)
	}
	room.watchAim(g, &seen.Pointing)
	return seen, nil
}

// onlooker decides what the players see of a gesture.
type onlooker struct {
	fight  *fight.Fight
	ground *sceneMap
	seen   *board.View
	belief *believed
}

// piece returns someone's token, if the players see it.
func (o onlooker) piece(id model.ID) (board.Piece, bool) {
	who := o.fight.Figure(id)
	if who == nil || !o.ground.Placed(who) || who.Unseen() {
		return board.Piece{}, false
	}
	return o.ground.Piece(who), true
}

// watchRuler shows all of it or nothing, since a part would tell where the rest goes.
func (o onlooker) watchRuler(ruler Ruler) board.Trail {
	unseen := func(id model.ID) bool {
		_, seen := o.piece(id)
		return !seen
	}
	if slices.ContainsFunc(ruler.Of, unseen) || !o.seen.Fog.Shows(ruler.Ends) {
		return board.Trail{}
	}
	return board.Trail{Stops: ruler.Ends, Length: o.seen.Say(o.seen.Walk(ruler.Ends))}
}

// watchWalk finds the way anew, on what the players know. The GM's could swerve round a secret.
func (o onlooker) watchWalk(walker model.ID, to model.Point) board.Trail {
	if _, seen := o.piece(walker); !seen || !onSeenGround(o.seen, to) {
		return board.Trail{}
	}
	if b := o.belief; b.walker != walker {
		b.walker, b.trip = walker, o.trip(o.fight.Figure(walker))
	}
	route := o.belief.trip.To(to)
	if !route.Open || !o.seen.Fog.Shows(route.Stops) {
		return board.Trail{}
	}
	return board.Trail{Stops: route.Stops, Length: o.seen.Scale.Say(route.Distance)}
}

// lastMove finds the way anew too. It shows an NPC's only if all of it is in sight, since it would tell where they have been.
func (o onlooker) lastMove(mover model.ID, stops []model.Point) board.Trail {
	if _, seen := o.piece(mover); !seen {
		return board.Trail{}
	}
	if b := o.belief; b.lastMove == nil {
		b.lastMove = &board.Trail{}
		who := o.fight.Figure(mover)
		ground := o.seen.Fog
		if who.Kind != model.PC {
			ground = cmp.Or(o.seen.InSight, ground)
		}
		if route := o.retrace(who, stops[0], stops[len(stops)-1]); route.Open && ground.Shows(route.Stops) {
			b.lastMove = &board.Trail{Stops: route.Stops, Length: o.seen.Say(o.seen.Walk(route.Stops))}
		}
	}
	return *o.belief.lastMove
}

func (o onlooker) retrace(who *rules.Figure, from, to model.Point) rules.Route {
	defer func(at model.Point) { who.Seat.Token.At = at }(who.Seat.Token.At)
	who.Seat.Token.At = from
	return o.trip(who).To(to)
}

func (o onlooker) trip(who *rules.Figure) *fight.Trip {
	who.Seat.Stride.Odd = 0 // what an earlier move left over tells the way that it really went
	ground := o.ground.WithOptics(nil)
	ground.Walls = o.belief.walls
	o.fight.Ground = ground
	return o.fight.Trip(who, fight.Outlook{Players: true, Known: o.seen.Fog.Revealed})
}

func (o onlooker) watchAim(g Gesture, pointing *board.Pointing) {
	actor, seen := o.piece(g.Actor)
	if !seen {
		return
	}
	for _, id := range g.Targets {
		if target, seen := o.piece(id); seen {
			pointing.Targets = append(pointing.Targets, target)
		}
	}
	toward := cmp.Or(g.Toward, &actor.At)
	if g.Aim.Shape == rules.Around {
		toward = &actor.At
	}
	// Only what is in sight counts, since a wall may have been moved on ground that is only remembered.
	inSight := cmp.Or(o.seen.InSight, o.seen.Fog)
	if aimed := g.Aim.Shape == rules.Around || (g.Aim.Shape != rules.Single && g.Toward != nil); aimed && inSight.Revealed(*toward) {
		walls := o.belief.walls
		if area := walls.Aimed(g.Aim, actor, *toward); inSight.Revealed(area.Origin.At) {
			pointing.Area = walls.SeenOutline(area, inSight)
		}
	}
	if len(pointing.Targets)+len(pointing.Area) > 0 {
		pointing.From = actor
	}
}
