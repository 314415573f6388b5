package script

import (
	"cmp"
	"strings"

	"holoscreen/model"
	"holoscreen/table"
)

var sceneVerbs = []Verb{
	{Name: "scene", Usage: "scene NAME [title=TEXT] [text=TEXT] [notes=TEXT] [picture=FILE] [before=OTHER] [rest=none|short|night] [distance=N] [surprised=SIDE] [manner=MANNER] [side=SIDE] [terrain=STEP] [fleeing=SIDE]", Help: "Open a scene to prepare it, or make one",
		Details: "NAME must be in full. text= is to read aloud, with \\n for a line break. An empty before= moves the scene last. rest= marks a rest before it, for the night's forecast. distance= is how far apart the sides start, for a forecast without a map. surprised= is the side that start is to surprise. manner= is reckless, trained, cunning or cowardly, for the foes or for side=. terrain= and fleeing= are for a chase. Until a player character is added, those who are present will play it.",
		read:    readScene},
	{Name: "live", Usage: "live [NAME], or live off", Help: "Put the open or the named scene before the players, or none",
		Details: "A fight elsewhere is paused.",
		read:    readLive},
	{Name: "discard", Usage: "discard SCENE", Help: "Delete a scene",
		Details: "Its copies go with it.",
		read:    func(p *parser) table.Command { return table.DiscardScene{ID: p.scene()} }},
	{Name: "reset", Usage: "reset SCENE", Help: "Put a scene back as it was prepared",
		Details: "It gets the cast of its first fight, with fresh copies. Characters in the roster keep their wounds, unless they were fielded in a warband.",
		read:    func(p *parser) table.Command { return table.Reset{ID: p.scene()} }},
	{Name: "encounter", Usage: "encounter SCENE [name=NEW] [notes=TEXT] [copy=NEW]", Help: "Rename a scene, write its notes, or duplicate it",
		Details: "A duplicate is of the scene as it was prepared.",
		read:    readEncounter},
}

func readScene(p *parser) table.Command {
	given := p.options(p.pairs(), nil, "title", "text", keyNotes, "picture", "before", "rest", terrainField.Key, "fleeing", openingDistance.Key, keySurprised, keyManner, "side")
	open := table.OpenScene{Name: p.remainder("the name"), Edit: table.EditScene{Notes: p.details(given).Notes}}
	p.chase(given, &open.Edit)
	open.Edit.Staging = p.staging(given)
	if title, ok := given["title"]; ok {
		open.Edit.Title = &title
	}
	if text, ok := given["text"]; ok {
		open.Edit.Text = new(strings.ReplaceAll(text, `\n`, "\n"))
	}
	if name, ok := given["before"]; ok {
		open.Edit.Before = new(model.ID)
		if name != "" {
			*open.Edit.Before = p.sceneCalled(name)
		}
	}
	if word, ok := given["rest"]; ok {
		open.Edit.Rest = new(model.Respite)
		if word != "" {
			*open.Edit.Rest = pick(p, "rest", word, model.Respites(), func(r model.Respite) []string { return []string{r.Word()} })
		}
	}
	if path, ok := given["picture"]; ok {
		open.Edit.Image = new(p.slide(path).Whole)
	}
	return open
}

func readLive(p *parser) table.Command {
	switch {
	case len(p.words) == 0:
		return table.GoLive{}
	case len(p.words) == 1 && p.flag("off"):
		return table.LiveOff{}
	default:
		return table.GoLive{ID: p.scene()}
	}
}

// scene takes the rest of the line as a scene's name.
func (p *parser) scene() model.ID { return p.sceneCalled(p.remainder("the name")) }

func (p *parser) sceneCalled(name string) model.ID {
	found := pick(p, "scene", name, p.table.Scenes().All(), func(e *model.Scene) []string { return []string{e.Name} })
	return cmp.Or(found, &model.Scene{}).ID
}

func readEncounter(p *parser) table.Command {
	given := p.options(p.pairs(), nil, keyName, keyNotes, "copy")
	if len(given) == 0 {
		p.missing("what to change")
	}
	id, details := p.scene(), p.details(given)
	commands := []table.Command{table.EditScene{ID: id, Name: details.Name, Notes: details.Notes}}
	if name, ok := given["copy"]; ok {
		commands = append(commands, table.DuplicateScene{ID: id, Name: name})
	}
	return table.Together{Commands: commands}
}
