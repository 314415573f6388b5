package table_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/games"
	"holoscreen/table"
)

// stored is all that the campaign holds but its log, as JSON.
func stored(t *testing.T, g *tabletest.Game) string {
	t.Helper()
	all := g.Bundles().Everything()
	all.Log = false
	bundle, err := g.Bundles().Make(all)
	require.NoError(t, err)
	text, err := json.Marshal([]any{bundle, g.Character("Ana 1").Gear, g.Character("Ana 1").Learned, g.Character("Ana 1").Choices})
	require.NoError(t, err)
	return string(text)
}

// take puts a custom entry on Ana's sheet in each way that the rules offer it, with a modifier on each value that it brings.
func take(g *tabletest.Game, name string) {
	had := g.Sheet("Ana")
	for shelf, verb := range map[rules.CatalogKind]string{rules.Gear: "give", rules.Learnable: "learn", rules.Conditions: "effect", rules.VehicleParts: "fit"} {
		for _, option := range g.Rules().Catalog(shelf) {
			if option.Name == name {
				g.Do(fmt.Sprintf("%s Ana %q", verb, name))
			}
		}
	}
	for _, field := range g.Rules().FieldsOf(g.Character("Ana")) {
		for _, option := range field.Options {
			if option.Name == name {
				g.Do(fmt.Sprintf("set Ana %s=%q", field.Key, name))
			}
		}
	}
	for _, stat := range g.Sheet("Ana").Stats() {
		if _, old := had.Stat(stat.Key); !old {
			_, _ = g.Table.Do(table.Modify{ID: g.Character("Ana").ID, Modifier: model.Modifier{Key: stat.Key, Amount: 2}}) // some take none
		}
	}
}

func numbersOf(g *tabletest.Game, name string) (numbers []string) {
	for _, stat := range g.Sheet(name).Stats() {
		numbers = append(numbers, stat.Text())
	}
	return numbers
}

func TestARenameReachesEverySheetInEveryGameAndUndoes(t *testing.T) {
	for _, listing := range games.All() {
		for _, template := range tabletest.New(t, listing.ID).Rules().About().Templates {
			t.Run(listing.ID+"/"+template.Kind, func(t *testing.T) {
				ana := "npc Ana"
				if template.Kind == rules.KeyFrame || template.Kind == rules.KindPart {
					ana = "vehicle Ana"
				}
				g := tabletest.New(t, listing.ID, ana, "pc Bo", "custom "+template.Kind+` "Qux & Zed"`)
				take(g, "Qux & Zed")
				g.Do("fight Docks", "add Bo", "add Ana x2", "start")
				_, _ = g.Table.Do(table.Use{Actor: g.Character("Ana").ID, Action: "Qux & Zed", Targets: []model.ID{g.Character("Bo").ID}, Anyway: true}) // if it is an action
				before, numbers := stored(t, g), numbersOf(g, "Ana")
				require.Greater(t, strings.Count(before, "Qux"), 1)

				g.Do("custom " + template.Kind + ` "Qux & Zed" name="Wib & Zed"`)
				assert.Equal(t, strings.NewReplacer("Qux", "Wib", "qux", "wib").Replace(before), stored(t, g))
				assert.Equal(t, numbers, numbersOf(g, "Ana"))
				g.Do("undo")
				assert.Equal(t, before, stored(t, g))
			})
		}
	}
}

func TestARenameReachesOtherContentAndTheCountsOfUses(t *testing.T) {
	g := tabletest.New(t, "d20", "pc Ana", "pc Bo", "custom condition Braced defense=2", "custom power Ward target=Ally condition=Braced once=yes",
		`custom power "Great Ward" target=Ally once=yes`, "set Ana gift_ward=yes gift_great_ward=yes", "use Ana Ward on Bo", `use Ana "Great Ward" on Bo`)
	g.Do("custom condition Braced name=Guarded", "custom power Ward name=Aegis cost=1")
	assert.Equal(t, []string{"Guarded"}, g.Conditions("Bo"))
	g.Refused("use Ana Aegis on Bo", "already worked")
	g.Refused(`use Ana "Great Ward" on Bo`, "already worked")
	assert.True(t, g.Character("Ana").Choices.On("gift_aegis"))
	assert.False(t, g.Character("Ana").Choices.Has("gift_ward"))
	aegis := g.Campaign().Customs[1]
	assert.Equal(t, []any{"Aegis", "Guarded", 1}, []any{aegis.Name, aegis.Values.Text("condition"), aegis.Values.Int("cost")})
}

func TestARenameLeavesWhatOnlySharesTheName(t *testing.T) {
	g := tabletest.New(t, "d20", "pc Ana location=Ion", "give Ana Ion anyway", "custom condition Ion", "effect Ana Ion", "custom weapon wounds", "hurt Ana 3")
	hp := g.Value("Ana", "hp")
	g.Do("custom condition Ion name=Zapped", "custom weapon wounds name=Pike")
	ana := g.Character("Ana")
	assert.Equal(t, []any{"Ion", 1, true, hp}, []any{ana.Choices.Text("location"), ana.Quantity("Ion"), ana.Has("Zapped"), g.Value("Ana", "hp")})
}

func TestARenameJoinsItemsThatAlreadyHaveTheNewName(t *testing.T) {
	g := tabletest.New(t, "d20", "pc Ana", "give Ana Cord anyway", "custom gear Rope", "give Ana Rope x2", "custom gear Rope name=Cord")
	assert.Equal(t, []model.Item{{Name: "Cord", Quantity: 3}}, g.Character("Ana").Gear)
}

func TestARenameReachesTheFreeEntriesThatUseAWeapon(t *testing.T) {
	g := tabletest.New(t, "gurps", "pc Ana", "custom weapon Pike", "give Ana Pike", `write Ana weapon "Pike (Thrust)" level=14`, "write Ana skill Pike")
	g.Do("custom weapon Pike name=Glaive")
	own := g.Character("Ana").Own
	assert.Equal(t, []string{"Glaive (Thrust)", "Pike"}, []string{own[0].Name, own[1].Name})
}

func TestANewNameMustBeFree(t *testing.T) {
	g := tabletest.New(t, "d20", "pc Ana", "custom weapon Pike", "custom gear Rope", "give Ana Pike")
	g.Refused("custom weapon Pike name=Rope", "already have")
	g.Refused("custom weapon Pike name=Prone", "already have")
	g.Refused("custom weapon Rope name=Whip", "Rope")
	g.Refused("custom weapon Pike name=", "name")
	g.Do("custom weapon Pike name=PIKE")
	assert.Equal(t, 1, g.Character("Ana").Quantity("PIKE"))
}

func TestALineFromBeforeARenameCanStillBeCorrected(t *testing.T) {
	g := tabletest.New(t, "d20", "pc Ana", "npc Vex max_hp=30", "custom condition Dazed", "custom armour Vest dr=1", "custom power Jolt damage=1d6 condition=Dazed",
		"learn Ana Jolt", "give Vex Vest")
	line := g.Do("use Ana Jolt on Vex damage=4").Log[0].Seq
	g.Do("hurt Vex 2", "give Vex Vest")
	g.Do("custom condition Dazed name=Reeling", "custom armour Vest name=Mail")

	g.Do(fmt.Sprintf("amend %d amount=10", line))
	g.Values("Vex", map[string]int{"hp": 18})
	assert.Equal(t, []string{"Reeling"}, g.Conditions("Vex"))
	g.Do(fmt.Sprintf("strike %d", line))
	g.Values("Vex", map[string]int{"hp": 28})
	assert.Empty(t, g.Conditions("Vex"))
	assert.Equal(t, []model.Item{{Name: "Mail", Quantity: 2}}, g.Character("Vex").Gear)
}
