package formats

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
)

// ruledCell is a cell of the line under a Markdown table's header.
var ruledCell = regexp.MustCompile(`^(:?-+:?)?$`)

func isTableRule(r row) bool {
	return len(r.cells) > 1 && !slices.ContainsFunc(r.cells, func(cell string) bool { return !ruledCell.MatchString(cell) })
}

// readRows reads each table of a sheet, where several may stand one below another. sheet begins each message.
func (r *fileReader) readRows(sheet string, rows []row) error {
	known := columnsOf(r.Set)
	rows = slices.DeleteFunc(rows, isTableRule)
	at, score := known.header(rows)
	if score == 0 {
		return errors.New("it has no column headed “name”")
	}
	if first := slices.IndexFunc(rows[:at], known.beginsTable); first >= 0 {
		at = first
	}
	if score == 1 && known.isTransposed(rows[at+1:]) {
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
func (r *fileReader) withoutTitles(sheet string, known columns, rows []row, end int) (body []row) {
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

// isTransposed reports whether most rows begin with a heading.
func (c columns) isTransposed(rows []row) bool {
	headed := 0
	for _, r := range rows {
		if col := c.find(r.cell(0)); col.Field != nil && col.Key != keyName && len(r.cells) > 1 {
			headed++
		}
	}
	return headed > 1 && 2*headed > len(rows)
}

// readTable makes a character of each row under a header.
func (r *fileReader) readTable(sheet string, known columns, header row, rows []row) error {
	if len(r.Characters)+len(r.Faults)+len(rows) > maxRows {
		return errTooManyRows
	}
	fields := known.under(header)
	if err := checkDuplicateColumns(header, fields); err != nil {
		return fmt.Errorf("%srow %d: %w", sheet, header.number, err)
	}
	for i, field := range fields {
		if field.Field == nil && slices.ContainsFunc(rows, func(r row) bool { return r.cell(i) != "" }) {
			r.warn("%sthe column “%.40s” is not known, and goes into the GM's notes", sheet, headingAt(header, i))
		}
	}
	if last := len(rows) - 1; last >= 0 && isTotal(rows[last]) {
		r.warn("%srow %d is a total, and is left out", sheet, rows[last].number)
		rows = rows[:last]
	}
	builder, partial := newCharacterBuilder(r.Set), detailsAmong(fields)
	for i, current := range rows {
		if r.Progress != nil {
			if err := r.Progress(float64(i) / float64(len(rows))); err != nil {
				return err
			}
		}
		if slices.Equal(current.cells, header.cells) { // as when two lists were joined
			continue
		}
		where := fmt.Sprintf("%srow %d", sheet, current.number)
		parsed, err := parseRow(header, fields, current)
		if err != nil {
			r.addCharacter(where, nil, err)
			continue
		}
		c, warnings, err := builder.build(parsed)
		for _, warning := range append(parsed.warnings, warnings...) {
			r.warn("%s: %s", where, warning)
		}
		if err == nil {
			r.Partial[c] = partial
		}
		r.addCharacter(where, c, err)
	}
	return nil
}

func checkDuplicateColumns(header row, fields []column) error {
	first := map[string]string{}
	for i, field := range fields {
		if field.Field == nil || repeatable(field.Key) {
			continue
		}
		if twin, taken := first[field.Key]; taken {
			return fmt.Errorf("the columns “%s” and “%s” both give %s. Remove or rename one", twin, header.cells[i], field.Key)
		}
		first[field.Key] = header.cells[i]
	}
	return nil
}

func isTotal(last row) bool {
	first := last.cells[slices.IndexFunc(last.cells, func(cell string) bool { return cell != "" })]
	return slices.Contains([]string{"total", "totals", "grandtotal", "sum"}, headingKey(first))
}

func headingAt(header row, i int) string {
	return cmp.Or(header.cells[i], fmt.Sprintf("Column %d", i+1))
}

// parsedRow is a row's cells, sorted into what the rule set reads and what it does not.
type parsedRow struct {
	choices model.Values
	details map[string]string
	// unknown are lines for the GM's notes, since nothing says that the players may read them.
	unknown  []string
	warnings []string
}

// formulaError is what a spreadsheet shows for a formula that failed.
var formulaError = regexp.MustCompile(`^#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|ERROR!)$`)

func parseRow(header row, fields []column, current row) (parsedRow, error) {
	s := parsedRow{choices: model.Values{}, details: map[string]string{}}
	if len(current.cells) > len(fields) {
		return s, fmt.Errorf("“%.40s” is in a column with no heading. If it belongs to the cell before, put that in quotation marks", current.cells[len(current.cells)-1])
	}
	for i, text := range current.cells {
		switch field := fields[i]; {
		case text == "":
		case field.Field == nil:
			s.unknown = append(s.unknown, headingAt(header, i)+": "+text)
		case field.Kind == "":
			s.details[field.Key] = strings.TrimPrefix(s.details[field.Key]+"\n"+text, "\n")
		case field.Kind == rules.TextField || !placeholder(text):
			if field.Kind == rules.NumberField {
				text = current.amount(i)
			}
			if err := s.setChoice(field, headingAt(header, i), text); err != nil {
				return s, err
			}
		}
	}
	switch name := s.details[keyName]; {
	case name == "":
		return s, errors.New("it has no name")
	case formulaError.MatchString(name):
		return s, fmt.Errorf("the formula for its name gives %s", name)
	}
	return s, nil
}

// Numbers as lists of monsters and of the party have them.
var (
	// explainedNumber is "14 (leather)" or "19 (3d8+6)".
	explainedNumber = regexp.MustCompile(`^([+-]?\d[\d,.]*) ?\([^()]+\)$`)
	hitDice         = regexp.MustCompile(`^(\d+) ?[dD]\d+(?: ?[+-] ?\d+)?$`)
	// outOf is a pool's "12/20". Its groups are what is left, and the maximum.
	outOf = regexp.MustCompile(`^(-?\d+) ?/ ?(\d+)$`)
)

func (s *parsedRow) setChoice(field column, heading, text string) error {
	typed := text
	if field.Kind == rules.NumberField {
		typed = explainedNumber.ReplaceAllString(text, "$1")
	}
	if field.Key == keyHitDice {
		typed = hitDice.ReplaceAllString(typed, "$1")
	}
	explained := typed != text
	if pool := outOf.FindStringSubmatch(text); pool != nil && field.maximum != nil {
		if err := s.setChoice(column{Field: field.maximum}, heading, pool[2]); err != nil {
			return err
		}
		typed = pool[1]
	}
	if field.Kind == rules.NumberField {
		typed = width.Narrow.String(typed)
	}
	if field.Kind == rules.NumberField && field.Parts <= 1 {
		typed = plainNumber(typed)
	}
	value, err := field.Parse(typed)
	switch {
	case err == nil:
		s.choices[field.Key] = value
	case field.synonym:
		s.warnings = append(s.warnings, fmt.Sprintf("“%.40s” goes into the GM's notes: %v", heading, err))
	default:
		return err
	}
	if err != nil || explained {
		s.unknown = append(s.unknown, heading+": "+text)
	}
	return nil
}

// character returns the parts of a character that no rule set reads.
func (s parsedRow) character() (*model.Character, error) {
	c := &model.Character{Name: match.Plain(s.details[keyName]), Alias: s.details[keyAlias], Secrets: s.details[keySecrets]}
	for _, tag := range splitList(s.details[keyTags]) {
		c.Tags = append(c.Tags, tag.name+tag.rest)
	}
	switch kind := s.details[keyKind]; match.Fold(kind) {
	case "pc", "player", "player character":
		c.Kind = model.PC
	case "npc", "", "non-player character", "monster", "enemy":
		c.Kind = model.NPC
	default:
		return nil, fmt.Errorf("kind must be pc or npc, not %q", kind)
	}
	paper, err1 := rules.Field{Key: keyPaper, Kind: rules.SwitchField}.Parse(cmp.Or(s.details[keyPaper], "no"))
	tracked, err2 := rules.Field{Key: keyTracked, Kind: rules.SwitchField}.Parse(cmp.Or(s.details[keyTracked], "yes"))
	c.Untracked = tracked.Number == 0
	c.Paper = paper.Number != 0 || c.Untracked
	return c, cmp.Or(err1, err2)
}

// detailsAmong says which details have a column, so that replacing a character can keep the others.
func detailsAmong(fields []column) *model.PartialSheet {
	has := func(key string) bool {
		return slices.ContainsFunc(fields, func(c column) bool { return c.Field != nil && c.Key == key })
	}
	return &model.PartialSheet{
		Kind: has(keyKind), Paper: has(keyPaper) || has(keyTracked),
		Alias: has(keyAlias), Tags: has(keyTags), Notes: has(keyNotes), Secrets: has(keySecrets),
	}
}
