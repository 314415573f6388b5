package book

import (
	"strconv"
	"strings"
	"time"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
)

// HouseRow is a house rule as the data files hold it. Its default is Dice, or a list of Numbers,
// or else Default: a number if there is a Min or a Max, and otherwise a switch.
type HouseRow struct {
	Key, Label, Group, Reason string
	Default, Min, Max         int
	Dice                      dice.Expr
	Numbers                   []int
}

func (row HouseRow) field() rules.Field {
	field := Number(row.Key, row.Label, row.Min, row.Max, row.Default)
	switch {
	case !row.Dice.IsZero():
		field.Kind, field.Default = rules.DiceField, model.Text(row.Dice.String())
	case len(row.Numbers) > 0:
		field.Kind, field.Default = rules.ListField, model.Text(strings.Join(Map(row.Numbers, strconv.Itoa), ", "))
	case row.Min == 0 && row.Max == 0:
		field.Kind = rules.SwitchField
	}
	return field
}

// House is a rule set's house rules as one campaign has them.
type House struct {
	Rules    []rules.HouseRule
	values   model.Values
	labels   map[string]string
	dice     map[string]dice.Expr
	lists    map[string][]int
	darkness Darkness
}

// NewHouse lays a campaign's changes over the defaults. A stored value that no longer fits its rule is passed over.
func NewHouse(rows []HouseRow, changed model.Values) *House {
	house := &House{values: model.Values{}, labels: map[string]string{}, dice: map[string]dice.Expr{}, lists: map[string][]int{}}
	for _, row := range rows {
		field := row.field()
		value, ok := changed[row.Key]
		if _, err := field.Parse(field.Format(value)); !ok || err != nil {
			value = field.Default
		}
		house.Rules = append(house.Rules, rules.HouseRule{Field: field, Group: row.Group, Reason: row.Reason})
		house.values[row.Key], house.labels[row.Key] = value, row.Label
		if field.Kind == rules.DiceField {
			house.dice[row.Key] = Dice(value)
		}
		if field.Kind == rules.ListField {
			house.lists[row.Key] = readList(value)
		}
	}
	house.darkness = house.readDarkness()
	return house
}

func readList(value model.Value) (numbers []int) {
	for word := range strings.SplitSeq(value.Text, ", ") {
		n, _ := strconv.Atoi(word) // the field has read it
		numbers = append(numbers, n)
	}
	return numbers
}

// Dice reads the value of a dice field. What is empty or unreadable is no dice.
func Dice(value model.Value) dice.Expr {
	if value.Text == "" {
		return dice.Expr{}
	}
	expr, _ := dice.Parse(value.Text)
	return expr
}

// Dice returns house dice.
func (h *House) Dice(key string) dice.Expr { return h.dice[key] }

// List returns a house list of numbers, which must not be changed.
func (h *House) List(key string) []int { return h.lists[key] }

// Hours returns a house number of hours.
func (h *House) Hours(key string) time.Duration { return time.Duration(h.Int(key)) * time.Hour }

// Override puts a house rule's value in a row's field, if the row names one by its key.
func Override[T any](field *T, key string, value func(key string) T) {
	if key != "" {
		*field = value(key)
	}
}

// Cite has the result say that it used these house rules. An empty key is none.
func (h *House) Cite(r *rules.Resolution, keys ...string) {
	for _, key := range keys {
		if key != "" && !r.Quiet() {
			r.Cite(h.labels[key])
		}
	}
}

// CiteTerms returns total, and has the result name the house rules behind the terms that count. keys has them by the term's source.
func (h *House) CiteTerms(r *rules.Resolution, total model.Total, keys map[string]string) model.Total {
	if !r.Quiet() {
		h.citeTerms(r, total, keys)
	}
	return total
}

func (h *House) citeTerms(r *rules.Resolution, total model.Total, keys map[string]string) {
	for _, term := range total {
		if term.House && term.Idle == "" {
			h.Cite(r, keys[term.Source])
		}
	}
}

// Int returns a house number.
func (h *House) Int(key string) int { return h.values.Int(key) }

// On reports whether a house switch is on.
func (h *House) On(key string) bool { return h.values.On(key) }

// Decides is On for a switch that settles the matter in hand, and has the result say so. An empty key is none.
func (h *House) Decides(r *rules.Resolution, key string) bool {
	if key == "" {
		return false
	}
	on := h.On(key)
	if !r.Quiet() {
		r.Cite(h.labels[key] + If(!on, " (off)"))
	}
	return on
}
