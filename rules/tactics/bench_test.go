package tactics_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/forecast"
	"holoscreen/rules/games"
	"holoscreen/rules/tactics"
)

// sprawl is a fight of 20 against 40, many of them hurt, who are scattered over 200 × 200 cells with 1,000 walls and doors.
func sprawl(b *testing.B, ruleSet string) (*rules.Set, *rules.Situation) {
	g, random := tabletest.New(b, ruleSet, "fight Sprawl", "scene Sprawl manner=cunning"), rand.New(rand.NewPCG(1, 1))
	require.NoError(b, g.File().DisableSync())
	stock := g.Rules().Catalog(rules.Antagonists)
	for i := range 12 {
		g.Do(fmt.Sprintf("add %q x5 side=%s", stock[i%len(stock)].Name, [...]string{"party", "foes", "foes"}[i%3]))
	}
	for i, name := range g.Order() {
		if i%5 > 1 && !g.Rules().About().BySide {
			g.Do(fmt.Sprintf("hurt %q %d", name, i%5-1))
		}
	}
	g.Do("start")
	situation, err := g.Scenes().AsItStands()
	require.NoError(b, err)
	anywhere := func() model.Point { return model.Pt(float64(random.IntN(194)), float64(random.IntN(194))) }
	marks := make([]model.Mark, 1000)
	for i := range marks {
		from := anywhere()
		marks[i] = model.Mark{Kind: model.Wall, Points: []model.Point{from, from.Plus(model.Pt(float64(i%2*6), float64(6-i%2*6)))}}
		if i%10 == 0 {
			marks[i].Kind, marks[i].Locked = model.Door, i%50 == 0
		}
	}
	for _, who := range situation.Order {
		who.Seat.Token = model.Token{Placed: true, At: anywhere().Plus(model.Pt(0.5, 0.5))}
	}
	plane := board.Plane{Columns: 200, Rows: 200, Grid: model.Squares, Scale: g.Rules().Scale()}
	situation.Ground = board.NewGround(g.Rules(), board.NewWalls(plane, marks), situation.Order)
	return g.Rules(), situation
}

func BenchmarkASprawlingFight(b *testing.B) {
	for _, listing := range games.All() {
		set, situation := sprawl(b, listing.ID)
		b.Run(listing.ID+"/suggest", func(b *testing.B) {
			for b.Loop() {
				_, err := tactics.Suggest(b.Context(), set, situation)
				require.NoError(b, err)
			}
		})
		b.Run(listing.ID+"/100 fights", func(b *testing.B) {
			for b.Loop() {
				_, err := forecast.Run(b.Context(), set, situation, forecast.Options{Fights: 100})
				require.NoError(b, err)
			}
		})
	}
}
