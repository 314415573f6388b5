package paper

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/papertest"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/paper/layout"
	"holoscreen/rules/forecast"
	"holoscreen/table"
)

func tonight(t *testing.T, g *tabletest.Game) *Printout {
	t.Helper()
	return lay(t, g.Table, Request{Kind: Tonight, Size: layout.A4, Page: g.Campaign().Tonight, Scenes: Coming(g.Table)})
}

func TestTonightHasTheScenesToComeInOrderOnOnePage(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana", "scene Over", "live", "scene Recalled", "live", "scene Now", "live", "scene Last", "scene Before before=Last")
	assert.Regexp(t, "^Now .*Before .*Last ", papertest.Text(t, tonight(t, g)), "it needs no page")
	g.Do(`page Plan tonight=yes text="Last, or back to Recalled."`)
	printed := papertest.Text(t, tonight(t, g))
	assert.Regexp(t, `^Plan .*\. Recalled .*Now .*Before .*Last `, printed)
	assert.NotContains(t, printed, "Over")
	assert.Equal(t, 1, tonight(t, g).Pages())
}

func TestASceneWithNobodyHostileHasNoFight(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana", "npc Barkeep ac=17 gm_notes=informer", `scene Cantina title="The Pit" text="A *band* <plays>."`, "add Barkeep side=neutral")
	request := everything(g.Table, Pack, layout.Letter)
	request.Forecast = func(model.ID) forecast.Result { return forecast.Result{Fights: 10, PartyWins: 1} }
	printed := papertest.Text(t, lay(t, g.Table, request))
	assert.Regexp(t, `Cantina “The Pit” READ ALOUD A \*band\* <plays>\. Party Ana Barkeep .*GM informer`, printed)
	assert.NotRegexp(t, "TURN ORDER|Round|wins|AC", printed)
	g.Do("add Stormtrooper")
	assert.Regexp(t, "wins 100%.*Round.*TURN ORDER", papertest.Text(t, lay(t, g.Table, request)))
}

func TestEachNPCHasOneCard(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana", "npc Vex gm_notes=traitor", "npc Guard gm_notes=bribable", "scene Cantina", "add Vex side=neutral",
		"scene Docks", "add Guard x2", "scene Vault", "add Vex side=foes", "add Guard x3", `page Plan tonight=yes text="Vex and a Guard."`)
	printed := papertest.Text(t, tonight(t, g))
	for _, once := range []string{"traitor", "bribable", "Vex (see Vault)", "See Docks"} {
		assert.Equal(t, 1, strings.Count(printed, once), once)
	}
	g.Do("scene Barracks", "set Guard ac=19", "add Guard x2")
	assert.Equal(t, 2, strings.Count(papertest.Text(t, tonight(t, g)), "bribable"), "copies that differ have their own")
}

func TestTheMapHasAKeyThatMarksWhatIsSecret(t *testing.T) {
	for _, size := range []string{"20x10", "12x9 grid=hex", "10x200", "500x500 grid=none"} {
		g := tabletest.New(t, "m20", "pc Ana", "npc Vex", "scene Vault", "add Ana", "add Vex hidden", "map Cellar size="+size,
			"wall -50,3 90,3", "wall 3,3 4,3 door", "token Ana 2,0", "token Vex 8,0", "label 6,4 Pitfall", "label 6,4 Stairs public=yes", "scene Other")
		printout := tonight(t, g)
		printed := papertest.Text(t, printout)
		for _, entry := range []string{"Ana at 2,0", "Vex at 8,0, hidden", "Pitfall at 6,4, GM only", "Stairs at 6,4 ", "Wall", "Door"} {
			assert.Contains(t, printed, entry, size)
		}
		if size == "20x10" {
			papertest.AssertTidy(t, papertest.Pages(t, printout))
		}
		_, err := printout.Picture(0, 200)
		assert.NoError(t, err)
	}
}

func TestPicturesAreInThePreviewAndScaledDownInThePDF(t *testing.T) {
	noise, random := image.NewRGBA(image.Rect(0, 0, 1500, 1000)), rand.New(rand.NewPCG(1, 1))
	for i := range 1500 * 1000 {
		noise.Set(i%1500, i/1500, color.RGBA{R: uint8(128 + random.IntN(128)), A: 255})
	}
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, noise))
	g := tabletest.New(t, "m20", "scene Cantina")
	_, err := g.Table.Do(table.EditScene{ID: g.Scenes().Open(), Image: new(file.Bytes())})
	require.NoError(t, err)

	pdf, err := tonight(t, g).PDF()
	require.NoError(t, err)
	assert.Contains(t, string(pdf), "/Width 720")
	page, err := tonight(t, g).Picture(0, 595)
	require.NoError(t, err)
	beside := page.RGBAAt(500, 130) // the picture is at the right, under the header
	assert.Greater(t, int(beside.R), int(beside.G)+100)
}

func TestTonightHasTheClocksAndTheThingsOnTheMap(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana", "clock Debt filled=2 shown=yes", "scene Vault", "add Ana", "clock Alarm segments=4", "map Cellar size=12x8", "token Ana 2,2",
		"objective Holocron 6,4 hidden=yes", "objective Key carrier=Ana")
	printed := papertest.Text(t, tonight(t, g))
	for _, entry := range []string{"Debt 2 of 6, shown", "Alarm 0 of 4, GM only", "Holocron at 6,4, GM only", "Key carried by Ana"} {
		assert.Contains(t, printed, entry)
	}
	papertest.AssertTidy(t, papertest.Pages(t, tonight(t, g)))
}

func TestALaterSceneLacksTheEffectsThatEndWithTheFight(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana", "scene Docks", "add Thug", "start", "effect Ana Dazzled rounds=3", "effect Ana Cursed", "scene Vault", "add Thug")
	docks, vault, _ := strings.Cut(papertest.Text(t, tonight(t, g)), "Vault")
	assert.Contains(t, docks, "Dazzled (3 rounds)")
	assert.Contains(t, vault, "Cursed")
	assert.NotContains(t, vault, "Dazzled")
	assert.Len(t, g.Character("Ana").Effects, 2, "printing changes nothing")
}

func TestATurnOrderThatWouldWrapBesideThePictureGoesBelowIt(t *testing.T) {
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 30, 20))))
	g := tabletest.New(t, "m20", "pc Ana", "scene Docks", "add Thug", "start Ana=1 Thug=20",
		"effect Ana Bewildered", "effect Ana Outnumbered", "effect Ana Disheartened", "effect Ana Waterlogged", "effect Ana Zapped")
	_, err := g.Table.Do(table.EditScene{ID: g.Scenes().Open(), Image: new(file.Bytes())})
	require.NoError(t, err)
	tops := map[string]float64{}
	for _, word := range papertest.Pages(t, tonight(t, g))[0].Words {
		tops[word.Text] = word.Top
	}
	require.Contains(t, tops, "Zapped")
	assert.InDelta(t, tops["Bewildered,"], tops["Zapped"], 1)
}

func TestTonightHasAPausedFight(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana", "scene Bar", "scene Docks", "add Thug", "start", "live Bar")
	assert.Regexp(t, "^Bar .*Docks In round 1", papertest.Text(t, tonight(t, g)))
}
