package model

import (
	"encoding/json"
	"errors"
	"strconv"
)

// Value is what was chosen for a field: a number, or else a text. A switch is 1 or 0.
type Value struct {
	Number int
	Text   string
}

// Number returns n as a Value.
func Number(n int) Value { return Value{Number: n} }

// Text returns s as a Value.
func Text(s string) Value { return Value{Text: s} }

// Switch returns on as a Value.
func Switch(on bool) Value {
	if on {
		return Number(1)
	}
	return Number(0)
}

func (v Value) String() string {
	if v.Text != "" {
		return v.Text
	}
	return strconv.Itoa(v.Number)
}

// MarshalJSON writes a bare number or string.
func (v Value) MarshalJSON() ([]byte, error) {
	if v.Text != "" {
		return json.Marshal(v.Text)
	}
	return json.Marshal(v.Number)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (v *Value) UnmarshalJSON(data []byte) error {
	*v = Value{}
	if string(data) == "null" {
		return errors.New("a value cannot be null")
	}
	if len(data) > 0 && data[0] == '"' {
		return json.Unmarshal(data, &v.Text)
	}
	return json.Unmarshal(data, &v.Number)
}

// Values are choices by their field's key.
type Values map[string]Value

// Has reports whether key was given a value.
func (v Values) Has(key string) bool {
	_, ok := v.find(key)
	return ok
}

// find spares an empty map the call, since most of an attempt's inputs are looked for in one.
func (v Values) find(key string) (value Value, ok bool) {
	if len(v) > 0 {
		value, ok = v[key]
	}
	return value, ok
}

// Int returns the number under key, or 0.
func (v Values) Int(key string) int {
	value, _ := v.find(key)
	return value.Number
}

// IntOr returns the number under key, or fallback if there is none.
func (v Values) IntOr(key string, fallback int) int {
	if value, ok := v[key]; ok {
		return value.Number
	}
	return fallback
}

// Text returns the text under key, or "".
func (v Values) Text(key string) string { return v[key].Text }

// On reports whether the switch under key is on.
func (v Values) On(key string) bool { return v.Int(key) != 0 }
