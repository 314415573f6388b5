package table_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/table"
	"holoscreen/table/view"
)

func pointingOnTV(t *testing.T, g *tabletest.Game) board.Pointing {
	seen, err := g.ViewFor(room)
	require.NoError(t, err)
	return seen.Pointing
}

func TestAPingShowsForAMomentAndIsNoStep(t *testing.T) {
	g := darkCellar(t)
	revision := g.Revision()
	assert.False(t, g.Do("ping 1,1", "ping 2,3").Changed)
	_, err := g.Table.Do(table.Ping{At: model.Pt(5, 5), By: view.Viewer{Player: g.Character("Ana").ID}})
	require.NoError(t, err)
	assert.Equal(t, revision, g.Revision())
	g.FadePings(time.Now().Add(-time.Hour))
	assert.Equal(t, []board.Ping{{At: model.Pt(2.5, 3.5)}, {At: model.Pt(5, 5), By: "Ana"}}, pointingOnTV(t, g).Pings)
	g.FadePings(time.Now().Add(table.PingLife))
	assert.Empty(t, pointingOnTV(t, g).Pings)
}

func TestAPingThatThePlayersWouldNotSeeIsRefused(t *testing.T) {
	g := darkCellar(t)
	g.Refused("ping 15,4", "cannot see that place")
	g.Refused("ping 99,4", "cannot see that place")
	g.Do("ping 1,1", "scene Later", "map Vault", "fog off")
	g.Refused("ping 2,2", "not live")
	g.Do("live")
	assert.Empty(t, pointingOnTV(t, g).Pings, "a ping stays in its scene")
}

func TestARulerShowsWholeOrNotAtAll(t *testing.T) {
	g := darkCellar(t, "npc Spy", "add Spy hidden", "token Spy 2,2")
	ana, spy, live := g.Character("Ana").ID, g.Character("Spy").ID, g.Scenes().Live()
	shown := func(scene, of model.ID, ends ...model.Point) board.Trail {
		g.Point(table.Gesture{Scene: scene, Ruler: table.Ruler{Ends: ends, Of: []model.ID{of}}})
		return pointingOnTV(t, g).Ruler
	}
	from, to, beyond := model.Pt(8.5, 4.5), model.Pt(5.5, 0.5), model.Pt(12.5, 4.5)
	assert.Equal(t, board.Trail{Stops: []model.Point{from, to}, Length: "25 ft"}, shown(live, ana, from, to))
	assert.Zero(t, shown(live, spy, from, to))
	assert.Zero(t, shown(live, ana, from, beyond))
	g.Do("scene Later")
	assert.Zero(t, shown(g.Scenes().Open(), ana, from, to))
}

func TestAWalkIsShownAsThePlayersWouldPlanIt(t *testing.T) {
	g := darkCellar(t, "npc Spy", "add Spy hidden", "token Spy 6,4", "start Ana=20 Spy=1")
	shown := func(walker string, to model.Point) board.Trail {
		g.Point(table.Gesture{Scene: g.Scenes().Live(), Walker: g.Character(walker).ID, To: to})
		return pointingOnTV(t, g).Path
	}
	from, to := model.Pt(8.5, 4.5), model.Pt(4.5, 4.5)
	straight := board.Trail{Stops: []model.Point{from, to}, Length: "20 ft"}
	assert.Equal(t, straight, shown("Ana", to), "through one who is hidden")
	assert.Zero(t, shown("Spy", to))
	assert.Zero(t, shown("Ana", model.Pt(12.5, 4.5)))

	g.Do("wall 15,0 15,4", "wall 15,4 15,5 door", "wall 15,5 15,10", "door 10,4.5", "door 15,4.5", "door 15,4.5", "token Ana 9,0")
	require.NotZero(t, shown("Ana", model.Pt(13.5, 4.5)))
	g.Do("door 15,4.5")
	assert.Zero(t, shown("Ana", model.Pt(16.5, 4.5)), "they last saw that door shut")

	g.Do("token Ana 8,4", "fog off", "wall 6,2 6,7")
	assert.Equal(t, straight, shown("Ana", to), "through a wall that nothing shows")
}

func TestAnAimShowsOnlyThoseAndTheGroundThatAreSeen(t *testing.T) {
	g := darkCellar(t, "npc Spy", "npc Guard", "npc Cook", "add Spy hidden", "add Guard", "add Cook", "token Spy Guard Cook 2,2 3,3 12,4")
	id := func(name string) model.ID { return g.Character(name).ID }
	aimed := func(actor string, toward model.Point) board.Pointing {
		g.Point(table.Gesture{Scene: g.Scenes().Live(), Actor: id(actor), Toward: &toward, Targets: []model.ID{id("Spy"), id("Guard"), id("Cook")},
			Aim: rules.Aim{Shape: rules.Burst, Range: 100, Radius: 10}})
		return pointingOnTV(t, g)
	}
	shown := aimed("Ana", model.Pt(4.5, 4.5))
	assert.Equal(t, []board.Piece{{At: model.Pt(3.5, 3.5), Size: 1}}, shown.Targets)
	assert.Equal(t, model.Pt(7, 4.5), shown.Area[0], "two cells and a half to the right")
	assert.Zero(t, aimed("Spy", model.Pt(4.5, 4.5)))
	assert.Zero(t, aimed("Cook", model.Pt(4.5, 4.5)))
	assert.Empty(t, aimed("Ana", model.Pt(12.5, 4.5)).Area)

	g.Do("fog on", "fog hide", "fog reveal 0,0 6,10", "fog reveal 8,4 9,5")
	assert.InDelta(t, 6, aimed("Ana", model.Pt(4.5, 4.5)).Area[0].X, 0.05, "it ends at the fog")
	g.Do("fog off", "wall 5,0 5,10", "wall 6,0 6,10 door secret")
	assert.Equal(t, shown.Area, aimed("Ana", model.Pt(4.5, 4.5)).Area, "walls that nothing shows do not cut it")
}
