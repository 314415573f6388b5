package formats

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestBadFilesSayWhatIsWrong(t *testing.T) {
	g := newGame(t, "m20")
	for data, want := range map[string]string{
		"":                                       "it is empty",
		"\x00\x01\x02\x00\x00\x00\x03":           "line 1 is not UTF-8 text",
		"Dear players,":                          "or stat blocks",
		"PK\x03\x04 torn":                        "cannot be read as an .xlsx",
		`{"format": "holoscreen", "version": 3}`: "newer Holoscreen",
		jsonStart + `"house": {"move": null}}`:   "cannot be null",
		"// mine\n" + jsonStart + `"characters": []}`: "damaged at line 1",
		`{"spells": []}`:                           "in no format",
		jsonStart + "\n\"characters\": [":          "damaged at line 2",
		jsonStart + `"characters": [{"name": 4}]}`: "name cannot be a JSON number",
		`{"version": 5, "total_points": 100}`:      "it is for The Force for GURPS",
		"name\n" + strings.Repeat("A\n", 20_001):   "over 20,000 rows",
	} {
		_, err := g.Read("input", []byte(data))
		assert.ErrorContains(t, err, want, want)
	}
}
