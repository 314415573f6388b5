package formats

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"holoscreen/model"
)

const crew = `name,kind,species,class,str,dex,hp_rolls,credits,gear,powers,tags
Zoë,pc,Wookiee,Soldier,13,12,5,1500,"Bowcaster, Medpac x2",,crew
Ilum,,Human,Jedi,10,14,3,0,Lightsaber,Force Push,"temple, elder"
`

func saved(t *testing.T, as encoding.Encoding, text string) string {
	out, err := as.NewEncoder().String(text)
	require.NoError(t, err)
	return out
}

func TestEveryFormGivesTheSameCharacters(t *testing.T) {
	g := newGame(t, "m20")
	g.read(crew)
	g.values("Zoë", map[string]int{"str": 17, "dex": 11, "max_hp": 22, "credits": 1500})
	assert.Equal(t, []model.Item{{Name: "Bowcaster", Quantity: 1}, {Name: "Medpac", Quantity: 2}}, g.character("Zoë").Gear)
	assert.Equal(t, model.NPC, g.character("Ilum").Kind)
	assert.True(t, g.character("Ilum").Knows("Force Push"))
	want, tabs := g.last.Bundle, strings.ReplaceAll(crew, ",", "\t")
	tabs = strings.ReplaceAll(tabs, "\t ", "; ")

	for form, data := range map[string]string{
		"semicolons":     "sep=;\n" + strings.ReplaceAll(crew, ",", ";"),
		"tabs":           tabs,
		"UTF-16":         saved(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), strings.ReplaceAll(tabs, "\n", "\r\n")),
		"from a chat":    "```csv\n" + crew + "```\n",
		"total":          crew + "Total,,,,23,26,8,1500\n",
		"mark":           "\ufeff" + crew,
		"old Mac":        strings.ReplaceAll(crew, "\n", "\r"),
		"title":          "Our crew; by name,,\nName\n\n" + crew,
		"empty rows":     strings.ReplaceAll(crew, "\n", "\n\n,,,\n"),
		"labels":         strings.NewReplacer("name", "NAME", "hp_rolls", "HP dice", "Wookiee", "wookiee", "pc", "PC").Replace(crew),
		"spaces":         strings.ReplaceAll(crew, ",", " , "),
		"dressed number": strings.NewReplacer("1500", `"1,500"`, "13", "13.0", "14", "1.4E+01", "12", "１２").Replace(crew),
		"workbook": workbook(t, []any{"The crew"}, []any{"Tags", "Name", "Kind", "Species", "Class", "STR", "DEX", "HP dice", "Credits", "Gear", "Powers"},
			[]any{"crew", "Zoë", "pc", "Wookiee", "Soldier", 13, "12", 5.0, 1500, "Bowcaster\n2x Medpac"},
			[]any{"temple;elder", "Ilum", nil, "Human", "Jedi", 10, 14, 3, 0, "lightsaber", "force push"}),
	} {
		assert.Equal(t, want, g.read(data).Bundle, form)
	}
}

func TestAFaultNamesItsRow(t *testing.T) {
	g := newGame(t, "m20")
	found := g.try("Foes\n\nname,ac,kind,notes\nAna,12,,\"two\nlines\"\nBo,high\n,12\nCy,12,droid\nDee,12,npc,tall, thin\nE=mc,12\n")
	require.Len(t, found.Faults, 5)
	for i, want := range []string{"row 5: ac must be", "row 6: it has no name", "row 7: kind must be", "row 8: “thin” is in a column with no heading", "row 9: a name cannot contain ="} {
		assert.Contains(t, found.Faults[i], want)
	}
	for data, want := range map[string]string{"name,ac\nAna,1\n\"Bo,2\nCy,3\n": "line 3 has a quotation mark", "name,ac,AC\nAna,1,2": "both give ac"} {
		_, err := g.Read("input", []byte(data))
		assert.ErrorContains(t, err, want)
	}
}

func TestWhatIsNotKnownGoesIntoTheGMsNotes(t *testing.T) {
	g := newGame(t, "m20")
	found := g.read("name,from,Home world,powers,notes,gear\nTK-7,Stormtrooper,Kamino,Juggling,Bored,6\" ruler")
	assert.Equal(t, "Bored", g.character("TK-7").Notes)
	assert.Equal(t, "Home world: Kamino\nPowers: Juggling", g.character("TK-7").Secrets)
	assert.Equal(t, 1, g.character("TK-7").Quantity(`6" ruler`))
	assert.Len(t, found.Warnings, 3)
	g.values("TK-7", map[string]int{"ac": 16})
}

func TestHealthWithoutItsDiceIsTheMaximum(t *testing.T) {
	g := newGame(t, "m20")
	g.read("name,class,str,hp_rolls,hp\nAna,Soldier,10,,11\nBo,Soldier,10,6,11\nCy,Soldier,10,6,30")
	g.values("Ana", map[string]int{"hp": 11, "max_hp": 11})
	g.values("Bo", map[string]int{"hp": 11, "max_hp": 16})
	g.values("Cy", map[string]int{"hp": 30, "max_hp": 30})
}

func TestTablesBelowOneAnotherAreAllRead(t *testing.T) {
	for _, text := range []string{
		"Name,HP\nOx,12\n\nName,AC,HP\nCow,15,9",
		"Name,HP,AC\nOx,12,10\n\nVillains\nMonster,AC,HP\nCow,15,9",
		"Name,HP,AC\nOx,12,10\n\nVillains\nName,HP,AC\nCow,9,15",
		"| Name | HP | AC |\n|:--|---|--:|\n| Ox | 12 | |\n| Cow | 9 | 15 |",
	} {
		g := newGame(t, "m20")
		g.read(text)
		assert.Equal(t, []string{"Cow", "Ox"}, g.names(), text)
		g.values("Ox", map[string]int{"hp": 12})
		g.values("Cow", map[string]int{"hp": 9, "ac": 15})
	}
}

func TestARowThatHoldsSomeHeadingsIsStillACharacter(t *testing.T) {
	g := newGame(t, "m20")
	g.read("Name,Tags,HP\nOx,farm,9\nMonster,Speed,12\nHero,Speed,-")
	assert.Equal(t, []string{"Hero", "Monster", "Ox"}, g.names())
}

func TestRowsThatAreNotReadAreNamed(t *testing.T) {
	g := newGame(t, "m20")
	_, err := g.Read("input", []byte("Name,Ox,Cow\nHP,12,13\nAC,14,15"))
	require.ErrorContains(t, err, "its headings run down the first column")
	assert.Equal(t, []string{"what is above the headings in row 5 is left out"}, g.try("Name\nAna\nBo\nCy\nName,HP\nOx,12").Warnings)
}

func TestNumbersAsListsOfMonstersWriteThem(t *testing.T) {
	g := newGame(t, "m20")
	g.read("Name,Kind,HP,HD,Size\nOx,Monster,12/20,3d8+2,Large beast\nWyrm,enemy,\"1,019 (90d20)\",,")
	g.values("Ox", map[string]int{"hp": 12, "max_hp": 20, "hit_dice": 3})
	g.values("Wyrm", map[string]int{"hp": 1019})
	assert.Equal(t, 2, g.Set.Footprint(g.character("Ox")).Cells)
}
