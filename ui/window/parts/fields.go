// Package parts holds the pieces that several screens show, made from the kit and aware of the rules.
package parts

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// Input is the control for one field. Its value is text, as it would be typed; empty means none.
type Input struct {
	Stage *kit.Stage
	Key   string
	Field rules.Field
	Text  string
	Set   func(text string)
	// Saves is set when Set is a command, and so is called only once the typing is done.
	Saves bool
	// Effect, if set, says what choosing an option would change.
	Effect func(text string) string
	// Width is 0 to take all there is.
	Width float32
}

// Node returns the control. A switch carries its own label.
func (in Input) Node() kit.Node {
	field := in.Field
	switch {
	case field.Kind == rules.SwitchField:
		return kit.Toggle(in.Key, field.Label, in.Text == "yes", func(on bool) { in.Set(field.Format(model.Switch(on))) })
	case field.Kind == rules.NumberField && field.Max-field.Min <= 2 && !field.Optional && !in.Saves:
		var labels []string
		for n := field.Min; n <= field.Max; n++ {
			labels = append(labels, field.Parts.Format(n))
		}
		return kit.Segments(in.Key, labels, slices.Index(labels, in.Text), func(i int) { in.Set(labels[i]) })
	case len(field.Options) > 0:
		dropdown := kit.Dropdown(in.Key, cmp.Or(in.Text, field.Hint), in.pick)
		dropdown.Typed = in.Stage.TypesAhead(in.Key)
		return dropdown
	}
	entry := kit.Entry{Key: in.Key, Text: in.Text, Hint: field.Hint, Width: in.Width, Short: true, Changed: in.Set}
	if in.Saves {
		entry.Changed, entry.Commit = nil, in.Set
	}
	return entry
}

func (in Input) pick() {
	option := func(label, text string) kit.Option {
		return kit.Option{Label: label, Current: text == in.Text, Do: func() { in.Set(text) }}
	}
	picker := &kit.Picker{InForm: true}
	if in.Field.Optional {
		picker.Options = append(picker.Options, option("("+in.Field.Hint+")", ""))
	}
	for _, choice := range in.Field.Options {
		o := option(choice.Name, choice.Name)
		o.Detail, o.Group = choice.Summary, choice.Group
		if in.Effect != nil && !o.Current {
			o.Effect = in.Effect(choice.Name)
		}
		picker.Options = append(picker.Options, o)
	}
	if in.Field.Kind == rules.TextField {
		picker.Free = func(text string) kit.Option { return option("“"+text+"”", text) }
	}
	in.Stage.Pick(picker)
}

// Answers is what has been typed into a form, by key. A field that is missing shows its default.
type Answers map[string]string

// AnswersOf fills a form with values.
func AnswersOf(fields []rules.Field, values model.Values) Answers {
	answers := Answers{}
	for _, field := range fields {
		if value, ok := values[field.Key]; ok {
			answers[field.Key] = field.Format(value)
		}
	}
	return answers
}

// Input returns the control for one of the form's fields.
func (a Answers) Input(stage *kit.Stage, prefix string, field rules.Field) Input {
	text, typed := a[field.Key]
	if !typed && !field.Optional {
		text = field.Format(field.Default)
	}
	return Input{Stage: stage, Key: prefix + field.Key, Field: field, Text: text, Set: func(text string) { a[field.Key] = text }}
}

// Values reads the answers that have been given.
func (a Answers) Values(fields []rules.Field) (model.Values, error) {
	values := model.Values{}
	var errs []error
	for _, field := range fields {
		if text := a[field.Key]; strings.TrimSpace(text) != "" {
			value, err := field.Parse(text)
			values[field.Key], errs = value, append(errs, err)
		}
	}
	return values, errors.Join(errs...)
}

// Grid sets the form's fields out under their labels.
func (a Answers) Grid(stage *kit.Stage, prefix string, columns int, fields []rules.Field) kit.Node {
	return kit.Grid(columns, kit.Gap, kit.Each(fields, func(field rules.Field) kit.Node { return Captioned(a.Input(stage, prefix, field)) })...)
}

// Captioned sets an input under its label.
func Captioned(in Input) kit.Node {
	if in.Field.Kind == rules.SwitchField {
		return kit.Column(0, kit.Spring(), in.Node())
	}
	return kit.Labelled(in.Field.Label, in.Node())
}

// Inline sets an input after its label.
func Inline(in Input) kit.Node {
	return kit.Row(6, kit.If(in.Field.Kind != rules.SwitchField, kit.Caption(in.Field.Label)), in.Node())
}

func editOf(c *model.Character, field rules.Field, text string) (table.Edit, error) {
	if strings.TrimSpace(text) == "" && field.Optional {
		return table.Edit{ID: c.ID, Unset: []string{field.Key}}, nil
	}
	value, err := field.Parse(text)
	return table.Edit{ID: c.ID, Values: model.Values{field.Key: value}}, err
}

// SettingInput is the control that saves one of a character's choices.
func SettingInput(d *desk.Desk, prefix string, c *model.Character, setting rules.Setting) Input {
	input := Input{
		Stage: d.Stage, Key: prefix + setting.Key, Field: setting.Field, Saves: true,
		Set: func(text string) {
			if edit, err := editOf(c, setting.Field, text); d.Check(err) {
				d.Run(edit)
			}
		},
		Effect: func(text string) string {
			edit, _ := editOf(c, setting.Field, text) // an option is always readable
			return WouldChange(d, c, edit)
		},
	}
	if setting.Chosen {
		input.Text = setting.Format(setting.Value)
	}
	return input
}

// WouldChange says which of a character's numbers a command would change.
func WouldChange(d *desk.Desk, c *model.Character, command table.Command) string {
	after, err := d.Table.Characters().After(command, c.ID)
	if err != nil {
		return ""
	}
	return narrate.Difference(d.Table.Sheet(c), d.Table.Sheet(after))
}
