package m20_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
)

// acquire buys an item and checks what it cost. One without a price has to be given.
func acquire(t *testing.T, g *tabletest.Game, item string, price int) {
	t.Helper()
	before := g.Value("Ana", "credits")
	if price == 0 {
		g.Refused(fmt.Sprintf("buy Ana %q", item), "no price")
		g.Do(fmt.Sprintf("give Ana %q", item))
		return
	}
	g.Do(fmt.Sprintf("buy Ana %q", item))
	assert.Equal(t, price, before-g.Value("Ana", "credits"), item)
}

// shopper has +2 from STR and +1 from DEX, so that an attack shows which it uses.
const shopper = "pc Ana class=Scoundrel str=14 dex=12 credits=1000000"

func TestTheWeaponList(t *testing.T) {
	g := play(t, shopper)
	for _, weapon := range []struct {
		printed, attack string
		price           int
	}{
		{"Knife", "+3 1d4+2", 25}, {"Club", "+3 1d6+2", 15}, {"Spear", "+3 1d8+2", 60}, {"Staff", "+3 1d6+2", 65},
		{"Vibrodagger", "+3 2d4+2", 200}, {"Vibroblade", "+3 1d10+2", 250}, {"Force Pike", "+3 2d6+2", 500},
		{"Electrostaff", "+3 2d8+2", 3000}, {"Vibro-Axe", "+3 1d10+2", 500}, {"Lightsaber", "+3 2d8+2", 0}, {"Cutlass", "+3 1d6+2", 0},
		{"Slugthrower", "+2 2d4", 250}, {"Blaster Pistol", "+2 2d6", 500}, {"Ion pistol", "+2 15", 250},
		{"H. Blast Pistol", "+2 2d8", 750}, {"Blaster carbine", "+2 2d8", 900}, {"Slugthrower Rifle", "+2 2d8", 300},
		{"Blast Rifle", "+2 2d8", 1000}, {"Ion Rifle", "+2 20", 800}, {"Flamethrower", "+2 3d6", 1000},
		{"Bowcaster", "+2 2d10", 1500}, {"Blast Cannon", "+2 2d10", 3000}, {"H. Repeater", "+2 3d10", 4000},
		{"Missile Launcher", "+2 6d6", 1500}, {"E-Web", "+2 3d12", 8000},
		{"Frag", "+2 3d6", 200}, {"Ion Grenade", "+2 4d6", 250}, {"Stun Grenade", "+2 4d6", 250},
	} {
		acquire(t, g, weapon.printed, weapon.price)
		gear := g.Character("Ana").Gear
		assertAttack(t, g, "Ana", gear[len(gear)-1].Name, weapon.attack)
	}
}

func TestTheArmourList(t *testing.T) {
	g := play(t, shopper, "set Ana class=Jedi", "learn Ana Surge")
	for _, armour := range []struct {
		printed   string
		ac, price int
		weight    string
	}{
		{"Blast helmet & Vest", 2, 500, "light"}, {"Flight Suit", 3, 2000, "light"}, {"Combat jumpsuit", 4, 1500, "light"},
		{"Generic Combat Armor", 5, 4000, "medium"}, {"Stormtrooper Armor", 6, 0, "medium"},
		{"Corellian Powersuit", 7, 8000, "heavy"}, {"Powered Battlesuit", 8, 10000, "heavy"},
		{"Armored Spacesuit", 9, 12000, "assault"}, {"Heavy Assault Armor", 10, 20000, "assault"},
	} {
		acquire(t, g, armour.printed, armour.price)
		g.Values("Ana", values{"ac": 11 + armour.ac}) // each suit replaces the last
		if armour.weight == "light" {
			g.Do("use Ana Surge", "undo")
		} else {
			g.Refused("use Ana Surge", armour.weight+" armour")
		}
	}
	g.Do("wield Ana Flight")
	g.Values("Ana", values{"ac": 14})
}

func TestTheEquipmentList(t *testing.T) {
	g := play(t, shopper)
	for item, price := range map[string]int{
		"Comlink": 250, "Pocket scrambler": 400, "Vox-Box": 200, "Code cylinder": 500, "Credit chip": 100, "Datacard": 10,
		"Datapad": 1000, "Holoprojector": 1000, "Portable Computer": 5000, "Electrobinoculars": 1000, "Glow rod": 10,
		"Holorecorder": 100, "Sensor pack": 1500, "Aquata breather": 350, "Breath mask": 200, "Space suit": 2000,
		"Bacta tank": 100_000, "Medkit": 600, "Medpac": 100, "Surgery kit": 1000, "All-temp cloak": 100, "Field kit": 1000,
		"Jet pack": 300, "Energy cell": 10, "Power generator": 750, "Security kit": 750, "Tool kit": 250, "Utility belt": 500,
	} {
		acquire(t, g, item, price)
	}
}
