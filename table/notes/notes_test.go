package notes

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/rules/dice"
)

func index() *Index {
	x := &Index{}
	for _, name := range []string{"Kira Voss", "Padmé", "Bridge", "Bridge of Sighs", "R2-D2", "ヨーダ", "Han Solo", "Han Li"} {
		x.Add(name, Link{Kind: ToCharacter, ID: model.ID(name)})
	}
	for _, name := range []string{"Kira Voss", "Han Solo", "Han Li"} {
		x.AddShort(name, Link{Kind: ToCharacter, ID: model.ID(name)})
	}
	return x
}

func TestNamesBecomeLinks(t *testing.T) {
	for text, want := range map[string][]model.ID{
		"Ask kira voss, then Padme.":             {"Kira Voss", "Padmé"},
		"Kira's ship":                            {"Kira Voss"},
		"Kirana crosses the bridge":              nil,
		"the Bridge of Sighs, and the Bridge":    {"Bridge of Sighs", "Bridge"},
		"- **R2-D2** beeps":                      {"R2-D2"},
		"マスターヨーダに会う":                             {"ヨーダ"},
		"Han could be either; Han Li is not":     {"Han Li"},
		"<b>Padmé</b> [Kira](https://elsewhere)": {"Padmé", "Kira Voss"},
	} {
		var got []model.ID
		for _, link := range Links(Read(text, index())) {
			got = append(got, link.ID)
		}
		assert.Equal(t, want, got, text)
	}
}

func TestMarkdownBecomesBlocks(t *testing.T) {
	assert.Equal(t, []Block{
		{Heading: 2, Spans: []Span{{Text: "Plan"}}},
		{Spans: []Span{{Text: "One\n"}, {Text: "two", Bold: true}, {Text: " * 3 & "}, {Text: "four", Italic: true}}},
		{Depth: 1, Marker: "3.", Spans: []Span{{Text: "a"}}},
		{Depth: 2, Marker: "•", Spans: []Span{{Text: "b"}}},
		{Depth: 1, Marker: "4.", Spans: []Span{{Text: "c"}}},
		{Quote: true, Spans: []Span{{Text: "Read this"}}},
		{Rule: true},
		{Spans: []Span{{Text: "*as typed*"}}},
	}, Read("## Plan\nOne\n**two** \\* 3 &amp; *four*\n\n3. a\n   - b\n4. c\n\n> Read this\n\n---\n```\n*as typed*\n```", &Index{}))
}

func TestAStarThatMultipliesIsKept(t *testing.T) {
	for _, text := range []string{"Pay 3d6*10 now and 2d4*5 later", "(1d6+1)*2 or 2*(1d4+1)", "level*100 and 3d*rank and d%*d%"} {
		assert.Equal(t, text, Plain(Read(text, &Index{})[0].Spans))
	}
	assert.Equal(t, []Span{{Text: "level*10", Italic: true}, {Text: " or "}, {Text: "2*2", Bold: true}}, Read("*level*10* or **2*2**", &Index{})[0].Spans)
}

func TestATableHasCellsWithLinks(t *testing.T) {
	blocks := Read("Roll:\n| d6 | Rumour |\n|--:|---|\n| 1-5 | Padmé<br>a \\| b |\n| 6 |", index())
	padme := Link{Kind: ToCharacter, ID: "Padmé"}
	assert.Equal(t, []Block{{Spans: []Span{{Text: "Roll:"}}}, {Table: [][]Cell{
		{{{Text: "d6", Bold: true, Roll: Roll{Dice: dice.D(1, 6)}}}, {{Text: "Rumour", Bold: true}}},
		{{{Text: "1-5"}}, {{Text: "Padmé", Link: padme}, {Text: "\na | b"}}},
		{{{Text: "6"}}, nil},
	}}}, blocks)
	assert.Equal(t, []Link{padme}, Links(blocks))
}

func TestATableTooWideForAnyPageStaysText(t *testing.T) {
	source := strings.Repeat("|a", 40) + "|\n" + strings.Repeat("|-", 40) + "|"
	assert.Equal(t, []Block{{Spans: []Span{{Text: source}}}}, Read(source, &Index{}))
}
