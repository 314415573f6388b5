package notes

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/rules/dice"
)

// RandomTable is a table whose first heading is dice, or a list under a heading with dice.
type RandomTable struct {
	// Block is the place of its first block.
	Block int
	// Name is the heading over it, less any dice, or else that of its results. It may be empty.
	Name string
	// Notation is its Dice as they were typed.
	Notation string
	Dice     dice.Expr
	Rows     []Row
}

// Row is one result of a random table.
type Row struct {
	// Numbers are the rolls that give it, as typed.
	Numbers string
	Result  []Span
}

// RandomTables finds those among some blocks.
func RandomTables(blocks []Block) (found []RandomTable) {
	heading := ""
	for i, block := range blocks {
		if block.Heading > 0 {
			heading = withoutDice(block.Spans)
		}
		table := RandomTable{Block: i, Name: heading}
		switch {
		case block.Table != nil && table.takeDice(block.Table[0][0]):
			table.readCells(block.Table)
		case i > 0 && isItem(block) && announcesList(blocks[i-1]) && table.takeDice(blocks[i-1].Spans):
			table.readItems(items(blocks[i:]))
		default:
			continue
		}
		found = append(found, table)
	}
	return found
}

// FirstList makes a table of the first list, with one chance for each item.
func FirstList(blocks []Block) (table RandomTable, found bool) {
	if table.Block = slices.IndexFunc(blocks, isItem); table.Block < 0 {
		return table, false
	}
	for i, item := range items(blocks[table.Block:]) {
		table.Rows = append(table.Rows, Row{fmt.Sprint(i + 1), item.Spans})
	}
	table.Dice = dice.D(1, len(table.Rows))
	table.Notation = fmt.Sprint("d", len(table.Rows))
	return table, true
}

// Under returns the blocks between a heading and the next, or all of them if no heading is given.
func Under(blocks []Block, heading string) []Block {
	if heading == "" {
		return blocks
	}
	at := slices.IndexFunc(blocks, func(b Block) bool { return b.Heading > 0 && match.Same(Plain(b.Spans), heading) })
	if at < 0 {
		return nil
	}
	rest := blocks[at+1:]
	if end := slices.IndexFunc(rest, func(b Block) bool { return b.Heading > 0 }); end >= 0 {
		return rest[:end]
	}
	return rest
}

func isItem(b Block) bool { return b.Depth == 1 && b.Marker != "" && b.Box == nil }

// items are those of the list that the blocks begin with, each with all that is indented under it.
func items(blocks []Block) (found []Block) {
	for _, block := range blocks {
		switch {
		case block.Depth == 0:
			return found
		case isItem(block):
			block.Spans = slices.Clone(block.Spans)
			found = append(found, block)
		default:
			last := &found[len(found)-1]
			last.Spans = append(append(last.Spans, Span{Text: " "}), block.Spans...)
		}
	}
	return found
}

// announcesList leaves out a sentence such as "The trap does 2d6", which a list may well follow.
func announcesList(b Block) bool {
	if b.Depth > 0 || len(b.Spans) == 0 {
		return false
	}
	rest := strings.ToLower(withoutDice(b.Spans))
	return b.Heading > 0 || rest == "" || rest == "roll" || rest == "roll a" || strings.HasSuffix(strings.TrimRight(Plain(b.Spans), ": "), ")")
}

func withoutDice(spans []Span) string {
	words := slices.DeleteFunc(slices.Clone(spans), func(s Span) bool { return !s.Roll.Dice.IsZero() })
	return strings.Trim(strings.ReplaceAll(Plain(words), "()", ""), " :,.-–—")
}

func (t *RandomTable) takeDice(spans []Span) bool {
	for _, span := range spans {
		if !span.Roll.Dice.IsZero() {
			t.Dice, t.Notation = span.Roll.Dice, span.Text
			return true
		}
	}
	return false
}

// readCells also reads a long table that is folded into columns, each under the same dice.
func (t *RandomTable) readCells(cells [][]Cell) {
	header := cells[0]
	for from, to := 0, 1; from < len(header); from, to = to, to+1 {
		for to < len(header) && Plain(header[to]) != Plain(header[0]) {
			to++
		}
		for _, row := range cells[1:] {
			if r := (Row{strings.TrimSpace(Plain(row[from])), joinCells(header[from+1:to], row[from+1:to])}); r.Numbers != "" || len(r.Result) > 0 {
				t.Rows = append(t.Rows, r)
			}
		}
	}
	if len(header) > 1 {
		t.Name = cmp.Or(t.Name, Plain(header[1]))
	}
	if !slices.ContainsFunc(t.Rows, func(r Row) bool { return r.Numbers != "" }) {
		t.numberInOrder()
	}
	t.readD66()
}

func joinCells(header, cells []Cell) (result []Span) {
	for i, cell := range cells {
		if len(cell) > 0 && len(result) > 0 {
			result = append(result, Span{Text: " · "})
		}
		if label := Plain(header[i]); len(cell) > 0 && len(cells) > 1 && label != "" {
			result = append(result, Span{Text: label + ": "})
		}
		result = append(result, cell...)
	}
	return result
}

var leadingNumbers = regexp.MustCompile(`^(\d+(?: ?[-–—] ?\d+|\+)?(?:, ?\d+)*)(?:[:.)]| [-–—]|) `)

// readItems takes the numbers that begin the items, if all have them, and otherwise counts.
func (t *RandomTable) readItems(items []Block) {
	counted := slices.ContainsFunc(items, func(b Block) bool { return b.Marker != bullet || !leadingNumbers.MatchString(Plain(b.Spans)) })
	for _, item := range items {
		row := Row{strings.TrimSuffix(item.Marker, "."), item.Spans}
		if !counted {
			found := leadingNumbers.FindStringSubmatch(Plain(item.Spans))
			row = Row{found[1], withoutStart(item.Spans, len(found[0]))}
		}
		t.Rows = append(t.Rows, row)
	}
	if counted && slices.ContainsFunc(items, func(b Block) bool { return b.Marker == bullet }) {
		t.numberInOrder()
	}
	t.readD66()
}

func withoutStart(spans []Span, length int) []Span {
	for len(spans) > 0 && len(spans[0].Text) <= length {
		spans, length = spans[1:], length-len(spans[0].Text)
	}
	if spans = slices.Clone(spans); len(spans) > 0 {
		spans[0].Text = spans[0].Text[length:]
	}
	return spans
}

func (t *RandomTable) numberInOrder() {
	low, _ := t.Dice.Bounds()
	for i := range t.Rows {
		t.Rows[i].Numbers = fmt.Sprint(low + i)
	}
}

// readD66 takes a d66 that begins at 11 for two d6, as tens and units.
func (t *RandomTable) readD66() {
	if t.Dice == dice.D(1, 66) && len(t.Rows) > 0 && strings.HasPrefix(t.Rows[0].Numbers, "11") {
		t.Dice, _ = dice.Parse("1d6*10+1d6")
	}
}

// IsCalled reports whether a link to a heading means this table. The heading may have the dice in it.
func (t RandomTable) IsCalled(heading string) bool {
	return match.Same(t.Name, withoutDice((&Index{}).marked([]Span{{Text: heading}})))
}

// MostlyTables reports whether a page has at most one paragraph beside its headings, lists and tables.
// A page with more is about something, and only happens to have a table.
func MostlyTables(blocks []Block) bool {
	paragraphs := 0
	for _, b := range blocks {
		if len(b.Spans) > 0 && b.Depth == 0 && !b.Aside && !announcesList(b) {
			paragraphs++
		}
	}
	return paragraphs <= 1
}
