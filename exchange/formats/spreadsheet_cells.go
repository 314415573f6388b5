package formats

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"holoscreen/model"
)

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

// paddedDecimals matches what no workbook stores as a number. It is text, in which the point parts thousands.
var paddedDecimals = regexp.MustCompile(`\.\d\d0$`)

// amount is a cell for a field that takes a number: without the rounding and the units that a format gives it.
func (r row) amount(i int) string {
	if i < len(r.exact) && !notAnAmount.MatchString(r.cells[i]) && (r.exact[i] != r.cells[i] || !paddedDecimals.MatchString(r.exact[i])) {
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
		if cells[i] = stripApostrophe(strings.TrimFunc(cell, blank)); cells[i] != "" {
			used = i + 1
		}
	}
	if used == 0 {
		return rows, nil
	}
	if len(rows) >= maxRows+maxRowsAboveHeader {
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

// listEntry is one entry of a list in a cell. A name in quotation marks is taken as it is, and rest is what follows it.
type listEntry struct {
	name, rest string
}

// splitList parts a list at semicolons, commas and line ends, but not inside brackets or quotation marks.
func splitList(text string) (entries []listEntry) {
	for {
		if text = strings.TrimLeft(text, ",; \t\n"); text == "" {
			return entries
		}
		var entry listEntry
		if quoted, err := strconv.QuotedPrefix(text); err == nil && text[0] == '"' {
			entry.name, _ = strconv.Unquote(quoted) // QuotedPrefix has checked it
			text = text[len(quoted):]
		}
		depth := 0
		end := strings.IndexFunc(text+"\n", func(r rune) bool {
			switch r {
			case '(':
				depth++
			case ')':
				depth--
			}
			return r == '\n' || (depth <= 0 && (r == ',' || r == ';'))
		})
		if entry.rest, text = strings.TrimRight(text[:end], " \t"), text[end:]; !placeholder(entry.rest) {
			entries = append(entries, entry)
		}
	}
}

var (
	// itemForm is "Medpac", "Medpac x3", "3x Medpac" or "Medpac ×3 (stowed)".
	itemForm = regexp.MustCompile(`(?is)^(?:(\d{1,7}) ?[x×] )?(.*?)(?:(?: x| ?×) ?(\d{1,7}))?( ?\(stowed\))?$`)
	rankForm = regexp.MustCompile(`^(.*?) \(?(\d{1,3})\)?$`)
)

func (l listEntry) item() model.Item {
	parts := itemForm.FindStringSubmatch(l.rest)
	item := model.Item{Name: l.name + parts[2], Quantity: 1, Stowed: parts[4] != ""}
	for _, count := range []string{parts[1], parts[3]} {
		if n, err := strconv.Atoi(count); err == nil {
			item.Quantity = n
		}
	}
	return item
}

// listName quotes a name that would not come back as it is.
func listName(name string) string {
	if strings.ContainsAny(name, `,;"`) || strings.Count(name, "(") != strings.Count(name, ")") || placeholder(name) || (listEntry{rest: name}).item().Name != name {
		return strconv.Quote(name)
	}
	return name
}

func listItem(item model.Item) string {
	text := listName(item.Name)
	if item.Quantity != 1 {
		text += " x" + strconv.Itoa(item.Quantity)
	}
	if item.Stowed {
		text += " (stowed)"
	}
	return text
}

func listLearned(learned model.Learned) string {
	if learned.Rank == 0 {
		return listName(learned.Name)
	}
	return listName(learned.Name) + " " + strconv.Itoa(learned.Rank)
}

func joinList[T any](entries []T, text func(T) string) string {
	texts := make([]string, len(entries))
	for i, entry := range entries {
		texts[i] = text(entry)
	}
	return strings.Join(texts, "; ")
}
