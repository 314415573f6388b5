package book

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// WearAlone returns the Equip hook that stows every other suit when armour is taken up.
func WearAlone[T any](armors map[string]*T) func(c *model.Character, item string) {
	return func(c *model.Character, item string) {
		for i, other := range c.Gear {
			if armors[item] != nil && armors[other.Name] != nil && other.Name != item {
				c.Gear[i].Stowed = true
			}
		}
	}
}

// Store makes the values c's choices, but for the keys that are kept as tallies.
func Store(c *model.Character, values model.Values, except ...string) {
	for key, value := range values {
		if !slices.Contains(except, key) {
			c.Choose(key, value)
		}
	}
}

// SetHealth keeps health as a tally of wounds, so that it follows a change of the maximum.
func SetHealth(c *model.Character, wounds string, health, full int) error {
	if health > full {
		return fmt.Errorf("hp=%d is more than %s's maximum of %d", health, c.Name, full)
	}
	c.SetCount(wounds, full-health, model.Forever)
	return nil
}

// Learn has c learn a thing that they do not know yet.
func Learn(c *model.Character, name string) {
	if !c.Knows(name) {
		c.Learned = append(c.Learned, model.Learned{Name: name})
	}
}

// Antagonist is a stock antagonist. Numbers and Texts are its choices.
type Antagonist struct {
	Entry
	Numbers       map[string]int
	Texts         map[string]string
	Gear, Learned []string
	Notes         string
}

// Fill makes c that antagonist, and returns c.
func (a *Antagonist) Fill(c *model.Character) *model.Character {
	for key, number := range a.Numbers {
		c.Choose(key, model.Number(number))
	}
	for key, text := range a.Texts {
		c.Choose(key, model.Text(text))
	}
	for _, item := range a.Gear {
		c.Add(item, 1)
	}
	for _, name := range a.Learned {
		Learn(c, name)
	}
	c.Notes, c.Origin = a.Notes, a.Emblem
	return c
}

// AttackTable shows attacks on a sheet.
func AttackTable(attacks []rules.Attack) rules.Table {
	return Map(attacks, func(a rules.Attack) rules.Row {
		return rules.Row{Name: a.Name, Stats: []rules.Stat{a.Bonus, a.Damage}, Note: a.Note, Action: a.Name}
	})
}

// MinutesInDay is how often a night's rest comes round while time passes.
const MinutesInDay = 24 * 60

// NoteShortfall tells of a hero who takes a level with less experience than it needs.
func NoteShortfall(r *rules.Resolution, f *rules.Figure, needed int) {
	if xp := f.Choices.Int(KeyXP); f.Kind == model.PC && xp < needed {
		r.Remarkf(f, "with only %d of the %d XP that it takes", xp, needed)
	}
}

// Dark side points.
const (
	KeyDarkSide   = "dark_side"
	LabelDarkSide = "Dark side"
	// NearFall is the note on the points of one whom the next would make fall.
	NearFall    = "falls at the next"
	maxDarkSide = 100
)

// DarkSide returns the field of a character's dark side points.
func DarkSide() rules.Field { return Number(KeyDarkSide, LabelDarkSide, 0, maxDarkSide, 0) }

// AddDarkSide gives f dark side points, or takes some away.
func AddDarkSide(r *rules.Resolution, f *rules.Figure, points int) {
	was := f.Choices.Int(KeyDarkSide)
	now := min(max(0, was+points), maxDarkSide)
	r.Choose(f, KeyDarkSide, model.Number(now))
	r.Note(f, model.DarkChange, LabelDarkSide, was, now)
	r.Expend(f, LabelDarkSide, now-was)
}
