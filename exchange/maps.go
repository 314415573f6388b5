package exchange

import (
	"context"
	"fmt"
	"os"

	"holoscreen/internal/filename"
	"holoscreen/table"
	"holoscreen/table/mapfile"
)

// IsMap reports whether an input is a picture or a Universal VTT file.
func (i Input) IsMap(t *table.Table) bool { return i.isMap(t.Path()) }

func (i Input) isMap(campaignPath string) bool {
	if i.Path == "" {
		return mapfile.IsMap(i.data)
	}
	info, err := os.Stat(i.Path)
	// The open campaign must not be opened again.
	return err == nil && filename.IsFile(info) && !filename.SameFile(campaignPath, info) && mapfile.IsMapFile(i.Path)
}

func (p *Plan) addMap(input Input) (err error) {
	var read mapfile.Map
	unwatched := func(float64) {}
	if input.Path != "" {
		read, err = mapfile.ReadFile(context.Background(), input.Path, unwatched)
	} else if read, err = mapfile.Read(context.Background(), "", input.data, unwatched); err != nil {
		err = fmt.Errorf("%s: %w", input.Name, err)
	}
	if read.Map.Guessed {
		p.Warnings = append(p.Warnings, input.Name+": the grid is a guess. Check it on the Map screen")
	}
	p.Maps = append(p.Maps, table.AddMap{Map: read.Map, Image: read.Image, Marks: read.Marks})
	return err
}
