package rulesscreen

import (
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

const ownGroup = "Your own"

func (s *Screen) own(name string) (model.Custom, bool) {
	return lists.Find(s.desk.Table.Campaign().Customs, func(c model.Custom) bool { return match.Same(c.Name, name) })
}

// customButtons start something new, of each kind that the rule set allows.
func (s *Screen) customButtons() kit.Node {
	buttons := kit.Each(s.ruleSet().Templates, func(template rules.Template) kit.Node {
		return kit.ChipButton("rules/new/"+template.Kind, "+ "+template.Kind, kit.Secret, func() { s.pickOriginal(template) })
	})
	return kit.If(len(buttons) > 0, kit.Column(6, kit.Heading("Make your own"), kit.Flow(kit.Tight, buttons...)))
}

func (s *Screen) pickOriginal(template rules.Template) {
	picker := &kit.Picker{Options: []kit.Option{{Label: "Start from nothing", Do: func() { s.askCustom(model.Custom{Kind: template.Kind}, false) }}}}
	for _, original := range slices.Concat(s.desk.Table.Campaign().Customs, template.Examples) {
		if original.Kind == template.Kind {
			picker.Options = append(picker.Options, kit.Option{Group: "Or copy", Label: original.Name, Do: func() { s.askCustom(original, false) }})
		}
	}
	if len(picker.Options) == 1 {
		picker.Options[0].Do()
		return
	}
	s.desk.Stage.Pick(picker)
}

// entryButtons change what is the GM's own, and copy what is built in.
func (s *Screen) entryButtons(name string) kit.Node {
	if custom, ok := s.own(name); ok {
		return kit.Row(6,
			kit.ChipButton("rules/edit/"+name, "Edit…", kit.Secret, func() { s.askCustom(custom, true) }),
			kit.ChipButton("rules/remove/"+name, "Remove", kit.Foreground, s.desk.Runs(table.RemoveCustom{Name: name})))
	}
	for _, template := range s.ruleSet().Templates {
		if i := slices.IndexFunc(template.Examples, func(c model.Custom) bool { return c.Name == name }); i >= 0 {
			return kit.ChipButton("rules/copy/"+name, "Copy…", kit.Foreground, func() { s.askCustom(template.Examples[i], false) })
		}
	}
	return nil
}

// askCustom edits original, or a copy of it.
func (s *Screen) askCustom(original model.Custom, editing bool) {
	template, ok := lists.Find(s.ruleSet().Templates, func(t rules.Template) bool { return t.Kind == original.Kind })
	if !ok {
		return
	}
	answers := parts.AnswersOf(template.Fields, original.Values)
	title, name, was := "New "+template.Kind, "", ""
	if editing {
		title, name, was = "Edit "+original.Name, original.Name, original.Name
	} else if original.Name != "" {
		title += ", from " + original.Name
	}
	s.desk.Stage.Show(kit.Dialog{
		Title: title, Width: 640, Manual: "house-rules.md", Focus: "custom-name", Confirm: "Save",
		Body: func() kit.Node {
			nameBox := kit.Labelled("Name", kit.Entry{Key: "custom-name", Text: name, Changed: func(text string) { name = text }})
			description, rest := template.Fields[:1], template.Fields[1:]
			return kit.Column(10, nameBox, answers.Grid(s.desk.Stage, "custom/", 1, description), answers.Grid(s.desk.Stage, "custom/", 3, rest))
		},
		Do: func() error {
			values, err := answers.Values(template.Fields)
			if err != nil {
				return err
			}
			if _, taken := s.own(name); taken && !editing {
				return fmt.Errorf("you already have something called %s", name)
			}
			if err = s.desk.Confirm(table.SetCustom{Custom: model.Custom{Kind: template.Kind, Name: name, Values: values}, Was: was}); err == nil {
				s.query, s.group = "", ownGroup
			}
			return err
		},
	})
}
