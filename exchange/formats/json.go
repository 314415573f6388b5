package formats

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/internal/picture"
	"holoscreen/model"
)

const (
	formatName = "holoscreen"
	// formatVersion rises only when a reader of the last one would misread a file. It warns of a new field, and leaves that out.
	// Version 1 lacks the GM's labels and all of a scene but its name, notes, lineup and map, and so reads as version 2 does.
	formatVersion = 2
)

// jsonHeader is what every version of our format begins with.
type jsonHeader struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type document struct {
	jsonHeader
	*model.Bundle
}

// JSON writes a bundle in our own format. The same bundle gives the same bytes.
func JSON(b *model.Bundle) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	rest := *b
	rest.Log = nil
	if err := encoder.Encode(document{jsonHeader{formatName, formatVersion}, &rest}); err != nil || len(b.Log) == 0 {
		return out.Bytes(), err
	}
	// The log has an entry on each line. Indented, it would take three times the room.
	encoder.SetIndent("", "")
	out.Truncate(out.Len() - len("\n}\n"))
	before := ",\n  \"log\": [\n    "
	for _, entry := range b.Log {
		out.WriteString(before)
		if err := encoder.Encode(entry); err != nil {
			return nil, err
		}
		out.Truncate(out.Len() - len("\n"))
		before = ",\n    "
	}
	out.WriteString("\n  ]\n}\n")
	return out.Bytes(), nil
}

// formatMark is looked for in the text, so that a file that is cut short is still recognised.
var formatMark = regexp.MustCompile(`"format"\s*:\s*"` + formatName + `"`)

// objectStart lets comments come first. JSON has none, so the error can then name their line.
var objectStart = regexp.MustCompile(`^((//|#).*\n\s*)*\{`)

func (r *fileReader) isJSON() bool {
	text := strings.TrimSpace(r.text)
	return objectStart.MatchString(text) || (strings.HasPrefix(text, "[") && json.Valid([]byte(text)))
}

func (r *fileReader) isHoloscreenJSON() bool { return r.isJSON() && formatMark.MatchString(r.text) }

func (r *fileReader) refuseJSON() error {
	if err := r.unmarshal(&json.RawMessage{}); err != nil {
		return err
	}
	return errors.New("it is JSON, but in no format that can be imported")
}

func (r *fileReader) unmarshal(into any) error {
	err := json.Unmarshal([]byte(r.text), into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + strings.Count(r.text[:min(int(syntax.Offset), len(r.text))], "\n")
		return fmt.Errorf("its JSON is damaged at line %d: %w", line, err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s cannot be a JSON %s", strings.TrimPrefix(wrong.Field, "Bundle."), wrong.Value)
	}
	return err
}

func (r *fileReader) readHoloscreenJSON() error {
	var head jsonHeader
	switch err := r.unmarshal(&head); {
	case err != nil:
		return err
	case head.Version > formatVersion:
		return fmt.Errorf("it is in version %d of the format, from a newer Holoscreen. Update Holoscreen to import it", head.Version)
	case head.Version < 1:
		return errors.New("it does not say which version of the format it is in")
	}
	doc := document{Bundle: &model.Bundle{}}
	if err := r.unmarshal(&doc); err != nil {
		return err
	}
	strict := json.NewDecoder(strings.NewReader(r.text))
	strict.DisallowUnknownFields()
	if err := strict.Decode(&document{Bundle: &model.Bundle{}}); err != nil {
		r.warn("what the format does not have is left out, starting with the %s", strings.TrimPrefix(err.Error(), "json: "))
	}
	return r.readBundle(doc.Bundle)
}

// ReadBundle is Read for a bundle out of another campaign.
func (reader Reader) ReadBundle(b *model.Bundle) (Found, error) {
	r := &fileReader{Reader: reader}
	err := r.readBundle(b)
	return r.Found, err
}

func (r *fileReader) readBundle(b *model.Bundle) error {
	if err := r.checkRules(b.Rules); err != nil {
		return err
	}
	if b.Count() > maxRows {
		return errors.New("it holds over 20,000 things, which is too many to import")
	}
	b.Characters = slices.DeleteFunc(b.Characters, func(c *model.Character) bool { return c == nil })
	b.Log = slices.DeleteFunc(b.Log, func(e *model.Entry) bool { return e == nil })
	r.Bundle = model.Bundle{Rules: b.Rules, Stash: b.Stash, Scenes: b.Scenes, Warbands: b.Warbands, Maps: b.Maps, Pages: b.Pages, Handouts: b.Handouts, Clocks: b.Clocks, Night: b.Night, Log: b.Log, Pictures: map[model.Picture][]byte{}}
	r.readRules(b)
	for _, c := range b.Cast() {
		c.Kind = cmp.Or(model.Kind(match.Fold(string(c.Kind))), model.NPC)
		r.dropInvalidChoices(c)
		c.Portrait = r.readPicture(b, c.Portrait, c.Name+"'s portrait")
	}
	for i, scene := range b.Scenes {
		b.Scenes[i].Picture = r.readPicture(b, scene.Picture, "the picture of "+scene.Name)
	}
	for i, handout := range b.Handouts {
		b.Handouts[i].Picture = r.readPicture(b, handout.Picture, "the picture of "+handout.Name)
	}
	for _, page := range b.Pages {
		for _, name := range slices.Sorted(maps.Keys(page.Pictures)) {
			if page.Pictures[name] = r.readPicture(b, page.Pictures[name], name+" in "+page.Title); page.Pictures[name] == "" {
				delete(page.Pictures, name)
			}
		}
	}
	for _, chart := range b.Charts() {
		if image := b.Pictures[chart.Picture]; len(image) > 0 {
			chart.Picture = r.addPicture(image)
		}
	}
	for i, c := range b.Characters {
		r.addCharacter(fmt.Sprintf("character %d (%.40q)", i+1, c.Name), c, nil)
	}
	return nil
}

// readPicture returns the new name of one of a bundle's pictures, or none if it cannot be used.
func (r *fileReader) readPicture(b *model.Bundle, name model.Picture, what string) model.Picture {
	if name == "" {
		return ""
	}
	if _, err := picture.Measure(b.Pictures[name]); err != nil {
		r.warn("%s is missing or damaged, and is left out", what)
		return ""
	}
	return r.addPicture(b.Pictures[name])
}

// addPicture names an image by its content, so that the pictures of several inputs can be put together.
func (f *Found) addPicture(image []byte) model.Picture {
	name := model.Picture(fmt.Sprintf("%x", sha256.Sum256(image)))
	f.Pictures[name] = image
	return name
}
