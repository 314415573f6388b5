package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/table"
	"holoscreen/table/view"
)

func describeThings(m *board.View) []string {
	return lists.Map(m.Things, func(t board.Thing) string {
		return strings.TrimSpace(fmt.Sprintf("%s %g,%g %s", t.Name, t.At.X-0.5, t.At.Y-0.5, t.Carrier))
	})
}

func assertThings(t *testing.T, g *tabletest.Game, want ...string) {
	t.Helper()
	m, err := g.Maps().View()
	require.NoError(t, err)
	assert.ElementsMatch(t, want, describeThings(m))
}

func assertThingsSeen(t *testing.T, g *tabletest.Game, want ...string) {
	t.Helper()
	seen, err := g.ViewFor(view.Viewer{})
	require.NoError(t, err)
	assert.ElementsMatch(t, want, describeThings(seen.Map))
}

// twoChambers has two rooms, with a closed door between them.
func twoChambers(t *testing.T, game string) *tabletest.Game {
	t.Helper()
	return tabletest.New(t, game, "generate kind=pc name=Ana seed=1", "generate name=Bo seed=2", "scene Vault", "add Ana", "add Bo", "map Vault size=20x10",
		"wall 10,0 10,10", "wall 10,4 10,6 door", "fog sight", "token Ana Bo 2,2 7,2")
}

func TestAnObjectiveIsCarriedAndFallsWithItsCarrier(t *testing.T) {
	for _, game := range []string{"m20", "d20", "d10", "gurps", "skirmish"} {
		t.Run(game, func(t *testing.T) {
			g := twoChambers(t, game)
			g.Do("objective Holocron 4,2", "objective Console 2,3 fixed=yes", "live")
			g.Refused("pickup Ana Holocron", "out of reach")
			g.Refused("pickup Ana Console", "fixed")
			g.Do("unput Console", "token Ana 3,2", "pickup Ana Holocron", "token Ana 5,5")
			assertThings(t, g, "Holocron 5,5 Ana")
			g.Refused("pickup Bo Holocron anyway", "carried")

			g.Do("drop Ana Holocron", "token Ana 5,6")
			assertThings(t, g, "Holocron 5,5")
			g.Do(`use Ana "Pick Up"`, "hurt Ana 999", "token Ana 1,1")
			assertThings(t, g, "Holocron 5,6")
			g.Do("undo", "undo")
			assertThings(t, g, "Holocron 5,6 Ana")
		})
	}
}

func TestPickingUpTakesTheTurn(t *testing.T) {
	g := twoChambers(t, "m20")
	g.Do("objective Key 2,2", "objective Map 2,3", "objective Cup 7,2", "start Ana=20 Bo=1")
	g.Refused("pickup Bo Cup", "turn")
	g.Do("pickup Ana Key")
	g.Refused("pickup Ana Map", "too little of this turn left")
}

func TestThePlayersKnowThingsAsLastSeen(t *testing.T) {
	g := twoChambers(t, "m20")
	g.Do("objective Holocron 14,5", "objective Trap 3,3 hidden=yes", "token Ana 8,5", "live")
	assertThingsSeen(t, g)
	g.Do("door 10,5", "door 10,5", "put Holocron 11,0", "objective Holocron name=Fake")
	assertThingsSeen(t, g, "Holocron 14,5")
	g.Do("door 10,5")
	assertThingsSeen(t, g)
	g.Do("objective Trap hidden=no", "objective Fake carrier=Bo")
	assertThingsSeen(t, g, "Trap 3,3", "Fake 7,2 Bo")
	g.Do("hide Bo", "objective Trap hidden=yes")
	assertThingsSeen(t, g)
}

func TestObjectivesComeBackAsPrepared(t *testing.T) {
	g := twoChambers(t, "m20")
	g.Do("objective Holocron 1,1", "put Holocron 3,2", "objective Key carrier=Bo", "token Bo 8,8", "live", "pickup Ana Holocron", "drop Bo Key", "objective Late 5,5")
	_, err := g.Table.Do(table.Reset{ID: g.Scenes().Open()})
	require.NoError(t, err)
	assertThings(t, g, "Holocron 3,2", "Key 8,8 Bo", "Late 5,5")
}

func TestBadObjectivesAreRefused(t *testing.T) {
	g := twoChambers(t, "m20")
	g.Do("objective Key 1,1", "objective Cup 1,1")
	g.Refused("objective Box", "say where")
	g.Refused("objective Box 50,1", "off the map")
	g.Refused("objective Key name=cup", "already an objective")
	g.Refused("objective Key carrier=Bo fixed=yes", "both fixed and carried")
	g.Do("unmap")
	g.Refused("objective Box 1,1", "no map")
}

func TestDroppedGearLiesWhereItFell(t *testing.T) {
	g := twoChambers(t, "m20")
	g.Do("give Ana Ion Grenade x3", "live", "drop Ana Ion Grenade x2", "token Bo 3,3")
	assertThings(t, g, "Ion Grenade ×2 2,2")
	g.Do("pickup Bo Ion Grenade")
	assertThings(t, g)
	assert.Equal(t, 2, g.Character("Bo").Quantity("Ion Grenade"))
}

func TestAWeaponThatIsKnockedAwayLiesInACell(t *testing.T) {
	for game, c := range map[string]struct{ disarm, lands, retrieve string }{
		"d10":      {"Disarm on Bo check=10 resist=1", "3,2", `"Pick Up"`},
		"gurps":    {"Disarm on Bo check=3,3 resist=18", "3,2", "Ready"},
		"skirmish": {"Disarm on Bo resist=1", "10,2", `"Pick Up"`}, // Long is seven cells
	} {
		t.Run(game, func(t *testing.T) {
			g := tabletest.New(t, game, "generate kind=pc force=light name=Ana seed=1", "pc Bo", "pc Cy", "give Bo Vibroblade", "fight Hall", "add Ana", "add Bo", "add Cy",
				"map Hall size=20x10", "token Ana Bo Cy 2,2 3,2 15,8", "start", "use Ana "+c.disarm+" anyway", "token Bo 3,8")
			assertThings(t, g, "Vibroblade "+c.lands)
			g.Refused("use Bo "+c.retrieve, "out of reach")
			g.Do("token Bo "+c.lands, "pickup Bo Vibroblade anyway")
			assertThings(t, g)

			g.Do("undo", "pickup Cy Vibroblade anyway")
			assertThings(t, g)
			assert.Equal(t, []int{0, 1}, []int{g.Character("Bo").Quantity("Vibroblade"), g.Character("Cy").Quantity("Vibroblade")})

			g.Do("undo", "end")
			assertThings(t, g)
			assert.Equal(t, 1, g.Character("Bo").Quantity("Vibroblade"))
		})
	}
}

func TestRecallNeedsItsDistance(t *testing.T) {
	g := tabletest.New(t, "skirmish", "pc Obi rank=Padawan", "give Obi Lightsaber", "fight Hall", "add Obi", "map Hall size=20x10", "token Obi 2,2",
		"effect Obi Disarmed", "put Lightsaber 6,2")
	g.Refused("use Obi Recall power=1", "10 cm away, and Lightsaber Recall reaches 7.5")
	g.Do("use Obi Recall power=2")
	assertThings(t, g)
}

func TestStrikingAPickUpPutsTheThingBack(t *testing.T) {
	g := twoChambers(t, "m20")
	g.Do("objective Key 3,3 hidden=yes", "give Ana Medkit x2 description=Dusty secret=Stale", "live", "drop Ana Medkit", "token Ana Bo 3,2 2,3")
	g.Do("pickup Ana Key", "token Ana 5,5", "strike last")
	assertThings(t, g, "Key 3,3", "Medkit ×2 2,2")
	assertThingsSeen(t, g, "Medkit ×2 2,2")

	g.Do("give Bo Medkit")
	had := g.Character("Bo").Stacks()
	g.Do("pickup Bo Medkit", "scene Elsewhere", "strike last", "scene Vault")
	assert.Equal(t, had, g.Character("Bo").Stacks())
	g.Do("pickup Bo Medkit")
	assert.Contains(t, g.Character("Bo").Stacks(), model.Stack{Name: "Medkit", Quantity: 2, Particulars: model.Particulars{Description: "Dusty", Secret: "Stale"}})

	g.Do("unmap")
	g.Refused("strike last", "is gone")
	g.Do("undo", "drop Bo Medkit")
	g.Refused("strike last", "has left the one who picked it up")
}

func TestStrikingAPickUpLeavesAnObjectiveThatHasMovedOn(t *testing.T) {
	g := twoChambers(t, "m20")
	g.Do("objective Key 3,3", "pickup Ana Key", "objective Key carrier=Bo", "strike last")
	assertThings(t, g, "Key 7,2 Bo")
}

func TestStrikingALineGivesBackWhatWasWrittenOnItsGear(t *testing.T) {
	g := tabletest.New(t, "d10", "pc Ana", "pc Bo", "pc Cy", "give Ana Frag Grenade description=Lucky", "give Bo Vibroblade secret=Stolen", "give Cy Vibroblade",
		"fight Hall", "add Ana", "add Bo", "add Cy", "map Hall size=20x10", "token Ana Bo Cy 2,2 3,2 4,2", "start", "use Ana Disarm on Bo check=10 resist=1 anyway")
	gear := func() [][]model.Stack {
		return [][]model.Stack{g.Character("Ana").Stacks(), g.Character("Bo").Stacks(), g.Character("Cy").Stacks()}
	}
	had := gear()
	for _, line := range []string{"use Ana Frag Grenade toward=12,8 anyway", "hand Ana Frag Grenade to Bo", "pickup Cy Vibroblade anyway"} {
		g.Do(line, "strike last")
		assert.Equal(t, had, gear(), line)
		assertThings(t, g, "Vibroblade 3,2")
	}
}

func TestDroppedGearFollowsARename(t *testing.T) {
	g := twoChambers(t, "m20")
	g.Do("custom gear Widget", "give Ana Widget", "objective Widget 5,5", "live", "drop Ana Widget", "custom gear Widget name=Gadget")
	assertThings(t, g, "Gadget 2,2", "Widget 5,5")
	assertThingsSeen(t, g, "Gadget 2,2", "Widget 5,5")
	g.Do("pickup Ana Gadget", "custom gear Gadget name=Gizmo", "strike last")
	assertThings(t, g, "Gizmo 2,2", "Widget 5,5")
	assert.Zero(t, g.Character("Ana").Quantity("Gizmo"))
}

func TestMoveObjectFetchesAndThrowsThings(t *testing.T) {
	g := tabletest.New(t, "d10", "pc Jo", "learn Jo Move Object", "npc Foe threat=minion max_hp=50", "scene Hall", "add Jo", "add Foe", "map Hall size=20x10", "wall 0,4 9,4",
		"token Jo Foe 2,2 5,0", "objective Crate 8,2", "objective Far 9,2", "objective Walled 2,4")
	things := func(crate string) { assertThings(t, g, "Crate "+crate, "Far 9,2", "Walled 2,4") }
	g.Refused("use Jo Move Object thing=Far", "7 paces away")
	g.Refused("use Jo Move Object thing=Walled", "no line of sight")
	g.Do("use Jo Move Object thing=Crate check_total=6", "use Jo Move Object thing=Crate kg=60 check_total=9") // 50 kg needs 7, and 500 kg 10
	things("8,2")
	g.Do("use Jo Move Object thing=Crate check_total=7")
	things("2,2")
	g.Do("strike last")
	things("8,2")
	g.Do("use Jo Move Object on Foe thing=Crate check=10,1")
	things("5,0")
}
