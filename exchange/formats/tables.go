package formats

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"unicode"
)

// ruledCell is a cell of the line under a Markdown table's header.
var ruledCell = regexp.MustCompile(`^(:?-+:?)?$`)

func isRule(r row) bool {
	return len(r.cells) > 1 && !slices.ContainsFunc(r.cells, func(cell string) bool { return !ruledCell.MatchString(cell) })
}

// readRows reads each table of a sheet, where several may stand one below another. sheet begins each message.
func (r *reading) readRows(sheet string, rows []row) error {
	known := columnsOf(r.Set)
	rows = slices.DeleteFunc(rows, isRule)
	at, score := known.header(rows)
	if score == 0 {
		return errors.New("it has no column headed “name”")
	}
	if first := slices.IndexFunc(rows[:at], known.beginsTable); first >= 0 {
		at = first
	}
	if score == 1 && known.headDownwards(rows[at+1:]) {
		return fmt.Errorf("%sits headings run down the first column. Turn it so that each character has a row, as Paste Special’s Transpose does", sheet)
	}
	const usualTitles = 3
	if at > usualTitles {
		r.warn("%swhat is above the headings in row %d is left out", sheet, rows[at].number)
	}
	for rows = rows[at:]; len(rows) > 0; {
		header := rows[0]
		end := slices.IndexFunc(rows[1:], func(below row) bool { return !slices.Equal(below.cells, header.cells) && known.beginsTable(below) }) + 1
		if end == 0 {
			end = len(rows)
		}
		if err := r.readTable(sheet, known, header, r.withoutTitles(sheet, known, rows, end)); err != nil {
			return err
		}
		rows = rows[end:]
	}
	return nil
}

// withoutTitles returns rows[1:end], less each lone cell that stands between an empty row and a header.
func (r *reading) withoutTitles(sheet string, known columns, rows []row, end int) (body []row) {
	for i := 1; i < end; i++ {
		lone := len(rows[i].cells) == 1 && rows[i].number > rows[i-1].number+1
		if lone && i+1 < len(rows) && known.beginsTable(rows[i+1]) {
			r.warn("%srow %d is a title, and is left out", sheet, rows[i].number)
			continue
		}
		body = append(body, rows[i])
	}
	return body
}

// beginsTable reports whether a row can only be a header: it has a name's heading, another, and no number.
// "Monster" may also be somebody's name, so it needs most of the row to be headings.
func (c columns) beginsTable(candidate row) bool {
	var name column
	headings := 0
	for _, cell := range candidate.cells {
		if cell != "" && unicode.IsDigit(rune(cell[0])) {
			return false
		}
		if col := c.find(cell); col.Field != nil && !isKind(cell) {
			headings++
			if col.Key == keyName && (name.Field == nil || name.synonym) {
				name = col
			}
		}
	}
	return name.Field != nil && headings > 1 && (!name.synonym || 3*headings > 2*len(candidate.cells))
}

// headDownwards reports whether most rows begin with a heading.
func (c columns) headDownwards(rows []row) bool {
	headed := 0
	for _, r := range rows {
		if col := c.find(r.cell(0)); col.Field != nil && col.Key != keyName && len(r.cells) > 1 {
			headed++
		}
	}
	return headed > 1 && 2*headed > len(rows)
}
