package d20_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/rules"
)

func TestCountingStrengthOnceGivesTheExamplesHitPoints(t *testing.T) {
	g := play(t, "pc Hero level=5 str=5", "house hp_per_str=1")
	g.Values("Hero", values{"max_hp": 25})
	maxHP, _ := g.Sheet("Hero").Stat("max_hp")
	assert.Contains(t, maxHP.Total, model.Term{Source: "STR", Amount: 5, House: true})
	g.Do("house hp_per_str=default")
	g.Values("Hero", values{"max_hp": 30})
	assert.Empty(t, g.Campaign().House)
}

func TestDiceHouseRules(t *testing.T) {
	g := play(t, ana, dummy, "give Ana Blaster", "learn Ana Push", "house pistol_damage=2d4+1 push_damage=3")
	assertAttack(t, g, "Ana", "Blaster Pistol", "+3 2d4+1")
	assertOdds(t, g, "Ana Push on Dummy", 0.6, 0.6*9)
	g.Refused("house pistol_damage=plenty", "plenty")
	assert.Contains(t, summary(play(t), rules.Gear, "Blaster Pistol"), "1d6", "another campaign keeps the default")
	g.Do("house pistol_damage=default")
	assertAttack(t, g, "Ana", "Blaster Pistol", "+3 1d6")
}

func TestListHouseRules(t *testing.T) {
	g := play(t, ana, "learn Ana Push", "house push_needs=5,0,2,0 stat_range=4,6")
	assert.Equal(t, []string{"Force Push needs STR 5, WILL 2 (a house rule).", "AGI is below 4 (a house rule)."}, g.Sheet("Ana").Problems)
	g.Refused("house stat_range=1", "takes 2 numbers")
	g.Do("house push_needs=default stat_range=default")
	assert.Empty(t, g.Campaign().House)
}

func TestRestCanHealAShare(t *testing.T) {
	g := play(t, dummy, "hurt Dummy 90", "house rest_healing=25 rest_hours=6", "rest", "pass 2d")
	g.Values("Dummy", values{"hp": 10 + 25 + 50})
}

func TestTheReferenceFollowsTheHouseRules(t *testing.T) {
	g := play(t, "house move=25 choke_resave=yes speed_rounds=2 deflect_bonus=3")
	assert.Contains(t, summary(g, rules.Topics, "Distances"), "25 feet")
	assert.Contains(t, summary(g, rules.Topics, "Concentration"), "breaks free")
	assert.Equal(t, "The user has +2 to Attack and Defense for 2 rounds. Needs AGI 3, WILL 2.", summary(g, rules.Learnable, "Force Speed"))
	assert.Contains(t, summary(g, rules.Learnable, "Deflect"), "+3 Defense")
	for _, topic := range g.Rules().Catalog(rules.Topics) {
		assert.NotContains(t, topic.Summary, "{", topic.Name)
	}
}

// tour uses every house rule that can decide a result.
var tour = slices.Concat([]string{"levelup Ana raise=STR", "fight Duel", "add Ana", "add Kai", "add Dummy", "start Ana=20 Kai=9 Dummy=1"},
	strings.Split(`use Ana Unarmed on Dummy check=20 damage=2 anyway
use Ana Vibroblade on Dummy check=20 damage=3 anyway
use Ana Blaster on Dummy check=20 damage=3 anyway
use Ana Blaster Rifle on Dummy check=20 damage=3 distance=5 anyway
use Ana Power Strike on Dummy check=20 damage=4 anyway
use Dummy Blaster on Ana check=20 damage=3 anyway
hide Dummy
use Dummy Blaster on Ana check=1 anyway
use Ana Push on Dummy resist=1 damage=3 anyway
use Ana Lightning on Dummy resist=20 damage=4 anyway
use Ana Heal on Dummy damage=3 anyway
use Ana Speed anyway
use Ana Sense check=5 anyway
use Ana Inspire anyway
use Ana Move anyway
give Ana Frag Thermal
use Ana Frag on Dummy check=1 damage=2 anyway
use Ana Thermal on Dummy check=20 damage=4 anyway
use Ana Choke on Dummy resist=1 damage=3 anyway
next
next
next resist=1 damage=3
hurt Ana 1 resist=4
rest`, "\n"))

func TestEveryHouseRuleOfPlayIsCited(t *testing.T) {
	g := play(t, ana, dummy, "pc Kai", `give Ana Vibroblade Blaster "Blaster Rifle" Lightsaber`, `give Dummy Blaster "Combat Armor"`, "learn Ana Deflect")
	cited := map[string]bool{}
	for _, line := range tour {
		for _, entry := range g.Do(line).Log {
			for _, label := range entry.House {
				cited[strings.TrimSuffix(label, " (off)")] = true
			}
		}
	}
	for _, rule := range g.Rules().About().HouseRules {
		if rule.Group == "Vehicles" { // rules/vehicles tests those
			continue
		}
		ofBuilding := strings.HasSuffix(rule.Key, "_needs") || strings.HasPrefix(rule.Key, "stat_") || rule.Key == "xp_per_level"
		ofMaps := rule.Key == "cover" || strings.HasPrefix(rule.Key, "darkness") || rule.Key == "push_feet" || rule.Key == "pick_up_action"
		assert.Equal(t, !ofBuilding && !ofMaps, cited[rule.Label], rule.Key)
		assert.NotEmpty(t, rule.Group, rule.Key)
	}
}

func TestHouseNumbersDriveTheirRules(t *testing.T) {
	g := play(t, ana, dummy, "give Dummy Combat Armor", "give Ana Lightsaber", "learn Ana Deflect",
		"house armour_dr=3 prone_penalty=4 speed_bonus=1 inspire_bonus=3 deflect_bonus=5 strike_penalty=4 strike_damage=2d6 xp_per_level=10",
		"house choke_ignores_dr=no lightning_half=no heal_once=no dark_points=2 concentration_dc=20 sense_dc=12 stat_points=14 move=20")
	for _, line := range []string{"Push on Dummy resist=1 damage=1", "Lightning on Dummy resist=20", "Speed", "Inspire on Dummy", "Choke on Dummy resist=1 damage=1"} {
		g.Do(fmt.Sprintf("use Ana %s anyway", line))
	}
	g.Values("Dummy", values{"dr": 3, "defense": 7, "will_save": 4, "hp": 92, "xp_value": 10, "speed": 20})
	g.Values("Ana", values{"ranged_defense": 19, "dark_side": 4})
	assert.Equal(t, "3 to spend", reminder(g, "Ana"), "a point and two picks")
	g.Do("hurt Ana 1 resist=13")
	assert.False(t, g.Character("Ana").Has("Concentrating"))
	// At +1 against 7, 6 or more hits, for 3d6 + 4 − 3.
	assertOdds(t, g, "Ana Power Strike on Dummy", 0.75, 0.75*11.5)
	assertOdds(t, g, "Ana Sense", 0.75, 0)
	g.Do("learn Ana Heal", "use Ana Heal", "use Ana Heal")
}
