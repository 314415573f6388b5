package table_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/table/view"
)

func roomView(t *testing.T, g *tabletest.Game) view.View {
	t.Helper()
	seen, err := g.ViewFor(room)
	require.NoError(t, err)
	return seen
}

func members(t *testing.T, g *tabletest.Game) []string {
	t.Helper()
	return lists.Map(roomView(t, g).Members, func(m view.Member) string { return m.Name })
}

func lastTold(t *testing.T, g *tabletest.Game) string {
	t.Helper()
	log := roomView(t, g).Log
	return log[len(log)-1]
}

// cellar has Ana on one side of a closed door, and Vex on the other.
func cellar(t *testing.T, more ...string) *tabletest.Game {
	t.Helper()
	g := party(t, `npc Vex hit_dice=4 max_hp=20 ac=10 weapon="Blaster Rifle" attack=4 damage=2d8`, `scene "Vex strikes" title="The cellar"`, "add Ana", "add Vex",
		"map Cellar size=20x10", "wall 10,0 10,4", "wall 10,4 10,5 door", "wall 10,5 10,10", "token Ana Vex 8,4 14,4", "fog sight")
	g.Do(more...)
	return g
}

func TestNobodyIsMetBeforeTheSceneIsLiveAndTheDoorOpen(t *testing.T) {
	g := cellar(t, "door 10,4.5")
	assert.Equal(t, view.View{Campaign: "Test", Members: roomView(t, party(t)).Members}, roomView(t, g))
	preview, err := g.ViewIfLive(g.Scenes().Open())
	require.NoError(t, err)
	assert.Len(t, preview.Members, 2)

	g.Do("door 10,4.5", "live")
	assert.Equal(t, "The cellar", roomView(t, g).Title)
	assert.Equal(t, []string{"Ana"}, members(t, g))
	g.Do("door 10,4.5")
	assert.Equal(t, view.Member{Name: "Vex", Tag: "Ve", Emblem: model.Person, Side: model.Neutral}, roomView(t, g).Members[1], "until a fight, he might be anybody")
}

func TestOneWhoIsMetInMidFightCanEnterIt(t *testing.T) {
	g := cellar(t, "start met Ana=10", "door 10,4.5", "next")
	assert.Equal(t, []string{"Ana", "Vex"}, members(t, g))
	assert.Equal(t, "Ana", g.Turn(), "he takes no turn yet")
	g.Do("initiative Vex check=5", "next")
	assert.Equal(t, "Vex", g.Turn())
}

func TestOneWhoIsOutOfSightStaysAsLastSeen(t *testing.T) {
	g := cellar(t, "door 10,4.5", "start Ana=10 Vex=5", "hurt Vex 1", "effect Vex Prone", "door 10,4.5")
	before := roomView(t, g)
	g.Do("hurt Vex 19", "clear Vex Prone", "token Vex 16,4")
	assert.Equal(t, before, roomView(t, g))
	assert.Equal(t, []any{"Hurt", true, true}, []any{before.Members[1].Health, before.Members[1].OutOfSight, before.Members[1].Next})
	g.Do("door 10,4.5")
	assert.Equal(t, "Down", roomView(t, g).Members[1].Health)
}

func TestAnAttackGivesAHiddenAttackerAwayUnlessTheyStayHidden(t *testing.T) {
	const shot = `use Vex "Blaster Rifle" on Ana check=19 damage=4`
	for _, c := range []struct {
		door, more, told string
		met              int
	}{
		{"door 10,4.5", "", "Vex uses Blaster Rifle on Ana. Ana: Hit for 4 · HP 16 → 12", 2},
		{"door 10,4.5", " stay_hidden=yes", "Someone attacks Ana. Ana: Hit for 4 · HP 16 → 12", 1},
		{"note Shut", " anyway", "Someone attacks Ana. Ana: Hit for 4 · HP 16 → 12", 1},
	} {
		g := cellar(t, "hide Vex", c.door, "start Ana=5 Vex=10", shot+c.more)
		assert.Equal(t, c.told, lastTold(t, g))
		assert.Len(t, members(t, g), c.met, c.told)
	}
	g := cellar(t, "hide Vex", "door 10,4.5", "start Ana=5 Vex=10", "use Vex Subterfuge dc=10")
	assert.Equal(t, []string{"Ana"}, members(t, g), "a check is no attack")
}

func TestCopiesAreLetteredInTheOrderSeen(t *testing.T) {
	g := party(t, "scene Hall", "add Ana", "add Thug x3 hidden", "live", `reveal "Thug 3"`)
	assert.Equal(t, []string{"Ana", "Thug"}, members(t, g))
	g.Do(`reveal "Thug 1"`, `hurt "Thug A" 1`)
	assert.Equal(t, []string{"Ana", "Thug A", "Thug B"}, members(t, g))
	assert.Equal(t, "Thug A: Hurt", lastTold(t, g))
	assert.Equal(t, g.Value("Thug 3", "max_hp")-1, g.Value("Thug 3", "hp"))
	g.Do(`remove "Thug 3"`)
	assert.Equal(t, "Thug A leaves the scene", lastTold(t, g))
	assert.Equal(t, []string{"Ana", "Thug B"}, members(t, g))

	g.Do("add Thug x26")
	assert.Contains(t, members(t, g), "Thug AB", "the 28th")
}

func TestNothingTellsOfAnNPCsArmourOrOfWhomACheckIsAgainst(t *testing.T) {
	g := cellar(t, "live", "check Subterfuge by Ana against=Vex check=20 resist=1")
	assert.NotContains(t, lastTold(t, g), "against")
	g.Do("door 10,4.5", "use Ana Blaster on Vex check=15 damage=7")
	assert.Equal(t, "Ana uses Blaster Pistol on Vex. Vex: Hit", lastTold(t, g))
	g.Do("amend last amount=3")
	assert.Equal(t, "A correction", lastTold(t, g))
}

func TestAnAliasHidesOldNamesAndCopies(t *testing.T) {
	g := party(t, `npc "Darth Nox" hit_dice=3`, "scene Ford", "add Ana", "add Darth x2", `set "Darth Nox" alias=Pilgrim`, `set "Darth Nox" name="Lord Umbra"`,
		"start", "note Nox and Umbra are one")
	assert.ElementsMatch(t, []string{"Ana", "Pilgrim A", "Pilgrim B"}, members(t, g))
	assert.NotRegexp(t, "Nox|Umbra", strings.Join(roomView(t, g).Log, "\n"))
}

func TestInSkirmishTheDiceAreOpen(t *testing.T) {
	g := tabletest.New(t, "skirmish", "pc Obi", "npc Droid quality=4", "scene Hall", "add Droid", "start party=1 foes=6", "use Droid Activate check=2+5")
	assert.Equal(t, "Activation (2) · 5 on 4+", roomView(t, g).Roll.Dice[0].Working)
	assert.False(t, g.Do("roll 1d6").Log[0].Private)
}

func TestAfterAFightTheFallenComeLastAndItsRollIsGone(t *testing.T) {
	g := party(t, "scene Hall", "add Ana", "add Thug x2", "start Ana=20 Thug=1", `use Ana Blaster on "Thug 1" check=15 damage=12`, `hurt "Thug 2" 1`)
	assert.Equal(t, "Ana uses Blaster Pistol on Thug A", roomView(t, g).Roll.Text)
	g.Do("end")
	assert.Equal(t, []string{"Ana", "Thug B", "Thug A"}, members(t, g))
	assert.Nil(t, roomView(t, g).Roll)
}
