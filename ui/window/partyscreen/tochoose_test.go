package partyscreen_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"holoscreen/ui/window/windowtest"
)

// keys types a text in which > is Tab, ! is Enter and < is Esc.
func keys(g windowtest.GM, text string) {
	for _, r := range text {
		if at := strings.IndexRune(">!<", r); at >= 0 {
			g.Press([]fyne.KeyName{fyne.KeyTab, fyne.KeyReturn, fyne.KeyEscape}[at])
		} else {
			g.Types(string(r))
		}
	}
}

func TestNumbersAreTypedFromOneToTheNext(t *testing.T) {
	g := windowtest.Open(t, "d10", "pc Ana species=Zabrak class=Guardian")
	g.Click("Party", "18 attribute points")
	keys(g, "4>3>3>2>2>4>5>>3!")
	choices := g.Character("Ana").Choices
	assert.Equal(t, []int{4, 4, 5, 0, 3}, []int{choices.Int("power"), choices.Int("dexterity"), choices.Int("acrobatics"), choices.Int("aid"), choices.Int("athletics")})
	g.Sees("0 attribute points", "7 skill points")

	keys(g, "3x>")
	g.Sees("must be a whole number")
	keys(g, "2!")
	assert.Equal(t, 2, g.Character("Ana").Choices.Int("athletics"))
}

func TestANewExpertChoosesByTyping(t *testing.T) {
	g := windowtest.Open(t, "m20", "")
	g.Chord(fyne.KeyN)
	keys(g, "Ana>>exp!>!")
	g.Sees("STILL TO CHOOSE")
	g.DoesNotSee("Against the rules")
	keys(g, "tech!>pilo!")
	assert.Equal(t, 5, g.Value("Ana", "technology")) // level 1, Human +1, focus +3
	assert.Equal(t, "Piloting", g.Character("Ana").Choices.Text("affinity"))
	g.Sees("ALL CHOSEN")
}

func TestAJediTakesTheLightsaberThatIsOffered(t *testing.T) {
	g := windowtest.Open(t, "gurps", "pc Kyle force_use=12")
	g.Click("Party", "Take Force Sensitivity", "Take Lightsaber")
	assert.Equal(t, 1, g.Character("Kyle").Quantity("Lightsaber"))
	g.Sees("ALL CHOSEN")
}

func TestTabTakesWhatWasTypedIntoAListAndGoesOn(t *testing.T) {
	g := windowtest.Open(t, "d10", "")
	g.Chord(fyne.KeyN)
	keys(g, "Ana!agiz>")
	g.Sees("Nothing matches.")
	g.Press(fyne.KeyBackspace)
	keys(g, ">!>duel>sore>")
	assert.Equal(t, 1, g.Value("Ana", "agility"))
	assert.Equal(t, 1, g.Character("Ana").Quantity("Lightsaber"))
	g.Sees("2 talents", "0 form ranks")
	assert.True(t, g.Character("Ana").Knows("Dueling"))
	assert.True(t, g.Character("Ana").Knows("Soresu"))
}

func TestABoxSaysWhatIsAddedToWhatWasTyped(t *testing.T) {
	g := windowtest.Open(t, "d10", "")
	g.Chord(fyne.KeyN)
	keys(g, "Ana!agi!")
	g.Click("18 attribute points")
	keys(g, "3>4>3>3>3>3!")
	g.Sees("Agility (4+1)", "1 attribute point too many")
	g.DoesNotSee("Power (")
}
