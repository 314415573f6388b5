package parts

import (
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
)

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
