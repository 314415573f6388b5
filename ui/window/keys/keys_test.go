package keys

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	ctrlT, ctrlR, ctrlS = Chord{Ctrl, fyne.KeyT}, Chord{Ctrl, fyne.KeyR}, Chord{Ctrl, fyne.KeyS}
	ctrlSlash, ctrlOne  = Chord{Ctrl, fyne.KeySlash}, Chord{Ctrl, fyne.Key1}
	f2                  = Chord{Key: fyne.KeyF2}

	defaults = []Default{
		{Action: "turn", Chord: ctrlT}, {Action: "roll", Chord: ctrlR}, {Action: "list", Chord: f2, Also: ctrlSlash},
		{Action: "table", Chord: ctrlOne}, {Action: "undo", Chord: Chord{Ctrl, fyne.KeyZ}}, {Action: "shop"},
	}
)

func does(m *Map, chord Chord) Action {
	action, _ := m.Action(chord)
	return action
}

func TestATakenKeyLeavesItsActionWithoutOneUntilItIsFree(t *testing.T) {
	m := NewMap(defaults, "")
	other, clash := m.Clash("shop", ctrlT)
	require.True(t, clash)
	assert.Equal(t, Action("turn"), other)
	m.Set("shop", ctrlT)
	assert.Equal(t, Action("shop"), does(m, ctrlT))
	assert.Empty(t, m.Name("turn"))

	m.Set("roll", ctrlT)
	assert.Empty(t, m.Name("shop"))
	assert.Empty(t, does(m, ctrlR))
	assert.Equal(t, "roll=Ctrl+T", m.Stored())

	m.Set("roll", ctrlR)
	assert.Equal(t, ctrlT, m.Chord("turn"))
	assert.False(t, m.Changed())
}

func TestASecondKeyGivesWay(t *testing.T) {
	m := NewMap(defaults, "")
	assert.Equal(t, Action("list"), does(m, ctrlSlash))
	assert.Equal(t, Action("table"), does(m, Chord{Ctrl | Shift, fyne.Key1}))
	_, clash := m.Clash("shop", ctrlSlash)
	assert.False(t, clash)
	m.Set("shop", ctrlSlash)
	assert.Equal(t, Action("shop"), does(m, ctrlSlash))
	assert.Equal(t, f2, m.Chord("list"))

	m.Reset()
	m.Set("list", ctrlS)
	assert.Empty(t, does(m, ctrlSlash))
}

func TestChoicesAreStored(t *testing.T) {
	m := NewMap(defaults, "")
	m.Set("turn", Chord{Ctrl | Shift, fyne.KeyPlus})
	m.Set("shop", Chord{Ctrl, fyne.KeyEqual})
	m.Set("list", Chord{Shift, fyne.KeyF5})
	m.Set("roll", Chord{})
	assert.Equal(t, "list=Shift+F5 roll= shop=Ctrl+= turn=Ctrl+Shift++", m.Stored())
	assert.Equal(t, m, NewMap(defaults, m.Stored()))
}

func TestWhatCannotBeUsedOfASettingFallsBackToTheDefaults(t *testing.T) {
	for _, stored := range []string{"\x00{]", "turn", "=", "gone=Ctrl+T", "turn=Ctrl+", "turn=Ctrl+Banana", "turn=T", "turn=Ctrl+C", "turn=Ctrl+Z", "turn=Ctrl+t", "turn=Hyper+T"} {
		assert.Equal(t, NewMap(defaults, ""), NewMap(defaults, stored), stored)
	}
	m := NewMap(defaults, "turn=Ctrl+S junk roll=Ctrl+S")
	assert.Equal(t, ctrlS, m.Chord("turn"))
	assert.Equal(t, ctrlR, m.Chord("roll"))
}

func TestANewDefaultDoesNotTakeAChosenKey(t *testing.T) {
	m := NewMap(append([]Default{{Action: "new", Chord: ctrlS}}, defaults...), "shop=Ctrl+S")
	assert.Equal(t, Action("shop"), does(m, ctrlS))
	assert.Empty(t, m.Name("new"))
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		chord   Chord
		pc, mac string
	}{
		{ctrlS, "", ""},
		{Chord{Shift, fyne.KeyF5}, "", ""},
		{Chord{Ctrl, fyne.KeyPageUp}, "", ""},
		{Chord{Shift, fyne.KeyS}, "Hold Ctrl as well", "Hold Cmd as well"},
		{Chord{Ctrl, fyne.KeyV}, "pastes", "pastes"},
		{Chord{Ctrl | Shift, fyne.KeyLeft}, "editing", "editing"},
		{Chord{Alt, fyne.KeyTab}, "the system", "the system"},
		{Chord{System, fyne.KeyL}, "the system", "the system"},
		{Chord{Alt, fyne.KeyF4}, "close the window", ""},
		{Chord{Ctrl, fyne.KeyH}, "", "hide the program"},
		{Chord{Alt, fyne.KeyE}, "", "types a character"},
		{Chord{Ctrl | Alt, fyne.KeyQ}, "@", ""},
		{Chord{Key: fyne.KeyF11}, "full screen", "full screen"},
		{Chord{Ctrl, fyne.KeyUnknown}, "on this layout", "on this layout"},
	} {
		for mac, reason := range map[bool]string{false: c.pc, true: c.mac} {
			if err := c.chord.refusal(mac); reason == "" {
				assert.NoError(t, err, c.chord)
			} else {
				assert.ErrorContains(t, err, reason, c.chord)
			}
		}
	}
	assert.NoError(t, NewMap(defaults, "").Refusal("undo", Chord{Ctrl, fyne.KeyZ}), "an action can always have its default")
}

func TestMacOSHasShiftWhereItKeepsThePlainChord(t *testing.T) {
	assert.Equal(t, Chord{Ctrl | Shift, fyne.KeyH}, usual(fyne.KeyH, false, true))
	assert.Equal(t, Chord{Ctrl, fyne.KeyH}, usual(fyne.KeyH, false, false))
	assert.Equal(t, Chord{Ctrl, fyne.KeyQ}, usual(fyne.KeyQ, false, true))
	assert.Equal(t, f2, usual(fyne.KeyF2, false, true))
}
