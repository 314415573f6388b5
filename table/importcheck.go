package table

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules/dice"
)

// CheckImported holds a character from outside to the limits that commands keep, and tidies the spacing of their names.
func CheckImported(c *model.Character) (err error) {
	tidy := func(clean func(what, text string) (string, error), what string, text *string) {
		if err == nil {
			*text, err = clean(what, *text)
		}
	}
	c.Tags, err = cleanTags(c.Tags)
	if tidy(cleanName, "a name", &c.Name); c.Alias != "" {
		tidy(cleanText, "an alias", &c.Alias)
	}
	err = cmp.Or(err, checkGear(c))
	for i := range c.Learned {
		tidy(cleanName, "the name of something learned", &c.Learned[i].Name)
		err = cmp.Or(err, checkRange("the rank of "+c.Learned[i].Name, c.Learned[i].Rank, 0, maxRank))
	}
	for i := range c.Own {
		tidy(cleanName, "the name of a free entry", &c.Own[i].Name)
	}
	for i := range c.Effects {
		tidy(cleanText, "an effect's name", &c.Effects[i].Name)
		err = cmp.Or(err, checkEffect(c.Effects[i]))
	}
	for key, tally := range c.Tallies.All() {
		err = cmp.Or(err, checkRange("the tally "+key, tally.Count, -maxCount, maxCount))
	}
	for _, habit := range c.Habits {
		err = cmp.Or(err, checkAmong("a habit", habit, model.Ask, model.Always, model.Never))
	}
	return cmp.Or(err, checkNote(c.Notes), checkNote(c.Secrets), checkModifiers(c.Modifiers), checkEmblem(c.Emblem), checkEmblem(c.Origin), checkManner(c.Manner), checkVehicle(c),
		checkRange("the number of free entries", len(c.Own), 0, maxOwnEntries),
		checkAmong("the kind", c.Kind, model.PC, model.NPC, model.Copy),
		checkAmong("the presence", c.Presence, model.Usual, model.Here, model.Absent, model.Retired))
}

// These bound what play adds up, and so lie above what one command may give.
const (
	maxCount = 1_000_000_000
	maxRank  = 100
)

// checkGear also puts each item's particulars in order.
func checkGear(c *model.Character) (err error) {
	for i, item := range c.Gear {
		if item.Name, err = cleanName("an item's name", item.Name); err != nil {
			return err
		}
		err = checkRange("the quantity of "+item.Name, item.Quantity, 1, maxCount)
		err = cmp.Or(err, checkRange("the number of descriptions of "+item.Name, len(item.Described), 0, maxCopies))
		var tidied model.Character
		for _, some := range item.Described {
			particulars, textErr := cleanParticulars(some.Particulars)
			if err = cmp.Or(err, textErr, checkRange("the described quantity of "+item.Name, some.Quantity, 1, item.Quantity-tidied.Quantity(item.Name))); err != nil {
				return err
			}
			tidied.Put(model.Stack{Name: item.Name, Quantity: some.Quantity, Particulars: particulars})
			c.Gear[i].Described = tidied.Gear[0].Described
		}
		if c.Gear[i].Name = item.Name; err != nil {
			return err
		}
	}
	return nil
}

func checkEffect(effect model.Effect) error {
	if effect.Damage != "" {
		if _, err := dice.Parse(effect.Damage); err != nil {
			return fmt.Errorf("the damage of %s: %w", effect.Name, err)
		}
	}
	return cmp.Or(checkModifiers(effect.Modifiers),
		checkAmong("what an effect bars", effect.Bars, model.NoBar, model.FromTurns, model.FromFight),
		checkAmong("what ends an effect", effect.Ends, model.WhenCleared, model.AtTurnStart, model.AtTurnEnd, model.WithFight, model.WithTime))
}

func checkModifiers(modifiers []model.Modifier) (err error) {
	for _, m := range modifiers {
		err = cmp.Or(err, checkRange("a modifier on "+m.Key, m.Amount, -maxCount, maxCount),
			checkAmong("a modifier's op", m.Op, model.Add, model.Scale, model.Cap, model.Override))
	}
	return err
}

func checkAmong[T ~string](what string, value T, allowed ...T) error {
	if !slices.Contains(allowed, value) {
		return fmt.Errorf("%s cannot be %q", what, value)
	}
	return nil
}
