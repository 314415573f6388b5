package macos

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// oldestMacOS is what each Go needs. Look it up again whenever go.mod moves on.
var oldestMacOS = map[string]string{"1.26": "12"}

func find(t *testing.T, path, pattern string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	match := regexp.MustCompile(pattern).FindSubmatch(text)
	require.NotNil(t, match, "%s has no %s", path, pattern)
	return string(match[1])
}

func TestWePromiseTheOldestMacOSThatOurGoRunsOn(t *testing.T) {
	oldest := oldestMacOS[find(t, "../../go.mod", `\ngo (\d+\.\d+)`)]
	assert.Equal(t, oldest, find(t, "Info.plist", `LSMinimumSystemVersion</key><string>(\d+)`))
	assert.Equal(t, oldest, find(t, "package.sh", `MACOSX_DEPLOYMENT_TARGET=(\d+)`))
	assert.Equal(t, oldest, find(t, "../../docs/installing.md", `macOS (\d+) or later`))

	workflow, err := os.ReadFile("../../.github/workflows/release.yml")
	require.NoError(t, err)
	assert.NotContains(t, string(workflow), "go-version:", "a release is built with the Go of go.mod")
}
