package book

import (
	"holoscreen/model"
	"holoscreen/rules"
)

// Number returns a field for a whole number.
func Number(key, label string, low, high, fallback int) rules.Field {
	return rules.Field{Key: key, Label: label, Kind: rules.NumberField, Min: low, Max: high, Default: model.Number(fallback)}
}

// The keys of the counts that every rule set keeps, even one whose rulebook has no use for them.
const (
	KeyCredits = "credits"
	KeyXP      = "xp"
)

// Credits returns the field of a character's money.
func Credits() rules.Field { return Number(KeyCredits, "Credits", 0, 1_000_000_000, 0) }

// Count returns the value of a field that is simply set, such as credits.
func Count(c *model.Character, field rules.Field) rules.Stat {
	setting := Setting(c, field)
	return rules.Stat{Key: field.Key, Label: field.Label, Total: Term(field.Label, setting.Value.Number), Count: true, Setting: &setting}
}

// Switch returns a field that is off by default.
func Switch(key, label string) rules.Field {
	return rules.Field{Key: key, Label: label, Kind: rules.SwitchField}
}

// Choice returns a field whose default is its first option.
func Choice(key, label string, options []rules.Option) rules.Field {
	return rules.Field{Key: key, Label: label, Kind: rules.ChoiceField, Options: options, Default: model.Text(options[0].Name)}
}

// Optional returns field without a default. The hint says what leaving it empty means.
func Optional(field rules.Field, hint string) rules.Field {
	field.Optional, field.Hint = true, hint
	return field
}

// Setting pairs a field with what c has chosen for it.
func Setting(c *model.Character, field rules.Field) rules.Setting {
	value, chosen := c.Choices[field.Key]
	if !chosen {
		value = field.Default
	}
	return rules.Setting{Field: field, Value: value, Chosen: chosen || !field.Optional}
}

// If returns reason when it applies, and otherwise nothing.
func If(applies bool, reason string) string {
	if applies {
		return reason
	}
	return ""
}

// ShownIf returns a field that the window shows only where it is of use. It can always be typed.
func ShownIf(useful bool, field rules.Field) rules.Field {
	field.Hidden = !useful
	return field
}

// Tactic returns a field that a forecast may choose for the actor.
func Tactic(field rules.Field) rules.Field {
	field.Tactic = true
	return field
}

// OptionalText returns a text field that may be left empty.
func OptionalText(key, label string, suggestions []rules.Option) rules.Field {
	return rules.Field{Key: key, Label: label, Kind: rules.TextField, Options: suggestions, Optional: true, Hint: "none"}
}

// fitted keeps the values that their fields accept, and takes defaults for the rest.
func fitted(fields []rules.Field, values model.Values) model.Values {
	kept := model.Values{}
	for _, field := range fields {
		if value, given := values[field.Key]; given && accepts(field, value) {
			kept[field.Key] = value
		}
	}
	return rules.WithDefaults(fields, kept)
}

func accepts(field rules.Field, value model.Value) bool {
	text := field.Format(value)
	_, err := field.Parse(text)
	return err == nil && text != ""
}
