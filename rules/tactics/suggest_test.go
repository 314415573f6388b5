package tactics_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules/tactics"
	"holoscreen/table"
)

func suggest(t *testing.T, g *tabletest.Game) tactics.Suggestion {
	t.Helper()
	situation, err := g.Scenes().AsItStands()
	require.NoError(t, err)
	suggestion, err := tactics.Suggest(t.Context(), g.Rules(), situation)
	require.NoError(t, err)
	return suggestion
}

// alley has Thug up, against Ann and Bo. Bo hits three times as hard as Ann, and is no harder to fell.
func alley(t *testing.T, more ...string) *tabletest.Game {
	g := tabletest.New(t, "d20", "pc Ann max_hp=20 attack=5 damage=2", "pc Bo max_hp=20 attack=5 damage=6", "npc Thug max_hp=20 weapon=Club reach=Melee attack=5 damage=5",
		"npc Pal max_hp=20", "fight Alley", "add Ann", "add Bo", "add Thug", "add Pal", "start Thug=20 Pal=10 Ann=2 Bo=1")
	g.Do(more...)
	return g
}

func TestWhomEachMannerGoesFor(t *testing.T) {
	assert.Equal(t, "Thug finishes off the hurt, and so uses Club on Ann.", suggest(t, alley(t, "hurt Ann 11")).Text)
	assert.Equal(t, "Thug finishes off the hurt, and so uses Club on Bo.", suggest(t, alley(t, "hurt Ann 11", "hurt Bo 12")).Text)
	assert.Equal(t, "Thug goes for the most dangerous, and so uses Club on Bo.", suggest(t, alley(t, "hurt Ann 5", "scene Alley manner=cunning")).Text)
	assert.Contains(t, suggest(t, alley(t, "hurt Ann 11", "hide Ann")).Text, "on Bo", "Ann cannot be seen")
}

func TestAnNPCsOwnMannerOutranksTheSides(t *testing.T) {
	g := alley(t, "scene Alley manner=cunning", "set Thug manner=cowardly")
	assert.Equal(t, model.Cowardly, suggest(t, g).Manner)
	g.Do("set Thug manner=")
	assert.Equal(t, model.Cunning, suggest(t, g).Manner)
	g.Refused("scene Alley manner=sly", "sly")
	g.Refused("scene Alley side=party", "needs manner=")
}

func TestMorale(t *testing.T) {
	for name, c := range map[string]struct {
		lines []string
		flees bool
	}{
		"a coward at half health stays":     {[]string{"set Thug manner=cowardly", "hurt Thug 10"}, false},
		"one below it flees":                {[]string{"set Thug manner=cowardly", "hurt Thug 11"}, true},
		"so does one whose side is at half": {[]string{"set Thug manner=cowardly", "hurt Pal 20"}, true},
		"the trained stay at a quarter":     {[]string{"hurt Pal 20", "hurt Thug 10"}, false},
		"and flee when all is lost":         {[]string{"hurt Pal 20", "hurt Thug 14"}, true},
		"but not from a duel":               {[]string{"hurt Pal 20", "hurt Thug 14", "hurt Ann 20"}, false},
		"the reckless never do":             {[]string{"set Thug manner=reckless", "hurt Pal 20", "hurt Thug 19"}, false},
		"nor does a player character":       {[]string{"scene Alley side=party manner=cowardly", "hurt Ann 19", "turn Ann"}, false},
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, c.flees, suggest(t, alley(t, c.lines...)).Flees) })
	}
}

func TestAHealerRevivesUnlessReckless(t *testing.T) {
	g := alley(t, "learn Thug Force Heal", "hurt Pal 20")
	assert.Equal(t, "Thug has someone to heal, and so uses Force Heal on Pal.", suggest(t, g).Text)
	g.Do("set Thug manner=reckless")
	assert.Equal(t, "Club", suggest(t, g).Action)
}

func TestAGrenadeIsKeptWhileTheFightIsEasy(t *testing.T) {
	g := alley(t, "give Thug Thermal Detonator")
	assert.Equal(t, "Thermal Detonator", suggest(t, g).Action)
	g.Do("set Thug max_hp=900", "set Pal max_hp=900")
	assert.Equal(t, "Club", suggest(t, g).Action)
}

func TestAnAreaCatchesARealGroupAndNoFriend(t *testing.T) {
	g := alley(t, "give Thug Thermal Detonator", "map Yard size=20x9", "token Thug 1,4", "token Pal 1,1", "token Ann 9,4", "token Bo 10,5")
	assert.ElementsMatch(t, []model.ID{g.Character("Ann").ID, g.Character("Bo").ID}, suggest(t, g).Targets)
	g.Do("token Bo 10,8")
	assert.Len(t, suggest(t, g).Targets, 1)
	g.Do("token Bo 10,5", "token Pal 9,5")
	assert.NotEqual(t, "Thermal Detonator", suggest(t, g).Action)
}

func TestAWalkGoesThroughADoorAndNoFurtherThanAMove(t *testing.T) {
	g := alley(t, "map Yard size=20x3", "wall 4,0 4,3", "wall 4,1 4,2 door", "token Thug 1,1", "token Pal 0,0", "token Ann 12,1", "token Bo 19,1")
	walk := suggest(t, g)
	assert.Equal(t, "Thug opens the way and moves 30 ft toward Ann.", walk.Text)
	assert.Equal(t, []model.Point{model.Pt(4, 1.5)}, walk.Doors)
	assert.Equal(t, model.Pt(7.5, 1.5), walk.Route.End())
	assert.Equal(t, "1,1", g.At("Thug"), "it is only a suggestion")
}

func TestAMoveAndABlowInOneTurn(t *testing.T) {
	g := tabletest.New(t, "d10", "pc Ann", "npc Thug speed=6 melee=8", "give Thug Vibroblade", "fight Hall", "add Ann", "add Thug",
		"map Hall size=20x3", "token Thug 1,1", "token Ann 6,1", "start Thug=10 Ann=1")
	assert.Equal(t, "Thug moves 4 paces and uses Vibroblade on Ann.", suggest(t, g).Text)
}

func TestALongShotIsAimedFirst(t *testing.T) {
	g := tabletest.New(t, "gurps", "pc Ann", "fight Ridge", "add Ann", "add Trooper", "map Ridge size=40x3", "token Trooper 1,1", "token Ann 3,1", "start", "turn Trooper")
	assert.Equal(t, "Blaster Rifle", suggest(t, g).Action)
	g.Do("token Ann 31,1") // −7 leaves 5 of a skill of 12
	assert.Equal(t, "Aim", suggest(t, g).Action)
	g.Do("use Trooper Aim", "next", "next")
	shot := suggest(t, g)
	assert.Equal(t, "Blaster Rifle", shot.Action)
	assert.False(t, shot.Walks())
}

func TestTheCunningStunALoneBrute(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Brute level=10 str=10 hp_rolls=60", "give Brute Vibro-Axe", "fight Bay", "add Brute", "add Stormtrooper x2", "start Stormtrooper=20 Brute=1")
	assert.False(t, suggest(t, g).Inputs.On("stun"))
	g.Do("scene Bay manner=cunning")
	assert.True(t, suggest(t, g).Inputs.On("stun"))
}

func TestABuffIsPutUpOnceAndOnlyForALongFight(t *testing.T) {
	prepare := func(health string) *tabletest.Game {
		return tabletest.New(t, "d10", "pc Ann spirit=5", `learn Ann "Battle Meditation"`, "give Ann Lightsaber", "pc Bo", "pc Cy", "npc Thug max_hp="+health,
			"fight Hall", "add Ann", "add Bo", "add Cy", "add Thug", "start Ann=10 Bo=1 Cy=1 Thug=1")
	}
	assert.Equal(t, "Lightsaber", suggest(t, prepare("5")).Action)
	g := prepare("500")
	assert.Equal(t, "Battle Meditation", suggest(t, g).Action)
	g.Do(`use Ann "Battle Meditation" on Bo Cy check=9`, "next", "next", "next", "next")
	assert.Equal(t, "Lightsaber", suggest(t, g).Action)
}

func TestASideIsToldWhomToActivate(t *testing.T) {
	g := tabletest.New(t, "skirmish", "pc Ann", "npc Thug", "fight Yard", "add Ann", "add Thug", "start party=1 foes=6")
	assert.Equal(t, "Thug uses Activate (Dice: 3).", suggest(t, g).Text, "the last of a side risks nothing")
}

func TestTheCommandSaysItAndChangesNothing(t *testing.T) {
	g := alley(t, "use Thug Move")
	before := g.Revision()
	assert.Equal(t, []string{"Thug has nothing more worth doing in this turn."}, g.Do("suggest").Lines)
	assert.Equal(t, before, g.Revision())
	g.Do("end")
	g.Refused("suggest", "no fight is running")
}

// walk makes the suggested walk at the table, and returns its words.
func walk(t *testing.T, g *tabletest.Game) string {
	t.Helper()
	found := suggest(t, g)
	_, err := g.Table.Do(table.SuggestedWalk(found))
	require.NoError(t, err)
	return found.Text
}

func TestALockedDoorIsNamedAndGotThrough(t *testing.T) {
	g := alley(t, "map Yard size=20x3", "wall 4,0 4,3", "wall 4,1 4,2 door locked", "token Thug 1,1", "token Pal 0,0", "token Ann 12,1", "token Bo 19,1")
	assert.Equal(t, "Thug gets through a locked door and moves 30 ft toward Ann.", walk(t, g))
	assert.Equal(t, "7,1", g.At("Thug"))
}

func TestABodyDoesNotBlockACorridor(t *testing.T) {
	g := alley(t, "map Yard size=20x3", "wall 0,1 20,1", "wall 0,2 20,2", "token Thug 1,1", "token Pal 0,1", "token Ann 2,1", "token Bo 3,1", "hurt Ann 20")
	assert.Equal(t, "Thug moves 5 ft toward Bo.", walk(t, g))
	assert.Equal(t, "2,1", g.At("Thug"))
}

func TestTheMapStillCountsBesideAVehicle(t *testing.T) {
	g := alley(t, "vehicle Ride from=Interceptor", "add Ride", "map Yard size=30x9", "token Thug 1,1", "token Pal 0,0", "token Ann 12,1", "token Bo 19,1", "token Ride 25,5")
	assert.Equal(t, "Thug moves 30 ft toward Ann.", walk(t, g))
}

func TestOnlyOneFurtherAttackIsSuggested(t *testing.T) {
	g := tabletest.New(t, "gurps", "pc Ann st=90", "give Ann Lightsaber", "fight Duel", "scene Duel manner=cunning", "add Ann", `add "Sith Lord"`, "start", `turn "Sith Lord"`)
	attack := `use "Sith Lord" Lightsaber on Ann result=miss`
	g.Do(attack, attack)
	assert.Empty(t, suggest(t, g).Action)
}

func TestASideWithNobodyToActivatePassesPlayOn(t *testing.T) {
	g := tabletest.New(t, "skirmish", "pc Ann", "npc Thug", "fight Yard", "add Ann", "add Thug", "start party=1 foes=6")
	g.Do("effect Thug Fled")
	assert.Equal(t, "Nobody on this side has anything more to do in this turn.", suggest(t, g).Text)
}

// The knights make a melee a poor bet for either droid, and neither may shoot.
func TestTwoShootersWhoAreInContactStillFight(t *testing.T) {
	g := tabletest.New(t, "skirmish", "fight Yard", `add "Battle Droid" x2`, `add "Jedi Knight" x2`, `side "Battle Droid 1" "Jedi Knight 1" party`, "map Yard size=40x3",
		`token "Battle Droid 1" 1,1`, `token "Battle Droid 2" 2,1`, `token "Jedi Knight 1" 30,1`, `token "Jedi Knight 2" 39,1`, "start party=1 foes=6", `actions "Battle Droid 2" 1`)
	assert.Equal(t, []model.ID{g.Character("Battle Droid 1").ID}, suggest(t, g).Targets)
}

func TestAPilotIsToldWhereToMoveTheToken(t *testing.T) {
	g := tabletest.New(t, "d20", "npc Ace", `vehicle Red from="Light Fighter" crew=regular`, `vehicle Blue from="Light Fighter"`, "board Ace Blue station=pilot",
		"fight Duel", "add Red side=party", "add Blue", "add Ace", "map Plain size=120x9", "token Blue 3,3", "token Red 110,3", "start Ace=20 Red=1")
	assert.Equal(t, "Ace uses Close on Red.", suggest(t, g).Text)

	g.Do("use Ace Close on Red result=success")
	paidFor := g.Fight().Figure(g.Character("Blue").ID).Seat.Stride.Carry.Distance
	found := suggest(t, g)
	assert.Equal(t, g.Character("Blue").ID, found.Mover)
	assert.InDelta(t, paidFor, found.Route.Distance, 0)
	assert.Regexp(t, `^Ace moves Blue \d+ ft toward Red\.$`, found.Text)
	_, err := g.Table.Do(table.SuggestedWalk(found))
	require.NoError(t, err)
	assert.False(t, suggest(t, g).Walks())
}
