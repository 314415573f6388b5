package formats

import (
	"bytes"
	"html"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"

	"holoscreen/model"
)

func TestUsersTextIsNotMarkup(t *testing.T) {
	for _, text := range []string{"*a* _b_ `c`", "<script>x</script> &amp;", "[a](b)", "# big", "- item", "1. item", "---", "===", `a\b`} {
		block := StatBlock{Character: &model.Character{Name: "Ana", Notes: text}}
		var page bytes.Buffer
		require.NoError(t, goldmark.Convert([]byte(block.String()), &page))
		assert.Contains(t, page.String(), "\n"+html.EscapeString(text)+"</p>")
	}
}
