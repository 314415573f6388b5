// Package printdialog is the print dialog: what to print, a preview of its pages, and where the PDF goes.
package printdialog

import (
	"cmp"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/internal/filename"
	"holoscreen/model"
	"holoscreen/paper"
	"holoscreen/paper/layout"
	"holoscreen/rules/forecast"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
	"holoscreen/ui/window/prefs"
)

const kindsKey = "print/kinds"

var paperSizes = []layout.Size{layout.A4, layout.Letter}

// Offer is what is in view, and so what the dialog starts with.
type Offer struct {
	Kind paper.Kind
	// Characters, Scene, Page and Warband may be empty, for the usual ones.
	Characters           []model.ID
	Scene, Page, Warband model.ID
	Forecast             func(scene model.ID) forecast.Result
}

// dialog is the state of the print dialog.
type dialog struct {
	desk *desk.Desk
	Offer
	prefs   prefs.Prefs
	open    func(*url.URL) error
	dismiss func()

	// casts are who is offered and who is ticked, for each kind that has been looked at.
	casts map[paper.Kind]*tickList
	// scenes are those offered for tonight's pack.
	scenes   *tickList
	pictures paper.Pictures
	fresh    bool
	size     layout.Size
	name     string
	to       parts.Destination

	linked  desk.Memo[[]model.ID]
	proofs  desk.Memo[layoutResult]
	preview preview
}

// layoutResult is a printout, or why there is none.
type layoutResult struct {
	printout *paper.Printout
	warning  string
	err      error
}

// Show opens the dialog. open hands a file to the system's viewer.
func Show(d *desk.Desk, p prefs.Prefs, open func(*url.URL) error, offer Offer) {
	size, folder := p.Printing(string(paper.DefaultSize()), filepath.Dir(d.Table.Path()))
	g := &dialog{desk: d, Offer: offer, prefs: p, open: open, casts: map[paper.Kind]*tickList{}, scenes: sceneList(d.Table), pictures: paper.Pictures{}, size: layout.Size(size), to: parts.Destination{Folder: folder}}
	if g.Scene = cmp.Or(g.Scene, d.Table.Scenes().Open()); g.Scene == "" && len(d.Table.Scenes().All()) > 0 {
		g.Scene = d.Table.Scenes().All()[0].ID
	}
	g.Page = cmp.Or(g.Page, d.Table.Campaign().Tonight)
	g.dismiss = d.Stage.Show(kit.Dialog{
		Title: "Print", Manual: "printing.md", Width: 1120, Body: g.body, Focus: kindsKey, Keys: g.key, Stay: true, Cancels: true,
		Confirm: "Open to print", Do: func() error { return g.save(true) },
		Other: []kit.Choice{{Label: parts.SaveLabel(d.Stage, "Save PDF"), Stay: true, Do: func() error { return g.save(false) }}},
	})
}

func (g *dialog) key(key fyne.KeyName) {
	switch key {
	case fyne.KeyLeft:
		g.preview.page--
	case fyne.KeyRight:
		g.preview.page++
	default:
	}
}

func (g *dialog) lay() layoutResult {
	request := paper.Request{Kind: g.Kind, Size: g.size, Characters: g.cast().chosen(), Page: g.Page, Fresh: g.fresh}
	if g.Kind == paper.Roster {
		request.Warbands, request.Characters = request.Characters, nil
	}
	if g.Kind == paper.Tonight {
		request.Scenes = g.scenes.chosen()
	} else if g.Scene != "" {
		request.Scenes = []model.ID{g.Scene}
	}
	return g.proofs.Get(g.desk, fmt.Sprintf("%v", request), func() layoutResult {
		request.Forecast, request.Pictures = g.Forecast, g.pictures
		printout, err := paper.Build(g.desk.Table, request)
		if err != nil {
			return layoutResult{err: err}
		}
		return layoutResult{printout: printout, warning: printout.Warning()}
	})
}

func (g *dialog) body() kit.Node {
	// around is the height of the dialog's title, buttons and margins, with a line for an error.
	const around, kindsWidth, choicesWidth = 170, 190, 280
	height := max(300, min(900, g.desk.Stage.Height()-around))
	sizes := kit.Segments("print/size", []string{"A4", "Letter"}, slices.Index(paperSizes, g.size), func(i int) { g.size = paperSizes[i] })
	name := kit.Entry{Key: "print/name", Text: g.name, Hint: g.fileName(), Changed: func(text string) { g.name = text }}
	choices := kit.Column(kit.Gap, kit.Grow(g.choices()), kit.Labelled("File name", name), parts.Folder(g.desk.Stage, "print/folder", &g.to.Folder))
	left := kit.Column(kit.Gap, kit.Grow(g.kinds()), kit.Labelled("Paper", kit.Row(0, sizes)))
	return kit.Tall(height, kit.Abreast(12, kit.Wide(kindsWidth, left), kit.Wide(choicesWidth, choices), kit.Grow(g.preview.node(g.desk.Stage, g.lay(), height))))
}

func (g *dialog) fileName() string {
	title, about := strings.TrimSpace(g.name), kinds[g.Kind]
	switch chosen := g.cast().chosen(); {
	case title != "":
	case g.Kind == paper.Pack || g.Kind == paper.Tonight || g.Kind == paper.Roster:
		title = cmp.Or(g.subject(), g.desk.Table.Campaign().Name) + " " + about.file
	case len(chosen) == 1 && g.Kind == paper.Sheets:
		title = g.desk.Find(chosen[0]).Name
	case len(chosen) == 1 && g.Kind != paper.Reference:
		title = g.desk.Find(chosen[0]).Name + " " + about.file
	default:
		title = g.desk.Table.Campaign().Name + " " + about.file
	}
	return filename.Safe(title, ".pdf")
}

func (g *dialog) save(open bool) error {
	laid := g.lay()
	if laid.err != nil {
		return laid.err
	}
	write := func(path string) error { return g.write(laid.printout, path, open) }
	if open {
		return g.to.SaveHere(g.fileName(), write)
	}
	return g.to.Save(g.desk.Stage, "Save the PDF", g.fileName(), write)
}

func (g *dialog) write(printout *paper.Printout, path string, open bool) error {
	warning, err := printout.Save(path)
	if err != nil {
		return err
	}
	g.dismiss()
	g.prefs.SetPrinting(string(g.size), filepath.Dir(path))
	g.desk.Notice = desk.Notice{Text: "Saved " + path + "\n" + warning, Failed: warning != ""}
	if open && g.open(parts.FileURL(path)) != nil {
		g.desk.Notice.Text += "\nNo PDF viewer could be started: open the file yourself to print it."
	}
	return nil
}
