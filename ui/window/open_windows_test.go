package window

import (
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFileURLBecomesAWindowsPath(t *testing.T) {
	for text, path := range map[string]string{
		"file:///C:/Users/Zo%C3%AB/Game%20%232.pdf": `C:\Users\Zoë\Game #2.pdf`,
		"file:////server/games/100%25.pdf":          `\\server\games\100%.pdf`,
	} {
		link, err := url.Parse(text)
		require.NoError(t, err)
		assert.Equal(t, path, localPath(link))
	}
}
