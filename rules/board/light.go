package board

import (
	"cmp"
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// MaxRadius is the most cells that a light reaches.
const MaxRadius = 100

// Source is a light where it stands.
type Source struct {
	At model.Point
	model.Light
}

// Reach is how far the light goes from its middle: to the far side of the last cell in its radius.
func (s Source) Reach() float64 { return s.Radius + 0.5 }

// To returns the source as it is to eyes with some keenness.
func (s Source) To(keen float64) Source {
	if keen != 0 && keen != 1 {
		s.Radius = min(MaxRadius, math.Floor(s.Radius*keen))
	}
	return s
}

func lampAt(at model.Point, light model.Light) Source {
	light.Colour = cmp.Or(light.Colour, model.Lamplight)
	return Source{at, light}
}

func lampsOf(marks []model.Mark) (lamps []Source) {
	for _, mark := range marks {
		if mark.Kind == model.Lamp {
			lamps = append(lamps, lampAt(mark.Points[0], mark.Light))
		}
	}
	return lamps
}

// WithOptics returns the ground for figures who glow and see in these ways. A glow must have its colour, and its radius in this map's cells.
func (g Ground) WithOptics(optics map[model.ID]rules.Optics) Ground {
	g.cast = new(*g.cast)
	g.optics = optics
	return g
}

// Optics are a figure's.
func (g Ground) Optics(f *rules.Figure) rules.Optics { return g.optics[f.ID] }

// Blade says whether a figure's lightsaber is lit just now. It is neither lit nor unlit if they have none that could glow.
func (g Ground) Blade(situation *rules.Situation, f *rules.Figure) model.Blade {
	switch {
	case g.optics[f.ID].Glow.Radius == 0:
		return model.UsualBlade
	case f.Kind == model.PC || situation.Fighting(f):
		return cmp.Or(f.Seat.Token.Blade, model.LitBlade)
	default:
		return cmp.Or(f.Seat.Token.Blade, model.UnlitBlade)
	}
}

// Sources lists the lamps, and then what is carried, in an order that tells nothing of the bearers.
// Whoever is concealed keeps their light covered.
func (g Ground) Sources(situation *rules.Situation) []Source {
	var carried []Source
	for _, f := range situation.Order {
		if !g.Placed(f) || f.Concealed() {
			continue
		}
		if lamp := f.Seat.Token.Lamp; lamp.Radius > 0 {
			carried = append(carried, lampAt(f.Seat.Token.At, lamp))
		}
		if g.Blade(situation, f) == model.LitBlade {
			carried = append(carried, Source{f.Seat.Token.At, g.optics[f.ID].Glow})
		}
	}
	// The smaller lies over the larger, so that a blade shows in lamplight.
	slices.SortStableFunc(carried, func(a, b Source) int {
		return cmp.Or(cmp.Compare(b.Radius, a.Radius), cmp.Compare(a.At.Y, b.At.Y), cmp.Compare(a.At.X, b.At.X))
	})
	return slices.Concat(g.lamps, carried)
}

// Lit reports whether some sources give someone enough light to see a piece by.
func (w *Walls) Lit(sources []Source, piece Piece, to rules.Optics) bool {
	return to.NeedsNoLight || slices.ContainsFunc(sources, func(source Source) bool {
		return piece.At.Minus(source.At).Length()-(piece.Size-1)/2 < source.To(to.Keen).Reach() && w.Sees(source.At, piece)
	})
}

// InTheDark implements rules.Ground.
func (g Ground) InTheDark(situation *rules.Situation, viewer, target *rules.Figure) bool {
	return situation.Scene.Dark && !g.Lit(g.Sources(situation), g.Piece(target), g.Optics(viewer))
}

// LitBy is the ground that a source lights.
func (m *Mask) LitBy(w *Walls, source Source) Patch {
	const fewest, most = 256, 4096
	rays := max(fewest, min(most, int(2*math.Pi*source.Reach()*float64(m.Grain)))) // one for each speck of the rim
	ends := w.fan(source.At, source.Reach(), 0, 2*math.Pi/float64(rays), rays)
	for i, end := range ends {
		// A ray that went on beyond the map would let a sliver of light round a wall that ends at its edge.
		if way := end.Minus(source.At); w.Bounds().Has(source.At) && !w.Bounds().Has(end) {
			_, across := sharesBetween(source.At.X, way.X, 0, float64(w.Columns))
			_, down := sharesBetween(source.At.Y, way.Y, 0, float64(w.Rows))
			ends[i] = source.At.Plus(way.Times(min(across, down)))
		}
	}
	return m.inside(ends)
}

// RevealWithin reveals as much of a patch as another mask of the same plane does.
func (m *Mask) RevealWithin(patch Patch, within *Mask) {
	for _, stretch := range patch {
		or(m.Specks[stretch[0]:stretch[1]], within.Specks[stretch[0]:stretch[1]])
	}
}

// Lamps is how many fixed lights there are.
func (w *Walls) Lamps() int { return len(w.lamps) }
