package games_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
)

// tableCommands finds the blocks that name no language.
var tableCommands = regexp.MustCompile("(?s)\n\n```\n(.*?)\n```")

func TestTheExamplesOnTheGamesPagesRun(t *testing.T) {
	for page, id := range map[string]string{
		"d10": "d10", "d20": "d20", "gurps": "gurps", "m20": "m20", "skirmish": "skirmish", "vehicles": "m20", "house-rules": "m20",
	} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile("../../docs/" + page + ".md")
			require.NoError(t, err)
			examples := tableCommands.FindAllStringSubmatch(strings.ReplaceAll(string(text), "\r\n", "\n"), -1)
			require.NotEmpty(t, examples)
			g := tabletest.New(t, id)
			for _, example := range examples {
				g.Do(strings.Split(example[1], "\n")...)
			}
		})
	}
}
