package m20_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/games/m20"
	"holoscreen/table"
)

// behaviour is what the rules make of Ana, without any description: her numbers, what she may do, and how it would go.
func behaviour(t *testing.T, g *tabletest.Game) map[string]any {
	t.Helper()
	ana, seen := g.Character("Ana"), map[string]any{}
	for _, stat := range g.Sheet("Ana").Stats() {
		if !stat.Count {
			seen[stat.Key] = stat.Text()
		}
	}
	actions, err := g.Actions().Of(ana.ID)
	require.NoError(t, err)
	for _, action := range actions {
		seen[action.Name] = []any{action.Barred == "", action.MaxTargets}
	}
	for _, line := range []string{
		"Ana Swim dc=99", "Ana Education check=1", "Dummy Lightsaber on Ana check=20",
	} {
		result, err := g.Preview(parse(t, g, "use "+line+" anyway"))
		require.NoError(t, err, line)
		seen[line] = []any{verdicts(result), offered(result)}
	}
	seen["can sneak"] = consider(t, g, "Ana Unarmed on Dummy sneak=yes").Barred == ""
	rested, err := g.Preview(parse(t, g, "pass 1h"))
	require.NoError(t, err)
	seen["heals"] = slices.DeleteFunc(outcome(rested).Changes, func(c model.Change) bool { return c.Kind != model.HealthChange })
	return seen
}

func TestEveryEntryChangesSomethingOrIsMarkedNarrative(t *testing.T) {
	g := play(t, dummy, "give Dummy Lightsaber", "pc Ana species_affinity=Will hp_rolls=6 str=18", "hurt Ana 20")
	narrative := m20.Narrative(g.Rules())
	changes := func(format string, options []rules.Option) {
		require.NotEmpty(t, options, format)
		plain := behaviour(t, g)
		for _, option := range options {
			line := fmt.Sprintf(format, option.Name)
			g.Do(line)
			assert.Equal(t, narrative[option.Name], reflect.DeepEqual(plain, behaviour(t, g)), line)
			g.Do("undo")
		}
	}
	without := func(key string) {
		_, err := g.Table.Do(table.Edit{ID: g.Character("Ana").ID, Unset: []string{key}})
		require.NoError(t, err)
	}
	catalog := func(groups ...string) []rules.Option {
		return slices.DeleteFunc(g.Rules().Catalog(rules.Learnable), func(o rules.Option) bool { return !slices.Contains(groups, o.Group) })
	}
	without("species")
	without("class")
	changes("set Ana species=%q", g.Characters().Field("species").Options)
	changes("give Ana %q", g.Rules().Catalog(rules.Gear))
	changes("effect Ana %q", g.Rules().Catalog(rules.Conditions))
	g.Do("set Ana species=Custom affinity=Stealth", "give Ana Lightsaber Blaster Bowcaster")
	changes("set Ana class=%q", g.Characters().Field("class").Options)
	changes("set Ana template_1=%q", g.Characters().Field("template_1").Options)
	changes("learn Ana %q", catalog("Abilities"))
	g.Do("set Ana class=Expert")
	without("affinity")
	changes("set Ana affinity=%q", g.Characters().Field("affinity").Options)

	g.Do("set Ana class=Jedi hp=24", unit)
	actions, err := g.Actions().Of(g.Character("Ana").ID)
	require.NoError(t, err)
	for _, power := range slices.DeleteFunc(actions, func(a rules.Action) bool { return a.Group != "Force powers" }) {
		line := fmt.Sprintf("use Ana %q check=20 resist=1 anyway", power.Name)
		if power.MaxTargets > 0 {
			line = fmt.Sprintf("use Ana %q on Unit check=20 resist=1 anyway", power.Name)
		}
		result := outcome(g.Do(line)).Results[0]
		assert.Equal(t, model.Full, result.Grade, power.Name)
		assert.Equal(t, narrative[power.Name], len(result.Changes) == 0, power.Name)
		g.Values("Ana", values{"hp": 20})
		g.Do("undo")
	}
}

func TestAnyoneCanBeMadeToDoAnything(t *testing.T) {
	g := play(t, kira, unit, dummy, `give Kira Lightsaber Frag "Ion Pistol" Blaster`, "npc Ghost hit_dice=1 attack=3", "hurt Ghost 9",
		"npc Deka from=Droideka", "fight Mess", "add Kira", "add Unit", "add Ghost", "start")
	others := []model.ID{g.Character("Kira").ID, g.Character("Dummy").ID}
	for _, name := range []string{"Kira", "Unit", "Ghost", "Deka"} {
		actor := g.Character(name).ID
		actions, err := g.Actions().Of(actor)
		require.NoError(t, err)
		for _, action := range actions {
			for count := range len(others) + 1 {
				use := table.Use{Actor: actor, Action: action.Name, Targets: others[:count], Anyway: true}
				_, useErr := g.Preview(use)
				_, oddsErr := g.Preview(table.Odds{Use: use})
				fits := count >= action.MinTargets && count <= action.MaxTargets
				assert.Equal(t, []bool{fits, fits}, []bool{useErr == nil, oddsErr == nil}, "%s, %s on %d: %v", name, action.Name, count, useErr)
			}
		}
	}
}
