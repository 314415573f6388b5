package d10_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/table/script"
)

type values = map[string]int

const exact = 1e-9

// Plain figures that keep the sums short.
const (
	// Jo is a Scholar, whose Intellect equals her Power, so that her class special changes nothing. Melee +6, Ranged +6,
	// Defense 13, Initiative +9, Force +8, Speed 6, health 17, 17, 12 and 12. Her lightsaber is +6 for 2d8+3.
	jo = "pc Jo species=Human class=Scholar power=3 agility=3 toughness=2 intellect=3 spirit=4 dexterity=2"
	// Foe has 200 health, Defense 10, and +10 with a vibroblade, a rifle or the Force. All else is 0.
	foe = "npc Foe threat=elite max_hp=200 defense=10 melee=10 ranged=10 force=10"
)

// game adds this rule set's shorthands to the table.
type game struct {
	*tabletest.Game
	t testing.TB
}

func play(t testing.TB, setup ...string) game {
	t.Helper()
	return game{tabletest.New(t, "d10", setup...), t}
}

// duel has Jo, who has learned these things, and Foe. The last form that she learns is active. No fight is running.
func duel(t *testing.T, learned ...string) game {
	t.Helper()
	g := play(t, jo, foe, "give Jo Lightsaber", `give Foe Vibroblade "Blaster Rifle"`)
	g.learn(learned...)
	return g
}

func (g game) learn(things ...string) {
	g.t.Helper()
	for _, thing := range things {
		g.Do("learn Jo " + thing)
		for _, form := range g.Table.Characters().Field("form").Options {
			if strings.HasPrefix(thing, form.Name) {
				g.Do(fmt.Sprintf("set Jo form=%q", form.Name))
			}
		}
	}
}

// start begins a fight in which Jo goes first.
func (g game) start() game {
	g.t.Helper()
	g.Do("fight Duel", "add Jo", "add Foe", "start Jo=10 Foe=1")
	return g
}

func (g game) plan(line string) rules.Plan {
	g.t.Helper()
	command, err := script.Parse(g.Table, "use "+line)
	require.NoError(g.t, err, line)
	prospect, err := g.Actions().Consider(command.(table.Use))
	require.NoError(g.t, err, line)
	return prospect.Plan
}

func outcome(result table.Result) model.Outcome { return result.Log[len(result.Log)-1].Outcome }

// use asserts the results of an action, each written as its verdict and any amount: "Hit 12".
func (g game) use(line string, want ...string) table.Result {
	g.t.Helper()
	result := g.Do("use " + line)
	var got []string
	for _, struck := range outcome(result).Results {
		if struck.HasAmount {
			struck.Verdict += fmt.Sprint(" ", struck.Amount)
		}
		got = append(got, struck.Verdict)
	}
	assert.Equal(g.t, want, got, line)
	return result
}

// totals asserts what an action's rolls come to, in order.
func (g game) totals(line string, want ...int) {
	g.t.Helper()
	var got []int
	for _, roll := range outcome(g.Do("use " + line)).Rolls {
		got = append(got, roll.Total)
	}
	assert.Equal(g.t, want, got, line)
}

// wields takes Jo's attack as a stat line writes it, such as "+6 2d8+3".
func (g game) wields(weapon, want string) {
	g.t.Helper()
	bonus, damage := g.Attack("Jo", weapon)
	assert.Equal(g.t, want, fmt.Sprintf("%+d %s", bonus, damage), weapon)
}

func (g game) is(key string, want int) {
	g.t.Helper()
	assert.Equal(g.t, want, g.Value("Jo", key), key)
}

func (g game) takes(line string, eighths int) {
	g.t.Helper()
	assert.Equal(g.t, eighths, g.plan(line).Time, line)
}

// seat is Jo's.
func (g game) seat() model.Combatant {
	g.t.Helper()
	return g.Fight().Figure(g.Character("Jo").ID).Seat
}

func (g game) rounds(n int) {
	g.t.Helper()
	for range n * len(g.Order()) {
		g.Do("next")
	}
}

func shownIf(result table.Result) (names []string) {
	for _, offer := range result.Offers {
		names = append(names, offer.Key.Name)
	}
	return names
}
