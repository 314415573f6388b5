package gurps_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/table"
)

type values = map[string]int

const exact = 1e-9

// Plain figures that keep the sums short.
var cast = []string{
	// Ana has 10 HP, 12 FP, 6 Force Points, Basic Speed 6, Dodge 9 and Parry 11.
	"pc Ana dx=12 ht=12 force_use=16 lightsaber=16 beam_weapons=14", `learn Ana "Force Sensitivity"`, `give Ana Lightsaber "Blaster Pistol"`,
	// Bo has 100 HP, 5 Force Points, 10 in every attribute, Dodge 8 and Parry 9.
	"npc Bo max_hp=100 broadsword=12 beam_weapons=12", `give Bo Vibroblade "Blaster Pistol"`,
}

// duel has Ana act first, and then Bo.
var duel = []string{"fight Duel", "add Ana", "add Bo", "start"}

func play(t testing.TB, setup ...string) *tabletest.Game {
	t.Helper()
	return tabletest.New(t, "gurps", slices.Concat(cast, setup)...)
}

func fighting(t testing.TB, setup ...string) *tabletest.Game {
	t.Helper()
	return play(t, slices.Concat(setup, duel)...)
}

func outcome(result table.Result) model.Outcome { return result.Log[len(result.Log)-1].Outcome }

// used is what came of a line written as it would follow "use".
type used struct {
	t *testing.T
	model.Outcome
	line string
}

func use(t *testing.T, g *tabletest.Game, line string) used {
	t.Helper()
	return used{t, outcome(g.Do("use " + line)), line}
}

func (u used) gives(want ...string) used {
	u.t.Helper()
	var verdicts []string
	for _, struck := range u.Results {
		verdicts = append(verdicts, struck.Verdict)
	}
	assert.Equal(u.t, want, verdicts, u.line)
	return u
}

// needs asserts the number that a roll had to stay under.
func (u used) needs(label string, want int) used {
	u.t.Helper()
	i := slices.IndexFunc(u.Rolls, func(roll model.Roll) bool { return roll.Label == label })
	require.NotEqual(u.t, -1, i, "%s: no roll for %s", u.line, label)
	assert.Equal(u.t, want, u.Rolls[i].Need.Value(), "%s: %s", u.line, label)
	return u
}

func (u used) deals(want int) used {
	u.t.Helper()
	assert.Equal(u.t, want, u.Results[0].Amount, u.line)
	return u
}

func (u used) says(want string) used {
	u.t.Helper()
	var labels []string
	for _, change := range u.AllChanges() {
		labels = append(labels, change.Label)
	}
	assert.Contains(u.t, strings.Join(labels, " · "), want, u.line)
	return u
}

func consider(t *testing.T, g *tabletest.Game, action string, inputs model.Values, targets ...string) fight.Assessment {
	t.Helper()
	attempt := table.Use{Actor: g.Character("Ana").ID, Action: action, Inputs: inputs}
	for _, name := range targets {
		attempt.Targets = append(attempt.Targets, g.Character(name).ID)
	}
	prospect, err := g.Actions().Consider(attempt)
	require.NoError(t, err)
	return prospect
}

func assertOdds(t *testing.T, g *tabletest.Game, line string, chance float64) rules.Odds {
	t.Helper()
	odds := g.Odds(line)[0]
	assert.InDelta(t, chance, odds.Chance, exact, line)
	assert.False(t, odds.About, line)
	return odds
}

func assertAttack(t *testing.T, g *tabletest.Game, name, weapon string, skill int, damage string) {
	t.Helper()
	gotSkill, gotDamage := g.Attack(name, weapon)
	assert.Equal(t, []any{skill, damage}, []any{gotSkill, gotDamage}, "%s with %s", name, weapon)
}
