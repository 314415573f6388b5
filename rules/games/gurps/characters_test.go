package gurps_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/table"
)

func TestPointsAddUp(t *testing.T) {
	g := play(t, "pc Kyle st=11 dx=13 iq=12 ht=12 will=13 force_use=15", `learn Kyle "Force Sensitivity"`)
	g.Values("Kyle", values{"points": 156, "max_hp": 11, "max_fp": 12, "basic_speed": 25, "move": 6, "dodge": 9, "per": 12})

	// −5 for Per, 4 for HP, 3 for FP, 15 for three quarters of speed and 5 for Move.
	g.Do("set Kyle per=11 max_hp=13 max_fp=13 basic_speed=7 move=8")
	g.Values("Kyle", values{"points": 178, "max_hp": 13, "basic_speed": 28, "move": 8, "dodge": 10})

	g.Do(`learn Kyle "Path of Mind" 2`, `learn Kyle "Force Shielding" 3`, `write Kyle trait Greed cost=-15`)
	g.Values("Kyle", values{"points": 178 + 10 + 9 - 15})
}

func TestSkillsCostByDifficulty(t *testing.T) {
	g := play(t, "pc Kyle")
	for entry, want := range (values{
		"level=10 difficulty=Easy": 1, "level=11 difficulty=Easy": 2, "level=9 difficulty=Average": 1, "level=10 difficulty=Hard": 4,
		"level=10 difficulty=Very": 8, "level=12 difficulty=Very": 16, "level=8 difficulty=Average": 0, "level=18 points=3": 3,
	}) {
		g.Do("write Kyle skill Lore " + entry)
		assert.Equal(t, want, g.Value("Kyle", "points"), entry)
		g.Do("undo")
	}
}

func TestRequirements(t *testing.T) {
	g := play(t, "pc Kyle will=13 force_use=15", `learn Kyle "Path of Mind" 3`, `learn Kyle "Path of Speed" 3`, "npc Lay", "learn Lay Fury")
	assert.Equal(t, []string{"Force Use needs Force Sensitivity.", "Path of Mind 3 needs Force Use 17."}, g.Sheet("Kyle").Problems)
	assert.Equal(t, []string{"Fury needs Force Use."}, g.Sheet("Lay").Problems)
	g.Refused("use Lay Levitate", "has not learned Force Use")
	g.Refused("use Kyle Sleep on Lay", "has not learned Path of Mind 5")
}

func TestEarnedPoints(t *testing.T) {
	g := play(t, "pc Kyle dx=12", "award Kyle points=10", "award Kyle points=5")
	g.Values("Kyle", values{"points": 40, "unspent_points": 15})
	g.Do("set Kyle st=11")
	g.Values("Kyle", values{"points": 50, "unspent_points": 5})
	assert.Empty(t, g.Sheet("Kyle").Problems)

	g.Do("house point_budget=30")
	assert.Equal(t, []string{"The build is 5 points over the budget."}, g.Sheet("Kyle").Problems)
	assert.Empty(t, g.Sheet("Bo").Problems, "an NPC has no budget")
}

func TestFreeEntries(t *testing.T) {
	g := play(t, "pc Kyle st=13 dx=12", "write Kyle skill Stealth level=13", `write Kyle skill "Axe Work" level=14`,
		`write Kyle trait "combat reflexes"`, `write Kyle skill Move level=11`,
		`write Kyle weapon Axe skill="Axe Work" muscle=Swing bonus=2 type=Cutting parry=-1`,
		`write Kyle weapon Bow level=15 damage=1d+2 type=Impaling ranged=yes`)
	// 70 for attributes, 4 + 8 + 1 for skills and 15 for the trait.
	g.Values("Kyle", values{"points": 98, "stealth": 13, "axe_work": 14, "move": 5, "move_skill": 11, "dodge": 9, "parry": 10})
	assertAttack(t, g, "Kyle", "Axe", 14, "2d6+1")
	use(t, g, `Kyle "Axe Work" check=14`).gives("Succeeds")
	use(t, g, `Kyle "Move skill" check=12`).gives("Fails")
	use(t, g, "Kyle Bow on Bo check=15 react=none damage=3").deals(10)
}

func TestUntrainedSkillsAndTechniquesThatStandIn(t *testing.T) {
	g := play(t)
	g.Values("Ana", values{"stealth": 7, "piloting": 6, "diplomacy": 4, "brawling": 12, "initiative": 24})
	g.Do(`learn Ana "Force Piloting"`, `learn Ana "Force Diplomacy"`, `learn Ana "Force Perception"`, `learn Ana "Surge of Speed"`,
		`write Ana skill "Piloting (Starfighter)" level=12`)
	g.Values("Ana", values{"piloting": 16, "piloting_(starfighter)": 16, "diplomacy": 16, "acting": 16, "fast_talk": 16, "savoir_faire": 16, "initiative": 32})
	use(t, g, "Ana Perception check=9").needs("Perception", 16)
}

func TestOverridesPinValuesThatStillFeelWounds(t *testing.T) {
	g := play(t)
	pinned := values{"will": 14, "per": 15, "max_hp": 12, "max_fp": 9, "move": 8, "dodge": 12, "points": 250, "stealth": 11, "lightsaber_attack": 19}
	for key, amount := range pinned {
		_, err := g.Table.Do(table.Modify{ID: g.Character("Ana").ID, Modifier: model.Modifier{Key: key, Op: model.Override, Amount: amount}})
		require.NoError(t, err, key)
	}
	g.Values("Ana", pinned)
	g.Do("set Ana hp=3")
	g.Values("Ana", values{"move": 4, "dodge": 6})
	use(t, g, "Ana Lightsaber on Bo mod=-2 check=18").needs("Attack", 17)
}

func TestAQuickNPCHasFinalNumbers(t *testing.T) {
	g := play(t, "npc Sentry hp=14 dodge=7 dr=6 weapon=Carbine attack=13 damage=4d+1")
	g.Values("Sentry", values{"hp": 14, "max_hp": 14, "dodge": 7, "dr": 6, "force_points": 5})
	assertAttack(t, g, "Sentry", "Carbine", 13, "4d6+1")
	g.Refused("set Sentry hp=15", "maximum of 14")
	g.Refused("set Sentry fp=-11", "range of -10 to 10")
}

func TestTurnOrderIsSpeedThenDX(t *testing.T) {
	g := play(t, "npc Tough dx=10 ht=14", "npc Nimble dx=14 ht=10", "fight F", "add Bo", "add Tough", "add Ana", "add Nimble", "start")
	assert.Equal(t, []string{"Nimble", "Ana", "Tough", "Bo"}, g.Order())
}

func TestChecks(t *testing.T) {
	g := play(t)
	assertOdds(t, g, "Bo DX", 0.5)
	assertOdds(t, g, "Bo DX beat=1", 56.0/216) // 8 or less
	assert.Equal(t, &model.Contest{Score: 2, Against: "margin", Number: 2}, use(t, g, "Ana DX beat=2 check=10").gives("Not by enough").Results[0].Contest)
	use(t, g, "Ana DX on Bo check=13 resist=12").gives("Beaten")
	use(t, g, "Ana DX on Bo check=12 resist=10").gives("Tie")
	use(t, g, "Ana Stealth on Bo against=Per check=7 resist=9").gives("Wins the contest")
	g.Refused("use Ana DX on Bo against=Juggling", "no skill or attribute")
	g.Refused("use Ana Stealth remote=yes", "Path of Levitation")
	g.Do("learn Ana Levitation")
	use(t, g, "Ana Piloting remote=yes check=9").needs("Piloting", 3)
	for roll, want := range map[int]string{3: "Very Bad", 6: "Bad", 9: "Poor", 10: "Neutral", 13: "Good", 18: "Very Good"} {
		use(t, g, fmt.Sprintf(`Ana "Reaction Roll" check=%d`, roll)).gives(want + " reaction")
	}
	use(t, g, `Ana "Reaction Roll" check=18 mod=1`).gives("Excellent reaction")
}

func TestCustomContentAndHouseRules(t *testing.T) {
	g := play(t, `custom weapon Pike from=Lightsaber damage=5d divisor=2`, "custom armour Plate dr=9 move=-1",
		"custom condition Blessed attack=1 damage=2 defense=3 checks=4", "give Ana Pike", "give Bo Plate", "effect Ana Blessed")
	g.Values("Bo", values{"dr": 9, "move": 4})
	g.Values("Ana", values{"dodge": 12, "parry": 14})
	use(t, g, "Ana Pike on Bo check=10 react=none damage=10").needs("Attack", 17).deals(8)
	use(t, g, "Ana IQ check=10").needs("IQ", 14)

	g.Do("house pistol_damage=2d6 energy_divisor=3")
	shot := use(t, g, "Ana Blaster on Bo check=10 react=none damage=2").deals(1)
	assert.Equal(t, []string{"Blaster pistol damage", "Armour divisor of lightsabers and blasters"}, shot.House)
}

func TestSpeedAndMoveAreSteppedFromWhatWasBought(t *testing.T) {
	got := values{}
	for _, stat := range play(t, "hurt Ana 7 health=3").Sheet("Ana").Stats() {
		if stat.Key == "basic_speed" || stat.Key == "move" {
			got[stat.Key] = stat.Setting.Value.Number
		}
	}
	assert.Equal(t, values{"basic_speed": 24, "move": 6}, got, "speed is in quarters, and Reeling is not bought")
}

func TestACopyOfProneHindersOnlyMelee(t *testing.T) {
	g := play(t, "custom condition Crawling from=Prone", "effect Ana Crawling")
	assertAttack(t, g, "Ana", "Lightsaber", 16-4, "8d6")
	assertAttack(t, g, "Ana", "Blaster Pistol", 14, "3d6")
}
