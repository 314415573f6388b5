package notes

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
)

func withChecks() *Index {
	x := index()
	x.AddCheck(Check{Names: []string{"Notice"}, Targeted: true, Stats: [][]string{{"MND", "Mind"}}})
	x.AddCheck(Check{Names: []string{"WILL save"}, Targeted: true})
	x.AddCheck(Check{Names: []string{"Stealth"}})
	return x
}

func TestDiceAreFoundInText(t *testing.T) {
	for text, want := range map[string][]string{
		"2d6+1 guards, d% and a D20":      {"2d6+1", "1d100", "1d20"},
		"3d6 × 1,000 or 2d4x10cr":         {"3d6*1000", "2d4*10"},
		"2d-1 burning - 1d6 - 3 of them":  {"2d6-1", "1d6"},
		"R5-D4 in bay D7, a 3D map, add6": nil,
	} {
		var got []string
		for _, span := range Read(text, &Index{})[0].Spans {
			if !span.Roll.Dice.IsZero() {
				got = append(got, strings.ReplaceAll(span.Roll.Dice.String(), "×", "*"))
			}
		}
		assert.Equal(t, want, got, text)
	}
}

func TestChecksAreFoundInText(t *testing.T) {
	for text, want := range map[string]struct {
		words string
		roll  Roll
	}{
		"Roll Notice DC 15.":           {"Notice DC 15", Roll{Check: "Notice", Number: 15}},
		"a **notice** check (TN 8) or": {"notice check (TN 8)", Roll{Check: "Notice", Number: 8}},
		"a DC 12 WILL save, or fall":   {"DC 12 WILL save", Roll{Check: "WILL save", Number: 12}},
		"Notice + Mind, DC\u00a09":     {"Notice + Mind, DC 9", Roll{Check: "Notice", Stat: "MND", Number: 9}},
		"a Notice roll":                {"Notice roll", Roll{Check: "Notice"}},
		"Stealth at −2 to pass":        {"Stealth at −2", Roll{Check: "Stealth", Modifier: -2}},
		"Stealth+1":                    {"Stealth+1", Roll{Check: "Stealth", Modifier: 1}},
		"Notice +5, Stealth-14, and this will save them. Stealth DC 9": {},
	} {
		words, roll := "", Roll{}
		for _, span := range Read(text, withChecks())[0].Spans {
			if span.Roll != (Roll{}) {
				words, roll = words+span.Text, span.Roll
			}
		}
		assert.Equal(t, want.words, words, text)
		assert.Equal(t, want.roll, roll, text)
	}
}

func TestWrittenLinksAreReadAsObsidianWritesThem(t *testing.T) {
	x := index()
	x.AddPage(&model.Page{ID: "port", Title: "Old Port", Folder: "Places", Aliases: []string{"The Docks"}})
	x.AddPage(&model.Page{ID: "index", Title: "Index (Places)", Folder: "Places"})
	port := Link{Kind: ToPage, ID: "port"}
	for text, want := range map[string]Span{
		"[[old port]]":                  {Text: "old port", Link: port},
		"[[Places/Old Port|there]]":     {Text: "there", Link: port},
		"![[The Docks]]":                {Text: "The Docks", Link: port},
		"[[Old Port#Bars]]":             {Text: "Old Port › Bars", Link: Link{Kind: ToPage, ID: "port", Section: "Bars"}},
		"[[Old Port#^a1b2]]":            {Text: "Old Port", Link: port},
		"[go](../Places/Old%20Port.md)": {Text: "go", Link: port},
		"[[Places/Index]]":              {Text: "Index", Link: Link{Kind: ToPage, ID: "index"}},
		"[[Padmé|her]]":                 {Text: "her", Link: Link{Kind: ToCharacter, ID: "Padmé"}},
		"[[Nowhere]]":                   {Text: "Nowhere"},
	} {
		want.Written = true
		assert.Equal(t, []Span{want}, Read(text, x)[0].Spans, text)
	}
	assert.Equal(t, Cell{{Text: "there", Link: port, Written: true}}, Read("|a|\n|-|\n|[[Old Port\\|there]]|", x)[0].Table[1][0])
}

func TestFrontMatterIsSmallPrintAndGivesAliases(t *testing.T) {
	text := "---\naliases:\n  - The Docks\n  - \"Bay 9\"\nempty:\n---\n- [ ] Ask\n- [X] Pay"
	assert.Equal(t, []string{"The Docks", "Bay 9"}, Aliases(text))
	blocks := Read(text, &Index{})
	require.Len(t, blocks, 3)
	assert.Equal(t, Block{Aside: true, Spans: []Span{{Text: "aliases: The Docks, Bay 9"}}}, blocks[0])
	assert.Equal(t, strings.Replace(text, "[ ]", "[x]", 1), blocks[1].Box.Set(text, true))
	assert.True(t, blocks[2].Box.Ticked)
	assert.True(t, Read("---\nJust words\n\n---", &Index{})[0].Rule)
}

func TestAPictureHasABlockOfItsOwn(t *testing.T) {
	assert.Equal(t, []Block{
		{Spans: []Span{{Text: "See "}}}, {Picture: "a b.png"}, {Spans: []Span{{Text: "and\n"}}}, {Picture: "maps/c d.jpg"},
	}, Read("See ![[a b.png|200]] and\n![A map](maps/c%20d.jpg)", &Index{}))
}
