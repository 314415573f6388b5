package table

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/table/notes"
)

// RollTable draws from the random tables of a page or of a scene's notes, into a private line of the log.
type RollTable struct {
	// From may have a Section, to draw only from the tables under that heading.
	From notes.Link
	// Only, if set, is the place of the one table to draw from, counted from 1.
	Only int
	// Typed are real dice, for the rolls in the order that they come.
	Typed rules.Call
}

// WithTables lists the pages that have a random table.
func (q Pages) WithTables() []*model.Page {
	return slices.DeleteFunc(slices.Clone(q.All()), func(page *model.Page) bool {
		return len(notes.RandomTables(notes.Read(page.Text, &notes.Index{}))) == 0
	})
}

// drawing is a RollTable under way.
type drawing struct {
	table *Table
	index *notes.Index
	dice  rules.Source
	read  map[model.ID][]notes.Block
	rolls []model.Roll
	// path is the tables that have led to the one being drawn from.
	path []string
}

func (c RollTable) apply(d *draft) error {
	w := &drawing{table: d.table, index: d.table.Pages().Links(), read: map[model.ID][]notes.Block{}}
	w.dice = rules.Calls{ByRole: map[model.Role]rules.Call{model.Check: c.Typed}}.Over(d.dice, nil)
	name, tables := w.tablesAt(c.From)
	if list, found := notes.FirstList(notes.Under(w.read[c.From.ID], c.From.Section)); found && len(tables) == 0 {
		tables = append(tables, list)
	}
	if c.Only > 0 {
		tables = tables[min(c.Only-1, len(tables)):min(c.Only, len(tables))]
	}
	switch {
	case name == "":
		return errNoPage
	case len(tables) == 0:
		return fmt.Errorf("%s has nothing to draw from. Write a table whose first heading is dice, such as d6, or a list", name)
	}
	text, err := w.drawEach(c.From.ID, name, tables)
	if err != nil {
		return err
	}
	if c.Typed.Rolls() > len(w.rolls) {
		return fmt.Errorf("%d rolls were typed, and %s takes %d", c.Typed.Rolls(), name, len(w.rolls))
	}
	entry := model.Entry{Kind: model.PlayEntry, Table: name, Text: cmp.Or(text, "Nothing"), Private: true}
	entry.Rolls = w.rolls
	d.Label, d.Log = "Draw from "+name, append(d.Log, entry)
	return nil
}

// tablesAt returns what a link's tables are called in messages, which is nothing if it leads to no text.
func (w *drawing) tablesAt(link notes.Link) (name string, tables []notes.RandomTable) {
	text := ""
	if page := w.table.pages[link.ID]; page != nil {
		name, text = page.Title, page.Text
	} else if scene := w.table.scenes[link.ID]; scene != nil {
		name, text = scene.Name, scene.Notes
	}
	if w.read[link.ID] == nil {
		w.read[link.ID] = notes.Read(text, w.index)
	}
	if tables = notes.RandomTables(w.read[link.ID]); link.Section == "" {
		return name, tables
	}
	return name + " › " + link.Section, slices.DeleteFunc(tables, func(t notes.RandomTable) bool { return !t.IsCalled(link.Section) })
}

func (w *drawing) drawEach(in model.ID, name string, tables []notes.RandomTable) (string, error) {
	if w.path = append(w.path, name); len(w.path) > maxDrawDepth {
		return "", w.tooDeep()
	}
	defer func() { w.path = w.path[:len(w.path)-1] }()
	var results []string
	for _, table := range tables {
		rows, err := table.ByRoll()
		if err != nil {
			return "", fmt.Errorf("in %s, %w", name, err)
		}
		total, err := w.roll(table.Dice)
		if err != nil {
			return "", err
		}
		result, err := w.fill(in, table.Rows[rows[total]].Result)
		if err != nil {
			return "", err
		}
		if len(tables) > 1 && table.Name != "" {
			result = table.Name + ": " + result
		}
		results = append(results, result)
	}
	text := strings.Join(results, " · ")
	return text, checkNote(text)
}

func (w *drawing) tooDeep() error {
	for i, name := range w.path {
		if first := slices.Index(w.path, name); first < i {
			return fmt.Errorf("the tables go round in a loop: %s. Give one of them a result that ends it", strings.Join(w.path[first:i+1], " names "))
		}
	}
	return fmt.Errorf("tables can lead to one another at most %d deep, and %s goes deeper", maxDrawDepth, w.path[0])
}

func (w *drawing) roll(expr dice.Expr) (int, error) {
	if len(w.rolls) == maxDrawRolls {
		return 0, fmt.Errorf("one draw can take at most %d rolls, and %s takes more", maxDrawRolls, w.path[0])
	}
	throw, err := w.dice.Throw(rules.Request{Key: model.DieKey{Role: model.Check}, Label: strconv.Itoa(len(w.rolls)), Dice: expr})
	if typed, ok := errors.AsType[*rules.ImpossibleDice](err); ok && typed.Value == 0 && (expr == dice.D(1, 10) || expr == dice.D(1, 100)) {
		_, throw.Sum = expr.Bounds() // the dice show their highest as 0 or 00
		err = nil
	}
	w.rolls = append(w.rolls, model.Roll{Dice: expr.String(), Faces: throw.Faces, Sum: throw.Sum, Total: throw.Sum})
	return throw.Sum, err
}

var rollOn = regexp.MustCompile(`(?i)\b(roll|draw)( again)? (on|from)( the)? $`)

// fill rolls the dice in a result, and draws from each table that it has in [[brackets]], after "roll on", or as all of its text.
func (w *drawing) fill(in model.ID, spans []notes.Span) (text string, err error) {
	drew := false
	for i, span := range spans {
		if drew {
			span.Text, drew = strings.TrimPrefix(span.Text, " table"), false
		}
		if span.Link.Kind == notes.ToSection {
			span.Link.ID = in
		}
		switch {
		case i > 0 && !span.Roll.Dice.IsZero() && span.Roll == spans[i-1].Roll: // the rest of the same dice, in another style
			continue
		case !span.Roll.Dice.IsZero():
			var total int
			total, err = w.roll(span.Roll.Dice)
			span.Text = strconv.Itoa(total)
		case span.Link.ID != "":
			name, tables := w.tablesAt(span.Link)
			implied := (span.Written || len(spans) == 1) && notes.MostlyTables(w.read[span.Link.ID])
			if len(tables) > 0 && (implied || span.Link.Section != "" || rollOn.MatchString(text)) {
				text, drew = rollOn.ReplaceAllString(text, ""), true
				span.Text, err = w.drawEach(span.Link.ID, name, tables)
			}
		}
		if text += span.Text; err != nil {
			return "", err
		}
	}
	return strings.Join(strings.Fields(text), " "), nil
}
