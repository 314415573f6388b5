package shell_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/windowtest"
)

func withMenuBar(t *testing.T) (g windowtest.GM, item func(label string) *fyne.MenuItem) {
	g = windowtest.Open(t, "m20", windowtest.TwoHeroes)
	g.UseMenuBar()
	return g, func(label string) *fyne.MenuItem {
		t.Helper()
		for _, menu := range g.MainMenu().Items {
			if item, found := lists.Find(menu.Items, func(i *fyne.MenuItem) bool { return i.Label == label }); found {
				return item
			}
		}
		require.FailNow(t, "not in the menu bar", label)
		return nil
	}
}

func TestTheMenuBarFollowsWhatCanBeDone(t *testing.T) {
	g, item := withMenuBar(t)
	built := g.MainMenu()
	assert.Equal(t, []string{"Campaign", "Edit", "Table", "Scenes", "Party", "Screens", "Help"}, lists.Map(built.Items, func(m *fyne.Menu) string { return m.Label }))
	assert.True(t, item("Undo").Disabled)
	g.Command("npc One")
	g.Command("npc Two")
	g.Stage.Unfocus()
	assert.False(t, item("Undo").Disabled)
	item("Undo").Action()
	assert.Len(t, g.Desk().Table.Roster().List("npc"), 1, "it is taken once")

	item("Save a copy…").Action()
	g.Sees("The copy is one file")
	for _, label := range []string{"Notes", "Backups and restoring…"} {
		assert.True(t, item(label).Disabled, label)
		item(label).Action() // as Fyne does for the key of a disabled item
	}
	g.Press(fyne.KeyEscape)
	assert.Equal(t, "Table", g.Tab())
	item("Notes").Action()
	assert.Equal(t, "Notes", g.Tab())
	assert.Same(t, built, g.MainMenu(), "each new one leaks on macOS")

	g.Leave()
	assert.True(t, item("Print…").Disabled)
	item("Print…").Action()
	g.Sees("New campaign")
}

func TestTheMenuBarLeavesABoxItsEditingKeys(t *testing.T) {
	g, item := withMenuBar(t)
	g.Command("npc Guard")
	item("Roll dice…").Action()
	g.Types("3d6")
	item("Select all").Action()
	item("Cut").Action()
	item("Paste").Action()
	item("Paste").Action()
	g.Sees("3d63d6")
	assert.False(t, item("Undo").Disabled, "though a dialog is open")
	item("Undo").Action()
	g.DoesNotSee("3d63d6")
	assert.Len(t, g.Desk().Table.Roster().List("npc"), 1)
}

func TestTheMenuBarHasTheGMsKeys(t *testing.T) {
	g, item := withMenuBar(t)
	assert.Equal(t, keys.Usual(fyne.KeyComma, false), keys.Of(item("Settings…").Shortcut))
	assert.Nil(t, item("Keys (F2)").Shortcut)
	item("Keys (F2)").Action()
	g.Click("Next turn, or start a fight")
	require.False(t, item("Print…").Disabled, "or its key could not be caught")
	item("Print…").Action()
	g.Click("Take it")
	assert.Equal(t, keys.Usual(fyne.KeyP, false), keys.Of(item("Next turn, or start a fight").Shortcut))
	assert.Nil(t, item("Print…").Shortcut)
}

// On macOS the menu bar gets the key from the player screen's window too.
func TestTheMenuBarBlanksThePlayerScreenOverADialog(t *testing.T) {
	g, item := withMenuBar(t)
	g.Menu("Player screen")
	g.Press(fyne.KeyReturn)
	shown := g.PlayerScreen()
	item("Roll dice…").Action()
	require.False(t, item("Blank the player screen").Disabled)
	item("Blank the player screen").Action()
	assert.False(t, assert.ObjectsAreEqual(shown, g.PlayerScreen()))
}
