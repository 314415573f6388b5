// Package transfer imports files into an open campaign and exports from it, for the command line and the window alike.
package transfer

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"holoscreen/internal/exchange"
	"holoscreen/internal/table"
	"holoscreen/model"
	"holoscreen/rules/sets"
	"holoscreen/storage"
)

// Plan is an import that has been read, and has changed nothing yet.
type Plan struct {
	table.Import
	// Warnings tell of details that were left out or changed, and Faults of whole characters that were.
	Warnings, Faults []string
}

// Input is one thing to import. Its content says what it is.
type Input struct {
	// Name begins each message about it.
	Name string
	// Path is empty for what was pasted or piped, which is in data.
	Path string
	data []byte
	read func(*table.Table, exchange.Reader) (exchange.Found, error)
}

// Text is an input that was pasted or piped.
func Text(name string, data []byte) Input {
	return Input{name, "", data, func(_ *table.Table, reader exchange.Reader) (exchange.Found, error) { return reader.Read(name, data) }}
}

// File is an input on disk, which may be another campaign.
func File(path string) Input {
	return Input{filepath.Base(path), path, nil, func(t *table.Table, reader exchange.Reader) (found exchange.Found, err error) {
		// The open campaign is told without opening it, as closing a second handle would drop SQLite's locks.
		info, err := os.Stat(path)
		switch open, _ := os.Stat(t.Path()); {
		case errors.Is(err, fs.ErrNotExist):
			return found, errors.New("there is no such file")
		case err != nil:
			return found, err
		case info.IsDir():
			return found, errors.New("it is a folder. Choose the files in it")
		case os.SameFile(info, open):
			return found, errors.New("it is this campaign itself")
		case info.Mode().IsRegular() && storage.IsCampaign(path):
			return copyCampaign(path, reader)
		case info.Size() > exchange.MaxBytes:
			return found, exchange.ErrTooLarge
		}
		file, err := os.Open(path)
		if err != nil {
			return found, err
		}
		data, err := ReadAll(file)
		if err = errors.Join(err, file.Close()); err != nil {
			return found, err
		}
		return reader.Read(filepath.Base(path), data)
	}}
}

// ReadAll stops once it has more than can be imported.
func ReadAll(source io.Reader) ([]byte, error) {
	return io.ReadAll(io.LimitReader(source, exchange.MaxBytes+1))
}

func copyCampaign(path string, reader exchange.Reader) (exchange.Found, error) {
	other, err := table.OpenToRead(path)
	if err != nil {
		return exchange.Found{}, err
	}
	b, err := other.Bundle(other.Everything())
	if err = errors.Join(err, other.Close()); err != nil {
		return exchange.Found{}, err
	}
	return reader.Take(b)
}

// Read plans the import of some inputs as one step. Each may use the custom content of those before it.
func Read(t *table.Table, inputs ...Input) (*Plan, error) {
	reader, campaign := exchange.Reader{Set: t.Rules(), Vet: table.Vet}, t.Campaign().Clone()
	for _, other := range sets.All() {
		set, err := sets.Open(&model.Campaign{Rules: other.ID})
		if err != nil {
			return nil, err
		}
		reader.Others = append(reader.Others, set)
	}
	plan, all := &Plan{}, &model.Bundle{House: model.Values{}, Pictures: map[model.Picture][]byte{}}
	for _, input := range inputs {
		if input.IsMap(t) {
			if err := plan.addMap(input); err != nil {
				return nil, err
			}
			continue
		}
		found, err := input.read(t, reader)
		if err == nil && len(found.House)+len(found.Customs)+len(found.Characters)+len(found.Encounters)+len(found.Faults)+len(found.Warnings) == 0 {
			err = errors.New("it holds nothing to import")
		}
		if err == nil && len(found.Customs) > 0 {
			campaign.Customs = append(campaign.Customs, found.Customs...)
			reader.Set, err = sets.Open(campaign)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", input.Name, err)
		}
		for _, warning := range found.Warnings {
			plan.Warnings = append(plan.Warnings, input.Name+": "+warning)
		}
		for _, fault := range found.Faults {
			plan.Faults = append(plan.Faults, input.Name+": "+fault)
		}
		maps.Copy(all.House, found.House)
		maps.Copy(all.Pictures, found.Pictures)
		all.Customs, all.Characters = append(all.Customs, found.Customs...), append(all.Characters, found.Characters...)
		all.Encounters = append(all.Encounters, found.Encounters...)
	}
	var err error
	plan.Pictures = all.Pictures
	plan.Arrivals, err = t.Arrivals(all)
	return plan, err
}

// Settle gives every clash the same fate.
func (p *Plan) Settle(fate table.Fate) {
	for i := range p.Arrivals {
		if p.Arrivals[i].Clash {
			p.Arrivals[i].Fate = fate
		}
	}
}

// Clashes names the arrivals whose names are taken.
func (p *Plan) Clashes() (names []string) {
	for _, arrival := range p.Arrivals {
		if arrival.Clash {
			names = append(names, arrival.Name)
		}
	}
	return names
}
