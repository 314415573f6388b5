// Package charset turns a file's bytes into text. It never guesses: without a byte-order mark, the encoding is UTF-8 or the one named.
package charset

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Encoding is a way to store text. The zero Encoding is UTF-8.
type Encoding struct {
	name   string
	legacy encoding.Encoding
}

// Find returns an encoding by any of its usual names, such as windows-1251 or cp1251.
func Find(name string) (Encoding, error) {
	found, err := htmlindex.Get(name)
	if err != nil { // browsers have no use for DOS's code pages
		found, err = ianaindex.IANA.Encoding(name)
	}
	switch {
	case err != nil || found == nil:
		return Encoding{}, fmt.Errorf("there is no encoding %q. Try one such as windows-1252, windows-1251, macintosh or shift_jis", name)
	case found == unicode.UTF8:
		return Encoding{}, nil
	default:
		return Encoding{name, found}, nil
	}
}

func (e Encoding) String() string {
	if e.legacy == nil {
		return "UTF-8"
	}
	return e.name
}

func (e Encoding) decoder() transform.Transformer {
	if e.legacy == nil {
		return unicode.BOMOverride(transform.Nop)
	}
	return unicode.BOMOverride(e.legacy.NewDecoder())
}

// Reader decodes text as it arrives. IsText tells whether each line came out as text.
func (e Encoding) Reader(source io.Reader) io.Reader { return transform.NewReader(source, e.decoder()) }

// IsText reports whether a line is UTF-8 without zero bytes, which UTF-16 is full of.
func IsText(line string) bool { return utf8.ValidString(line) && !strings.Contains(line, "\x00") }

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Decode returns the text with "\n" line ends. With an *Error it returns what it could make of it.
func (e Encoding) Decode(data []byte) (string, error) {
	decoded, _, err := transform.Bytes(e.decoder(), data)
	if err != nil {
		return "", err
	}
	text := lineEnds.Replace(strings.TrimRight(string(decoded), "\x00\x1a")) // padding, and DOS's end of file
	number := 0
	for line := range strings.Lines(text) {
		number++
		if !IsText(line) || (e.legacy != nil && strings.ContainsRune(line, utf8.RuneError)) {
			return text, &Error{Line: number, Encoding: e}
		}
	}
	return text, nil
}

// Error names the first line that is not in an encoding.
type Error struct {
	Line     int
	Encoding Encoding
}

func (e *Error) Error() string { return fmt.Sprintf("line %d is not %s text", e.Line, e.Encoding) }

// Choice is an encoding as it is offered to someone who does not know its name.
type Choice struct{ Label, Name string }

// Choices are the encodings in which Windows, old Macs and DOS save text, the likeliest first.
var Choices = []Choice{
	{"Western", "windows-1252"}, {"Western (Mac)", "macintosh"}, {"Western (DOS)", "cp850"},
	{"Central European", "windows-1250"}, {"Cyrillic", "windows-1251"}, {"Cyrillic (KOI8)", "koi8-r"}, {"Cyrillic (DOS)", "cp866"},
	{"Greek", "windows-1253"}, {"Turkish", "windows-1254"}, {"Baltic", "windows-1257"},
	{"Hebrew", "windows-1255"}, {"Arabic", "windows-1256"}, {"Thai", "windows-874"}, {"Vietnamese", "windows-1258"},
	{"Japanese", "shift_jis"}, {"Chinese, simplified", "gb18030"}, {"Chinese, traditional", "big5"}, {"Korean", "euc-kr"},
	{"Unicode (little-endian)", "utf-16le"}, {"Unicode (big-endian)", "utf-16be"},
}
