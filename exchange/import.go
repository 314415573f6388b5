// Package exchange imports files into an open campaign and exports from it, for the command line and the window alike.
package exchange

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"holoscreen/exchange/formats"
	"holoscreen/internal/charset"
	"holoscreen/internal/filename"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/games"
	"holoscreen/storage"
	"holoscreen/table"
)

// Plan is an import that has been read, and has changed nothing yet.
type Plan struct {
	table.Import
	// Warnings are about details that were left out or changed. Faults are about whole characters that were left out.
	Warnings, Faults []string
	found            *model.Bundle
	// logs are the inputs that have one, and partial is for the characters whose format holds only part of them.
	logs    []*model.Bundle
	partial map[*model.Character]*model.PartialSheet
}

// Input is one thing to import. Its format is detected from its content.
type Input struct {
	// Name begins each message about it.
	Name string
	// Path is empty for what was pasted or piped, which is in data.
	Path string
	// Encoding is that of text without a byte-order mark.
	Encoding charset.Encoding
	// AsPage makes a page of notes of a file, whatever it holds.
	AsPage bool
	data   []byte
}

// Text is an input that was pasted or piped.
func Text(name string, data []byte) Input { return Input{Name: name, data: data} }

// File is an input on disk, which may be another campaign or a folder of notes.
func File(path string) Input { return Input{Name: filepath.Base(path), Path: path} }

// EncodingError says that an input is not text in its Encoding, and holds what is needed to try others.
type EncodingError struct {
	Cause *charset.Error
	// Input is its place among those that were read.
	Input int
	Data  []byte
}

func (e *EncodingError) Error() string { return e.Cause.Error() }
func (e *EncodingError) Unwrap() error { return e.Cause }

func (i Input) read(campaignPath string, reader formats.Reader) (found formats.Found, err error) {
	if i.Path == "" {
		return i.parse(reader, i.data)
	}
	info, err := os.Stat(i.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return found, errors.New("there is no such file")
	case err != nil:
		return found, err
	case info.IsDir():
		return i.readPages(reader, true)
	case filename.SameFile(campaignPath, info): // without opening it, as closing a second handle would drop SQLite's locks
		return found, errors.New("it is this campaign itself")
	case filename.IsFile(info) && storage.IsCampaign(i.Path):
		return copyCampaign(i.Path, reader)
	case info.Size() > formats.MaxBytes:
		return found, formats.ErrTooLarge
	case i.AsPage:
		return i.readPages(reader, false)
	}
	file, err := os.Open(i.Path)
	if err != nil {
		return found, err
	}
	data, err := ReadAll(file)
	if err = errors.Join(err, file.Close()); err != nil {
		return found, err
	}
	if found, err = i.parse(reader, data); errors.Is(err, formats.ErrUnknown) && IsMarkdown(i.Path) {
		return i.readPages(reader, false)
	}
	return found, err
}

func (i Input) parse(reader formats.Reader, data []byte) (formats.Found, error) {
	reader.Encoding = i.Encoding
	found, err := reader.Read(i.Name, data)
	if cause, ok := errors.AsType[*charset.Error](err); ok {
		return found, &EncodingError{Cause: cause, Data: data}
	}
	return found, err
}

// ReadAll stops once it has more than can be imported.
func ReadAll(source io.Reader) ([]byte, error) {
	return io.ReadAll(io.LimitReader(source, formats.MaxBytes+1))
}

func copyCampaign(path string, reader formats.Reader) (formats.Found, error) {
	other, err := table.OpenToRead(path)
	if err != nil {
		return formats.Found{}, err
	}
	b, err := other.Bundles().Make(other.Bundles().Everything())
	if err = errors.Join(err, other.Close()); err != nil {
		return formats.Found{}, err
	}
	return reader.ReadBundle(b)
}

// Read plans the import of some inputs as one step.
func Read(t *table.Table, inputs ...Input) (*Plan, error) {
	plan, err := Into(t).Read(context.Background(), func(float64) {}, inputs...)
	if err != nil {
		return nil, err
	}
	return plan, plan.Compare(t)
}

// Destination is as much of a campaign as reading needs, so that reading can be done on any goroutine.
type Destination struct {
	path     string
	campaign *model.Campaign
	set      *rules.Set
}

// Into describes an open campaign.
func Into(t *table.Table) Destination { return Destination{t.Path(), t.Campaign(), t.Rules()} }

// Read begins a plan, which Compare finishes. Each input may use the custom content of those before it.
func (d Destination) Read(ctx context.Context, progress func(share float64), inputs ...Input) (*Plan, error) {
	reader, campaign := formats.Reader{Set: d.set, Validate: table.CheckImported, ValidatePage: table.CheckPage}, d.campaign.Clone()
	for _, other := range games.All() {
		set, err := games.Open(&model.Campaign{Rules: other.ID})
		if err != nil {
			return nil, err
		}
		reader.Others = append(reader.Others, set)
	}
	all := &model.Bundle{House: model.Values{}, Pictures: map[model.Picture][]byte{}}
	plan := &Plan{Import: table.Import{Pictures: all.Pictures}, found: all, partial: map[*model.Character]*model.PartialSheet{}}
	for i, input := range inputs {
		reader.Progress = func(share float64) error {
			progress((float64(i) + share) / float64(len(inputs)))
			return ctx.Err()
		}
		if err := reader.Progress(0); err != nil {
			return nil, err
		}
		if input.isMap(d.path) {
			if err := plan.addMap(input); err != nil {
				return nil, err
			}
			continue
		}
		found, err := input.read(d.path, reader)
		if undecoded, ok := errors.AsType[*EncodingError](err); ok {
			undecoded.Input = i
		}
		if err == nil && found.Count()+len(found.Faults)+len(found.Warnings) == 0 {
			err = errors.New("it holds nothing to import")
		}
		if err == nil && len(found.Customs) > 0 {
			campaign.Customs = append(campaign.Customs, found.Customs...)
			reader.Set, err = games.Open(campaign)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", input.Name, err)
		}
		plan.add(input.Name, found)
	}
	return plan, nil
}

func (p *Plan) add(input string, found formats.Found) {
	for _, warning := range found.Warnings {
		p.Warnings = append(p.Warnings, input+": "+warning)
	}
	for _, fault := range found.Faults {
		p.Faults = append(p.Faults, input+": "+fault)
	}
	all := p.found
	maps.Copy(p.partial, found.Partial)
	maps.Copy(all.House, found.House)
	maps.Copy(all.Pictures, found.Pictures)
	all.Warbands = append(all.Warbands, found.Warbands...)
	all.Handouts = append(all.Handouts, found.Handouts...)
	all.Clocks = append(all.Clocks, found.Clocks...)
	all.Customs, all.Characters = append(all.Customs, found.Customs...), append(all.Characters, found.Characters...)
	all.Scenes, all.Maps, all.Pages = append(all.Scenes, found.Scenes...), append(all.Maps, found.Maps...), append(all.Pages, found.Pages...)
	all.Stash = model.Goods{Credits: all.Stash.Credits + found.Stash.Credits, Gear: append(all.Stash.Gear, found.Stash.Gear...)}
	p.RemovedGear = append(p.RemovedGear, found.RemovedGear...)
	if len(found.Log) > 0 {
		p.logs = append(p.logs, &found.Bundle)
	}
}

// Compare lists what was found as arrivals, marking those whose names are taken.
func (p *Plan) Compare(t *table.Table) (err error) {
	if p.Items, err = t.Bundles().Items(p.found); err != nil {
		return err
	}
	party := map[string]bool{}
	for _, pc := range t.Roster().List(model.PC) {
		party[match.Fold(pc.Name)] = true
	}
	for i, arrival := range p.Items {
		if partial := p.partial[arrival.Character]; partial != nil {
			p.Items[i].Partial, p.Items[i].StaysPC = partial, !partial.Kind && party[match.Fold(arrival.Name)]
		}
	}
	if len(p.logs) == 0 {
		return nil
	}
	if len(p.logs) > 1 {
		p.Warnings = append(p.Warnings, "only the first input's log is read. Import the others one at a time for theirs")
	}
	log, err := t.Bundles().LogItem(p.logs[0])
	if log != nil {
		p.Items = append(p.Items, *log)
	}
	return err
}

// ResolveClashes gives every clash the same fate.
func (p *Plan) ResolveClashes(fate table.OnClash) {
	for i := range p.Items {
		if p.Items[i].Clash {
			p.Items[i].OnClash = fate
		}
	}
}

// Clashes names the arrivals whose names are taken.
func (p *Plan) Clashes() (names []string) {
	for _, arrival := range p.Items {
		if arrival.Clash {
			names = append(names, arrival.Name)
		}
	}
	return names
}
