package fight_test

import (
	"testing"

	"holoscreen/internal/tabletest"
	"holoscreen/model"

	"github.com/stretchr/testify/assert"
)

// A soldier's knife does the die and 1 more.
const stab = " Knife on Cy check=15 damage=2"

func TestOneActionATurnInTurnUnlessTheGMSaysSo(t *testing.T) {
	g := docks(t, "give Ana Knife", "give Bo Knife")
	g.Refused("use Bo"+stab, `it is Ana's turn, not Bo's. End the line with "anyway"`)
	g.Do("use Ana" + stab)
	g.Refused("use Ana"+stab, "Ana has too little of this turn left")
	g.Do("use Ana"+stab+" anyway", "use Bo"+stab+" anyway")
	assert.Equal(t, 16-3*3, g.Value("Cy", "hp"))

	g.Do("next", "use Bo"+stab, "next", "next", "use Ana"+stab)
	assert.Equal(t, 16-5*3, g.Value("Cy", "hp"))
}

func TestBudgetsDoNotApplyBeforeTheStartOrToBystanders(t *testing.T) {
	g := ready(t, "give Bo Knife", "use Bo"+stab, "use Bo"+stab, "remove Bo", "start", "use Bo"+stab, "use Bo"+stab)
	assert.Equal(t, 16-4*3, g.Value("Cy", "hp"))
}

func TestWrongTargetsCannotBeOverruled(t *testing.T) {
	g := docks(t, "give Ana Knife")
	g.Refused("use Ana Knife anyway", "Knife needs a target")
	g.Refused("use Ana Knife on Bo Cy anyway", "Knife takes one target")
}

func TestWhatWouldGiveAwayAHiddenCombatantIsPrivate(t *testing.T) {
	g := ready(t, "give Ana Knife", "add Assassin hidden", "add Thug", "live")
	for line, private := range map[string]bool{
		"use Ana Knife on Thug check=2":      false,
		"hurt Thug 1":                        false,
		"use Ana Knife on Assassin check=2":  true,
		"use Thug Slugthrower on Bo check=2": false,
		"hurt Assassin 1":                    true,
		"effect Assassin Prone":              true,
		"move Ana before Assassin":           true,
	} {
		assert.Equal(t, private, g.Do(line).Log[0].Private, line)
	}
	assert.False(t, g.Do("reveal Assassin", "hurt Assassin 1").Log[0].Private)
}

func TestTheGMsVerdictStandsWhateverTheOdds(t *testing.T) {
	tabletest.InEveryGame(t, func(t *testing.T, g *tabletest.Game, weapon, check string) {
		for _, c := range []struct {
			handicap, result string
			grade            model.Grade
		}{{"-30", "hit", model.Full}, {"30", "miss", model.Failed}} {
			g.Do("effect Ana Fate modifies=attack,checks by=" + c.handicap)
			for _, action := range []string{weapon + " on Goon", check} {
				entry := g.Do("use Ana " + action + " result=" + c.result).Log[0]
				assert.Equal(t, c.grade, entry.Results[0].Grade, action)
				assert.True(t, entry.Results[0].Declared)
				for _, roll := range entry.Rolls {
					assert.NotEqual(t, model.Check, roll.Key.Role, "nobody rolled it")
				}
				g.Do("undo")
			}
		}
	})
}
