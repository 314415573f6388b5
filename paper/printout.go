package paper

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"holoscreen/model"
	"holoscreen/paper/layout"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/table"
	"holoscreen/table/notes"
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
	case Pack:
		nothing = "there is no encounter to print"
		err = p.addPacks(request.Scenes)
	case Tonight:
		err = p.addTonight(characters)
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

func (p *Printout) addSheets(characters []*model.Character) (err error) {
	for _, c := range characters {
		var portrait []byte
		if c.Portrait != "" {
			if portrait, err = p.table.Picture(c.Portrait); err != nil {
				return err
			}
		}
		p.AddSheet(c, portrait)
	}
	p.sheets = characters
	return nil
}

func (p *Printout) addPacks(scenes []model.ID) error {
	for _, id := range scenes {
		situation, err := p.situation(id)
		if err != nil {
			return err
		}
		p.AddPack(situation, p.forecastText(id))
	}
	return nil
}

// situation is a fight under way as it stands, and any other as it will begin.
func (p *Printout) situation(scene model.ID) (*rules.Situation, error) {
	f, err := p.table.Scenes().Fight(scene)
	if err != nil {
		return nil, err
	}
	if f.Scene.Running() {
		return f.Situation, nil
	}
	return p.table.Scenes().ToForecast(scene, p.request.Fresh)
}

func (p *Printout) forecastText(scene model.ID) string {
	if p.request.Forecast == nil {
		return ""
	}
	result := p.request.Forecast(scene)
	if result.Fights == 0 {
		return ""
	}
	return fmt.Sprintf("%s · the party wins %d%%", result.Difficulty(), forecast.Percent(result.PartyWins))
}

// addTonight has the GM's pages first, and then the sheets to hand out.
func (p *Printout) addTonight(sheets []*model.Character) error {
	page := p.table.Pages().Get(p.request.Page)
	if page == nil {
		return errors.New("there is no page of notes for tonight. Write one, or choose one")
	}
	blocks := notes.Read(page.Text, p.table.Pages().Links())
	var scenes, named []model.ID
	var situations []*rules.Situation
	for _, link := range notes.Links(blocks) {
		switch link.Kind {
		case notes.ToScene:
			situation, err := p.situation(link.ID)
			if err != nil {
				return err
			}
			scenes, situations = append(scenes, link.ID), append(situations, situation)
		case notes.ToCharacter:
			named = append(named, link.ID)
		case notes.ToPage:
		}
	}
	linked, err := p.characters(named)
	if err != nil {
		return err
	}
	npcs := slices.DeleteFunc(linked, func(c *model.Character) bool { // one who fights has a card in that pack
		return c.Kind == model.PC || slices.ContainsFunc(situations, func(s *rules.Situation) bool { return s.Figure(c.ID) != nil })
	})
	p.AddNotes(page.Title, fmt.Sprintf("Game night %d", p.table.Campaign().Night()), blocks, npcs)
	for i, situation := range situations {
		p.AddPack(situation, p.forecastText(scenes[i]))
	}
	return p.addSheets(sheets)
}
