package d10_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

// Each attack hits Jo's Defense of 13, or misses it for the riposte, and so offers its reaction.
var reactionsTo = map[string]struct{ learned, attack string }{
	"Deflect":       {"Redirect", "Blaster Rifle on Jo check=3"},
	"Redirect":      {"Redirect", "Blaster Rifle on Jo check=3"},
	"Negate Energy": {"Negate Energy", "Force Lightning on Jo check=3"},
	"Rebuke":        {"Rebuke", "Force Grip on Jo check=3"},
	"Ataru":         {"Ataru 2", "Vibroblade on Jo check=3"},
	"Riposte":       {"Djem So", "Vibroblade on Jo check=1"},
	"Prompt Attack": {"Redirect", "Move on Jo"},
}

func TestNoReactionIsOfferedToTheUnawareOrToThoseOutOfTheFight(t *testing.T) {
	for reaction, c := range reactionsTo {
		g := duel(t, c.learned)
		g.Do("set Foe initiative=9", "learn Foe Force Grip", "learn Foe Force Lightning", "fight Duel", "add Jo", "add Foe")
		for _, state := range []struct {
			lines   []string
			offered bool
		}{
			{[]string{"start Foe=10 Jo=1"}, true},
			{[]string{"start Foe=10 Jo=1 surprised=party"}, false},
			{[]string{"start Foe=10 Jo=1", "hide Foe"}, false},
			{[]string{"start Foe=10 Jo=1", "hide Jo"}, true},
			{[]string{"start Foe=10 Jo=1", "surrender Jo"}, false},
			{[]string{"start Foe=10 Jo=1", "flee Jo"}, false},
			{[]string{"start Foe=10 Jo=1 surprised=party", "next"}, true},
			{[]string{"start Foe=10 Jo=1 surprised=party", "hide Foe", "house surprise_defense=no"}, true},
		} {
			g.Do(state.lines...)
			assert.Equal(t, state.offered, slices.Contains(shownIf(g.Do("use Foe "+c.attack)), reaction), "%s after %v", reaction, state.lines)
			for range len(state.lines) + 1 {
				g.Do("undo")
			}
		}
	}
}

func TestAReactionOfTheSurprisedIsRefusedWithTheReason(t *testing.T) {
	g := duel(t)
	g.Do("set Foe initiative=9", "fight Duel", "add Jo", "add Foe", "start Foe=10 Jo=1 surprised=party")
	g.Refused("use Foe Blaster Rifle on Jo check=3 react=Deflect", "Jo is surprised")
	assert.Contains(t, outcome(g.use("Foe Blaster Rifle on Jo check=3 damage=5", "Hit 5")).House, "The surprised do not react")
	g.use("Foe Blaster Rifle on Jo check=3 react=Deflect reaction=10 anyway", "Deflected")
}
