package table

import (
	"fmt"
	"maps"
	"path/filepath"
	"strings"
	"sync"

	"holoscreen/internal/filename"
	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/table/notes"
)

// PagePicture is a picture for a page, and the path of the file that it is named after.
type PagePicture struct {
	File  string
	Slide picture.Slide
}

var notInALink = strings.NewReplacer("[", " ", "]", " ", "#", " ", "^", " ")

// addPagePicture gives it a name that can be its file's in an export, and that no other picture has.
func (d *draft) addPagePicture(page *model.Page, added PagePicture) {
	stored, known := d.rows.AddPicture(added.Slide.Whole), d.table.pagePictures()
	stem := notInALink.Replace(strings.TrimSuffix(filepath.Base(added.File), filepath.Ext(added.File)))
	ending := picture.Ending(added.Slide.Whole)
	name := filename.Safe(stem, ending)
	for n := 2; known[name] != "" && known[name] != stored; n++ {
		name = filename.Safe(fmt.Sprintf("%.40s %d", stem, n), ending)
	}
	setPicture(page, name, stored)
	page.Text = strings.TrimLeft(strings.TrimRight(page.Text, "\n")+"\n\n![["+name+"]]\n", "\n")
}

func setPicture(page *model.Page, name string, stored model.Picture) {
	page.Pictures = maps.Collect(maps.All(page.Pictures))
	page.Pictures[name] = stored
}

// pagePictures has those of all pages, by name.
func (t *Table) pagePictures() map[string]model.Picture {
	known := map[string]model.Picture{}
	for _, page := range t.Pages().All() {
		maps.Copy(known, page.Pictures)
	}
	return known
}

// borrowPictures lets a picture's line be moved to another page. The page that it was cut from still has the picture.
func (t *Table) borrowPictures(page *model.Page) error {
	names := notes.Pictures(page.Text)
	if err := checkPictureCount(names); err != nil {
		return err
	}
	known := sync.OnceValue(t.pagePictures)
	for _, name := range names {
		if page.Pictures[name] == "" && known()[name] != "" {
			setPicture(page, name, known()[name])
		}
	}
	return nil
}

func checkPictureCount(names []string) error {
	if len(names) > maxPagePictures {
		return fmt.Errorf("a page can have at most %d pictures", maxPagePictures)
	}
	return nil
}
