package partyscreen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// side is the right-hand column: the selected number's reasons, over the notes.
func (v view) side() kit.Node {
	if !v.editable() {
		advice := "A stock antagonist can join any scene as it is. Copy it to the roster to name it or to change it."
		if v.c.Vehicle {
			advice = strings.Replace(advice, "antagonist", "vehicle", 1)
		}
		return kit.Column(kit.Gap, v.explanation(), kit.Grow(kit.Pane(kit.If(v.c.Notes != "", kit.Wrap(kit.Long(v.c.Notes))), kit.Note(advice))))
	}
	save := func(what string, details table.Details) {
		v.desk.Autosave(v.key+what, table.Edit{ID: v.c.ID, Details: details})
	}
	notes := kit.Pane(
		kit.Heading("Notes"),
		kit.Grow(kit.Entry{Key: v.key + "notes", Text: v.c.Notes, Lines: 2, Hint: "Printed on the sheet", Commit: func(text string) { save("notes", table.Details{Notes: &text}) }}),
		kit.Heading("GM’s notes").In(kit.Secret),
		kit.Grow(kit.Entry{Key: v.key + "secrets", Text: v.c.Secrets, Lines: 2, Hint: "Never on a player’s page", Commit: func(text string) { save("secrets", table.Details{Secrets: &text}) }}),
		kit.Row(kit.Gap, kit.Heading("Tags"), kit.Grow(kit.Entry{
			Key: v.key + "tags", Text: strings.Join(v.c.Tags, ", "), Hint: "Separated by commas",
			Commit: func(text string) {
				v.desk.Run(table.Edit{ID: v.c.ID, Details: table.Details{Tags: new(table.SplitTags(text))}})
			},
		})))
	const roomForNotes = 210
	return kit.Reserve(roomForNotes, v.explanation(), notes)
}

// explainedStat is the key of the selected value, or of the most important one if this sheet has none such.
func (v view) explainedStat() string {
	if _, ok := v.sheet.Stat(v.explained.stat); ok || len(v.sheet.Glance) == 0 {
		return v.explained.stat
	}
	return v.sheet.Glance[0]
}

func (v view) explanation() kit.Node {
	if chip, ok := v.sheet.Chip(v.explained.chip); ok {
		return v.explainChip(chip)
	}
	stat, _ := v.sheet.Stat(v.shown)
	title := stat.Label
	if v.overview {
		title = v.c.Name + ": " + title
	}
	return kit.Pane(kit.Row(kit.Gap, kit.Grow(kit.Text(title).Size(15).Bold()), kit.Text(stat.Text()).Size(20).Bold()),
		kit.Shrink(kit.Scroll{Key: v.Screen.key + "terms", Node: kit.Column(kit.Gap, kit.If(!stat.Count || len(stat.Total) > 1, parts.Terms(stat)), v.statControls(stat))}))
}

func (v view) statControls(stat rules.Stat) kit.Node {
	if !v.editable() {
		return nil
	}
	var nodes []kit.Node
	if stat.Setting != nil {
		input := v.input(*stat.Setting)
		input.Key, input.Width = input.Key+"/side", 100
		nodes = append(nodes, kit.Row(kit.Gap, kit.Grow(kit.Caption(stat.Setting.Label+" as entered")), input.Node()))
	}
	var buttons []kit.Node
	for i, m := range v.c.Modifiers {
		if m.Key == stat.Key {
			text := fmt.Sprintf("%s %s  ×", cmp.Or(m.Reason, "GM"), narrate.Amount(model.Term{Op: m.Op, Amount: m.Amount}, stat.Parts))
			buttons = append(buttons, kit.ChipButton(fmt.Sprint(v.key, "modifier/", i), text, kit.Secret, v.desk.Runs(table.Unmodify{ID: v.c.ID, Key: m.Key, Only: &m})))
		}
	}
	nodes, buttons = append(nodes, kit.If(len(buttons) > 0, kit.Flow(6, buttons...))), nil
	if !stat.Count {
		buttons = append(buttons,
			kit.Button{Label: "Add modifier…", Do: func() { v.askModifier(stat, model.Add) }},
			kit.Button{Label: "Override…", Do: func() { v.askModifier(stat, model.Override) }})
	}
	if stat.Action != "" {
		buttons = append(buttons, kit.Button{Key: v.key + "roll", Label: "Roll", Color: kit.Accent, Do: func() { v.desk.ShowAction(v.c.ID, stat.Action) }})
	}
	return kit.Column(kit.Gap, append(nodes, kit.If(len(buttons) > 0, kit.Flow(6, buttons...)))...)
}

func (v view) explainChip(chip rules.Chip) kit.Node {
	var facts, buttons []kit.Node
	for _, fact := range chip.Facts {
		facts = append(facts, kit.If(fact != "", kit.Chip(fact, kit.Foreground)))
	}
	if v.editable() {
		actions, err := v.desk.Table.Actions().Of(v.c.ID)
		if v.desk.Check(err) && slices.ContainsFunc(actions, func(a rules.Action) bool { return a.Name == chip.Name && !a.Unknown }) {
			buttons = append(buttons, kit.Button{Key: v.key + "use", Label: "Use", Color: kit.Accent, Do: func() { v.desk.ShowAction(v.c.ID, chip.Name) }})
		}
		if chip.Learned && chip.Rank > 1 {
			buttons = append(buttons, kit.Button{Label: "One rank less", Do: v.desk.Runs(table.Learn{ID: v.c.ID, Thing: chip.Name, Rank: chip.Rank - 1})})
		}
		buttons = append(buttons, kit.If(chip.Own, kit.Button{Label: "Edit…", Do: v.editOwn(chip.Name)}), kit.If(chip.Learned, kit.Button{Label: "Forget", Do: v.desk.Runs(table.Forget{ID: v.c.ID, Thing: chip.Name})}))
	}
	buttons = append(buttons, kit.If(v.desk.HasRule(chip.Name), kit.Button{Key: v.key + "rule", Label: "In the rules", Do: func() { v.desk.ShowRule(chip.Name) }}))
	return kit.Pane(kit.Text(chip.Title()).Size(15).Bold(), kit.If(len(facts) > 0, kit.Flow(6, facts...)), kit.Wrap(kit.Long(chip.Summary)),
		kit.If(chip.Idle != "", kit.Wrap(kit.Long("No effect now: "+chip.Idle+".").In(kit.Warning))), kit.Flow(6, buttons...))
}

func (v view) askModifier(stat rules.Stat, op model.Op) {
	amount := rules.Field{Key: "amount", Label: "Add", Kind: rules.NumberField, Min: -9999, Max: 9999, Optional: true, Hint: "+2 or -1"}
	title, advice := "Modify "+stat.Label, "It is listed with the other terms, and counts in every roll."
	if op == model.Override {
		amount.Label, amount.Hint = "Fix at", stat.Text()
		title, advice = "Override "+stat.Label, "Nothing else changes this number until you take the override off."
	}
	reason := rules.Field{Key: "reason", Label: "Reason", Kind: rules.TextField, Optional: true, Hint: "GM"}
	answers := parts.Answers{}
	v.desk.Stage.Show(kit.Dialog{
		Title: title, Focus: "modifier/amount", Confirm: "Apply",
		Body: func() kit.Node {
			return kit.Column(kit.Gap, answers.Grid(v.desk.Stage, "modifier/", 2, []rules.Field{amount, reason}), kit.Note(advice))
		},
		Do: func() error {
			value, err := amount.Parse(answers[amount.Key])
			if err != nil {
				return err
			}
			return v.desk.Confirm(table.Modify{ID: v.c.ID, Modifier: model.Modifier{Key: stat.Key, Op: op, Amount: value.Number, Reason: strings.TrimSpace(answers[reason.Key])}})
		},
	})
}
