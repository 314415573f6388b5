package mapscreen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/table"
	"holoscreen/table/mapfile"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// giveMap has a scene take a map by a command, and gives everyone a token.
// With no scene, it gathers whoever is present into a new one.
func giveMap(d *desk.Desk, scene model.ID, label string, take table.Command) error {
	commands := []table.Command{take, table.Deploy{}}
	if scene != "" {
		return d.Confirm(table.Within{Scene: scene, Command: table.Together{Label: label, Commands: commands}})
	}
	if len(d.Table.Roster().Present()) > 0 {
		commands = slices.Insert(commands, 0, table.Command(table.QuickFight{}))
	}
	return d.Confirm(table.Together{Label: label, Commands: commands})
}

// PickMap asks which map a scene is played on.
func PickMap(d *desk.Desk, scene model.ID) {
	current := d.FightIn(scene).Scene.Map
	picker := &kit.Picker{Width: 320, Options: []kit.Option{
		{Label: "Blank grid…", Do: func() { askBlank(d, scene) }},
		{Label: "From a file…", Do: func() { askFile(d, scene) }},
	}}
	if current != "" {
		picker.Options = append(picker.Options, kit.Option{Label: "No map", Do: d.Runs(table.Within{Scene: scene, Command: table.UseMap{}})})
	}
	for _, m := range d.Table.Maps().All() {
		picker.Options = append(picker.Options, kit.Option{Group: "Maps", Label: m.Name, Hint: fmt.Sprintf("%d × %d", m.Columns, m.Rows), Current: m.ID == current,
			Do: func() {
				if m.ID != current {
					d.Check(giveMap(d, scene, "Use the map "+m.Name, table.UseMap{ID: m.ID}))
				}
			}})
	}
	d.Stage.Pick(picker)
}

func askFile(d *desk.Desk, scene model.ID) {
	parts.AskFile(d, "A map from a file", mapfile.Extensions, func(path string) { Import(d, scene, path) })
}

// Import reads a map from a file, and gives it to a scene.
func Import(d *desk.Desk, scene model.ID, path string) {
	load(d, path, func(add table.AddMap) error {
		add.Use = true
		return giveMap(d, scene, "New map "+add.Map.Name, add)
	})
}

// ImportUnused reads a map from a file, for later.
func ImportUnused(d *desk.Desk, path string) {
	load(d, path, func(add table.AddMap) error {
		result, err := d.Try(add)
		if err != nil {
			return err
		}
		d.Notice = desk.Notice{Text: d.Table.Maps().Get(result.Created).Name + " is now among the maps. Choose it on the Map or the Scenes screen."}
		if add.Map.Guessed {
			d.Notice.Text += " If it is a portrait, undo this and drop it on a character’s sheet."
		}
		return nil
	})
}

func load(d *desk.Desk, path string, take func(table.AddMap) error) {
	work := func(ctx context.Context, progress func(float64)) (mapfile.Map, error) {
		return mapfile.ReadFile(ctx, path, progress)
	}
	kit.Await(d.Stage, "Reading "+filepath.Base(path), work, func(read mapfile.Map, err error) {
		if d.Check(err) {
			d.Check(take(table.AddMap{Map: read.Map, Image: read.Image, Marks: read.Marks}))
		}
	})
}

// form is what has been typed of a map.
type form struct {
	name, columns, rows, cell string
	grid                      model.Grid
	pictured                  bool
}

var grids = []model.Grid{model.Squares, model.Hexes, model.NoGrid}

func (f *form) body(d *desk.Desk) kit.Node {
	box := func(label string, text *string) kit.Node {
		return kit.Labelled(label, kit.Entry{Key: "map/form/" + label, Text: *text, Short: true, Changed: func(typed string) { *text = typed }})
	}
	return kit.Column(kit.Gap, box("Name", &f.name),
		kit.Grid(3, kit.Gap, box("Cells across", &f.columns), kit.If(!f.pictured, box("Cells down", &f.rows)), box("A cell, in "+d.Table.Rules().Scale().Unit, &f.cell)),
		kit.Labelled("Grid", kit.Segments("map/form/grid", []string{"Squares", "Hexes", "None"}, slices.Index(grids, f.grid), func(i int) { f.grid = grids[i] })))
}

// read returns the form as an edit, and the cells across, which for a picture need not be whole.
func (f *form) read() (edit table.EditMap, across float64, err error) {
	number := func(what, text string) float64 {
		n, unreadable := strconv.ParseFloat(strings.ReplaceAll(strings.TrimSpace(text), ",", "."), 64)
		if unreadable != nil || !(n > 0 && n <= 1e6) {
			err = cmp.Or(err, fmt.Errorf("%s must be a number above 0, not %q", what, text))
		}
		return n
	}
	if strings.TrimSpace(f.name) == "" {
		err = errors.New("a map's name cannot be empty")
	}
	across = number("the cells across", f.columns)
	edit = table.EditMap{Name: f.name, Grid: f.grid, Cell: number("a cell", f.cell)}
	if !f.pictured {
		edit.Columns, edit.Rows = int(math.Ceil(across)), int(math.Ceil(number("the cells down", f.rows)))
	}
	return edit, across, err
}

func askBlank(d *desk.Desk, scene model.ID) {
	f := &form{name: cmp.Or(d.FightIn(scene).Scene.Name, "Sketch"), columns: "20", rows: "16", cell: board.FormatDistance(d.Table.Rules().Scale().Cell), grid: model.Squares}
	d.Stage.Show(kit.Dialog{Title: "Blank grid", Focus: "map/form/Name", Confirm: "Make it", Body: func() kit.Node { return f.body(d) }, Do: func() error {
		edit, _, err := f.read()
		if err != nil {
			return err
		}
		m := model.Map{Name: edit.Name, Columns: edit.Columns, Rows: edit.Rows, Grid: edit.Grid, Cell: edit.Cell}
		return giveMap(d, scene, "New map "+m.Name, table.AddMap{Map: m, Use: true})
	}})
}

func askSettings(d *desk.Desk, m *model.Map) {
	was := board.FormatDistance(cmp.Or(m.Frame.Size().X, float64(m.Columns)))
	f := &form{name: m.Name, columns: was, rows: strconv.Itoa(m.Rows), cell: fmt.Sprint(cmp.Or(m.Cell, d.Table.Rules().Scale().Cell)), grid: m.Grid, pictured: m.Picture != ""}
	d.Stage.Show(kit.Dialog{Title: "Name, grid and scale", Focus: "map/form/Name", Confirm: "Change", Body: func() kit.Node { return f.body(d) }, Do: func() error {
		edit, across, err := f.read()
		if err != nil {
			return err
		}
		if edit.ID, edit.Settled = m.ID, true; f.pictured && f.columns != was {
			edit.Pixels = float64(m.Pixels) / across
		}
		return d.Confirm(edit)
	}})
}
