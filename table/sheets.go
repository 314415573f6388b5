package table

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// Learn adds a power or the like.
type Learn struct {
	ID    model.ID
	Thing string
	// Rank is 0 for the next one up.
	Rank int
}

func (c Learn) apply(d *draft) error {
	thing, _ := lists.Find(d.table.rules.Catalog(rules.Learnable), func(o rules.Option) bool { return o.Name == c.Thing })
	ranks := thing.Ranks
	return d.edit(c.ID, func(_ *rules.Resolution, who *rules.Figure) (string, error) {
		if who.Vehicle {
			return "", fmt.Errorf("%s is a vehicle, and learns nothing. Fit parts to it", who.Name)
		}
		learned, name := model.Learned{Name: c.Thing}, c.Thing
		rank := cmp.Or(c.Rank, min(d.table.rankShown(who.Character, c.Thing)+1, max(1, ranks)))
		if rank > 1 && ranks <= 1 {
			return "", fmt.Errorf("%s has no ranks", c.Thing)
		}
		if err := checkRange("the rank of "+c.Thing, rank, 1, max(1, ranks)); err != nil {
			return "", err
		}
		if ranks > 1 {
			learned.Rank, name = rank, fmt.Sprintf("%s %d", c.Thing, rank)
		}
		if i := slices.IndexFunc(who.Learned, func(l model.Learned) bool { return l.Name == c.Thing }); i >= 0 {
			who.Learned[i] = learned
		} else {
			who.Learned = append(who.Learned, learned)
		}
		d.Label = "Learn " + name
		return "learns " + name, nil
	})
}

// rankShown counts a rank that came free, as well as one that was learned.
func (t *Table) rankShown(c *model.Character, thing string) int {
	chip, _ := t.rules.Sheet(c).Chip(thing)
	return max(chip.Rank, c.Rank(thing))
}

// Forget takes away something learned, or a free entry.
type Forget struct {
	ID    model.ID
	Thing string
}

func (c Forget) apply(d *draft) error {
	d.Label = "Forget " + c.Thing
	return d.edit(c.ID, func(_ *rules.Resolution, who *rules.Figure) (string, error) {
		who.Learned = slices.DeleteFunc(who.Learned, func(l model.Learned) bool { return l.Name == c.Thing })
		who.Own = slices.DeleteFunc(who.Own, func(own model.Custom) bool { return own.Name == c.Thing })
		return "forgets " + c.Thing, nil
	})
}

// Modify puts the GM's own modifier or override on a sheet value. An override replaces an earlier one.
type Modify struct {
	ID       model.ID
	Modifier model.Modifier
}

func (c Modify) apply(d *draft) (err error) {
	m := c.Modifier
	if m.Reason != "" {
		if m.Reason, err = cleanText("the reason", m.Reason); err != nil {
			return err
		}
	}
	if err := checkRange("the amount", m.Amount, -maxAmount, maxAmount); err != nil {
		return err
	}
	return d.edit(c.ID, func(_ *rules.Resolution, who *rules.Figure) (string, error) {
		stat, ok := d.table.rules.Sheet(who.Character).Stat(m.Key)
		if !ok || stat.Count {
			return "", fmt.Errorf("%s takes no modifiers. Set it instead", m.Key)
		}
		d.Label = fmt.Sprintf("%s %+d", stat.Label, m.Amount)
		if m.Op == model.Override {
			d.Label = fmt.Sprintf("%s = %d", stat.Label, m.Amount)
			who.Modifiers = slices.DeleteFunc(who.Modifiers, func(old model.Modifier) bool { return old.Key == m.Key && old.Op == m.Op })
		}
		m.Amount = stat.Parts.Of(m.Amount)
		who.Modifiers = append(who.Modifiers, m)
		return "gets " + d.Label, nil
	})
}

// Unmodify takes off the GM's modifiers on a value: the one given, or else all.
type Unmodify struct {
	ID   model.ID
	Key  string
	Only *model.Modifier
}

func (c Unmodify) apply(d *draft) error {
	d.Label = "Remove modifier"
	return d.edit(c.ID, func(_ *rules.Resolution, who *rules.Figure) (string, error) {
		found := false
		who.Modifiers = slices.DeleteFunc(who.Modifiers, func(m model.Modifier) bool {
			goes := m.Key == c.Key && (c.Only == nil || (m == *c.Only && !found))
			found = found || goes
			return goes
		})
		if !found {
			return "", fmt.Errorf("%s has no modifier on %s", who.Name, c.Key)
		}
		return "loses a modifier on " + c.Key, nil
	})
}

// SetHabit says whether a character takes a reaction always, never, or when the GM says so.
type SetHabit struct {
	ID       model.ID
	Reaction string
	Habit    model.Habit
}

func (c SetHabit) apply(d *draft) error {
	d.Label = fmt.Sprintf("%s: %s", c.Reaction, c.Habit)
	return d.edit(c.ID, func(_ *rules.Resolution, who *rules.Figure) (string, error) {
		if who.Habits == nil {
			who.Habits = map[string]model.Habit{}
		}
		who.Habits[c.Reaction] = c.Habit
		return fmt.Sprintf("sets %s to %s", c.Reaction, c.Habit), nil
	})
}
