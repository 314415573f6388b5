package formats

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"holoscreen/model"
)

// The formats that every spreadsheet has, by their numbers.
const (
	wholeFormat   = 1
	percentFormat = 9
	dateFormat    = 14
	moneyFormat   = 37
)

// streamed writes rows as a program would, whose formulas have no results.
func streamed(t *testing.T, rows func(styled func(value any, format int) excelize.Cell) [][]any, merged ...[2]string) string {
	book := excelize.NewFile()
	writer, err := book.NewStreamWriter("Sheet1")
	require.NoError(t, err)
	for i, row := range rows(func(value any, format int) excelize.Cell {
		style, err := book.NewStyle(&excelize.Style{NumFmt: format})
		require.NoError(t, err)
		return excelize.Cell{StyleID: style, Value: value}
	}) {
		require.NoError(t, writer.SetRow(fmt.Sprint("A", i+1), row))
	}
	for _, area := range merged {
		require.NoError(t, writer.MergeCell(area[0], area[1]))
	}
	flushed := writer.Flush()
	out, err := book.WriteToBuffer()
	require.NoError(t, errors.Join(flushed, err))
	return out.String()
}

func TestAWorkbookIsReadAsItsSheetShowsIt(t *testing.T) {
	g := newGame(t, "m20")
	g.read(streamed(t, func(styled func(any, int) excelize.Cell) [][]any {
		return [][]any{
			{"name", "kind", "level", "class", "credits", "notes", "share"},
			{"Ana", "npc", excelize.Cell{Formula: "2+3"}, "Soldier", styled(1500, moneyFormat), styled(46095, dateFormat), styled(0.25, percentFormat)},
			{"Bo", "pc", 4, "Jedi", 7, excelize.Cell{Formula: `A3&"!"`}},
			{"Cy"},
		}
	}, [2]string{"B3", "B4"}, [2]string{"C3", "C4"}, [2]string{"D3", "D4"}, [2]string{"F3", "G3"}))
	g.values("Ana", map[string]int{"level": 5, "credits": 1500})
	assert.Equal(t, "2026-03-14", g.character("Ana").Notes)
	assert.Equal(t, "share: 25%", g.character("Ana").Secrets)
	assert.Equal(t, "Bo!", g.character("Bo").Notes)
	assert.Empty(t, g.character("Bo").Secrets)
	g.values("Cy", map[string]int{"level": 4})
	assert.Equal(t, model.PC, g.character("Cy").Kind)
	assert.Equal(t, "Jedi", g.character("Cy").Choices.Text("class"))
}

func TestAFormatDoesNotMakeAWholeNumberOfWhatIsNone(t *testing.T) {
	faults := newGame(t, "m20").try(streamed(t, func(styled func(any, int) excelize.Cell) [][]any {
		return [][]any{{"name", "credits"}, {"Ana", styled(46095, dateFormat)}, {"Bo", styled(2.5, wholeFormat)}, {"#REF!", 1}}
	})).Faults
	require.Len(t, faults, 3)
	assert.Contains(t, faults[0], `not "2026-03-14"`)
	assert.Contains(t, faults[1], `not "2.5"`)
	assert.Contains(t, faults[2], "gives #REF!")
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

func TestTextInAWorkbookHasItsThousandsReadAsInCSV(t *testing.T) {
	g := newGame(t, "m20")
	g.read(streamed(t, func(func(any, int) excelize.Cell) [][]any {
		return [][]any{{"name", "class", "credits"}, {"Ana", "Jedi", "12.000"}, {"Bo", "Jedi", "1.500"}, {"Cy", "Jedi", 12.0}}
	}))
	for name, want := range map[string]int{"Ana": 12_000, "Bo": 1500, "Cy": 12} {
		g.values(name, map[string]int{"credits": want})
	}
}
