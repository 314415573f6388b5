package book

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

const (
	keySummary = "summary"
	keyPrice   = "price"
)

// Kind is one kind of content that the GM can add to, such as weapons. Its form comes from the tags of T: see [Form].
type Kind[T Row] struct {
	// Name is one lower-case word.
	Name string
	// Priced kinds are gear, and have a price.
	Priced bool
	// Options are the choices that no tag can list, by their field's key.
	Options map[string][]rules.Option
	// Bonuses are the fields of the row's Bonuses.
	Bonuses BonusForm
	// Without are the keys to leave out, where two kinds share a row type. "state" leaves out a whole Hindrance.
	Without []string
	// Finish, if set, completes a row that has been read from a form.
	Finish func(*T)
	// Copy, if set, reports whether the form can express a built-in row. It is given a shallow copy, in which it may undo Finish.
	Copy func(*T) bool
}

// Merge returns a new list of the built-in rows and the campaign's own, and adds the kind's form to templates.
func (k Kind[T]) Merge(builtIn []T, customs []model.Custom, templates *[]rules.Template) []T {
	form := k.Form()
	template := rules.Template{Kind: k.Name, Fields: form.Fields}
	for _, row := range builtIn {
		if k.Copy == nil || k.Copy(&row) {
			template.Examples = append(template.Examples, model.Custom{Kind: k.Name, Name: row.Option("").Name, Values: form.write(&row)})
		}
	}
	*templates = append(*templates, template)

	rows := slices.Clone(builtIn)
	for _, custom := range customs {
		if custom.Kind == k.Name {
			rows = append(rows, form.Read(custom.Name, fitted(form.Fields, custom.Values)))
		}
	}
	return rows
}

// CustomGear adds the kind for items that have only a description and a price. It returns the campaign's, for the gear catalog.
func CustomGear(customs []model.Custom, templates *[]rules.Template) []rules.Option {
	return Options("Gear", Kind[Entry]{Name: "gear", Priced: true}.Merge(nil, customs, templates))
}
