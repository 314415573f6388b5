package book

import (
	"holoscreen/model"
	"holoscreen/rules"
)

// HouseRow is a house rule as the data files hold it. One without a Max is a switch.
type HouseRow struct {
	Key, Label, Reason string
	Default, Min, Max  int
}

// House is a rule set's house rules as one campaign has them.
type House struct {
	Rules  []rules.HouseRule
	values model.Values
	labels map[string]string
}

// NewHouse lays a campaign's changes over the defaults.
func NewHouse(rows []HouseRow, changed model.Values) House {
	house := House{labels: map[string]string{}}
	fields := make([]rules.Field, len(rows))
	for i, row := range rows {
		fields[i] = Number(row.Key, row.Label, row.Min, row.Max, row.Default)
		if row.Max == 0 {
			fields[i].Kind = rules.SwitchField
		}
		house.Rules = append(house.Rules, rules.HouseRule{Field: fields[i], Reason: row.Reason})
		house.labels[row.Key] = row.Label
	}
	house.values = rules.WithDefaults(fields, changed)
	return house
}

// Int returns a house number.
func (h House) Int(key string) int { return h.values.Int(key) }

// On reports whether a house switch is on.
func (h House) On(key string) bool { return h.values.On(key) }

// Decides is On for a switch that settles the matter in hand, and has the result say so.
func (h House) Decides(r *rules.Resolution, key string) bool {
	if h.On(key) {
		r.Cite(h.labels[key])
		return true
	}
	r.Cite(h.labels[key] + " (off)")
	return false
}
