package exchange

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/exchange/formats"
	"holoscreen/internal/tabletest"
	"holoscreen/rules/games"
	"holoscreen/table"
	"holoscreen/table/script"
	"holoscreen/table/view"
)

// setters lists a way to replace each value inside decoded JSON, in a fixed order.
func setters(value any) (all []func(any)) {
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			all = append(append(all, func(to any) { value[key] = to }), setters(value[key])...)
		}
	case []any:
		for i := range value {
			all = append(append(all, func(to any) { value[i] = to }), setters(value[i])...)
		}
	}
	return all
}

// FuzzEditedExport changes one value of an export, where FuzzImport would mostly break its syntax.
// What is not refused has to be playable, and to come back from another export.
func FuzzEditedExport(f *testing.F) {
	var exports []string
	var empty []*tabletest.Game
	for _, set := range games.All() {
		source, g := tabletest.Furnished(f, set.ID), tabletest.New(f, set.ID)
		require.NoError(f, g.File().DisableSync())
		selection := source.Bundles().Everything()
		selection.Log = false
		exports, empty = append(exports, render(f, source, Export{Selection: selection}, JSON)), append(empty, g)
	}
	for i, value := range []string{"null", "0", "-1", "201", "1e9", "9223372036854775807", "0.5", "true", "", "Ana", "{}", "[]", "[{}]", "[null]", "[-5, 9999]"} {
		f.Add(uint8(i), uint16(i*17), value)
	}
	f.Fuzz(func(t *testing.T, game uint8, place uint16, value string) {
		g := empty[int(game)%len(empty)]
		var document, replacement any = nil, value
		require.NoError(t, json.Unmarshal([]byte(exports[int(game)%len(empty)]), &document))
		if json.Valid([]byte(value)) {
			replacement = json.RawMessage(value)
		}
		all := setters(document)
		all[int(place)%len(all)](replacement)
		data, err := json.Marshal(document)
		require.NoError(t, err)
		p, err := Read(g.Table, Text("input", data))
		if err != nil {
			return
		}
		defer undoAll(t, g)
		p.ResolveClashes(table.KeepBoth)
		if _, err := g.Table.Do(p.Import); err != nil {
			require.NotContains(t, err.Error(), g.Path())
			return
		}
		playEveryScene(t, g)
		exported := whole(t, g, JSON)
		undoAll(t, g)
		bring(t, g, exported, table.Refuse)
	})
}

func playEveryScene(t *testing.T, g *tabletest.Game) {
	for _, scene := range g.Scenes().All() {
		for _, line := range []string{fmt.Sprintf("live %q", scene.Name), "start anyway", "next"} {
			if _, err := script.Do(g.Table, line); err != nil {
				require.NotContains(t, err.Error(), g.Path(), line)
			}
		}
		_, err := g.ViewFor(view.Viewer{})
		require.NoError(t, err)
	}
}

func undoAll(t *testing.T, g *tabletest.Game) {
	var err error
	for err == nil {
		_, err = g.Table.Do(table.Undo{})
	}
	require.ErrorContains(t, err, "nothing to undo")
}

// FuzzPageFolder wants any Markdown file to be refused, or to give a page that comes back from an exported folder.
func FuzzPageFolder(f *testing.F) {
	f.Add("Acts/One.md", []byte("---\naliases: [a]\nholoscreen-title: \"Who?\"\n---\n![[a.png]] ![b](../a.png) [[Two]]\r\n"))
	f.Add("Two.md", []byte("\xff\xfe#\x00 \x00A\x00"))
	reader, image := formats.Reader{Set: tabletest.New(f, "m20").Rules(), ValidatePage: table.CheckPage}, square(f)
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		if !fs.ValidPath(name) || !IsMarkdown(name) {
			name = "Acts/One.md"
		}
		found, err := reader.ReadPages(fstest.MapFS{name: {Data: data}, "a.png": {Data: image}})
		if err != nil || len(found.Pages) == 0 {
			return
		}
		files := fstest.MapFS{}
		for name, data := range formats.PageFiles(&found.Bundle) {
			files[name] = &fstest.MapFile{Data: data}
		}
		again, err := reader.ReadPages(files)
		require.NoError(t, err)
		require.Len(t, again.Pages, 1)
		was, is := found.Pages[0], again.Pages[0]
		if assert.Equal(t, found.Pictures, again.Pictures); len(was.Pictures) > 0 { // one that would lie outside the folder is renamed
			is.Text, is.Pictures = was.Text, was.Pictures
		}
		assert.Equal(t, was, is)
	})
}
