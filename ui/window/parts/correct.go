package parts

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"holoscreen/model"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// PickLine lists the latest lines of the log, to correct one.
func PickLine(d *desk.Desk) {
	const offered = 200
	entries, err := d.Table.Log().Latest(offered, model.TurnEntry, model.EditEntry, model.RoundEntry)
	d.Check(err)
	picker := &kit.Picker{Prompt: "Which line?", Width: 680}
	for _, e := range entries {
		picker.Options = append(picker.Options, kit.Option{Label: narrate.Numbered(e), Do: func() { askCorrection(d, e) }})
	}
	d.Stage.Pick(picker)
}

// correctionDialog is the state of the dialog for one line of the log.
type correctionDialog struct {
	desk  *desk.Desk
	entry *model.Entry
	// amounts, targets and struck are by the result's place in the entry.
	amounts map[int]string
	targets map[int]model.ID
	struck  map[int]bool
	prompt  *dicePrompt
}

// askCorrection shows a line of the log in full, with what can be corrected in it.
func askCorrection(d *desk.Desk, e *model.Entry) {
	m := &correctionDialog{desk: d, entry: e, amounts: map[int]string{}, targets: map[int]model.ID{}, struck: map[int]bool{}}
	m.prompt = &dicePrompt{desk: d, title: "The correction calls for a roll", ask: table.AskAll, previewed: d.Table.NewCup()}
	publish := func(label string, secret bool) kit.Choice {
		return kit.Choice{Label: label, Do: func() error { return d.Confirm(table.Publish{Line: e.Seq, Secret: secret}) }}
	}
	var choices []kit.Choice
	told := d.Told(e)
	if !e.Published && (told == nil || !whole(e, told)) {
		choices = append(choices, publish("Show players", false))
	}
	if !e.Private {
		choices = append(choices, publish("Keep secret", true))
	}
	if e.Correctable() {
		choices = append(choices, kit.Choice{Label: "Strike the line", Do: func() error { return m.prompt.begin(table.Correct{Line: e.Seq}) }})
	}
	dialog := kit.Dialog{Title: fmt.Sprintf("Line %d", e.Seq), Width: 620, Body: m.body, Other: choices, Then: m.prompt.show}
	if at := slices.IndexFunc(e.Results, func(r model.Result) bool { return !r.Struck }); e.Correctable() && at >= 0 {
		dialog.Focus, dialog.Confirm, dialog.Do = amountKey(at), "Amend", m.amend
	}
	d.Stage.Show(dialog)
}

// ParseAmount reads an amount that is typed over a result's. An empty one is 0.
func ParseAmount(text string) (int, error) {
	amount, err := strconv.Atoi(cmp.Or(strings.TrimSpace(text), "0"))
	if err != nil {
		return 0, fmt.Errorf("an amount must be a whole number, not %q", text)
	}
	return amount, nil
}

func amountKey(result int) string { return "mend/amount/" + strconv.Itoa(result) }

func (m *correctionDialog) command() (together table.Together, err error) {
	for i, result := range m.entry.Results {
		correction := table.Correct{Line: m.entry.Seq, Results: []int{i}}
		if m.struck[i] {
			together.Commands = append(together.Commands, correction)
			continue
		}
		if text := strings.TrimSpace(m.amounts[i]); text != "" {
			amount, err := ParseAmount(text)
			if err != nil {
				return together, err
			}
			if amount != result.Amount {
				correction.Amount = &amount
			}
		}
		if m.targets[i] != result.Target {
			correction.Target = m.targets[i]
		}
		if correction.Amount != nil || correction.Target != "" {
			together.Commands = append(together.Commands, correction)
		}
	}
	return together, nil
}

func (m *correctionDialog) amend() error {
	together, err := m.command()
	if err == nil && len(together.Commands) == 0 {
		err = errors.New("change an amount or a target, or tick a result to strike")
	}
	if err != nil {
		return err
	}
	return m.prompt.begin(together)
}

func (m *correctionDialog) body() kit.Node {
	rows := []kit.Node{kit.Column(6, kit.Card(Entry(m.entry)), toldCard(m.entry, m.desk.Told(m.entry)))}
	if !m.entry.Correctable() {
		return rows[0]
	}
	for i, result := range m.entry.Results {
		text, typed := m.amounts[i]
		if !typed && result.HasAmount {
			text = strconv.Itoa(result.Amount)
		}
		amount := kit.Entry{Key: amountKey(i), Text: text, Hint: "none", Width: 56, Short: true, Changed: func(text string) { m.amounts[i] = text }}
		rows = append(rows, kit.If(!result.Struck, kit.Row(kit.Gap, kit.Wide(190, m.target(i)), kit.Grow(kit.Caption(result.Verdict)),
			kit.Caption("Amount"), amount, kit.Toggle("mend/strike/"+strconv.Itoa(i), "Strike", m.struck[i], func(on bool) { m.struck[i] = on }))))
	}
	together, err := m.command()
	if err == nil && len(together.Commands) == 0 {
		return kit.Column(kit.Gap, append(rows, kit.Note("A correction is one new step. Health is worked out again from this line on, and later lines keep their hits and amounts."))...)
	}
	return kit.Column(kit.Gap, append(rows, kit.Card(previewOf(m.desk, together, m.prompt.previewed, err)))...)
}

// target is a list in which to give one of the results to someone else.
func (m *correctionDialog) target(i int) kit.Node {
	id, name := m.entry.Results[i].Target, m.entry.Results[i].Name
	if c := m.desk.Find(m.targets[i]); c != nil {
		id, name = c.ID, c.Name
	}
	return kit.Dropdown("mend/target/"+strconv.Itoa(i), name, func() {
		PickCharacter(m.desk, "It was on whom?", func(model.Listing) bool { return true }, []model.ID{id}, func(id model.ID) { m.targets[i] = id })
	})
}
