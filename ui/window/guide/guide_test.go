package guide_test

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/rules/games"
	"holoscreen/table/demo"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/windowtest"
)

const card = "FIRST TURN"

func openDemo(g windowtest.GM, ruleSet string) {
	g.Stage.Focus("welcome/demo/" + ruleSet)
	g.Press(fyne.KeyReturn)
	g.Desk().Table.Seed(1)
}

// enterUntil presses Enter, as the card says to, until it says something else.
func enterUntil(g windowtest.GM, advice string) {
	g.T.Helper()
	const mostDice = 8
	for range mostDice {
		if strings.Contains(g.ScreenText(), advice) {
			return
		}
		g.Press(fyne.KeyReturn)
	}
	require.Contains(g.T, g.ScreenText(), advice)
}

func TestDoingAsItSaysPlaysATurnInEveryDemo(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			g := windowtest.Start(t, windowtest.NewApp(t), "")
			openDemo(g, set.ID)
			assert.Nil(t, g.Canvas().Focused())
			g.Sees(card, "1 of", "Pick a target.", g.Turn()+" is up")
			g.Press(fyne.KeyReturn)
			g.Sees("2 of", "The panel shows the odds against", "Chance")
			enterUntil(g, "Apply the result.")
			g.Press(fyne.KeyReturn)
			g.Sees("4 of", "Take it back.", "Press "+g.Stage.Keys.Name(keys.Undo))
			g.Chord(fyne.KeyZ)
			g.Sees("5 of", "That is undone")
			g.Chord(fyne.KeyT)
			if g.Desk().Table.Rules().About().BySide {
				g.Sees("6 of 7", "risk a turnover")
				enterUntil(g, "See what the dice won.")
				g.Press(fyne.KeyReturn)
			}
			g.Sees("Open the player screen.")
			g.Click("Player screen")
			g.Sees("That is a turn.")

			g.Leave()
			openDemo(g, set.ID)
			g.DoesNotSee(card)
		})
	}
}

func TestItStaysClosedUntilTheMenuStartsIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "demo.holoscreen")
	made, err := demo.Create(path, "From the command line", "m20")
	require.NoError(t, err)
	require.NoError(t, made.Close())
	app := windowtest.NewApp(t)
	g := windowtest.Start(t, app, path)
	g.Click("Close the guide")
	g.DoesNotSee(card)
	require.NoError(t, g.Release())

	g = windowtest.Start(t, app, path)
	g.DoesNotSee(card)
	g.Menu("Guided")
	g.Sees(card, "1 of 6")
	g.Menu("Guided")
	g.DoesNotSee(card)

	g.Leave()
	openDemo(g, "d20")
	g.Sees(card)
}

func TestItFollowsAGMWhoStrays(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.DoesNotSee(card)
	g.Menu("Guided")
	g.Visit("Party")
	g.Sees("1 of 6", "Go to the fight.")
	g.Visit("Table")
	enterUntil(g, "Apply the result.")
	g.Press(fyne.KeyEscape)
	g.Sees("2 of 6")
	enterUntil(g, "Apply the result.")
	g.Chord(fyne.KeyT)
	g.Sees("3 of 6")
	g.Visit("Party")
	g.Command("note Elsewhere")
	g.Visit("Table")
	g.Sees("3 of 6")
	g.Press(fyne.KeyEscape, fyne.KeyEscape)
	g.Command("end")
	g.Sees("Start a fight.")
	g.Click("Skip", "Skip", "Skip")
	g.Sees("6 of 6", "Open the player screen.")
}

func TestThePlayersSeeNothingOfIt(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	without := g.PlayerScreen()
	g.Menu("Guided")
	g.Sees(card)
	assert.Equal(t, without, g.PlayerScreen())
}
