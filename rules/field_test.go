package rules_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
)

var (
	options     = []rules.Option{{Name: "Wookiee", Aliases: []string{"Wookie"}}, {Name: "Human"}}
	numberField = rules.Field{Key: "n", Kind: rules.NumberField, Min: -5, Max: 5, Default: model.Number(1)}
	switchField = rules.Field{Key: "s", Kind: rules.SwitchField}
	choiceField = rules.Field{Key: "c", Kind: rules.ChoiceField, Options: options}
	textField   = rules.Field{Key: "t", Kind: rules.TextField, Options: options, Optional: true}
	diceField   = rules.Field{Key: "d", Kind: rules.DiceField}
)

func TestFieldsReadWhatIsTyped(t *testing.T) {
	for _, test := range []struct {
		field        rules.Field
		typed, shown string
	}{
		{numberField, " −5 ", "-5"}, {switchField, "ON", "yes"}, {switchField, "0", "no"},
		{choiceField, "hum", "Human"}, {choiceField, "wookie", "Wookiee"},
		{textField, "wookie", "Wookiee"}, {textField, "hum  bug", "hum bug"}, {diceField, "2D - 1", "2d6-1"},
	} {
		value, err := test.field.Parse(test.typed)
		require.NoError(t, err, test.typed)
		assert.Equal(t, test.shown, test.field.Format(value))
	}
}

func TestFieldsSayWhatIsWrong(t *testing.T) {
	for _, test := range []struct {
		field       rules.Field
		typed, want string
	}{
		{numberField, "6", "from -5 to 5"}, {numberField, "two", "whole number"}, {switchField, "maybe", "yes or no"},
		{choiceField, "Humna", "Human"}, {textField, strings.Repeat("a", 101), "1 to 100 characters"}, {diceField, "3f6", "3d6"},
	} {
		_, err := test.field.Parse(test.typed)
		assert.ErrorContains(t, err, test.want, test.typed)
	}
}

func TestDefaultsFillOnlyWhatIsNotOptional(t *testing.T) {
	got := rules.WithDefaults([]rules.Field{numberField, switchField, textField}, model.Values{"s": model.Switch(true), "stray": {}})
	assert.Equal(t, model.Values{"n": model.Number(1), "s": model.Switch(true)}, got)
}
