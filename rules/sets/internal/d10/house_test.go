package d10_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/rules"
)

func TestSheetsFollowTheHouseRules(t *testing.T) {
	g := duel(t, "Robust")
	g.Do(`house health_3=10,10,10,10 toughness_health=no robust_health=1 wound_penalties=0,-2,-4,-6 lightsaber_damage=3d6+1 melee_power=no`)
	g.is("max_hp", 44)
	g.wields("Lightsaber", "+6 3d6+1")
	g.Do("hurt Jo 12", "house fallen_at=1", "award Jo dark_side=1")
	g.is("wound_penalty", -2)
	assert.Equal(t, []string{"Wounded", "Fallen"}, g.Conditions("Jo"))
}

func TestResultsFollowAndCiteTheHouseRules(t *testing.T) {
	g := duel(t, "Rage", "Force Scream")
	g.Do("house rage_tn=5,9,20 rage_bonus=1,5,9 scream_half=no ties_hit=no")
	assert.Equal(t, []string{"Force Scream does half when resisted"}, outcome(g.use("Jo Force Scream on Foe check=1 resist=9", "Resists")).House)
	g.use("Jo Lightsaber on Foe check=4", "Miss")
	assert.Equal(t, []string{"Rage TNs"}, outcome(g.use("Jo Rage check=1", "+5 in melee")).House)
}

func TestTheReferenceQuotesTheCampaignsValues(t *testing.T) {
	topics := play(t, "house fall_dice=1d8 fall_paces=3").Rules().Catalog(rules.Topics)
	i := slices.IndexFunc(topics, func(o rules.Option) bool { return o.Name == "Falls" })
	assert.Equal(t, "1d8 for every 3 paces.", topics[i].Summary)
}

func TestReactionsCanBeMadeFree(t *testing.T) {
	g := duel(t).start()
	g.Do("house borrowing=no", "next", "use Foe Blaster Rifle on Jo check=5 react=Deflect")
	assert.Zero(t, g.seat("Jo").Borrowed)
}
