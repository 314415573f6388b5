package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/storage"
)

// Correct corrects a line of the log as one new command, and works out again the health of those whom it concerns.
type Correct struct {
	Line int64
	// Results are places among the line's results. Without any, the whole line is struck.
	Results []int
	// Amount replaces the results' damage or healing, and Target takes them over. With neither, they are struck.
	Amount *int
	Target model.ID
}

func (c Correct) amends() bool { return c.Amount != nil || c.Target != "" }

func (c Correct) apply(d *draft) error {
	entry, err := d.line(c.Line)
	if err == nil {
		err = c.check(entry)
	}
	if err != nil {
		return err
	}
	d.Label, d.rows.Log[entry.Seq] = fmt.Sprintf("Strike line %d", c.Line), entry
	if c.amends() {
		d.Label = fmt.Sprintf("Amend line %d", c.Line)
	}
	ids := d.involved(entry)
	if c.Target != "" {
		ids = append(ids, c.Target)
	}
	correction := fight.Correction{Entry: entry, Results: c.Results, Amount: c.Amount}
	if correction.Later, err = d.linesSince(c.Line, ids); err != nil {
		return err
	}
	if entry.Shift != nil && len(c.Results) == 0 {
		if err := d.putBack(entry.Shift); err != nil {
			return fmt.Errorf("line %d cannot be struck: %w", c.Line, err)
		}
	}
	return d.play(ids, func(f *fight.Fight, _ []*rules.Figure) error {
		if c.Target != "" {
			correction.Target = f.Figure(c.Target)
		}
		rewritten, err := f.Correct(correction)
		for _, later := range rewritten {
			d.rows.Log[later.Seq] = later
		}
		return err
	})
}

func (c Correct) check(entry *model.Entry) error {
	switch {
	case entry.Struck:
		return fmt.Errorf("line %d is already struck", c.Line)
	case entry.Imported:
		return fmt.Errorf("line %d was imported, so it did nothing here that could be taken back. Use hurt or heal", c.Line)
	case !entry.Correctable():
		return fmt.Errorf("line %d is not an action, a wound or an effect, so there is nothing in it to mend", c.Line)
	case c.amends() && len(c.Results) == 0:
		return fmt.Errorf("line %d has no result whose amount could change", c.Line)
	}
	for _, i := range c.Results {
		if i < 0 || i >= len(entry.Results) || entry.Results[i].Struck {
			return fmt.Errorf("line %d has no such result left", c.Line)
		}
		if result := entry.Results[i]; result.Target == c.Target {
			return fmt.Errorf("that result is on %s already", result.Name)
		}
	}
	if c.Amount != nil {
		return checkRange("the amount", *c.Amount, 0, maxAmount)
	}
	return nil
}

// linesSince returns, oldest first, the later lines that may have changed any of the characters, as this step has left them.
func (d *draft) linesSince(line int64, ids []model.ID) ([]*model.Entry, error) {
	later, err := d.table.file.LinesAbout(line+1, ids)
	for i, entry := range later {
		later[i] = cmp.Or(d.rows.Log[entry.Seq], entry)
	}
	return slices.DeleteFunc(later, func(entry *model.Entry) bool { return entry.Imported }), err
}

// involved lists those whom an entry changed and who are still in the campaign.
func (d *draft) involved(entry *model.Entry) (ids []model.ID) {
	traces := slices.Clone(entry.Traces)
	for _, result := range entry.Results {
		traces, ids = append(traces, result.Traces...), append(ids, result.Target)
	}
	for _, trace := range traces {
		ids = append(ids, trace.Who)
	}
	slices.Sort(ids)
	return slices.DeleteFunc(slices.Compact(ids), func(id model.ID) bool {
		_, err := d.character(id)
		return errors.Is(err, storage.ErrNoCharacter)
	})
}
