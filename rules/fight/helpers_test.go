package fight_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/narrate"
	"holoscreen/table"
)

// soldier has 16 HP, AC 10 and no bonus to initiative.
const soldier = " species=Human class=Soldier str=10 dex=10 mnd=10 hp_rolls=6"

// ready has Ana, Bo and Cy in the fight Docks, which has not started.
func ready(t testing.TB, lines ...string) *tabletest.Game {
	t.Helper()
	g := tabletest.New(t, "m20", "pc Ana"+soldier, "pc Bo"+soldier, "pc Cy"+soldier, "fight Docks", "add Ana", "add Bo", "add Cy")
	g.Do(lines...)
	return g
}

// docks is ready, and then on Ana's turn in round 1 before the lines are run.
func docks(t testing.TB, lines ...string) *tabletest.Game {
	t.Helper()
	return ready(t, append([]string{"start Ana=18 Bo=12 Cy=5"}, lines...)...)
}

func assertTurn(t *testing.T, g *tabletest.Game, round int, name string) {
	t.Helper()
	assert.Equal(t, []any{round, name}, []any{g.Round(), g.Turn()})
}

// turns passes the turn n times, and names who got it each time.
func turns(g *tabletest.Game, n int) (names []string) {
	for range n {
		g.Do("next")
		names = append(names, g.Turn())
	}
	return names
}

// assertDazzledFor checks that Dazzled ends with the last of so many nexts, and no sooner.
func assertDazzledFor(t *testing.T, g *tabletest.Game, bearer string, nexts int) {
	t.Helper()
	turns(g, nexts-1)
	assert.Contains(t, g.Conditions(bearer), "Dazzled", "it ended early")
	g.Do("next")
	assert.NotContains(t, g.Conditions(bearer), "Dazzled", "it did not end")
}

func initiatives(g *tabletest.Game) map[string]int {
	all := map[string]int{}
	for _, who := range g.Fight().Combatants() {
		all[who.Name] = who.Seat.Initiative
	}
	return all
}

func told(result table.Result) (lines []string) {
	for i := range result.Log {
		for _, line := range narrate.Entry(&result.Log[i]) {
			lines = append(lines, line.String())
		}
	}
	return lines
}
