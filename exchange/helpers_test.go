package exchange

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/table"
)

func plan(t testing.TB, g *tabletest.Game, data string) *Plan {
	t.Helper()
	p, err := Read(g.Table, Text("input.txt", []byte(data)))
	require.NoError(t, err)
	return p
}

// bring imports data that must have no faults, and settles every clash alike.
func bring(t testing.TB, g *tabletest.Game, data string, fate table.OnClash) *Plan {
	t.Helper()
	p := plan(t, g, data)
	require.Empty(t, p.Faults)
	p.ResolveClashes(fate)
	_, err := g.Table.Do(p.Import)
	require.NoError(t, err)
	return p
}

func render(t testing.TB, g *tabletest.Game, export Export, format Format) string {
	t.Helper()
	data, _, err := export.Render(g.Table, format)
	require.NoError(t, err)
	return string(data)
}

func whole(t testing.TB, g *tabletest.Game, format Format) string {
	t.Helper()
	all := g.Bundles().Everything()
	all.Log = format == JSON
	return render(t, g, Export{Selection: all}, format)
}

func names(g *tabletest.Game) (all []string) {
	for _, listing := range g.Roster().List(model.PC, model.NPC) {
		all = append(all, listing.Name)
	}
	return all
}

func square(t testing.TB) []byte {
	t.Helper()
	var out bytes.Buffer
	require.NoError(t, png.Encode(&out, image.NewGray(image.Rect(0, 0, 4, 4))))
	return out.Bytes()
}
