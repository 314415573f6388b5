package script

import (
	"context"
	"io/fs"

	"holoscreen/internal/picture"
	"holoscreen/table/mapfile"
)

// files reads what a line names in file= or picture=.
type files interface {
	bytes(path string) ([]byte, error)
	slide(path string) (picture.Slide, error)
	battleMap(path string) (mapfile.Map, error)
}

func unwatched(float64) {}

// disk is the user's own files.
type disk struct{}

func (disk) bytes(path string) ([]byte, error)        { return picture.ReadFile(path) }
func (disk) slide(path string) (picture.Slide, error) { return picture.ReadSlide(path) }

func (disk) battleMap(path string) (mapfile.Map, error) {
	return mapfile.ReadFile(context.Background(), path, unwatched)
}

// builtIn is the files that come with a script of ours.
type builtIn struct{ fs.FS }

func (b builtIn) bytes(path string) ([]byte, error) { return fs.ReadFile(b.FS, path) }

func (b builtIn) slide(path string) (picture.Slide, error) {
	data, err := b.bytes(path)
	if err != nil {
		return picture.Slide{}, err
	}
	return picture.NewSlide(data)
}

func (b builtIn) battleMap(path string) (mapfile.Map, error) {
	data, err := b.bytes(path)
	if err != nil {
		return mapfile.Map{}, err
	}
	return mapfile.Read(context.Background(), path, data, unwatched)
}
