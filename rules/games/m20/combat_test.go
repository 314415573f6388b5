package m20_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
)

// hangar has a soldier at +3 for 2d10+1, facing two stormtroopers with AC 16, 9 HP and Physical +2.
func hangar(t *testing.T) *tabletest.Game {
	t.Helper()
	return play(t, "pc Raw species=Wookiee class=Soldier str=13 dex=14 mnd=8 hp_rolls=4", "give Raw Bowcaster",
		"fight Hangar", "add Stormtrooper x2")
}

func TestAnAttackMustBeatTheAC(t *testing.T) {
	g := hangar(t)
	assertUse(t, g, `Raw Bowcaster on "Stormtrooper 1" check=13 damage=5`, "Miss")
	assertUse(t, g, `Raw Bowcaster on "Stormtrooper 1" check=14 damage=5`, "Hit")
	g.Values("Stormtrooper 1", values{"hp": 3})
	g.Values("Stormtrooper 2", values{"hp": 9})

	odds := g.Odds(`Raw Bowcaster on "Stormtrooper 2"`)[0]
	assert.InDelta(t, 7.0/20, odds.Chance, exact)
	assert.InDelta(t, (6*12+21)/20.0, odds.MeanDamage, exact) // six faces hit for 12, and the 20 for 21
}

func TestANatural20AlwaysHitsForTheMaximum(t *testing.T) {
	g := hangar(t)
	g.Do(`add "Bounty Hunter"`)
	assertUse(t, g, "Raw Bowcaster on Bounty check=20 mod=-10 damage=2", "Critical hit")
	g.Values("Bounty Hunter", values{"hp": 33 - 21})
	assert.Empty(t, outcome(g.Do("undo", "use Raw Bowcaster on Bounty check=20 mod=-7")).House, "a tie decides nothing here")
}

func TestImpossibleDiceChangeNothing(t *testing.T) {
	g := hangar(t)
	g.Refused(`use Raw Bowcaster on "Stormtrooper 1" check=21`, "1 to 20")
	g.Refused(`use Raw Bowcaster on "Stormtrooper 1" check=19 damage=1`, "2 to 20")
	g.Values("Stormtrooper 1", values{"hp": 9})
}

func TestMeleeUsesStrengthAndRangedUsesDexterity(t *testing.T) {
	g := play(t, "pc Ana class=Scoundrel level=2 str=6 dex=16", "give Ana Knife Blaster", dummy)
	assertAttack(t, g, "Ana", "Knife", "+0 1d4-2")
	assertAttack(t, g, "Ana", "Blaster Pistol", "+5 2d6")
	assertUse(t, g, "Ana Knife on Dummy check=15 damage=1", "Hit")
	g.Values("Dummy", values{"hp": 100}) // a feeble blow does not heal
}

func TestInitiativeIsAD20AndDexterity(t *testing.T) {
	g := play(t, sol, "pc Ana dex=16", "fight Docks", "add Sol", "add Ana", "start Sol=12 Ana=10")
	assert.Equal(t, []string{"Ana", "Sol"}, g.Order())
}

func TestSlugsBounceOffAnythingAboveLightArmour(t *testing.T) {
	g := play(t, sol, "give Sol Slugthrower", kira, `give Kira "Combat Jumpsuit"`)
	assertUse(t, g, "Sol Slugthrower on Kira check=19 damage=3", "Hit")
	g.Do(`give Kira "Combat Armor"`)
	assert.Empty(t, outcome(g.Do("use Sol Slugthrower on Kira check=20")).Rolls)
	g.Values("Kira", values{"hp": 20})
}

func TestABlasterRifleStunsWith3d8(t *testing.T) {
	g := play(t, sol, `give Sol "Blaster Rifle"`, dummy, "fight Cell", "add Sol", "add Dummy", "start Sol=20 Dummy=1")
	g.Refused("use Sol Blaster on Dummy stun=yes check=15 damage=2", "3d8")
	assertUse(t, g, "Sol Blaster on Dummy stun=yes check=15 damage=12 resist=9", "Stuns") // 10 misses 12 by 2
	g.Values("Dummy", values{"hp": 100})
	for range 2 {
		g.Do("next")
		g.Refused("use Dummy Move", "stunned")
		g.Do("next")
	}
	assert.Empty(t, g.Conditions("Dummy"))
}

func TestStunAtTheEdges(t *testing.T) {
	g := play(t, sol, "give Sol Blaster Knife", dummy, unit)
	const shot = "Sol Blaster on Dummy stun=yes check=15 damage=12 "
	rounds := func() int { return g.Character("Dummy").Effects[0].Turns }
	assertUse(t, g, shot+"resist=12", "Shakes it off")
	assertUse(t, g, shot+"resist=11", "Stuns")
	assert.Equal(t, 1, rounds(), "a tie fails, and costs one round")
	g.Do("use "+shot+"resist=6", "use "+shot+"resist=10")
	assert.Equal(t, 5, rounds(), "a lighter stun does not cut a longer one short")
	g.Do("use Sol Blaster on Dummy stun=yes check=20 resist=1")
	assert.Equal(t, 18-2, rounds())

	assertUse(t, g, "Sol Blaster on Unit stun=yes check=20", "No effect on a droid")
	g.Refused("use Sol Knife on Dummy stun=yes", "no stun setting")
}

func TestAnIonShotShutsADroidDownAndDoesNoDamage(t *testing.T) {
	g := hangar(t)
	g.Do(`add "Battle Droid"`, `give Raw "Ion Pistol" "Ion Rifle"`) // its Physical is +6
	assertUse(t, g, `Raw "Ion Pistol" on "Stormtrooper 1" check=19`, "No effect on the living")
	assertUse(t, g, `Raw "Ion Pistol" on Battle check=19 resist=10`, "Keeps running")
	assertUse(t, g, `Raw "Ion Rifle" on Battle check=19 resist=15`, "Keeps running")
	g.Refused("use Raw Reactivate on Battle", "not shut down")
	assertUse(t, g, `Raw "Ion Pistol" on Battle check=19 resist=8`, "Shuts down")
	g.Values("Battle Droid", values{"hp": 4})

	g.Do("rest", "use Raw Reactivate on Battle check=11") // Technology 1 and MND −2 only tie with DC 10
	assert.Equal(t, []string{"Shut down"}, g.Conditions("Battle Droid"))
	g.Do("use Raw Reactivate on Battle check=12")
	assert.Empty(t, g.Conditions("Battle Droid"))
}

func TestAGrenadeIsOneThrowAgainstEachAC(t *testing.T) {
	g := play(t, sol, "give Sol Frag x2", kira, "give Kira Lightsaber", dummy, unit)
	result := g.Do("use Sol Frag on Kira Dummy Unit check=10 damage=7") // 12 only ties with Kira's AC
	assert.Equal(t, []string{"Miss", "Hit", "Hit"}, verdicts(result))
	assert.Len(t, outcome(result).Rolls, 2)
	g.Values("Dummy", values{"hp": 92})
	g.Values("Unit", values{"hp": 8})
	g.Do("use Sol Frag on Dummy check=1")
	assert.Nil(t, g.Character("Sol").Item("Frag Grenade"))

	g.Do(`give Sol "Ion Grenade" "Stun Grenade"`)
	assertUse(t, g, "Sol Ion on Dummy Unit check=15 damage=14 resist=10", "No effect on the living", "Shuts down")
	assertUse(t, g, "Sol Stun on Dummy Unit Kira check=15 damage=14 resist=10,1,10", "Stuns", "No effect on a droid", "Shakes it off")
}
