package m20_test

import (
	"fmt"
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

// Plain figures that keep the sums short. A Cerean's bonus is to MND alone.
const (
	// Sol has 16 HP, AC 10, Physical +4, and +2 to attack and +1 to damage.
	sol = "pc Sol species=Cerean class=Soldier hp_rolls=6"
	// Kira has 24 HP, STR 12, MND 10, Force +6 and, without a lightsaber, AC 10.
	kira = "pc Kira species=Human class=Jedi level=3 str=12 hp_rolls=12"
	// Dummy has 100 HP, AC 10, +1 to attack and +1 in every skill.
	dummy = "npc Dummy max_hp=100"
	// Unit is a droid with 16 HP, AC 10 and Physical +4.
	unit = "pc Unit species=3PO class=Soldier hp_rolls=6"
)

func play(t *testing.T, setup ...string) *tabletest.Game {
	t.Helper()
	return tabletest.New(t, "m20", setup...)
}

func parse(t *testing.T, g *tabletest.Game, line string) table.Command {
	t.Helper()
	command, err := script.Parse(g.Table, line)
	require.NoError(t, err, line)
	return command
}

func consider(t *testing.T, g *tabletest.Game, line string) rules.Plan {
	t.Helper()
	prospect, err := g.Actions().Consider(parse(t, g, "use "+line).(table.Use))
	require.NoError(t, err, line)
	return prospect.Plan
}

// outcome is that of a command's last line in the log.
func outcome(result table.Result) model.Outcome { return result.Log[len(result.Log)-1].Outcome }

func verdicts(result table.Result) (all []string) {
	for _, struck := range outcome(result).Results {
		all = append(all, struck.Verdict)
	}
	return all
}

func offered(result table.Result) (names []string) {
	for _, offer := range result.Offers {
		names = append(names, offer.Key.Name)
	}
	return names
}

// assertAttack takes an attack as a stat line writes it, such as "+3 2d10+1".
func assertAttack(t *testing.T, g *tabletest.Game, name, weapon, want string) {
	t.Helper()
	bonus, damage := g.Attack(name, weapon)
	assert.Equal(t, want, fmt.Sprintf("%+d %s", bonus, damage), "%s with %s", name, weapon)
}

func assertUse(t *testing.T, g *tabletest.Game, line string, want ...string) {
	t.Helper()
	assert.Equal(t, want, verdicts(g.Do("use "+line)), line)
}

func skills(physical, subterfuge, technology, education, force int) values {
	return values{"physical": physical, "subterfuge": subterfuge, "technology": technology, "education": education, "force": force}
}
