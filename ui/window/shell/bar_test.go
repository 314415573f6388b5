package shell

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
)

func (g gm) command(line string) {
	g.chord(fyne.KeyK)
	g.types(line)
	g.press(enter, escape)
}

func TestTheBarCompletesAndShowsWhatALineWillDo(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.chord(fyne.KeyK)
	g.types("hu")
	g.press(tab)
	g.types("k")
	g.press(tab)
	g.types("7")
	g.sees("Hurt Kira", "HP 24 → 17")
	assert.Equal(t, 24, g.value("Kira", "hp"))
	g.press(enter)
	assert.Equal(t, 17, g.value("Kira", "hp"))

	g.press(up, enter)
	assert.Equal(t, 10, g.value("Kira", "hp"), "the history repeats the line")
}

func TestTheBarShowsOddsAndNotTheDiceToCome(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.chord(fyne.KeyK)
	g.types("use kira lightsaber on storm 1")
	g.sees("Stormtrooper 1: 45%")
	g.doesNotSee("1d20 [")
}

func TestTheBarKeepsAMistypedLine(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.chord(fyne.KeyK)
	g.types("hurt Kria 7")
	g.press(enter)
	g.sees("Did you mean Kira?", "hurt Kria 7")
	assert.Equal(t, 24, g.value("Kira", "hp"))
}

func TestShortcutsWorkWhileTheBarHasTheKeyboard(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.chord(fyne.KeyK)
	g.types("next")
	g.press(enter)
	g.chord(fyne.KeyZ)
	assert.Equal(t, "Kira", g.turn(), "with no text to undo, undo is the campaign's")

	g.chord(fyne.KeyY)
	g.chord(fyne.KeyK)
	g.types("oops")
	g.chord(fyne.KeyZ)
	assert.Equal(t, "Stormtrooper 1", g.turn(), "with text, it is the entry's")
	g.doesNotSee("oops")
}

func TestTheBarSearchesCharactersPowersAndRules(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.chord(fyne.KeyK)
	g.types("kira")
	g.press(enter)
	g.sees("Print sheet", "Lightsaber Training")

	g.chord(fyne.KeyK)
	g.types("force push")
	g.press(enter)
	g.sees("Pick a target", "Force Push 4 HP")

	g.chord(fyne.KeyK)
	g.types("wookiee")
	g.press(enter)
	g.sees("House rules", "+4 STR")
}

func TestTheBarSurvivesAChangeUnderItsCursor(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.chord(fyne.KeyK)
	g.types("lightsaber")
	g.press(up)
	g.chord(fyne.KeyT)
	g.doesNotSee("Lightsaber Training")
	g.chord(fyne.KeyK)
	g.press(enter)
	g.sees("found for “Lightsaber”")
}
