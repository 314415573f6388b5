package shell

import (
	"strconv"

	"fyne.io/fyne/v2"

	"holoscreen/table"
	"holoscreen/ui/window/exchangedialog"
	"holoscreen/ui/window/generatedialog"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
	"holoscreen/ui/window/shopdialog"
	"holoscreen/ui/window/warbanddialog"
)

// action is one row of the table that feeds the menu, the shortcuts and the list of keys.
type action struct {
	id          keys.Action
	group, name string
	// object completes the name, as in "Undo Next turn".
	object string
	// key and shift are the default, as keys.Usual reads them, and also is as in keys.Default. bound is the key that it has now.
	key         fyne.KeyName
	shift       bool
	also, bound keys.Chord
	// overDialogs has the key work while a dialog is open, and leaves the focus where it is.
	overDialogs bool
	do          func()
	// off is set while the action cannot be taken, and absent for one without a key that the game has no use for.
	off, absent bool
}

func (a action) label() string {
	if a.object == "" {
		return a.name
	}
	return a.name + " " + a.object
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
	undo = action{id: keys.Undo, group: "Edit", name: "Undo", object: steps.undo, key: fyne.KeyZ, do: run(table.Undo{})}
	switch c := w.campaign; {
	case c == nil:
	case w.Stage.Editing(): // pressing the button saves the edit first
		undo.object = "typing"
	case c.playing() && c.play().Rolled():
		undo.object, undo.do = "the roll", c.desk.Lull.After(c.play().Discard)
	}
	undo.off = undo.object == ""
	return undo, action{id: keys.Redo, group: "Edit", name: "Redo", object: steps.redo, key: fyne.KeyY, also: keys.Usual(fyne.KeyZ, true), off: steps.redo == "", do: run(table.Redo{})}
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
		{id: keys.NextTurn, group: "Table", name: "Next turn, or start a fight", key: fyne.KeyT, off: closed, do: func() { c.nextTurn() }},
		{id: "add", group: "Table", name: "Add to the scene…", key: fyne.KeyJ, off: closed, do: func() { c.askAdd() }},
		{id: keys.JoinFight, group: "Table", name: "Those just met join the fight", key: fyne.KeyJ, shift: true, off: !fight || !c.playing() || !c.play().Offering(), do: func() { c.play().TakeOffer() }},
		{id: keys.SuggestMove, group: "Table", name: "Suggest a move", key: fyne.KeyS, off: !fight, do: atTable(func() { c.play().SuggestMove() })},
		{id: "tracker", group: "Table", name: "Select in the tracker", key: fyne.KeyL, off: closed, do: atTable(func() { c.play().FocusTracker() })},
		{id: "hold", group: "Table", name: "Hold, or step in if selected", key: fyne.KeyU, off: !fight, do: atTable(func() { c.play().HoldOrStepIn() })},
		{id: "actor", group: "Table", name: "Change who acts…", key: fyne.KeyI, off: closed, do: atTable(func() { c.play().PickActor() })},
		{id: "more", group: "Table", name: "More for the selection…", key: fyne.KeyF4, also: keys.Usual(fyne.KeyPeriod, false), off: nobody && !inScenes, do: func() { c.pickMore() }},
		{id: "pick-scene", group: "Table", name: "Scenes…", key: fyne.KeyB, off: closed, do: atTable(func() { c.play().PickFight() })},
		{id: "hurt", group: "Table", name: "Hurt or heal", key: fyne.KeyD, off: nobody, do: func() { c.onCharacters(characterScreen.AskAmount) }},
		{id: "effect", group: "Table", name: "Put on an effect…", key: fyne.KeyE, off: nobody, do: func() { parts.AskEffect(c.desk, c.subjects()) }},
		{id: "roll", group: "Table", name: "Roll dice…", key: fyne.KeyR, off: closed, do: func() { parts.AskRoll(c.desk) }},
		{id: "end-fight", group: "Table", name: "End fight…", off: !fight, do: atTable(func() { c.play().AskEnd() })},
		{id: "together", group: "Table", name: "Copies act together", key: fyne.KeyT, shift: true, off: closed || !c.play().CanActTogether(), do: atTable(func() { c.play().ToggleTogether() })},
		{id: "declare", group: "Table", name: "Declare the result…", key: fyne.KeyD, shift: true, off: closed || !c.playing() || !c.play().CanDeclare(), do: func() { c.play().PickDeclaration() }},
		{id: "mend", group: "Table", name: "Mend a line of the log…", key: fyne.KeyL, shift: true, off: closed, do: func() { parts.PickLine(c.desk) }},
		{id: keys.WorkMap, group: "Table", name: "Work the map by keys", key: fyne.KeyM, off: closed, do: func() { c.workTheMap() }},
		{id: keys.ShowHandout, group: "Table", name: "Show a handout…", key: fyne.KeyH, off: closed, do: func() { parts.PickHandout(c.desk) }},
		{id: "draw", group: "Table", name: "Draw from a random table…", off: closed, do: func() { parts.PickDraw(c.desk) }},
		{id: "clock", group: "Table", name: "Tick or add a clock…", key: fyne.KeyK, shift: true, off: closed, do: func() { c.pickClock() }},
		{id: keys.NextScene, group: "Scenes", name: "Go on to the next scene", key: fyne.KeyF, shift: true, off: closed, do: func() { c.desk.NextScene() }},
		{id: keys.BackToLive, group: "Scenes", name: "Back to the live scene", key: fyne.Key0, off: closed || c.desk.Table.Scenes().Live() == "", do: func() { c.backToLive() }},
		{id: keys.ShowScene, group: "Scenes", name: "Show the open scene", key: fyne.KeyW, shift: true, off: closed || !c.desk.Preparing(), do: func() { c.showOpenScene() }},
		{id: keys.SceneEarlier, group: "Scenes", name: "Move the scene earlier", key: fyne.KeyUp, off: !inScenes, do: func() { c.scenes.Move(false) }},
		{id: keys.SceneLater, group: "Scenes", name: "Move the scene later", key: fyne.KeyDown, off: !inScenes, do: func() { c.scenes.Move(true) }},
		{id: "monitor", group: "Scenes", name: "See what the players see", off: closed, do: func() { c.enlargeMonitor() }},
		{id: "warbands", group: "Party", name: "Warbands…", absent: closed || !c.desk.Table.Warbands().Offered(), do: func() { warbanddialog.Show(c.desk, "") }},
		{id: "group-roll", group: "Party", name: "Everyone roll…", key: fyne.KeyR, shift: true, off: closed, do: func() { parts.AskCheck(c.desk, c.subjects()) }},
		{id: "rest", group: "Party", name: "Let time pass…", key: fyne.KeyP, shift: true, off: closed, do: func() { parts.AskRest(c.desk) }},
		{id: "award", group: "Party", name: "Award…", key: fyne.KeyA, shift: true, off: closed, do: func() { parts.AskAward(c.desk, c.subjects()) }},
		{id: "shop", group: "Party", name: "Shop…", off: closed || !shopdialog.Offered(c.desk), do: func() { shopdialog.AskForParty(c.desk, c.subjects()) }},
		{id: "loot", group: "Party", name: "Loot the beaten…", off: closed, do: func() { parts.AskLoot(c.desk, c.desk.Spoils()) }},
		{id: "update-party", group: "Party", name: "Update the party…", key: fyne.KeyE, shift: true, off: closed, do: func() { parts.AskPartyUpdate(c.desk) }},
		{id: "note", group: "Party", name: "Note in the log…", key: fyne.KeyN, shift: true, off: closed, do: func() { parts.AskNote(c.desk) }},
		{id: "recap", group: "Party", name: "Recap", off: closed, do: func() { c.showRecap() }},
		undo, redo,
		{id: "new", group: "Edit", name: "New, on this screen…", key: fyne.KeyN, off: closed, do: func() { c.askNew() }},
		{id: "generate", group: "Edit", name: "Generate…", key: fyne.KeyG, shift: true, off: closed, do: func() { c.askGenerate() }},
		{id: "person", group: "Edit", name: "Someone to talk to…", key: fyne.KeyO, shift: true, off: closed || !generatedialog.HasTrades(c.desk), do: func() { c.play().AskPerson() }},
		{id: "names", group: "Edit", name: "Names…", off: closed, do: func() { generatedialog.AskNames(c.desk) }},
		{id: "search", group: "Edit", name: "Search", key: fyne.KeyF, off: closed, do: func() { c.screen().Search() }},
		{id: keys.CommandBar, group: "Edit", name: "Command bar", key: fyne.KeyK, off: closed, do: func() { c.bar.Focus() }},
		{id: "print", group: "Campaign", name: "Print…", key: fyne.KeyP, off: closed, do: func() { c.PrintInView() }},
		{id: "import", group: "Campaign", name: "Import a file or a campaign…", key: fyne.KeyI, shift: true, off: closed, do: func() { exchangedialog.AskImport(c.desk) }},
		{id: "paste", group: "Campaign", name: "Import from the clipboard…", key: fyne.KeyV, shift: true, off: closed, do: func() { exchangedialog.Paste(c.desk) }},
		{id: "export", group: "Campaign", name: "Export…", key: fyne.KeyX, shift: true, off: closed, do: func() { exchangedialog.AskExport(c.desk, c.subjects()) }},
		{id: keys.PlayerScreen, group: "Campaign", name: "Player screen…", key: fyne.KeyS, shift: true, off: closed, do: func() { c.pickPlayerScreen() }},
		{id: keys.Blank, group: "Campaign", name: "Blank the player screen", key: fyne.KeyB, shift: true, overDialogs: true, off: closed || !c.hasPlayerScreen(), do: func() { c.toggleBlank() }},
		{id: "invite", group: "Campaign", name: "Invite players…", off: closed, do: func() { c.phones.Invite() }},
		{id: keys.TakeUp, group: "Campaign", name: "Take up what a phone has sent", key: fyne.KeyReturn, off: closed || !c.hasStrip(), do: func() { c.takeUpNext() }},
		{id: "save-copy", group: "Campaign", name: "Save a copy…", off: closed, do: func() { c.askCopy() }},
		{id: "backups", group: "Campaign", name: "Backups and restoring…", off: closed, do: func() { c.showBackups("") }},
		{id: "folder", group: "Campaign", name: "Show in folder", off: closed, do: func() { c.showInFolder() }},
		{id: keys.Open, group: "Campaign", name: "Open or start another…", key: fyne.KeyO, do: w.openAnother},
		{id: keys.Quit, group: "Campaign", name: "Quit", key: fyne.KeyQ, do: w.Quit},
	}
	for i, tab := range tabs {
		all = append(all, action{id: keys.Screen(tab), group: "Screens", name: tab, key: fyne.KeyName(strconv.Itoa(i + 1)), off: closed, do: func() { c.visit(tab) }})
	}
	all = append(all,
		action{id: keys.Look, group: "Holoscreen", name: "Theme and text size…", key: fyne.Key9, also: keys.Usual(fyne.KeyComma, false), do: w.askLook},
		action{id: keys.Menu, group: "Holoscreen", name: "Menu", key: fyne.KeyG, do: w.pickMenu},
		action{id: keys.Manual, group: "Holoscreen", name: "Manual", key: fyne.KeyF1, overDialogs: true, do: w.showManual},
		action{id: "guide", group: "Holoscreen", name: "Guided first turn", object: w.guideObject(), off: closed, do: func() { c.toggleGuide() }},
		action{id: keys.List, group: "Holoscreen", name: "Keys", key: fyne.KeyF2, also: keys.Usual(fyne.KeySlash, false), do: w.showKeys},
		action{id: "commands", group: "Holoscreen", name: "Commands", do: w.showCommands},
		action{id: "about", group: "Holoscreen", name: "About", do: w.showAbout})
	for i, a := range all {
		all[i].bound = w.Stage.Keys.Chord(a.id)
	}
	return all
}

func (w *Window) openAnother() {
	if w.campaign == nil {
		w.welcome.AskOpen()
		return
	}
	w.unlessLosing(w.leave)
}

func (w *Window) pickMenu() {
	picker := &kit.Picker{Width: 320, Height: 640}
	for _, a := range w.actions() {
		if !a.absent && a.id != keys.Menu && a.group != "Screens" {
			picker.Options = append(picker.Options, kit.Option{Group: a.group, Label: a.label(), Hint: a.bound.String(), Do: a.runnable()})
		}
	}
	w.Stage.Pick(picker)
}
