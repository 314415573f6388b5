package table_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/table/view"
)

// pursuit has the party's freighter ahead of a shuttle, which Thane flies.
func pursuit(t *testing.T, more ...string) *tabletest.Game {
	t.Helper()
	g := tabletest.New(t, "m20", "pc Ana class=Soldier dex=14 hp_rolls=6", "pc Bo class=Soldier dex=14 hp_rolls=6", "give Bo Blaster Pistol", "npc Thane hit_dice=3",
		"vehicle Kestrel from=Freighter party=yes", "board Ana Bo Kestrel",
		"scene Belt terrain=hard fleeing=party", "add Kestrel", "add Shuttle", "board Thane Shuttle", "live")
	g.Do(more...)
	return g
}

func TestThePlayersSeeTheirOwnShipInFiguresAndAFoesInWords(t *testing.T) {
	g := pursuit(t, "add Interceptor hidden", "hurt Kestrel 4", "hurt Shuttle 12")
	seen, err := g.ViewFor(room)
	require.NoError(t, err)
	assert.Equal(t, &view.Track{Terrain: "Hard", Lead: 6, Vehicles: []view.Vehicle{
		{
			Name: "Kestrel", Emblem: "freighter", Side: model.Party, Size: 3, Position: 3, Fleeing: true,
			Shields: view.Gauge{Text: "6/10", Share: 0.6}, Hull: view.Gauge{Text: "36/36", Share: 1},
			Aboard: []view.Rider{{Name: "Ana", Station: model.Pilot}, {Name: "Bo", Station: model.Gunner}},
		},
		{Name: "Shuttle", Emblem: "freighter", Side: model.Neutral, Size: 3, Gap: 3, Hull: view.Gauge{Text: "Damaged", Share: 0.75}},
	}}, seen.Track)

	track := g.Vehicles().Track(g.Fight())
	assert.Equal(t, []string{"Kestrel", "Interceptor", "Shuttle"}, lists.Map(track.Vehicles, func(v view.Vehicle) string { return v.Name }))
	assert.Equal(t, "28/30", track.Vehicles[2].Hull.Text)
	assert.Equal(t, "Thane", track.Vehicles[2].Aboard[0].Name)
}

func TestWhoIsInsideAFoesShipIsSecretUntilThePartyBoards(t *testing.T) {
	g := pursuit(t, "start met Ana=20 Thane=10 Bo=1", "next", "use Thane Fire on Kestrel check=15 damage=5")
	seen, err := g.ViewFor(room)
	require.NoError(t, err)
	assert.NotContains(t, fmt.Sprintf("%+v %+v %+v", seen, seen.Track, seen.Roll), "Thane")
	assert.Equal(t, "Shuttle uses Fire on Kestrel. Kestrel: Hit for 4 · Shields 10 → 6", seen.Log[len(seen.Log)-1])
	assert.True(t, seen.Track.Vehicles[1].Up)

	g.Do("board Bo Shuttle station=passenger")
	seen, err = g.ViewFor(room)
	require.NoError(t, err)
	assert.Equal(t, "Thane", seen.Track.Vehicles[1].Aboard[0].Name)
}

func TestAPhoneOffersItsPlayersStation(t *testing.T) {
	g := pursuit(t, "start Ana=20 Bo=15 Thane=1", "next")
	seen, err := g.ViewFor(view.Viewer{Player: g.Character("Bo").ID})
	require.NoError(t, err)
	fire := seen.Own.Characters[0].Actions[0]
	assert.Equal(t, []string{"Fire", rules.GroupAboard, "+4"}, []string{fire.Name, fire.Group, fire.Hint})
	assert.Equal(t, []string{"Ana", "Bo", "Kestrel", "Shuttle"}, lists.Map(seen.Own.Targets, func(t view.Target) string { return t.Name }))
}

func TestACrewKeepsItsStationsWhenASceneIsSetUpAgain(t *testing.T) {
	g := pursuit(t, `add "Light Fighter" x2`, `set "Light Fighter 2" position=1`, "add Stormtrooper x2", `board "Stormtrooper 2" Shuttle`,
		"start", "use Ana Flee check=20 anyway", "reset Belt")
	var places []any
	for _, v := range g.Vehicles().Track(g.Fight()).Vehicles {
		places = append(places, v.Position, len(v.Aboard))
	}
	assert.Equal(t, []any{3, 2, 1, 0, 0, 0, 0, 2}, places)

	crew, err := g.Vehicles().Crew(g.Vehicles().Ours()[0].ID)
	require.NoError(t, err)
	assert.Equal(t, []string{"Ana", "Bo"}, lists.Map(crew, func(c *model.Character) string { return c.Name }))
}

func TestAVehiclesTokenCarriesItsRiders(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana class=Soldier dex=14 hp_rolls=6", "pc Bo class=Soldier dex=14 hp_rolls=6", "give Bo Blaster Pistol",
		"scene Dunes", "add Ana", "add Bo", "add Landspeeder", "add Thug", "map Dunes size=80x10", "token Ana Bo Thug Landspeeder 1,1 1,2 70,4 4,4",
		"board Ana Bo Landspeeder", "start Ana=20 Bo=15 Thug=1")
	tokens := func() (names []string) {
		ground, err := g.Maps().View()
		require.NoError(t, err)
		return lists.Map(ground.Tokens, func(token board.Token) string { return token.Name })
	}
	assert.ElementsMatch(t, []string{"Landspeeder", "Thug"}, tokens())
	assert.Nil(t, g.Vehicles().Track(g.Fight()))

	g.Refused("go Landspeeder 30,4", "can go 60 ft") // speed 2, at six cells of 5 feet
	g.Do("go Landspeeder 15,4")
	assert.Zero(t, g.Left("Ana"))
	g.Do("next")
	g.Refused("use Bo Blaster Pistol on Thug", "ft away")

	g.Do("unboard Bo", "token Ana 1,1")
	assert.ElementsMatch(t, []string{"Landspeeder", "Thug", "Ana", "Bo"}, tokens())
	assert.Zero(t, g.Character("Ana").Aboard)
}

func TestTheGeneratorMakesVehicles(t *testing.T) {
	g := tabletest.New(t, "d10", "generate vehicle=any x3 threat=boss seed=4", "generate vehicle=Corvette name=Envoy")
	roster := g.Roster().List(model.NPC)
	require.Len(t, roster, 4)
	for _, listing := range roster {
		c := g.Character(listing.Name)
		assert.True(t, listing.Vehicle)
		assert.Equal(t, c.Name != "Envoy", c.Choices.Text(rules.KeyCrew) == "Ace")
		assert.Empty(t, g.Sheet(c.Name).Problems)
	}
	assert.Equal(t, 4, g.Value("Envoy", "size"))
}
