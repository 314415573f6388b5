package formats

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"
)

const (
	// maxUnzipped bounds a workbook's parts, which are held in memory.
	maxUnzipped = 4 * MaxBytes
	maxColumns  = 1000
)

// readWorkbook reads every visible sheet that has a header.
func (r *fileReader) readWorkbook() (err error) {
	// The short date follows the reader's country, so the one that nobody misreads stands for it.
	options := excelize.Options{UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped, ShortDatePattern: "yyyy-mm-dd"}
	book, err := excelize.OpenReader(bytes.NewReader(r.data), options)
	if err != nil {
		return fmt.Errorf("it cannot be read as an .xlsx workbook: %w", err)
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	names, read := book.GetSheetList(), 0
	if len(names) == 0 {
		return errors.New("it is not an .xlsx workbook. Save it as .xlsx or .csv")
	}
	for _, name := range names {
		if visible, _ := book.GetSheetVisible(name); !visible { // it fails only for a name that no sheet can have
			r.warn("the sheet %s is hidden, and is left out", name)
			continue
		}
		sheet := &worksheet{book: book, name: name, progress: r.Progress}
		if err := sheet.read(); err != nil {
			return fmt.Errorf("the sheet %s cannot be read: %w", name, err)
		}
		_, score := columnsOf(r.Set).header(sheet.rows)
		if score == 0 {
			if len(sheet.rows) > 0 {
				r.warn("the sheet %s has no column headed “name”, and is left out", name)
			}
			continue
		}
		read++
		if err := r.readSheet(sheet, len(names) > 1); err != nil {
			return err
		}
	}
	if read == 0 {
		return errors.New("none of its sheets has a column headed “name”")
	}
	return nil
}

func (r *fileReader) readSheet(sheet *worksheet, named bool) error {
	where := ""
	if named {
		where = sheet.name + ", "
	}
	if sheet.formulaErr != nil {
		return fmt.Errorf("%s%w. Open the workbook in a spreadsheet, and save it", where, sheet.formulaErr)
	}
	if sheet.firstHidden > 0 {
		r.warn("%shidden rows are read too, from row %d", where, sheet.firstHidden)
	}
	return r.readRows(where, sheet.rows)
}

// worksheet is one sheet of a workbook, read as a spreadsheet would show it.
type worksheet struct {
	book     *excelize.File
	name     string
	progress func(share float64) error

	rows        []row
	firstHidden int
	// formulaErr tells of the first formula that has no saved result and cannot be worked out.
	formulaErr error
}

func (w *worksheet) read() (err error) {
	shown, err := w.book.Rows(w.name)
	if err != nil {
		return err
	}
	exact, err := w.book.Rows(w.name)
	if err != nil {
		return errors.Join(err, shown.Close())
	}
	defer func() { err = errors.Join(err, shown.Close(), exact.Close()) }()
	for number := 1; shown.Next() && exact.Next(); number++ {
		hidden := shown.GetRowOpts().Hidden
		cells, err1 := shown.Columns()
		values, err2 := exact.Columns(excelize.Options{RawCellValue: true})
		if err := cmp.Or(err1, err2); err != nil {
			return fmt.Errorf("row %d: %w", number, err)
		}
		if err := w.add(number, cells, values, hidden); err != nil {
			return err
		}
	}
	if err := shown.Error(); err != nil {
		return err
	}
	return w.fillMerged()
}

func (w *worksheet) add(number int, cells, values []string, hidden bool) (err error) {
	if len(values) > maxColumns {
		return fmt.Errorf("row %d has over 1,000 columns, which is too many to import", number)
	}
	cells = padded(cells, len(values))
	for i := range values {
		if values[i] == "" {
			cells[i], values[i], err = w.calculate(i+1, number)
		}
		if err != nil {
			return err
		}
		cells[i] = cmp.Or(cells[i], values[i]) // a format can hide a value
	}
	before := len(w.rows)
	w.rows, err = appendRow(w.rows, number, cells)
	if len(w.rows) > before {
		w.rows[before].exact = values
		if hidden && w.firstHidden == 0 {
			w.firstHidden = number
		}
	}
	return err
}

func padded(cells []string, length int) []string {
	return append(cells, make([]string, max(0, length-len(cells)))...)
}

// calculate works out a cell that has no value, if it has a formula: programs that write workbooks often save no results.
func (w *worksheet) calculate(column, number int) (shown, exact string, err error) {
	cell, err := excelize.CoordinatesToCellName(column, number)
	if err != nil {
		return "", "", err
	}
	formula, err := w.book.GetCellFormula(w.name, cell)
	if err != nil || formula == "" {
		return "", "", err
	}
	if w.progress != nil {
		if err := w.progress(0); err != nil {
			return "", "", err
		}
	}
	exact, failure := w.book.CalcCellValue(w.name, cell, excelize.Options{RawCellValue: true})
	if failure == nil {
		shown, err = w.book.CalcCellValue(w.name, cell)
		return shown, exact, err
	}
	kind, err := w.book.GetCellType(w.name, cell)
	if savedAsEmpty := kind == excelize.CellTypeFormula; !savedAsEmpty && w.formulaErr == nil {
		w.formulaErr = fmt.Errorf("cell %s: the formula =%.40s has no saved result, and cannot be worked out", cell, formula)
	}
	return "", "", err
}

// fillMerged gives a cell that is merged down its column to each row that it spans.
func (w *worksheet) fillMerged() error {
	merged, err := w.book.GetMergeCells(w.name, true)
	if err != nil {
		return err
	}
	for _, area := range merged {
		column, top, err1 := excelize.CellNameToCoordinates(area.GetStartAxis())
		_, bottom, err2 := excelize.CellNameToCoordinates(area.GetEndAxis())
		if err := cmp.Or(err1, err2); err != nil {
			return err
		}
		at, found := slices.BinarySearchFunc(w.rows, top, func(r row, number int) int { return r.number - number })
		if !found || w.rows[at].cell(column-1) == "" {
			continue
		}
		first := w.rows[at]
		for at++; at < len(w.rows) && w.rows[at].number <= bottom; at++ {
			below := &w.rows[at]
			below.cells, below.exact = padded(below.cells, column), padded(below.exact, column)
			below.cells[column-1], below.exact[column-1] = first.cells[column-1], first.exact[column-1]
		}
	}
	return nil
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
	if stripApostrophe(c.Text) != c.Text {
		c.Text = "'" + c.Text
	}
	return excelize.Cell{StyleID: textStyle, Value: c.Text}
}
