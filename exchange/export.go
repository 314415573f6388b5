package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"holoscreen/exchange/formats"
	"holoscreen/internal/atomicfile"
	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/storage/outfile"
	"holoscreen/table"
	"holoscreen/table/view"
)

// Format is the ending of a file that can be exported.
type Format string

// The formats.
const (
	JSON     Format = ".json"
	XLSX     Format = ".xlsx"
	CSV      Format = ".csv"
	TSV      Format = ".tsv"
	Markdown Format = ".md"
)

// FormatOf returns the format that a path's ending names.
func FormatOf(path string) (Format, error) {
	format := Format(strings.ToLower(filepath.Ext(path)))
	if !slices.Contains([]Format{JSON, XLSX, CSV, TSV, Markdown}, format) {
		return "", fmt.Errorf("%s must end in .json, .xlsx, .csv, .tsv or .md, which says what to write", path)
	}
	return format, nil
}

// Export is what to write out. Formats other than JSON hold no rules, maps or pages, and of a scene one of each kind of combatant.
type Export struct {
	table.Selection
	// Public leaves in Markdown only what the players may see.
	Public bool
}

// Write exports to path, in the format that its ending names. It replaces any file there but a campaign.
// The warning says what the format could not hold, or is empty.
func (e Export) Write(t *table.Table, path string) (warning string, err error) {
	if err := outfile.Check("the export", path, t.Path()); err != nil {
		return "", err
	}
	format, err := FormatOf(path)
	if err != nil {
		return "", err
	}
	data, warning, err := e.Render(t, format)
	if err != nil {
		return "", err
	}
	return warning, atomicfile.Write(path, bytes.NewReader(data))
}

// Render is Write without the file.
func (e Export) Render(t *table.Table, format Format) (data []byte, warning string, err error) {
	if e.Public && format != Markdown {
		return nil, "", errors.New("only Markdown (.md) can leave out what players may not see")
	}
	if e.Log && format != Markdown && format != JSON {
		return nil, "", errors.New("only Markdown (.md) and JSON can hold the log")
	}
	if e.Public {
		data, err = e.forPlayers(t)
		return data, "", err
	}
	selection := e.Selection
	if format != JSON {
		selection = table.Selection{Characters: e.Characters, Scenes: e.Scenes, Warbands: e.Warbands}
	}
	b, err := t.Bundles().Make(selection)
	if err != nil {
		return nil, "", err
	}
	if format == JSON {
		data, err = formats.JSON(b)
		if len(data) > formats.MaxBytes {
			warning = fmt.Sprintf("It is over %d MB, which is too large to import. Export fewer maps at a time or leave out the log, or import from the campaign file itself.", formats.MaxBytes>>20)
		}
		return data, warning, err
	}
	cast := eachOnce(b)
	if format != Markdown {
		cast = withStockModels(t, b, cast)
	}
	if len(cast) == 0 && !e.Log && (format != Markdown || (len(e.Warbands) == 0 && !e.hasStash(t) && !e.hasClocks(t))) {
		return nil, "", errors.New("there are no characters to export. Only JSON holds house rules")
	}
	if format == Markdown {
		data, err = e.markdown(t, cast)
		return data, "", err
	}
	return e.spreadsheet(t, cast, format)
}

func (e Export) spreadsheet(t *table.Table, cast []*model.Character, format Format) (data []byte, warning string, err error) {
	people := slices.DeleteFunc(slices.Clone(cast), func(c *model.Character) bool { return c.Vehicle })
	if len(people) == 0 {
		return nil, "", errors.New("a spreadsheet cannot hold vehicles. Export them as JSON or Markdown")
	}
	grid, partial := formats.NewGrid(t.Rules(), people)
	if len(partial) > 0 {
		warning = "A spreadsheet holds no portraits, free entries, modifiers, effects, habits, awards or descriptions of items, so it lacks some of " + ShortList(partial) + ". JSON keeps everything."
	}
	if len(people) < len(cast) {
		warning = strings.TrimSpace(warning + " Vehicles are left out: only JSON and Markdown hold them.")
	}
	if e.hasStash(t) {
		warning = strings.TrimSpace(warning + " The stash is left out: only JSON and Markdown hold it.")
	}
	switch format {
	case XLSX:
		data, err = grid.Workbook()
	case TSV:
		data, err = grid.Delimited('\t')
	default:
		data, err = grid.Delimited(',')
	}
	return data, warning, err
}

func (e Export) hasStash(t *table.Table) bool { return e.Stash && !t.Stashed().Empty() }

// eachOnce lists a bundle's cast with each name once.
func eachOnce(b *model.Bundle) (cast []*model.Character) {
	seen := map[string]bool{}
	for _, c := range b.Cast() {
		if c.Kind == model.Copy {
			c.Kind = model.NPC
		}
		if !seen[c.Name] {
			cast, seen[c.Name] = append(cast, c), true
		}
	}
	return cast
}

// withStockModels adds to a cast those that the bundle's warbands take, each once.
func withStockModels(t *table.Table, b *model.Bundle, cast []*model.Character) []*model.Character {
	for _, band := range b.Warbands {
		for _, recruit := range band.Members {
			if recruit.Stock != "" && !slices.ContainsFunc(cast, func(c *model.Character) bool { return c.Name == recruit.Stock }) {
				cast = append(cast, t.Characters().Stock(recruit.Stock))
			}
		}
	}
	return cast
}

// forPlayers never refuses for want of something to tell, since that would itself tell of secrets.
func (e Export) forPlayers(t *table.Table) ([]byte, error) {
	cast, err := t.Bundles().KnownCast(e.Selection)
	if err != nil {
		return nil, err
	}
	data, err := e.markdown(t, cast)
	if len(data) == 0 {
		data = []byte("There is nothing to tell yet.\n")
	}
	return data, err
}

func (e Export) markdown(t *table.Table, cast []*model.Character) ([]byte, error) {
	var parts []string
	for _, id := range e.Warbands {
		roster, err := t.Warbands().Roster(id)
		if err != nil {
			return nil, err
		}
		parts = append(parts, formats.Roster(roster))
	}
	for _, c := range cast {
		parts = append(parts, formats.StatBlock{Character: c, Status: t.Status(c), Sheet: t.Sheet(c), Public: e.Public, Visible: t.Visible}.String())
	}
	if e.hasStash(t) {
		parts = append(parts, formats.Stash(t.Stash(), t.Stashed().Credits, e.Public))
	}
	if e.Clocks {
		clocks, err := e.clocks(t)
		if err != nil {
			return nil, err
		}
		if len(clocks) > 0 {
			parts = append(parts, formats.Clocks(clocks))
		}
	}
	if e.Log {
		entries, err := t.Log().Search(table.LogQuery{Night: e.Night, Without: []model.EntryKind{model.TurnEntry}})
		if err != nil {
			return nil, err
		}
		slices.Reverse(entries)
		if e.Public {
			if entries, err = t.Log().Public(entries); err != nil {
				return nil, err
			}
		}
		if len(entries)+len(cast) == 0 && !e.Public {
			return nil, errors.New("the log has nothing to export")
		}
		parts = append(parts, formats.Log(entries))
	}
	return []byte(strings.Join(parts, "\n")), nil
}

func (e Export) hasClocks(t *table.Table) bool { return e.Clocks && len(t.Clocks(e.Scenes...)) > 0 }

// clocks are, for the players, those on their screen. For the GM they are the campaign's and the chosen scenes'.
func (e Export) clocks(t *table.Table) ([]model.Clock, error) {
	if !e.Public {
		return lists.Map(t.Clocks(e.Scenes...), func(c table.ListedClock) model.Clock { return c.Clock }), nil
	}
	seen, err := t.ViewFor(view.Viewer{})
	return lists.Map(seen.Clocks, func(c view.Clock) model.Clock {
		return model.Clock{Name: c.Name, Segments: c.Segments, Reading: model.Reading{Filled: c.Filled, Shown: true}}
	}), err
}

// ShortList lists the first few names, and counts the rest.
func ShortList(names []string) string {
	const most = 5
	if len(names) > most {
		names = append(slices.Clone(names[:most-1]), fmt.Sprintf("%d more", len(names)-most+1))
	}
	return match.And(names)
}
