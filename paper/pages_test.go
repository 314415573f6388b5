package paper

import (
	"bytes"
	"image"
	"image/png"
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
