package table

import (
	"slices"

	"holoscreen/model"
)

// bundledClocks are a scene's as it was prepared, which a bundle need not say twice.
func bundledClocks(scene *model.Scene) []model.Clock {
	clocks := preparedClocks(scene)
	for i := range clocks {
		clocks[i].AtFirst = model.Reading{}
	}
	return clocks
}

func (t *Table) clockNames() nameIndex {
	names := nameIndex{}
	for _, clock := range t.campaign.Clocks {
		names.enter(clock.Name, model.NewID())
	}
	return names
}

// clockItems leaves out the clocks that the campaign has, and that have got as far.
func (t *Table) clockItems(clocks []model.Clock) (items []ImportItem) {
	names := t.clockNames()
	for _, clock := range clocks {
		if !slices.ContainsFunc(t.campaign.Clocks, func(had model.Clock) bool {
			return had.Name == clock.Name && had.Segments == clock.Segments && had.Filled == clock.Filled
		}) {
			items = append(items, ImportItem{Name: clock.Name, Clock: &clock, Clash: names.find(clock.Name) != ""})
			names.enter(clock.Name, model.NewID())
		}
	}
	return items
}

// importClock adds one to the campaign. In a campaign that is being played it arrives as a secret, since the GM has not chosen to show it.
func (a *importer) importClock(clock model.Clock, onClash OnClash) (name string, err error) {
	if err := checkClock(&clock); err != nil {
		return "", err
	}
	if clock.Name, _, err = a.place(a.clockNames, clock.Name, onClash); err != nil {
		return "", err
	}
	clock.Shown, clock.AtFirst = clock.Shown && len(a.table.roster) == 0, model.Reading{}
	return clock.Name, a.putClock(ClockRef{Name: clock.Name}, "", clock)
}

func (a *importer) importSceneClocks(scene model.ID, clocks []model.Clock) error {
	for _, clock := range clocks {
		add := SetClock{Clock: ClockRef{Scene: scene}, Name: &clock.Name, Segments: &clock.Segments, Filled: &clock.Filled, Shown: &clock.Shown}
		if err := add.apply(a.draft); err != nil {
			return err
		}
	}
	return nil
}
