package filename

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSafe(t *testing.T) {
	for title, want := range map[string]string{
		"Kira Voss":              "Kira Voss.pdf",
		"Party.PDF":              "Party.pdf",
		`../Who? "R2\D2": <3|*`:  "Who R2 D2 3.pdf",
		"two\nlines...":          "two lines.pdf",
		" . ":                    "Untitled.pdf",
		"con":                    "_con.pdf",
		"LPT1.old":               "_LPT1.old.pdf",
		"Connor":                 "Connor.pdf",
		"x.holoscreen":           "x.holoscreen.pdf",
		strings.Repeat("绝", 100): strings.Repeat("绝", 66) + ".pdf", // three bytes each, in 200
	} {
		assert.Equal(t, want, Safe(title, ".pdf"))
	}
}
