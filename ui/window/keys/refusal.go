package keys

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
)

// What boxes of text, macOS, and Windows and Linux do with the chords that they keep.
var (
	textKeeps = map[Chord]string{
		{Ctrl, fyne.KeyA}: "selects all", {Ctrl, fyne.KeyC}: "copies", {Ctrl, fyne.KeyV}: "pastes", {Ctrl, fyne.KeyX}: "cuts",
		{Ctrl, fyne.KeyZ}: "undoes typing", {Ctrl, fyne.KeyY}: "redoes typing",
	}
	macKeeps = map[Chord]string{
		{Ctrl, fyne.KeyH}: "hide the program", {Ctrl | Alt, fyne.KeyH}: "hide other programs", {Ctrl, fyne.KeyM}: "minimise the window",
		{Ctrl, fyne.KeyPeriod}: "cancel", {Ctrl, fyne.KeyQ}: "quit", {Ctrl | Shift, fyne.KeyQ}: "log out", {Ctrl, fyne.KeyBackTick}: "switch windows",
		{Ctrl | Alt, fyne.KeyD}: "hide the Dock", {Ctrl | Shift, fyne.Key3}: "take a screenshot",
		{Ctrl | Shift, fyne.Key4}: "take a screenshot", {Ctrl | Shift, fyne.Key5}: "take a screenshot",
	}
	pcKeeps = map[Chord]string{{Alt, fyne.KeyF4}: "close the window"}
)

var (
	editingKeys = []fyne.KeyName{fyne.KeyLeft, fyne.KeyRight, fyne.KeyHome, fyne.KeyEnd, fyne.KeyBackspace, fyne.KeyDelete, fyne.KeyInsert}
	systemKeys  = []fyne.KeyName{fyne.KeyTab, fyne.KeyEscape, fyne.KeySpace}
	namedKeys   = []fyne.KeyName{fyne.KeyReturn, fyne.KeyUp, fyne.KeyDown, fyne.KeyPageUp, fyne.KeyPageDown}
)

// characterKeys are those that Fyne names by what they type.
const characterKeys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789[\\]',-./*`;+="

var errNameless = errors.New("that key cannot be told from others on this layout. Try a letter, a digit or an F key")

// refusal says why a chord cannot be given to an action, or is nil if it can.
func (c Chord) refusal(mac bool) error {
	character := len(c.Key) == 1 && strings.Contains(characterKeys, string(c.Key))
	systemKeeps := pcKeeps
	if mac {
		systemKeeps = macKeeps
	}
	switch held := c.Held &^ Shift; {
	case held == 0 && !IsFunction(c.Key):
		return fmt.Errorf("keys on their own are for typing and moving about. Hold %s as well, or press an F key", strings.TrimSuffix(Ctrl.prefix(mac), "+"))
	case textKeeps[c] != "":
		return fmt.Errorf("%s %s in a box of text", c, textKeeps[c])
	case slices.Contains(editingKeys, c.Key):
		return fmt.Errorf("%s is for editing in a box of text", c)
	case systemKeeps[c] != "":
		return fmt.Errorf("the system needs %s to %s", c, systemKeeps[c])
	case held&System != 0, slices.Contains(systemKeys, c.Key):
		return fmt.Errorf("the system needs %s for its windows, menus and languages", c)
	case c == Chord{Key: fyne.KeyF11}:
		return errors.New("the player screen needs F11 to go full screen")
	case mac && held == Alt && character:
		return fmt.Errorf("%s types a character", c)
	case !mac && held == Ctrl|Alt:
		return errors.New("with Ctrl and Alt together, many keyboards type characters such as @ and €")
	case !character && !IsFunction(c.Key) && !slices.Contains(namedKeys, c.Key):
		return errNameless
	}
	return nil
}
