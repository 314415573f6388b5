package m20_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/table"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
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
	actions, err := g.Actions(ana.ID)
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
	return seen
}

func TestNoEntryIsOnlyADescription(t *testing.T) {
	g := play(t, dummy, "give Dummy Lightsaber",
		`pc Ana species=Custom class=Expert species_affinity=Will hp_rolls=6 credits=1000000`, "give Ana Lightsaber Blaster Bowcaster")
	plain := behaviour(t, g)
	changes := func(format string, options []rules.Option, except ...string) {
		require.NotEmpty(t, options, format)
		for _, option := range options {
			if slices.Contains(except, option.Name) {
				continue
			}
			line := fmt.Sprintf(format, option.Name)
			g.Do(line)
			assert.NotEqual(t, plain, behaviour(t, g), "%s changes nothing", line)
			g.Do("undo")
		}
	}
	catalog := func(shelf rules.Shelf, groups ...string) []rules.Option {
		return slices.DeleteFunc(g.Rules().Catalog(shelf), func(o rules.Option) bool { return !slices.Contains(groups, o.Group) })
	}
	// The exceptions are what Ana already has.
	changes("set Ana species=%q", g.Field("species").Options, "Custom")
	changes("set Ana class=%q", g.Field("class").Options, "Expert")
	changes("set Ana template_1=%q", g.Field("template_1").Options)
	changes("set Ana affinity=%q", g.Field("affinity").Options)
	changes("learn Ana %q", catalog(rules.Learnable, "Abilities"), "Affinity")
	changes("give Ana %q", catalog(rules.Gear, "Weapons", "Armour"), "Lightsaber", "Blaster Pistol", "Bowcaster")
	// A mind trick is the GM's to play out, and care shows only as time passes.
	changes("effect Ana %q", g.Rules().Catalog(rules.Conditions), "Mind tricked", "In care")

	for _, item := range catalog(rules.Gear, "Equipment") {
		assert.Positive(t, item.Price, item.Name)
	}
	g.Do("set Ana class=Jedi", unit)
	for _, power := range catalog(rules.Learnable, "Force powers") {
		g.Do("learn Ana " + power.Name)
		actions, err := g.Actions(g.Character("Ana").ID)
		require.NoError(t, err)
		line := fmt.Sprintf("use Ana %q check=20 resist=1 anyway", power.Name)
		if actions[slices.IndexFunc(actions, func(a rules.Action) bool { return a.Name == power.Name })].MaxTargets > 0 {
			line = fmt.Sprintf("use Ana %q on Unit check=20 resist=1 anyway", power.Name)
		}
		result := outcome(g.Do(line)).Results[0]
		assert.Equal(t, model.Full, result.Grade, power.Name)
		assert.Equal(t, power.Name != "Farseeing", len(result.Changes) > 0, "%s: only a vision leaves no mark", power.Name)
		g.Values("Ana", values{"hp": 12})
		g.Do("undo")
	}
}

func TestAnyoneCanBeMadeToDoAnything(t *testing.T) {
	g := play(t, kira, unit, dummy, `give Kira Lightsaber Frag "Ion Pistol" Blaster`, "npc Ghost hit_dice=1 attack=3", "hurt Ghost 9",
		"npc Deka from=Droideka", "fight Mess", "add Kira", "add Unit", "add Ghost", "start")
	others := []model.ID{g.Character("Kira").ID, g.Character("Dummy").ID}
	for _, name := range []string{"Kira", "Unit", "Ghost", "Deka"} {
		actor := g.Character(name).ID
		actions, err := g.Actions(actor)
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
