package shell

import (
	"fmt"
	"slices"

	"holoscreen/table/script"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/prefs"
)

// plainKeys are those that mean something without Ctrl.
var plainKeys = [][2]string{
	{"Enter", "Pick a target, roll, apply, pass the turn"},
	{"Esc", "Close, or discard the roll"},
	{"Letters", "Filter the actions, or search"},
	{"Digits", "Type a real die; = first for a total"},
	{"Up, Down", "Choose an action, a target or a reaction"},
	{"Left, Right", "Choose how many dice to activate with"},
	{"Space", "Tick a target, a reaction or a switch"},
	{"Delete", "In the tracker, leave the fight or scene"},
	{"Tab", "Go to the next control"},
	{"Arrows", "Move about a sheet, after Enter"},
	{"Page keys", "Scroll the log, a sheet or a dialog"},
}

func keyRow(key, does string) kit.Node {
	return kit.Row(kit.Gap, kit.Wide(92, kit.Row(0, kit.Chip(key, kit.Foreground))), kit.Grow(kit.Text(does)))
}

func (w *Window) showKeys() {
	var rows []kit.Node
	for _, a := range w.actions() {
		if a.key != "" {
			rows = append(rows, keyRow(a.chord(), a.name))
		}
	}
	rows = append(rows, kit.Each(plainKeys, func(row [2]string) kit.Node { return keyRow(row[0], row[1]) })...)
	columns := kit.Each(slices.Collect(slices.Chunk(rows, (len(rows)+2)/3)), func(column []kit.Node) kit.Node {
		return kit.Grow(kit.Column(kit.Tight, column...))
	})
	w.Stage.Show(kit.Dialog{Title: "Keys", Width: 1120, Body: func() kit.Node { return kit.Abreast(16, columns...) }})
}

func (w *Window) showCommands() {
	rows := kit.Each(script.Verbs(), func(verb script.Verb) kit.Node {
		return kit.Column(0, kit.Wrap(kit.Long(verb.Usage)), kit.Note(verb.Help+". "+verb.Details))
	})
	w.Stage.Show(kit.Dialog{Title: "Commands for the bar", Width: 760, Body: func() kit.Node { return kit.Column(6, rows...) }})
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
