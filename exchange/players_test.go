package exchange

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/games"
	"holoscreen/table"
)

func TestPlayersSeeNoSecrets(t *testing.T) {
	g := tabletest.New(t, "m20", `pc Ana class=Soldier str=10 dex=14 hp_rolls=4 notes="Likes tea" gm_notes=Heir`, "give Ana Blaster",
		`npc Vexis max_hp=77 ac=19 alias="The stranger" notes=Plotting`, "npc Lurker", "fight Docks", "add Ana", "add Vexis", "add Lurker hidden", "live",
		"hurt Vexis 3", "hurt Lurker 1", "note Rain falls")
	export := Export{Selection: g.Bundles().Everything()}
	all := render(t, g, export, Markdown)
	export.Public = true
	public := render(t, g, export, Markdown)
	for _, secret := range []string{"Heir", "Vexis", "77", "AC 19", "Plotting", "Lurker"} {
		assert.Contains(t, all, secret)
		assert.NotContains(t, public, secret)
	}
	for _, known := range []string{"## Ana", "AC 12", "HP 14/14", "Blaster Pistol +4 (2d6+1)", "Likes tea", "## The stranger", "## Game night 1", "Rain falls"} {
		assert.Contains(t, public, known)
	}
	_, _, err := export.Render(g.Table, JSON)
	assert.ErrorContains(t, err, "only Markdown")
}

func TestPlayersGetNoFightNameAndNoLabelOfTheGMs(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			source := tabletest.New(t, set.ID, "pc Ana", "npc Quill", "npc Guard", "fight Quill ambush", "add Ana", "add Quill hidden", "add Guard", "start",
				"effect Ana Watched by Quill")
			condition := source.Rules().Catalog(rules.Conditions)[0].Name
			source.Do("end", "end night", "effect Ana "+condition, "note The ship is safe", "secret Quill lives", "page Quill text=Quill", "map Quill size=4x4")
			for _, g := range []*tabletest.Game{source, importedFrom(t, source)} {
				all := render(t, g, Export{Selection: g.Bundles().Everything()}, Markdown)
				assert.Contains(t, all, "Quill ambush")
				assert.Contains(t, all, "**Conditions:** Watched by Quill")

				public := render(t, g, Export{Selection: g.Bundles().Everything(), Public: true}, Markdown)
				assert.NotContains(t, public, "Quill")
				assert.Regexp(t, `\*\*Conditions:\*\* .*`+condition, public)
				assert.Contains(t, public, "The fight begins")
				recap := strings.Join(g.Do("recap 1").Lines, " ")
				assert.Contains(t, recap, "The fight begins")
				assert.NotContains(t, recap, "Quill")
			}
		})
	}
}

func TestALogOfSecretsExportsAsAnEmptyOneDoes(t *testing.T) {
	export := Export{Selection: table.Selection{Log: true}, Public: true}
	for _, g := range []*tabletest.Game{tabletest.New(t, "m20"), tabletest.New(t, "m20", "secret Quill lives", "roll 3d6")} {
		assert.Equal(t, "There is nothing to tell yet.\n", render(t, g, export, Markdown))
	}
}

func TestCampaignsThatDifferOnlyInSecretsGiveThePlayersTheSameBytes(t *testing.T) {
	export := func(secret, ac string, lurkers int, asides ...string) string {
		g := tabletest.New(t, "m20", "pc Ana class=Soldier hp_rolls=4 gm_notes="+secret, "give Ana Blaster", "npc Guard ac="+ac+" max_hp=40",
			"npc Lord"+secret+` alias="The stranger" notes=`+secret, "npc Sniper"+secret, "scene Docks"+secret+" title=Harbour", "add Ana", "add Lord"+secret,
			"add Sniper"+secret+" hidden", fmt.Sprintf("add Guard x%d hidden", lurkers), "live")
		g.Do(asides...)
		g.Do(fmt.Sprintf(`reveal "Guard %d"`, lurkers), `reveal "Guard 1"`, "start Ana=20", `use Ana Blaster on "Guard 1" check=19 damage=3 anyway`)
		g.Do(asides...)
		g.Do("end", "note They meet Lord"+secret, "scene Vault"+secret+" title="+secret, "add Ana", "npc Boss"+secret, "add Boss"+secret, "add Guard x"+ac)
		selection := table.Selection{Scenes: g.Bundles().Everything().Scenes, Log: true}
		return render(t, g, Export{Selection: selection, Public: true}, Markdown) + strings.Join(g.Do("recap 1").Lines, " ")
	}
	public := export("Quill", "5", 2)
	assert.Equal(t, public, export("Zorn", "9", 5, "roll 3d6", "secret Zorn lives", "hurt SniperZorn 1"))
	assert.Regexp(t, "(?s)## Ana\n.*## Guard A\n\n## Guard B\n\n## The stranger\n\n## Game night 1\n.*Guard B.*They meet The stranger", public)
}

func TestThePlayersGetNothingOfASceneInPreparation(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana", "npc Guard", "scene Docks", "add Ana", "add Guard x2")
	scenes := Export{Selection: table.Selection{Scenes: g.Bundles().Everything().Scenes}, Public: true}
	assert.Equal(t, "There is nothing to tell yet.\n", render(t, g, scenes, Markdown))
	named := Export{Selection: table.Selection{Characters: []model.ID{g.Character("Guard 2").ID}}, Public: true}
	assert.Equal(t, "## Guard\n", render(t, g, named, Markdown), "one whom the GM names, without the GM's number")
}
