package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/table/view"
)

func TestAPlayersGrenadeCatchesTheHiddenWithoutTelling(t *testing.T) {
	type sight struct {
		Prompt  *view.Prompt
		Waiting *view.Waiting
	}
	for _, set := range []string{"m20", "d20", "d10", "gurps"} {
		for _, guard := range []struct {
			at     string
			caught int
		}{{"20,4", 0}, {"9,4", 1}} {
			throw := func(lurksAt string) (caught []model.ID, seen []sight) {
				g := tabletest.New(t, set, "pc Ana", `give Ana "Frag Grenade"`, "npc Lurker", "npc Guard", "scene Yard", "add Ana", "add Guard", "add Lurker hidden",
					"map Yard size=30x10", "token Ana 2,4", "token Guard "+guard.at, "token Lurker "+lurksAt, "live", "scene Next")
				ana := seatPlayers(t, g, "Ana")[0]
				action, _ := lists.Find(ana.own().Characters[0].Actions, func(a view.Action) bool { return a.Name == "Frag Grenade" })
				require.Equal(t, rules.Burst, action.Aim.Shape, set)
				require.NoError(t, ana.Act(table.Intent{Actor: "Ana", Action: action.Name, Toward: new(model.Pt(8.5, 4.5)), OwnDice: true}), set)
				for own := ana.own(); ; own = ana.own() {
					if seen = append(seen, sight{own.Prompt, own.Waiting}); own.Prompt == nil {
						break
					}
					ana.answer(table.Answer{Dice: "7"})
				}
				g.Do("note The GM does something else meanwhile.")
				require.Len(t, g.PendingRolls(), 1, set)
				use, _ := g.PendingRolls()[0].Use()
				return use.Targets, seen
			}
			caught, withLurker := throw("8,4")
			missed, without := throw("28,4")
			assert.Len(t, caught, guard.caught+1, set)
			assert.Len(t, missed, guard.caught, set)
			assert.Equal(t, without, withLurker, set)
		}
	}
}

func TestOnlyAnAreaIsAimedAtAPlaceInView(t *testing.T) {
	_, ana, _ := yard(t, `give Ana "Frag Grenade"`, "map Yard size=30x10", "token Ana 2,4", "live")
	aim := func(action string, x float64) error {
		return ana.Act(table.Intent{Actor: "Ana", Action: action, Toward: new(model.Pt(x, 4.5))})
	}
	assert.Equal(t, table.Denial("that is not aimed at a place"), aim("Blaster Pistol", 8.5))
	assert.Equal(t, table.Denial("you cannot see that place"), aim("Frag Grenade", 31))
}

func TestAPlayerHandsGearToTheStash(t *testing.T) {
	_, ana, bo := yard(t, "live")
	require.Equal(t, []string{"Bo", "Party stash"}, ana.own().Companions)
	require.NoError(t, ana.HandOver("Ana", "Blaster Pistol", 1, "Party stash"))
	assert.Empty(t, ana.own().Characters[0].Gear)
	assert.Equal(t, "Blaster Pistol", bo.own().Stash[0].Name)
}

func TestAPlayersArcNeedsSomeoneInSightAndThenCatchesAll(t *testing.T) {
	g := tabletest.New(t, "d10", "pc Ana", `learn Ana "Force Slam"`, `learn Ana "Battle Meditation"`, "npc Guard", "npc Lurker", "npc Skulker",
		"scene Yard", "add Ana", "add Guard", "add Lurker hidden", "add Skulker hidden", "map Yard size=20x10", "token Ana Guard Lurker Skulker 5,4 7,4 6,4 3,4", "live")
	ana := seatPlayers(t, g, "Ana")[0]
	caught := func(intent table.Intent) []model.ID {
		require.NoError(t, ana.Act(intent))
		defer g.PendingRolls()[0].Discard()
		assert.Equal(t, "Ana: "+intent.Action+" on Guard", ana.own().Waiting.Occasion)
		use, _ := g.PendingRolls()[0].Use()
		return use.Targets
	}
	guard, lurker, skulker := g.Character("Guard").ID, g.Character("Lurker").ID, g.Character("Skulker").ID
	slam := func(x float64) table.Intent {
		return table.Intent{Actor: "Ana", Action: "Force Slam", Toward: new(model.Pt(x, 4.5))}
	}
	assert.Equal(t, table.Denial("Force Slam needs a target"), ana.Act(slam(3.5)), "as it would if nobody hid there")
	assert.ElementsMatch(t, []model.ID{guard, lurker}, caught(slam(7.5)))
	assert.ElementsMatch(t, []model.ID{guard, lurker, skulker}, caught(table.Intent{Actor: "Ana", Action: "Battle Meditation"}))
}
