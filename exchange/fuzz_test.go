package exchange

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/exchange/formats"
	"holoscreen/internal/tabletest"
	"holoscreen/rules/games"
	"holoscreen/table"
)

// FuzzImport wants any input to be refused, or to give characters whose sheets can be shown and who come back from JSON.
func FuzzImport(f *testing.F) {
	var campaigns []*tabletest.Game
	for _, set := range games.All() {
		g := tabletest.New(f, set.ID, "npc Ana notes=Tall", "effect Ana Dazed", "fight Docks", "add Ana x2", "map Pier size=6x4", "wall 1,1 2,2", "token", "fog sight",
			"hurt Ana 1", "page Plan text=Run", "map Shed size=2x2", "map Pier")
		require.NoError(f, g.File().DisableSync())
		campaigns = append(campaigns, g)
		f.Add([]byte(whole(f, g, JSON)))
		f.Add([]byte(whole(f, g, CSV)))
	}
	addSamples(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, g := range campaigns {
			p, err := Read(g.Table, Text("input", data))
			if err != nil {
				continue
			}
			p.ResolveClashes(table.KeepBoth)
			if result, err := g.Table.Do(p.Import); err != nil || !result.Changed {
				continue
			}
			assert.NotEmpty(t, render(t, g, Export{Selection: g.Bundles().Everything()}, Markdown))
			assert.Empty(t, plan(t, g, whole(t, g, JSON)).Faults)
			_, err = g.Table.Do(table.Undo{})
			require.NoError(t, err)
			assert.Equal(t, []string{"Ana"}, names(g))
		}
	})
}

// FuzzReaders is FuzzImport without the campaign, and so gets much further into spreadsheets and GCS files.
func FuzzReaders(f *testing.F) {
	var readers []formats.Reader
	for _, game := range []string{"m20", "gurps"} {
		readers = append(readers, formats.Reader{Set: tabletest.New(f, game).Rules(), Validate: table.CheckImported, ValidatePage: table.CheckPage})
	}
	addSamples(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, reader := range readers {
			found, err := reader.Read("input", data)
			if err != nil {
				continue
			}
			for _, c := range found.Characters {
				require.NoError(t, table.CheckImported(c))
				assert.NotEmpty(t, reader.Set.Sheet(c).Sections)
			}
		}
	})
}

func addSamples(f *testing.F) {
	f.Add([]byte(crew))
	f.Add([]byte("Foes\n\n| Name | Hit Points | Size | Gear |\n|---|---|---|---|\n| Rat | 12/20 | Large | Knife x2; Comlink (stowed) |"))
	f.Add([]byte("Rat\n10 (1d4) +0 (bite 1d2)\n\nBo: Human Jedi 1\nSTR: 10 DEX: 9 MND: 8 HP: 12\nGEAR: Lightsaber\nCombat: AC 10 AT +2 (2d8)"))
	f.Add([]byte(`{"version":5,"attributes":[{"attr_id":"dx","calc":{"value":12}},{"attr_id":"hp","damage":2,"calc":{"value":9}}],"calc":{"dodge":[9]},
		"skills":[{"name":"Art","difficulty":"iq/h","calc":{"level":9}}],"traits":[{"name":"Horn","levels":"2","weapons":[{"id":"w","calc":{"level":9,"parry":"8U","damage":"2dx2(3) imp"}}]}]}`))
}
