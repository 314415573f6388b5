package script_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/table"
	"holoscreen/table/script"
)

func TestRunSkipsCommentsAndStopsAtTheFirstFailure(t *testing.T) {
	g := cantina(t)
	var reported []string
	err := script.Run(g.Table, strings.NewReader("# Ambush\n\n  hurt Ana 1\nhurt Ana x\nhurt Ana 5\n"), func(line string, _ table.Result) error {
		reported = append(reported, line)
		return nil
	})
	require.ErrorContains(t, err, "line 4 (hurt Ana x): ")
	assert.Equal(t, []string{"hurt Ana 1"}, reported)
	assert.Equal(t, 15, g.Value("Ana", "hp"))
}

func TestRunRefusesAnEndlessLine(t *testing.T) {
	err := script.Run(cantina(t).Table, strings.NewReader("\nnote "+strings.Repeat("a", 1<<20)), nil)
	assert.ErrorContains(t, err, "line 2 cannot be read")
}

func TestEveryVerbIsInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../docs/commands.md")
	require.NoError(t, err)
	for _, verb := range script.Verbs() {
		assert.Regexp(t, "(?m)^- .*`"+verb.Name+"`", string(manual))
	}
}
