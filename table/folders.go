package table

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"holoscreen/internal/match"
)

// Folders lists those that have pages, with the folders that they are in. Each comes before those inside it.
func (q Pages) Folders() []string {
	spellings := map[string]string{}
	for _, page := range q.All() {
		for folder := page.Folder; folder != ""; folder = folder[:max(0, strings.LastIndex(folder, "/"))] {
			spellings[match.Fold(folder)] = folder
		}
	}
	return slices.SortedFunc(maps.Values(spellings), func(a, b string) int {
		return slices.Compare(strings.Split(match.Fold(a), "/"), strings.Split(match.Fold(b), "/"))
	})
}

// InFolder reports whether a folder is another, or is inside it.
func InFolder(folder, outer string) bool {
	return strings.HasPrefix(match.Fold(folder)+"/", match.Fold(outer)+"/")
}

func tidyFolder(typed string) (string, error) {
	var names []string
	for name := range strings.SplitSeq(typed, "/") {
		if strings.TrimSpace(name) == "" {
			continue
		}
		name, err := cleanText("a folder's name", name)
		if err != nil {
			return "", err
		}
		names = append(names, name)
	}
	if len(names) > maxFolderDepth {
		return "", fmt.Errorf("folders can be at most %d deep", maxFolderDepth)
	}
	return strings.Join(names, "/"), nil
}

// cleanFolder keeps the spelling of a folder that there is already.
func (t *Table) cleanFolder(typed string) (string, error) {
	folder, err := tidyFolder(typed)
	for _, known := range slices.Backward(t.Pages().Folders()) {
		if InFolder(folder, known) {
			return moved(folder, known, known), err
		}
	}
	return folder, err
}

// moved is what a folder is called once the one that it is in has another name.
func moved(folder, from, to string) string {
	inner := strings.Split(folder, "/")[strings.Count(from, "/")+1:]
	return strings.Join(append([]string{to}, inner...), "/")
}

// RenameFolder moves all that is in a folder. With no Name, that leaves the folder.
type RenameFolder struct{ Folder, Name string }

func (c RenameFolder) apply(d *draft) (err error) {
	d.Label = "Rename " + c.Folder
	for _, old := range d.table.pages {
		if old.Folder == "" || !InFolder(old.Folder, c.Folder) {
			continue
		}
		page := *old
		if page.Folder, err = tidyFolder(moved(old.Folder, c.Folder, c.Name)); err != nil {
			return err
		}
		if page.Folder != old.Folder {
			d.rows.Pages[page.ID] = &page
		}
	}
	return nil
}
