package parts

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// AskAward asks what the party gets, or those given, and what for.
func AskAward(d *desk.Desk, ids []model.ID) {
	askAward(d, "Award", ids, d.Table.Rules().About().Awards, Answers{}, table.Award{})
}

// AskShareOut asks how much of the stash's money is split, and among whom.
func AskShareOut(d *desk.Desk) {
	purse := d.Table.Rules().About().Purse
	askAward(d, "Share out the stash", nil, []string{purse}, Answers{purse: strconv.Itoa(d.Table.Stashed().Credits)}, table.Award{Split: true, FromStash: true})
}

func askAward(d *desk.Desk, title string, ids []model.ID, keys []string, answers Answers, how table.Award) {
	var fields []rules.Field
	for _, key := range keys {
		field := d.Table.Characters().Field(key)
		field.Min, field.Optional, field.Hint = -field.Max, true, "0"
		fields = append(fields, field)
	}
	who, reason := offerWho(d, ids), ""
	award := func() (table.Command, error) {
		values, err := answers.Values(fields)
		if err != nil {
			return nil, err
		}
		award := table.Award{IDs: who.Chosen(), Amounts: map[string]int{}, Reason: reason, Split: how.Split, FromStash: how.FromStash}
		for key, value := range values {
			award.Amounts[key] = value.Number
		}
		if len(award.IDs) == 0 || len(values) == 0 {
			return nil, errors.New("type an amount, and tick who gets it")
		}
		return award, nil
	}
	d.Stage.Show(kit.Dialog{
		Title: title, Width: 480, Focus: "award/" + fields[0].Key, Confirm: "Award",
		Body: func() kit.Node {
			return kit.Column(10, answers.Grid(d.Stage, "award/", len(fields), fields),
				kit.Labelled("For", kit.Entry{Key: "award/reason", Text: reason, Changed: func(text string) { reason = text }}), who.Node("award/"),
				kit.Row(kit.Gap, kit.Either("award/split", "To each", "Split among them", &how.Split), kit.Grow(shares(d, award))),
				fallWarning(d, award))
		},
		Do: func() error { return confirm(d, award) },
	})
}

// shares says what a split would give each, once it can be worked out.
func shares(d *desk.Desk, typed func() (table.Command, error)) kit.Node {
	command, _ := typed() // its faults are told when it is confirmed
	award, _ := command.(table.Award)
	if !award.Split {
		return kit.Space(0, 0)
	}
	award.FromStash = false // so that the stash's part is just what is left over
	each, over := d.Table.Characters().Shares(award)
	text := d.Table.Characters().AwardText(each) + " each"
	if over > 0 {
		text += fmt.Sprintf(", and %d for the stash", over)
	}
	return kit.Note(text)
}

func confirm(d *desk.Desk, typed func() (table.Command, error)) error {
	command, err := typed()
	if err != nil {
		return err
	}
	return d.Confirm(command)
}

// fallWarning names those who would fall to the dark side by what is typed so far. Its faults are told when it is confirmed.
func fallWarning(d *desk.Desk, typed func() (table.Command, error)) kit.Node {
	var falling []string
	if command, err := typed(); err == nil {
		result, _ := d.Table.Preview(command)
		for _, entry := range result.Log {
			for _, change := range entry.AllChanges() {
				if change.Kind == model.Gained && change.Label == rules.Fallen {
					falling = append(falling, change.Name)
				}
			}
		}
	}
	return kit.If(len(falling) > 0, kit.Wrap(kit.Long(match.And(falling)+" will fall to the dark side.").In(kit.Danger)))
}

// partyForm is the state of the dialog that updates the whole party.
type partyForm struct {
	desk   *desk.Desk
	party  []*model.Character
	fields []rules.Field
	// answers holds only what has been typed.
	answers map[model.ID]Answers
	present map[model.ID]bool
}

// AskPartyUpdate sets out everyone's health, points and experience to be typed over.
func AskPartyUpdate(d *desk.Desk) {
	about := d.Table.Rules().About()
	form := &partyForm{desk: d, party: d.Party(), answers: map[model.ID]Answers{}, present: map[model.ID]bool{}}
	if len(form.party) == 0 {
		d.Check(errors.New("there is no party yet. Make a character first"))
		return
	}
	for _, key := range slices.Concat(about.Pools, about.Awards) {
		form.fields = append(form.fields, d.Table.Characters().Field(key))
	}
	for _, c := range form.party {
		form.answers[c.ID], form.present[c.ID] = Answers{}, c.Listing().Present()
	}
	d.Stage.Show(kit.Dialog{
		Title: "Update the party", Width: 260 + 100*float32(len(form.fields)), Focus: form.key(form.party[0], form.fields[0]),
		Confirm: "Update", Body: form.body, Do: func() error { return confirm(d, form.update) },
	})
}

func (p *partyForm) key(c *model.Character, field rules.Field) string {
	return "update/" + string(c.ID) + field.Key
}

func (p *partyForm) body() kit.Node {
	line := func(first kit.Node, cell func(rules.Field) kit.Node) kit.Node {
		return kit.Row(kit.Gap, append([]kit.Node{kit.Grow(first)}, kit.Each(p.fields, func(f rules.Field) kit.Node { return kit.Wide(92, cell(f)) })...)...)
	}
	rows := []kit.Node{line(kit.Caption("Here tonight"), func(f rules.Field) kit.Node { return kit.Caption(f.Label) })}
	for _, c := range p.party {
		sheet := p.desk.Table.Sheet(c)
		rows = append(rows, line(kit.RowToggle("update/here/"+string(c.ID), c.Name, p.present[c.ID], func(on bool) { p.present[c.ID] = on }),
			func(field rules.Field) kit.Node { return p.cell(c, sheet, field) }))
	}
	return kit.Column(6, append(rows, fallWarning(p.desk, p.update))...)
}

func (p *partyForm) cell(c *model.Character, sheet rules.Sheet, field rules.Field) kit.Node {
	value, pool := c.Choices.IntOr(field.Key, field.Default.Number), slices.Contains(p.desk.Table.Rules().About().Pools, field.Key)
	if pool && c.Untracked {
		return kit.Caption("on paper")
	}
	if stat, ok := sheet.Stat(field.Key); ok && pool {
		value = stat.Total.Value()
	}
	text, typed := p.answers[c.ID][field.Key]
	if !typed {
		text = strconv.Itoa(value)
	}
	most, bounded := sheet.Stat("max_" + field.Key)
	return kit.Row(kit.Tight, kit.Grow(kit.Entry{Key: p.key(c, field), Text: text, Short: true, Changed: func(text string) { p.answers[c.ID][field.Key] = text }}),
		kit.If(bounded, kit.Caption("/ "+most.Text())))
}

func (p *partyForm) update() (table.Command, error) {
	together := table.Together{Label: "Update the party"}
	for _, c := range p.party {
		values, err := p.answers[c.ID].Values(p.fields)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", c.Name, err)
		}
		together.Commands = append(together.Commands, table.Edit{ID: c.ID, Values: values})
		presence := model.Absent
		if p.present[c.ID] {
			presence = model.Here
		}
		if p.present[c.ID] != c.Listing().Present() {
			together.Commands = append(together.Commands, Attendance(p.desk, c.ID, presence))
		}
	}
	return together, nil
}
