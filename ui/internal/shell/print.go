package shell

import (
	"holoscreen/internal/printing"
	"holoscreen/model"
	"holoscreen/ui/internal/printer"
)

// Print implements desk.Router.
func (c *campaign) Print(ids []model.ID) {
	c.offerPrint(printer.Offer{Kind: printing.Sheets, Characters: ids})
}

// PrintInView implements desk.Router.
func (c *campaign) PrintInView() {
	offer := printer.Offer{Kind: printing.Sheets}
	switch c.tab {
	case partyTab:
		offer.Characters = c.subjects()
	case npcsTab:
		offer.Kind, offer.Characters = printing.Cards, c.subjects()
	case encountersTab:
		offer.Kind, offer.Encounter = printing.Pack, c.encounters.Chosen()
	case notesTab:
		offer.Kind, offer.Page = printing.Tonight, c.notes.Chosen()
	case rulesTab:
		offer.Kind = printing.Reference
	default:
		if c.desk.Campaign().Open != "" {
			offer.Kind = printing.Pack
		} else if c.desk.Campaign().Tonight != "" {
			offer.Kind = printing.Tonight
		}
	}
	c.offerPrint(offer)
}

func (c *campaign) offerPrint(offer printer.Offer) {
	offer.Forecast = c.encounters.Outlook
	printer.Show(c.desk, c.window.prefs, c.window.app.OpenURL, offer)
}
