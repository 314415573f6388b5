package paper

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"holoscreen/model"
	"holoscreen/paper/layout"
	"holoscreen/table"
)

// Build lays out a printout. It fails if that would have no pages.
func Build(t *table.Table, request Request) (*Printout, error) {
	p, err := newPrintout(t, request)
	if err != nil {
		return nil, err
	}
	characters, err := p.characters(request.Characters)
	if err != nil {
		return nil, err
	}
	nothing := "there are no characters to print"
	switch request.Kind {
	case Sheets:
		err = p.addSheets(characters)
	case Cards:
		p.AddCards(characters)
	case Powers:
		p.AddPowers(characters)
		if len(characters) > 0 {
			nothing = "nobody who was chosen has a power, so there are no cards to print"
		}
	case Blank:
		p.AddBlank(t.Characters().Blank())
	case Roster:
		nothing = "there is no warband to print"
		err = p.addRosters()
	case Pack:
		nothing = "there is no scene to print"
		err = p.addPack(layout.Pack{}, request.Scenes)
	case Tonight:
		nothing = "there is no page of notes or scene for tonight. Write one, or choose one"
		if err = p.addTonight(); err == nil && p.Pages() > 0 {
			err = p.addSheets(characters)
		}
	case Reference:
		p.AddReference(characters, t.Campaign().House)
	default:
		err = fmt.Errorf("there is no kind of printout called %q", request.Kind)
	}
	if err == nil && p.Pages() == 0 {
		err = errors.New(nothing)
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

func newPrintout(t *table.Table, request Request) (*Printout, error) {
	if request.Pictures == nil {
		request.Pictures = Pictures{}
	}
	document, err := layout.New(layout.Job{Campaign: t.Campaign().Name, Date: time.Now(), Size: request.Size, Rules: t.Rules(), Viewer: t, Visible: t.Visible})
	return &Printout{Document: document, table: t, request: request}, err
}

func (p *Printout) characters(ids []model.ID) (characters []*model.Character, err error) {
	for _, id := range ids {
		c, err := p.table.Character(id)
		if err != nil {
			return nil, err
		}
		if p.request.Fresh {
			c = c.Fresh()
		}
		characters = append(characters, c)
	}
	return characters, nil
}

func (p *Printout) addSheets(characters []*model.Character) error {
	for _, c := range characters {
		if c.Kind == model.Stash {
			p.AddStash(c)
			continue
		}
		portrait, err := p.picture(c.Portrait, layout.SheetPortrait)
		if err != nil {
			return err
		}
		if !c.Vehicle || p.table.Vehicles().Check() != nil {
			p.AddSheet(c, portrait)
			continue
		}
		crew, err := p.table.Vehicles().Crew(c.ID)
		if err != nil {
			return err
		}
		p.AddVehicle(c, portrait, slices.DeleteFunc(crew, func(c *model.Character) bool { return c.Kind != model.PC })) // an NPC may be a stowaway
	}
	p.sheets = characters
	return nil
}

func (p *Printout) addRosters() error {
	for _, id := range p.request.Warbands {
		roster, err := p.table.Warbands().Roster(id)
		if err != nil {
			return err
		}
		p.AddRoster(roster)
	}
	return nil
}

// Pictures keeps pictures at the size that they print, for printouts that follow one another.
type Pictures map[pictureKey]*layout.Picture

type pictureKey struct {
	name model.Picture
	use  layout.Use
}

// picture is nil if it has no name.
func (p *Printout) picture(name model.Picture, use layout.Use) (*layout.Picture, error) {
	key, kept := pictureKey{name, use}, p.request.Pictures
	if name == "" || kept[key] != nil {
		return kept[key], nil
	}
	data, err := p.table.Picture(name)
	if err == nil {
		kept[key], err = layout.NewPicture(data, use)
	}
	return kept[key], err
}
