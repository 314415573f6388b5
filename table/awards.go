package table

import (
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
	award := model.Award{Night: d.campaign().Night(), Time: time.Now().UTC().Truncate(time.Second), Amounts: c.Amounts, Reason: strings.TrimSpace(c.Reason)}
	d.Label = "Award " + d.table.Characters().AwardText(c.Amounts)
	return d.play(c.IDs, func(f *fight.Fight, figures []*rules.Figure) error {
		entry, names := model.Entry{Kind: model.StoryEntry, Text: "gets "}, []string{}
		for _, who := range figures {
			names, entry.Private = append(names, who.Name), entry.Private || who.Kind != model.PC
		}
		if entry.Subject = match.And(names); len(names) > 1 {
			entry.Text = "each get "
		}
		if entry.Text += d.table.Characters().AwardText(c.Amounts); award.Reason != "" {
			entry.Text += " for " + award.Reason
		}
		return f.Resolve(entry, func(r *rules.Resolution) {
			for _, who := range figures {
				d.award(r, who, award)
			}
		})
	})
}

func (d *draft) award(r *rules.Resolution, who *rules.Figure, award model.Award) {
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
