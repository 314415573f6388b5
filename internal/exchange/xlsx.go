package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"
)

// maxUnzipped bounds a workbook's parts, which are held in memory.
const maxUnzipped = 4 * MaxBytes

// readWorkbook reads every visible sheet that has a header.
func (r *reading) readWorkbook() (err error) {
	book, err := excelize.OpenReader(bytes.NewReader(r.data), excelize.Options{UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped})
	if err != nil {
		return fmt.Errorf("it cannot be read as an .xlsx workbook: %w", err)
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	sheets, read := book.GetSheetList(), 0
	if len(sheets) == 0 {
		return errors.New("it is not an .xlsx workbook. Save it as .xlsx or .csv")
	}
	for _, sheet := range sheets {
		rows, err := rowsOf(book, sheet)
		if err != nil {
			return err
		}
		visible, _ := book.GetSheetVisible(sheet) // it fails only for a name that rowsOf has refused
		switch _, score := columnsOf(r.Set).header(rows); {
		case len(rows) == 0:
		case !visible:
			r.warn("the sheet %s is hidden, and is left out", sheet)
		case score == 0:
			r.warn("the sheet %s has no column headed “name”, and is left out", sheet)
		default:
			if read++; len(sheets) == 1 {
				return r.readRows("", rows)
			}
			if err := r.readRows(sheet+", ", rows); err != nil {
				return err
			}
		}
	}
	if read == 0 {
		return errors.New("none of its sheets has a column headed “name”")
	}
	return nil
}

func rowsOf(book *excelize.File, sheet string) (rows []row, err error) {
	cursor, err := book.Rows(sheet)
	if err != nil {
		return nil, fmt.Errorf("the sheet %s cannot be read: %w", sheet, err)
	}
	defer func() { err = errors.Join(err, cursor.Close()) }()
	for number := 1; cursor.Next(); number++ {
		cells, err := cursor.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, fmt.Errorf("row %d of the sheet %s cannot be read: %w", number, sheet, err)
		}
		if rows, err = appendRow(rows, number, cells); err != nil {
			return nil, err
		}
	}
	return rows, cursor.Error()
}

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
