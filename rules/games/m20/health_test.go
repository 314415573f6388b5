package m20_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDamagePast0HPComesOffStrength(t *testing.T) {
	g := play(t, "pc Raw species=Wookiee class=Soldier str=13 hp_rolls=4", "hurt Raw 20")
	assert.Empty(t, g.Conditions("Raw"))
	g.Do("hurt Raw 5")
	g.Values("Raw", values{"hp": 0, "str": 13, "max_hp": 21, "melee": 3}) // level 1, Combat Bonus 1, and STR +1 for +3
	assert.Equal(t, []string{"Unconscious"}, g.Conditions("Raw"))
	g.Do("hurt Raw 13", "rest")
	assert.Equal(t, []string{"Dead"}, g.Conditions("Raw"))
}

func TestAMaximumBelowZeroLeavesNoSpareHitPoints(t *testing.T) {
	g := play(t, sol, "modify Sol max_hp=-20", "hurt Sol 1", "heal Sol 1", "unmodify Sol max_hp")
	g.Values("Sol", values{"hp": 16, "str": 10})
}

func TestCharactersHealTheirLevelEachHour(t *testing.T) {
	g := play(t, kira, "set Kira hp=1", "pass 2h")
	g.Values("Kira", values{"hp": 7})
	g.Do("pass 40m")
	g.Values("Kira", values{"hp": 7})
	g.Do("pass 20m")
	g.Values("Kira", values{"hp": 10})
	g.Do("pass 1h care=yes")
	g.Values("Kira", values{"hp": 16})
	g.Do("rest")
	g.Values("Kira", values{"hp": 24})
}

func TestMedicalCareDoublesHealingUntilThePatientIsWell(t *testing.T) {
	g := play(t, kira, sol, "set Kira hp=1")
	g.Refused(`use Sol "Medical Care" on Kira`, "no medical gear")
	for _, gear := range []string{"Medkit", "Medpac", "Surgery Kit", "Bacta Tank"} {
		g.Do("set Kira hp=1", "give Sol "+gear, `use Sol "Medical Care" on Kira`, "pass 2h", "pass 1h", "drop Sol "+gear)
		g.Values("Kira", values{"hp": 1 + 3*6})
	}
	g.Do("pass 1h", "hurt Kira 20", "pass 1h")
	g.Values("Kira", values{"hp": 4 + 3})
	g.Do("pass 20m care=yes", "pass 20m") // as good as an hour without
	g.Values("Kira", values{"hp": 7 + 3})
}

func TestADroidHealsOnlyWithTools(t *testing.T) {
	g := play(t, unit, sol, "give Sol Medkit", "set Unit hp=2", "rest")
	g.Values("Unit", values{"hp": 2})
	g.Refused(`use Unit "Second Wind"`, "tool kit")
	g.Refused("use Sol Repair on Unit", "tool kit")
	g.Do(`give Sol "Tool Kit"`, "use Sol Repair on Unit", "pass 2h")
	g.Values("Unit", values{"hp": 6})
	g.Do(`give Unit "Repair Kit"`, "clear Unit In care", "pass 2h", `use Unit "Second Wind"`)
	g.Values("Unit", values{"hp": 8 + 4})
}

func TestSecondWindHealsHalfOfWhatIsMissingOnceAnAdventure(t *testing.T) {
	const wind = `use Kira "Second Wind"`
	g := play(t, kira, dummy)
	g.Refused(wind, "too little to heal")
	g.Do("hurt Kira 15", wind)
	g.Values("Kira", values{"hp": 9 + 7})
	g.Do("rest", "end night", "hurt Kira Dummy 10")
	g.Refused(wind, "has used Second Wind")
	g.Do("end adventure", wind)
	g.Values("Kira", values{"hp": 19})
	g.Refused(`use Dummy "Second Wind"`, "antagonists have no")
}

func TestLostStrengthWeakensAttacksAndChecks(t *testing.T) {
	// At STR 6 Sol's bonus is −2, which leaves +0 to attack and +2 on Physical.
	g := play(t, sol, dummy, "set Sol str_lost=4")
	assertUse(t, g, "Sol Unarmed on Dummy check=10", "Miss")
	assertUse(t, g, "Sol Physical dc=12 check=10", "Fails")
	g.Do("set Sol str_lost=0")
	assertUse(t, g, "Sol Unarmed on Dummy check=10", "Hit")
	assertUse(t, g, "Sol Physical dc=12 check=10", "Succeeds")
}
