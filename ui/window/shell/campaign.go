package shell

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/storage/backup"
	"holoscreen/table"
	"holoscreen/ui/window/backupdialog"
	"holoscreen/ui/window/commandbar"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/notesscreen"
	"holoscreen/ui/window/partyscreen"
	"holoscreen/ui/window/rulesscreen"
	"holoscreen/ui/window/scenescreen"
	"holoscreen/ui/window/tablescreen"
)

// screen is one of a campaign's tabs.
type screen interface {
	kit.Content
	Search()
}

// characterScreen is a screen that has some characters in view.
type characterScreen interface {
	Subjects() []model.ID
	AskAmount()
	PickMore()
}

// The tabs, in order.
const (
	tableTab  = "Table"
	mapTab    = "Map"
	partyTab  = "Party"
	npcsTab   = "NPCs"
	scenesTab = "Scenes"
	notesTab  = "Notes"
	rulesTab  = "Rules"
)

var tabs = []string{tableTab, mapTab, partyTab, npcsTab, scenesTab, notesTab, rulesTab}

// campaign is the window's content while a campaign is open.
type campaign struct {
	window *Window
	desk   *desk.Desk
	bar    *commandbar.Bar

	play        *tablescreen.Screen
	onMap       *tablescreen.MapScreen
	party, npcs *partyscreen.Screen
	scenes      *scenescreen.Screen
	notes       *notesscreen.Screen
	rules       *rulesscreen.Screen
	tab         string
	players     playerScreen
	history     desk.Memo[history]

	scheduler *backup.Scheduler
	// offer is nil until the file is found to be damaged.
	offer *backupdialog.Offer
}

// history names what undo and redo would do.
type history struct{ undo, redo string }

func newCampaign(w *Window, t *table.Table) *campaign {
	c := &campaign{window: w, tab: tableTab}
	c.desk = &desk.Desk{Table: t, Router: c, Stage: w.Stage}
	c.play, c.party, c.npcs, c.rules = tablescreen.New(c.desk), partyscreen.New(c.desk, model.PC), partyscreen.New(c.desk, model.NPC), rulesscreen.New(c.desk)
	c.scenes, c.notes = scenescreen.New(c.desk, w.options.Fights), notesscreen.New(c.desk)
	c.onMap = c.play.OnMap()
	c.bar = &commandbar.Bar{Desk: c.desk, Reference: c.rules.Entries, LogInView: func() bool { return c.tab == tableTab }}
	if last := w.prefs.Screen(); slices.Contains(tabs, last) {
		c.tab = last
	}
	c.startBackups()
	return c
}

func (c *campaign) screen() screen {
	return map[string]screen{tableTab: c.play, mapTab: c.onMap, partyTab: c.party, npcsTab: c.npcs, scenesTab: c.scenes, notesTab: c.notes, rulesTab: c.rules}[c.tab]
}

func (c *campaign) show(tab string) {
	if tab != c.tab {
		c.scenes.Stop()
		c.tab = tab
		c.window.prefs.SetScreen(tab)
	}
}

// visit is show at the GM's own wish, which leaves the last screen's notice behind.
func (c *campaign) visit(tab string) {
	c.desk.Notice = desk.Notice{}
	c.show(tab)
}

// playing reports whether the tracker and the resolution panel are in view.
func (c *campaign) playing() bool {
	return c.tab == tableTab || (c.tab == mapTab && c.desk.Table.Scenes().Open() != "")
}

// showPlay brings them into view, if they are not.
func (c *campaign) showPlay() {
	if !c.playing() {
		c.show(tableTab)
	}
}

// ShowTable implements desk.Router.
func (c *campaign) ShowTable() { c.show(tableTab) }

// ShowMap implements desk.Router.
func (c *campaign) ShowMap() { c.show(mapTab) }

// subjects are the characters in view, if any.
func (c *campaign) subjects() []model.ID {
	if s, ok := c.screen().(characterScreen); ok {
		return s.Subjects()
	}
	return nil
}

func (c *campaign) steps() history {
	return c.history.Get(c.desk, "", func() history {
		undo, redo, err := c.desk.Table.History()
		c.desk.Check(err)
		return history{undo, redo}
	})
}

// ShowCharacter implements desk.Router.
func (c *campaign) ShowCharacter(id model.ID) {
	if found := c.desk.Find(id); found != nil && found.Kind == model.PC {
		c.show(partyTab)
		c.party.Show(id)
		return
	}
	c.show(npcsTab)
	c.npcs.Show(id)
}

// ShowAction implements desk.Router.
func (c *campaign) ShowAction(actor model.ID, action string) {
	c.showPlay()
	c.play.Prepare(actor, action)
}

// ShowRule implements desk.Router.
func (c *campaign) ShowRule(name string) {
	c.show(rulesTab)
	c.rules.Show(name)
}

// ShowPage implements desk.Router.
func (c *campaign) ShowPage(id model.ID) {
	c.show(notesTab)
	c.notes.Show(id)
}

// ShowScene implements desk.Router.
func (c *campaign) ShowScene(id model.ID) {
	c.show(scenesTab)
	c.scenes.Show(id)
}

// StartFight implements desk.Router.
func (c *campaign) StartFight(scene model.ID) {
	if c.desk.PlayScene(scene) && !c.desk.Fight().Scene.Running() {
		c.play.NextTurn()
	}
}

// HasRule implements desk.Router.
func (c *campaign) HasRule(name string) bool { return c.rules.Has(name) }

// NewCharacter implements desk.Router.
func (c *campaign) NewCharacter() {
	c.show(partyTab)
	c.party.AskNew()
}

// Key implements kit.Content.
func (c *campaign) Key(key fyne.KeyName) {
	if key == fyne.KeyEscape && c.desk.Notice.Text != "" {
		c.desk.Notice = desk.Notice{}
		return
	}
	c.screen().Key(key)
}

// Rune implements kit.Content.
func (c *campaign) Rune(r rune) { c.screen().Rune(r) }

// Build implements kit.Content.
func (c *campaign) Build() kit.Node {
	content, banner := c.screen().Build(), c.banner()
	// A notice lies over the command bar while that is idle, where it hides no button.
	const barHeight = 28
	floating := kit.Column(6, kit.Spring(), kit.Row(0, kit.Wide(720, kit.Column(6, c.notice(), c.bar.Popup()))), kit.If(c.bar.InUse(), kit.Space(0, barHeight+2)))
	return kit.Column(0, c.topBar(), kit.Rule(), banner, kit.Grow(kit.Pad(kit.Gap, kit.Gap, kit.Layers(kit.Column(kit.Gap, kit.Grow(content), c.bar.Entry()), floating))))
}

func (c *campaign) notice() kit.Node {
	notice, border, ink := c.desk.Notice, kit.Accent, kit.Foreground
	if notice.Text == "" {
		return nil
	}
	if notice.Failed {
		border, ink = kit.Danger, kit.Danger
	}
	dismiss := kit.Glyph("notice/close", "×", func() { c.desk.Notice = desk.Notice{} })
	return kit.Floating("notice", border, kit.Row(kit.Gap, kit.Grow(kit.Pad(6, 2, kit.Wrap(kit.Long(notice.Text).In(ink)).AtMost(8))), kit.Caption("Esc"), dismiss))
}

func (c *campaign) topBar() kit.Node {
	const height = 40
	name, ruleSet := c.desk.Table.Campaign().Name, c.desk.Table.Rules().About().Name
	nodes := []kit.Node{kit.AtMost(200, kit.Text(name).Size(15).Bold()), kit.If(!strings.HasPrefix(name, ruleSet), kit.Chip(ruleSet, kit.Foreground)), kit.Space(kit.Tight, 0)}
	for _, tab := range tabs {
		label, underline := kit.Text(tab).In(kit.Muted), kit.Space(0, 2)
		if tab == c.tab {
			label, underline = kit.Text(tab).Bold(), kit.Strip(1, 2, kit.Accent)
		}
		nodes = append(nodes, kit.Press{Key: "tab/" + tab, MouseOnly: true, Do: func() { c.visit(tab) }, Node: kit.Column(0, kit.Tall(height-2, kit.Pad(9, 0, label)), underline)})
	}
	// Redo is always there and always as wide, so that it never comes under a second click on Undo.
	undo, redo := c.window.undoRedo()
	nodes = append(nodes, kit.Grow(c.saveState()), kit.Shrink(kit.AtMost(230, kit.Button{Key: "top/undo", Label: undo.label(), Do: undo.runnable()})),
		kit.Button{Key: "top/redo", Label: redo.name, Do: redo.runnable()},
		kit.Button{Label: "Print…", Do: func() { c.PrintInView() }}, c.playerScreenButton(), kit.Button{Key: "top/menu", Label: "Menu", Do: c.window.pickMenu})
	return kit.Tall(height, kit.Pad(12, 0, kit.Row(6, nodes...)))
}
