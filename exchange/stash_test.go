package exchange_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/exchange"
	"holoscreen/internal/tabletest"
	"holoscreen/table"
)

func hoarders(t *testing.T, secrets ...string) *tabletest.Game {
	g := tabletest.New(t, "m20", "pc Ana", "give Ana Datapad x2 description=Scorched", "give stash Knife x2", "award stash credits=7")
	g.Do(secrets...)
	return g
}

var itemSecrets = []string{"describe Ana Datapad x1 secret=Bugged", "describe stash Knife x1 secret=Poisoned"}

func rendered(t *testing.T, g *tabletest.Game, format exchange.Format, public bool) []byte {
	selection := g.Bundles().Everything()
	selection.Log = public
	data, _, err := exchange.Export{Selection: selection, Public: public}.Render(g.Table, format)
	require.NoError(t, err)
	return data
}

func importAgain(t *testing.T, g *tabletest.Game, data []byte, onClash table.OnClash) error {
	plan, err := exchange.Read(g.Table, exchange.Text("export", data))
	require.NoError(t, err)
	plan.ResolveClashes(onClash)
	_, err = g.Table.Do(plan.Import)
	return err
}

func TestAnExportForThePlayersIsTheSameWithAndWithoutSecretsOnItems(t *testing.T) {
	plain, secretive := hoarders(t), hoarders(t, itemSecrets...)
	export := func(g *tabletest.Game) string {
		data, _, err := exchange.Export{Selection: table.Selection{Characters: g.Bundles().Everything().Characters, Stash: true}, Public: true}.Render(g.Table, exchange.Markdown)
		require.NoError(t, err)
		return string(data)
	}
	assert.Equal(t, export(plain), export(secretive))
	assert.Contains(t, export(secretive), "Datapad ×2: Scorched")
	assert.Contains(t, export(secretive), "## Party stash\n\n- **Credits:** 7\n- **Gear:** Knife ×2\n")
	assert.NotContains(t, string(rendered(t, secretive, exchange.Markdown, true)), "Bugged")
	assert.Contains(t, string(rendered(t, secretive, exchange.Markdown, false)), "Knife (secret: Poisoned)")
}

func TestTheStashAndSecretsOnItemsSurviveExportAndImport(t *testing.T) {
	from, to := hoarders(t, itemSecrets...), tabletest.New(t, "m20")
	data := rendered(t, from, exchange.JSON, false)
	require.NoError(t, importAgain(t, to, data, table.Refuse))
	assert.Equal(t, from.Stashed(), to.Stashed())
	assert.Equal(t, from.Character("Ana").Gear, to.Character("Ana").Gear)

	to.Do("award stash credits=1")
	require.NoError(t, importAgain(t, to, data, table.KeepBoth))
	assert.Equal(t, 15, to.Stashed().Credits)
	assert.Equal(t, 4, to.Stash().Quantity("Knife"))
	require.NoError(t, importAgain(t, to, data, table.Replace))
	assert.Equal(t, from.Stashed(), to.Stashed())

	require.NoError(t, importAgain(t, to, rendered(t, from, exchange.CSV, false), table.Replace))
	assert.Equal(t, from.Character("Ana").Gear, to.Character("Ana").Gear, "a spreadsheet has no place for them, and leaves them alone")
}

func TestAStashThatDescribesMoreThanItHoldsIsRefused(t *testing.T) {
	g := tabletest.New(t, "m20")
	data := `{"format": "holoscreen", "version": 2, "rules": "m20", "stash": {"gear": [{"name": "Knife", "quantity": 1, "described": [{"quantity": 2, "secret": "x"}]}]}}`
	require.ErrorContains(t, importAgain(t, g, []byte(data), table.Refuse), "the described quantity of Knife")
}
