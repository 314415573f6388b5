package table_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/table/notes"
)

func publicLines(t *testing.T, g *tabletest.Game) (told string) {
	t.Helper()
	entries, err := g.Log().Latest(20)
	require.NoError(t, err)
	entries, err = g.Log().Public(entries)
	require.NoError(t, err)
	for _, entry := range entries {
		told += narrate.Headlines(entry) + "\n"
	}
	return told
}

func TestADrawIsPrivateUntilPublishedAndNeverNamesItsTable(t *testing.T) {
	tabletest.InEveryGame(t, func(t *testing.T, g *tabletest.Game, _, _ string) {
		g.Do(`page Lies text="| d100 | Lie |\n|-|-|\n| 01-99 | A ship is late |\n| 00 | 2d6x10 guards fled |"`)
		assert.Equal(t, "Lies: 70 guards fled", narrate.Headlines(&g.Do("draw Lies check=00,70").Log[0]))
		assert.NotContains(t, publicLines(t, g), "guards")
		g.Do("publish last")
		assert.Contains(t, publicLines(t, g), "70 guards fled")
		assert.NotContains(t, publicLines(t, g), "Lies")
		g.Do("undo")
		assert.NotContains(t, publicLines(t, g), "guards")
		g.Refused("draw Lies check=101", "gives 1 to 100")
		g.Refused("draw Lies check=5,5", "2 rolls were typed, and Lies takes 1")
	})
}

func TestAResultDrawsFromTheTableThatItNames(t *testing.T) {
	g := tabletest.New(t, "m20", `page Cargo text="# d2\n- ore\n- spice"`, `page Port text="A town.\n\nWith a past.\n\n# Folk (d1)\n- smugglers"`,
		`page Finds text="# Crate (d6)\n- A crate of [[Cargo]]\n- Roll on the Cargo table\n- Cargo\n- Cargo is missing\n- Go to [[Port]]\n- [[Port#Folk]] and [[#Mood]]\n# d1 Mood\n- gloom"`)
	for typed, want := range map[string]string{"1,2": "A crate of spice", "2,1": "ore", "3,2": "spice", "4": "Cargo is missing", "5": "Go to Port", "6": "smugglers and gloom"} {
		assert.Equal(t, want, g.Do("draw Finds#Crate check=" + typed).Log[0].Text)
	}
	assert.Equal(t, "Crate: Cargo is missing · Mood: gloom", g.Do("draw Finds check=4").Log[0].Text)
	g.Do(`scene Alley notes="- rats"`, "page Bare text=words")
	assert.Equal(t, "rats", g.Do("draw Alley").Log[0].Text)
	g.Refused("draw Bare", "Bare has nothing to draw from")
}

func TestADrawThatCannotEndSaysWhy(t *testing.T) {
	g := tabletest.New(t, "m20", `page A text="# d1\n- [[B]]"`, `page B text="# d1\n- [[A]]"`, `page Gap text="# d2\n- one"`, `page Via text="# d1\n- [[Gap]]"`)
	g.Refused("draw A", "in a loop: A names B names A")
	g.Refused("draw Via", "in Gap, no row is for 2")
	for n := 1; n <= 11; n++ {
		g.Do(fmt.Sprintf(`page Step%d text="# d1\n- [[Step%d]]"`, n, n+1))
	}
	assert.Equal(t, "Step12", g.Do("draw Step2").Log[0].Text, "ten deep")
	g.Refused("draw Step1", "at most 10 deep")
	g.Do(`page Many text="- ` + strings.Repeat("d6 ", 200) + `"`)
	g.Refused("draw Many", "at most 200 rolls")
}

func TestEveryStockTableIsWholeAndBringsThoseThatItNames(t *testing.T) {
	g := tabletest.New(t, "gurps")
	for _, stock := range table.StockTables() {
		g.Do("tables " + stock.Title)
		for _, page := range g.Pages().All() {
			blocks := notes.Read(page.Text, g.Pages().Links())
			assert.True(t, notes.MostlyTables(blocks), page.Title)
			for _, random := range notes.RandomTables(blocks) {
				_, err := random.ByRoll()
				require.NoError(t, err, page.Title)
				for _, row := range random.Rows {
					assert.False(t, slices.ContainsFunc(row.Result, func(s notes.Span) bool { return s.Written && s.Link.ID == "" }), row)
				}
			}
		}
		assert.NotEmpty(t, g.Do("draw " + stock.Title).Log[0].Text)
		g.Do("undo", "undo")
	}
	g.Do("page Cargo text=mine", "tables")
	assert.Len(t, g.Pages().All(), 10)
	assert.Equal(t, "mine", g.Pages().Get(g.Campaign().Tonight).Text)
	g.Refused("tables Jobs", "already")
}

func TestAPlainListCanBeDrawnFromByItsHeading(t *testing.T) {
	g := tabletest.New(t, "m20", `page Port text="- Ale\n- Tea\n# Empty\n# Rumours\n- Shut\n- Open\n# Ships\n- Skiff"`)
	assert.Equal(t, "Open", g.Do("draw Port#Rumours check=2").Log[0].Text)
	g.Refused("draw Port#Empty", "nothing to draw from")
}
