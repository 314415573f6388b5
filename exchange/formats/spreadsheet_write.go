package formats

import (
	"maps"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Grid is a spreadsheet to write. Its first row is the header.
type Grid [][]Cell

// Cell is text, unless Number is set.
type Cell struct {
	Text   string
	Number bool
}

// NewGrid lays characters out one a row, in the columns that any of them needs.
// partial names those who have something that a row cannot hold.
func NewGrid(set *rules.Set, characters []*model.Character) (grid Grid, partial []string) {
	b, used := newCharacterBuilder(set), map[string]bool{keyName: true, keyKind: true}
	rows := make([]map[string]Cell, len(characters))
	for i, c := range characters {
		rows[i] = b.cells(c)
		for key, cell := range rows[i] {
			used[key] = used[key] || cell.Text != ""
		}
		described := slices.ContainsFunc(c.Stacks(), func(s model.Stack) bool { return !s.Plain() })
		if described || c.Portrait != "" || c.Emblem != "" || c.Manner != "" || len(c.Own)+len(c.Modifiers)+len(c.Effects)+len(c.Awards)+len(c.Habits) > 0 {
			partial = append(partial, c.Name)
		}
	}
	grid = make(Grid, len(rows)+1)
	for _, field := range slices.Concat(commonColumns[:2], set.Fields(), commonColumns[2:]) {
		if used[field.Key] {
			grid[0] = append(grid[0], Cell{Text: field.Key})
			for i, cells := range rows {
				grid[i+1] = append(grid[i+1], cells[field.Key])
			}
		}
	}
	return grid, partial
}

func (b *characterBuilder) cells(c *model.Character) map[string]Cell {
	cells := map[string]Cell{
		keyName: {Text: c.Name}, keyKind: {Text: string(c.Kind)}, keyAlias: {Text: c.Alias}, keyNotes: {Text: c.Notes}, keySecrets: {Text: c.Secrets},
		keyGear: {Text: joinList(c.Gear, listItem)}, keyPowers: {Text: joinList(c.Learned, listLearned)}, keyTags: {Text: joinList(c.Tags, listName)},
	}
	if c.Paper {
		cells[keyPaper] = Cell{Text: "yes"}
	}
	if c.Untracked {
		cells[keyTracked] = Cell{Text: "no"}
	}
	choices := b.withWounds(c)
	for _, field := range b.set.Fields() {
		if value, chosen := choices[field.Key]; chosen {
			cells[field.Key] = Cell{Text: field.Format(value), Number: field.Kind == rules.NumberField}
		}
	}
	return cells
}

// withWounds adds to the choices what is left of each pool that is not full, and its maximum if a row would not imply that.
func (b *characterBuilder) withWounds(c *model.Character) model.Values {
	if len(c.Tallies) == 0 {
		return c.Choices
	}
	c = c.Clone()
	c.Effects, c.Modifiers = nil, nil // a row holds none, nor the health that they lend
	value := func(c *model.Character, key string) int {
		stat, _ := b.set.Sheet(c).Stat(key)
		return stat.Total.Value()
	}
	choices := model.Values{}
	maps.Copy(choices, c.Choices)
	bare := &model.Character{Name: c.Name, Kind: c.Kind, Paper: c.Paper, Gear: c.Gear, Learned: c.Learned}
	for _, pool := range b.pools {
		now, full := value(c, pool), value(c, "max_"+pool)
		if now == full {
			continue
		}
		choices[pool] = model.Number(now)
		if again, _, err := b.create(bare, "", choices); err != nil || value(again, "max_"+pool) != full {
			choices["max_"+pool] = model.Number(full)
		}
	}
	return choices
}
