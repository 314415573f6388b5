package d20_test

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/rules"
	"holoscreen/rules/games/d20"
)

// numbers are what the rules make of Ana, without any description.
func numbers(g *tabletest.Game) map[string]any {
	seen := map[string]any{"down": g.Rules().Status(g.Character("Ana")).Down}
	for _, stat := range g.Sheet("Ana").Stats() {
		seen[stat.Key] = stat.Text()
	}
	seen["shot at"] = g.Odds("Dummy Blaster on Ana")
	return seen
}

func TestEveryEntryChangesSomethingOrIsMarkedNarrative(t *testing.T) {
	g := play(t, ana, dummy, "give Dummy Blaster", "set Ana weapon=Lightsaber", "hurt Dummy 50")
	plain, narrative := numbers(g), d20.Narrative(g.Rules())
	for format, options := range map[string][]rules.Option{
		"set Ana species=%q": g.Characters().Field("species").Options,
		"effect Ana %q":      g.Rules().Catalog(rules.Conditions),
	} {
		for _, option := range options {
			g.Do(fmt.Sprintf(format, option.Name))
			assert.Equal(t, narrative[option.Name] || option.House, reflect.DeepEqual(plain, numbers(g)), option.Name)
			g.Do("undo")
		}
	}
	g.Do("pc Bare")
	for _, item := range g.Rules().Catalog(rules.Gear) {
		g.Do(fmt.Sprintf("give Bare %q", item.Name))
		assert.Equal(t, !item.House, g.Value("Bare", "dr") > 0 || len(g.Sheet("Bare").Attacks) > 1, item.Name)
		g.Do("undo")
	}
	for _, power := range g.Rules().Catalog(rules.Learnable) {
		g.Do("learn Ana " + power.Name)
		changes := !reflect.DeepEqual(plain, numbers(g))
		if !changes {
			line := fmt.Sprintf("use Ana %q check=20 resist=1", power.Name)
			if anasAction(t, g, power.Name).MaxTargets > 0 {
				line += " on Dummy"
			}
			changes = len(outcome(g.Do(line)).Results[0].Changes) > 0
			g.Do("undo")
		}
		assert.Equal(t, narrative[power.Name], !changes, power.Name)
		g.Do("undo")
	}
}
