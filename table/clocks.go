package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules/narrate"
	"holoscreen/table/view"
)

// The segments that a clock can have, and has unless the GM says otherwise.
const (
	MinSegments   = 2
	UsualSegments = 6
	MaxSegments   = 20
)

// maxClocks is for one scene, or for the campaign.
const maxClocks = 50

var errNoClock = errors.New("that clock is no longer in the campaign")

// ClockRef names a clock of a scene or, without one, of the campaign.
type ClockRef struct {
	Scene model.ID
	Name  string
}

// ListedClock is a clock with the scene that has it, if any.
type ListedClock struct {
	model.Clock
	Scene model.ID
}

// Ref is how commands name it.
func (c ListedClock) Ref() ClockRef { return ClockRef{c.Scene, c.Name} }

// Clocks lists those of some scenes, and then the campaign's.
func (t *Table) Clocks(scenes ...model.ID) []ListedClock {
	return t.newDraft(t.dice).listClocks(scenes...)
}

func (d *draft) listClocks(scenes ...model.ID) (all []ListedClock) {
	owners := slices.DeleteFunc(slices.Clone(scenes), func(id model.ID) bool { return d.scene(id) == nil })
	for _, owner := range append(owners, "") {
		for _, clock := range d.clocks(owner) {
			all = append(all, ListedClock{clock, owner})
		}
	}
	return all
}

// clocks returns a copy of a scene's, or of the campaign's.
func (d *draft) clocks(scene model.ID) []model.Clock {
	if scene == "" {
		return slices.Clone(d.campaign().Clocks)
	}
	return slices.Clone(cmp.Or(d.scene(scene), &model.Scene{}).Clocks)
}

func (d *draft) setClocks(scene model.ID, clocks []model.Clock) {
	switch {
	case slices.Equal(clocks, d.clocks(scene)):
	case scene == "":
		d.editCampaign().Clocks = clocks
	default:
		changed := d.scene(scene).Clone()
		changed.Clocks, d.rows.Scenes[scene] = clocks, changed
	}
}

func clockNamed(clocks []model.Clock, name string) int {
	return slices.IndexFunc(clocks, func(c model.Clock) bool { return match.Same(c.Name, name) })
}

func (d *draft) clock(ref ClockRef) (model.Clock, error) {
	clocks := d.clocks(ref.Scene)
	if at := clockNamed(clocks, ref.Name); at >= 0 {
		return clocks[at], nil
	}
	return model.Clock{}, errNoClock
}

// SetClock changes a clock or, if Clock has no name, makes one there. What is nil stays as it is.
type SetClock struct {
	Clock            ClockRef
	Name             *string
	Segments, Filled *int
	Shown            *bool
	// Scene moves it to a scene or, if empty, to the campaign.
	Scene *model.ID
}

func (c SetClock) apply(d *draft) (err error) {
	was, isNew := model.Clock{Segments: UsualSegments}, c.Clock.Name == ""
	if !isNew {
		if was, err = d.clock(c.Clock); err != nil {
			return err
		}
	}
	clock, owner := was, *cmp.Or(c.Scene, &c.Clock.Scene)
	clock.Name, clock.Segments, clock.Shown = *cmp.Or(c.Name, &was.Name), *cmp.Or(c.Segments, &was.Segments), *cmp.Or(c.Shown, &was.Shown)
	clock.Filled, clock.AtFirst.Filled = *cmp.Or(c.Filled, new(min(was.Filled, clock.Segments))), min(was.AtFirst.Filled, clock.Segments)
	switch scene := d.scene(owner); {
	case owner == "":
		clock.AtFirst = model.Reading{}
	case scene == nil:
		return errNoScene
	case !scene.Played || isNew || owner != c.Clock.Scene:
		clock.AtFirst = clock.Reading
	}
	if err := checkClock(&clock); err != nil {
		return err
	}
	if err := d.putClock(c.Clock, owner, clock); err != nil {
		return err
	}
	switch d.Label = "Change the clock " + clock.Name; {
	case isNew:
		d.Label = "Add the clock " + clock.Name
		d.say(model.EditEntry, clock.Name, "is a new clock, at "+clock.Count())
	case clock.Filled != was.Filled:
		d.tellClock(owner, clock)
	case clock.Shown && !was.Shown:
		d.Label = "Show the clock " + clock.Name
	case was.Shown && !clock.Shown:
		d.Label = "Hide the clock " + clock.Name
	}
	return nil
}

// checkClock also tidies its name.
func checkClock(clock *model.Clock) (err error) {
	clock.Name, err = cleanName("a clock's name", clock.Name)
	return cmp.Or(err, checkRange("the number of segments", clock.Segments, MinSegments, MaxSegments),
		checkRange("the number of filled segments", clock.Filled, 0, clock.Segments))
}

// putClock gives an owner a clock, in the place of any that it replaces.
func (d *draft) putClock(replaced ClockRef, owner model.ID, clock model.Clock) error {
	clocks, at := d.clocks(owner), -1
	if replaced.Scene == owner {
		at = clockNamed(clocks, replaced.Name)
	} else {
		d.dropClock(replaced)
	}
	switch other := clockNamed(clocks, clock.Name); {
	case other >= 0 && other != at:
		return fmt.Errorf("there is already a clock called %s", clocks[other].Name)
	case at >= 0:
		clocks[at] = clock
	case len(clocks) >= maxClocks:
		return fmt.Errorf("a scene, or the campaign, can have at most %d clocks", maxClocks)
	default:
		clocks = append(clocks, clock)
	}
	d.setClocks(owner, clocks)
	return nil
}

func (d *draft) dropClock(ref ClockRef) {
	d.setClocks(ref.Scene, slices.DeleteFunc(d.clocks(ref.Scene), func(c model.Clock) bool { return match.Same(c.Name, ref.Name) }))
}

// tellClock logs how a clock stands, in private unless the players have it before them.
func (d *draft) tellClock(owner model.ID, clock model.Clock) {
	text := "is at " + clock.Count()
	if clock.Full() {
		text = "is full, at " + clock.Count()
	}
	seen := clock.Shown && (owner == "" || owner == d.campaign().Live)
	d.Log = append(d.Log, model.Entry{Kind: model.PlayEntry, Subject: clock.Name, Text: text, Private: !seen})
}

// Tick fills some segments of a clock, or empties some, as far as it has them.
type Tick struct {
	Clock ClockRef
	By    int
}

func (c Tick) apply(d *draft) error {
	clock, err := d.clock(c.Clock)
	if err != nil {
		return err
	}
	filled := max(0, min(clock.Segments, clock.Filled+c.By))
	if filled == clock.Filled {
		return fmt.Errorf("%s is at %s already", clock.Name, clock.Count())
	}
	err = SetClock{Clock: c.Clock, Filled: &filled}.apply(d)
	if d.Label = "Tick " + clock.Name; c.By < 0 {
		d.Label = "Turn back " + clock.Name
	}
	return err
}

// RemoveClock deletes a clock.
type RemoveClock struct{ Clock ClockRef }

func (c RemoveClock) apply(d *draft) error {
	clock, err := d.clock(c.Clock)
	if err != nil {
		return err
	}
	d.dropClock(c.Clock)
	d.Label = "Delete the clock " + clock.Name
	d.say(model.EditEntry, clock.Name, "is deleted")
	return nil
}

// ListClocks answers with the open scene's clocks and the campaign's.
type ListClocks struct{}

var _ Command = ListClocks{}

func (ListClocks) apply(d *draft) error {
	d.Lines = lists.Map(d.listClocks(d.open()), func(c ListedClock) string { return c.Name + ": " + c.Standing() })
	if len(d.Lines) == 0 {
		d.Lines = []string{"There are no clocks. Make one, as in: clock Alarm segments=4"}
	}
	return nil
}

// Standing says how far it has got, who sees it and whose it is.
func (c ListedClock) Standing() string {
	text := c.Count() + ", secret"
	if c.Shown {
		text = c.Count() + ", shown"
	}
	if c.Scene == "" {
		text += ", the campaign's"
	}
	return text
}

// preparedClocks are a scene's, as they were before it was played.
func preparedClocks(scene *model.Scene) (clocks []model.Clock) {
	for _, clock := range scene.Clocks {
		clock.Reading = clock.AtFirst
		clocks = append(clocks, clock)
	}
	return clocks
}

// shownClocks are those before the players. A name in one gives way to its alias, as in the log.
func (d *draft) shownClocks(aliases narrate.Aliases) (shown []view.Clock) {
	for _, clock := range d.listClocks(d.campaign().Live) {
		if clock.Shown {
			shown = append(shown, view.Clock{Name: narrate.Aliased(clock.Name, aliases.Names), Segments: clock.Segments, Filled: clock.Filled})
		}
	}
	return shown
}
