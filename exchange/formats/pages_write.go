package formats

import (
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/filename"
	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/table/notes"
)

// These keys of the front matter hold a title or a folder that no file could be named.
const titleKey, folderKey = "holoscreen-title: ", "holoscreen-folder: "

// pageWriter gives out paths that differ even where letter case does not count.
type pageWriter struct {
	files map[string][]byte
	// taken has each path by its folded form, and held what picture it has, if any.
	taken map[string]string
	held  map[string]model.Picture
}

// PageFiles makes a Markdown file of each of a bundle's pages, with its pictures where its text looks for them.
// The paths have / in them, stay inside one folder, and are valid on any system.
func PageFiles(b *model.Bundle) map[string][]byte {
	w := pageWriter{files: map[string][]byte{}, taken: map[string]string{}, held: map[string]model.Picture{}}
	folders := lists.Map(b.Pages, func(page model.BundledPage) string { return w.folder(page.Folder) })
	paths := make([]string, len(b.Pages))
	for i, page := range b.Pages {
		paths[i] = w.free(folders[i], notes.BareTitle(page.Title, page.Folder), ".md")
	}
	for i, title := range pageTitles(paths) {
		page := b.Pages[i]
		for _, name := range slices.Sorted(maps.Keys(page.Pictures)) {
			if renamed := w.picture(folders[i], name, page.Pictures[name], b.Pictures[page.Pictures[name]]); renamed != name {
				page.Text = withPictureRenamed(page.Text, name, renamed)
			}
		}
		var keys string
		if title != page.Title {
			keys += titleKey + strconv.Quote(page.Title) + "\n"
		}
		if folders[i] != page.Folder {
			keys += folderKey + strconv.Quote(page.Folder) + "\n"
		}
		w.files[paths[i]] = []byte(withKeys(page.Text, keys))
	}
	return w.files
}

func withKeys(text, keys string) string {
	if keys == "" {
		return text
	}
	if rest, plain := strings.CutPrefix(text, "---\n"); plain && !strings.HasPrefix(rest, "---\n") && notes.HasFrontMatter(text) {
		return "---\n" + keys + rest
	}
	return "---\n" + keys + "---\n" + text
}

func (w pageWriter) folder(folder string) (safe string) {
	for name := range strings.FieldsFuncSeq(folder, func(r rune) bool { return r == '/' }) {
		safe = path.Join(safe, filename.Safe(name, ""))
		if w.taken[match.Fold(safe)] == "" {
			w.taken[match.Fold(safe)] = safe
		}
		safe = w.taken[match.Fold(safe)]
	}
	return safe
}

func (w pageWriter) free(folder, name, ending string) string {
	file := path.Join(folder, filename.Safe(name, ending))
	for n := 2; w.taken[match.Fold(file)] != ""; n++ {
		file = path.Join(folder, filename.Safe(fmt.Sprintf("%.40s %d", name, n), ending))
	}
	w.taken[match.Fold(file)] = file
	return file
}

// picture returns the name that the page has to use: its own, unless that is no place for the file.
func (w pageWriter) picture(folder, name string, stored model.Picture, data []byte) string {
	file := path.Join(folder, name)
	if w.held[file] == stored {
		return name
	}
	unsafe := slices.ContainsFunc(strings.Split(file, "/"), func(part string) bool { return filename.Safe(part, "") != part })
	blocked := false
	for above := path.Dir(file); !unsafe && above != "."; above = path.Dir(above) {
		blocked = blocked || w.held[above] != "" || isMarkdown(above)
	}
	if unsafe || blocked || isMarkdown(file) || w.taken[match.Fold(file)] != "" {
		file = w.free(folder, fmt.Sprintf("picture-%.8s", stored), picture.Ending(data))
		name = path.Base(file)
	}
	w.folder(strings.TrimSuffix(file, path.Base(file)))
	w.taken[match.Fold(file)], w.held[file], w.files[file] = file, stored, data
	return name
}

func withPictureRenamed(text, from, to string) string {
	escaped := (&url.URL{Path: from}).EscapedPath()
	return strings.NewReplacer("![["+from, "![["+to, "]("+from, "]("+to, "](<"+from, "](<"+to, "]("+escaped, "]("+to).Replace(text)
}
