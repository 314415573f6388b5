package d20_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

type values = map[string]int

const exact = 1e-9

// Plain figures that keep the sums short.
const (
	// Ana is a legal level 5 hero with 28 HP and Defense 13. Saves against her powers have DC 14.
	ana = "pc Ana level=5 str=4 agi=3 will=6 cha=4"
	// Dummy has 100 HP, Defense 11 and 1 in every stat.
	dummy = "npc Dummy max_hp=100"
)

// duel has Ana act first, and then Dummy.
var duel = []string{"fight Duel", "add Ana", "add Dummy", "start Ana=20 Dummy=1"}

func play(t *testing.T, setup ...string) *tabletest.Game {
	t.Helper()
	return tabletest.New(t, "d20", setup...)
}

// outcome is that of a command's last line in the log.
func outcome(result table.Result) model.Outcome { return result.Log[len(result.Log)-1].Outcome }

func assertUse(t *testing.T, g *tabletest.Game, line string, want ...string) {
	t.Helper()
	var verdicts []string
	for _, struck := range outcome(g.Do("use " + line)).Results {
		verdicts = append(verdicts, struck.Verdict)
	}
	assert.Equal(t, want, verdicts, line)
}

func assertOdds(t *testing.T, g *tabletest.Game, line string, chance, meanDamage float64) {
	t.Helper()
	odds := g.Odds(line)[0]
	assert.InDelta(t, chance, odds.Chance, exact, line)
	assert.InDelta(t, meanDamage, odds.MeanDamage, exact, line)
}

// assertAttack takes an attack as a stat line writes it, such as "+3 1d8+1".
func assertAttack(t *testing.T, g *tabletest.Game, name, weapon, want string) {
	t.Helper()
	bonus, damage := g.Attack(name, weapon)
	assert.Equal(t, want, fmt.Sprintf("%+d %s", bonus, damage), "%s with %s", name, weapon)
}

func anasAction(t *testing.T, g *tabletest.Game, name string) rules.Action {
	t.Helper()
	actions, err := g.Actions().Of(g.Character("Ana").ID)
	require.NoError(t, err)
	i := slices.IndexFunc(actions, func(a rules.Action) bool { return a.Name == name })
	require.NotEqual(t, -1, i, name)
	return actions[i]
}

func reminder(g *tabletest.Game, name string) string {
	return g.Rules().Status(g.Character(name)).Reminder
}

func summary(g *tabletest.Game, shelf rules.CatalogKind, name string) string {
	catalog := g.Rules().Catalog(shelf)
	return catalog[slices.IndexFunc(catalog, func(o rules.Option) bool { return o.Name == name })].Summary
}
