package m20_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
)

func TestEachHouseSwitchChangesTheResultAndIsCited(t *testing.T) {
	for _, rule := range []struct {
		key, label string
		lines      []string
		who        string
		on, off    values
	}{
		{"ties_fail", "Rolls must beat the number", []string{"use Sol Slugthrower on Dummy check=8 damage=4"},
			"Dummy", values{"hp": 100}, values{"hp": 95}},
		{"ties_fail", "Rolls must beat the number", []string{"use Sol Poison check=11 damage=4"},
			"Sol", values{"hp": 12}, values{"hp": 16}},
		{"ties_defend", "Defender wins ties", []string{`use Kira "Force Attack" on Dummy check=5 resist=10 damage=4`},
			"Dummy", values{"hp": 100}, values{"hp": 96}},
		{"one_damage_roll", "One damage roll for all targets", []string{`use Kira "Force Attack" on Sol Dummy check=20 resist=1 damage=4,9`},
			"Dummy", values{"hp": 96}, values{"hp": 91}},
		{"str_heals_first", "Lost STR heals first", []string{"hurt Sol 19", "heal Sol 5"},
			"Sol", values{"hp": 2, "str": 10}, values{"hp": 5, "str": 7}},
		{"troopers_armored", "Troopers wear medium armour", []string{"npc TK from=Stormtrooper", "use Sol Slugthrower on TK check=19 damage=4"},
			"TK", values{"hp": 9}, values{"hp": 4}},
		{"out_at_zero", "Antagonists are out at 0 HP", []string{"hurt Dummy 104"},
			"Dummy", values{"hp": 0, "str": 10}, values{"hp": 0, "str": 6}},
	} {
		t.Run(rule.key, func(t *testing.T) {
			setup := []string{sol, "give Sol Slugthrower", kira, dummy}
			g := play(t, setup...)
			assert.Equal(t, []string{rule.label}, outcome(g.Do(rule.lines...)).House)
			g.Values(rule.who, rule.on)

			g = play(t, append(setup, "house "+rule.key+"=no")...)
			assert.Equal(t, []string{rule.label + " (off)"}, outcome(g.Do(rule.lines...)).House)
			g.Values(rule.who, rule.off)
		})
	}
}

func TestWhichStockAntagonistsStopSlugs(t *testing.T) {
	g := play(t, sol, "give Sol Slugthrower", "fight Range")
	for name, stops := range map[string]bool{
		"Stormtrooper": true, "Clone": true, "ARC": true, "Bounty": true, "Rebel": false, "Rancor": false, "Destroyer": false,
	} {
		result := g.Do("add "+name, "use Sol Slugthrower on "+name+" check=20")
		assert.Equal(t, stops, verdicts(result)[0] == "Bounces off armour", name)
	}
}

func TestPayingFromStrengthCanBeForbidden(t *testing.T) {
	const task = `use Kira "Force Task" check=20`
	g := play(t, kira, "set Kira hp=3")
	assert.Equal(t, []string{"Powers can be paid from STR"}, outcome(g.Do(task)).House)
	g.Do("undo", "house overspend=no")
	g.Refused(task, "costs 4 HP, and Kira has 3")
}

func TestRepeatedAttacks(t *testing.T) {
	const stab = "use Ana Knife on Dummy check=1,1,1"
	g := play(t, "pc Ana class=Scoundrel level=16", "give Ana Knife", "npc Dummy ac=50")
	assert.Len(t, verdicts(g.Do(stab)), 1)
	g.Do("house repeated_attacks=yes")
	for level, want := range map[int][]int{5: {5}, 6: {6, 1}, 10: {10, 5}, 11: {11, 6, 1}, 16: {16, 11, 6}} {
		result := outcome(g.Do(fmt.Sprint("set Ana level=", level), stab))
		var bonuses []int
		for _, roll := range result.Rolls {
			bonuses = append(bonuses, roll.Bonus.Value())
		}
		assert.Equal(t, want, bonuses)
		assert.Equal(t, level > 5, len(result.House) == 1, "cited at level %d", level)
	}
}

func TestRanges(t *testing.T) {
	g := play(t, kira, "give Kira Blaster Bowcaster Frag", "learn Kira Move Object", dummy)
	for _, reach := range []struct {
		action, key string
		feet        int
	}{
		{"Blaster on Dummy", "pistol_range", 60}, {"Frag on Dummy", "pistol_range", 60}, {"Bowcaster on Dummy", "gun_range", 150},
		{`"Force Attack" on Dummy`, "force_range", 60}, {`"Move Object"`, "force_range", 60},
	} {
		line := fmt.Sprintf("use Kira %s distance=%d", reach.action, reach.feet+1)
		g.Refused(line, fmt.Sprintf("only %d feet (a house rule)", reach.feet))
		g.Do(fmt.Sprintf("house %s=%d", reach.key, reach.feet+1), line, "undo", "undo")
	}
}

func TestTheOtherHouseNumbers(t *testing.T) {
	g := play(t, sol, "give Sol Frag", kira, dummy, "house move=25 unarmed_die=4 rest_hours=6 grenade_burst=15 antagonist_stats=14")
	g.Values("Sol", values{"speed": 25})
	assert.Equal(t, []string{"A move, in feet"}, outcome(g.Do("use Sol Move")).House)

	assertAttack(t, g, "Sol", "Unarmed", "+2 1d4+1")
	assert.Equal(t, []string{"Unarmed damage die"}, outcome(g.Do("use Sol Unarmed on Dummy check=19")).House)

	assert.Equal(t, "60 ft, 15 ft burst", g.Sheet("Sol").Attacks[0].Note)
	assert.Equal(t, []string{"Grenade burst, in feet"}, outcome(g.Do("use Sol Frag on Dummy Kira check=1")).House)

	g.Do("set Sol hp=1", "rest")
	g.Values("Sol", values{"hp": 7})

	g.Values("Dummy", values{"str": 14, "ac": 12})
	bonus := outcome(g.Do("use Dummy Physical")).Rolls[0].Bonus
	require.Len(t, bonus, 2)
	assert.Equal(t, model.Term{Source: "STR", Amount: 2, House: true}, bonus[1])
}
