package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// tall is 600 by 1,800: red for its first 900 rows, and clear below.
func tall(t *testing.T) []byte {
	whole := image.NewNRGBA(image.Rect(0, 0, 600, 1800))
	draw.Draw(whole, image.Rect(0, 0, 600, 900), image.NewUniform(color.NRGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	var data bytes.Buffer
	require.NoError(t, png.Encode(&data, whole))
	return data.Bytes()
}

func TestAPortraitIsASmallSquareFromNearTheTop(t *testing.T) {
	data, err := Portrait(tall(t))
	require.NoError(t, err)
	portrait, err := Decode(data)
	require.NoError(t, err)
	assert.Equal(t, image.Pt(512, 512), portrait.Bounds().Size())
	_, green, _, _ := portrait.At(256, 510).RGBA()
	assert.Less(t, green, uint32(0x1000), "rows 200 to 800 are all red")

	disc := Disc(portrait, 64)
	assert.Equal(t, []uint8{0, 255}, []uint8{disc.RGBAAt(0, 0).A, disc.RGBAAt(32, 32).A})
}

func TestBadPicturesAreRefusedByCause(t *testing.T) {
	huge := tall(t)
	const header, size = 12, 16 // the offsets of the IHDR chunk's name and of its width
	binary.BigEndian.PutUint32(huge[size:], 13_000)
	binary.BigEndian.PutUint32(huge[size+4:], 12_000)
	binary.BigEndian.PutUint32(huge[header+17:], crc32.ChecksumIEEE(huge[header:header+17]))
	for want, data := range map[string][]byte{
		"not a PNG, JPEG or WebP": []byte("Dear diary"),
		"is damaged":              tall(t)[:200],
		"over 150 megapixels":     huge,
	} {
		_, err := Portrait(data)
		assert.ErrorContains(t, err, want)
	}
}

// sideways is a photo that is stored 64 by 32 with its left half white, and marked to be turned clockwise.
func sideways(t *testing.T) []byte {
	stored := image.NewGray(image.Rect(0, 0, 64, 32))
	draw.Draw(stored, image.Rect(0, 0, 32, 32), image.White, image.Point{}, draw.Src)
	var data bytes.Buffer
	require.NoError(t, jpeg.Encode(&data, stored, nil))
	const orientation6 = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	return slices.Concat(data.Bytes()[:2], []byte(orientation6), data.Bytes()[2:])
}

func TestAPhotoIsTurnedUprightAsItComesIn(t *testing.T) {
	unwatched := func(float64) {}
	decoded, err := Decode(sideways(t))
	require.NoError(t, err)
	_, upright, err := LoadUpright(t.Context(), sideways(t), unwatched)
	require.NoError(t, err)
	stored, err := Load(t.Context(), upright, unwatched)
	require.NoError(t, err)
	for _, photo := range []image.Image{decoded, stored} {
		assert.Equal(t, image.Pt(32, 64), photo.Bounds().Size())
		top, _, _, _ := photo.At(16, 8).RGBA()
		assert.Greater(t, top, uint32(0xf000))
	}

	_, again, err := LoadUpright(t.Context(), upright, unwatched)
	require.NoError(t, err)
	assert.Equal(t, upright, again, "what is upright keeps its bytes")
}

func TestAMapThatWasStoredOnItsSideStaysUnderItsWalls(t *testing.T) {
	stored, err := Load(t.Context(), sideways(t), func(float64) {})
	require.NoError(t, err)
	assert.Equal(t, image.Pt(64, 32), stored.Bounds().Size())
}
