package rulesscreen_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"holoscreen/ui/window/windowtest"
)

func TestAHouseRuleIsChangedAndReset(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Click("Rules")
	g.Types("a move")
	g.Stage.Focus("house/rule/move")
	g.Types("40")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 40, g.Value("Kira", "speed"))
	g.Click("Reset to 30")
	assert.Equal(t, 30, g.Value("Kira", "speed"))
}

func TestTheSearchFindsRulingsAndTheKeysOfHouseRules(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Click("Rules")
	g.Types("ties_fail")
	g.Sees("Rolls must beat the number")
	g.Press(fyne.KeyEscape)
	g.Click("Rulings")
	g.Sees("Starting credits")
}

func TestAWeaponIsCopiedChangedAndRemoved(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Click("Rules")
	g.Types("vibro-axe")
	g.Click("Copy…")
	g.Types("Gaffi")
	g.Stage.Focus("custom/damage")
	g.Types("3d4")
	g.Press(fyne.KeyReturn)
	g.Sees("Your own", "Gaffi", "3d4")

	g.Command("give Kira Gaffi")
	g.Click("Table")
	g.Sees("Gaffi +4")
	g.Click("Rules", "Remove", "Table")
	g.DoesNotSee("Gaffi +4")
	assert.NotNil(t, g.Character("Kira").Item("Gaffi"))
}

func TestGearIsMadeAndRenamed(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Click("Rules", "+ gear", "Start from nothing")
	g.Types("Holocron")
	g.Stage.Focus("custom/summary")
	g.Types("Whispers")
	g.Press(fyne.KeyReturn)
	g.Sees("Your own", "Holocron", "Whispers")

	g.Command("give Kira Holocron")
	g.Click("Edit…")
	g.Press(fyne.KeyEnd)
	g.Types(" Shard")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 1, g.Character("Kira").Quantity("Holocron Shard"))
}
