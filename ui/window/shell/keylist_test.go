package shell_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/windowtest"
)

func chordOf(key fyne.KeyName) string { return keys.Usual(key, false).String() }

func TestEveryActionIsListedWithAKeyOfItsOwn(t *testing.T) {
	g := windowtest.Open(t, "skirmish", "")
	g.Press(fyne.KeyF2)
	ids := map[keys.Action]bool{}
	for _, row := range g.Rows() {
		assert.Regexp(t, `^[\w-]+$`, row.ID, row.Name)
		assert.False(t, ids[row.ID], row.Name)
		ids[row.ID] = true
		assert.Equal(t, row.Default, g.Stage.Keys.Chord(row.ID), "another action has the key of %s", row.Name)
		if row.Default.Key != "" {
			g.Sees(row.Default.String() + " " + row.Name)
		}
	}
}

// layouts has what the three rows of letter keys type without Shift, as in X11's symbols.
var layouts = map[string]string{
	"us": "qwertyuiop[]" + "asdfghjkl;'\\" + "zxcvbnm,./",
	"de": "qwertzuiopü+" + "asdfghjklöä#" + "yxcvbnm,.-",
	"fr": "azertyuiop^$" + "qsdfghjklmù*" + "wxcvbn,;:!",
	"ru": "йцукенгшщзхъ" + "фывапролджэ\\" + "ячсмитьбю.",
}

// pressable follows Fyne's driver. It knows digits and keys such as F2 by their place, and others by what they type without Shift.
// With Ctrl, one that types nothing it has a name for goes by its place too, if that is a letter's.
func pressable(chord keys.Chord, layout string) bool {
	key := strings.ToLower(string(chord.Key))
	if len(key) > 1 || strings.ContainsAny(key, "0123456789") || strings.Contains(layout, key) {
		return true
	}
	return chord.Held&keys.Ctrl != 0 && key >= "a" && key <= "z" && []rune(layout)[strings.Index(layouts["us"], key)] > 127
}

func TestEveryDefaultCanBePressedOnEveryLayout(t *testing.T) {
	for key, layout := range map[fyne.KeyName]string{fyne.KeySlash: "de", fyne.KeyPeriod: "fr", fyne.KeyComma: "ru"} {
		require.False(t, pressable(keys.Usual(key, false), layouts[layout]), "as was seen in the real window")
	}
	for _, row := range windowtest.Open(t, "m20", "").Rows() {
		for name, layout := range layouts {
			assert.True(t, row.Default.Key == "" || pressable(row.Default, layout), "%s for %s on %s", row.Default, row.Name, name)
		}
	}
}

func TestEveryLatinLetterHasARussianKey(t *testing.T) {
	for at, typed := range []rune(layouts["ru"]) {
		if printed := rune(layouts["us"][at]); printed >= 'a' && printed <= 'z' {
			assert.Equal(t, printed, keys.Latin(typed))
		}
	}
}

func TestARussianLetterWorksADialogByItsKey(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	var got []fyne.KeyName
	g.Stage.Show(kit.Dialog{Body: func() kit.Node { return kit.Text("") }, Keys: func(key fyne.KeyName) { got = append(got, key) }})
	g.Types("кИr")
	assert.Equal(t, []fyne.KeyName{fyne.KeyR, fyne.KeyB}, got, "a Latin one has come as a key already")
}

func TestAReboundKeyWorksShowsAndIsRemembered(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Press(fyne.KeyF2, fyne.KeyDown, fyne.KeyReturn)
	g.Sees("Key for “Next turn, or start a fight”", "Now: "+chordOf(fyne.KeyT))
	g.Press(fyne.KeyF8)
	g.Sees("F8 Next turn, or start a fight")
	g.Press(fyne.KeyEscape)
	g.Sees("F8")
	g.DoesNotSee(chordOf(fyne.KeyT))

	first := g.Turn()
	g.Chord(fyne.KeyT)
	assert.Equal(t, first, g.Turn())
	require.NoError(t, g.Release())

	g = windowtest.Start(t, g.App, "")
	g.Chord(fyne.KeyK) // an F key works in a box of text too
	g.Press(fyne.KeyF8)
	assert.NotEqual(t, first, g.Turn())
	g.Chord(fyne.KeyG)
	g.Sees("Next turn, or start a fight F8")
}

func TestAClashIsNamedAndARefusalExplained(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Press(fyne.KeyF2)
	g.Click("Hurt or heal")
	g.Chord(fyne.KeyC)
	g.Sees("copies in a box of text")
	g.Press(fyne.KeyX)
	g.Sees("Keys on their own are for typing")
	g.Chord(fyne.KeyR)
	g.Sees(chordOf(fyne.KeyR) + " is the key for “Roll dice…”")
	g.Press(fyne.KeyEscape)
	assert.False(t, g.Stage.Keys.Changed())

	g.Click("Hurt or heal")
	g.Chord(fyne.KeyR)
	g.Click("Take it")
	g.Sees(chordOf(fyne.KeyR)+" Hurt or heal", "No key Roll dice…")

	g.Click("Hurt or heal", "Default: "+chordOf(fyne.KeyD))
	g.Sees(chordOf(fyne.KeyD)+" Hurt or heal", chordOf(fyne.KeyR)+" Roll dice…")

	g.Click("Hurt or heal", "Remove the key")
	g.Sees("No key Hurt or heal")
	g.Click("Reset all…", "Reset")
	g.Sees(chordOf(fyne.KeyD) + " Hurt or heal")
	assert.Empty(t, g.App.Preferences().String("keys"))
}

func TestNothingNamesAKeyThatIsGone(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Command("scene new Later")
	for _, row := range g.Rows() {
		g.Stage.Keys.Set(row.ID, keys.Chord{})
	}
	held := strings.TrimSuffix(chordOf(fyne.KeyT), "T")
	for _, click := range []string{"Table", "Map", "Party", "NPCs", "Scenes", "Notes", "Rules", "Player screen", "Player screen"} {
		g.Click(click)
		g.DoesNotSee(held)
	}
}

func TestThePlayerScreenFollowsTheKeyThatBlanksIt(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.PlayerScreen()
	windows := g.App.Driver().AllWindows()
	g.Press(fyne.KeyF2)
	g.Click("Blank the player screen")
	g.Chord(fyne.KeyPageDown)
	g.Press(fyne.KeyEscape)
	tv := windows[len(windows)-1].Canvas().(fyne.Shortcutable)
	tv.TypedShortcut(keys.Usual(fyne.KeyB, true).Shortcut())
	g.DoesNotSee("Screen is blank")
	tv.TypedShortcut(keys.Usual(fyne.KeyPageDown, false).Shortcut())
	g.Sees("Screen is blank")
}
