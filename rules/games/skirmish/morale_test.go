package skirmish_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/model"
)

func TestEachFailureIsAFleeingMoveAndThreeRemoveTheModel(t *testing.T) {
	g := bridge(t)
	assertOdds(t, g, "Rex Morale", 8, 1, chances{"Stands firm": 1, "Flees 1 move": 3, "Flees 2 moves": 3, "Fled": 1})
	assertUse(t, g, "Rex Morale on Rex Cody check=4,4,1,3,2,1", "Flees 1 move", "Fled")
	assert.True(t, g.Rules().Status(g.Character("Cody")).Down)
}

func TestAGoryDeathOffersARollToEachLivingFriend(t *testing.T) {
	g := bridge(t)
	const shot = "Rex Rifle on Thug check=6 resist=1"
	result := g.Do("use " + shot)
	assert.Equal(t, []string{"Goon: Morale"}, offered(result), "the Droid is Artificial")
	assert.Equal(t, "A gory death: friends within Long roll for morale", outcome(result).Results[1].Verdict)
	assertConditions(t, g, "Goon")
	g.Do("undo")
	assertTry(t, g, shot+" react=Morale health=5,5,4", "Dead", "Flees 1 move")
	assert.Empty(t, offered(g.Do("hurt Thug 3")), "this death is not gory")
}

func TestLosingALeaderTestsTheWholeSide(t *testing.T) {
	g := bridge(t, "learn Thug Leader")
	const shot = "Rex Rifle on Thug check=2 resist=2"
	assertTry(t, g, shot+" react=Morale health=4,4,4,4,4,4", "Out of the fight", "Stands firm", "Fled")
	assert.Equal(t, "A Leader is lost: the whole side rolls for morale", outcome(g.Do("use " + shot)).Results[1].Verdict)
	assertConditions(t, g, "Droid", "Morale due")
	assertConditions(t, g, "Rex")
	g.Do("use Goon Morale check=6,6,6")
	assertConditions(t, g, "Goon")
}

func TestHalfStrengthTestsTheSideOnce(t *testing.T) {
	g := bridge(t, "add Pirate x3", "hurt Thug 2", "hurt Goon 2")
	assertConditions(t, g, "Droid")
	g.Do(`hurt "Pirate 1" 2`)
	assertConditions(t, g, "Droid", "Morale due")
	g.Do("use Droid Morale check=6,6,6", `hurt "Pirate 2" 2`)
	assertConditions(t, g, "Droid")
}

func TestOneBlastCanTakeASidePastHalf(t *testing.T) {
	g := bridge(t, "add Pirate", "give Rex Grenade")
	command := use(g, "Rex", "Grenade", nil, "Thug", "Goon", "Pirate")
	got := taking(t, g, command, map[model.Role]int{model.Check: 2, model.Resist: 2, model.Health: 4}, "Thug: Morale")
	assert.Equal(t, []string{"Out of the fight", "Out of the fight", "Out of the fight", "Stands firm"}, got)
}

func TestThoseWhoFleeCanBreakTheRest(t *testing.T) {
	g := bridge(t, "hurt Thug 2", "use Goon Morale check=1,1,1")
	assertConditions(t, g, "Droid", "Morale due")
}

func TestFullStrengthIsAllWhoHaveArrived(t *testing.T) {
	for name, c := range map[string]struct {
		lines []string
		due   bool
	}{
		"2 of 4, one having been removed":   {[]string{"add Pirate", start, "remove Pirate", "hurt Thug 2"}, true},
		"2 of 4, the fallen removed":        {[]string{"add Pirate x1", start, "hurt Thug 2", "remove Thug", "hurt Goon 2"}, true},
		"1 of 3, with 3 still due":          {[]string{"add Pirate x3 round=5", start, "hurt Thug 2", "hurt Goon 2"}, true},
		"2 of 4, one having surrendered":    {[]string{"add Pirate", start, "surrender Pirate", "hurt Thug 2"}, true},
		"1 of 4, past half by a surrender":  {[]string{"add Pirate", start, "hurt Thug 2", "surrender Pirate", "hurt Goon 2"}, true},
		"3 of 5, two having joined midway":  {[]string{start, "add Pirate x2", "hurt Thug 2", "hurt Goon 2"}, false},
		"2 of 3, the surrendered then shot": {[]string{start, "surrender Thug", "hurt Thug 2"}, false},
	} {
		assert.Equal(t, c.due, slices.Contains(bridge(t, c.lines...).Conditions("Droid"), "Morale due"), name)
	}
}

func TestOnlyThoseStandingLeadOrRollForMorale(t *testing.T) {
	for _, absent := range [][]string{{`add "Tactical Droid" round=3`, start}, {`add "Tactical Droid"`, start, `surrender "Tactical Droid"`}} {
		g := bridge(t, absent...)
		assertChance(t, g, `Droid "Quality check" dice=1`, 0.5)
		g.Do("hurt Thug 2", "hurt Goon 2")
		assert.NotContains(t, g.Conditions("Tactical Droid"), "Morale due")
	}
}

func TestEveryWayOutCountsAsALoss(t *testing.T) {
	for _, way := range []string{"flee %s", "surrender %s", "remove %s", "hurt %s 2", "effect %s Dead"} {
		g := bridge(t, "add Pirate", start, fmt.Sprintf(way, "Thug"))
		assertConditions(t, g, "Droid")
		g.Do(fmt.Sprintf(way, "Goon"))
		assertConditions(t, g, "Droid", "Morale due")
		g.Do("undo", "undo", "learn Thug Leader", fmt.Sprintf(way, "Thug"))
		assertConditions(t, g, "Droid", "Morale due")
	}
}

func TestDueMoraleComesFirst(t *testing.T) {
	g := bridge(t, "learn Droid Leader", "start party=1 foes=6", `effect Thug "Morale due"`)
	g.Refused("use Thug Activate", "Thug has to roll for morale first")
	g.Do("use Droid Activate dice=3 check=6,6,6")
	g.Refused(`use Droid "Group Order" on Thug Goon`, "Thug has to roll for morale first")
	g.Do(`effect Droid "Morale due"`)
	g.Refused("use Droid Rifle on Rex", "Droid has to roll for morale first")
	g.Do("use Droid Morale on Droid Thug check=6,6,6", `use Droid "Group Order" on Thug Goon`)
}

func TestAVolleyRollsForMoraleBeforeItActivates(t *testing.T) {
	g := bridge(t, "add Trooper x2", "start party=1 foes=6", `effect "Trooper 1" "Trooper 2" "Morale due"`)
	log := g.Do("volley Trooper Rifle on Rex Cody").Log
	assert.Equal(t, "rolls Morale", log[0].Text)
	assert.NotContains(t, g.Conditions("Trooper 1"), "Morale due")
}
