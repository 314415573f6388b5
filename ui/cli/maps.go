package cli

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules/narrate"
	"holoscreen/table"
)

type mapJSON struct {
	Name    string     `json:"name"`
	Columns int        `json:"columns"`
	Rows    int        `json:"rows"`
	Grid    model.Grid `json:"grid"`
	Walls   int        `json:"walls"`
	Doors   int        `json:"doors"`
}

func (m mapJSON) String() string {
	return fmt.Sprintf("Map %s: %d × %d, %s, %s", m.Name, m.Columns, m.Rows, narrate.Count(m.Walls, "wall"), narrate.Count(m.Doors, "door"))
}

func listMaps(t *table.Table) ([]mapJSON, error) {
	list := []mapJSON{}
	for _, m := range t.Maps() {
		marks, err := t.Marks(m.ID)
		if err != nil {
			return nil, err
		}
		counts := map[model.MarkKind]int{}
		for _, mark := range marks {
			counts[mark.Kind]++
		}
		list = append(list, mapJSON{Name: m.Name, Columns: m.Columns, Rows: m.Rows, Grid: m.Grid, Walls: counts[model.Wall], Doors: counts[model.Door]})
	}
	return list, nil
}
