package table

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
)

// withKeptParts returns a newcomer with all of the character they replace that their format has no place for.
func (t *Table) withKeptParts(newcomer *model.Character, has model.PartialSheet, old *model.Character) *model.Character {
	c, old := newcomer.Clone(), old.Clone()
	c.Portrait, c.Presence, c.Awards, c.Habits, c.Effects = cmp.Or(c.Portrait, old.Portrait), old.Presence, old.Awards, old.Habits, old.Effects
	c.Emblem, c.Origin, c.Manner = cmp.Or(c.Emblem, old.Emblem), cmp.Or(c.Origin, old.Origin), cmp.Or(c.Manner, old.Manner)
	c.Modifiers = append(c.Modifiers, slices.DeleteFunc(old.Modifiers, func(m model.Modifier) bool { return slices.Contains(has.Reasons, m.Reason) })...)
	c.Aboard, c.FormerNames = old.Aboard, old.FormerNames
	keepParticulars(c, old)
	if !has.Own {
		c.Own = append(slices.DeleteFunc(old.Own, func(was model.Custom) bool {
			return slices.ContainsFunc(c.Own, func(is model.Custom) bool { return match.Same(was.Name, is.Name) })
		}), c.Own...)
	}
	if !has.Paper {
		c.Paper, c.Untracked = old.Paper, old.Untracked
	}
	if !has.Alias {
		c.Alias = cmp.Or(c.Alias, old.Alias)
	}
	if !has.Tags && len(c.Tags) == 0 {
		c.Tags = old.Tags
	}
	if !has.Notes {
		c.Notes = cmp.Or(c.Notes, old.Notes)
	}
	if !has.Secrets {
		c.Secrets = withNewLines(old.Secrets, c.Secrets)
	}
	c.Tallies = t.talliesAfterReplacing(c, old.Tallies)
	return c
}

// keepParticulars writes what was written about someone's gear on as many of the newcomer's items as there are.
func keepParticulars(c, old *model.Character) {
	for _, stack := range old.Stacks() {
		if item := c.Item(stack.Name); item != nil && !stack.Plain() && item.Stacks()[0].Plain() {
			plain := item.Stacks()[0]
			plain.Quantity = min(plain.Quantity, stack.Quantity)
			rewrite(c, plain, stack.Particulars)
			item.Draw(old.Item(stack.Name).Saber())
		}
	}
}

// withNewLines adds to a text the lines of another that it lacks.
func withNewLines(text, more string) string {
	lines := strings.Split(text, "\n")
	for line := range strings.SplitSeq(more, "\n") {
		if line != "" && !slices.Contains(lines, line) {
			text = strings.TrimPrefix(text+"\n"+line, "\n")
		}
	}
	return text
}

// talliesAfterReplacing keeps what has been spent, but takes the newcomer's health and the like: each field that has a max_ beside it.
func (t *Table) talliesAfterReplacing(newcomer *model.Character, old model.Tallies) model.Tallies {
	who := &rules.Figure{Character: newcomer.Clone()}
	who.Tallies = old
	value := func(c *model.Character, key string) int {
		stat, _ := t.rules.Sheet(c).Stat(key)
		return stat.Total.Value()
	}
	for _, field := range t.rules.Fields() {
		pool, isPool := strings.CutPrefix(field.Key, "max_")
		if isPool && value(who.Character, pool) != value(newcomer, pool) {
			t.rules.Assign(rules.NewResolution(&rules.Situation{}, steadyDice(), rules.Choices{}), who, model.Values{pool: model.Number(value(newcomer, pool))})
		}
	}
	for key, tally := range newcomer.Tallies.All() {
		who.SetCount(key, tally.Count, tally.Until)
	}
	return who.Tallies
}

// replacements traces what the import did to those whom it replaced, so that correcting an earlier line leaves that standing.
func (a *importer) replacements() (traces []model.Trace, err error) {
	f, err := a.fightIn(a.open())
	if err != nil {
		return nil, err
	}
	for _, id := range slices.Sorted(maps.Keys(a.replaced)) {
		trace := rules.Replacement(a.replaced[id], a.rows.Characters[id])
		if who := f.Figure(id); who != nil {
			trace.Turn = f.TurnMark(who)
		}
		traces = append(traces, trace)
	}
	return traces, nil
}
