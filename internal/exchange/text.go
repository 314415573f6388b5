package exchange

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "")

// decode returns text as UTF-8 with "\n" line ends, and nothing for what is not text.
func decode(data []byte) string {
	decoded, err := encodingOf(data).NewDecoder().Bytes(data)
	decoded = bytes.TrimRight(decoded, "\x00\x1a") // padding, and DOS's end of file
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 {
		return ""
	}
	return unfence(lineEnds.Replace(string(decoded)))
}

// unfence takes off the ``` lines around text that was copied from a chat.
func unfence(text string) string {
	inner := strings.TrimSpace(text)
	if start := strings.IndexByte(inner, '\n'); strings.HasPrefix(inner, "```") && strings.HasSuffix(inner, "\n```") {
		return strings.TrimSuffix(inner[start:], "```") // the first line end stays, so that lines keep their numbers
	}
	return text
}

func encodingOf(data []byte) encoding.Encoding {
	// Without a byte-order mark, UTF-16 shows by the zero half of each Latin letter.
	var zeros [2]int
	start := data[:min(len(data), 200)]
	for i, b := range start {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")), zeros[1] > len(start)/4:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")), zeros[0] > len(start)/4:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data), bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return unicode.UTF8
	default:
		return charmap.Windows1252
	}
}
