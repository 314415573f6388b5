package book

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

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
