// Package paper prints from an open campaign to a file, for the command line and the window alike.
package paper

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/atomicfile"
	"holoscreen/model"
	"holoscreen/paper/layout"
	"holoscreen/rules/forecast"
	"holoscreen/storage/outfile"
	"holoscreen/table"
)

// Kind is a kind of printout.
type Kind string

// The kinds.
const (
	Sheets    Kind = "sheets"
	Cards     Kind = "cards"
	Powers    Kind = "powers"
	Pack      Kind = "pack"
	Blank     Kind = "blank"
	Tonight   Kind = "tonight"
	Reference Kind = "reference"
	Roster    Kind = "roster"
)

// Kinds lists the kinds, in the order that they are offered.
func Kinds() []Kind { return []Kind{Sheets, Powers, Blank, Cards, Roster, Pack, Tonight, Reference} }

// KindsFor is Kinds without those that a campaign's game has no use for.
func KindsFor(t *table.Table) []Kind {
	return slices.DeleteFunc(Kinds(), func(kind Kind) bool { return kind == Roster && !t.Warbands().Offered() })
}

// Request says what to print.
type Request struct {
	Kind Kind
	Size Size
	// Characters get sheets or cards, or a row of the reference. In tonight's pack they get sheets.
	Characters []model.ID
	// Warbands each get a Roster.
	Warbands []model.ID
	// Scenes are those of a Pack. Tonight has them and those that its Page names, in the order of play.
	Scenes []model.ID
	Page   model.ID
	// Fresh prints characters without wounds, effects or spent uses. A fight under way keeps its own.
	Fresh bool
	// Forecast, if set, returns a scene's forecast, or the zero Result if there is none.
	Forecast func(scene model.ID) forecast.Result
	// Pictures may be nil.
	Pictures Pictures
}

// Printout is a printout that has been laid out, to look at or to save.
type Printout struct {
	*layout.Document
	table   *table.Table
	request Request
	// sheets are the characters whose sheets are in it.
	sheets []*model.Character
}

// Save writes the PDF at path, replacing any file there but a campaign. The warning is about a problem that did not stop it, or is empty.
func (p *Printout) Save(path string) (warning string, err error) {
	if err := outfile.Check("the PDF", path, p.table.Path()); err != nil {
		return "", err
	}
	pdf, err := p.PDF()
	if err != nil {
		return "", err
	}
	if err := atomicfile.Write(path, bytes.NewReader(pdf)); err != nil {
		return "", err
	}
	warning = p.Warning()
	if err := p.recordPrinted(); err != nil {
		warning = strings.TrimSpace(fmt.Sprintf("%s These sheets will still count as changed since they were printed: %v.", warning, err))
	}
	return warning, nil
}

func (p *Printout) recordPrinted() error {
	fingerprints := map[model.ID]string{}
	for _, c := range p.sheets {
		if c.Kind == model.PC || c.Ours {
			fingerprints[c.ID] = p.Fingerprint(c)
		}
	}
	if len(fingerprints) == 0 {
		return nil
	}
	return p.table.File().NotePrinted(fingerprints)
}

// Warning names the characters that no font has, or is empty. It gives code points too, since the screen may lack the same ones.
func (p *Printout) Warning() string {
	const mostNamed = 12
	unprintable := p.Unprintable()
	if len(unprintable) == 0 {
		return ""
	}
	var names []string
	for _, r := range unprintable[:min(len(unprintable), mostNamed)] {
		names = append(names, fmt.Sprintf("%c (%U)", r, r))
	}
	named := strings.Join(names, ", ")
	if more := len(unprintable) - mostNamed; more > 0 {
		named += fmt.Sprintf(" and %d more", more)
	}
	return "The fonts lack " + named + ". A question mark is printed in place of each."
}

// Party lists the player characters who are not retired.
func Party(t *table.Table) (ids []model.ID) {
	for _, listing := range t.Roster().List(model.PC) {
		if listing.Presence != model.Retired {
			ids = append(ids, listing.ID)
		}
	}
	return ids
}

// Vehicles lists the party's own that are not retired.
func Vehicles(t *table.Table) (ids []model.ID) {
	for _, listing := range t.Vehicles().Ours() {
		if listing.Presence != model.Retired {
			ids = append(ids, listing.ID)
		}
	}
	return ids
}

// Changed lists those of the party and its vehicles whose sheets have changed since they were last printed, or never were.
// It leaves out a player who keeps a sheet of their own.
func Changed(t *table.Table) (ids []model.ID, err error) {
	printout, err := newPrintout(t, Request{Size: layout.A4})
	if err != nil {
		return nil, err
	}
	printed, err := t.File().Printed()
	if err != nil {
		return nil, err
	}
	party, err := printout.characters(append(Party(t), Vehicles(t)...))
	for _, c := range party {
		if !c.Paper && printed[c.ID] != printout.Fingerprint(c) {
			ids = append(ids, c.ID)
		}
	}
	return ids, err
}
