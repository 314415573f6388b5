package gurps_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/table"
	"holoscreen/table/script"
)

var waysOut = []string{"flee %s", "surrender %s", "remove %s", "effect %s Unconscious", "hurt %s 600 health=3"}

// mistress has Ana know every power that is kept up, and Cy on her side.
func mistress(t *testing.T) *tabletest.Game {
	t.Helper()
	return play(t, "set Ana force_use=25", "learn Ana Levitation 3", "learn Ana Mind 4", "learn Ana Fury", "learn Ana Emptiness",
		`learn Ana "Battle Meditation"`, "pc Cy", "fight Duel", "add Ana", "add Bo", "add Cy", "start")
}

var heldPowers = []struct{ line, target, holder, held string }{
	{`"Force Grip" on Bo check=10 resist=10`, "Bo", "Gripping", "Gripped"},
	{"Confuse on Bo sustain=yes check=10 resist=10", "Bo", "Confusing", "Stunned"},
	{"Fury on Bo check=10", "Bo", "Fury", ""},
	{"Emptiness on Bo", "Bo", "Emptiness", ""},
	{`"Battle Meditation" check=10`, "Cy", "Meditating", "Battle Meditation"},
}

func TestAHeldPowerEndsWhenEitherIsOut(t *testing.T) {
	g := mistress(t)
	for _, power := range heldPowers {
		g.Do("use Ana " + power.line)
		assert.Contains(t, g.Conditions("Ana"), power.holder)
		for _, way := range waysOut {
			for _, who := range []string{"Ana", power.target} {
				line := fmt.Sprintf(way, who)
				g.Do(line)
				assert.NotContains(t, g.Conditions("Ana"), power.holder, line)
				assert.NotContains(t, g.Conditions(power.target), power.held, line)
				g.Do("undo")
			}
		}
		g.Do("undo")
	}
}

func TestAHeldPowerEndsOutOfSight(t *testing.T) {
	g := mistress(t)
	g.Do("map Hall size=20x10", "wall 10,0 10,10", "token Ana Bo Cy 2,2 5,2 2,4")
	for _, power := range heldPowers {
		g.Do("use Ana "+power.line, "token "+power.target+" 8,2")
		assert.Contains(t, g.Conditions("Ana"), power.holder)
		g.Do("token " + power.target + " 12,2")
		if power.holder == "Meditating" { // it reaches across a star system
			assert.Contains(t, g.Conditions("Cy"), power.held)
		} else {
			assert.NotContains(t, g.Conditions("Ana"), power.holder)
			assert.NotContains(t, g.Conditions("Bo"), power.held)
		}
		g.Do("undo", "undo", "undo")
	}
}

func TestAGripEndsOutOfReach(t *testing.T) {
	g := mistress(t)
	// At Perception 10, a being can be made out at 229 yards.
	g.Do("map Plain size=30x5 cell=10", "token Ana Bo 0,2 1,2", "use Ana "+heldPowers[0].line, "token Bo 22,2")
	assert.Contains(t, g.Conditions("Bo"), "Gripped")
	g.Do("token Bo 23,2")
	assert.NotContains(t, g.Conditions("Bo"), "Gripped")
}

func TestMeditationPassesOverAlliesWhoAreOut(t *testing.T) {
	g := mistress(t)
	g.Do("surrender Cy", `use Ana "Battle Meditation" check=10`)
	assert.Equal(t, []string{"Surrendered"}, g.Conditions("Cy"))
	assert.Equal(t, []string{"Meditating"}, g.Conditions("Ana"))
}

func TestFocusIsNotGatheredOnATargetWhoHasGone(t *testing.T) {
	g := mistress(t)
	g.Do("set Ana force_use=20", "use Ana Emptiness on Bo", "flee Bo", "next", "next")
	assert.Empty(t, g.Conditions("Ana"))
}

func TestThoseWhoHaveGivenUpTakeNoPart(t *testing.T) {
	g := mistress(t)
	g.Do(`learn Bo "Force Sensitivity"`, "use Bo Wait anyway", "surrender Bo")
	g.Refused("use Bo Blaster on Ana", "Bo is out of the fight")
	use(t, g, `Ana "Gauge Potential" check=10`).says("is felt")
	g.Do("undo", "flee Bo")
	g.Refused("use Ana Blaster on Bo", "Bo has fled")
	sensed := use(t, g, `Ana "Gauge Potential" check=10`)
	for _, change := range sensed.AllChanges() {
		assert.Equal(t, "Ana", change.Name)
	}
}

func TestOneWhoFledAndWasRemovedIsFreeAfterTheFight(t *testing.T) {
	g := mistress(t)
	g.Do("add Trooper x1", `flee Bo Cy "Trooper 1"`, `remove Bo Cy "Trooper 1"`, "end")
	assert.Empty(t, append(g.Conditions("Bo"), g.Conditions("Cy")...))
}

func TestConfusionIsKeptUpOnThoseWhoRemain(t *testing.T) {
	g := mistress(t)
	told := outcome(g.Do("use Ana Confuse on Bo Cy sustain=yes check=10 resist=10", "flee Bo"))
	assert.NotContains(t, fmt.Sprint(told.AllChanges()), "Confusing", "it has not ended")
	assert.Equal(t, []string{"Stunned"}, g.Conditions("Cy"))
	g.Do("clear Cy Stunned")
	assert.NotContains(t, g.Conditions("Ana"), "Confusing")
}

// A player's move is made so, in the live scene.
func TestAGripEndsOutOfReachWhileTheGMPreparesAnotherScene(t *testing.T) {
	g := mistress(t)
	g.Do("map Plain size=30x5 cell=10", "token Ana Bo 0,2 1,2", "use Ana "+heldPowers[0].line)
	move, err := script.Parse(g.Table, "token Bo 23,2")
	require.NoError(t, err)
	g.Do("scene Later")
	assert.Contains(t, g.Conditions("Bo"), "Gripped")
	_, err = g.Table.Do(table.Within{Scene: g.Scenes().Live(), Command: move})
	require.NoError(t, err)
	assert.NotContains(t, g.Conditions("Bo"), "Gripped")
}
