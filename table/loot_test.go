package table_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table/view"
)

// docks has two Stormtroopers down and one standing. Each has a rifle and 20 credits.
func docks(t *testing.T) *tabletest.Game {
	return tabletest.New(t, "m20", "pc Ana credits=0", "pc Bo credits=0", "scene Docks", "add Ana", "add Bo", "add Stormtrooper x3", "start",
		`hurt "Stormtrooper 1" "Stormtrooper 2" 30`)
}

func rifles(n int) model.Goods {
	return model.Goods{Credits: 20 * n, Gear: []model.Item{{Name: "Blaster Rifle", Quantity: n}}}
}

func TestTheBeatenAreLootedOnceAndItCanBeUndone(t *testing.T) {
	g := docks(t)
	assert.Equal(t, []string{"To loot: Blaster Rifle ×2 and 40 credits"}, g.Do("end").Lines)
	g.Do("loot")
	assert.Equal(t, rifles(2), g.Stashed())
	g.Refused("loot", "no beaten foe")
	g.Refused("loot Stormtrooper 1", "nothing left")
	g.Refused("loot Stormtrooper 3", "has not been beaten")
	assert.Contains(t, g.Do("recap").Lines, "The party takes Blaster Rifle ×2 and 40 credits.")
	g.Do("undo")
	assert.True(t, g.Stashed().Empty())
	assert.Equal(t, rifles(1), g.Characters().Goods(g.Character("Stormtrooper 1")))
}

func TestEndingLootsThePrisonersAndTheRemovedButNotThoseWhoFledOrWereNeverSeen(t *testing.T) {
	g := docks(t)
	g.Do("add Stormtrooper x1", "flee Stormtrooper 4", "add Stormtrooper x1 hidden", "hurt Stormtrooper 5 30",
		"surrender Stormtrooper 3", "remove Stormtrooper 1")
	removed := g.Fight().Order
	g.Do("end award loot")
	assert.Equal(t, rifles(3), g.Stashed())
	g.Refused("loot Stormtrooper 4", "has fled")
	for _, who := range removed {
		if _, err := g.Table.Character(who.ID); who.Seat.Left {
			assert.Error(t, err, "a copy does not outlast its place")
		}
	}
}

func TestAWeaponThatOnlyAStatLineNamesIsLootedOnceAndCannotBeUsedUntilItIsBack(t *testing.T) {
	for _, game := range []string{"m20", "d20", "gurps"} {
		g := tabletest.New(t, game, "pc Ana", `npc Goon weapon="Blaster Pistol"`, "loot Goon anyway")
		assert.Equal(t, 1, g.Stash().Quantity("Blaster Pistol"), game)
		g.Refused("loot Goon anyway", "nothing left")
		g.Refused(`use Goon "Blaster Pistol" on Ana`, "Blaster Pistol")
		g.Do("hand stash Blaster Pistol to Goon", `use Goon "Blaster Pistol" on Ana`)
	}
}

func TestStockPeopleCarryTheirWeaponsAndCreditsAndBeastsNothing(t *testing.T) {
	for _, game := range []string{"m20", "d20", "d10", "gurps"} {
		g := tabletest.New(t, game)
		for _, stock := range g.Rules().Catalog(rules.Antagonists) {
			c := g.Characters().Stock(stock.Name)
			switch spoils := g.Characters().Spoils(c); c.Origin {
			case "beast":
				assert.True(t, spoils.Empty(), stock.Name)
			case "droid", "heavy droid", "service droid":
				assert.Zero(t, spoils.Credits, stock.Name)
			default:
				assert.Positive(t, spoils.Credits, stock.Name)
				assert.NotNil(t, c.Item(g.Table.Sheet(c).Attacks[0].Name), stock.Name)
			}
		}
		for seed := range 10 {
			g.Do("generate name=Rolled seed=" + strconv.Itoa(seed))
			spoils := g.Characters().Spoils(g.Character("Rolled"))
			assert.Positive(t, spoils.Credits)
			assert.NotEmpty(t, spoils.Gear)
			g.Do("undo")
		}
	}
}

func TestTheStashTradesLikeACharacterInEveryGame(t *testing.T) {
	tabletest.InEveryGame(t, func(t *testing.T, g *tabletest.Game, weapon, _ string) {
		g.Do("set Ana Bo credits=0", "hand Ana "+weapon+" to stash", "strike last", "hand Ana "+weapon+" to stash", "sell stash "+weapon+" price=90", "buy stash Rope x2 price=5",
			"hand stash credits=9 to Bo", "award Ana Bo credits=71 split=yes from=stash")
		assert.Equal(t, model.Goods{Credits: 1, Gear: []model.Item{{Name: "Rope", Quantity: 2}}}, g.Stashed())
		assert.Equal(t, 35, g.Value("Ana", "credits"))
		assert.Equal(t, 44, g.Value("Bo", "credits"))
		g.Refused("hand stash credits=2 to Bo", "Party stash has 1")
		g.Refused("award Ana credits=2 from=stash", "Party stash has 1")
		g.Refused("hurt stash 1", "no character")
		assert.Len(t, g.Roster().List(model.PC, model.NPC, model.Stash), 3)
	})
}

func TestASplitLosesNoCredit(t *testing.T) {
	g := docks(t)
	g.Do("award Ana Bo credits=101 xp=5 split=yes")
	g.Values("Ana", map[string]int{"credits": 50, "xp": 2})
	assert.Equal(t, 1, g.Stashed().Credits)
	g.Do("award Ana Bo credits=-21 split=yes")
	assert.Equal(t, 39, g.Value("Bo", "credits"))
	assert.Equal(t, 2, g.Stashed().Credits)
	g.Refused("award stash xp=1", "only credits")
}

func TestSellingFetchesHalfThePriceOfOne(t *testing.T) {
	g := docks(t)
	g.Do("give Ana Medpac Lightsaber x3", "sell Ana Medpac")
	assert.Equal(t, 50, g.Value("Ana", "credits"))
	g.Refused("sell Ana Medpac x3", "Ana has 2 of Medpac")
	g.Refused("sell Ana Lightsaber", "no price")
	g.Refused("sell Ana Medpac price=-1", "the price must be")
	g.Refused("sell Ana Medpac x2 price=1000000000", "Ana's credits must be")
	assert.Equal(t, 2, g.Character("Ana").Quantity("Medpac"))
}

func TestACharacterCalledStashKeepsTheName(t *testing.T) {
	g := tabletest.New(t, "m20", "npc Stash", "give stash Knife x2", "hand stash Knife x1 to party stash", "give party stash Club")
	assert.Equal(t, []model.Item{{Name: "Knife", Quantity: 1}}, g.Character("Stash").Gear)
	assert.Equal(t, []model.Item{{Name: "Knife", Quantity: 1}, {Name: "Club", Quantity: 1}}, g.Stashed().Gear)
}

func TestItemsThatDifferStayApartAndOnlyTheGMKnowsTheSecret(t *testing.T) {
	g := docks(t)
	pad := func(n int, description, secret string) model.Stack {
		return model.Stack{Name: "Datapad", Quantity: n, Particulars: model.Particulars{Description: description, Secret: secret}}
	}
	g.Do("give Ana Datapad x3", "describe Ana Datapad x1 secret=It is bugged", "give Stormtrooper 1 Datapad description=Scorched secret=Orders",
		"loot Stormtrooper 1", "hand stash Datapad to Ana")
	assert.Equal(t, []model.Stack{pad(2, "", ""), pad(1, "", "It is bugged"), pad(1, "Scorched", "Orders")}, g.Character("Ana").Stacks())
	seen, err := g.ViewFor(view.Viewer{Player: g.Character("Ana").ID})
	require.NoError(t, err)
	assert.Equal(t, []view.Item{{Name: "Datapad", Description: "1 of them: Scorched", Quantity: 4}}, seen.Own.Characters[0].Gear)
	assert.Equal(t, "Blaster Rifle", seen.Own.Stash[0].Name)

	g.Refused("describe Ana Datapad secret=Which", "Say which")
	g.Refused("drop Ana Datapad #4", "3 kinds")
	handed := g.Do("hand Ana Datapad #3 to Bo").Log[0]
	g.Do(fmt.Sprint("strike ", handed.Seq))
	assert.Equal(t, []model.Stack{pad(2, "", ""), pad(1, "", "It is bugged"), pad(1, "Scorched", "Orders")}, g.Character("Ana").Stacks())
	g.Do("undo")
	g.Do("sell Ana Datapad x2", "describe Bo Datapad secret=")
	assert.Equal(t, []model.Stack{pad(1, "", "It is bugged")}, g.Character("Ana").Stacks())
	assert.Equal(t, []model.Stack{pad(1, "Scorched", "")}, g.Character("Bo").Stacks())
}

func TestTheHouseListGivesWayToTheGMsOwnAndARenameReachesTheStash(t *testing.T) {
	for _, game := range []string{"d20", "d10", "gurps"} {
		g := tabletest.New(t, game, "award stash credits=1000", "buy stash Comlink Blaster Pistol", "custom gear Comlink price=7", "buy stash Comlink",
			"describe stash Comlink x1 secret=Tapped", "custom gear Comlink name=Radio")
		assert.Equal(t, 1000-50-500-7, g.Stashed().Credits, game)
		assert.Equal(t, &model.Item{Name: "Radio", Quantity: 2, Described: []model.Described{{Quantity: 1, Particulars: model.Particulars{Secret: "Tapped"}}}}, g.Stash().Item("Radio"))
	}
}

func TestWhatIsWrittenOnAnItemSurvivesLyingOnTheMap(t *testing.T) {
	g := docks(t)
	g.Do("map Bay size=9x9", "token Ana 1,1", "token Bo 2,1", "give Ana Datapad x2", "describe Ana Datapad x1 secret=Bugged")
	had := g.Character("Ana").Stacks()
	g.Do("drop Ana Datapad", "pickup Bo Datapad anyway")
	assert.Equal(t, had, g.Character("Bo").Stacks())
}
