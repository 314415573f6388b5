package exchange

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/table"
)

const crew = `name,kind,species,class,str,dex,hp_rolls,credits,gear,powers,tags
Zoë,pc,Wookiee,Soldier,13,12,5,1500,"Bowcaster, Medpac x2",,crew
Ilum,,Human,Jedi,10,14,3,0,Lightsaber,Force Push,"temple, elder"
`

func TestASpreadsheetIsImportedWithItsWarnings(t *testing.T) {
	g := tabletest.New(t, "m20")
	p := bring(t, g, crew+"\nname,ac,Home world\nTK-7,16,Kamino", table.Refuse)
	assert.Equal(t, []string{"input.txt: the column “Home world” is not known, and goes into the GM's notes"}, p.Warnings)
	assert.Equal(t, []string{"Ilum", "TK-7", "Zoë"}, names(g))
	g.Values("Zoë", map[string]int{"str": 17, "dex": 11, "max_hp": 22, "credits": 1500})
}

func TestALigatureIsItsLetters(t *testing.T) {
	g := tabletest.New(t, "m20", "npc Staﬀer")
	bring(t, g, "name,gear\nPort Oﬃ\u00adcer,Blaster Riﬂe", table.Refuse)
	assert.Equal(t, 1, g.Character("Port Officer").Quantity("Blaster Rifle"))
	g.Do("fight Docks", "add Port Officer", "add Staffer")
	assert.Len(t, g.Order(), 2)
}

func BenchmarkImportOfTheMostRows(b *testing.B) {
	var rows strings.Builder
	rows.WriteString("name,hit_dice,ac,gear\n")
	for i := range 20_000 {
		fmt.Fprintf(&rows, "Guard %d,2,14,Blaster Rifle\n", i)
	}
	for b.Loop() {
		bring(b, tabletest.New(b, "m20"), rows.String(), table.Refuse)
	}
}
