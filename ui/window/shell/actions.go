package shell

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"holoscreen/table"
	"holoscreen/ui/window/exchangedialog"
	"holoscreen/ui/window/generatedialog"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
	"holoscreen/ui/window/shopdialog"
	"holoscreen/ui/window/warbanddialog"
)

// action is one row of the table that feeds the menu, the shortcuts and the list of keys.
type action struct {
	group, name string
	// object completes the name, as in "Undo Next turn".
	object string
	// key is pressed with Ctrl, or Cmd on macOS.
	key   fyne.KeyName
	shift bool
	do    func()
	// off is set while the action cannot be taken, and absent for one without a key that the game has no use for.
	off, absent bool
}

func (a action) label() string {
	if a.object == "" {
		return a.name
	}
	return a.name + " " + a.object
}

func (a action) chord() string {
	if a.key == "" {
		return ""
	}
	if a.key == fyne.KeyReturn {
		return kit.Chord("Enter")
	}
	if a.shift {
		return kit.Chord("Shift+" + string(a.key))
	}
	return kit.Chord(string(a.key))
}

// runnable is nil while the action is off.
func (a action) runnable() func() {
	if a.off {
		return nil
	}
	return a.do
}

func (w *Window) undoRedo() (undo, redo action) {
	var steps history
	if w.campaign != nil {
		steps = w.campaign.steps()
	}
	run := func(command table.Command) func() { return func() { w.campaign.desk.Run(command) } }
	undo = action{group: "Edit", name: "Undo", object: steps.undo, key: fyne.KeyZ, do: run(table.Undo{})}
	switch c := w.campaign; {
	case c == nil:
	case w.Stage.Editing(): // pressing the button saves the edit first
		undo.object = "typing"
	case c.playing() && c.play().Rolled():
		undo.object, undo.do = "the roll", c.desk.Lull.After(c.play().Discard)
	}
	undo.off = undo.object == ""
	return undo, action{group: "Edit", name: "Redo", object: steps.redo, key: fyne.KeyY, off: steps.redo == "", do: run(table.Redo{})}
}

func (w *Window) actions() []action {
	c := w.campaign
	closed := c == nil
	nobody := closed || len(c.subjects()) == 0
	fight := !closed && c.fighting()
	inScenes := !closed && c.inScenes()
	atTable := func(do func()) func() {
		return func() {
			c.showPlay()
			do()
		}
	}
	undo, redo := w.undoRedo()
	all := []action{
		{group: "Table", name: "Next turn, or start a fight", key: fyne.KeyT, off: closed, do: func() { c.nextTurn() }},
		{group: "Table", name: "Add to the scene…", key: fyne.KeyJ, off: closed, do: func() { c.askAdd() }},
		{group: "Table", name: "Those just met join the fight", key: fyne.KeyJ, shift: true, off: !fight || !c.playing() || !c.play().Offering(), do: func() { c.play().TakeOffer() }},
		{group: "Table", name: "Select in the tracker", key: fyne.KeyL, off: closed, do: atTable(func() { c.play().FocusTracker() })},
		{group: "Table", name: "Hold, or step in if selected", key: fyne.KeyU, off: !fight, do: atTable(func() { c.play().HoldOrStepIn() })},
		{group: "Table", name: "Change who acts…", key: fyne.KeyI, off: closed, do: atTable(func() { c.play().PickActor() })},
		{group: "Table", name: "More for the selection…", key: fyne.KeyPeriod, off: nobody && !inScenes, do: func() { c.pickMore() }},
		{group: "Table", name: "Scenes…", key: fyne.KeyB, off: closed, do: atTable(func() { c.play().PickFight() })},
		{group: "Table", name: "Hurt or heal", key: fyne.KeyD, off: nobody, do: func() { c.onCharacters(characterScreen.AskAmount) }},
		{group: "Table", name: "Put on an effect…", key: fyne.KeyE, off: nobody, do: func() { parts.AskEffect(c.desk, c.subjects()) }},
		{group: "Table", name: "Roll dice…", key: fyne.KeyR, off: closed, do: func() { parts.AskRoll(c.desk) }},
		{group: "Table", name: "End fight…", off: !fight, do: atTable(func() { c.play().AskEnd() })},
		{group: "Table", name: "Copies act together", key: fyne.KeyT, shift: true, off: closed || !c.play().CanActTogether(), do: atTable(func() { c.play().ToggleTogether() })},
		{group: "Table", name: "Declare the result…", key: fyne.KeyD, shift: true, off: closed || !c.playing() || !c.play().CanDeclare(), do: func() { c.play().PickDeclaration() }},
		{group: "Table", name: "Mend a line of the log…", key: fyne.KeyL, shift: true, off: closed, do: func() { parts.PickLine(c.desk) }},
		{group: "Table", name: "Work the map by keys", key: fyne.KeyM, off: closed, do: func() { c.workTheMap() }},
		{group: "Table", name: "Show a handout…", key: fyne.KeyH, off: closed, do: func() { parts.PickHandout(c.desk) }},
		{group: "Table", name: "Draw from a random table…", off: closed, do: func() { parts.PickDraw(c.desk) }},
		{group: "Table", name: "Tick or add a clock…", key: fyne.KeyK, shift: true, off: closed, do: func() { c.pickClock() }},
		{group: "Scenes", name: "Go on to the next scene", key: fyne.KeyF, shift: true, off: closed, do: func() { c.desk.NextScene() }},
		{group: "Scenes", name: "Back to the live scene", key: fyne.Key0, off: closed || c.desk.Table.Scenes().Live() == "", do: func() { c.backToLive() }},
		{group: "Scenes", name: "Show the open scene", key: fyne.KeyW, shift: true, off: closed || !c.desk.Preparing(), do: func() { c.showOpenScene() }},
		{group: "Scenes", name: "Move the scene earlier", key: fyne.KeyUp, off: !inScenes, do: func() { c.scenes.Move(false) }},
		{group: "Scenes", name: "Move the scene later", key: fyne.KeyDown, off: !inScenes, do: func() { c.scenes.Move(true) }},
		{group: "Scenes", name: "See what the players see", off: closed, do: func() { c.enlargeMonitor() }},
		{group: "Party", name: "Warbands…", absent: closed || !c.desk.Table.Warbands().Offered(), do: func() { warbanddialog.Show(c.desk, "") }},
		{group: "Party", name: "Everyone roll…", key: fyne.KeyR, shift: true, off: closed, do: func() { parts.AskCheck(c.desk, c.subjects()) }},
		{group: "Party", name: "Let time pass…", key: fyne.KeyP, shift: true, off: closed, do: func() { parts.AskRest(c.desk) }},
		{group: "Party", name: "Award…", key: fyne.KeyA, shift: true, off: closed, do: func() { parts.AskAward(c.desk, c.subjects()) }},
		{group: "Party", name: "Shop…", off: closed || !shopdialog.Offered(c.desk), do: func() { shopdialog.AskForParty(c.desk, c.subjects()) }},
		{group: "Party", name: "Loot the beaten…", off: closed, do: func() { parts.AskLoot(c.desk, c.desk.Spoils()) }},
		{group: "Party", name: "Update the party…", key: fyne.KeyE, shift: true, off: closed, do: func() { parts.AskPartyUpdate(c.desk) }},
		{group: "Party", name: "Note in the log…", key: fyne.KeyN, shift: true, off: closed, do: func() { parts.AskNote(c.desk) }},
		{group: "Party", name: "Recap", off: closed, do: func() { c.showRecap() }},
		undo, redo,
		{group: "Edit", name: "New, on this screen…", key: fyne.KeyN, off: closed, do: func() { c.askNew() }},
		{group: "Edit", name: "Generate…", key: fyne.KeyG, shift: true, off: closed, do: func() { c.askGenerate() }},
		{group: "Edit", name: "Someone to talk to…", key: fyne.KeyO, shift: true, off: closed || !generatedialog.HasTrades(c.desk), do: func() { c.play().AskPerson() }},
		{group: "Edit", name: "Names…", off: closed, do: func() { generatedialog.AskNames(c.desk) }},
		{group: "Edit", name: "Search", key: fyne.KeyF, off: closed, do: func() { c.screen().Search() }},
		{group: "Edit", name: "Command bar", key: fyne.KeyK, off: closed, do: func() { c.bar.Focus() }},
		{group: "Campaign", name: "Print…", key: fyne.KeyP, off: closed, do: func() { c.PrintInView() }},
		{group: "Campaign", name: "Import a file or a campaign…", key: fyne.KeyI, shift: true, off: closed, do: func() { exchangedialog.AskImport(c.desk) }},
		{group: "Campaign", name: "Import from the clipboard…", key: fyne.KeyV, shift: true, off: closed, do: func() { exchangedialog.Paste(c.desk) }},
		{group: "Campaign", name: "Export…", key: fyne.KeyX, shift: true, off: closed, do: func() { exchangedialog.AskExport(c.desk, c.subjects()) }},
		{group: "Campaign", name: "Player screen…", key: fyne.KeyS, shift: true, off: closed, do: func() { c.pickPlayerScreen() }},
		{group: "Campaign", name: "Blank the player screen", key: fyne.KeyB, shift: true, off: closed || !c.hasPlayerScreen(), do: func() { c.toggleBlank() }},
		{group: "Campaign", name: "Invite players…", off: closed, do: func() { c.phones.Invite() }},
		{group: "Campaign", name: "Take up what a phone has sent", key: fyne.KeyReturn, off: closed || !c.phones.Serving(), do: func() { c.takeUpNext() }},
		{group: "Campaign", name: "Save a copy…", off: closed, do: func() { c.askCopy() }},
		{group: "Campaign", name: "Backups and restoring…", off: closed, do: func() { c.showBackups("") }},
		{group: "Campaign", name: "Show in folder", off: closed, do: func() { c.showInFolder() }},
		{group: "Campaign", name: "Open or start another…", key: fyne.KeyO, do: w.openAnother},
		{group: "Campaign", name: "Quit", key: fyne.KeyQ, do: w.quit},
	}
	for i, tab := range tabs {
		all = append(all, action{group: "Screens", name: tab, key: fyne.KeyName(strconv.Itoa(i + 1)), off: closed, do: func() { c.visit(tab) }})
	}
	return append(all,
		action{group: "Holoscreen", name: "Theme and text size…", key: fyne.KeyComma, do: w.askLook},
		action{group: "Holoscreen", name: "Menu", key: fyne.KeyG, do: w.pickMenu},
		action{group: "Holoscreen", name: "Keys", key: fyne.KeySlash, do: w.showKeys},
		action{group: "Holoscreen", name: "Commands", do: w.showCommands},
		action{group: "Holoscreen", name: "About", do: w.showAbout})
}

func (w *Window) openAnother() {
	if w.campaign == nil {
		w.welcome.AskOpen()
		return
	}
	w.unlessLosing(w.leave)
}

// bindKeys has each shortcut look its action up afresh, since what is possible changes.
func (w *Window) bindKeys() {
	chord := func(key fyne.KeyName, modifier fyne.KeyModifier) fyne.Shortcut {
		return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | modifier}
	}
	standard := map[fyne.KeyName]fyne.Shortcut{fyne.KeyZ: &fyne.ShortcutUndo{}, fyne.KeyY: &fyne.ShortcutRedo{}}
	for i, a := range w.actions() {
		run := func() {
			if !w.Stage.Unfocus() {
				return
			}
			if do := w.actions()[i].runnable(); do != nil {
				do()
			}
		}
		if a.shift || kit.NeedsShift(a.key) {
			w.Stage.Bind(chord(a.key, fyne.KeyModifierShift), run)
		} else if a.key != "" {
			w.Stage.Bind(cmp.Or(standard[a.key], chord(a.key, 0)), run)
		}
		if a.key == fyne.KeyY {
			w.Stage.Bind(chord(fyne.KeyZ, fyne.KeyModifierShift), run)
		}
	}
}

func (w *Window) pickMenu() {
	picker := &kit.Picker{Width: 320, Height: 640}
	for _, a := range w.actions() {
		if !a.absent && a.name != "Menu" && a.group != "Screens" {
			picker.Options = append(picker.Options, kit.Option{Group: a.group, Label: a.label(), Hint: a.chord(), Do: a.runnable()})
		}
	}
	w.Stage.Pick(picker)
}
