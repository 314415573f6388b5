package mapfile

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/rules/board"
)

// vtt is what we read of a Universal VTT file. Every place is in cells.
type vtt struct {
	Resolution *struct {
		Origin model.Point `json:"map_origin"`
		Size   model.Point `json:"map_size"`
	} `json:"resolution"`
	Walls   [][]model.Point `json:"line_of_sight"`
	Objects [][]model.Point `json:"objects_line_of_sight"`
	Portals []struct {
		Bounds []model.Point `json:"bounds"`
		Closed *bool         `json:"closed"`
	} `json:"portals"`
	Lights []struct {
		Position model.Point `json:"position"`
		Range    float64     `json:"range"`
		Colour   string      `json:"color"`
	} `json:"lights"`
	Environment struct {
		Ambient string `json:"ambient_light"`
	} `json:"environment"`
	Image string `json:"image"`
}

var errUnknown = errors.New("that is not a map: give a PNG, JPEG or WebP picture, or a Universal VTT file")

// asUTF8 takes off a byte-order mark, and decodes the UTF-16 that one may announce.
func asUTF8(data []byte) []byte {
	if text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data); err == nil {
		data = text
	}
	return bytes.TrimSpace(data)
}

// IsMapFile is IsMap for a path, and reads no more than the two ends of a large file. What cannot be read is no map.
func IsMapFile(path string) bool {
	const end = 64 << 10
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	data, err := io.ReadAll(io.LimitReader(file, 2*end))
	if _, short := file.Seek(-end, io.SeekEnd); short == nil && len(data) == 2*end {
		tail, _ := io.ReadAll(file) // the head may be enough
		data = append(data, tail...)
	}
	return errors.Join(err, file.Close()) == nil && (IsMap(data) || strings.HasSuffix(strings.ToLower(path), "vtt"))
}

// IsMap reports whether data is a picture or a Universal VTT file, sound or not.
func IsMap(data []byte) bool {
	if _, _, err := image.DecodeConfig(bytes.NewReader(data)); !errors.Is(err, image.ErrFormat) {
		return true
	}
	data = asUTF8(data)
	return bytes.HasPrefix(data, []byte("{")) && bytes.Contains(data, []byte(`"resolution"`)) && bytes.Contains(data, []byte(`"map_size"`))
}

func readVTT(data []byte) (Map, error) {
	var file vtt
	if data = asUTF8(data); !bytes.HasPrefix(data, []byte("{")) {
		return Map{}, errUnknown
	}
	var mistyped *json.UnmarshalTypeError
	switch err := json.Unmarshal(data, &file); {
	case errors.As(err, &mistyped):
		return Map{}, fmt.Errorf("the map is damaged: %s cannot be a JSON %s", mistyped.Field, mistyped.Value)
	case err != nil && !bytes.HasSuffix(data, []byte("}")):
		return Map{}, errors.New("the map is damaged: its end is missing. Download or export it again")
	case err != nil:
		return Map{}, fmt.Errorf("the map is damaged: %w", err)
	case file.Resolution == nil:
		return Map{}, errUnknown
	}
	size := file.Resolution.Size
	if min(size.X, size.Y) < 1 || max(size.X, size.Y) > board.MaxCells {
		return Map{}, fmt.Errorf("a map must be from 1 to %d cells each way, not %g × %g", board.MaxCells, size.X, size.Y)
	}
	m := Map{Map: mapOfSize(size, 0), Marks: append(file.marks(), file.lamps()...)}
	m.Map.Dark = file.dark()
	if file.Image == "" {
		m.Map.Frame = model.Rect{}
		return m, nil
	}
	// Some tools write the picture as a data URL.
	encoded := strings.TrimRight(file.Image[strings.IndexByte(file.Image, ',')+1:], "= \r\n")
	var err error
	if m.Image, err = base64.RawStdEncoding.DecodeString(encoded); err != nil {
		return Map{}, fmt.Errorf("the map's picture is damaged: %w", err)
	}
	pixels, err := picture.Measure(m.Image)
	m.Map.Pixels = pixels.X
	return m, err
}

func (v *vtt) marks() (marks []model.Mark) {
	add := func(kind model.MarkKind, points []model.Point) {
		for i := range points {
			points[i] = points[i].Minus(v.Resolution.Origin)
		}
		if len(points) > 1 { // less blocks nothing
			marks = append(marks, model.Mark{Kind: kind, Points: points, Drawn: v.Image == ""})
		}
	}
	for _, points := range slices.Concat(v.Walls, v.Objects) {
		add(model.Wall, points)
	}
	for _, portal := range v.Portals {
		if portal.Closed != nil && !*portal.Closed { // it lets light through, which is how Dungeondraft writes a window
			add(model.Window, portal.Bounds)
		} else {
			add(model.Door, portal.Bounds)
		}
	}
	return marks
}

// argb reads a colour that is written as aarrggbb or rrggbb. What cannot be read is clear.
func argb(text string) (colour model.Colour, opacity float64) {
	parts, err := hex.DecodeString(strings.TrimPrefix(text, "#"))
	if len(parts) == 3 {
		parts = append([]byte{255}, parts...)
	}
	if err != nil || len(parts) != 4 {
		return model.Colour{}, 0
	}
	return model.Colour{R: parts[1], G: parts[2], B: parts[3]}, float64(parts[0]) / 255
}

// dark reports whether the ambient light takes away most of the picture's brightness.
func (v *vtt) dark() bool {
	const most = 0.6
	ambient, opacity := argb(v.Environment.Ambient)
	return opacity*(1-float64(max(ambient.R, ambient.G, ambient.B))/255) > most
}

func (v *vtt) lamps() (lamps []model.Mark) {
	for _, light := range v.Lights {
		if colour, _ := argb(light.Colour); light.Range > 0 {
			at := light.Position.Minus(v.Resolution.Origin)
			lamps = append(lamps, model.Mark{Kind: model.Lamp, Points: []model.Point{at}, Light: model.Light{Radius: min(light.Range, board.MaxRadius), Colour: colour}})
		}
	}
	return lamps
}
