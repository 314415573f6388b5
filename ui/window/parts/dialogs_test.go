package parts_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

func TestAnAwardWarnsOfAFallBeforeItIsGiven(t *testing.T) {
	const warning = "Obi will fall to the dark side."
	g := windowtest.Open(t, "skirmish", "pc Obi rank=Padawan quality=3 dark_side=1")
	g.ShiftChord(fyne.KeyA)
	g.Press(fyne.KeyTab, fyne.KeyTab)
	g.Types("1")
	g.DoesNotSee(warning)
	g.Press(fyne.KeyBackspace)
	g.Types("2")
	g.Sees(warning)
	assert.Equal(t, 1, g.Value("Obi", "dark_side"))
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 3, g.Value("Obi", "dark_side"))
}

func TestEveryoneRollsFromTonightsPage(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Camp)
	g.Click("Everyone roll…")
	g.Types("phys")
	g.Press(fyne.KeyReturn)
	g.Types("12")
	g.Sees("+2 · 50%") // 11 to 20 on the die beat 12
	g.Press(fyne.KeyTab)
	g.Types("11")
	g.Press(fyne.KeyTab)
	g.Types("10")
	g.Press(fyne.KeyReturn)
	g.Sees("Succeeds Physical 11 + 2 = 13", "Fails Physical 10 + 2 = 12", "Roll again")
}

func TestAnEffectIsMadeUpInItsDialog(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Chord(fyne.KeyE)
	g.Types("Acid")
	g.Click("nothing", "Every defence")
	g.Stage.Focus("effect/damage")
	g.Types("3")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 10, g.Value("Kira", "ac"))
	g.Command("next")
	g.Command("next")
	g.Command("next")
	assert.Equal(t, 21, g.Value("Kira", "hp"))
}

func TestOneFormUpdatesTheWholeParty(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Camp)
	g.Click("Update party…")
	g.Types("9")
	g.Press(fyne.KeyTab)
	g.Types("40")
	g.Click("Bo")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, []int{9, 40, 16}, []int{g.Value("Ana", "hp"), g.Value("Ana", "xp"), g.Value("Bo", "hp")})
	assert.Equal(t, model.Absent, g.Character("Bo").Presence)
	g.Chord(fyne.KeyZ)
	assert.Equal(t, 16, g.Value("Ana", "hp"))
	assert.Equal(t, model.Usual, g.Character("Bo").Presence)
}
