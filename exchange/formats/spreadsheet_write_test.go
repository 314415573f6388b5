package formats

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"holoscreen/model"
)

func TestFormulasStayText(t *testing.T) {
	bond := &model.Character{Name: "007", Kind: model.NPC, Notes: "=1+1", Secrets: "@home", Choices: model.Values{"hit_dice": model.Number(1), "attack": model.Number(-2)}}
	grid, _ := NewGrid(newGame(t, "m20").Set, []*model.Character{bond})
	csv, err := grid.Delimited(',')
	require.NoError(t, err)
	assert.Contains(t, string(csv), "'007,npc,1,-2,'=1+1,'@home")

	xlsx, err := grid.Workbook()
	require.NoError(t, err)
	book, err := excelize.OpenReader(bytes.NewReader(xlsx))
	require.NoError(t, err)
	rows, err := book.GetRows("Characters")
	require.NoError(t, err)
	assert.Equal(t, []string{"007", "npc", "1", "-2", "=1+1", "@home"}, rows[1])
	formula, err := book.GetCellFormula("Characters", "E2")
	require.NoError(t, err)
	assert.Empty(t, formula)
}

func TestAnyTextComesBackUnchanged(t *testing.T) {
	g := newGame(t, "m20")
	pieces := []string{"=", "'", `"`, "+", "-", "@", ",", ";", "(", ")", "7", "é", "<b>", "&amp;", "_x000D_", `\`, "a x2", "a b", "a (stowed)"}
	text := func(t *rapid.T, pieces []string) string {
		return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 4).Draw(t, "pieces"), "")
	}
	writers := map[string]func(Grid) ([]byte, error){
		"csv": func(grid Grid) ([]byte, error) { return grid.Delimited(',') }, "tsv": func(grid Grid) ([]byte, error) { return grid.Delimited('\t') }, "xlsx": Grid.Workbook,
	}
	rapid.Check(t, func(rt *rapid.T) {
		ana := &model.Character{Name: "Ana", Kind: model.NPC, Notes: text(rt, append(pieces, "a\n\tb")), Gear: []model.Item{{Name: "z" + text(rt, pieces[1:]), Quantity: 1}}}
		grid, _ := NewGrid(g.Set, []*model.Character{ana})
		data, err := writers[rapid.SampledFrom([]string{"csv", "tsv", "xlsx"}).Draw(rt, "format")](grid)
		require.NoError(rt, err)
		back, err := g.Read("input", data)
		require.NoError(rt, err)
		require.Len(rt, back.Characters, 1)
		assert.Equal(rt, ana.Notes, back.Characters[0].Notes)
		assert.Equal(rt, ana.Gear, back.Characters[0].Gear)
	})
}
