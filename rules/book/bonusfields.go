package book

import (
	"holoscreen/model"
	"holoscreen/rules"
)

// BonusFields are the sheet values that a species, a condition or the like can change.
type BonusFields []rules.Field

// Read returns the bonuses in a filled form.
func (fields BonusFields) Read(values model.Values) map[string]int {
	bonuses := map[string]int{}
	for _, field := range fields {
		if n := values.Int(field.Key); n != 0 {
			bonuses[field.Key] = n
		}
	}
	return bonuses
}

// Write is the opposite of Read.
func (fields BonusFields) Write(bonuses map[string]int) model.Values {
	values := model.Values{}
	for _, field := range fields {
		values[field.Key] = model.Number(bonuses[field.Key])
	}
	return values
}

// Describe lists bonuses, as in "+1 STR, -2 Defense".
func (fields BonusFields) Describe(bonuses map[string]int) string {
	parts := make([]string, len(fields))
	for i, field := range fields {
		parts[i] = If(bonuses[field.Key] != 0, Signed(bonuses[field.Key])+" "+field.Label)
	}
	return JoinGiven(", ", parts...)
}

// Field returns the choice among them.
func (m Modifiables) Field(key string) rules.Field {
	return Optional(Choice(key, "Modifies", m.Options()), "nothing")
}
