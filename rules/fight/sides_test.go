package fight_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
)

const (
	partyFirst = "start party=6 foes=1"
	// control has Obi take over Thug's mind.
	control = `use Obi "Mind Trick" on Thug check=6 resist=1 anyway`
)

// squads has Obi, Rex and Cody against Thug and Goon, in a game where sides take turns. All activate on a 4.
func squads(t *testing.T, lines ...string) *tabletest.Game {
	t.Helper()
	return tabletest.New(t, "skirmish", slices.Concat([]string{
		"pc Obi rank=Padawan combat=4", "pc Rex", "pc Cody", "npc Thug", "npc Goon", "npc Beast",
		"fight Bridge", "add Obi", "add Rex", "add Cody", "add Thug", "add Goon",
	}, lines)...)
}

// wins has a model activate and win one action.
func wins(name string) string { return "use " + name + " Activate dice=1 check=6" }

func assertPlay(t *testing.T, g *tabletest.Game, round int, side model.Side, acting string) {
	t.Helper()
	assert.Equal(t, []any{round, side, acting}, []any{g.Round(), g.Fight().Scene.Side, g.Turn()})
}

func TestTheHigherDieStarts(t *testing.T) {
	assertPlay(t, squads(t, "start party=2 foes=5"), 1, model.Foes, "")
	squads(t).Refused("start party=7", "party=7 is not possible")
}

func TestSidesThatTieRollAgain(t *testing.T) {
	g, starters := squads(t, "add Beast side=wild"), map[model.Side]bool{}
	for seed := range uint64(12) {
		g.Seed(seed)
		g.Do("start party=4 foes=4 wild=3")
		sides := g.Fight().Sides()
		assert.ElementsMatch(t, []model.Side{model.Party, model.Foes}, sides[:2])
		starters[sides[0]] = true
		g.Do("undo")
	}
	assert.Len(t, starters, 2, "either can win the second roll")
}

func TestPlayPassesWhenAllHaveActivated(t *testing.T) {
	g := squads(t, partyFirst)
	g.Refused("use Rex Move", "has to activate first")
	g.Refused(wins("Thug"), "turn of the party")
	g.Do(wins("Rex"))
	g.Refused(wins("Obi"), "Rex's activation has not ended")
	g.Do("use Rex Move")
	g.Refused("use Rex Move", "too little")
	g.Do("next", "use Obi Activate dice=1 check=1", "next")
	g.Refused(wins("Rex"), "already activated")
	assertPlay(t, g, 1, model.Party, "")
	g.Do(wins("Cody"), "next")
	assertPlay(t, g, 1, model.Foes, "")
	g.Do("next", wins("Rex"))
	assertPlay(t, g, 2, model.Party, "Rex")
}

func TestATurnoverPassesPlayAfterTheActionsWon(t *testing.T) {
	g := squads(t, partyFirst, "use Rex Activate dice=3 check=1,1,6", "use Rex Move", "next")
	assertPlay(t, g, 1, model.Foes, "")
	g.Do(wins("Thug"), "next")
	assertPlay(t, g, 1, model.Foes, "")
}

func TestThreeSidesPlayInTheOrderOfTheirDice(t *testing.T) {
	g := squads(t, "add Beast side=wild", "start party=3 foes=1 wild=5")
	for i, side := range []model.Side{"wild", model.Party, model.Foes, "wild"} {
		assertPlay(t, g, 1+i/3, side, "")
		g.Do("next")
	}
}

func TestASideThatIsWipedOutIsPassedOver(t *testing.T) {
	g := squads(t, partyFirst, "hurt Thug 2", "remove Goon", "next")
	assertPlay(t, g, 2, model.Party, "")
	g.Do("hurt Obi 2", "hurt Rex 2", "hurt Cody 2")
	assert.Contains(t, told(g.Do("next")), "Nobody can act")
	g.Do("heal Thug 2", "next")
	assert.Equal(t, model.Foes, g.Fight().Scene.Side)
}

func TestLateJoiners(t *testing.T) {
	g := squads(t, "start party=1 foes=6", wins("Thug"), "next", wins("Goon"), "add Pirate", "add Beast side=wild", "next")
	assertPlay(t, g, 1, model.Foes, "")
	g.Do(wins("Pirate"), "next", "next")
	assertPlay(t, g, 1, "wild", "")
}

func TestRemovingTheActingModelEndsOnlyItsActivation(t *testing.T) {
	g := squads(t, partyFirst, wins("Rex"))
	assert.Equal(t, []string{"Rex leaves the fight"}, told(g.Do("remove Rex")))
	assertPlay(t, g, 1, model.Party, "")
	g.Do("use Obi Activate dice=2 check=1,1", "remove Obi")
	assertPlay(t, g, 1, model.Foes, "")
}

func TestTimedEffectsCountTheTurnsOfTheSideThatBeganThem(t *testing.T) {
	const dazzle = "effect Goon Dazzled rounds=2"
	assertDazzledFor(t, squads(t, partyFirst, dazzle), "Goon", 4)
	assertDazzledFor(t, squads(t, partyFirst, wins("Rex"), dazzle, "remove Rex"), "Goon", 4)
	assertDazzledFor(t, squads(t, partyFirst, "next", wins("Thug"), dazzle, "next"), "Goon", 4)
	assertDazzledFor(t, squads(t, dazzle, partyFirst), "Goon", 5) // counted from the foes' first turn
}

func TestTimedEffectsGoOnWhileTheirSideIsDown(t *testing.T) {
	g := squads(t, "start party=1 foes=6", "effect Rex Dazzled rounds=2", "hurt Thug 2", "hurt Goon 2")
	assertDazzledFor(t, g, "Rex", 3)
}

func TestAChangeOfSidesDoesNotMoveTheEndOfAnEffect(t *testing.T) {
	const dazzle = "effect Goon Dazzled rounds=1"
	assertDazzledFor(t, squads(t, partyFirst, "next", wins("Thug"), dazzle, "next", control), "Goon", 2)
	assertDazzledFor(t, squads(t, partyFirst, control, wins("Thug"), dazzle, "next"), "Goon", 2)
}

func TestAGroupActsInAnyOrderBeforeItsTurnover(t *testing.T) {
	g := squads(t, "learn Obi Leader", "add Trooper side=party", partyFirst, wins("Obi"), "use Obi Order on Rex Cody dice=3 check=1,1,6")
	assertPlay(t, g, 1, model.Party, "Obi")
	g.Do("use Cody Move")
	assertPlay(t, g, 1, model.Party, "Cody")
	assert.Equal(t, []string{"Obi", "Rex"}, turns(g, 2))
	g.Do("use Rex Move", "next")
	assertPlay(t, g, 1, model.Foes, "")
}

func TestAGroupMemberWhoGoesDownLosesTheTurn(t *testing.T) {
	g := squads(t, "learn Obi Leader", partyFirst, wins("Obi"), "use Obi Order on Rex Cody check=6", "hurt Rex 2", "next")
	assertPlay(t, g, 1, model.Party, "Cody")
	g.Do("heal Rex 2")
	g.Refused("use Rex Move", "already activated")
}

func TestAControlledModelActivatesWithItsNewSide(t *testing.T) {
	g := squads(t, partyFirst, wins("Obi"), control, "next", wins("Thug"), "next", "next")
	g.Refused(wins("Thug"), "Thug is with the party")
	g.Do("remove Obi", wins("Thug"))
	assertPlay(t, g, 1, model.Foes, "Thug")
}

func TestAnActivationAnywayEndsTheOneUnderWay(t *testing.T) {
	g := squads(t, partyFirst, wins("Rex"), "use Thug Activate dice=3 check=1,1,6 anyway")
	assertPlay(t, g, 1, model.Party, "Thug")
	g.Refused("use Rex Move", "already activated")
	g.Do("use Thug Move", "next")
	assertPlay(t, g, 1, model.Party, "")
	g.Do("next", wins("Thug"))
	assertPlay(t, g, 1, model.Foes, "Thug")
}

func TestUndoBringsBackTheActivationAndItsTurnover(t *testing.T) {
	g := squads(t, partyFirst, "use Rex Activate dice=3 check=1,1,6", "use Rex Move", "next", "undo", "undo")
	assertPlay(t, g, 1, model.Party, "Rex")
	assert.Equal(t, 1, g.Fight().Left(g.Fight().Active()))
	assert.True(t, g.Fight().Scene.Turnover)
	g.Do("undo", wins("Rex"), "next")
	assertPlay(t, g, 1, model.Party, "")
}

func TestSidesHaveNoOrderToHoldIn(t *testing.T) {
	squads(t, partyFirst).Refused("hold Rex", "sides take turns")
}
