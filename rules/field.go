package rules

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules/dice"
)

// FieldKind is the kind of value that a field takes. Each has one widget.
type FieldKind string

// The kinds of field.
const (
	NumberField FieldKind = "number"
	ChoiceField FieldKind = "choice"
	SwitchField FieldKind = "switch"
	// TextField takes any short text. Its options are only suggestions.
	TextField FieldKind = "text"
	DiceField FieldKind = "dice"
	// ListField takes as many numbers as its default has, each from Min to Max: a row of a table.
	ListField FieldKind = "list"
)

const maxTextLength = 100

// Field is something that can be chosen: on a sheet, for an action or as a house rule.
type Field struct {
	Key      string
	Aliases  []string
	Label    string
	Kind     FieldKind
	Min, Max int
	Options  []Option
	// Default is what applies when nothing is given. If Optional is set, nothing does.
	Default  model.Value
	Optional bool
	// Hint says what leaving an optional field empty means.
	Hint string
	// Hidden fields can be typed, but the window does not offer them.
	Hidden bool
	// Dice, if set, are what the rulebook rolls for this number.
	Dice dice.Expr
	// Parser, if set, reads typed text in place of the kind's own way.
	Parser func(text string) (model.Value, error)
	// Parts lets a number have fractions. Min, Max and the value then count parts.
	Parts Parts
	// Cost makes a number one of an action's allocation: each step takes so many of its Plan.Points.
	Cost int
	// Compared numbers are shown with the action's odds beside each value.
	Compared bool
	// Tactic marks a switch or a number that is up to the actor, and not a fact of the scene. A forecast tries its values.
	Tactic bool
}

// Option is one entry of a choice or a catalog.
type Option struct {
	Name    string
	Aliases []string
	Group   string
	Summary string
	// Price is 0 for what is not for sale.
	Price int
	// House marks gear or a species of our own list, which gives way to the GM's own of the same name.
	House bool
	// Ranks is the highest rank of something that is learned in ranks, and otherwise 0.
	Ranks int
	// Tone colours a condition.
	Tone Tone
	// Emblem, if set, stands for a character who is this, or has it.
	Emblem model.Emblem
}

// Names returns every name that the option answers to.
func (o Option) Names() []string { return append([]string{o.Name}, o.Aliases...) }

// Names returns every key that the field answers to.
func (f Field) Names() []string { return append([]string{f.Key}, f.Aliases...) }

// Form is a titled set of fields to fill in.
type Form struct {
	Title, Summary string
	Fields         []Field
	// Identity are further fields that say who a quick NPC is. A paper sheet does without them.
	Identity []Field
	// NPCOnly forms are not offered for player characters.
	NPCOnly bool
}

// PaperForm asks for the few final numbers of a player who keeps their own sheet: those of the quickest form for an NPC.
func (a About) PaperForm() Form {
	fields := slices.DeleteFunc(slices.Clone(a.Forms[len(a.Forms)-1].Fields), func(f Field) bool { return f.Kind == ChoiceField && !f.Optional })
	return Form{Title: "Paper sheet", Summary: "The player keeps the real sheet, and calls out totals. Give only the numbers that you need.", Fields: fields}
}

// Parse reads typed text as a value of the field.
func (f Field) Parse(text string) (model.Value, error) {
	text = strings.TrimSpace(text)
	if f.Parser != nil {
		return f.Parser(text)
	}
	switch f.Kind {
	case NumberField:
		return f.parseNumber(text)
	case SwitchField:
		return f.parseSwitch(text)
	case ChoiceField:
		option, err := match.Find(f.Key, text, f.Options, Option.Names)
		return model.Text(option.Name), err
	case DiceField:
		expr, err := dice.Parse(text)
		return model.Text(expr.String()), err
	case ListField:
		return f.parseList(text)
	default:
		return f.parseText(text)
	}
}

func (f Field) parseNumber(text string) (model.Value, error) {
	if n, ok := f.Parts.parse(text); ok && n >= f.Min && n <= f.Max {
		return model.Number(n), nil
	}
	kind := "a whole number"
	if f.Parts > 1 {
		kind = "a multiple of " + f.Parts.Format(1)
	}
	return model.Value{}, fmt.Errorf("%s must be %s from %s to %s, not %q", f.Key, kind, f.Parts.Format(f.Min), f.Parts.Format(f.Max), text)
}

func splitList(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
}

func (f Field) parseList(text string) (model.Value, error) {
	words, wanted := splitList(text), len(splitList(f.Default.Text))
	if len(words) != wanted {
		return model.Value{}, fmt.Errorf("%s takes %d numbers, such as %s", f.Key, wanted, f.Default.Text)
	}
	f.Kind = NumberField
	for i, word := range words {
		number, err := f.Parse(word)
		if err != nil {
			return model.Value{}, err
		}
		words[i] = number.String()
	}
	return model.Text(strings.Join(words, ", ")), nil
}

func (f Field) parseSwitch(text string) (model.Value, error) {
	switch match.Fold(text) {
	case "yes", "y", "on", "true", "1":
		return model.Switch(true), nil
	case "no", "n", "off", "false", "0":
		return model.Switch(false), nil
	}
	return model.Value{}, fmt.Errorf("%s must be yes or no, not %q", f.Key, text)
}

func (f Field) parseText(text string) (model.Value, error) {
	if text == "" || utf8.RuneCountInString(text) > maxTextLength {
		return model.Value{}, fmt.Errorf("%s must be from 1 to %d characters long", f.Key, maxTextLength)
	}
	for _, option := range f.Options {
		if slices.ContainsFunc(option.Names(), func(name string) bool { return match.Same(name, text) }) {
			return model.Text(option.Name), nil
		}
	}
	return model.Text(strings.Join(strings.Fields(text), " ")), nil
}

// Format is the opposite of Parse.
func (f Field) Format(value model.Value) string {
	switch {
	case f.Kind == NumberField:
		return f.Parts.Format(value.Number)
	case f.Kind != SwitchField:
		return value.Text
	case value.Number != 0:
		return "yes"
	default:
		return "no"
	}
}

// WithDefaults returns values, completed with the default of each field that is not optional.
func WithDefaults(fields []Field, values model.Values) model.Values {
	complete := make(model.Values, len(fields))
	for _, field := range fields {
		if value, ok := values[field.Key]; ok {
			complete[field.Key] = value
		} else if !field.Optional {
			complete[field.Key] = field.Default
		}
	}
	return complete
}

// Parts is how many steps of a number make one: with 4, the number 25 stands for 6.25. Zero means whole numbers.
type Parts int

// Of returns the steps in a whole number.
func (p Parts) Of(whole int) int { return whole * max(1, int(p)) }

// Number returns what a count of steps stands for.
func (p Parts) Number(steps int) float64 { return float64(steps) / float64(p.Of(1)) }

// Format writes a count of steps as the number that it stands for.
func (p Parts) Format(steps int) string { return strconv.FormatFloat(p.Number(steps), 'f', -1, 64) }

// Signed is Format with a plus before what is not negative.
func (p Parts) Signed(steps int) string {
	if steps < 0 {
		return p.Format(steps)
	}
	return "+" + p.Format(steps)
}

func (p Parts) parse(text string) (steps int, ok bool) {
	text = strings.Replace(text, "−", "-", 1)
	if p <= 1 {
		n, err := strconv.Atoi(text)
		return n, err == nil
	}
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	number *= float64(p)
	return int(number), err == nil && number == math.Trunc(number) && math.Abs(number) < math.MaxInt32
}
