// Package mapfile reads the maps that a GM brings: pictures, and Universal VTT files with their walls and doors.
package mapfile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/rules/board"
)

// Extensions are those of the files that can be read. The format is still detected from the content.
var Extensions = []string{".dd2vtt", ".df2vtt", ".uvtt", ".png", ".jpg", ".jpeg", ".webp"}

// Map is a map as a file has it.
type Map struct {
	Map   model.Map
	Image []byte
	Marks []model.Mark
}

// ReadFile is Read for a path.
func ReadFile(ctx context.Context, path string, progress func(share float64)) (Map, error) {
	data, err := picture.ReadFile(path)
	if err != nil {
		return Map{}, err
	}
	m, err := Read(ctx, path, data, progress)
	if err != nil {
		return Map{}, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	return m, nil
}

// Read makes a map, named after its file. It decodes the picture to be sure of it, and reports its progress.
func Read(ctx context.Context, path string, data []byte, progress func(share float64)) (m Map, err error) {
	ctx, done := context.WithCancel(ctx)
	defer done()
	if _, _, unknown := image.DecodeConfig(bytes.NewReader(data)); !errors.Is(unknown, image.ErrFormat) {
		m, err = readPicture(ctx, path, data, progress)
	} else if m, err = readVTT(data); err == nil && m.Image != nil {
		_, err = picture.Load(ctx, m.Image, progress)
	}
	m.Map.Name = nameOf(path)
	return m, err
}

// alignToDrawnGrid makes a better guess at the grid, if the picture has one drawn on it.
func alignToDrawnGrid(m *model.Map, decoded image.Image) {
	if cell, corner, found := findGrid(decoded); found {
		lined := *m
		if board.LineUp(&lined, cell, corner); max(lined.Columns, lined.Rows) <= board.MaxCells {
			*m = lined
		}
	}
}

// cellsInName finds the size that map makers put in a file's name, as in "Hangar 30x20.jpg".
var cellsInName = regexp.MustCompile(`[(\[]?\b(\d{1,3}) ?[xX×] ?(\d{1,3})\b[)\]]?`)

func baseName(path string) string {
	return strings.NewReplacer("_", " ", "=", " ").Replace(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}

func nameOf(path string) string {
	name := strings.Join(strings.Fields(cellsInName.ReplaceAllString(strings.ToValidUTF8(baseName(path), ""), "")), " ")
	if name = strings.Trim(fmt.Sprintf("%.90s", name), " -."); name == "" {
		return "Map"
	}
	return name
}

// readPicture guesses the grid, for the GM to line up: from the file's name if that fits, or else at a common size.
func readPicture(ctx context.Context, path string, data []byte, progress func(share float64)) (Map, error) {
	const usualCell, fewestCells, mostCells = 70, 10, 100
	decoded, data, err := picture.LoadUpright(ctx, data, progress)
	if err != nil {
		return Map{}, err
	}
	size := decoded.Bounds().Size()
	w, h := float64(size.X), float64(size.Y)
	cell := max(w, h) / max(fewestCells, min(mostCells, math.Round(max(w, h)/usualCell)))
	guessed := true
	if found := cellsInName.FindStringSubmatch(baseName(path)); found != nil {
		columns, _ := strconv.ParseFloat(found[1], 64) // the pattern has only digits
		rows, _ := strconv.ParseFloat(found[2], 64)
		if min(columns, rows) >= 1 && max(columns, rows) <= board.MaxCells && math.Abs(h/(w/columns)-rows) < 0.5 {
			cell, guessed = w/columns, false
		}
	}
	m := mapOfSize(model.Pt(w/cell, h/cell), size.X)
	m.Guessed = guessed
	if guessed {
		alignToDrawnGrid(&m, decoded)
	}
	return Map{Map: m, Image: data}, nil
}

// mapOfSize returns a map just large enough for a picture that is some cells in size.
func mapOfSize(size model.Point, pixels int) model.Map {
	const sliver = 0.02 // of a cell, which is not worth a row of its own
	m := model.Map{Columns: max(1, int(math.Ceil(size.X-sliver))), Rows: max(1, int(math.Ceil(size.Y-sliver))), Grid: model.Squares, Pixels: pixels}
	m.Frame.Max = model.Pt(min(size.X, float64(m.Columns)), min(size.Y, float64(m.Rows)))
	return m
}
