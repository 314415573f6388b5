package book

import (
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
)

const keySummary = "summary"

// CustomKind is one kind of thing that the GM can make: its form, and the way between the form and a row of data.
type CustomKind[T Row] struct {
	Name string
	// Fields follow the summary, which every kind has.
	Fields []rules.Field
	Read   func(Entry, model.Values) T
	// Write reports false for a row that the form cannot express.
	Write func(T) (model.Values, bool)
}

// Merge returns a new list of the built-in rows and the campaign's own, and adds the kind's form to templates.
func (k CustomKind[T]) Merge(builtIn []T, customs []model.Custom, templates *[]rules.Template) []T {
	template := rules.Template{Kind: k.Name, Fields: append([]rules.Field{OptionalText(keySummary, "Summary", nil)}, k.Fields...)}
	for _, row := range builtIn {
		if values, ok := k.Write(row); ok {
			template.Examples = append(template.Examples, model.Custom{Kind: k.Name, Name: row.Option("").Name, Values: fitted(k.Fields, values)})
		}
	}
	*templates = append(*templates, template)
	rows := slices.Clone(builtIn)
	for _, custom := range customs {
		if custom.Kind == k.Name {
			values := fitted(template.Fields, custom.Values)
			rows = append(rows, k.Read(Entry{Name: custom.Name, Summary: values.Text(keySummary)}, values))
		}
	}
	return rows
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

// OptionalText returns a text field that may be left empty.
func OptionalText(key, label string, suggestions []rules.Option) rules.Field {
	return rules.Field{Key: key, Label: label, Kind: rules.TextField, Options: suggestions, Optional: true, Hint: "none"}
}

// JoinGiven joins the parts that are not empty.
func JoinGiven(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// AsSentences makes a sentence of each part that is not empty.
func AsSentences(parts ...string) string {
	sentences := slices.Clone(parts)
	for i, part := range parts {
		if part != "" && !strings.ContainsAny(part[len(part)-1:], ".!?") {
			sentences[i] += "."
		}
	}
	return JoinGiven(" ", sentences...)
}
