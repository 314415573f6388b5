package shell

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"holoscreen/internal/filename"
	"holoscreen/internal/paper"
	"holoscreen/internal/printing"
	"holoscreen/model"
	"holoscreen/ui/internal/desk"
	"holoscreen/ui/internal/kit"
	"holoscreen/ui/internal/parts"
)

var paperSizes = []paper.Size{paper.A4, paper.Letter}

// printJob is the state of the print dialog.
type printJob struct {
	*campaign
	who          *parts.Who
	size         paper.Size
	folder, name string
	// warned is the existing file that the GM has been told will be replaced.
	warned string
}

// Print implements desk.Router. It offers the party, and ticks those given or else all of it.
func (c *campaign) Print(ids []model.ID) {
	offered := c.desk.Party()
	for _, id := range ids {
		if found := c.desk.Find(id); found != nil && !slices.Contains(desk.IDs(offered), id) {
			offered = append(offered, found)
		}
	}
	if len(offered) == 0 {
		c.desk.Check(errors.New("there is nobody to print yet. Make a character first"))
		return
	}
	job := &printJob{campaign: c, who: parts.NewWho(offered, len(ids) == 0)}
	for _, id := range ids {
		job.who.Ticked[id] = true
	}
	size, folder := c.window.prefs.Printing(string(printing.DefaultSize()), filepath.Dir(c.desk.Path()))
	job.size, job.folder = paper.Size(size), folder
	c.window.Stage.Show(kit.Dialog{
		Title: "Print sheets", Width: 520, Body: job.body, Confirm: "Open to print", Do: func() error { return job.save(true) },
		Other: []kit.Choice{{Label: "Save PDF", Do: func() error { return job.save(false) }}},
	})
}

func (j *printJob) fileName() string {
	title := strings.TrimSpace(j.name)
	if chosen := j.who.Chosen(); title == "" && len(chosen) == 1 {
		title = j.desk.Find(chosen[0]).Name
	} else if title == "" {
		title = j.desk.Campaign().Name + " sheets"
	}
	return filename.Safe(title, ".pdf")
}

func (j *printJob) body() kit.Node {
	sizes := kit.Segments("print/size", []string{"A4", "Letter"}, slices.Index(paperSizes, j.size), func(i int) { j.size = paperSizes[i] })
	name := kit.Entry{Key: "print/name", Text: j.name, Hint: j.fileName(), Changed: func(text string) { j.name = text }}
	return kit.Column(10, j.who.Node("print/"), parts.Folder(j.window.Stage, "print/folder", &j.folder),
		kit.Row(kit.Gap, kit.Grow(kit.Labelled("File name", name)), kit.Labelled("Paper", sizes)),
		kit.Note("The GM’s notes are never printed."))
}

func (j *printJob) save(open bool) error {
	if len(j.who.Chosen()) == 0 {
		return errors.New("tick at least one character")
	}
	path, err := filepath.Abs(filepath.Join(strings.TrimSpace(j.folder), j.fileName()))
	if err != nil {
		return err
	}
	if _, err := os.Stat(path); err == nil && j.warned != path { // undo does not cover a replaced file
		j.warned = path
		return fmt.Errorf("%s is there already. Press again to replace it, or change the name", j.fileName())
	}
	warning, err := printing.Sheets(j.desk.Table, j.who.Chosen(), j.size, path)
	if err != nil {
		return err
	}
	j.window.prefs.SetPrinting(string(j.size), filepath.Dir(path))
	j.desk.Notice = desk.Notice{Text: "Saved " + path + "\n" + warning, Failed: warning != ""}
	if open && j.window.app.OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}) != nil {
		j.desk.Notice.Text += "\nNo PDF viewer could be started: open the file yourself to print it."
	}
	return nil
}
