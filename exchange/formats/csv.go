package formats

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// delimiter returns the one under which the text has the best header, and that header's score.
func (r *fileReader) delimiter() (best rune, score int) {
	const enough = 1 << 16
	columns := columnsOf(r.Set)
	for _, delimiter := range ",;\t|" {
		rows, _ := split(r.text[:min(len(r.text), enough)], delimiter, true) // a wrong delimiter just finds no header
		if _, found := columns.header(rows); found > score {
			best, score = delimiter, found
		}
	}
	return best, score
}

// hasHeader reports whether the text has a header that scores at least so much.
func (r *fileReader) hasHeader(least int) bool {
	_, score := r.delimiter()
	return score >= least && !r.isJSON()
}

func (r *fileReader) readDelimited() error {
	delimiter, _ := r.delimiter()
	text := r.text
	rows, err := split(text, delimiter, false)
	if errors.Is(err, csv.ErrQuote) { // perhaps only spaces after a closing quote
		text = regexp.MustCompile(`(?m)" +(`+regexp.QuoteMeta(string(delimiter))+`|$)`).ReplaceAllString(text, `"$1`)
		rows, err = split(text, delimiter, false)
	}
	if errors.Is(err, csv.ErrBareQuote) { // typed by hand, as in 6" knife
		rows, err = split(text, delimiter, true)
	}
	if parse, ok := errors.AsType[*csv.ParseError](err); ok {
		return fmt.Errorf("line %d has a quotation mark that is not closed at the end of its cell", parse.StartLine)
	}
	if err != nil {
		return err
	}
	return r.readRows("", rows)
}

// split returns the rows that are not empty, numbered as a spreadsheet would show them.
func split(text string, delimiter rune, lazy bool) (rows []row, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = delimiter, -1, lazy, delimiter != '\t'
	for within := 0; ; {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return rows, err
		}
		line, _ := reader.FieldPos(0)
		number := line - within
		for _, cell := range cells {
			within += strings.Count(cell, "\n")
		}
		if rows, err = appendRow(rows, number, cells); err != nil {
			return rows, err
		}
	}
}

// Delimited writes a grid with commas or tabs. The byte-order mark is what tells Excel that it is UTF-8.
func (g Grid) Delimited(delimiter rune) ([]byte, error) {
	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
	writer.Comma, writer.UseCRLF = delimiter, true
	records := make([][]string, len(g))
	for i, cells := range g {
		for _, cell := range cells {
			if !cell.Number && needsApostrophe.MatchString(cell.Text) {
				cell.Text = "'" + cell.Text
			}
			records[i] = append(records[i], cell.Text)
		}
	}
	err := writer.WriteAll(records)
	return out.Bytes(), err
}

// needsApostrophe matches text that a spreadsheet would take for a formula, a number or a date, and so gets
// an apostrophe before it. Such text that has apostrophes already gets one more, so that one can always be taken off.
var needsApostrophe = regexp.MustCompile(`^'*([=+\-@]|\d[\d.,/:eE% -]*$)`)

func stripApostrophe(text string) string {
	if strings.HasPrefix(text, "'") && needsApostrophe.MatchString(text) {
		return text[1:]
	}
	return text
}
