package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules/games"
	"holoscreen/table"
)

func party(t *testing.T, more ...string) *tabletest.Game {
	t.Helper()
	return tabletest.New(t, "m20", append([]string{"pc Ana str=10 dex=10 hp_rolls=6", "pc Bo str=10 dex=10 hp_rolls=6", "give Ana Blaster Pistol"}, more...)...)
}

func sceneNames(g *tabletest.Game) []string {
	return lists.Map(g.Scenes().All(), func(s *model.Scene) string { return s.Name })
}

// where names the open scene and the live one.
func where(g *tabletest.Game) (names [2]string) {
	for i, id := range []model.ID{g.Scenes().Open(), g.Scenes().Live()} {
		if id != "" {
			names[i] = g.Scenes().Get(id).Name
		}
	}
	return names
}

func TestScenesKeepTheOrderThatTheyAreGiven(t *testing.T) {
	g := party(t, "scene Docks", "scene Cantina", "scene Bridge")
	assert.Equal(t, []string{"Docks", "Cantina", "Bridge"}, sceneNames(g))
	g.Do("scene Bridge before=Docks")
	assert.Equal(t, []string{"Bridge", "Docks", "Cantina"}, sceneNames(g))
	g.Do(`scene Bridge before=""`, "scene Alley before=Cantina")
	assert.Equal(t, []string{"Docks", "Alley", "Cantina", "Bridge"}, sceneNames(g))

	assert.Equal(t, "Docks", g.Scenes().Next().Name)
	g.Do("live Alley", "live Docks")
	assert.Equal(t, "Cantina", g.Scenes().Next().Name, "the alley has been played")
	g.Do("live Bridge")
	assert.Nil(t, g.Scenes().Next())
}

func TestAPausedFightIsStillToCome(t *testing.T) {
	g := party(t, "scene Bar", "scene Vault", "scene Docks before=Vault", "add Thug", "start", "live Bar")
	assert.Equal(t, "Docks", g.Scenes().Next().Name)
	g.Do("live Docks", "end", "live Bar")
	assert.Equal(t, "Vault", g.Scenes().Next().Name)
}

func TestWhatOpensASceneAndWhatMakesItLive(t *testing.T) {
	g := party(t)
	for _, step := range []struct{ line, open, live string }{
		{"scene Docks", "Docks", ""},
		{"live", "Docks", "Docks"},
		{"fight Cantina", "Cantina", "Docks"}, // there is no fight to pause
		{"add Ana", "Cantina", "Docks"},
		{"start", "Cantina", "Cantina"},
		{"scene Docks", "Docks", "Cantina"},
		{"fight Docks", "Docks", ""},
		{"fight Cantina", "Cantina", "Cantina"},
		{"end", "Cantina", "Cantina"},
		{"scene Bridge", "Bridge", "Cantina"},
		{"discard Bridge", "Cantina", "Cantina"},
		{"reset Cantina", "Cantina", ""},
		{"live Docks", "Docks", "Docks"},
		{"live off", "Docks", ""},
		{"undo", "Docks", "Docks"},
		{"pause", "", ""},
	} {
		g.Do(step.line)
		require.Equal(t, [2]string{step.open, step.live}, where(g), step.line)
	}
}

func TestBrowsingIsNoStepAndKeepsARoll(t *testing.T) {
	g := party(t, "scene Bridge", "scene Docks", "add Thug", "start Ana=20 Bo=2 Thug=1", "hurt Bo 1", "undo")
	docks, bridge := g.Scenes().Open(), g.Scenes().Named("Bridge").ID
	shot := table.Use{Actor: g.Character("Ana").ID, Action: "Blaster Pistol", Targets: []model.ID{g.Character("Thug").ID}}
	roll, err := g.Begin(shot, table.RollOptions{})
	require.NoError(t, err)

	g.Browse(bridge)
	_, redo, err := g.History()
	require.NoError(t, err)
	assert.Equal(t, "Hurt Bo", redo)
	g.Do("add Rancor")
	assert.Equal(t, []string{"Rancor"}, g.Order())
	assert.Equal(t, bridge, g.Campaign().Open, "a script goes on where the window left off")

	g.Browse(docks)
	result, err := roll.Apply()
	require.NoError(t, err)
	assert.Equal(t, "Thug", result.Log[0].Results[0].Name)
}

func TestThePartyThatIsPresentPlaysASceneHoweverItIsOpened(t *testing.T) {
	for _, opening := range [][]string{{"live"}, {"start"}, {"start Bo=20"}, {"pause", "fight Docks", "start met"}, {"scene Other", "live Docks"}} {
		g := party(t, "pc Cy", "scene Docks", "add Thug", "map Quay size=9x9", "absent Cy")
		g.Do(opening...)
		assert.ElementsMatch(t, []string{"Ana", "Bo", "Thug"}, g.Order(), opening)
		assert.True(t, g.Fight().Figure(g.Character("Bo").ID).Seat.Token.Placed, opening)
	}
	assert.Equal(t, []string{"Bo"}, party(t, "scene Docks", "add Bo", "live").Order())
	assert.Equal(t, []string{"Ana"}, party(t, "scene Docks", "remove Bo", "live").Order())
	assert.Empty(t, party(t, "scene Docks", "remove Ana Bo", "live").Order())
	assert.Equal(t, []string{"Thug"}, party(t, "fight Docks", "add Thug", "start").Order())
}

func TestHereAndAbsentChangeTheCast(t *testing.T) {
	g := party(t, "npc Bex hit_dice=1", "scene Cantina", "here Bex")
	assert.Equal(t, []string{"Bex"}, g.Order())
	assert.False(t, g.Fight().Hostile())
	assert.Equal(t, []string{"Ana", "Bo"}, members(t, g), "the cantina is in preparation")
	g.Do("live", "absent Bo")
	assert.Equal(t, []string{"Ana", "Bex"}, members(t, g))
	g.Do("absent Bex", "here Bo")
	assert.Equal(t, []string{"Ana", "Bo"}, g.Order())
}

func TestASecondFightInASceneCountsNobodyTwice(t *testing.T) {
	g := party(t, "scene Docks title=Quay", "add Thug x2", "start", `hurt "Thug 1" 99`, `flee "Thug 2"`)
	first := g.Do("end").Summary.Experience.Value()
	require.Positive(t, first)
	g.Do("rest")
	assert.Zero(t, g.Value("Thug 1", "hp"), "the fallen stay down")
	assert.Equal(t, []string{"Ana", "Bo", "Thug A"}, members(t, g), "and those who fled are gone")

	g.Do("fight against=Thug x2")
	assert.Equal(t, []string{"Docks"}, sceneNames(g))
	assert.Len(t, g.Fight().Fighters(), 4)
	second := g.Do(`hurt "Thug 3" "Thug 4" 99`, "end").Summary
	assert.Equal(t, first, second.Experience.Value())
	assert.Equal(t, []string{"Thug 3", "Thug 4"}, second.Down)
}

func TestAResetGoesBackToBeforeThePartyWalkedIn(t *testing.T) {
	g := party(t, "scene Docks title=Quay", "add Ana", "add Thug hidden", "map Quay size=9x9", "token Ana Thug 1,1 7,7", "live",
		"token Ana 5,5", "reveal Thug", "start", "end", "reset Docks")
	assert.Equal(t, model.Pt(1.5, 1.5), standing(g, "Ana"))
	assert.True(t, g.Fight().Figure(g.Character("Thug").ID).Seat.Hidden)
	assert.Equal(t, "Quay", g.Fight().Scene.Title)
	assert.False(t, g.Fight().Scene.Played)
}

func TestTheFightThatFormat1HadOnTheTableIsLiveThroughAllOfItsUndo(t *testing.T) {
	for _, set := range games.All() {
		g := tabletest.Format1(t, set.ID)
		require.NoError(t, g.File().DisableSync())
		before, _, err := g.History()
		require.NoError(t, err)
		g.Do("recap")
		undo, _, err := g.History()
		require.NoError(t, err)
		require.Equal(t, before, undo, "looking is no step")
		running := 0
		for ; undo != ""; undo, _, err = g.History() {
			require.NoError(t, err)
			if g.Round() > 0 {
				running++
				require.Equal(t, g.Scenes().Open(), g.Scenes().Live(), undo)
				require.Positive(t, roomView(t, g).Round, undo)
			}
			g.Do("undo")
		}
		assert.Positive(t, running)
	}
}
