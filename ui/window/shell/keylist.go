package shell

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/internal/lists"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/kit"
)

// plainKeys are those that mean something without Ctrl. They cannot be changed.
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

// loadKeys lays the GM's keys over the defaults.
func (w *Window) loadKeys() {
	defaults := lists.Map(w.actions(), func(a action) keys.Default {
		return keys.Default{Action: a.id, Chord: keys.Usual(a.key, a.shift), Also: a.also}
	})
	w.Stage.Bind(keys.NewMap(defaults, w.prefs.Keys()), w.take)
}

// keysChanged stores the keys, and puts them to work in both windows.
func (w *Window) keysChanged() {
	w.prefs.SetKeys(w.Stage.Keys.Stored())
	w.Stage.Bind(w.Stage.Keys, w.take)
	if w.campaign != nil {
		w.campaign.bindPlayerScreen()
	}
}

// action looks one up afresh, since what is possible changes.
func (w *Window) action(id keys.Action) action {
	found, _ := lists.Find(w.actions(), func(a action) bool { return a.id == id })
	return found
}

// take is what an action's key does.
func (w *Window) take(id keys.Action) {
	if a := w.action(id); a.overDialogs && !a.off {
		a.do()
		return
	}
	if w.Canvas().Overlays().Top() != nil || !w.Stage.Unfocus() {
		return
	}
	if do := w.action(id).runnable(); do != nil {
		do()
	}
}

func keyRow(key string, ink kit.Color, does string) kit.Node {
	chip := kit.Chip(key, ink)
	if key == "" {
		chip = kit.Pad(6, 2, kit.Caption("No key").In(ink))
	}
	return kit.Tall(20, kit.Pad(2, 0, kit.Row(kit.Tight, kit.Wide(92, kit.Row(0, kit.Shrink(chip))), kit.Grow(kit.Text(does)))))
}

func keyRowKey(id keys.Action) string { return "keys/" + string(id) }

func (w *Window) showKeys() {
	listed := slices.DeleteFunc(w.actions(), func(a action) bool { return a.absent })
	w.Stage.Show(kit.Dialog{
		Title: "Keys", Width: 1240, Body: func() kit.Node { return w.keyList(listed) },
		Keys: func(key fyne.KeyName) {
			if !w.Stage.Steer(key) && key == fyne.KeyDown {
				w.Stage.Focus(keyRowKey(listed[0].id))
			}
		},
	})
}

func (w *Window) keyList(listed []action) kit.Node {
	const columnWidth = 290
	bound := w.Stage.Keys
	rows := kit.Each(listed, func(a action) kit.Node {
		chord, ink := bound.Chord(a.id), kit.Foreground
		if chord != bound.Default(a.id) {
			ink = kit.Warning
		} else if chord == (keys.Chord{}) {
			ink = kit.Muted
		}
		return kit.Press{Key: keyRowKey(a.id), Do: func() { w.askKey(a) }, Node: keyRow(chord.String(), ink, a.name)}
	})
	fixed := kit.Each(plainKeys, func(row [2]string) kit.Node { return keyRow(row[0], kit.Foreground, row[1]) })
	reset := kit.Button{Key: "keys/reset", Label: "Reset all…"}
	if bound.Changed() {
		reset.Do = w.askResetKeys
	}
	return kit.Column(kit.Gap,
		kit.Row(kit.Gap, kit.Grow(kit.Note("To change a key, click its row, or go there with Down and press Enter.")), reset),
		kit.ByWidth(func(width float32) kit.Node { return inColumns(max(1, int(width/columnWidth)), rows) }),
		kit.Heading("Always the same"), inColumns(3, fixed))
}

func inColumns(count int, rows []kit.Node) kit.Node {
	return kit.Abreast(kit.Gap, kit.Each(slices.Collect(slices.Chunk(rows, (len(rows)+count-1)/count)), func(column []kit.Node) kit.Node {
		return kit.Grow(kit.Column(1, column...))
	})...)
}

func (w *Window) askResetKeys() {
	w.Stage.Show(kit.Dialog{Title: "Reset all keys?", Confirm: "Reset", Body: func() kit.Node {
		return kit.Note("Every action gets its default again, and the keys that you chose are forgotten.")
	}, Do: func() error {
		w.Stage.Keys.Reset()
		w.keysChanged()
		return nil
	}})
}

// rebinding asks for one action's key. A free one is taken at once.
type rebinding struct {
	window  *Window
	action  action
	dismiss func()
	// wanted is the chord last pressed, if rival has it. refusal is why it was no good otherwise.
	wanted  keys.Chord
	rival   string
	refusal error
}

const catcherKey = "rebind/catcher"

func (w *Window) askKey(a action) {
	r := &rebinding{window: w, action: a}
	r.dismiss = w.Stage.Show(kit.Dialog{
		Title: "Key for “" + a.name + "”", Width: 480, Body: r.body, Focus: catcherKey, Cancels: true, Relabel: r.label,
		Do: func() error {
			if r.rival != "" {
				r.set(r.wanted)
			}
			return nil
		},
	})
}

func (r *rebinding) label() string {
	if r.rival == "" {
		return ""
	}
	return "Take it"
}

func (r *rebinding) body() kit.Node {
	bound, id := r.window.Stage.Keys, r.action.id
	offer := func(key, label string, chord keys.Chord) kit.Node {
		return kit.If(chord != bound.Chord(id), kit.Button{Key: key, Label: label, Do: func() { r.try(chord) }})
	}
	usual := bound.Default(id)
	return kit.Column(kit.Gap,
		kit.Catcher{Key: catcherKey, Caught: r.try, Node: kit.Pad(10, 14, kit.Text("Press the new key").Size(15).Centered())},
		kit.Row(kit.Gap, kit.Grow(kit.Text("Now: "+cmp.Or(bound.Name(id), "no key"))),
			kit.If(usual != keys.Chord{}, offer("rebind/default", "Default: "+usual.String(), usual)), offer("rebind/none", "Remove the key", keys.Chord{})),
		kit.Problem(r.refusal),
		kit.If(r.rival != "", kit.Wrap(kit.Long(r.wanted.String()+" is the key for “"+r.rival+"”. Take it and leave that without a key, or press another.").In(kit.Warning))))
}

func (r *rebinding) try(chord keys.Chord) {
	bound := r.window.Stage.Keys
	r.window.Stage.Focus(catcherKey)
	if r.rival, r.refusal = "", bound.Refusal(r.action.id, chord); r.refusal != nil {
		return
	}
	if other, clash := bound.Clash(r.action.id, chord); clash {
		r.wanted, r.rival = chord, r.window.action(other).name
		return
	}
	r.set(chord)
	r.dismiss()
}

func (r *rebinding) set(chord keys.Chord) {
	r.window.Stage.Keys.Set(r.action.id, chord)
	r.window.keysChanged()
}
