package vehicles_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/rules"
	"holoscreen/table/view"
)

func TestThoseAboardTakeTheTurnsAndSeeTheirStationFirst(t *testing.T) {
	g := belt(t, inOrder)
	for _, next := range []string{"Bo", "Raider", "Ana"} {
		g.Do("next")
		assert.Equal(t, next, g.Turn())
	}
	actions, err := g.Actions().Of(g.Character("Bo").ID)
	require.NoError(t, err)
	known := slices.DeleteFunc(actions, func(a rules.Action) bool { return a.Unknown })
	assert.Equal(t, []string{"Fire", "Assist", "Change Station", "Unarmed"}, lists.Map(known[:4], func(a rules.Action) string { return a.Name }))

	g.Do("next", `use Bo "Change Station" station=navigator`)
	g.Refused("use Bo Scan on Raider", "too little of this turn")
}

func TestEachWeaponFiresOnceARound(t *testing.T) {
	g := belt(t, `fit Raider "Laser cannon"`, `fit Kestrel "Laser cannon" x2`, inOrder)
	g.Refused("use Ana Fire on Raider weapon=Turret", "takes a gunner")
	g.Do("use Ana Evade check=1", "use Ana Fire on Raider check=1")
	g.Refused("use Ana Fire on Raider", "too little of this turn") // one after flying, though there are two

	g.Do("next", "next", "use Raider Fire on Kestrel check=1", "use Raider Evade check=1", "use Raider Fire on Kestrel check=1")
	g.Refused("use Raider Fire on Kestrel", "has fired in this round")
	g.Do("next", "next", "next", "use Raider Fire on Kestrel check=1")
}

func TestEvadingTailingScanningAndHelpChangeTheStep(t *testing.T) {
	g := belt(t, `fit Raider "Laser cannon"`, "set Raider position=1", inOrder, "use Ana Evade check=16")
	assert.InDelta(t, 0.2, chance(g, "Raider Fire on Kestrel"), 1e-9) // above 20 at +4
	g.Do("next", "next", "next")
	assert.InDelta(t, 0.7, chance(g, "Raider Fire on Kestrel"), 1e-9)

	g.Do("use Ana Tail on Raider check=11")
	assert.InDelta(t, 0.95, chance(g, "Bo Fire on Raider"), 1e-9) // above 5
	g.Do("next", "next")
	g.Refused(`use Raider Fire on Kestrel weapon="Laser cannon"`, "cannot answer")
	g.Do("use Raider Evade check=5")
	assert.Empty(t, g.Conditions("Kestrel"))
	assert.InDelta(t, 0.45, chance(g, "Bo Fire on Raider"), 1e-9)

	g.Do("next", "use Ana Assist on Bo check=10")
	assert.InDelta(t, 0.7, chance(g, "Bo Fire on Raider"), 1e-9)
	g.Do("board Ana Kestrel station=navigator", "use Ana Scan on Raider check=9 anyway")
	assert.InDelta(t, 0.95, chance(g, "Bo Fire on Raider"), 1e-9)
	g.Do("next", "use Bo Fire on Raider check=1")
	assert.InDelta(t, 0.45, chance(g, "Bo Fire on Raider"), 1e-9)
}

func TestSizeChangesAShot(t *testing.T) {
	g := belt(t, "set Kestrel size=4")
	assert.InDelta(t, 0.45, chance(g, "Bo Fire on Raider"), 1e-9)
	assert.InDelta(t, 0.95, chance(g, "Raider Fire on Kestrel"), 1e-9)
}

func TestAFailureInHardTerrainIsACollision(t *testing.T) {
	g := belt(t, "scene Belt terrain=hard", "use Ana Flee check=10 damage=13") // 3d6, without armour
	assert.Equal(t, 3, position(g, "Kestrel"))
	g.Values("Kestrel", map[string]int{"shields": 0, "hull": 37})
}

func TestALeadOfSixEscapes(t *testing.T) {
	g := belt(t, "scene Belt fleeing=party", "start Ana=2 Bo=15 Raider=20")
	assert.Equal(t, []string{"Ana", "Raider", "Bo", "Kestrel"}, g.Order())
	g.Do("use Ana Flee check=16", "next", "use Raider Close on Kestrel check=1", "next", "next") // 7 against 2
	assert.Equal(t, []string{rules.Fleeing}, g.Conditions("Kestrel"))
	g.Do("use Ana Flee check=6", "next", "use Raider Close on Kestrel check=1", "next", "next") // 10 against 4
	assert.Equal(t, []string{rules.Escaped}, g.Conditions("Kestrel"))
	assert.Equal(t, []string{rules.Escaped}, g.Conditions("Bo"))
	assert.True(t, g.Fight().Decided())

	g.Do("end")
	assert.Empty(t, g.Conditions("Bo"))
	assert.Equal(t, 2, position(g, "Kestrel"))
}

func TestAFoeAlongsideCatchesAndOnlyAJumpGetsAway(t *testing.T) {
	g := belt(t, "board Bo Kestrel station=navigator", inOrder, "use Ana Flee check=1", "next", `use Bo "Plot Jump" check=19`, "next", "use Raider Close on Kestrel check=10", "next")
	assert.Contains(t, g.Conditions("Kestrel"), rules.Caught)
	g.Refused("use Ana Flee", "is caught")
	g.Refused("use Ana Jump", "2 of 3")
	g.Do("next", `use Bo "Plot Jump" check=9`, "next", "next", "use Ana Jump")
	assert.Equal(t, []string{rules.Escaped}, g.Conditions("Kestrel"))
}

func TestALatecomerArrivesWithItsSide(t *testing.T) {
	g := belt(t, "add Interceptor round=2", inOrder, "set Kestrel position=12", "set Raider position=9", "add Bomber initiative=1")
	assert.Equal(t, 9, position(g, "Bomber"))
	g.Do("set Raider position=8", "next", "next", "next", "next")
	require.Equal(t, 2, g.Round())
	assert.Equal(t, 8, position(g, "Interceptor"))
}

func TestSystemsFailAndArePatched(t *testing.T) {
	g := belt(t, "set Kestrel shields=2", "use Raider Fire on Kestrel check=17 damage=4") // great, but the shields hold
	assert.Empty(t, g.Conditions("Kestrel"))
	for _, face := range []string{"1", "1", "2", "3", "4", "5"} {
		g.Do("use Raider Fire on Kestrel check=17 damage=3 health=" + face)
	}
	g.Values("Kestrel", map[string]int{"hull": 34, "speed": 1, "handling": 0})
	g.Refused("use Bo Fire on Raider", "Turret is out of action")
	g.Refused("use Ana Jump", "hyperdrive is out")

	g.Do("board Bo Kestrel station=engineer")
	g.Refused(`use Bo "Boost Shields"`, "need a Patch")
	g.Do("use Bo Patch system=Engines check=14", "use Bo Patch mod=5 check=19 damage=3")
	g.Values("Kestrel", map[string]int{"hull": 37, "speed": 2})
	assert.NotContains(t, g.Conditions("Kestrel"), "Weapon out")

	g.Do("hurt Kestrel 17 health=6,2,5") // at half hull, the second of those aboard takes 5
	assert.Equal(t, []int{16, 11}, []int{g.Value("Ana", "hp"), g.Value("Bo", "hp")})
	g.Do("strike last")
	assert.Equal(t, []int{37, 16}, []int{g.Value("Kestrel", "hull"), g.Value("Bo", "hp")})
}

func TestIonTakesDoubleFromShieldsAndNoHull(t *testing.T) {
	g := belt(t, `fit Raider "Ion cannon"`, "use Raider Fire on Kestrel weapon=Ion check=10 damage=6")
	g.Values("Kestrel", map[string]int{"shields": 2, "hull": 40, "speed": 3})
	g.Do("use Raider Fire on Kestrel weapon=Ion check=10 damage=4 health=1")
	g.Values("Kestrel", map[string]int{"shields": 0, "hull": 40, "speed": 2})
}

func TestAVehicleIsDisabledAndThenDestroyed(t *testing.T) {
	g := belt(t, "hurt Raider 24", "hurt Kestrel 69 health=2")
	assert.Equal(t, []string{"Destroyed"}, g.Conditions("Raider"))
	assert.Equal(t, "Disabled", g.Conditions("Kestrel")[0])
	g.Refused("use Ana Flee", "Kestrel is disabled")
	g.Do("hurt Kestrel 1")
	assert.Equal(t, "Destroyed", g.Conditions("Kestrel")[0])
}

func TestAShotAndAMoveCanBeCorrected(t *testing.T) {
	g := belt(t, "use Bo Fire on Raider check=10 damage=11", "amend last amount=5")
	g.Values("Raider", map[string]int{"shields": 0, "hull": 19})
	g.Do("use Ana Close on Raider check=10", "strike last")
	assert.Equal(t, 2, position(g, "Kestrel"))
}

func TestShieldsReturnAndHullTakesARepair(t *testing.T) {
	g := belt(t, inOrder, "hurt Kestrel 15", `effect Kestrel "engines hit"`)
	g.Refused("repair Kestrel", "is in a fight")
	g.Do("end", "rest")
	g.Values("Kestrel", map[string]int{"shields": 10, "hull": 35, "speed": 2})

	g.Do("set Ana credits=500")
	g.Refused("repair Kestrel", "that costs 450 credits") // 5 hull, and 4 for the engines, at 50
	g.Do("repair Kestrel payer=Ana")
	g.Values("Kestrel", map[string]int{"hull": 40, "speed": 3})
	assert.Equal(t, 50, g.Value("Ana", "credits"))
}

func TestDamageIsScaledBetweenPeopleAndVehicles(t *testing.T) {
	g := belt(t, "npc Thane hit_dice=2 max_hp=40 attack=2 weapon=Rifle damage=4d6", "add Thane", "set Kestrel shields=0")
	g.Refused("use Thane Rifle on Ana", "Ana is inside Kestrel")
	g.Refused("use Ana Unarmed on Thane", "Ana is inside Kestrel")
	g.Refused("use Raider Fire on Ana", "Ana is inside Kestrel")

	g.Do("use Thane Rifle on Kestrel check=4 damage=24") // Easy. A fifth of 24, less 2 armour
	assert.Equal(t, 38, g.Value("Kestrel", "hull"))
	g.Do("use Bo Fire on Thane check=12 damage=6") // Hard, and five times as much
	assert.Equal(t, 10, g.Value("Thane", "hp"))

	g.Do("set Kestrel open=yes", "use Thane Rifle on Ana check=19 damage=4")
	assert.Equal(t, 12, g.Value("Ana", "hp"))
}

func TestABeatenVehicleIsWorthItsSize(t *testing.T) {
	g := belt(t, inOrder, "hurt Raider 24", "end award")
	assert.Equal(t, 2, g.Value("Ana", "xp"))
}

func TestTheNumbersAreHouseRules(t *testing.T) {
	g := belt(t, "house vehicle_great_move=4 vehicle_fire_step=1", "use Ana Flee check=16")
	assert.Equal(t, 9, position(g, "Kestrel"))
	g.Do("undo", `house vehicle_steps="8 10 15 20 25 30 35"`)
	assert.InDelta(t, 0.8, chance(g, "Bo Fire on Raider"), 1e-9)
}

func TestEachSceneHasItsOwnPositions(t *testing.T) {
	g := belt(t, inOrder, "use Ana Flee check=6", "scene Canyon", "add Kestrel side=party")
	assert.Equal(t, 3, position(g, "Kestrel"), "the usual opening gap")
	g.Do("set Kestrel position=1")
	assert.Equal(t, 1, position(g, "Kestrel"))
	g.Do("scene Belt")
	assert.Equal(t, 2+3, position(g, "Kestrel"))
}

func TestThePlayersHearOfNothingThatIsDoneInsideAnEnemysShip(t *testing.T) {
	g := belt(t, "npc Jix", "board Jix Raider station=pilot", "live", "use Jix Evade check=20", `use Jix "Change Station" anyway`)
	seen, err := g.ViewFor(view.Viewer{})
	require.NoError(t, err)
	log := strings.Join(seen.Log, "\n")
	assert.Contains(t, log, "Raider uses Evade")
	assert.NotContains(t, log, "Station")
}
