package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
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
