package shell

import (
	"holoscreen/model"
	"holoscreen/paper"
	"holoscreen/ui/window/printdialog"
)

// Print implements desk.Router.
func (c *campaign) Print(ids []model.ID) {
	c.offerPrint(printdialog.Offer{Kind: paper.Sheets, Characters: ids})
}

// PrintRoster implements desk.Router.
func (c *campaign) PrintRoster(warband model.ID) {
	c.offerPrint(printdialog.Offer{Kind: paper.Roster, Warband: warband})
}

// PrintInView implements desk.Router.
func (c *campaign) PrintInView() {
	offer := printdialog.Offer{Kind: paper.Sheets}
	switch c.tab {
	case partyTab:
		offer.Characters = c.subjects()
	case npcsTab:
		offer.Kind, offer.Characters = paper.Cards, c.subjects()
	case scenesTab:
		offer.Kind, offer.Scene = paper.Pack, c.desk.Table.Scenes().Open()
	case notesTab:
		offer.Kind, offer.Page = paper.Tonight, c.notes.Chosen()
	case rulesTab:
		offer.Kind = paper.Reference
	default:
		if c.desk.Table.Scenes().Open() != "" {
			offer.Kind = paper.Pack
		} else if c.desk.Table.Campaign().Tonight != "" {
			offer.Kind = paper.Tonight
		}
	}
	c.offerPrint(offer)
}

func (c *campaign) offerPrint(offer printdialog.Offer) {
	offer.Forecast = c.scenes.Outlook
	printdialog.Show(c.desk, c.window.prefs, c.window.app.OpenURL, offer)
}
