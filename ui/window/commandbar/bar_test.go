package commandbar_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"holoscreen/ui/window/windowtest"
)

func TestTheBarCompletesAndShowsWhatALineWillDo(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Chord(fyne.KeyK)
	g.Types("hu")
	g.Press(fyne.KeyTab)
	g.Types("k")
	g.Press(fyne.KeyTab)
	g.Types("7")
	g.Sees("Hurt Kira", "HP 24 → 17")
	assert.Equal(t, 24, g.Value("Kira", "hp"))
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 17, g.Value("Kira", "hp"))

	g.Press(fyne.KeyUp, fyne.KeyReturn)
	assert.Equal(t, 10, g.Value("Kira", "hp"), "the history repeats the line")
}

func TestTheBarShowsOddsAndNotTheDiceToCome(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Chord(fyne.KeyK)
	g.Types("use kira lightsaber on storm 1")
	g.Sees("Stormtrooper 1: 45%")
	g.DoesNotSee("1d20 [")
}

func TestTheBarKeepsAMistypedLine(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Chord(fyne.KeyK)
	g.Types("hurt Kria 7")
	g.Press(fyne.KeyReturn)
	g.Sees("Did you mean Kira?", "hurt Kria 7")
	assert.Equal(t, 24, g.Value("Kira", "hp"))
}

func TestShortcutsWorkWhileTheBarHasTheKeyboard(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Chord(fyne.KeyK)
	g.Types("next")
	g.Press(fyne.KeyReturn)
	g.Chord(fyne.KeyZ)
	assert.Equal(t, "Kira", g.Turn(), "with no text to undo, undo is the campaign's")

	g.Chord(fyne.KeyY)
	g.Chord(fyne.KeyK)
	g.Types("oops")
	g.Chord(fyne.KeyZ)
	assert.Equal(t, "Stormtrooper 1", g.Turn(), "with text, it is the entry's")
	g.DoesNotSee("oops")
}

func TestTheBarSearchesCharactersPowersAndRules(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Chord(fyne.KeyK)
	g.Types("kira")
	g.Press(fyne.KeyReturn)
	g.Sees("Print sheet", "Lightsaber Training")

	g.Chord(fyne.KeyK)
	g.Types("force push")
	g.Press(fyne.KeyReturn)
	g.Sees("Pick a target", "Force Push 4 HP")

	g.Chord(fyne.KeyK)
	g.Types("wookiee")
	g.Press(fyne.KeyReturn)
	g.Sees("All the rules", "+4 STR")
}

func TestTheBarSurvivesAChangeUnderItsCursor(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Chord(fyne.KeyK)
	g.Types("lightsaber")
	g.Press(fyne.KeyUp)
	g.Chord(fyne.KeyT)
	g.DoesNotSee("Lightsaber Training")
	g.Chord(fyne.KeyK)
	g.Press(fyne.KeyReturn)
	g.Sees("All the rules", "2d8, melee, energy")
}
