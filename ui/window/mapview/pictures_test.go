package mapview

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
)

func picturesOf(t *testing.T, width, height int) *Pictures {
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))))
	return NewPictures(func(model.Picture) ([]byte, error) { return file.Bytes(), nil }, nil)
}

func TestAPortraitHasAPixelForEachOfTheScreens(t *testing.T) {
	portrait, err := picturesOf(t, 512, 512).Portrait("face")
	require.NoError(t, err)
	for wanted, cut := range map[int]int{40: 128, 128: 128, 129: 256, 400: 512, 2000: 512} {
		assert.Equal(t, cut, portrait(wanted).Rect.Dx(), wanted)
	}
	assert.Same(t, portrait(200), portrait(210), "or it would be uploaded at each drawing")
}

func TestAnIllustrationIsKeptAtTheLeastSizeThatIsSharp(t *testing.T) {
	pictures := picturesOf(t, 100, 1400)
	for wanted, kept := range map[int]int{340: 350, 680: 700, 2000: 1400} {
		levels, err := pictures.illustration("tower", wanted)
		require.NoError(t, err)
		assert.Equal(t, kept, levels[0].Rect.Dy(), wanted)
	}
}
