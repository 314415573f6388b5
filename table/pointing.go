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
	Scene       model.ID
	Ruler, Path Line
	// Actor aims at Targets or, with an arc or a burst, Toward a place.
	Actor   model.ID
	Aim     rules.Aim
	Toward  *model.Point
	Targets []model.ID
}

// Line is a line through some stops. Of are those whom it would give away: who walks it, or is measured from or to.
type Line struct {
	Stops []model.Point
	Of    []model.ID
}

// Point replaces the GM's gesture, which must not be changed afterwards. The players see as much of it as tells them no secret.
func (t *Table) Point(gesture Gesture) {
	if !reflect.DeepEqual(gesture, t.gesture) {
		t.gesture = gesture
		t.notify(PointingChanged)
	}
}

// Repointed brings what ViewFor returned up to date after Pinged or PointingChanged, at a small part of the cost.
func (t *Table) Repointed(seen view.View) (view.View, error) {
	seen.Pointing = board.Pointing{}
	for _, ping := range t.Pings() {
		if onSeenGround(seen.Map, ping.At) {
			seen.Pointing.Pings = append(seen.Pointing.Pings, ping)
		}
	}
	g := t.gesture
	if g.Scene != t.campaign.Live {
		g = Gesture{Scene: t.campaign.Live}
	}
	var lastMove Line
	if live := t.scenes[g.Scene]; live != nil && live.Running() && live.Trail != nil {
		lastMove = Line{Stops: live.Trail.Stops, Of: []model.ID{live.Trail.Who}}
	}
	if seen.Map == nil || (g.Actor == "" && len(g.Ruler.Stops)+len(g.Path.Stops)+len(lastMove.Stops) == 0) {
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
	room := onlooker{f, s, seen.Map}
	seen.Pointing.Ruler, seen.Pointing.Path = room.trail(g.Ruler), room.trail(g.Path)
	if len(seen.Pointing.Path.Stops) == 0 { // it would tell of a secret drag by going away
		seen.Pointing.Path = room.trail(lastMove)
	}
	room.watchAim(g, &seen.Pointing)
	return seen, nil
}

// onlooker decides what the players see of a gesture.
type onlooker struct {
	fight  *fight.Fight
	ground *sceneMap
	seen   *board.View
}

// piece returns someone's token, if the players see it.
func (o onlooker) piece(id model.ID) (board.Piece, bool) {
	who := o.fight.Figure(id)
	if who == nil || !o.ground.Placed(who) || who.Unseen() {
		return board.Piece{}, false
	}
	return o.ground.Piece(who), true
}

// trail shows all of a line or nothing, since a part would tell where the rest goes.
func (o onlooker) trail(line Line) board.Trail {
	unseen := func(id model.ID) bool {
		_, seen := o.piece(id)
		return !seen
	}
	if slices.ContainsFunc(line.Of, unseen) || !o.seen.Fog.Shows(line.Stops) {
		return board.Trail{}
	}
	return board.Trail{Stops: line.Stops, Length: o.seen.Say(o.seen.Walk(line.Stops))}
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
	// Only what is in sight counts, since a door may have been shut on ground that is only remembered.
	inSight := cmp.Or(o.seen.InSight, o.seen.Fog)
	if aimed := g.Aim.Shape == rules.Around || (g.Aim.Shape != rules.Single && g.Toward != nil); aimed && inSight.Revealed(*toward) {
		walls := o.knownWalls()
		if area := walls.Aimed(g.Aim, actor, *toward); inSight.Revealed(area.Origin.At) {
			pointing.Area = walls.SeenOutline(area, inSight)
		}
	}
	if len(pointing.Targets)+len(pointing.Area) > 0 {
		pointing.From = actor
	}
}

// knownWalls leaves out the walls that nothing shows: they are not drawn, are in no picture and cast no shadow.
func (o onlooker) knownWalls() *board.Walls {
	invisible := func(mark model.Mark) bool {
		return mark.Built() && !mark.Drawn && (mark.Kind != model.Door || mark.Secret)
	}
	if o.seen.InSight != nil || o.seen.Picture != "" || !slices.ContainsFunc(o.ground.marks, invisible) {
		return o.ground.walls
	}
	return board.NewWalls(o.seen.Plane, slices.DeleteFunc(slices.Clone(o.ground.marks), invisible))
}
