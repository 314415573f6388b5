package formats

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"
)

// Workbook writes a grid as .xlsx, in which text is never taken for a formula.
func (g Grid) Workbook() (data []byte, err error) {
	const sheet, textFormat = "Characters", 49
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	bold, err1 := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	plain, err2 := book.NewStyle(&excelize.Style{NumFmt: textFormat}) // stays text when it is edited, too
	if err := errors.Join(err1, err2, book.SetSheetName(book.GetSheetName(0), sheet)); err != nil {
		return nil, err
	}
	writer, err := book.NewStreamWriter(sheet)
	if err != nil {
		return nil, err
	}
	frozen := &excelize.Panes{Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight"}
	if err := errors.Join(writer.SetColWidth(1, 1, 26), writer.SetPanes(frozen)); err != nil {
		return nil, err
	}
	for i, cells := range g {
		style, values := plain, make([]any, len(cells))
		if i == 0 {
			style = bold
		}
		for j, cell := range cells {
			if len(utf16.Encode([]rune(cell.Text))) >= excelize.TotalCellChars {
				return nil, fmt.Errorf("%s's %s are too long for a cell of a workbook. Export to .json or .csv", cells[0].Text, g[0][j].Text)
			}
			values[j] = cell.value(style)
		}
		if err := writer.SetRow("A"+strconv.Itoa(i+1), values); err != nil {
			return nil, err
		}
	}
	var out bytes.Buffer
	if err = writer.Flush(); err == nil {
		err = book.Write(&out)
	}
	return out.Bytes(), err
}

func (c Cell) value(textStyle int) any {
	if c.Text == "" {
		return nil
	}
	if number, err := strconv.ParseFloat(c.Text, 64); c.Number && err == nil {
		return number
	}
	if unguard(c.Text) != c.Text {
		c.Text = "'" + c.Text
	}
	return excelize.Cell{StyleID: textStyle, Value: c.Text}
}
