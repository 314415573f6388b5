package board

import (
	"cmp"
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Ground is a map as the rules ask about it. Nothing changes it once it is made.
type Ground struct {
	*Walls
	*cast
}

// cast is what a ground knows of those who stand on it.
type cast struct {
	referee rules.Referee
	// sizes are worked out beforehand, since each takes a whole profile.
	sizes  map[model.ID]float64
	optics map[model.ID]rules.Optics
	// allOne spares looking them up, where nobody else can come and all are a cell across.
	allOne bool
}

// NewGround returns the ground for some combatants among walls.
func NewGround(referee rules.Referee, walls *Walls, figures []*rules.Figure) Ground {
	return Ground{walls, &cast{referee: referee}}.withSizes(figures)
}

func (g Ground) withSizes(figures []*rules.Figure) Ground {
	sizes := make(map[model.ID]float64, len(figures))
	for _, f := range figures {
		sizes[f.ID] = g.Size(f)
	}
	g.cast = new(*g.cast)
	g.sizes = sizes
	return g
}

// Size is how many cells a figure is across.
func (g Ground) Size(f *rules.Figure) float64 {
	if g.allOne {
		return 1
	}
	return g.sizeOf(f)
}

func (g Ground) sizeOf(f *rules.Figure) float64 {
	f = cmp.Or(f.Mount, f)
	if size, known := g.sizes[f.ID]; known {
		return size
	}
	return max(1, math.Round(float64(g.referee.Footprint(f.Character).Cells)*g.referee.Scale().Cell/g.Scale.Cell))
}

// Piece is the room that a placed figure takes.
func (g Ground) Piece(f *rules.Figure) Piece { return Piece{f.Seat.Token.At, g.Size(f)} }

// Pieces is the room taken by the tokens of all the figures but one.
func (g Ground) Pieces(figures []*rules.Figure, but *rules.Figure) []Piece {
	return g.addPieces(make([]Piece, 0, len(figures)), figures, but)
}

func (g Ground) addPieces(pieces []Piece, figures []*rules.Figure, but *rules.Figure) []Piece {
	for _, f := range figures {
		if f != but && f.Seated() && f.Seat.Token.Placed {
			pieces = append(pieces, g.Piece(f))
		}
	}
	return pieces
}

// Placed implements rules.Ground. A reinforcement is not there until it arrives.
func (g Ground) Placed(f *rules.Figure) bool {
	return f.Seated() && f.Seat.Token.Placed && f.Seat.Due == 0
}

// Distance implements rules.Ground.
func (g Ground) Distance(a, b *rules.Figure) float64 {
	if a == b {
		return 0
	}
	return g.distance(g.Piece(a), g.Piece(b))
}

// Adjacent implements rules.Ground.
func (g Ground) Adjacent(a, b *rules.Figure) bool {
	return a != b && g.adjacent(g.Piece(a), g.Piece(b)) && g.Placed(a) && g.Placed(b)
}

// Sight implements rules.Ground.
func (g Ground) Sight(from, to *rules.Figure) rules.Sight {
	return g.sightWithShelter(g.Piece(from), g.Piece(to))
}

func (g Ground) sightWithShelter(from, to Piece) rules.Sight {
	sight := g.sight(from.At, to)
	if sight == rules.Clear && g.shelter(from, to) != "" {
		return rules.Covered
	}
	return sight
}

// Shelter implements rules.Ground.
func (g Ground) Shelter(from, to *rules.Figure) string { return g.shelter(g.Piece(from), g.Piece(to)) }

func (g Ground) shelter(shooter, target Piece) string {
	switch {
	case g.behindLowWall(shooter, target):
		return "behind a low wall"
	case g.cover.have(target.At) && !g.adjacent(shooter, target):
		return "in an area of cover"
	default:
		return ""
	}
}

// Clearance implements rules.Ground.
func (g Ground) Clearance(from, target *rules.Figure) float64 {
	return g.clearance(from.Seat.Token.At, g.Piece(target))
}

// graze is the cells of overlap that still let one piece slip past another.
const graze = 0.35

// ClearanceTo implements rules.Ground.
func (g Ground) ClearanceTo(from, target, other *rules.Figure) float64 {
	moved, fixed := g.Piece(target), g.Piece(other)
	way, offset := heading(from.Seat.Token.At, moved.At), fixed.At.Minus(moved.At)
	along, contact := way.X*offset.X+way.Y*offset.Y, (moved.Size+fixed.Size)/2
	if along <= 0 || math.Abs(cross(way, offset)) >= contact-graze {
		return math.Inf(1)
	}
	return max(0, along-contact+epsilon) * g.Scale.Cell
}

// InTheWay is the room taken by the tokens that a figure must keep off. One who is in view ignores the concealed, whom a gap would betray.
func (g Ground) InTheWay(of *rules.Figure, figures []*rules.Figure) []Piece {
	if !of.Concealed() {
		figures = slices.DeleteFunc(slices.Clone(figures), (*rules.Figure).Concealed)
	}
	return g.Pieces(figures, of)
}

// Pushed implements rules.Ground.
func (g Ground) Pushed(from, target *rules.Figure, distance float64, others []*rules.Figure) model.Point {
	return g.push(from.Seat.Token.At, g.Piece(target), distance, g.InTheWay(target, others))
}

// Caught implements rules.Ground.
func (g Ground) Caught(aim rules.Aim, actor *rules.Figure, toward model.Point, figures []*rules.Figure) []*rules.Figure {
	area := g.Aimed(aim, g.Piece(actor), toward)
	caught := slices.DeleteFunc(slices.Clone(figures), func(f *rules.Figure) bool { return !g.Placed(f) || !g.catches(area, g.Piece(f)) })
	away := func(f *rules.Figure) float64 { return f.Seat.Token.At.Minus(area.Origin.At).Length() }
	slices.SortStableFunc(caught, func(a, b *rules.Figure) int { return cmp.Compare(away(a), away(b)) })
	return caught
}

// FitsArea implements rules.Ground.
func (g Ground) FitsArea(aim rules.Aim, actor *rules.Figure, targets []*rules.Figure) bool {
	arrived := slices.DeleteFunc(slices.Clone(targets), func(f *rules.Figure) bool { return !g.Placed(f) })
	return !g.tooFarApart(aim, g.Piece(actor), g.Pieces(arrived, actor))
}
