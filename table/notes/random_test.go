package notes

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// lettered has a row for each of some numbers, whose results are a, b, c and so on.
func lettered(dice string, numbers ...string) string {
	text := "| " + dice + " | Result |\n|---|---|\n"
	for i, typed := range numbers {
		text += "| " + typed + " | " + string(rune('a'+i)) + " |\n"
	}
	return text
}

func onlyTable(t *testing.T, text string) RandomTable {
	t.Helper()
	tables := RandomTables(Read(text, &Index{}))
	require.Len(t, tables, 1, text)
	return tables[0]
}

func TestEachRollHasItsRow(t *testing.T) {
	for text, want := range map[string]map[int]string{
		lettered("d6", "1-4", "5 – 6"):                               {4: "a", 5: "b"},
		lettered("**D100**", "01–05", "06—95", "96-99", "00"):        {1: "a", 5: "a", 6: "b", 99: "c", 100: "d"},
		lettered("d%", "01-50", "51-00"):                             {50: "a", 100: "b"},
		lettered("d10", "1 to 9", "0"):                               {9: "a", 10: "b"},
		lettered("Roll (2d4)", "3 or less", "4, 5", "6+"):            {2: "a", 3: "a", 5: "b", 8: "c"},
		lettered("d6", "<3", "3 or 4", "≥5"):                         {2: "a", 4: "b", 6: "c"},
		lettered("d4-2", "−1", "0", "１-２"):                           {-1: "a", 0: "b", 2: "c"},
		lettered("3d", "3-10", "11-18"):                              {10: "a", 11: "b"},
		lettered("d66", "11-36", "41-66"):                            {36: "a", 41: "b"},
		lettered("d2", "", ""):                                       {1: "a", 2: "b"},
		"| d4 | A | d4 | A |\n|-|-|-|-|\n|1|a|3|c|\n|2|b|4|d|":       {2: "b", 3: "c"},
		"| d2 | Who | Wants |\n|-|-|-|\n|1|a|b|\n|2|c||":             {1: "Who: a · Wants: b", 2: "Who: c"},
		"## Rumours (d2)\n1. a\n   - more\n1. b\n\nAfter\n\n- other": {1: "a more", 2: "b"},
		"Roll d6:\n- 1-5: a\n- **6** b":                              {5: "a", 6: "b"},
		"# 2d2 things\n- a\n- b\n- 3 c":                              {2: "a", 4: "3 c"},
	} {
		table := onlyTable(t, text)
		rows, err := table.ByRoll()
		require.NoError(t, err, text)
		for roll, result := range want {
			require.Contains(t, rows, roll, text)
			assert.Equal(t, result, Plain(table.Rows[rows[roll]].Result), "%d on %s", roll, text)
		}
	}
}

func TestAFaultyTableSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		lettered("d8", "1-2", "4", "8"): "no row is for 3, 5–7, which d8 can give",
		lettered("d6", "1-4", "4-6"):    "the rows 1-4 and 4-6 are both for 4",
		lettered("d6", "1-6", "7"):      "d6 never gives 7. Change the dice or the row",
		lettered("d6", "4-1", "5-6"):    "“4-1” is not a roll. Write one like 3, 1-4, 96-00 or 6+",
		lettered("d6", "1-5", "six"):    "“six” is not a roll. Write one like 3, 1-4, 96-00 or 6+",
		lettered("d6", "1-5", ""):       "row 2 has no number",
		"## d4\n- a\n- b\n- c":          "no row is for 4, which d4 can give",
	} {
		_, err := onlyTable(t, text).ByRoll()
		assert.EqualError(t, err, want)
	}
}

func TestOtherTablesAndListsAreNotRandom(t *testing.T) {
	for _, text := range []string{"| Name | d6 |\n|-|-|\n|a|b|", "The trap does 2d6\n- a\n- b", "# d2\n- [ ] a\n- [ ] b"} {
		assert.Empty(t, RandomTables(Read(text, &Index{})), text)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		lettered("d%", "01–50", "51-00"), "---\naliases: [a, b]\n---\n- [ ] [[Bridge#x|y]] ![[a.png]] 2d6x10", "## d2\n- 1: **Notice** DC 15\n- 2+ Stealth-2",
		"> [!note] ![a](b%20c.png)\n\n1. [x]\n\t- [ ] a",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		blocks := Read(text, withChecks())
		for _, block := range blocks {
			if block.Box != nil {
				assert.Regexp(t, `^\[[\sxX]\]`, text[block.Box.at-1:])
			}
		}
		list, _ := FirstList(blocks)
		for _, table := range append(RandomTables(blocks), list) {
			rows, _ := table.ByRoll()
			for _, row := range rows {
				assert.Less(t, row, len(table.Rows))
			}
		}
		Aliases(text)
	})
}

func FuzzReadNumbers(f *testing.F) {
	for _, seed := range []string{"1-4", "96–00", "6+", "2 or less", "1, 3", "<-2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		ranges, ok := readNumbers(typed, 1, 100)
		assert.Equal(t, ok, len(ranges) > 0)
		for _, r := range ranges {
			assert.LessOrEqual(t, r.low, r.high)
		}
	})
}
