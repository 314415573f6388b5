package table

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// Award adds to numbers such as experience or credits, and to each character's history of them.
type Award struct {
	IDs     []model.ID
	Amounts map[string]int
	Reason  string
	// Split shares the amounts out in place of giving them to each. Money that is left over goes to the stash.
	Split bool
	// FromStash pays the money out of the stash.
	FromStash bool
}

// Shares returns what each gets, and by how much the stash's money changes.
func (q Characters) Shares(c Award) (each map[string]int, toStash int) {
	purse, heads := q.table.rules.About().Purse, max(1, len(c.IDs))
	if each = maps.Clone(c.Amounts); c.Split {
		for key := range each {
			each[key] /= heads
		}
		if toStash = c.Amounts[purse] % heads; toStash < 0 { // each pays a little more, and the stash gets the change
			each[purse], toStash = each[purse]-1, toStash+heads
		}
	}
	if c.FromStash {
		toStash = -each[purse] * heads
	}
	return each, toStash
}

// AwardText tells what an award gave, such as "100 XP and 50 Credits".
func (q Characters) AwardText(amounts map[string]int) string {
	return match.And(lists.Map(slices.Sorted(maps.Keys(amounts)), func(key string) string {
		return strconv.Itoa(amounts[key]) + " " + q.Field(key).Label
	}))
}

func (c Award) apply(d *draft) error {
	if err := checkNote(c.Reason); err != nil {
		return err
	}
	purse := d.table.Characters().Purse()
	if _, money := c.Amounts[purse.Key]; (c.FromStash || slices.Contains(c.IDs, model.StashID)) && (!money || len(c.Amounts) > 1) {
		return fmt.Errorf("the stash can hold only %s and gear", purse.Key)
	}
	each, toStash := d.table.Characters().Shares(c)
	award := model.Award{Night: d.campaign().Night(), Time: time.Now().UTC().Truncate(time.Second), Amounts: each, Reason: strings.TrimSpace(c.Reason)}
	d.Label = "Award " + d.table.Characters().AwardText(c.Amounts)
	return d.play(c.IDs, func(f *fight.Fight, figures []*rules.Figure) error {
		entry, names := model.Entry{Kind: model.StoryEntry, Text: "gets "}, []string{}
		for _, who := range figures {
			names, entry.Private = append(names, who.Name), entry.Private || !who.Kind.OfParty()
		}
		if entry.Subject = match.And(names); len(names) > 1 {
			entry.Text = "each get "
		}
		if entry.Text += d.table.Characters().AwardText(each); c.FromStash {
			entry.Text += " from the stash"
		}
		if award.Reason != "" {
			entry.Text += " for " + award.Reason
		}
		stash, err := d.figures(f, model.StashID)
		if err != nil {
			return err
		}
		return f.Resolve(entry, func(r *rules.Resolution) {
			d.addFunds(r, stash[0], toStash)
			for _, who := range figures {
				d.award(r, who, award)
			}
		})
	})
}

func (d *draft) award(r *rules.Resolution, who *rules.Figure, award model.Award) {
	if who.Kind == model.Stash {
		d.addFunds(r, who, award.Amounts[d.table.rules.About().Purse])
		return
	}
	values := model.Values{}
	for key, amount := range award.Amounts {
		if why := d.table.rules.CannotGain(who.Character, key); why != "" && amount > 0 {
			r.Remark(who, why)
			continue
		}
		field := d.table.Characters().Field(key)
		total := who.Choices.IntOr(key, field.Default.Number) + amount
		r.Fail(checkRange(who.Name+"'s "+key, total, field.Min, field.Max))
		values[key] = model.Number(total)
	}
	d.table.rules.Assign(r, who, values)
	c := r.Edit(who)
	c.Awards = append(c.Awards, award)
}
