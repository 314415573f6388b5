// Package keys says which key takes which action: the chords, those that may be bound, and the GM's choices over the defaults.
package keys

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

const onMac = fyne.KeyModifierShortcutDefault == fyne.KeyModifierSuper

// Held is the modifiers that are down, by what they are for, which is the same on every system.
type Held uint8

// The modifiers. On macOS, Ctrl is Cmd, Alt is Option and System is Control. Elsewhere System is the Windows key.
const (
	Ctrl Held = 1 << iota
	System
	Alt
	Shift
)

type modifier struct {
	held          Held
	name, macName string
	fyne          fyne.KeyModifier
}

var modifiers = []modifier{
	{Ctrl, "Ctrl", "Cmd", fyne.KeyModifierShortcutDefault},
	{System, "Super", "Control", (fyne.KeyModifierControl | fyne.KeyModifierSuper) &^ fyne.KeyModifierShortcutDefault},
	{Alt, "Alt", "Option", fyne.KeyModifierAlt},
	{Shift, "Shift", "Shift", fyne.KeyModifierShift},
}

// Chord is a key with its modifiers. The zero Chord is no key.
type Chord struct {
	Held Held
	Key  fyne.KeyName
}

// Usual is how a default is pressed: an F key alone, and any other with Ctrl.
// Shift is added where macOS keeps the plain chord for itself.
func Usual(key fyne.KeyName, shift bool) Chord { return usual(key, shift, onMac) }

func usual(key fyne.KeyName, shift, mac bool) Chord {
	c := Chord{Key: key}
	if key != "" && !IsFunction(key) {
		c.Held = Ctrl
	}
	if shift || (mac && (key == fyne.KeyH || key == fyne.KeyM || key == fyne.KeyPeriod)) {
		c.Held |= Shift
	}
	return c
}

// Of is the chord that a shortcut of Fyne's stands for.
func Of(shortcut fyne.Shortcut) Chord {
	pressed, ok := shortcut.(fyne.KeyboardShortcut)
	if !ok {
		return Chord{}
	}
	c := Chord{Key: pressed.Key()}
	if c.Key == fyne.KeyEnter { // the keypad's
		c.Key = fyne.KeyReturn
	}
	for _, m := range modifiers {
		if pressed.Mod()&m.fyne != 0 {
			c.Held |= m.held
		}
	}
	return c
}

// Shortcut is what Fyne's driver sends for the chord, or nil for no key.
func (c Chord) Shortcut() fyne.Shortcut {
	switch c {
	case Chord{}:
		return nil
	case Chord{Ctrl, fyne.KeyZ}:
		return &fyne.ShortcutUndo{}
	case Chord{Ctrl, fyne.KeyY}:
		return &fyne.ShortcutRedo{}
	}
	shortcut := &desktop.CustomShortcut{KeyName: c.Key}
	for _, m := range modifiers {
		if c.Held&m.held != 0 {
			shortcut.Modifier |= m.fyne
		}
	}
	return shortcut
}

// capNames are the keys that Fyne calls by another name than is written on them.
var capNames = map[fyne.KeyName]string{fyne.KeyReturn: "Enter", fyne.KeyPageUp: "Page Up", fyne.KeyPageDown: "Page Down", fyne.KeyEscape: "Esc", fyne.KeyBackspace: "Backspace"}

// String names the chord as this system's keyboard has it, such as Ctrl+T.
func (c Chord) String() string {
	if name, ok := capNames[c.Key]; ok {
		return c.Held.prefix(onMac) + name
	}
	return c.Held.prefix(onMac) + string(c.Key)
}

func (h Held) prefix(mac bool) string {
	var text strings.Builder
	for _, m := range modifiers {
		switch {
		case h&m.held == 0:
		case mac:
			text.WriteString(m.macName + "+")
		default:
			text.WriteString(m.name + "+")
		}
	}
	return text.String()
}

// stored is the chord as the settings have it, and parse reads that.
func (c Chord) stored() string { return c.Held.prefix(false) + string(c.Key) }

func parse(stored string) (c Chord) {
	for _, m := range modifiers {
		if rest, ok := strings.CutPrefix(stored, m.name+"+"); ok {
			stored, c.Held = rest, c.Held|m.held
		}
	}
	c.Key = fyne.KeyName(stored)
	return c
}

var functionKeys = []fyne.KeyName{
	fyne.KeyF1, fyne.KeyF2, fyne.KeyF3, fyne.KeyF4, fyne.KeyF5, fyne.KeyF6, fyne.KeyF7, fyne.KeyF8, fyne.KeyF9, fyne.KeyF10, fyne.KeyF11, fyne.KeyF12,
}

// IsFunction reports whether a key is one of F1 to F12.
func IsFunction(key fyne.KeyName) bool { return slices.Contains(functionKeys, key) }

// IsModifier reports whether a key is only held for the sake of another.
func IsModifier(key fyne.KeyName) bool {
	return slices.Contains([]fyne.KeyName{
		desktop.KeyShiftLeft, desktop.KeyShiftRight, desktop.KeyControlLeft, desktop.KeyControlRight,
		desktop.KeyAltLeft, desktop.KeyAltRight, desktop.KeySuperLeft, desktop.KeySuperRight, desktop.KeyCapsLock,
	}, key)
}
