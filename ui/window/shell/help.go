package shell

import (
	"fmt"
	"slices"

	"holoscreen/table/script"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/prefs"
)

func (w *Window) showCommands() {
	rows := kit.Each(script.Verbs(), func(verb script.Verb) kit.Node {
		return kit.Column(0, kit.Wrap(kit.Long(verb.Usage)), kit.Note(verb.Help+". "+verb.Details))
	})
	w.Stage.Show(kit.Dialog{Title: "Commands for the bar", Manual: "commands.md", Width: 760, Body: func() kit.Node { return kit.Column(6, rows...) }})
}

func (w *Window) showAbout() {
	w.Stage.Show(kit.Dialog{Title: "Holoscreen " + w.app.Metadata().Version, Body: func() kit.Node {
		return kit.Column(kit.Gap,
			kit.Wrap(kit.Long("An unofficial fan tool, not connected with or endorsed by Lucasfilm or Disney.")),
			kit.Note("The program is under the MIT licence. The rule sets are their authors’ work, and the text is set in Noto Sans, under the SIL Open Font License. CREDITS.md names them all."),
			w.fileNote())
	}})
}

func (w *Window) fileNote() kit.Node {
	if w.campaign == nil {
		return nil
	}
	return kit.Note("This campaign is the file " + w.campaign.desk.Table.Path())
}

func (w *Window) askLook() {
	shadings := []kit.Shading{kit.FollowSystem, kit.Dark, kit.Light}
	apply := func() { w.app.Settings().SetTheme(w.prefs.Theme()) }
	w.Stage.Show(kit.Dialog{Title: "Theme and text size", Body: func() kit.Node {
		const step = 10
		chosen, zoom := max(0, slices.Index(shadings, w.prefs.Theme().Shading)), w.prefs.ZoomPercent()
		largest := min(prefs.MaxZoom, int(100*w.Canvas().Size().Width/narrowest))
		size := kit.Stepper{Key: "look/zoom", Value: zoom / step, Min: prefs.MinZoom / step, Max: max(zoom, largest) / step, Set: func(n int) {
			w.prefs.SetZoomPercent(n * step)
			apply()
		}}
		return kit.Column(10,
			kit.Row(kit.Gap, kit.Grow(kit.Text("Theme")), kit.Segments("look/shading", []string{"As the system", "Dark", "Light"}, chosen, func(i int) {
				w.prefs.SetShading(shadings[i])
				apply()
			})),
			kit.Row(kit.Gap, kit.Grow(kit.Text("Text size")), size.Around(kit.Text(fmt.Sprintf("%d%%", zoom)).Bold())),
			kit.If(zoom+step > largest && zoom < prefs.MaxZoom, kit.Note("Larger text needs a wider window.")))
	}})
}
