package partyscreen

import (
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"holoscreen/rules"
	"holoscreen/ui/window/kit"
)

// maxStepped is the widest range of a number that is worth a stepper.
const maxStepped = 1000

// typable is a number on the sheet that takes typing, and the value that it goes into.
type typable struct {
	setting *rules.Setting
	stat    rules.Stat
}

// typables are in the order that Tab takes them.
func (v view) typables() (all []typable) {
	for _, block := range (rules.Sheet{Sections: v.shownSections()}).Blocks() {
		switch block := block.(type) {
		case rules.Tiles:
			for _, stat := range block {
				all = append(all, typable{stat.Setting, stat})
			}
		case rules.Table:
			for _, row := range block {
				all = append(all, typableOf(row))
			}
		case rules.Pips:
			all = append(all, typable{block.Stat.Setting, block.Stat})
		}
	}
	return slices.DeleteFunc(all, func(t typable) bool { return t.setting == nil })
}

func typableOf(row rules.Row) typable {
	if len(row.Stats) == 0 {
		return typable{setting: row.Setting}
	}
	return typable{row.Setting, row.Stats[0]}
}

// typedAndAdded explains a box that shows more, or less, than was typed into it: "(4+1)".
func typedAndAdded(stat rules.Stat) string {
	setting := stat.Setting
	if setting == nil || setting.Key != stat.Key || setting.Value.Number == stat.Total.Value() {
		return ""
	}
	added, sign := stat.Total.Value()-setting.Value.Number, "+"
	if added < 0 {
		added, sign = -added, "−"
	}
	return "(" + setting.Format(setting.Value) + sign + setting.Parts.Format(added) + ")"
}

func (v view) restingKey(t typable) string { return v.key + "number/" + t.setting.Key }
func (v view) typingKey(t typable) string  { return v.key + "typing/" + t.setting.Key }

// beginTyping opens a number's box, with its reasons beside the sheet. first is a character that is typed already, or 0.
func (v view) beginTyping(t typable, first rune) {
	v.explained = explained{of: v.c.ID, stat: t.stat.Key}
	v.desk.Stage.Type(v.typingKey(t), first)
}

// onDigit is the Typed of a control at which a number can be begun.
func onDigit(begin func(rune)) func(rune) bool {
	return func(r rune) bool {
		number := unicode.IsDigit(r) || r == '-'
		if number {
			begin(r)
		}
		return number
	}
}

// typed shows a number between a minus and a plus. It is a real box only while it is typed in, since a sheet has dozens.
func (v view) typed(t typable, width float32, label kit.Label) kit.Node {
	if t.setting == nil || !v.editable() {
		return label
	}
	setting, input := t.setting, v.input(*t.setting)
	box := kit.Node(kit.Press{
		Key: v.restingKey(t), Fill: kit.InputColor, Node: kit.Pad(kit.Tight, 0, kit.Row(0, kit.Space(0, 22), kit.Grow(label.Centered()))),
		Do: func() { v.beginTyping(t, 0) }, Typed: onDigit(func(r rune) { v.beginTyping(t, r) }),
	})
	if v.desk.Stage.Focused(v.typingKey(t)) {
		box = kit.Tall(24, kit.Entry{
			Key: v.typingKey(t), Text: setting.Format(setting.Value), Short: true, Commit: input.Set, TakesTab: true,
			Keys: func(key fyne.KeyName) bool { return v.leaveNumber(t, key) },
		})
	}
	if setting.Max > maxStepped {
		return kit.Wide(width+44, box)
	}
	return kit.Stepper{
		Key: v.key + "step/" + setting.Key, Value: setting.Value.Number, Min: setting.Min, Max: setting.Max, MouseOnly: true,
		Set: func(n int) { input.Set(setting.Parts.Format(n)) },
	}.Around(kit.Wide(width, box))
}

// leaveNumber saves a number and goes on to another, and reports whether key was one that does so. One that is refused keeps the keyboard.
func (v view) leaveNumber(t typable, key fyne.KeyName) bool {
	step, leaves := map[fyne.KeyName]int{fyne.KeyTab: 1, fyne.KeyDown: 1, fyne.KeyUp: -1, fyne.KeyReturn: 0}[key]
	if !leaves {
		return false
	}
	if key == fyne.KeyTab && kit.ShiftHeld() {
		step = -1
	}
	if !v.desk.Stage.Unfocus() {
		v.beginTyping(t, 0)
		return true
	}
	all := v.typables()
	to := step + slices.IndexFunc(all, func(other typable) bool { return other.setting.Key == t.setting.Key })
	if step == 0 || to < 0 || to >= len(all) {
		v.desk.Stage.Focus(v.restingKey(t))
	} else {
		v.beginTyping(all[to], 0)
	}
	return true
}
