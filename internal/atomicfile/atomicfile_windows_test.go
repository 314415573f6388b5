package atomicfile

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAFileThatIsOpenElsewhereIsExplainedAndKept(t *testing.T) {
	path := oldFile(t, 0o666)
	viewer, err := os.Open(path)
	require.NoError(t, err)
	err = Write(path, strings.NewReader("new"))
	require.NoError(t, viewer.Close())
	require.ErrorContains(t, err, "open in another program")
	assertAloneWith(t, path, "old")
}
