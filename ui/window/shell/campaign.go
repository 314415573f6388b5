package shell

import (
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/storage/backup"
	"holoscreen/table"
	"holoscreen/ui/window/backupdialog"
	"holoscreen/ui/window/commandbar"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/guide"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/notesscreen"
	"holoscreen/ui/window/partyscreen"
	"holoscreen/ui/window/phonedialog"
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

	// onstage is the Table and the Map of the live scene, and backstage those of one in preparation.
	onstage, backstage *tablescreen.MapScreen
	// lastLive and lastOpen are as the window, and the Table or the Map, last showed them.
	lastLive, lastOpen model.ID
	// starting is the scene whose fight has been asked for, which the GM is taken to once it starts.
	starting model.ID
	playedOn place
	monitor  monitor

	party, npcs *partyscreen.Screen
	scenes      *scenescreen.Screen
	notes       *notesscreen.Screen
	rules       *rulesscreen.Screen
	tab         string
	players     playerScreen
	keeper      keeper
	phones      *phonedialog.Host
	history     desk.Memo[history]
	// guide is nil unless the guided first turn is showing.
	guide *guide.Guide

	scheduler *backup.Scheduler
	// offer is nil until the file is found to be damaged.
	offer *backupdialog.Offer
}

// history names what undo and redo would do.
type history struct{ undo, redo string }

func newCampaign(w *Window, t *table.Table) *campaign {
	c := &campaign{window: w, tab: tableTab}
	c.desk = &desk.Desk{Table: t, Router: c, Stage: w.Stage}
	c.party, c.npcs, c.rules = partyscreen.New(c.desk, model.PC), partyscreen.New(c.desk, model.NPC), rulesscreen.New(c.desk)
	c.scenes, c.notes = scenescreen.New(c.desk, w.options.Fights), notesscreen.New(c.desk)
	c.onstage, c.backstage, c.monitor = tablescreen.New(c.desk).OnMap(), tablescreen.New(c.desk).OnMap(), c.newMonitor()
	c.lastLive, c.lastOpen = t.Scenes().Live(), t.Scenes().Open()
	c.bar = &commandbar.Bar{Desk: c.desk, Reference: c.rules.Entries, LogInView: func() bool { return c.tab == tableTab }}
	if last := w.prefs.Screen(); slices.Contains(tabs, last) {
		c.tab = last
	}
	c.show(c.tab)
	c.followTable()
	c.startBackups()
	c.offerGuide()
	c.phones = phonedialog.NewHost(c.desk, w.options.Addresses)
	return c
}

func (c *campaign) screen() screen {
	return map[string]screen{tableTab: c.play(), mapTab: c.onMap(), partyTab: c.party, npcsTab: c.npcs, scenesTab: c.scenes, notesTab: c.notes, rulesTab: c.rules}[c.tab]
}

func (c *campaign) show(tab string) {
	if tab == tableTab && (c.tab != tableTab || c.desk.Table.Scenes().Live() != "") {
		c.desk.Table.Browse(c.tableScene())
	}
	if tab != c.tab {
		c.scenes.Stop()
		c.tab, c.starting = tab, ""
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
	if found := c.desk.Find(id); found != nil && (found.Kind == model.PC || found.Ours) {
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
	c.play().Prepare(actor, action)
}

// ShowRule implements desk.Router. It does not take the GM away from play.
func (c *campaign) ShowRule(name string) {
	lookUp := func() {
		c.show(rulesTab)
		c.rules.Show(name)
	}
	if entry, found := c.rules.Entry(name); found && c.playing() {
		c.play().ShowRule(entry, lookUp)
		return
	}
	lookUp()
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

// HasRule implements desk.Router.
func (c *campaign) HasRule(name string) bool {
	_, found := c.rules.Entry(name)
	return found
}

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
