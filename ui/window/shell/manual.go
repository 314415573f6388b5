package shell

import (
	"holoscreen/ui/manual"
	"holoscreen/ui/window/manualdialog"
)

// showManual opens it at the page for the dialog in view, or else for the screen.
func (w *Window) showManual() {
	topic := manualdialog.Topic{Pages: []string{manual.Contents}}
	if c := w.campaign; c != nil {
		topic = manualdialog.Topic{Pages: c.manualPages(), Game: c.desk.Table.Campaign().Rules}
	}
	if page := w.Stage.Manual(); page != "" {
		topic.Pages = []string{page}
	}
	w.manual.Show(topic)
}

func (c *campaign) manualPages() []string {
	if c.bar.InUse() {
		return []string{manualdialog.CommandsPage}
	}
	game := manualdialog.GamePage(c.desk.Table.Campaign().Rules)
	return map[string][]string{
		tableTab:  {"running-a-game.md", game, "player-screen.md"},
		mapTab:    {"map.md", game, "player-screen.md"},
		partyTab:  {"running-a-game.md", game, "gear.md"},
		npcsTab:   {"running-a-game.md", game, "generator.md", "vehicles.md"},
		scenesTab: {"preparing.md", "forecast.md"},
		notesTab:  {"notes.md"},
		rulesTab:  {game, "house-rules.md"},
	}[c.tab]
}
