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
	// pixels, left and top are a picture's: the width of a cell, and where the first lines lie.
	pixels, left, top string
	grid              model.Grid
	pictured          bool
}

var grids = []model.Grid{model.Squares, model.Hexes, model.NoGrid}

func (f *form) body(d *desk.Desk) kit.Node {
	box := func(label string, text *string) kit.Node {
		return kit.Labelled(label, kit.Entry{Key: "map/form/" + label, Text: *text, Short: true, Changed: func(typed string) { *text = typed }})
	}
	return kit.Column(kit.Gap, box("Name", &f.name),
		kit.Grid(3, kit.Gap, box("Cells across", &f.columns), kit.If(!f.pictured, box("Cells down", &f.rows)), box("A cell, in "+d.Table.Rules().Scale().Unit, &f.cell)),
		kit.If(f.pictured, kit.Grid(3, kit.Gap, box("Or a cell, in pixels", &f.pixels), box("Offset across", &f.left), box("Offset down", &f.top))),
		kit.Labelled("Grid", kit.Segments("map/form/grid", []string{"Squares", "Hexes", "None"}, slices.Index(grids, f.grid), func(i int) { f.grid = grids[i] })))
}

// decimal reads a number with a point or a comma.
func decimal(text string) (float64, error) {
	return strconv.ParseFloat(strings.ReplaceAll(strings.TrimSpace(text), ",", "."), 64)
}

func hundredths(n float64) string { return strconv.FormatFloat(math.Round(n*100)/100, 'f', -1, 64) }

// lattice returns a picture's grid with what has been typed over it since the form was as it was. The rest keeps all its digits.
func (f *form) lattice(was form, m *model.Map, grid board.Lattice, across float64) (_ board.Lattice, err error) {
	if f.columns != was.columns {
		if grid.Cell = float64(m.Pixels) / across; across == math.Round(across) { // whole cells run from edge to edge
			grid.Corner = model.Point{}
		}
	}
	retyped := func(what, text, was string, n *float64) {
		if text == was {
			return
		}
		typed, unreadable := decimal(text)
		if *n = typed; unreadable != nil || !(math.Abs(typed) <= 1e6) || (n == &grid.Cell && typed <= 0) {
			err = cmp.Or(err, fmt.Errorf("%s must be a number of pixels, not %q", what, text))
		}
	}
	retyped("a cell", f.pixels, was.pixels, &grid.Cell)
	retyped("the offset", f.left, was.left, &grid.Corner.X)
	retyped("the offset", f.top, was.top, &grid.Corner.Y)
	return grid, err
}

// read returns the form as an edit, and the cells across, which for a picture need not be whole.
func (f *form) read() (edit table.EditMap, across float64, err error) {
	number := func(what, text string) float64 {
		n, unreadable := decimal(text)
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

// askSettings starts from a grid in the map's own cells, which may be one that is being lined up.
func askSettings(d *desk.Desk, m *model.Map, grid board.Lattice) {
	f := &form{name: m.Name, columns: strconv.Itoa(m.Columns), rows: strconv.Itoa(m.Rows), cell: fmt.Sprint(cmp.Or(m.Cell, d.Table.Rules().Scale().Cell)), grid: m.Grid, pictured: m.Picture != ""}
	if f.pictured {
		grid = grid.OnPicture(m)
		f.columns, f.pixels, f.left, f.top = hundredths(float64(m.Pixels)/grid.Cell), hundredths(grid.Cell), hundredths(grid.Corner.X), hundredths(grid.Corner.Y)
	}
	was := *f
	d.Stage.Show(kit.Dialog{Title: "Name, grid and scale", Focus: "map/form/Name", Confirm: "Change", Body: func() kit.Node { return f.body(d) }, Do: func() error {
		edit, across, err := f.read()
		lined, unreadable := f.lattice(was, m, grid, across)
		if err = cmp.Or(err, unreadable); err != nil {
			return err
		}
		if edit.ID, edit.Settled = m.ID, true; f.pictured && lined != (board.Lattice{Cell: 1}).OnPicture(m) {
			edit.Pixels, edit.Corner = lined.Cell, lined.Corner
		}
		return d.Confirm(edit)
	}})
}
