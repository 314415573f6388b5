package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/table/view"
)

// A Trooper costs (10 + 8) × 3 ÷ 2 = 27, a Pirate (5 + 8) × 3 ÷ 2 = 20, and Rex (10 + 8 + 8 + 15) × 4 ÷ 2 = 82.
func twoWarbands(t *testing.T, more ...string) *tabletest.Game {
	t.Helper()
	g := tabletest.New(t, "skirmish", `npc Rex from="Trooper Sergeant"`, "warband Blues add Rex", "warband Blues add Trooper x2", "warband Reds add Pirate x3")
	g.Do(more...)
	return g
}

func bluesMuster(t *testing.T, g *tabletest.Game) table.Muster {
	const name = "Blues"
	t.Helper()
	band, found := g.Warbands().Named(name)
	require.True(t, found, name)
	m, err := g.Warbands().Muster(band.ID)
	require.NoError(t, err)
	return m
}

func namesOnSide(g *tabletest.Game, side model.Side) []string {
	return lists.Map(g.Fight().OnSide(side), func(who *rules.Figure) string { return who.Name })
}

func TestAWarbandIsHeldToItsLimits(t *testing.T) {
	g := twoWarbands(t)
	assert.Equal(t, "3 models, 136 of 400 points", bluesMuster(t, g).Total())
	assert.Empty(t, bluesMuster(t, g).Problems)

	g.Do("warband Blues limit=130")
	assert.Equal(t, []string{"It is 6 points over its limit of 130.", "Leaders and Heroes cost 82 points, and may have only 65 (50% of the limit)."}, bluesMuster(t, g).Problems)
	g.Refused("field Blues", "6 points over")
	g.Do("field Blues anyway", "warband Blues drop Trooper", "house personality_percent=100")
	assert.Empty(t, bluesMuster(t, g).Problems)

	g.Do("set Rex combat=3")
	assert.Equal(t, 92+27, bluesMuster(t, g).Points, "it follows the sheet")
	g.Do("delete Rex")
	assert.Equal(t, 27, bluesMuster(t, g).Points)
	g.Do("undo")
	assert.Equal(t, 2, bluesMuster(t, g).Models)
}

func TestBadWarbandCommandsSayWhy(t *testing.T) {
	g := twoWarbands(t, "warband Empty")
	for line, want := range map[string]string{
		"warband Blues name=reds": "already a warband called Reds", "warband Blues limit=0": "from 1 to", "warband Blues drop Pirate": "not in Blues",
		"warband Blues add Trooper x199": "from 0 to 200", "warband Blues add": "the model is missing", "warband Greys tag=none": "nobody has the tag",
		"field Empty": "no models", "field Blues side=neutral": "neutral", "zone party 0,0 3,3": "no scene",
	} {
		g.Refused(line, want)
	}
	g.Do("field Blues", "field Reds", "map Yard size=30x20")
	g.Refused("zone party 40,40 50,50", "at least a cell")
	g.Refused("zone hutts 1,1 5,5", "nobody")
	g.Do("start")
	g.Refused("field Blues", "under way")
	g.Refused("zone party 1,1 5,5", "has begun")
	tabletest.New(t, "m20").Refused("warband Blues", "has no warbands")
}

func TestFieldingReplacesASidesWarbandInOneStep(t *testing.T) {
	g := twoWarbands(t, "pc Ana", "field Blues", "field Reds")
	assert.Equal(t, []string{"Rex", "Trooper 1", "Trooper 2"}, namesOnSide(g, model.Party))
	g.Do("field Blues side=foes", "live")
	assert.Equal(t, []string{"Rex 1", "Trooper 3", "Trooper 4"}, namesOnSide(g, model.Foes))
	assert.Len(t, namesOnSide(g, model.Party), 3, "Ana is not in the warband")
	forecast, err := g.Scenes().ToForecast(g.Scenes().Open(), true)
	require.NoError(t, err)
	assert.Len(t, forecast.Combatants(), 6, "nor is she in its forecast")
	g.Do("undo", "undo")
	assert.Equal(t, []string{"Pirate 1", "Pirate 2", "Pirate 3"}, namesOnSide(g, model.Foes))
}

func TestAWarbandIsFreshForEachGame(t *testing.T) {
	g := twoWarbands(t, "scene Two", "field Blues", "field Reds", "scene One", "field Blues", "field Reds", "start", "hurt Rex 3", "scene Three", "field Blues")
	require.True(t, g.Character("Rex").Has("Dead"), "preparing another game leaves this one alone")
	g.Do("scene One", "end", "live Two")
	assert.Empty(t, g.Character("Rex").Effects)
	g.Do("start", "hurt Rex 3", `hurt "Trooper 1" 2`, "end", "field Reds side=foes")
	assert.Empty(t, g.Character("Rex").Effects)
	assert.Empty(t, g.Character("Trooper 1").Effects)
	assert.Nil(t, g.Fight().Scene.Victory)
}

func TestWarbandsSetUpInTheirZones(t *testing.T) {
	for _, grid := range []string{"square", "hex", "none"} {
		g := twoWarbands(t, "field Blues", "map Yard size=30x20 grid="+grid, "field Reds", "live")
		check := func(party, foes model.Rect) {
			t.Helper()
			zones := roomView(t, g).Map.Zones
			require.Len(t, zones, 2)
			for i, want := range []model.Rect{party, foes} {
				assert.InDelta(t, 0, want.Min.Minus(zones[i].Zone.Min).Length()+want.Max.Minus(zones[i].Zone.Max).Length(), 1, grid)
				for _, who := range g.Fight().OnSide(zones[i].Side) {
					assert.True(t, who.Seat.Token.Placed && zones[i].Zone.Has(who.Seat.Token.At), "%s on %s", who.Name, grid)
				}
			}
		}
		if grid != "hex" { // Long is 18 cm, or 7.2 cells
			check(model.Between(model.Pt(0, 0), model.Pt(7.2, 20)), model.Between(model.Pt(22.8, 0), model.Pt(30, 20)))
		}
		g.Do("zone party 10,0 20,4", "zone foes 10,12 20,16")
		check(model.Between(model.Pt(10, 0), model.Pt(20, 4)), model.Between(model.Pt(10, 12), model.Pt(20, 16)))
		g.Do("start")
		assert.Empty(t, roomView(t, g).Map.Zones)
		g.Do("reset Game", "live")
		check(model.Between(model.Pt(10, 0), model.Pt(20, 4)), model.Between(model.Pt(10, 12), model.Pt(20, 16)))
	}
}

func TestTheLastSideStandingWinsAtOnce(t *testing.T) {
	g := twoWarbands(t, "field Blues", "field Reds", "start party=6 foes=1", "hurt Rex 2", `hurt "Pirate 1" 2`, `flee "Pirate 2"`)
	assert.Nil(t, roomView(t, g).Victory)
	g.Do(`hurt "Pirate 3" 2`)
	seen := roomView(t, g)
	assert.Equal(t, &model.Victory{Winner: model.Party, Outright: true, Scores: []model.Score{
		{Side: model.Party, Warband: "Blues", Points: 60, Standing: 2, Models: 3}, {Side: model.Foes, Warband: "Reds", Points: 82, Models: 3},
	}}, seen.Victory)
	assert.Equal(t, "Victory for Blues, as the last side standing: Blues 60, Reds 82", seen.Log[len(seen.Log)-1])

	g.Do("undo")
	assert.Nil(t, roomView(t, g).Victory)
	g.Do("redo", `heal "Pirate 3" 2`)
	assert.Nil(t, roomView(t, g).Victory)
	g.Do("undo")
	assert.Len(t, g.Do("end").Log, 1, "it is not announced twice")
	assert.Equal(t, model.Party, roomView(t, g).Victory.Winner)
}

func TestAGameThatIsEndedGoesByPoints(t *testing.T) {
	g := twoWarbands(t, "field Blues", "field Reds", "start", "end")
	assert.Empty(t, g.Fight().Scene.Victory.Winner)
	g.Do("undo", `hurt "Trooper 1" 2`, `hurt "Pirate 1" 3`)
	log := g.Do("end").Log
	assert.Equal(t, "Victory for Reds, on points: Reds 27, Blues 20", log[len(log)-1].Text)
}

func TestInAnOpenGameThePlayersSeeEveryNumber(t *testing.T) {
	g := twoWarbands(t, "field Blues", "field Reds", "map Yard size=9x9", "wall 4,0 4,9", "live")
	seen := roomView(t, g)
	assert.Nil(t, seen.Map.Fog)
	assert.Len(t, seen.Map.Tokens, 6)
	assert.Equal(t, model.Foes, seen.Members[5].Side)
	assert.Equal(t, "Q4+ C1", seen.Members[5].Profile)

	g.Do("unmap", `use "Pirate 1" Vibroblade on Rex check=3 resist=3`)
	dice := roomView(t, g).Roll.Dice
	assert.Equal(t, []int{3 + 1 + 1, 3 + 2}, lists.Map(dice, func(t view.Throw) int { return t.Total }))
}

func TestAFieldedWarbandKeepsUpWithItsName(t *testing.T) {
	g := tabletest.New(t, "skirmish", `warband Pickets add "Battle Droid"`, "scene Pit", "field Pickets", "warband Pickets name=Tin", "warband Copy like=Tin")
	assert.Equal(t, "Tin", g.Scenes().Named("Pit").Force(model.Party).Warband)
}
