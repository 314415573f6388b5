package exchange

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/rules"
	"holoscreen/rules/games"
	"holoscreen/table"
)

func TestPlayersSeeNoSecrets(t *testing.T) {
	g := tabletest.New(t, "m20", `pc Ana class=Soldier str=10 dex=14 hp_rolls=4 notes="Likes tea" gm_notes=Heir`, "give Ana Blaster",
		`npc Vexis max_hp=77 ac=19 alias="The stranger" notes=Plotting`, "npc Lurker", "fight Docks", "add Ana", "add Vexis", "add Lurker hidden",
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
				assert.Contains(t, all, "Quill ambush begins")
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
		assert.Equal(t, "The log has nothing to tell yet.\n", render(t, g, export, Markdown))
	}
}
