package paper

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/paper/layout"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/table"
	"holoscreen/table/notes"
)

// Coming lists the live scene and those that have not been played out.
func Coming(t *table.Table) (ids []model.ID) {
	for _, scene := range t.Scenes().All() {
		if scene.ID == t.Scenes().Live() || table.Unfinished(scene) {
			ids = append(ids, scene.ID)
		}
	}
	return ids
}

// Linked lists the scenes that a page names.
func Linked(t *table.Table, page model.ID) []model.ID {
	return linksTo(notes.ToScene, readPage(t, page))
}

func readPage(t *table.Table, id model.ID) []notes.Block {
	page := t.Pages().Get(id)
	if page == nil {
		return nil
	}
	return notes.Read(page.Text, t.Pages().Links())
}

func linksTo(kind notes.LinkKind, blocks []notes.Block) (ids []model.ID) {
	for _, link := range notes.Links(blocks) {
		if link.Kind == kind {
			ids = append(ids, link.ID)
		}
	}
	return ids
}

// addTonight adds the page, if there is one, and then the scenes in the order of play.
func (p *Printout) addTonight() error {
	pack := layout.Pack{Notes: readPage(p.table, p.request.Page), Summary: fmt.Sprintf("Game night %d", p.table.Campaign().Night()), Clocks: p.table.Campaign().Clocks}
	if page := p.table.Pages().Get(p.request.Page); page != nil {
		pack.Title, pack.Pictures = page.Title, map[string]*layout.Picture{}
		for _, name := range notes.Pictures(page.Text) {
			picture, err := p.picture(page.Pictures[name], layout.PagePicture)
			if err != nil {
				return err
			}
			pack.Pictures[name] = picture
		}
	}
	named, err := p.characters(linksTo(notes.ToCharacter, pack.Notes))
	if err != nil {
		return err
	}
	pack.NPCs = slices.DeleteFunc(named, func(c *model.Character) bool { return c.Kind == model.PC })
	wanted := slices.Concat(p.request.Scenes, linksTo(notes.ToScene, pack.Notes))
	all := lists.Map(p.table.Scenes().All(), func(e *model.Scene) model.ID { return e.ID })
	return p.addPack(pack, slices.DeleteFunc(all, func(id model.ID) bool { return !slices.Contains(wanted, id) }))
}

func (p *Printout) addPack(pack layout.Pack, scenes []model.ID) error {
	cast := slices.Clone(pack.NPCs)
	for _, id := range scenes {
		scene, err := p.scene(id)
		if err != nil {
			return err
		}
		pack.Scenes = append(pack.Scenes, scene)
		cast = append(cast, lists.Map(scene.Combatants(), func(who *rules.Figure) *model.Character { return who.Character })...)
	}
	pack.Tables = p.tablesFor(pack)
	pack.Portraits = map[model.Picture]*layout.Picture{}
	for _, c := range cast {
		portrait, err := p.picture(c.Portrait, layout.CardPortrait)
		if err != nil {
			return err
		}
		pack.Portraits[c.Portrait] = portrait
	}
	p.AddPack(pack)
	return nil
}

// tablesFor lists the pages of random tables that a pack's notes name, and those that these name in turn, since paper has no links.
func (p *Printout) tablesFor(pack layout.Pack) (tables []layout.TablePage) {
	index, named := p.table.Pages().Links(), linksTo(notes.ToPage, pack.Notes)
	for _, scene := range pack.Scenes {
		named = append(named, linksTo(notes.ToPage, notes.Read(scene.Scene.Notes, index))...)
	}
	seen := map[model.ID]bool{p.request.Page: pack.Title != ""}
	for ; len(named) > 0; named = named[1:] {
		page := p.table.Pages().Get(named[0])
		if page == nil || seen[page.ID] {
			continue
		}
		seen[page.ID] = true
		if blocks := notes.Read(page.Text, index); len(notes.RandomTables(blocks)) > 0 && notes.MostlyTables(blocks) {
			tables, named = append(tables, layout.TablePage{Title: page.Title, Blocks: blocks}), append(named, linksTo(notes.ToPage, blocks)...)
		}
	}
	return tables
}

func (p *Printout) scene(id model.ID) (scene layout.Scene, err error) {
	if scene.Situation, scene.Map, err = p.table.Scenes().ToPrint(id, p.request.Fresh); err != nil {
		return scene, err
	}
	if p.request.Forecast != nil && scene.Hostile() {
		if result := p.request.Forecast(id); result.Fights > 0 {
			scene.Outlook = fmt.Sprintf("%s · the party wins %d%%", result.Difficulty(), forecast.Percent(result.PartyWins))
			if result.Costly() {
				scene.Outlook += ", but " + result.Toll()
			}
		}
	}
	var mapErr error
	if scene.Map != nil {
		scene.Ground, mapErr = p.picture(scene.Map.Picture, layout.Ground)
	}
	scene.Picture, err = p.picture(scene.Scene.Picture, layout.Illustration)
	return scene, cmp.Or(err, mapErr)
}
