package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/table/notes"
)

func TestFoldersKeepOneSpellingAndAreRenamedWhole(t *testing.T) {
	g := tabletest.New(t, "m20", "page A folder=Places", `page B folder=" places / Towns/"`, `page C folder="Places apart"`)
	assert.Equal(t, []string{"Places", "Places/Towns", "Places apart"}, g.Pages().Folders())
	g.Do("folder Places name=Worlds")
	assert.Equal(t, []string{"Places apart", "Worlds", "Worlds/Towns"}, g.Pages().Folders())
	g.Do("undo", "folder Places name=")
	assert.Equal(t, []string{"Places apart", "Towns"}, g.Pages().Folders())
	g.Refused("page A folder=1/2/3/4/5/6/7/8/9/10/11", "at most 10 deep")
}

func TestABoxIsTickedByItsWords(t *testing.T) {
	g := tabletest.New(t, "m20", `page Plan text="- [ ] Find the map\n- [x] Pay Vex"`, "page Plan tick=find untick=pay")
	assert.Equal(t, "- [x] Find the map\n- [ ] Pay Vex", g.Pages().All()[0].Text)
	g.Refused("page Plan tick=escape", "tick box")
}

func TestWhatLinksToAPage(t *testing.T) {
	g := tabletest.New(t, "m20", `page Bridge text="---\naliases: [Old Span]\n---\nThe Bridge"`,
		`page Named text="At the Bridge"`, `page Written text="[[old span|there]]"`, `page Neither text="a bridge"`, `scene Chase notes="Over the Old Span"`)
	pages := g.Pages().All()
	assert.Equal(t, []notes.Link{{Kind: notes.ToPage, ID: pages[1].ID}, {Kind: notes.ToPage, ID: pages[3].ID}, {Kind: notes.ToScene, ID: g.Scenes().Open()}}, g.Pages().LinkingTo(pages[0]))
}

func TestWrittenLinksFollowARenamedPage(t *testing.T) {
	g := tabletest.New(t, "m20", "page Cargo", `page Jobs text="[[cargo]] [[Tables/Cargo|it]] [[Cargo#Big]] [[Cargo bay]] Cargo"`, `scene Hold notes="[[Cargo]]"`, `page Cargo name="Loot $1"`)
	assert.Equal(t, "[[Loot $1]] [[Loot $1|it]] [[Loot $1#Big]] [[Cargo bay]] Cargo", g.Pages().All()[0].Text)
	assert.Equal(t, "[[Loot $1]]", g.Fight().Scene.Notes)
	g.Do("undo")
	assert.Equal(t, "[[Cargo]]", g.Fight().Scene.Notes)
}
