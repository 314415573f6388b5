package parts

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/narrate"
	"holoscreen/internal/table"
	"holoscreen/model"
	"holoscreen/ui/internal/desk"
	"holoscreen/ui/internal/kit"
)

// LogLine is an entry that opens to be mended, or kept from the players. A private one has a purple edge and says so.
func LogLine(d *desk.Desk, prefix string, e *model.Entry, inFull bool) kit.Node {
	node := briefEntry(e)
	if inFull {
		node = Entry(e)
	}
	if e.Kind == model.RoundEntry {
		return node
	}
	if e.Private {
		node = kit.Abreast(6, kit.Strip(2, 0, kit.Secret), kit.Grow(kit.Column(0, node, kit.Caption("GM only").Size(10).In(kit.Secret))))
	}
	return kit.Press{Key: fmt.Sprint(prefix, e.Seq), MouseOnly: true, Do: func() { askMend(d, e) }, Node: kit.Pad(2, 1, node)}
}

// PickLine lists the latest lines of the log, to mend one.
func PickLine(d *desk.Desk) {
	const offered = 200
	entries, err := d.Log(offered, model.TurnEntry, model.EditEntry, model.RoundEntry)
	d.Check(err)
	picker := &kit.Picker{Prompt: "Which line?", Width: 680}
	for _, e := range entries {
		picker.Options = append(picker.Options, kit.Option{Label: narrate.Numbered(e), Do: func() { askMend(d, e) }})
	}
	d.Stage.Pick(picker)
}

// mending is the state of the dialog for one line of the log.
type mending struct {
	*desk.Desk
	entry *model.Entry
	// amounts and struck are by the result's place in the entry.
	amounts map[int]string
	struck  map[int]bool
}

// askMend shows a line of the log in full, with what can be corrected in it.
func askMend(d *desk.Desk, e *model.Entry) {
	m := &mending{Desk: d, entry: e, amounts: map[int]string{}, struck: map[int]bool{}}
	publish := func(label string, secret bool) kit.Choice {
		return kit.Choice{Label: label, Do: func() error { return d.Confirm(table.Publish{Line: e.Seq, Secret: secret}) }}
	}
	var choices []kit.Choice
	if !e.Published {
		choices = append(choices, publish("Show players", false))
	}
	if !e.Private {
		choices = append(choices, publish("Keep secret", true))
	}
	if e.Mendable() {
		choices = append(choices, kit.Choice{Label: "Strike the line", Do: func() error { return d.Confirm(table.Mend{Line: e.Seq}) }})
	}
	dialog := kit.Dialog{Title: fmt.Sprintf("Line %d", e.Seq), Width: 620, Body: m.body, Other: choices}
	if at := slices.IndexFunc(e.Results, func(r model.Result) bool { return !r.Struck }); e.Mendable() && at >= 0 {
		dialog.Focus, dialog.Confirm, dialog.Do = amountKey(at), "Amend", m.amend
	}
	d.Stage.Show(dialog)
}

func amountKey(result int) string { return "mend/amount/" + strconv.Itoa(result) }

func (m *mending) command() (together table.Together, err error) {
	for i, result := range m.entry.Results {
		mend := table.Mend{Line: m.entry.Seq, Results: []int{i}}
		text := strings.TrimSpace(m.amounts[i])
		switch amount, err := strconv.Atoi(text); {
		case m.struck[i]:
		case text == "" || (err == nil && amount == result.Amount):
			continue
		case err != nil:
			return together, fmt.Errorf("an amount must be a whole number, not %q", text)
		default:
			mend.Amount = &amount
		}
		together.Commands = append(together.Commands, mend)
	}
	return together, nil
}

func (m *mending) amend() error {
	together, err := m.command()
	if err == nil && len(together.Commands) == 0 {
		err = errors.New("change an amount, or tick a result to strike")
	}
	if err != nil {
		return err
	}
	return m.Confirm(together)
}

func (m *mending) body() kit.Node {
	rows := []kit.Node{kit.Card(Entry(m.entry))}
	if !m.entry.Mendable() {
		return rows[0]
	}
	for i, result := range m.entry.Results {
		text, typed := m.amounts[i]
		if !typed && result.HasAmount {
			text = strconv.Itoa(result.Amount)
		}
		amount := kit.Entry{Key: amountKey(i), Text: text, Hint: "none", Width: 56, Short: true, Changed: func(text string) { m.amounts[i] = text }}
		rows = append(rows, kit.If(!result.Struck, kit.Row(kit.Gap, kit.Shrink(kit.Text(result.Name).Bold()), kit.Grow(kit.Caption(result.Verdict)),
			kit.Caption("Amount"), amount, kit.Toggle("mend/strike/"+strconv.Itoa(i), "Strike", m.struck[i], func(on bool) { m.struck[i] = on }))))
	}
	together, err := m.command()
	if err == nil && len(together.Commands) == 0 {
		return kit.Column(kit.Gap, append(rows, kit.Note("A correction is one new step. The turns since then stand."))...)
	}
	return kit.Column(kit.Gap, append(rows, kit.Card(previewOf(m.Desk, together, err)))...)
}
