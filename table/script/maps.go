package script

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

var mapVerbs = []Verb{
	{Name: "map", Usage: "map NAME [size=20x15 | file=PATH] [grid=square|hex|none] [cell=N] [pixels=N [corner=X,Y]] [name=NEW]",
		Help:    "Make or change a map, and give it to the open scene",
		Details: "cell= is a cell's width in the rule set's unit. pixels= lines the grid up with the picture: a cell is that many pixels across, and one has its corner at the pixel that corner= gives.",
		read:    readMap},
	{Name: "unmap", Usage: "unmap [NAME]", Help: "Take the open scene's map away, or delete the map named", read: readUnmap},
	{Name: "token", Usage: "token [NAME… [X,Y…]]", Help: "Place or move tokens; with no names, place all who have none",
		Details: "Give one place for each, or one for all to stand around. The common name of copies stands for them all. A place on a wall or a token gives the nearest free one.",
		read:    readToken},
	goVerb,
	{Name: "untoken", Usage: "untoken NAME…", Help: "Take tokens off the map", read: func(p *parser) table.Command { return table.RemoveTokens{IDs: p.combatants()} }},
	{Name: "wall", Usage: "wall X,Y X,Y… [door [open] [locked] [secret] | window | low] [drawn]", Help: "Draw a wall, a door, a window or a low wall",
		Details: "The players see a wall only if it is drawn, and a door once it has been in sight.",
		read:    readWall},
	{Name: "door", Usage: "door X,Y [open|close|lock|unlock|reveal|hide]", Help: "Open or close the door there, lock it, or reveal a secret one",
		Details: "hide makes it a secret door.",
		read:    readDoor},
	{Name: "area", Usage: "area X,Y X,Y… rough|cover [drawn]", Help: "Mark rough ground or cover: a rectangle, or the shape with those corners",
		Details: "Two places are the opposite corners of a rectangle.",
		read:    readArea},
	{Name: "corner", Usage: "corner X,Y X,Y", Help: "Move a corner of the walls, doors and areas",
		Details: "It takes the nearest, in all that meet there.",
		read:    readCorner},
	{Name: "rebuild", Usage: "rebuild X,Y wall | door [open] [locked] [secret] | window | low [drawn] [all]", Help: "Make the wall, door or window there into another kind",
		Details: "all changes every one of its kind.",
		read:    readRebuild},
	{Name: "pen", Usage: "pen X,Y X,Y… [ink=COLOUR]", Help: "Draw a line on the map",
		Details: "The colours are red, yellow, green and blue.",
		read: func(p *parser) table.Command {
			return table.Draw{Mark: model.Mark{Kind: model.Stroke, Ink: p.ink(p.options(p.pairs(), nil, "ink")), Points: p.points()}}
		}},
	{Name: "label", Usage: "label X,Y [TEXT] [public=yes] [ink=COLOUR]", Help: "Write on the map, for yourself unless it is public",
		Details: "With no text, public=yes or public=no changes the label that is there.",
		read:    readLabel},
	{Name: "erase", Usage: "erase X,Y", Help: "Rub out the wall, door, area, line or label there", read: func(p *parser) table.Command { return table.Erase{At: p.point()} }},
	{Name: "fog", Usage: "fog on|sight|off, or fog reveal|hide [X,Y | X,Y X,Y | X,Y… radius=N]", Help: "Cover the map, or reveal and hide a room or another part of it",
		Details: "on is lifted by hand, and sight by what the party sees. reveal and hide change everything, the room that has a cell, a rectangle, or the path of a brush.",
		read:    readFog},
	{Name: "ping", Usage: "ping X,Y", Help: "Draw the players' eyes to a cell for a moment", read: func(p *parser) table.Command { return table.Ping{At: p.point().Plus(model.Pt(0.5, 0.5))} }},
	{Name: "frame", Usage: "frame [X,Y X,Y]", Help: "Turn the players' screen to a part of the map, or to all that is revealed", read: readFrame},
}

var pointPattern = regexp.MustCompile(`^(-?\d+(?:\.\d+)?)[,xX×](-?\d+(?:\.\d+)?)$`)

func (p *parser) decimal(what, text string) float64 {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		p.fail(fmt.Errorf("%s must be a number, not %q", what, text))
	}
	return n
}

// positive reads an option that is above 0 if it is given.
func (p *parser) positive(given options, key string) float64 {
	text, ok := given[key]
	if !ok {
		return 0
	}
	n := p.decimal(key, text)
	if n <= 0 {
		p.fail(fmt.Errorf("%s must be above 0", key))
	}
	return n
}

func (p *parser) coordinates(what, text string) model.Point {
	found := pointPattern.FindStringSubmatch(text)
	if found == nil {
		p.fail(fmt.Errorf("%s must be two numbers, not %q: %s", what, text, p.verb.Usage))
		return model.Point{}
	}
	return model.Pt(p.decimal(what, found[1]), p.decimal(what, found[2]))
}

// points takes every X,Y out of the line.
func (p *parser) points() (points []model.Point) {
	p.words = slices.DeleteFunc(p.words, func(w word) bool {
		isPoint := !w.quoted && pointPattern.MatchString(w.text)
		if isPoint {
			points = append(points, p.coordinates("a place", w.text))
		}
		return isPoint
	})
	return points
}

// point takes an X,Y from the start of the line.
func (p *parser) point() model.Point {
	if len(p.words) == 0 {
		p.missing("the place")
		return model.Point{}
	}
	text := p.words[0].text
	p.words = p.words[1:]
	return p.coordinates("the place", text)
}

func (p *parser) ink(given options) model.Ink {
	text, ok := given["ink"]
	if !ok {
		return model.PlainInk
	}
	return model.Ink(p.name("ink", text, []string{string(model.Red), string(model.Yellow), string(model.Green), string(model.Blue)}))
}

// combatants takes the rest of the line as combatants. The common name of copies stands for them all.
func (p *parser) combatants() []model.ID {
	groups := p.groups()
	if at := slices.IndexFunc(groups, func(g group) bool { return match.Same(g.name, join(p.words)) }); at >= 0 {
		p.words = nil
		return groups[at].members
	}
	return p.allCharacters()
}

// aimArea aims a use toward a cell, and makes targets of those in its area.
func (p *parser) aimArea(use *table.Use, cell string) {
	toward := p.coordinates(keyToward, cell).Plus(model.Pt(0.5, 0.5))
	if len(use.Targets) > 0 {
		p.fail(errors.New("name the targets or give toward=, not both"))
	}
	if p.err != nil {
		return
	}
	ids, err := p.table.Actions().Caught(*use, toward)
	if use.Targets, use.Toward = ids, toward; err != nil || len(ids) > 0 {
		p.fail(err)
		return
	}
	found, err := p.table.Actions().Consider(*use)
	if p.fail(err); found.Aim.Shape != rules.Burst {
		p.fail(fmt.Errorf("%s catches nobody there", use.Action))
	}
}

func (p *parser) findMap(name string) (*model.Map, error) {
	return match.Find("map", name, p.table.Maps().All(), func(m *model.Map) []string { return []string{m.Name} })
}

func readMap(p *parser) table.Command {
	given := p.options(p.pairs(), nil, "size", "file", "grid", "cell", "pixels", "corner", keyName)
	name, edit := p.remainder("the map's name"), p.mapEdit(given)
	if p.err != nil {
		return nil
	}
	found, err := p.findMap(name)
	making := given["size"] != "" || given["file"] != ""
	if err == nil && given["file"] == "" && (!making || match.Same(found.Name, name)) {
		edit.ID = found.ID
		return table.Together{Commands: []table.Command{table.UseMap{ID: found.ID}, edit}, Label: "Map " + cmp.Or(edit.Name, found.Name)}
	}
	add := table.AddMap{Map: model.Map{Columns: edit.Columns, Rows: edit.Rows}, Use: true, Edit: edit}
	if !making {
		p.fail(fmt.Errorf("%w. To make a map, give it a size=20x15 or a file=PATH", err))
	} else if path := given["file"]; path != "" {
		read, err := p.files.battleMap(path)
		p.fail(err)
		add.Map, add.Image, add.Marks = read.Map, read.Image, read.Marks
	}
	add.Map.Name = name
	return add
}

func (p *parser) mapEdit(given options) table.EditMap {
	edit := table.EditMap{Name: given[keyName], Cell: p.positive(given, "cell"), Pixels: p.positive(given, "pixels")}
	if text, ok := given["size"]; ok {
		size := p.coordinates("the size", text)
		if edit.Columns, edit.Rows = int(size.X), int(size.Y); size != model.Pt(float64(edit.Columns), float64(edit.Rows)) || min(size.X, size.Y) < 1 {
			p.fail(errors.New("the size must be whole numbers of cells, as in size=20x15"))
		}
	}
	if text, ok := given["corner"]; ok {
		if edit.Corner = p.coordinates("the corner", text); edit.Pixels == 0 {
			p.missing("pixels=")
		}
	}
	if text, ok := given["grid"]; ok {
		edit.Grid = model.Grid(p.name("grid", text, []string{string(model.Squares), string(model.Hexes), string(model.NoGrid)}))
	}
	return edit
}

func readUnmap(p *parser) table.Command {
	if len(p.words) == 0 {
		return table.UseMap{}
	}
	found, err := p.findMap(p.remainder("the map's name"))
	if p.fail(err); err != nil {
		return nil
	}
	return table.DeleteMap{ID: found.ID}
}

// readToken takes each place for the top left corner of a cell.
func readToken(p *parser) table.Command {
	places := lists.Map(p.points(), func(at model.Point) model.Point { return at.Plus(model.Pt(0.5, 0.5)) })
	var ids []model.ID
	if len(p.words) > 0 {
		ids = p.combatants()
	}
	switch {
	case len(places) == 0:
		return table.Deploy{IDs: ids}
	case len(places) == 1 && len(ids) != 1:
		return table.Deploy{IDs: ids, Around: &places[0]}
	default:
		return table.Place{IDs: ids, At: places}
	}
}

var publicLabel = rules.Field{Key: "public", Label: "Public", Kind: rules.SwitchField}

// readLabel without a text changes who sees the label that is there.
func readLabel(p *parser) table.Command {
	fields := []rules.Field{publicLabel}
	given := p.options(p.pairs(), fields, "ink")
	at, public := p.point(), p.values(given, fields).On(publicLabel.Key)
	if _, chosen := given[publicLabel.Key]; chosen && len(given) == 1 && len(p.words) == 0 {
		return table.ShareLabel{At: at, Public: public}
	}
	return table.Draw{Mark: model.Mark{Kind: model.Label, Ink: p.ink(given), Points: []model.Point{at}, Text: p.remainder("the text"), Secret: !public}}
}

func readFog(p *parser) table.Command {
	sweep := table.PaintFog{Radius: p.positive(p.options(p.pairs(), nil, "radius"), "radius"), Points: p.points()}
	word := p.oneOf("way to change the fog", strings.Fields("on sight off reveal hide"))
	if sweep.Reveal = word == "reveal"; sweep.Reveal || word == "hide" {
		if len(sweep.Points) == 1 && sweep.Radius == 0 { // a room is named by a cell, as a token's place is
			at := sweep.Points[0]
			sweep.Points[0] = model.Pt(intoCell(at.X), intoCell(at.Y))
		}
		return sweep
	}
	if len(sweep.Points) > 0 || sweep.Radius > 0 {
		p.missing("reveal or hide")
	}
	return table.SetFog{Mode: table.FogMode(word)}
}

// intoCell takes a whole coordinate, which is on the line between two cells, to the middle of the second.
func intoCell(at float64) float64 {
	if at == math.Floor(at) {
		return at + 0.5
	}
	return at
}

func readFrame(p *parser) table.Command {
	corners := p.points()
	if len(corners) == 2 {
		return table.ShowPart{Part: model.Between(corners[0], corners[1])}
	}
	if len(corners) > 0 {
		p.fail(errors.New("give two opposite corners: " + p.verb.Usage))
	}
	return table.ShowPart{}
}
