package layout

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/papertest"
	"holoscreen/model"
	"holoscreen/rules"
)

// fixedSheet gives every character the same sheet.
type fixedSheet []rules.Section

func (f fixedSheet) Sheet(*model.Character) rules.Sheet { return rules.Sheet{Sections: f} }
func (fixedSheet) Status(*model.Character) rules.Status { return rules.Status{} }

func tableSection(title string, column rules.Column, rows int) rules.Section {
	var t rules.Table
	for _, name := range numbered(title, rows) {
		t = append(t, rules.Row{Name: name, Stats: []rules.Stat{{Key: "bonus", Signed: true}}})
	}
	return rules.Section{Title: title, Column: column, Blocks: []rules.Block{t}}
}

func marksOf[M mark](strips []strip) (found []M) {
	for _, s := range strips {
		for _, m := range s.marks {
			if m, ok := m.(M); ok {
				found = append(found, m)
			}
		}
	}
	return found
}

func TestATrackHasABoxForEachPointInFives(t *testing.T) {
	strips := track(rules.Track{{Label: "HP", Now: 9, Max: 12}}, 500)
	boxes := marksOf[box](strips)
	require.Len(t, boxes, 12)
	assert.Greater(t, boxes[5].x-boxes[4].x, boxes[4].x-boxes[3].x+1)
	assert.Len(t, marksOf[line](strips), 3+1, "three are crossed off, and one line ends the row")
}

func TestFourShortSegmentsFoldIntoTwoColumns(t *testing.T) {
	levels := slices.Repeat(rules.Track{{Label: "0", Now: 12, Max: 12}}, 4)
	assert.InDelta(t, heightOf(track(levels[:2], 500)), heightOf(track(levels, 500)), 0.1)
	assert.Len(t, marksOf[box](track(levels, 500)), 48)
}

func TestALongTrackBecomesANumber(t *testing.T) {
	strips := track(rules.Track{{Label: "HP", Now: 380, Max: 400}}, 500)
	assert.Len(t, marksOf[box](strips), 1)
	assert.Equal(t, "380 / 400", marksOf[text](strips)[1].words)
}

func TestBriefChipsShareALine(t *testing.T) {
	items := []rules.Chip{{Name: "Surge", Facts: []string{"¼"}, Summary: "Left out"}, {Name: "Huttese", Rank: 2}}
	words := marksOf[text](chips(rules.Chips{Items: items, Brief: true}, 500))
	require.Len(t, words, 2)
	assert.Equal(t, []string{"Surge · ¼", "Huttese 2"}, []string{words[0].words, words[1].words})
}

func TestOnlyChosenSettingsArePrinted(t *testing.T) {
	assert.Equal(t, []string{"Focus: Piloting", "AC: 0"}, settingTexts(rules.Settings{
		{Field: rules.Field{Label: "Focus", Kind: rules.TextField}, Value: model.Text("Piloting"), Chosen: true},
		{Field: rules.Field{Label: "Open", Kind: rules.TextField, Optional: true}},
		{Field: rules.Field{Label: "Gained", Kind: rules.NumberField}, Chosen: true},
		{Field: rules.Field{Label: "AC", Kind: rules.NumberField, Optional: true}, Chosen: true},
	}))
}

func TestColumnsStandSideBySideUntilOneEnds(t *testing.T) {
	sheet := fixedSheet{tableSection("left", rules.Left, 3), tableSection("right", rules.Right, 3), tableSection("below", rules.Right, 3)}
	document := printSheets(newDocument(t, sheet, A4), &model.Character{Name: "Rish"})
	p := papertest.Pages(t, document)[0]
	left, right, below := p.Find(t, "left000"), p.Find(t, "right000"), p.Find(t, "below000")
	assert.InDelta(t, left.Top, right.Top, 0.1)
	assert.Greater(t, right.Left, left.Right)
	assert.InDelta(t, left.Left, below.Left, 0.1)
	assert.NotContains(t, papertest.Text(t, document), "house rule")
}

func TestEveryBlockRunsOnInEveryColumn(t *testing.T) {
	long := strings.Join(numbered("w", 12), " ")
	stat := rules.Stat{Label: long, Note: long, Total: model.Total{{Amount: 1 << 40}}}
	blocks := []rules.Block{
		rules.Tiles(slices.Repeat([]rules.Stat{stat}, 11)),
		rules.Track{{Label: long, Now: -5, Max: 30}, {Now: 100_000, Max: 100_000}, {}},
		rules.Table{{Name: long, Stats: []rules.Stat{stat, stat}, Note: long}, {}},
		rules.Chips{Items: []rules.Chip{{Name: long, Facts: []string{long, ""}, Summary: strings.Repeat("ж", 4000), Idle: long}}},
		rules.Pips{Stat: stat, Max: 12},
		rules.Settings{{Field: rules.Field{Label: long}, Value: model.Text(long), Chosen: true}},
		rules.Tiles{}, rules.Track{}, rules.Table{}, rules.Chips{}, rules.Settings{},
	}
	var sheet fixedSheet
	for _, column := range []rules.Column{rules.Left, rules.Right, rules.FullWidth} {
		sheet = append(sheet, rules.Section{Title: long, Column: column, Blocks: blocks})
	}
	document := printSheets(newDocument(t, sheet, Letter), &model.Character{Name: "Rish"})
	papertest.AssertTidy(t, papertest.Pages(t, document))
	assert.Equal(t, 3*4000, strings.Count(papertest.Text(t, document), "ж"))
}

func TestNoPageIsBlankOrEndsInAHeading(t *testing.T) {
	for rows := 1; rows < 100; rows++ {
		sheet := fixedSheet{tableSection("row", rules.FullWidth, rows), tableSection("next", rules.FullWidth, 1)}
		for _, p := range printSheets(newDocument(t, sheet, A4), &model.Character{Name: "Rish"}).pages {
			var words []string
			for _, m := range marksOf[text]([]strip{{marks: p}}) {
				words = append(words, m.words)
			}
			assert.Contains(t, words, "+0", "%d rows", rows)
			assert.Equal(t, slices.Contains(words, "NEXT"), slices.Contains(words, "next000"), "%d rows", rows)
		}
	}
}
