package table_test

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/disintegration/imaging"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/picture"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/table/view"
)

// slideFile returns the quoted path of a plain picture.
func slideFile(t *testing.T, width, height int) string {
	path := filepath.Join(t.TempDir(), "slide.jpg")
	require.NoError(t, imaging.Save(imaging.New(width, height, color.White), path))
	return `"` + path + `"`
}

func handoutUp(t *testing.T, campaign *table.Table) view.Handout {
	seen, err := campaign.ViewFor(view.Viewer{})
	require.NoError(t, err)
	return seen.Handout
}

func storedSize(t *testing.T, campaign *table.Table, name model.Picture) image.Point {
	data, err := campaign.Picture(name)
	require.NoError(t, err)
	size, err := picture.Measure(data)
	require.NoError(t, err)
	return size
}

func TestAHandoutStaysUpUntilItIsTakenDownOrTheSceneChanges(t *testing.T) {
	g := tabletest.New(t, "m20", "npc Vader alias=Stranger", `handout Clue text="Vader\nwas here"`, "scene Dock", "scene Bar", "live")
	clue := view.Handout{Text: "Vader\nwas here"}
	assert.Zero(t, handoutUp(t, g.Table))
	for _, down := range []string{"show off", "live Dock", "unhandout Clue"} {
		g.Do("show clu", "live Bar", "scene Dock")
		assert.Equal(t, clue, handoutUp(t, g.Table))
		g.Do(down)
		assert.Zero(t, handoutUp(t, g.Table), down)
		g.Do("undo")
		assert.Equal(t, clue, handoutUp(t, g.Table), down)
	}
}

func TestShowingAHandoutIsRecordedOnceANightWithoutItsName(t *testing.T) {
	g := tabletest.New(t, "m20", "handout Forgery text=Trust", "show Forgery", "show off", "show Forgery")
	seen, err := g.ViewFor(view.Viewer{})
	require.NoError(t, err)
	assert.Equal(t, []string{"The party is given something to read"}, seen.Log)
	assert.Equal(t, []string{"The party is given something to read."}, g.Do("recap").Lines)
	g.Do("show off", "end night", "end night", "show Forgery")
	assert.Equal(t, []int{1, 3}, g.Handouts().All()[0].Nights)
	g.Do("undo")
	assert.Equal(t, []int{1}, g.Handouts().All()[0].Nights)
}

func TestWhatIsShownOutlastsARestartAndUnusedPicturesDoNot(t *testing.T) {
	g := tabletest.New(t, "m20", "handout Photo file="+slideFile(t, 4800, 1200), "handout Spare file="+slideFile(t, 30, 20),
		"scene Bar picture="+slideFile(t, 1080, 4320), "npc Jabba", "portrait Jabba file="+slideFile(t, 40, 40), "show portrait=Jabba", "delete Jabba")
	photo, spare, scene := g.Handouts().All()[0], g.Handouts().All()[1], g.Scenes().All()[0]
	g.Do("unhandout Spare")
	require.NoError(t, g.File().ForgetHistory())
	require.NoError(t, g.Close())
	again, err := table.Open(g.Path())
	require.NoError(t, err)
	g.Table = again
	require.NoError(t, again.File().Check())
	assert.Equal(t, []*model.Handout{photo}, again.Handouts().All())
	assert.Equal(t, image.Pt(3840, 960), storedSize(t, again, photo.Picture))
	assert.Equal(t, image.Pt(192, 48), storedSize(t, again, photo.Thumbnail))
	assert.Equal(t, image.Pt(540, 2160), storedSize(t, again, scene.Picture))
	assert.Equal(t, image.Pt(40, 40), storedSize(t, again, handoutUp(t, again).Picture))
	_, err = again.Picture(spare.Picture)
	assert.ErrorContains(t, err, "missing")
}

func TestBadHandoutsAreRefused(t *testing.T) {
	prose := filepath.Join(t.TempDir(), "prose.png")
	require.NoError(t, os.WriteFile(prose, []byte("prose"), 0o600))
	g := tabletest.New(t, "m20", "pc Ana", "handout Empty", "handout Clue text=Run")
	g.Refused("show Empty", "no picture or text")
	g.Refused("show off", "no handout is being shown")
	g.Refused("show portrait=Ana", "has no portrait")
	g.Refused("handout Empty name=clue", "already a handout")
	g.Refused(`handout Clue file="`+prose+`"`, "not a PNG")
	g.Refused("handout Clue text="+strings.Repeat("x", 5001), "at most 5000")
}

func TestHandoutsGoToAnotherCampaignOnce(t *testing.T) {
	from := tabletest.New(t, "m20", "handout Poster text=Wanted file="+slideFile(t, 30, 20), "show Poster")
	to := tabletest.New(t, "m20", "handout Poster text=Other", "show Poster")
	bundle, err := from.Bundles().Make(from.Bundles().Everything())
	require.NoError(t, err)
	items, err := to.Bundles().Items(bundle)
	require.NoError(t, err)
	require.Len(t, items, 1)
	assert.True(t, items[0].Clash)
	items[0].OnClash = table.Replace
	_, err = to.Table.Do(table.Import{Items: items, Pictures: bundle.Pictures})
	require.NoError(t, err)
	poster := to.Handouts().All()[0]
	assert.Equal(t, "Wanted", poster.Text)
	assert.Equal(t, image.Pt(30, 20), storedSize(t, to.Table, poster.Thumbnail))
	assert.Zero(t, handoutUp(t, to.Table))
	items, err = to.Bundles().Items(bundle)
	require.NoError(t, err)
	assert.Empty(t, items)
}
