// Package formats turns files into parts of a campaign, and back. It takes values and returns values.
// docs/import-export.md describes the formats.
package formats

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"holoscreen/internal/charset"
	"holoscreen/model"
	"holoscreen/rules"
)

// The limits of one input.
const (
	MaxBytes = 50 << 20
	maxRows  = 20_000
)

// ErrTooLarge is the error for an input of more than MaxBytes.
var ErrTooLarge = fmt.Errorf("it is over %d MB, which is too large to import", MaxBytes>>20)

// ErrUnknown is the error for text in no format that is known.
var ErrUnknown = errors.New("it is nothing that can be imported")

var errTooManyRows = errors.New("it has over 20,000 rows, which is too many to import. Split it")

// Found is what an input holds.
type Found struct {
	model.Bundle
	// Warnings are about details that were left out or changed. Faults are about whole characters and pages that were left out.
	Warnings, Faults []string
	// Partial has the characters from any format but our own, which holds all of one.
	Partial map[*model.Character]*model.PartialSheet
}

func (f *Found) warn(format string, args ...any) {
	f.Warnings = append(f.Warnings, fmt.Sprintf(format, args...))
}

// Reader reads inputs for one campaign.
type Reader struct {
	Set *rules.Set
	// Others are the other rule sets, so that a file for one of them gets a message that says so.
	Others []*rules.Set
	// Encoding is that of text without a byte-order mark.
	Encoding charset.Encoding
	// Validate tidies a character, or says why a campaign could not hold them.
	Validate func(*model.Character) error
	// ValidatePage is that for a page.
	ValidatePage func(*model.BundledPage) error
	// Progress, if set, is called with the share of a list that has been read. Its error ends the reading.
	Progress func(share float64) error
}

// fileReader reads one input.
type fileReader struct {
	Reader
	Found
	name string
	data []byte
	// text is data as UTF-8 with "\n" line ends, unless notText says why it is not.
	text    string
	notText error
}

// formats detects an input's format from its content. The first that matches reads it.
var formats = []struct {
	matches func(*fileReader) bool
	read    func(*fileReader) error
}{
	{begins("PK\x03\x04"), (*fileReader).readWorkbook},
	{begins("\xd0\xcf\x11\xe0"), refuse("it is an old or password-protected Excel file. Save it as .xlsx or .csv, without a password")},
	{begins("%PDF-"), refuse("it is a PDF. Copy the text that you want out of it, and paste that")},
	{func(r *fileReader) bool { return r.notText != nil }, func(r *fileReader) error { return r.notText }},
	{(*fileReader).isHoloscreenJSON, (*fileReader).readHoloscreenJSON},
	{func(r *fileReader) bool { return r.hasHeader(2) }, (*fileReader).readDelimited},
	{func(r *fileReader) bool { return r.importer() != nil }, (*fileReader).readGameFormat},
	{(*fileReader).isJSON, (*fileReader).refuseJSON},
	{func(r *fileReader) bool { return r.hasHeader(1) }, (*fileReader).readDelimited},
}

func begins(magic string) func(*fileReader) bool {
	return func(r *fileReader) bool { return bytes.HasPrefix(r.data, []byte(magic)) }
}

func refuse(why string) func(*fileReader) error {
	return func(*fileReader) error { return errors.New(why) }
}

// Read makes what it can of a file's bytes. The file's name serves only for a character who has none.
func (reader Reader) Read(name string, data []byte) (Found, error) {
	if len(data) > MaxBytes {
		return Found{}, ErrTooLarge
	}
	r := &fileReader{Reader: reader, name: strings.TrimSuffix(name, filepath.Ext(name)), data: data}
	r.text, r.notText = reader.Encoding.Decode(data)
	r.text, r.Partial = stripCodeFence(r.text), map[*model.Character]*model.PartialSheet{}
	r.Bundle = model.Bundle{Rules: reader.Set.About().ID, Pictures: map[model.Picture][]byte{}}
	if r.notText == nil && strings.TrimSpace(r.text) == "" {
		return Found{}, errors.New("it is empty")
	}
	for _, format := range formats {
		if format.matches(r) {
			err := format.read(r)
			return r.Found, err
		}
	}
	known := "a Holoscreen file, or a spreadsheet with a column headed “name”"
	if importer := reader.Set.Importer; importer != nil {
		known = "a Holoscreen file, a spreadsheet with a column headed “name”, or " + importer.Format()
	}
	return Found{}, fmt.Errorf("%w. That would be %s", ErrUnknown, known)
}

// addCharacter adds a character, or else says where they were and why they cannot be used.
func (r *fileReader) addCharacter(where string, c *model.Character, err error) {
	if err == nil {
		err = r.Validate(c)
	}
	if err != nil {
		r.Faults = append(r.Faults, where+": "+err.Error())
		return
	}
	r.Characters = append(r.Characters, c)
}

func (r *fileReader) checkRules(id string) error {
	ours := r.Set.About()
	if id == ours.ID {
		return nil
	}
	for _, other := range r.Others {
		if about := other.About(); about.ID == id {
			return fmt.Errorf("it is for %s, and this campaign uses %s", about.Name, ours.Name)
		}
	}
	return fmt.Errorf("it is for the rule set %q, and this campaign uses %s", id, ours.Name)
}

// stripCodeFence takes off the ``` lines around text that was copied from a chat, and the marks inside files that were joined.
func stripCodeFence(text string) string {
	text = strings.ReplaceAll(text, "\ufeff", "")
	inner := strings.TrimSpace(text)
	if start := strings.IndexByte(inner, '\n'); strings.HasPrefix(inner, "```") && strings.HasSuffix(inner, "\n```") {
		return strings.TrimSuffix(inner[start:], "```") // the first line end stays, so that lines keep their numbers
	}
	return text
}
