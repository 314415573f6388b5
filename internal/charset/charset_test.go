package charset_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/charset"
)

func decode(t *testing.T, name, data string) (string, error) {
	encoding, err := charset.Find(name)
	require.NoError(t, err)
	return encoding.Decode([]byte(data))
}

func TestTextIsReadByItsMarkOrElseAsNamed(t *testing.T) {
	for _, c := range []struct{ encoding, data, want string }{
		{"utf-8", "Zoë\r\nBo\rCy\x1a", "Zoë\nBo\nCy"},
		{"utf-8", "\xef\xbb\xbfZoë", "Zoë"},
		{"utf-8", "\xff\xfeZ\x00o\x00\xeb\x00", "Zoë"},
		{"windows-1251", "\xfe\xff\x00Z\x00o\x00\xeb", "Zoë"},
		{"utf-16be", "\x00Z\x00o\x00\xeb", "Zoë"},
		{"latin1", "Zo\xeb", "Zoë"},
		{"cp850", "Zo\x89", "Zoë"},
		{"CP1251", "\xc4\xe0\xf0\xf2", "Дарт"},
	} {
		text, err := decode(t, c.encoding, c.data)
		require.NoError(t, err)
		assert.Equal(t, c.want, text, c.encoding)
	}
}

func TestAnythingElseIsRefusedByItsLine(t *testing.T) {
	for _, c := range []struct{ encoding, data, want string }{
		{"utf-8", "name\r\nBo\r\nZo\xeb", "line 3 is not UTF-8 text"},
		{"utf-8", "\xef\xbb\xbfname\nZo\xeb", "line 2 is not UTF-8 text"},
		{"utf-8", "B\x00o\x00", "line 1 is not UTF-8 text"},
		{"shift_jis", "name\nZo\xeb,", "line 2 is not shift_jis text"},
	} {
		_, err := decode(t, c.encoding, c.data)
		assert.EqualError(t, err, c.want)
	}
}

func TestEveryChoiceCanBeFound(t *testing.T) {
	for _, choice := range charset.Choices {
		_, err := charset.Find(choice.Name)
		require.NoError(t, err)
	}
	_, err := charset.Find("aurebesh")
	assert.ErrorContains(t, err, `there is no encoding "aurebesh"`)
}
