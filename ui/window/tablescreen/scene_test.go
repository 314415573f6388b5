package tablescreen_test

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/table/view"
	"holoscreen/ui/window/windowtest"
)

const cantina = windowtest.Camp + `
scene Cantina title="A wretched hive" text="Smoke hangs low."
here Wuher
scene Docks
scene Cantina
live
`

// cellar has Ana and a thug on one side of a closed door, and two troopers on the other.
const cellar = `
pc Ana species=Human class=Soldier str=10 dex=10 mnd=10 hp_rolls=6
give Ana "Blaster Pistol"
scene Cellar
add Ana
add Stormtrooper x2
add Thug
map Cellar size=20x10
wall 10,0 10,4
wall 10,4 10,5 door
wall 10,5 10,10
token Ana 9,4
token Thug 2,4
token "Stormtrooper 1" 11,4
token "Stormtrooper 2" 13,4
fog sight
`

func onTV(t *testing.T, g windowtest.GM) []string {
	t.Helper()
	seen, err := g.Desk().Table.ViewFor(view.Viewer{})
	require.NoError(t, err)
	return lists.Map(seen.Members, func(m view.Member) string { return m.Name })
}

func fighters(g windowtest.GM) []string {
	return lists.Map(g.Desk().Fight().Fighters(), func(who *rules.Figure) string { return who.Name })
}

func TestASceneWithoutAFightIsAPage(t *testing.T) {
	g := windowtest.Open(t, "m20", cantina)
	g.Sees("A wretched hive", "Smoke hangs low.", "Everyone roll…", "Wuher", "Fight…")
	g.DoesNotSee("Start…")
	g.Click("Tonight’s notes")
	g.Sees("No notes for tonight")
	g.Click("Next scene: Docks")
	assert.Equal(t, []string{"Ana", "Bo"}, onTV(t, g))
	g.DoesNotSee("Next scene")
}

func TestWithNoSceneTheFirstIsOffered(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Camp+"scene Docks\npause")
	g.Click("First scene: Docks")
	assert.Equal(t, "Docks", g.Desk().Fight().Scene.Name)
}

func TestABrawlStartsAndEndsInsideItsScene(t *testing.T) {
	g := windowtest.Open(t, "m20", cantina)
	for range 2 {
		g.Chord(fyne.KeyT)
		g.Click("Start")
		assert.ElementsMatch(t, []string{"Ana", "Bo", "Wuher"}, fighters(g))
		assert.Len(t, g.Desk().Fight().OnSide(model.Foes), 1)
		g.Click("End…", "End fight")
		g.Sees("Smoke hangs low.")
	}
	assert.Len(t, g.Desk().Table.Scenes().All(), 2)
}

func TestTabPassesOverABystandersSide(t *testing.T) {
	g := windowtest.Open(t, "m20", cantina)
	g.Chord(fyne.KeyT)
	for _, die := range []string{"2", "9", "18"} {
		g.Press(fyne.KeyTab)
		g.Types(die)
	}
	g.Press(fyne.KeyReturn)
	assert.Equal(t, []string{"Wuher", "Bo", "Ana"}, fighters(g))
}

func TestAFightBeginsWithThoseWhoAreMet(t *testing.T) {
	for _, live := range []string{"live", ""} {
		g := windowtest.Open(t, "m20", cellar+live)
		g.Chord(fyne.KeyT)
		g.Press(fyne.KeyReturn)
		assert.ElementsMatch(t, []string{"Ana", "Thug"}, fighters(g))
		g.Sees("Not met")
	}
}

func TestAnAmbusherIsTickedInAndMayStayHidden(t *testing.T) {
	g := windowtest.Open(t, "m20", cellar+"hide Thug\nlive")
	g.Chord(fyne.KeyT)
	g.Types("1")
	g.Stage.Focus("start/in/" + string(g.Character("Thug").ID))
	g.Types(" ")
	g.Stage.Focus("start/" + string(g.Character("Thug").ID))
	g.Types("20")
	g.Press(fyne.KeyReturn)
	require.Equal(t, []string{"Thug", "Ana"}, fighters(g))
	g.Command("token Thug 8,4")

	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	g.Sees("Apply")
	g.Click("Stays hidden", "Apply")
	assert.Equal(t, []string{"Ana"}, onTV(t, g))
	g.Sees("Players got part")

	g.Chord(fyne.KeyZ)
	g.Press(fyne.KeyReturn)
	g.Click("Apply")
	assert.Equal(t, []string{"Thug", "Ana"}, onTV(t, g))
}

func TestThoseMetInMidFightAreOfferedInitiative(t *testing.T) {
	g := windowtest.Open(t, "m20", cellar+"live\nstart met Ana=20 Thug=1")
	g.Press(fyne.KeyReturn)
	g.Sees("Thug AC") // though the troopers are nearer
	g.Types("1")
	g.Desk().Run(table.Place{IDs: []model.ID{g.Character("Stormtrooper 1").ID, g.Character("Stormtrooper 2").ID}, At: []model.Point{model.Pt(5, 2), model.Pt(5, 7)}})
	g.Stage.Refresh()
	g.Sees("Stormtrooper ×2", "Join the fight")
	g.Types("7")
	g.Press(fyne.KeyReturn)
	g.Sees("17") // the roll went on being typed

	g.ShiftChord(fyne.KeyJ)
	assert.Len(t, fighters(g), 4)
	g.DoesNotSee("Join the fight")
	g.Press(fyne.KeyEscape, fyne.KeyEscape)
	g.Command("token \"Stormtrooper 2\" 15,8")
	g.Sees("Stormtrooper 1 A", "Stormtrooper 2 B", "Out of sight")
}

func TestOneWhoIsLeftOutOnPurposeIsNotOfferedInitiative(t *testing.T) {
	g := windowtest.Open(t, "m20", cellar+"live")
	g.Chord(fyne.KeyT)
	g.Stage.Focus("start/in/" + string(g.Character("Thug").ID))
	g.Types(" ")
	g.Click("Start")
	assert.Equal(t, []string{"Ana"}, fighters(g))
	g.DoesNotSee("Join the fight")
}

func TestTheMapOutlastsTheFight(t *testing.T) {
	g := windowtest.OpenAtMap(t, "m20", cellar+"start met\nhurt Thug 50")
	g.Click("End…", "End fight")
	assert.Equal(t, "Map", g.Tab())
	g.Sees("Everyone roll…", "Thug", "Not met")
}

func TestNobodyAppearsUnderFogByBeingAdded(t *testing.T) {
	g := windowtest.Open(t, "m20", "npc Vader\n"+cellar+"live")
	g.Chord(fyne.KeyJ)
	g.Types("vader")
	g.Press(fyne.KeyReturn)
	g.Click("Generate", "Keep and add")
	require.Len(t, g.Order(), 6)
	assert.Equal(t, []string{"Ana", "Thug"}, onTV(t, g))
	assert.True(t, g.Desk().Fight().Figure(g.Character("Vader").ID).Seat.Token.Placed)
}

func TestABystanderKeepsOutOfTheFight(t *testing.T) {
	g := windowtest.Open(t, "m20", "npc Wuher\n"+windowtest.Hangar)
	g.Chord(fyne.KeyJ)
	g.Types("wuher")
	g.Sees("They appear on the player screen at once")
	g.Click("Bystander", "Add")
	assert.Len(t, fighters(g), 3)
	assert.Contains(t, onTV(t, g), "Wuher")
	g.DoesNotSee("Join the fight")
}

func TestARollIsPrivateUntilItIsShown(t *testing.T) {
	g := windowtest.Open(t, "m20", cantina)
	log := func() string {
		seen, err := g.Desk().Table.ViewFor(view.Viewer{})
		require.NoError(t, err)
		return fmt.Sprint(seen.Log)
	}
	g.Chord(fyne.KeyR)
	g.Press(fyne.KeyReturn)
	assert.NotContains(t, log(), "1d20")
	g.Click("Show players")
	assert.Contains(t, log(), "1d20")
	g.DoesNotSee("GM only")
}

func TestAnUnchangedTickLeavesTheCastAlone(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Camp+"scene Alone\nadd Ana\nlive")
	g.ShiftChord(fyne.KeyE)
	g.Press(fyne.KeyReturn)
	g.Visit("Party")
	g.Click("Bo", "Here")
	assert.Equal(t, []string{"Ana"}, g.Order())
}

func TestOnlyTheTickedEnterFromAPage(t *testing.T) {
	g := windowtest.Open(t, "m20", "npc Vader\n"+windowtest.Camp+"scene Bar\nlive")
	g.Desk().Run(table.WritePage{Title: new("Plan"), Text: new("Wuher works for Vader."), Tonight: true})
	g.Desk().ShowPage(g.Desk().Table.Campaign().Tonight)
	g.Stage.Refresh()
	g.Click("Bring NPCs into the scene…")
	g.Types(" ")
	g.Click("Bring in")
	assert.Equal(t, []string{"Ana", "Bo", "Wuher"}, onTV(t, g))
}
