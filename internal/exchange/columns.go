package exchange

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"holoscreen/internal/match"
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

// columns finds a field by any heading that it answers to.
type columns map[string]*rules.Field

func columnsOf(set rules.Set) columns {
	all, fields := columns{}, slices.Concat(details, set.Fields())
	// A key outranks an alias, and an alias a label.
	for _, names := range []func(rules.Field) []string{
		func(f rules.Field) []string { return []string{f.Label} },
		func(f rules.Field) []string { return f.Aliases },
		func(f rules.Field) []string { return []string{f.Key} },
	} {
		for i, field := range slices.Backward(fields) {
			for _, name := range names(field) {
				all[headingKey(name)] = &fields[i]
			}
		}
	}
	delete(all, "")
	return all
}

// headingKey leaves only letters and digits, so that "Max HP", "max_hp" and "MaxHP:" are one heading.
func headingKey(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, match.Fold(heading))
}

func (c columns) find(heading string) *rules.Field {
	const longest = 100
	if len(heading) > longest {
		return nil
	}
	return c[headingKey(heading)]
}

// mostAboveHeader is how many rows of titles and remarks may come before the header.
const mostAboveHeader = 30

// header finds the row with a name column and the most other known ones. The score is 0 if there is none.
func (c columns) header(rows []row) (at, score int) {
	for i, candidate := range rows[:min(len(rows), mostAboveHeader)] {
		known, named := 0, false
		for _, cell := range candidate.cells {
			if field := c.find(cell); field != nil {
				known, named = known+1, named || field.Key == keyName
			}
		}
		if named && known > score {
			at, score = i, known
		}
	}
	return at, score
}

// row is a row of a spreadsheet, without the empty cells at its end.
type row struct {
	number int
	cells  []string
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
	return append(rows, row{number, slices.Clone(cells[:used])}), nil
}

func blank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' }

var (
	grouped      = regexp.MustCompile(`^([+-]?[1-9]\d{0,2}(?:[,.'’ \x{a0}\x{202f}]\d{3})+)(?:[.,]00?)?$`)
	zeroDecimals = regexp.MustCompile(`^([+-]?\d+)[.,]0+$`)
	groupMarks   = regexp.MustCompile(`[^\d+-]`)
)

// plainNumber undoes a spreadsheet's formatting of a whole number: "12.0", "1.2E+04", or "1,500" and "1.500".
func plainNumber(text string) string {
	text = width.Narrow.String(text)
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
