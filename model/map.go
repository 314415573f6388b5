package model

import "math"

// Point is a place on a map, in cells from its top left corner.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Pt returns the point at x and y.
func Pt(x, y float64) Point { return Point{x, y} }

// Plus returns p moved by q.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns the way from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Length is how far p is from the origin.
func (p Point) Length() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Rect is a part of a map.
type Rect struct {
	Min Point `json:"min"`
	Max Point `json:"max"`
}

// Between returns the rectangle with two opposite corners.
func Between(a, b Point) Rect {
	return Rect{Point{min(a.X, b.X), min(a.Y, b.Y)}, Point{max(a.X, b.X), max(a.Y, b.Y)}}
}

// Size is the rectangle's width and height.
func (r Rect) Size() Point { return r.Max.Minus(r.Min) }

// Corners go round r, clockwise from its top left.
func (r Rect) Corners() []Point {
	return []Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}}
}

// Empty reports whether r covers nothing.
func (r Rect) Empty() bool { return r.Min.X >= r.Max.X || r.Min.Y >= r.Max.Y }

// Has reports whether p is inside r or on its edge.
func (r Rect) Has(p Point) bool {
	return p.X >= r.Min.X && p.X <= r.Max.X && p.Y >= r.Min.Y && p.Y <= r.Max.Y
}

// Clamp returns the point of r that is nearest to p.
func (r Rect) Clamp(p Point) Point {
	return Point{max(r.Min.X, min(r.Max.X, p.X)), max(r.Min.Y, min(r.Max.Y, p.Y))}
}

// Grid is the shape of a map's cells.
type Grid string

// The grids.
const (
	Squares Grid = "square"
	Hexes   Grid = "hex"
	NoGrid  Grid = "none"
)

// Map is ground to fight on. Any number of scenes can use one, each with its own tokens and fog.
type Map struct {
	ID      ID     `json:"id,omitempty"`
	Name    string `json:"name"`
	Columns int    `json:"columns"`
	Rows    int    `json:"rows"`
	Grid    Grid   `json:"grid"`
	// Cell is the width of a cell in the rule set's unit, or 0 for the usual one.
	Cell    float64 `json:"cell,omitempty"`
	Picture Picture `json:"picture,omitempty"`
	// Frame is where the picture lies, and Pixels how many of them it is across.
	Frame  Rect `json:"frame,omitzero"`
	Pixels int  `json:"pixels,omitempty"`
	// Guessed is set until the grid has been lined up with a picture that did not give its own.
	Guessed bool `json:"guessed,omitempty"`
	// Dark is how a scene on it begins.
	Dark bool `json:"dark,omitempty"`
}

// Token is where a combatant stands. At is its centre.
type Token struct {
	Placed bool  `json:"placed,omitempty"`
	At     Point `json:"at,omitzero"`
	// Lamp and Blade are the light that it carries.
	Lamp  Light `json:"lamp,omitzero"`
	Blade Blade `json:"blade,omitempty"`
}

// Fog is what the players have seen of one scene's map. Without one they see it all.
type Fog struct {
	Scene ID `json:"encounter,omitempty"`
	// BySight has the party's tokens reveal what they can see.
	BySight bool `json:"by_sight,omitempty"`
	// Seen holds the lengths of the runs of ground, row by row, that are in turn hidden and revealed.
	// Prepared is what it was when the fight first started.
	Seen     []int `json:"seen,omitempty"`
	Prepared []int `json:"prepared,omitempty"`
	// Doors has, under fog by sight, whether each door that the players know of was open when they last saw it. It is shared between copies.
	Doors map[ID]bool `json:"doors,omitempty"`
}
