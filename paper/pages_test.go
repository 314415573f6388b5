package paper

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/papertest"
	"holoscreen/internal/picture"
	"holoscreen/internal/tabletest"
	"holoscreen/table"
)

func TestAPagePrintsItsPicturesAndBoxesAndNotTheirMarkup(t *testing.T) {
	g := tabletest.New(t, "m20", `page Plan text="- [ ] Ask\n- [x] Pay [[Nobody|him]]\n\n![[lost.png]]\n\nBefore"`)
	var drawn bytes.Buffer
	require.NoError(t, png.Encode(&drawn, image.NewGray(image.Rect(0, 0, 200, 200))))
	_, err := g.Table.Do(table.WritePage{ID: g.Campaign().Tonight, Picture: &table.PagePicture{File: "map.png", Slide: picture.Slide{Whole: drawn.Bytes()}}})
	require.NoError(t, err)
	g.Do("page Plan add=After")
	printed := tonight(t, g)
	assert.Contains(t, papertest.Text(t, printed), "Ask Pay him Picture: lost.png Before After")
	page := papertest.Pages(t, printed)[0]
	assert.Greater(t, page.Find(t, "After").Top-page.Find(t, "Before").Top, 150.0, "200 pixels take 150 points")
}

func TestAPackEndsWithTheRandomTablesThatItLeadsTo(t *testing.T) {
	g := tabletest.New(t, "m20", `page Plan text="Begin at the bar."`,
		`page Gossip text="| d2 | Heard |\n|---|---|\n| 1 | A ship is late |\n| 2 | [[Crates]] |"`,
		`page Crates text="| d2 | Found |\n|---|---|\n| 1 | Spice |\n| 2 | [[Gossip]] |"`,
		`page Weather text="| d2 | Sky |\n|---|---|\n| 1-2 | Sleet |"`, `page History text="Long ago"`,
		"page Plan tonight=yes", `scene Cantina notes="See [[Gossip]] and [[History]]."`)
	printed := papertest.Text(t, tonight(t, g))
	assert.Regexp(t, "Cantina .*A ship is late .*Spice", printed)
	assert.Equal(t, 1, strings.Count(printed, "A ship is late"))
	assert.NotContains(t, printed, "Sleet")
	assert.NotContains(t, printed, "Long ago")
}
