package partyscreen

import (
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// addOwn has a button for each kind of free entry that a section takes.
func (v view) addOwn(section rules.Section) []kit.Node {
	return kit.Each(section.Adds, func(kind string) kit.Node {
		return kit.If(v.editable(), kit.ChipButton(v.key+"own/add/"+kind, "+ Own "+kind, kit.Foreground, func() { v.askOwn(model.Custom{Kind: kind}) }))
	})
}

// editOwn returns what opens the named free entry, or nil if there is none to change.
func (v view) editOwn(name string) func() {
	at := slices.IndexFunc(v.c.Own, func(own model.Custom) bool { return own.Name == name })
	if at < 0 || !v.editable() {
		return nil
	}
	return func() { v.askOwn(v.c.Own[at]) }
}

// askOwn changes a free entry, or writes a new one if it has no name.
func (v view) askOwn(entry model.Custom) {
	kind, found := lists.Find(v.desk.Table.Rules().About().OwnKinds, func(t rules.Template) bool { return t.Kind == entry.Kind })
	if !found {
		return
	}
	fields, name := kind.Fields, entry.Name
	answers := parts.AnswersOf(fields, entry.Values)
	dialog := kit.Dialog{
		Title: v.c.Name + ": " + entry.Kind, Width: 560, Focus: nameKey, Confirm: "Save",
		Body: func() kit.Node { return kit.Column(10, nameBox(&name), answers.Grid(v.desk.Stage, "own/", 3, fields)) },
		Do: func() error {
			values, err := answers.Values(fields)
			if err != nil {
				return err
			}
			if entry.Name == "" && slices.ContainsFunc(v.c.Own, func(own model.Custom) bool { return match.Same(own.Name, name) }) {
				return fmt.Errorf("%s already has something called %s", v.c.Name, name)
			}
			return v.desk.Confirm(table.WriteOwnEntry{ID: v.c.ID, Was: entry.Name, Entry: model.Custom{Kind: entry.Kind, Name: name, Values: values}})
		},
	}
	if entry.Name != "" {
		dialog.Other = []kit.Choice{{Label: "Remove", Do: func() error { return v.desk.Confirm(table.Forget{ID: v.c.ID, Thing: entry.Name}) }}}
	}
	v.desk.Stage.Show(dialog)
}
