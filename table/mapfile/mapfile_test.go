package mapfile_test

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/table/mapfile"
)

func blankPNG(t testing.TB, width, height int) []byte {
	var data bytes.Buffer
	require.NoError(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))))
	return data.Bytes()
}

// claiming returns a tiny PNG whose header gives another size, so that decoding it could only fail.
func claiming(t testing.TB, width, height uint32) []byte {
	const header, size = 12, 16 // the offsets of the IHDR chunk's name and of its width
	data := blankPNG(t, 1, 1)
	binary.BigEndian.PutUint32(data[size:], width)
	binary.BigEndian.PutUint32(data[size+4:], height)
	binary.BigEndian.PutUint32(data[header+17:], crc32.ChecksumIEEE(data[header:header+17]))
	return data
}

// bay is 4 × 3 cells, cut from a larger map at 2,1.
func bay(picture []byte) string {
	return fmt.Sprintf(`{"format": "0.3", "resolution": {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": 4, "y": 3}, "pixels_per_grid": 10},
		"line_of_sight": [[{"x": 2, "y": 1}, {"x": 6, "y": 1}, {"x": 9, "y": 4}]], "objects_line_of_sight": [[{"x": 3, "y": 2}, {"x": 3.5, "y": 2}]],
		"portals": [{"bounds": [{"x": 4, "y": 1}, {"x": 4, "y": 2}], "closed": true}, {"bounds": [{"x": 5, "y": 1}, {"x": 5, "y": 2}], "closed": false}],
		"image": %q}`, base64.StdEncoding.EncodeToString(picture))
}

func read(t testing.TB, path, data string) (mapfile.Map, error) {
	return mapfile.Read(t.Context(), path, []byte(data), func(float64) {})
}

func TestWallsAndDoorsLieOnThePicture(t *testing.T) {
	picture := blankPNG(t, 40, 30)
	want := mapfile.Map{
		Map:   model.Map{Name: "Docking bay", Columns: 4, Rows: 3, Grid: model.Squares, Pixels: 40, Frame: model.Rect{Max: model.Pt(4, 3)}},
		Image: picture,
		Marks: []model.Mark{
			{Kind: model.Wall, Points: []model.Point{model.Pt(0, 0), model.Pt(4, 0), model.Pt(7, 3)}},
			{Kind: model.Wall, Points: []model.Point{model.Pt(1, 1), model.Pt(1.5, 1)}},
			{Kind: model.Door, Points: []model.Point{model.Pt(2, 0), model.Pt(2, 1)}},
			{Kind: model.Window, Points: []model.Point{model.Pt(3, 0), model.Pt(3, 1)}},
		},
	}
	for name, data := range map[string]string{
		"plain":               bay(picture),
		"saved by Notepad":    "\ufeff" + strings.ReplaceAll(bay(picture), "\n", "\r\n"),
		"a numeric format":    strings.Replace(bay(picture), `"0.3"`, "0.2", 1),
		"a picture as an URL": strings.Replace(bay(picture), `"image": "`, `"image": "data:image/png;base64,`, 1),
	} {
		got, err := read(t, "maps/Docking_bay.dd2vtt", data)
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
		assert.True(t, mapfile.IsMap([]byte(data)), name)
	}
}

func TestAPicturesGridComesFromItsNameOrIsGuessed(t *testing.T) {
	picture := string(blankPNG(t, 1400, 700))
	for path, want := range map[string]string{
		"Hangar (28x14).png":  "Hangar 28 × 14 false",
		"Hangar.png":          "Hangar 20 × 10 true", // at 70 pixels a cell
		"Hangar 30x30.png":    "Hangar 20 × 10 true", // which the picture's shape belies
		"Hangar_14×7 old.jpg": "Hangar old 14 × 7 false",
	} {
		got, err := read(t, path, picture)
		require.NoError(t, err)
		assert.Equal(t, want, fmt.Sprint(got.Map.Name, " ", got.Map.Columns, " × ", got.Map.Rows, " ", got.Map.Guessed))
	}
}

// scenery is a blotchy JPEG of 1200 × 900, ruled with faint lines if cell is not 0.
func scenery(t *testing.T, cell float64, corner model.Point) string {
	rng, picture := rand.New(rand.NewPCG(1, 0)), image.NewGray(image.Rect(0, 0, 1200, 900))
	for range 400 {
		x, y := rng.IntN(1300)-100, rng.IntN(1000)-100
		draw.Draw(picture, image.Rect(x, y, x+rng.IntN(200), y+rng.IntN(200)), image.NewUniform(color.Gray{Y: uint8(60 + rng.IntN(150))}), image.Point{}, draw.Src)
	}
	ink := image.NewUniform(color.NRGBA{A: 50})
	for n := 0.0; cell > 0 && n*cell < 1200; n++ {
		x, y := int(corner.X+n*cell), int(corner.Y+n*cell)
		draw.Draw(picture, image.Rect(x, 0, x+1, 900), ink, image.Point{}, draw.Over)
		draw.Draw(picture, image.Rect(0, y, 1200, y+1), ink, image.Point{}, draw.Over)
	}
	var data bytes.Buffer
	require.NoError(t, jpeg.Encode(&data, picture, nil))
	return data.String()
}

func TestTheGuessFollowsAGridThatIsDrawnOnThePicture(t *testing.T) {
	for name, c := range map[string]struct {
		cell   float64
		corner model.Point
		want   model.Rect
	}{
		"from the corner":     {50, model.Point{}, model.Rect{Max: model.Pt(24, 18)}},
		"cropped":             {100, model.Pt(30, 80), model.Between(model.Pt(0.7, 0.2), model.Pt(12.7, 9.2))},
		"scaled":              {37.5, model.Pt(15, 15), model.Between(model.Pt(0.6, 0.6), model.Pt(32.6, 24.6))},
		"none: 1200/70 is 17": {0, model.Point{}, model.Rect{Max: model.Pt(17, 12.75)}},
	} {
		got, err := read(t, "Deck.jpg", scenery(t, c.cell, c.corner))
		require.NoError(t, err)
		assert.True(t, got.Map.Guessed, name)
		assert.Less(t, max(got.Map.Frame.Min.Minus(c.want.Min).Length(), got.Map.Frame.Max.Minus(c.want.Max).Length()), 0.05, "%s: %v", name, got.Map.Frame)
	}
}

func TestABadFileIsRefusedByCause(t *testing.T) {
	picture := blankPNG(t, 40, 30)
	sound := bay(picture)
	for _, c := range [][2]string{
		{"", "that is not a map"},
		{"Dear diary", "that is not a map"},
		{`{"name": "Kira"}`, "that is not a map"},
		{sound[:len(sound)-9], "its end is missing"},
		{strings.Replace(sound, ":", "", 1), "the map is damaged"},
		{strings.Replace(sound, `"x": 6`, `"x": "six"`, 1), "line_of_sight.x cannot be a JSON string"},
		{strings.Replace(sound, `"x": 4, "y": 3`, `"x": 4000, "y": 3`, 1), "from 1 to 500 cells each way, not 4000 × 3"},
		{strings.Replace(sound, `"image": "`, `"image": "!`, 1), "the map's picture is damaged"},
		{bay([]byte("<svg/>")), "not a PNG, JPEG or WebP picture"},
		{bay(picture[:len(picture)-20]), "the picture is damaged"},
		{string(picture[:len(picture)-20]), "the picture is damaged"},
		{string(claiming(t, 15_000, 10_001)), "15000 × 10001, which is over 150 megapixels"},
		{bay(claiming(t, 15_000, 10_001)), "over 150 megapixels"},
	} {
		_, err := read(t, "bad", c[0])
		assert.ErrorContains(t, err, c[1])
	}
}

func TestReadingTellsItsProgressAndCanBeStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_, err := mapfile.Read(ctx, "Hangar.png", blankPNG(t, 3000, 3000), func(share float64) {
		if share > 0 {
			stop()
		}
	})
	assert.ErrorIs(t, err, context.Canceled)
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(bay(blankPNG(f, 4, 3))))
	f.Add([]byte(bay(nil)))
	f.Add(blankPNG(f, 1, 90))
	f.Add(blankPNG(f, 90, 80))
	f.Add(claiming(f, 15_000, 10_001))
	f.Add([]byte("\xff\xfe{\x00}\x00"))
	f.Add([]byte(`{"resolution": {"map_size": {"x": 1.5, "y": 500}}, "line_of_sight": [[], null, [{}]], "portals": [{}, null]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := read(t, "fuzz", string(data))
		if err != nil {
			return
		}
		assert.GreaterOrEqual(t, min(m.Map.Columns, m.Map.Rows), 1)
		assert.LessOrEqual(t, max(m.Map.Columns, m.Map.Rows), board.MaxCells)
		assert.Equal(t, m.Image == nil, m.Map.Frame.Empty())
		for _, mark := range m.Marks {
			assert.Greater(t, len(mark.Points), 1)
		}
	})
}

func TestLightsAndDarknessAreRead(t *testing.T) {
	const file = `{"resolution": {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": 9, "y": 9}}, "environment": {"ambient_light": %s},
		"lights": [{"position": {"x": 5.5, "y": 4}, "range": 3.5, "color": "ff4dd569"}, {"position": {"x": 3, "y": 3}, "range": 0}]}`
	lamp := model.Mark{Kind: model.Lamp, Points: []model.Point{model.Pt(3.5, 3)}, Light: model.Light{Radius: 3.5, Colour: model.Colour{R: 0x4d, G: 0xd5, B: 0x69}}}
	for ambient, dark := range map[string]bool{`"ffffffff"`: false, `"ff909090"`: false, `"ff202438"`: true, `"#000000"`: true, `"00000000"`: false, "null": false} {
		m, err := read(t, "Crypt.dd2vtt", fmt.Sprintf(file, ambient))
		require.NoError(t, err)
		assert.Equal(t, dark, m.Map.Dark, ambient)
		assert.Equal(t, []model.Mark{lamp}, m.Marks)
	}
}
