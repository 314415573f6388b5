package board

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
)

// waysAmong are those of someone at the first place, with foes at the rest.
func waysAmong(walls *Walls, places ...model.Point) rules.Ways {
	ground := Ground{Walls: walls, cast: &cast{sizes: map[model.ID]float64{"": 1}}}
	var figures []*rules.Figure
	for _, at := range places {
		figures = append(figures, &rules.Figure{Character: &model.Character{}, Seat: model.Combatant{ID: "seat", Token: model.Token{Placed: true, At: at}}})
	}
	return ground.Ways(rules.Walker{Figure: figures[0], Around: figures, Off: figures})
}

func roughGround(x1, y1, x2, y2 float64) model.Mark {
	return model.Mark{Kind: model.Rough, Points: []model.Point{model.Pt(x1, y1), model.Pt(x2, y1), model.Pt(x2, y2), model.Pt(x1, y2), model.Pt(x1, y1)}}
}

func TestEachRoughCellEnteredCountsTwice(t *testing.T) {
	ways := waysAmong(NewWalls(plane(model.Squares), []model.Mark{roughGround(3, 0, 6, 20)}), cell(0, 5).At)
	for column, feet := range map[float64]float64{2: 10, 3: 20, 5: 40, 6: 45} {
		assert.InDelta(t, feet, ways.To(cell(column, 5).At).Distance, epsilon, column)
	}
}

func TestAWayGoesRoundRoughGroundWhereThatIsShorter(t *testing.T) {
	ways := waysAmong(NewWalls(plane(model.Squares), []model.Mark{roughGround(1, 5, 9, 6)}), cell(0, 5).At)
	assert.InDelta(t, 50, ways.To(cell(9, 5).At).Distance, epsilon, "9 cells and a swerve, not 17")
}

func TestReachIsWhatRoutesMeasure(t *testing.T) {
	rng := rand.New(rand.NewPCG(17, 0))
	whole := func() float64 { return float64(rng.IntN(20)) }
	for i := range 30 {
		grid := []model.Grid{model.Squares, model.Hexes, model.NoGrid}[i%3]
		marks := []model.Mark{roughGround(whole(), whole(), whole(), whole()), wall(whole(), whole(), whole(), whole()), wall(whole(), whole(), whole(), whole())}
		walls, places := NewWalls(plane(grid), marks), make([]model.Point, 12)
		for n := range places {
			places[n] = walls.Snap(cell(whole(), whole()))
		}
		reached := map[model.Point]float64{}
		for _, spot := range waysAmong(walls, places...).Within(30) {
			reached[spot.At] = spot.Distance
		}
		ways := waysAmong(walls, places...)
		for n := range 400 {
			to := walls.Snap(cell(float64(n%20), float64(n/20)))
			route := ways.To(to)
			distance, shaded := reached[to]
			require.Equal(t, route.Open && route.End() == to && route.Distance <= 30, shaded, "%d: %v", i, route)
			if shaded {
				require.InDelta(t, route.Distance, distance, epsilon)
			}
			for s := 1; route.Open && s < len(route.Stops); s++ {
				require.True(t, walls.Passable(route.Stops[s-1], route.Stops[s]), "%d: %v", i, route)
			}
		}
	}
}

func BenchmarkAWayRoundAFoe(b *testing.B) {
	walls := NewWalls(plane(model.Squares), []model.Mark{wall(8, 0, 8, 9)})
	for b.Loop() {
		waysAmong(walls, cell(2, 10).At, cell(5, 10).At).To(cell(8, 10).At)
	}
}
