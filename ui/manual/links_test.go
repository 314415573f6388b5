package manual

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/docs"
	"holoscreen/rules/games"
	"holoscreen/table/notes"
)

var project = os.DirFS("../..")

// referencesIn returns a file's headings, and all that it links to or shows.
func referencesIn(t *testing.T, name string) (sections []Section, targets []string) {
	t.Helper()
	markdown, err := fs.ReadFile(project, name)
	require.NoError(t, err)
	blocks := notes.ReadDocument(string(markdown), func(target string) notes.Link {
		targets = append(targets, target)
		return notes.Link{}
	})
	for _, block := range blocks {
		if block.Picture != "" {
			targets = append(targets, block.Picture)
		}
	}
	return sectionsOf(blocks), targets
}

func TestEveryLinkAnchorAndPictureResolves(t *testing.T) {
	pages, err := fs.Glob(project, "docs/*.md")
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	for _, page := range append(pages, "README.md") {
		_, targets := referencesIn(t, page)
		for _, target := range slices.DeleteFunc(targets, func(target string) bool { return strings.Contains(target, "://") }) {
			file, anchor, _ := strings.Cut(target, "#")
			if file = path.Join(path.Dir(page), file); strings.HasPrefix(target, "#") {
				file = page
			}
			if _, err := fs.Stat(project, file); assert.NoError(t, err, "%s in %s", target, page) && anchor != "" {
				sections, _ := referencesIn(t, file)
				assert.True(t, slices.ContainsFunc(sections, func(s Section) bool { return s.Anchor == anchor }), "no heading for %s in %s", target, page)
			}
		}
	}
}

func TestTheContentsListEveryPage(t *testing.T) {
	_, listed := referencesIn(t, "docs/"+Contents)
	pages, err := fs.Glob(docs.Files, "*.md")
	require.NoError(t, err)
	assert.Subset(t, append(listed, Contents), pages)
}

func TestTheProgramHasTheGMsPagesWithTheirPictures(t *testing.T) {
	m, err := Read(docs.Files)
	require.NoError(t, err)
	assert.Equal(t, Contents, m.Page("code.md").File, "that page is for developers")
	assert.Equal(t, "map.md", m.Page("map.md").File)
	for _, page := range m.Pages {
		assert.Equal(t, 1, page.Blocks[0].Heading, "%s begins with its title", page.File)
		for _, block := range page.Blocks {
			if block.Picture != "" {
				_, err := m.Picture(block.Picture)
				assert.NoError(t, err, page.File)
			}
		}
	}
}

func TestEveryPageThatTheWindowNamesIsInTheManual(t *testing.T) {
	m, err := Read(docs.Files)
	require.NoError(t, err)
	sources, err := fs.Glob(project, "ui/window/*/*.go")
	require.NoError(t, err)
	var named []string
	for _, name := range sources {
		source, err := fs.ReadFile(project, name)
		require.NoError(t, err)
		pattern := regexp.MustCompile(`Manual: +"([^"]+)"`)
		if name == "ui/window/shell/manual.go" {
			pattern = regexp.MustCompile(`"([^"]+\.md)"`)
		}
		for _, found := range pattern.FindAllSubmatch(source, -1) {
			named = append(named, string(found[1]))
		}
	}
	require.Subset(t, named, []string{"printing.md", "map.md"})
	for _, set := range games.All() {
		named = append(named, set.ID+".md")
	}
	for _, file := range named {
		assert.Equal(t, file, m.Page(file).File)
	}
}
