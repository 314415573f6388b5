package layout

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/draw"

	"holoscreen/internal/papertest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table/notes"
)

func TestNoCardIsSplitAcrossPages(t *testing.T) {
	var characters []*model.Character
	for i := range 20 {
		c := soldier()
		c.Name, c.Notes = fmt.Sprintf("first%d", i), strings.Repeat("word ", i*i)+fmt.Sprintf("last%d", i)
		characters = append(characters, c)
	}
	d := newDocument(t, microlite(t), Letter)
	d.AddCards(characters)
	pages := papertest.Pages(t, d)
	papertest.AssertTidy(t, pages)
	for i, c := range characters {
		at := slices.IndexFunc(pages, func(p papertest.Page) bool { return p.Has(c.Name) })
		require.GreaterOrEqual(t, at, 0, c.Name)
		assert.True(t, pages[at].Has(fmt.Sprintf("last%d", i)), c.Name)
	}
}

func assertHasAll(t *testing.T, d *Document, want []string) {
	t.Helper()
	papertest.AssertTidy(t, papertest.Pages(t, d))
	printed := papertest.Text(t, d)
	assert.Empty(t, slices.DeleteFunc(slices.Clone(want), func(word string) bool { return strings.Contains(printed, word) }), "missing words")
}

func TestACardLongerThanAPageGoesOnToAnother(t *testing.T) {
	c, words := jedi(), numbered("note", 999)
	c.Notes = strings.Join(words, " ")
	d := newDocument(t, microlite(t), A4)
	d.AddCards([]*model.Character{c})
	assertHasAll(t, d, append(words, "Kira, continued"))
}

func TestLongNotesOfEveryShapeRunOn(t *testing.T) {
	words := numbered("w", 900)
	source := "# " + strings.Join(words[:100], " ") + "\n# " + strings.Join(words[100:200], "\n# ") +
		"\n\n> " + strings.Join(words[200:400], " ") + "\n\n---\n\n123456789. " + strings.Join(words[400:500], "\n1. ") +
		"\n\n- a\n  - **" + strings.Join(words[500:], "** *and* **") + "**"
	d := newDocument(t, microlite(t), A4)
	d.AddPack(Pack{Title: "Tonight", Notes: notes.Read(source, &notes.Index{})})
	assertHasAll(t, d, words)
}

func TestATableInNotesIsSetInColumns(t *testing.T) {
	words := numbered("w", 400)
	source := "| d6 | Rumour |\n|---|---|\n| 1-5 | Late |\n| 6 | Pay 3d6*10 or 2d4*5 |\n| 7 | " + strings.Join(words[:300], " ") + " |\n| 8 | " + strings.Join(words[300:], "\n| 9 | ")
	d := newDocument(t, microlite(t), A4)
	d.AddPack(Pack{Title: "Tonight", Notes: notes.Read(source, &notes.Index{})})
	assertHasAll(t, d, append(words, "3d6*10", "2d4*5"))
	assert.NotContains(t, papertest.Text(t, d), "|")
	page := papertest.Pages(t, d)[0]
	assert.InDelta(t, page.Find(t, "Rumour").Left, page.Find(t, "Late").Left, 0.1)
	assert.InDelta(t, page.Find(t, "Rumour").Left, page.Find(t, "Pay").Left, 0.1)
}

func TestAnOverfilledReferenceRunsOn(t *testing.T) {
	set := microlite(t)
	set.Crib = func() rules.Crib { // a table that no column can hold
		return rules.Crib{Tables: []rules.RuleTable{{Title: "Weapons", Rows: slices.Collect(slices.Chunk(numbered("gun", 400), 1))}}}
	}
	d := newDocument(t, set, A4)
	d.AddReference(slices.Repeat([]*model.Character{jedi()}, 40), nil)
	assertHasAll(t, d, numbered("gun", 400))
}

// Poppler draws the PDF, so this holds the preview to something that shares no code with it.
func TestThePreviewLooksLikeThePDF(t *testing.T) {
	var portrait bytes.Buffer
	require.NoError(t, jpeg.Encode(&portrait, image.NewGray(image.Rect(0, 0, 8, 8)), nil))
	c := jedi()
	c.Name = "Kira 绝地武士"
	d := newDocument(t, microlite(t), Letter)
	face, err := NewPicture(portrait.Bytes(), SheetPortrait)
	require.NoError(t, err)
	d.AddSheet(c, face)
	d.AddPowers([]*model.Character{c})
	pdf, err := d.PDF()
	require.NoError(t, err)
	for page := range 2 {
		cmd := exec.CommandContext(t.Context(), "pdftoppm", "-png", "-r", "216", "-singlefile", "-f", fmt.Sprint(page+1), "-")
		cmd.Stdin = bytes.NewReader(pdf)
		out, err := cmd.Output()
		require.NoError(t, err)
		printed, err := png.Decode(bytes.NewReader(out))
		require.NoError(t, err)
		previewed, err := d.Picture(page, 3*612)
		require.NoError(t, err)
		a, b, worst := blurred(printed), blurred(previewed), 0.0
		for i := range a.Pix {
			worst = max(worst, math.Abs(float64(a.Pix[i])-float64(b.Pix[i])))
		}
		assert.Less(t, worst, 25.0, "a patch of page %d differs by a tenth of the way from black to white", page+1)
		assert.Equal(t, page == 0, a.GrayAt(44, 7) == color.Gray{}, "the portrait is at the top right of the sheet")
	}
}

// blurred has a pixel for each 12 points square of a Letter page.
func blurred(page image.Image) *image.Gray {
	small := image.NewGray(image.Rect(0, 0, 51, 66))
	draw.BiLinear.Scale(small, small.Rect, page, page.Bounds(), draw.Src, nil)
	return small
}
