package vehicles_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
)

func TestEveryStockVehicleIsALegalDesign(t *testing.T) {
	g := tabletest.New(t, "d20")
	stock, sizes := g.Rules().Catalog(rules.StockVehicles), map[int]bool{}
	assert.GreaterOrEqual(t, len(stock), 16)
	for _, option := range stock {
		c := g.Characters().Stock(option.Name)
		assert.Empty(t, g.Rules().Sheet(c).Problems, option.Name)
		assert.Contains(t, model.Hulls, g.Emblems().Of(c), option.Name)
		sizes[g.Rules().Vehicles.Outline(&rules.Figure{Character: c}).Size] = true
	}
	assert.Len(t, sizes, 5)
}

func TestTheReferenceHasNoGapLeft(t *testing.T) {
	for _, game := range games {
		set := tabletest.New(t, game).Rules()
		for _, option := range append(set.Catalog(rules.Topics), set.Catalog(rules.VehicleConditions)...) {
			assert.NotContains(t, option.Summary, "{", option.Name)
		}
	}
}

func TestASheetExplainsEachNumberByItsParts(t *testing.T) {
	g := tabletest.New(t, "m20", "vehicle Dart frame=Fighter", `fit Dart "Racing engine" "Light shields"`, `fit Dart "Laser cannon"`)
	speed, _ := g.Sheet("Dart").Stat("speed")
	assert.Equal(t, model.Total{{Source: "Fighter frame", Amount: 2}, {Source: "Racing engine", Amount: 2}}, speed.Total)
	g.Values("Dart", map[string]int{"max_shields": 5, "slots": 4, "price": 20000 + 9000 + 4000 + 3000})
	assert.Empty(t, g.Sheet("Dart").Problems)

	g.Do(`fit Dart "Standard engine" "Quad turret"`)
	assert.Equal(t, []string{
		"The parts take 7 slots, and the frame has 4.", "A vehicle takes only one part of the type Engine.", "Quad turret needs a frame of size 3 or more.",
	}, g.Sheet("Dart").Problems)
	g.Do("unfit Dart Standard", "unfit Dart Quad", "modify Dart speed=1 for=Tuned")
	assert.Empty(t, g.Sheet("Dart").Problems)
	assert.Equal(t, 5, g.Value("Dart", "speed"))
}

func TestTheGMAddsAndRenamesFramesAndParts(t *testing.T) {
	g := tabletest.New(t, "d10", "custom frame Barge size=3 hull=55 slots=2", `custom part Railgun from="Laser turret" damage=4d6`,
		"vehicle Duchess frame=Barge", "fit Duchess Railgun x2", "modify Duchess Railgun.damage=1", "custom frame Barge name=Yacht", "custom part Railgun name=Gauss")
	assert.Empty(t, g.Sheet("Duchess").Problems)
	assert.Equal(t, 55, g.Value("Duchess", "hull"))
	_, first := g.Attack("Duchess", "Gauss")
	_, second := g.Attack("Duchess", "Gauss 2")
	assert.Equal(t, []string{"4d6+1", "4d6"}, []string{first, second})

	g.Do("uncustom Gauss")
	assert.Equal(t, []string{"Gauss is not in these rules."}, g.Sheet("Duchess").Problems)
}

func TestAVehicleIsNoPerson(t *testing.T) {
	g := belt(t, "award Ana Kestrel xp=5 credits=10")
	assert.False(t, g.Character("Kestrel").Choices.Has("xp"))
	g.Refused("set Kestrel dark_side=1", "no key")
	g.Refused("learn Kestrel Force Push", "is a vehicle")
	g.Refused("levelup Kestrel", "no level")
	g.Refused("fit Ana Hyperdrive", "Ana is not a vehicle")
	g.Refused("board Raider Kestrel", "cannot board")
	g.Refused("board Bo Kestrel station=pilot", "no free station for a pilot")
	g.Refused("board Bo Raider station=engineer", "no station for an engineer")
}

func TestASettingOnTheSheetStartsFromWhatThePartsGive(t *testing.T) {
	g := tabletest.New(t, "m20", "vehicle Kestrel from=Freighter", "modify Kestrel speed=2")
	speed, _ := g.Sheet("Kestrel").Stat("speed")
	assert.Equal(t, []int{5, 3}, []int{speed.Total.Value(), speed.Setting.Value.Number})
	turrets, _ := g.Sheet("Kestrel").Chip("Quad turret")
	assert.Equal(t, "Quad turret ×2", turrets.Title())
}

func TestGearCanShareAPartsName(t *testing.T) {
	g := tabletest.New(t, "m20", "vehicle Kestrel from=Freighter", "custom gear Hyperdrive", "give Kestrel Hyperdrive", "custom gear Hyperdrive name=Spare")
	assert.Empty(t, g.Sheet("Kestrel").Problems)
	assert.Equal(t, 1, g.Character("Kestrel").Quantity("Spare"))
	g.Refused("custom part Hyperdrive", "already have something called")
}
