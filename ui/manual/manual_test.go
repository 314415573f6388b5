package manual_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/table/notes"
	"holoscreen/ui/manual"
)

func sample(t *testing.T) *manual.Manual {
	t.Helper()
	m, err := manual.Read(fstest.MapFS{
		"README.md": {Data: []byte("# Contents\n\n[Maps](maps.md), [fights](fights.md#turns), [maps again](maps.md)\n\n## For developers\n\n[Code](code.md)\n")},
		"maps.md": {Data: []byte("# Maps\n\nA door is in a wall. See [turns](fights.md#turns), [below](#doors), [the code](code.md) and [the web](https://example.org/a.md).\n\n" +
			"## Doors\n\nClick one.\n\n## What’s `on` a map?\n\n| Thing | Does |\n|---|---|\n| Lamp | Lights a door |\n| Key | Opens a locked door |\n\n## Doors\n")},
		"fights.md": {Data: []byte("# Fights\n\n## Turns\n\nRoll 2d6 out of doors,\nor `hurt a\\*b\\|c 3`.\n\n<!-- a comment -->\n\n```\nnext\n  undo\n```\n")},
	})
	require.NoError(t, err)
	return m
}

func TestPagesAreInTheOrderOfTheContents(t *testing.T) {
	m := sample(t)
	assert.Equal(t, []string{"Contents", "Maps", "Fights"}, lists.Map(m.Pages, func(p *manual.Page) string { return p.Title }))
	assert.Len(t, m.Pages[0].Blocks, 2, "the developers' part is left out")
	assert.Equal(t, []string{"maps", "doors", "whats-on-a-map", "doors-1"}, lists.Map(m.Pages[1].Sections, func(s manual.Section) string { return s.Anchor }))
}

func TestOnlyLinksWithinTheManualLeadAnywhere(t *testing.T) {
	assert.Equal(t, []notes.Span{
		{Text: "A door is in a wall. See "},
		{Text: "turns", Link: notes.Link{Kind: notes.ToPage, ID: "fights.md", Section: "turns"}},
		{Text: ", "},
		{Text: "below", Link: notes.Link{Kind: notes.ToPage, ID: "maps.md", Section: "doors"}},
		{Text: ", the code and the web."},
	}, sample(t).Page("maps.md").Blocks[1].Spans)
}

func TestLinesRunOnCodeIsKeptAndNothingRolls(t *testing.T) {
	assert.Equal(t, []notes.Block{
		{Spans: []notes.Span{{Text: "Roll 2d6 out of doors, or "}, {Text: `hurt a\*b|c 3`, Code: true}, {Text: "."}}},
		{Spans: []notes.Span{{Text: "next\n  undo"}}, Code: true},
	}, sample(t).Page("fights.md").Blocks[2:])
}

func TestAListedPageThatIsMissingIsNamed(t *testing.T) {
	_, err := manual.Read(fstest.MapFS{"README.md": {Data: []byte("[Gone](gone.md)")}})
	assert.ErrorContains(t, err, "gone.md")
}

func TestSearch(t *testing.T) {
	m := sample(t)
	for typed, anchors := range map[string][]string{
		"DÓORS":       {"doors", "doors-1", "whats-on-a-map", "maps", "turns"}, // headings, then the most mentions
		"lock door":   {"whats-on-a-map"},
		"fights undo": {"turns"},
		"oor":         nil,
		"door saber":  nil,
		"  ":          nil,
	} {
		assert.Equal(t, anchors, append([]string(nil), lists.Map(m.Search(typed), func(h manual.Hit) string { return h.Section.Anchor })...), typed)
	}
}

func TestAPageThatIsSetAsideComesLaterButForItsHeadings(t *testing.T) {
	hits := sample(t).Search("door", "maps.md")
	assert.Equal(t, []string{"doors", "doors-1", "turns", "whats-on-a-map", "maps"}, lists.Map(hits, func(h manual.Hit) string { return h.Section.Anchor }))
}

func TestAHitMarksTheRowThatFitsBest(t *testing.T) {
	m := sample(t)
	hit := m.Search("lock door")[0]
	assert.Equal(t, "… · Opens a locked door", hit.Excerpt)
	rows := hit.Blocks()[hit.Block].Table
	assert.Equal(t, notes.Cell{{Text: "Lights a door"}}, rows[1][1])
	assert.Equal(t, notes.Cell{{Text: "Opens a "}, {Text: "locked door", Found: true}}, rows[2][1])
	assert.Equal(t, notes.Cell{{Text: "Opens a locked door"}}, m.Page("maps.md").Blocks[hit.Block].Table[2][1], "the page itself is left alone")
}
