package exchange

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/table"
)

const crew = `name,kind,species,class,str,dex,hp_rolls,credits,gear,powers,tags
Zoë,pc,Wookiee,Soldier,13,12,5,1500,"Bowcaster, Medpac x2",,crew
Ilum,,Human,Jedi,10,14,3,0,Lightsaber,Force Push,"temple, elder"
`

func saved(t *testing.T, as encoding.Encoding, text string) string {
	out, err := as.NewEncoder().String(text)
	require.NoError(t, err)
	return out
}

func workbook(t *testing.T, rows ...[]any) string {
	book := excelize.NewFile()
	_, err := book.NewSheet("Crew")
	require.NoError(t, err)
	require.NoError(t, book.SetCellStr("Sheet1", "A1", "Read me"))
	for i, row := range rows {
		require.NoError(t, book.SetSheetRow("Crew", fmt.Sprint("B", 2*i+1), &row))
	}
	out, err := book.WriteToBuffer()
	require.NoError(t, err)
	return out.String()
}

func TestEveryFormGivesTheSameCharacters(t *testing.T) {
	g := tabletest.New(t, "m20")
	bring(t, g, crew, table.Unsettled)
	g.Values("Zoë", map[string]int{"str": 17, "dex": 11, "max_hp": 22, "credits": 1500})
	assert.Equal(t, []model.Item{{Name: "Bowcaster", Quantity: 1}, {Name: "Medpac", Quantity: 2}}, g.Character("Zoë").Gear)
	assert.Equal(t, model.NPC, g.Character("Ilum").Kind)
	assert.True(t, g.Character("Ilum").Knows("Force Push"))
	want, tabs := whole(t, g, JSON), strings.ReplaceAll(crew, ",", "\t")
	tabs = strings.ReplaceAll(tabs, "\t ", "; ")

	for form, data := range map[string]string{
		"semicolons":     "sep=;\n" + strings.ReplaceAll(crew, ",", ";"),
		"tabs":           tabs,
		"UTF-16":         saved(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), strings.ReplaceAll(tabs, "\n", "\r\n")),
		"from a chat":    "```csv\n" + crew + "```\n",
		"total":          crew + "Total,,,,23,26,8,1500\n",
		"mark":           "\ufeff" + crew,
		"old Mac":        strings.ReplaceAll(crew, "\n", "\r"),
		"title":          "Our crew; by name,,\nName\n\n" + crew,
		"empty rows":     strings.ReplaceAll(crew, "\n", "\n\n,,,\n"),
		"labels":         strings.NewReplacer("name", "NAME", "hp_rolls", "HP dice", "Wookiee", "wookiee", "pc", "PC").Replace(crew),
		"spaces":         strings.ReplaceAll(crew, ",", " , "),
		"dressed number": strings.NewReplacer("1500", `"1,500"`, "13", "13.0", "14", "1.4E+01", "12", "１２").Replace(crew),
		"workbook": workbook(t, []any{"The crew"}, []any{"Tags", "Name", "Kind", "Species", "Class", "STR", "DEX", "HP dice", "Credits", "Gear", "Powers"},
			[]any{"crew", "Zoë", "pc", "Wookiee", "Soldier", 13, "12", 5.0, 1500, "Bowcaster\n2x Medpac"},
			[]any{"temple;elder", "Ilum", nil, "Human", "Jedi", 10, 14, 3, 0, "lightsaber", "force push"}),
	} {
		t.Run(form, func(t *testing.T) {
			g.Do("undo")
			bring(t, g, data, table.Unsettled)
			assert.Equal(t, want, whole(t, g, JSON))
		})
	}
}

func TestAFaultNamesItsRow(t *testing.T) {
	g := tabletest.New(t, "m20")
	p := plan(t, g, "Foes\n\nname,ac,kind,notes\nAna,12,,\"two\nlines\"\nBo,high\n,12\nCy,12,droid\nDee,12,npc,tall, thin\nE=mc,12\n")
	require.Len(t, p.Faults, 5)
	for i, want := range []string{"row 5: ac must be", "row 6: it has no name", "row 7: kind must be", "row 8: “thin” is in a column with no heading", "row 9: a name cannot contain ="} {
		assert.Contains(t, p.Faults[i], want)
	}
	for data, want := range map[string]string{"name,ac\nAna,1\n\"Bo,2\nCy,3\n": "line 3 has a quotation mark", "name,ac,AC\nAna,1,2": "both give ac"} {
		_, err := Read(g.Table, Text("input", []byte(data)))
		assert.ErrorContains(t, err, want)
	}
}

func TestWhatIsNotKnownGoesIntoTheGMsNotes(t *testing.T) {
	g := tabletest.New(t, "m20")
	p := bring(t, g, "name,from,Home world,powers,notes,gear\nTK-7,Stormtrooper,Kamino,Juggling,Bored,6\" ruler", table.Unsettled)
	assert.Equal(t, "Bored", g.Character("TK-7").Notes)
	assert.Equal(t, "Home world: Kamino\nPowers: Juggling", g.Character("TK-7").Secrets)
	assert.Equal(t, 1, g.Character("TK-7").Quantity(`6" ruler`))
	assert.Len(t, p.Warnings, 3)
	g.Values("TK-7", map[string]int{"ac": 16})
}

func TestHealthWithoutItsDiceIsTheMaximum(t *testing.T) {
	g := tabletest.New(t, "m20")
	bring(t, g, "name,class,str,hp_rolls,hp\nAna,Soldier,10,,11\nBo,Soldier,10,6,11\nCy,Soldier,10,6,30", table.Unsettled)
	g.Values("Ana", map[string]int{"hp": 11, "max_hp": 11})
	g.Values("Bo", map[string]int{"hp": 11, "max_hp": 16})
	g.Values("Cy", map[string]int{"hp": 30, "max_hp": 30})
}

func TestFormulasStayText(t *testing.T) {
	g := tabletest.New(t, "m20", `npc 007 notes="=1+1" gm_notes=@home attack=-2`)
	assert.Contains(t, whole(t, g, CSV), "'007,npc,1,-2,'=1+1,'@home")
	book, err := excelize.OpenReader(bytes.NewReader([]byte(whole(t, g, XLSX))))
	require.NoError(t, err)
	rows, err := book.GetRows("Characters")
	require.NoError(t, err)
	assert.Equal(t, []string{"007", "npc", "1", "-2", "=1+1", "@home"}, rows[1])
	formula, err := book.GetCellFormula("Characters", "E2")
	require.NoError(t, err)
	assert.Empty(t, formula)
}

func TestAnyTextComesBackUnchanged(t *testing.T) {
	g := tabletest.New(t, "m20", "npc Ana")
	pieces := []string{"=", "'", `"`, "+", "-", "@", ",", ";", "(", ")", "7", "é", "<b>", "&amp;", "_x000D_", `\`, "a x2", "a b", "a (stowed)"}
	text := func(t *rapid.T, pieces []string) string {
		return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 4).Draw(t, "pieces"), "")
	}
	rapid.Check(t, func(rt *rapid.T) {
		id, notes, item := g.Character("Ana").ID, text(rt, append(pieces, "a\n\tb")), "z"+text(rt, pieces[1:])
		_, err := g.Table.Do(table.Together{Commands: []table.Command{table.Edit{ID: id, Details: table.Details{Notes: &notes}}, table.Give{ID: id, Items: []string{item}}}})
		require.NoError(rt, err)
		defer g.Do("undo")
		back := plan(t, g, whole(t, g, rapid.SampledFrom([]Format{CSV, TSV, XLSX}).Draw(rt, "format"))).Arrivals[0].Character
		assert.Equal(rt, notes, back.Notes)
		assert.Equal(rt, []model.Item{{Name: item, Quantity: 1}}, back.Gear)
	})
}

func BenchmarkImportOfTheMostRows(b *testing.B) {
	var rows strings.Builder
	rows.WriteString("name,hit_dice,ac,gear\n")
	for i := range 20_000 {
		fmt.Fprintf(&rows, "Guard %d,2,14,Blaster Rifle\n", i)
	}
	for b.Loop() {
		bring(b, tabletest.New(b, "m20"), rows.String(), table.Unsettled)
	}
}
