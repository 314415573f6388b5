package partyscreen

import (
	"slices"
	"strconv"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

const nameKey = "new/name"

func nameBox(name *string) kit.Node {
	return kit.Labelled("Name", kit.Entry{Key: nameKey, Text: *name, Short: true, Changed: func(text string) { *name = text }})
}

func (s *Screen) create(command table.NewCharacter) error {
	result, err := s.desk.Try(command)
	if err == nil {
		s.Show(result.Created)
	}
	return err
}

// AskNew asks for a new character. An NPC starts with the quickest form.
func (s *Screen) AskNew() {
	forms := slices.DeleteFunc(slices.Clone(s.desk.Table.Rules().About().Forms), func(f rules.Form) bool { return f.NPCOnly && s.kind == model.PC })
	title, name, chosen, answers := "New character", "", 0, parts.Answers{}
	if s.kind != model.PC {
		title = "New NPC"
		slices.Reverse(forms)
	} else {
		forms = append(forms, s.desk.Table.Rules().About().PaperForm())
	}
	onPaper, tracked := func() bool { return s.kind == model.PC && chosen == len(forms)-1 }, true
	titles := lists.Map(forms, func(form rules.Form) string { return form.Title })
	s.desk.Stage.Show(kit.Dialog{
		Title: title, Width: 520, Focus: nameKey, Confirm: "Create",
		Then: func() { s.view(s.desk.Find(s.chosen.id)).focusFirstTask() },
		Body: func() kit.Node {
			form := forms[chosen]
			return kit.Column(10, kit.If(len(forms) > 1, kit.Segments("new/form", titles, chosen, func(i int) { chosen = i })),
				nameBox(&name), answers.Grid(s.desk.Stage, "new/", 3, form.Fields), kit.If(len(form.Identity) > 0, answers.Grid(s.desk.Stage, "new/", 2, form.Identity)),
				kit.Row(kit.Gap, kit.Grow(kit.Note(form.Summary)), s.rollButton(form, answers),
					kit.If(onPaper() && len(s.desk.Table.Rules().About().Pools) > 0, kit.Toggle("new/tracked", "Track health", tracked, func(on bool) { tracked = on }))))
		},
		Do: func() error {
			fields := slices.Concat(forms[chosen].Fields, forms[chosen].Identity)
			values, err := answers.Values(fields)
			if err != nil {
				return err
			}
			command := table.NewCharacter{Name: name, Kind: s.kind, Choices: rules.WithDefaults(fields, values)}
			if onPaper() {
				command.Details = table.Details{Paper: new(true), Untracked: new(!tracked)}
			}
			return s.create(command)
		},
	})
}

// rollButton fills in the fields that the rulebook rolls for.
func (s *Screen) rollButton(form rules.Form, answers parts.Answers) kit.Node {
	rolled := slices.DeleteFunc(slices.Clone(form.Fields), func(f rules.Field) bool { return f.Dice.IsZero() })
	if len(rolled) == 0 {
		return nil
	}
	return kit.Button{Label: "Roll " + rolled[0].Dice.String() + " each", Do: func() {
		cup := s.desk.Table.NewCup()
		for _, field := range rolled {
			if throw, err := cup.Throw(rules.Request{Label: field.Key, Dice: field.Dice}); s.desk.Check(err) {
				answers[field.Key] = strconv.Itoa(throw.Sum)
			}
		}
	}}
}

func (v view) askFromStock() {
	name := v.c.Name
	v.desk.Stage.Show(kit.Dialog{
		Title: "Copy to the roster", Focus: nameKey, Confirm: "Create", Body: func() kit.Node { return nameBox(&name) },
		Do: func() error { return v.create(table.NewCharacter{Name: name, Kind: model.NPC, Stock: v.c.Name}) },
	})
}

func (v view) askLevelUp() {
	form, answers, focus := v.desk.Table.Characters().NextLevel(v.c), parts.Answers{}, ""
	if len(form.Fields) > 0 && form.Fields[0].Kind == rules.NumberField {
		focus = "level/" + form.Fields[0].Key
	}
	v.desk.Stage.Show(kit.Dialog{
		Title: v.c.Name + ": " + form.Title, Focus: focus, Confirm: "Level up",
		Body: func() kit.Node {
			return kit.Column(10, kit.Note(form.Summary), answers.Grid(v.desk.Stage, "level/", 2, form.Fields), v.levelChanges(form, answers))
		},
		Do: func() error {
			values, err := answers.Values(form.Fields)
			if err != nil {
				return err
			}
			result, err := v.desk.Try(table.LevelUp{ID: v.c.ID, Choices: values})
			v.desk.ShowResult(result)
			return err
		},
	})
}

// levelChanges shows what the level would do to the sheet, once no die is left to roll.
func (v view) levelChanges(form rules.Form, answers parts.Answers) kit.Node {
	values, err := answers.Values(form.Fields)
	if err != nil {
		return nil
	}
	levelUp := table.LevelUp{ID: v.c.ID, Choices: values}
	if result, err := v.desk.Table.Preview(levelUp); err != nil || slices.ContainsFunc(result.Log, func(e model.Entry) bool { return len(e.Rolls) > 0 }) {
		return nil
	}
	return kit.Wrap(kit.Long(parts.WouldChange(v.desk, v.c, levelUp)).In(kit.Good))
}
