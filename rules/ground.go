package rules

import (
	"math"
	"strconv"
	"strings"

	"holoscreen/model"
)

// Scale is how a rule set measures ground.
type Scale struct {
	// Unit is a plural or an abbreviation, such as "paces" or "ft".
	Unit string
	// Cell is the usual width of a cell of the grid.
	Cell float64
	// Lengths, shortest first, are what distances are called in a game that names them.
	Lengths []Length
}

// Say writes a distance to a tenth, with its unit.
func (s Scale) Say(distance float64) string {
	if distance = math.Round(distance*10) / 10; distance == 1 {
		return "1 " + strings.TrimSuffix(s.Unit, "s")
	}
	return strconv.FormatFloat(distance, 'f', -1, 64) + " " + s.Unit
}

// Length is a distance with a name.
type Length struct {
	Name     string
	Distance float64
}

// Footprint is a character on a map.
type Footprint struct {
	// Cells is how many of the usual cells they are across.
	Cells int
	// Speed is how far one move takes them.
	Speed float64
	// Aura, if above 0, is how far they help their side, as a leader does.
	Aura float64
}

// Shape is the ground that an action covers.
type Shape int

// The shapes.
const (
	// Single targets are picked one by one.
	Single Shape = iota
	// Arc spreads from the actor over Angle, as far as Range.
	Arc
	// Burst covers Radius around a point within Range.
	Burst
	// Around covers Range on all sides of the actor.
	Around
)

// Aim is an action's reach. The zero Aim has nothing to show.
type Aim struct {
	Shape Shape
	// Range is as far as it goes, or 0 if that is as far as can be seen. Touch is set if it needs an adjacent target.
	Range float64
	Touch bool
	// Bands are the distances, nearest first, past which it gets harder.
	Bands []float64
	// Radius is a burst's, and Angle an arc's in degrees.
	Radius, Angle float64
}

// Reaches reports whether a distance, to the nearest unit, is within the range and any burst.
func (a Aim) Reaches(distance float64) bool {
	return a.Range == 0 || math.Round(distance) <= math.Ceil(a.Range+a.Radius)
}

// Sight is how well one figure sees another.
type Sight uint8

// The kinds of sight.
const (
	Clear Sight = iota
	// Covered is partly behind a wall or a closed door, or has Shelter. Blocked is wholly behind one.
	Covered
	Blocked
)

// Ground is what a map knows of where the figures stand. One that is not Placed is adjacent to nobody.
// It reads their places from their seats and never changes, so copies of a scene and simulations can share it.
type Ground interface {
	Placed(f *Figure) bool
	// Distance is between two placed figures. Those in neighbouring cells are a cell apart, whatever their size.
	Distance(a, b *Figure) float64
	// Adjacent reports whether two figures touch, with no wall between them.
	Adjacent(a, b *Figure) bool
	Sight(from, to *Figure) Sight
	// Shelter says what gives a target cover without hiding them, such as "behind a low wall". It is empty if nothing does.
	Shelter(from, to *Figure) string
	// InTheDark reports whether a target has too little light for a viewer to see them.
	InTheDark(situation *Situation, viewer, target *Figure) bool
	// Clearance is how far a target can be driven straight away from a figure before a wall stops it.
	Clearance(from, target *Figure) float64
	// ClearanceTo is how far it can be driven before it runs into another figure: infinite if that one is not in the way.
	ClearanceTo(from, target, other *Figure) float64
	// Pushed is where a target ends up when driven straight away from a figure. It lands on none of the others.
	Pushed(from, target *Figure, distance float64, others []*Figure) model.Point
	// Ways finds routes for a placed figure.
	Ways(walker Walker) Ways
	// Screens reports whether another figure, no smaller than the second, stands squarely between two.
	Screens(from, to, other *Figure) bool
	// Caught lists, nearest first, those of the figures whom an arc or a burst covers when it is aimed toward a place.
	Caught(aim Aim, actor *Figure, toward model.Point, figures []*Figure) []*Figure
	// DistanceTo and Touches are Distance and Adjacent for a place. A figure touches the cell that it stands in.
	DistanceTo(f *Figure, place model.Point) float64
	Touches(f *Figure, place model.Point) bool
	// Landing is the middle of a burst that is aimed toward a place.
	Landing(aim Aim, actor *Figure, toward model.Point) model.Point
	// FitsArea reports whether an arc or a burst could be aimed to take in all the targets, range and walls aside.
	FitsArea(aim Aim, actor *Figure, targets []*Figure) bool
}

// Survey is what a map fills in for an attempt. The GM can overrule all of it.
type Survey struct {
	// Inputs count wherever the GM has given none.
	Inputs model.Values
	// ByTarget are those that differ from one target to the next, such as cover.
	ByTarget map[model.ID]model.Values
	// Modifier is an addition to the actor's check for which the action has no input.
	Modifier model.Total
	// Facts say what was found, such as "14 yards: −5".
	Facts []string
	// Barred says why the ground forbids the attempt, such as that the target is out of range.
	Barred string
}

// Push records that the current strike drives its target straight away from the actor. On a map, the token moves.
func (r *Resolution) Push(distance float64) { r.result.Push += distance }

// Results are those of the strikes so far. They are valid only until the resolution ends.
func (r *Resolution) Results() []model.Result { return r.outcome.Results }

// Recoil is Push between any two, such as an attacker who loses a melee and the winner.
func (r *Resolution) Recoil(who, from *Figure, distance float64) {
	r.result.Recoil = model.Recoil{Who: who.ID, From: from.ID, Distance: distance}
}
