package shell

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
)

func TestAnAwardWarnsOfAFallBeforeItIsGiven(t *testing.T) {
	const warning = "Obi will fall to the dark side."
	g := sitDown(t, "skirmish", "pc Obi rank=Padawan quality=3 dark_side=1")
	g.shiftChord(fyne.KeyA)
	g.press(tab, tab)
	g.types("1")
	g.doesNotSee(warning)
	g.press(fyne.KeyBackspace)
	g.types("2")
	g.sees(warning)
	assert.Equal(t, 1, g.value("Obi", "dark_side"))
	g.press(enter)
	assert.Equal(t, 3, g.value("Obi", "dark_side"))
}
