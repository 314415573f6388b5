package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/table/mapfile"
)

var mapVerbs = []Verb{
	{Name: "map", Usage: "map NAME [size=20x15 | file=PATH] [grid=square|hex|none] [cell=N] [pixels=N [corner=X,Y]] [name=NEW]",
		Help: "Make or change a map, and give it to the open fight", read: readMap},
	{Name: "unmap", Usage: "unmap [NAME]", Help: "Take the open fight's map away, or delete the map named", read: readUnmap},
	{Name: "token", Usage: "token [NAME… [X,Y…]]", Help: "Place or move tokens; with no names, place all who have none", read: readToken},
	{Name: "untoken", Usage: "untoken NAME…", Help: "Take tokens off the map", read: func(l *line) table.Command { return table.Lift{IDs: l.combatants()} }},
	{Name: "wall", Usage: "wall X,Y X,Y… [door [open]] [drawn]", Help: "Draw a wall or a door", read: readWall},
	{Name: "door", Usage: "door X,Y", Help: "Open or close the door there", read: func(l *line) table.Command { return table.Swing{At: l.point()} }},
	{Name: "pen", Usage: "pen X,Y X,Y… [ink=COLOUR]", Help: "Draw a line on the map", read: func(l *line) table.Command {
		return table.Draw{Mark: model.Mark{Kind: model.Stroke, Ink: l.ink(), Points: l.points()}}
	}},
	{Name: "label", Usage: "label X,Y TEXT [ink=COLOUR]", Help: "Write on the map", read: func(l *line) table.Command {
		return table.Draw{Mark: model.Mark{Kind: model.Label, Ink: l.ink(), Points: []model.Point{l.point()}, Text: l.remainder("the text")}}
	}},
	{Name: "erase", Usage: "erase X,Y", Help: "Rub out the wall, door, line or label there", read: func(l *line) table.Command { return table.Erase{At: l.point()} }},
	{Name: "fog", Usage: "fog on|sight|off, or fog reveal|hide [X,Y X,Y | X,Y… radius=N]", Help: "Cover the map, or reveal and hide parts of it", read: readFog},
	{Name: "frame", Usage: "frame [X,Y X,Y]", Help: "Turn the players' screen to a part of the map, or to all that is revealed", read: readFrame},
}

var pointPattern = regexp.MustCompile(`^(-?\d+(?:\.\d+)?)[,xX×](-?\d+(?:\.\d+)?)$`)

func (l *line) decimal(what, text string) float64 {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		l.fail(fmt.Errorf("%s must be a number, not %q", what, text))
	}
	return n
}

// positive reads an option that is above 0 if it is given.
func (l *line) positive(given options, key string) float64 {
	text, ok := given[key]
	if !ok {
		return 0
	}
	n := l.decimal(key, text)
	if n <= 0 {
		l.fail(fmt.Errorf("%s must be above 0", key))
	}
	return n
}

func (l *line) coordinates(what, text string) model.Point {
	found := pointPattern.FindStringSubmatch(text)
	if found == nil {
		l.fail(fmt.Errorf("%s must be two numbers, not %q: %s", what, text, l.verb.Usage))
		return model.Point{}
	}
	return model.Pt(l.decimal(what, found[1]), l.decimal(what, found[2]))
}

// points takes every X,Y out of the line.
func (l *line) points() (points []model.Point) {
	l.words = slices.DeleteFunc(l.words, func(w word) bool {
		isPoint := !w.quoted && pointPattern.MatchString(w.text)
		if isPoint {
			points = append(points, l.coordinates("a place", w.text))
		}
		return isPoint
	})
	return points
}

// point takes an X,Y from the start of the line.
func (l *line) point() model.Point {
	if len(l.words) == 0 {
		l.missing("the place")
		return model.Point{}
	}
	text := l.words[0].text
	l.words = l.words[1:]
	return l.coordinates("the place", text)
}

func (l *line) ink() model.Ink {
	text, given := l.options(l.pairs(), nil, "ink")["ink"]
	if !given {
		return model.PlainInk
	}
	name, err := match.Name("ink", text, []string{string(model.Red), string(model.Yellow), string(model.Green), string(model.Blue)})
	l.fail(err)
	return model.Ink(name)
}

// combatants takes the rest of the line as combatants. The common name of copies stands for them all.
func (l *line) combatants() []model.ID {
	groups := l.groups()
	if at := slices.IndexFunc(groups, func(g group) bool { return match.Same(g.name, join(l.words)) }); at >= 0 {
		l.words = nil
		return groups[at].members
	}
	return l.allCharacters()
}

// caught lists those in the area of a use that is aimed toward a cell.
func (l *line) caught(use table.Use, cell string) []model.ID {
	toward := l.coordinates(keyToward, cell).Plus(model.Pt(0.5, 0.5))
	if len(use.Targets) > 0 {
		l.fail(errors.New("name the targets or give toward=, not both"))
	}
	if l.err != nil {
		return nil
	}
	ids, err := l.table.Caught(use, toward)
	if l.fail(err); len(ids) == 0 {
		l.fail(fmt.Errorf("%s catches nobody there", use.Action))
	}
	return ids
}

func (l *line) findMap(name string) (*model.Map, error) {
	return match.Find("map", name, l.table.Maps(), func(m *model.Map) []string { return []string{m.Name} })
}

func readMap(l *line) table.Command {
	given := l.options(l.pairs(), nil, "size", "file", "grid", "cell", "pixels", "corner", keyName)
	name, edit := l.remainder("the map's name"), l.mapEdit(given)
	if l.err != nil {
		return nil
	}
	found, err := l.findMap(name)
	making := given["size"] != "" || given["file"] != ""
	if err == nil && given["file"] == "" && (!making || match.Same(found.Name, name)) {
		edit.ID = found.ID
		return table.Together{Commands: []table.Command{edit, table.UseMap{ID: found.ID}}, Label: "Map " + cmp.Or(edit.Name, found.Name)}
	}
	add := table.AddMap{Map: model.Map{Columns: edit.Columns, Rows: edit.Rows}, Use: true, Edit: edit}
	if !making {
		l.fail(fmt.Errorf("%w. To make a map, give it a size=20x15 or a file=PATH", err))
	} else if path := given["file"]; path != "" {
		read, err := mapfile.ReadFile(context.Background(), path, func(float64) {})
		l.fail(err)
		add.Map, add.Image, add.Marks = read.Map, read.Image, read.Marks
	}
	add.Map.Name = name
	return add
}

func (l *line) mapEdit(given options) table.EditMap {
	edit := table.EditMap{Name: given[keyName], Cell: l.positive(given, "cell"), Pixels: l.positive(given, "pixels")}
	if text, ok := given["size"]; ok {
		size := l.coordinates("the size", text)
		if edit.Columns, edit.Rows = int(size.X), int(size.Y); size != model.Pt(float64(edit.Columns), float64(edit.Rows)) || min(size.X, size.Y) < 1 {
			l.fail(errors.New("the size must be whole numbers of cells, as in size=20x15"))
		}
	}
	if text, ok := given["corner"]; ok {
		if edit.Corner = l.coordinates("the corner", text); edit.Pixels == 0 {
			l.missing("pixels=")
		}
	}
	if text, ok := given["grid"]; ok {
		grid, err := match.Name("grid", text, []string{string(model.Squares), string(model.Hexes), string(model.NoGrid)})
		l.fail(err)
		edit.Grid = model.Grid(grid)
	}
	return edit
}

func readUnmap(l *line) table.Command {
	if len(l.words) == 0 {
		return table.UseMap{}
	}
	found, err := l.findMap(l.remainder("the map's name"))
	if l.fail(err); err != nil {
		return nil
	}
	return table.DeleteMap{ID: found.ID}
}

// readToken takes each place for the top left corner of a cell.
func readToken(l *line) table.Command {
	places := mapped(l.points(), func(p model.Point) model.Point { return p.Plus(model.Pt(0.5, 0.5)) })
	var ids []model.ID
	if len(l.words) > 0 {
		ids = l.combatants()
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

func readWall(l *line) table.Command {
	mark := model.Mark{Kind: model.Wall, Drawn: l.flag("drawn"), Points: l.points()}
	if l.flag("door") {
		mark.Kind, mark.Open = model.Door, l.flag("open")
	}
	return table.Draw{Mark: mark}
}

func readFog(l *line) table.Command {
	sweep := table.Sweep{Radius: l.positive(l.options(l.pairs(), nil, "radius"), "radius"), Points: l.points()}
	word := l.oneOf("way to change the fog", strings.Fields("on sight off reveal hide"))
	if sweep.Reveal = word == "reveal"; sweep.Reveal || word == "hide" {
		return sweep
	}
	if len(sweep.Points) > 0 || sweep.Radius > 0 {
		l.missing("reveal or hide")
	}
	return table.SetFog{Mode: table.FogMode(word)}
}

func readFrame(l *line) table.Command {
	corners := l.points()
	if len(corners) == 2 {
		return table.ShowPart{Part: model.Between(corners[0], corners[1])}
	}
	if len(corners) > 0 {
		l.fail(errors.New("give two opposite corners: " + l.verb.Usage))
	}
	return table.ShowPart{}
}
