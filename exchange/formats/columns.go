package formats

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"holoscreen/rules"
)

// The columns that every rule set has.
const (
	keyName    = "name"
	keyKind    = "kind"
	keyFrom    = "from"
	keyGear    = "gear"
	keyPowers  = "powers"
	keyTags    = "tags"
	keyAlias   = "alias"
	keyPaper   = "paper"
	keyTracked = "track_health"
	keyNotes   = "notes"
	keySecrets = "gm_notes"
)

// details have no Kind, since no rule set reads them.
var details = []rules.Field{
	{Key: keyName, Aliases: []string{"character", "character name", "npc name"}}, {Key: keyKind}, {Key: keyFrom, Aliases: []string{"stock"}},
	{Key: keyGear, Aliases: []string{"equipment", "items"}}, {Key: keyPowers, Aliases: []string{"learned", "force powers", "talents", "abilities"}},
	{Key: keyTags, Aliases: []string{"tag"}}, {Key: keyAlias}, {Key: keyPaper}, {Key: keyTracked},
	{Key: keyNotes, Aliases: []string{"note"}}, {Key: keySecrets, Aliases: []string{"secrets", "gm's notes"}},
}

// row is a row of a spreadsheet, without the empty cells at its end.
type row struct {
	number int
	cells  []string
	// exact holds a workbook's values without their formats, where cells has them as the sheet shows them.
	exact []string
}

func (r row) cell(i int) string {
	if i < len(r.cells) {
		return r.cells[i]
	}
	return ""
}

// notAnAmount matches a date, a time or a percentage, which a workbook holds as a number all the same.
var notAnAmount = regexp.MustCompile(`[\pL\d][-/:]\d|\d[-/]\pL|\d\.\d+\.\d+$|%`)

// amount is a cell for a field that takes a number: without the rounding and the units that a format gives it.
func (r row) amount(i int) string {
	if i < len(r.exact) && !notAnAmount.MatchString(r.cells[i]) {
		if value, err := strconv.ParseFloat(r.exact[i], 64); err == nil {
			return strconv.FormatFloat(math.Round(value*1e6)/1e6, 'f', -1, 64)
		}
	}
	return r.cells[i]
}

// appendRow leaves out a row that is empty.
func appendRow(rows []row, number int, cells []string) ([]row, error) {
	used := 0
	for i, cell := range cells {
		if cells[i] = unguard(strings.TrimFunc(cell, blank)); cells[i] != "" {
			used = i + 1
		}
	}
	if used == 0 {
		return rows, nil
	}
	if len(rows) >= MaxRows+mostAboveHeader {
		return rows, errTooManyRows
	}
	return append(rows, row{number: number, cells: slices.Clone(cells[:used])}), nil
}

func blank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' }

var (
	grouped      = regexp.MustCompile(`^([+-]?[1-9]\d{0,2}(?:[,.'’ \x{a0}\x{202f}]\d{3})+)(?:[.,]00?)?$`)
	zeroDecimals = regexp.MustCompile(`^([+-]?\d+)[.,]0+$`)
	groupMarks   = regexp.MustCompile(`[^\d+-]`)
)

// plainNumber undoes a spreadsheet's formatting of a whole number: "12.0", "1.2E+04", or "1,500" and "1.500".
func plainNumber(text string) string {
	if number, err := strconv.ParseFloat(text, 64); err == nil && strings.ContainsAny(text, "eE") {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	if found := grouped.FindStringSubmatch(text); found != nil {
		return groupMarks.ReplaceAllString(found[1], "")
	}
	return zeroDecimals.ReplaceAllString(text, "$1")
}

// placeholder reports whether a cell only says that it has no value.
func placeholder(text string) bool {
	return slices.Contains([]string{"-", "–", "—", "n/a", "na", "null"}, strings.ToLower(text))
}
