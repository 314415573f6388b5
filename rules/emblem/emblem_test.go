package emblem_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/assets"
	"holoscreen/internal/lists"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table/script"
	"holoscreen/table/view"
)

func TestEveryEmblemHasADrawing(t *testing.T) {
	files, err := fs.Glob(assets.Emblems, "emblems/*")
	require.NoError(t, err)
	assert.ElementsMatch(t, files, lists.Map(model.Emblems, func(e model.Emblem) string {
		return "emblems/" + strings.ReplaceAll(string(e), " ", "-") + ".svg"
	}))
}

// A character from format 1 has no Origin.
func TestEveryStockAntagonistAndRoleHasAnEmblemThatTheSheetAloneTells(t *testing.T) {
	for _, game := range []string{"m20", "d20", "d10", "gurps", "skirmish"} {
		g := tabletest.New(t, game)
		for i, stock := range g.Rules().Catalog(rules.Antagonists) {
			name := fmt.Sprint("Zed ", i)
			g.Do(fmt.Sprintf("npc %q from=%q", name, stock.Name))
			c := g.Character(name).Clone()
			assert.Contains(t, model.Emblems, stock.Emblem, stock.Name)
			assert.Equal(t, stock.Emblem, c.Origin, stock.Name)
			c.Origin = ""
			assert.Equal(t, stock.Emblem, g.Emblems().Of(c), "%s %s", game, stock.Name)
		}
		for _, role := range g.Rules().Repertoire().Roles {
			assert.Contains(t, model.Emblems, role.Emblem, role.Name)
		}
	}
}

func TestThePlayersSeeNoEmblemThatTellsASecret(t *testing.T) {
	for setup, want := range map[string][2]model.Emblem{
		`npc Zed from=Stormtrooper`:                                        {"trooper", "trooper"},
		`npc Zed from=Stormtrooper; set Zed ac=11 name="Zed Orr"`:          {"trooper", "trooper"},
		`npc Zed from="Battle Droid" alias=Stranger emblem=beast`:          {"beast", "person"},
		`npc Zed from=Assassin`:                                            {"assassin", "person"},
		`npc Zed from=Assassin emblem=assassin`:                            {"assassin", "assassin"},
		`npc Zed from=Assassin emblem=pilot; set Zed emblem=`:              {"assassin", "person"},
		`npc "Zed the Assassin" from=Assassin`:                             {"assassin", "assassin"},
		`npc "Jedi Master Zed" from=Assassin`:                              {"assassin", "jedi"},
		`npc "Darth Zed" from=Assassin`:                                    {"assassin", "sith"},
		`npc "Darth Zed" from=Assassin alias=Stranger`:                     {"assassin", "person"},
		`npc "Darthen Zed" from=Assassin`:                                  {"assassin", "person"},
		`npc Zed class=Soldier level=1`:                                    {"trooper", "person"},
		`npc Zed class=Soldier species=Droideka level=1`:                   {"heavy droid", "heavy droid"},
		`npc Zed class=Sith level=5 dark_side=30`:                          {"sith", "person"},
		`generate name=Zed force=dark`:                                     {"sith", "person"},
		`generate name=Zed role=Sniper species=Human; set Zed notes=Quiet`: {"sniper", "sniper"},
		`pc Zed class=Jedi`:                                                {"jedi", "jedi"},
	} {
		g := tabletest.New(t, "m20")
		g.Do(append(strings.Split(setup, "; "), "scene Bar")...)
		g.Do(fmt.Sprintf("here %q", g.Roster().List(model.NPC, model.PC)[0].Name), "live")
		seen, err := g.ViewFor(view.Viewer{})
		require.NoError(t, err)
		require.Len(t, seen.Members, 1, setup)
		assert.Equal(t, want, [2]model.Emblem{g.Emblems().Of(g.Fight().Combatants()[0].Character), seen.Members[0].Emblem}, setup)
	}
}

func TestAnUnknownEmblemIsRefused(t *testing.T) {
	g := tabletest.New(t, "m20")
	g.Do("npc Zed from=Assassin")
	_, err := script.Do(g.Table, "set Zed emblem=teapot")
	require.ErrorContains(t, err, "teapot")
}

func TestThePlayersTagsDependOnlyOnThoseWhomTheyKnow(t *testing.T) {
	g := tabletest.New(t, "m20")
	g.Do("pc Rex", "npc Rey from=Assassin", "scene Bar", "add Rex", "add Rey hidden", "map Bar size=9x9", "token Rex 1,1", "token Rey 3,3", "live")
	tags := func() (tags []string) {
		seen, err := g.ViewFor(view.Viewer{})
		require.NoError(t, err)
		for i, token := range seen.Map.Tokens {
			assert.Equal(t, seen.Members[i].Tag, token.Tag)
			tags = append(tags, token.Tag)
		}
		return tags
	}
	assert.Equal(t, []string{"Re"}, tags())
	g.Do("reveal Rey")
	assert.Equal(t, []string{"Rex", "Rey"}, tags())
}
