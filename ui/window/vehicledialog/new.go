package vehicledialog

import (
	"cmp"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

const keyStock = "stock"

func stockField(d *desk.Desk) rules.Field {
	stocks := d.Table.Rules().Catalog(rules.StockVehicles)
	return rules.Field{Key: keyStock, Label: "Stock vehicle", Kind: rules.ChoiceField, Options: stocks, Default: model.Text(stocks[0].Name)}
}

// AskNew asks for a new vehicle, the party's or not, and shows it. One that starts from a frame goes on to the builder.
func AskNew(d *desk.Desk, ours bool) {
	const nameKey = "vehicle/name"
	stock := rules.Form{Title: "From stock", Summary: "It comes ready built. Build… on its sheet changes its parts.", Fields: []rules.Field{stockField(d)}}
	forms := slices.Insert(d.Table.Rules().Vehicles.Forms(), 1, stock)
	name, chosen, created := "", 0, model.ID("")
	answers := parts.Answers{rules.KeyFrame: field(d, rules.KeyFrame).Options[0].Name, keyStock: stock.Fields[0].Default.Text}
	d.Stage.Show(kit.Dialog{
		Title: "New vehicle", Manual: "vehicles.md", Width: 560, Focus: nameKey, Confirm: "Create",
		Body: func() kit.Node {
			form := forms[chosen]
			return kit.Column(10, kit.Segments("vehicle/form", lists.Map(forms, func(f rules.Form) string { return f.Title }), chosen, func(i int) { chosen = i }),
				kit.Labelled("Name", kit.Entry{Key: nameKey, Text: name, Short: true, Changed: func(text string) { name = text }}),
				answers.Grid(d.Stage, "vehicle/", min(3, len(form.Fields)), form.Fields),
				kit.Row(kit.Gap, kit.Grow(kit.Note(form.Summary)), kit.Toggle("vehicle/ours", "The party’s own", ours, func(on bool) { ours = on })))
		},
		Do: func() error {
			values, err := answers.Values(forms[chosen].Fields)
			if err != nil {
				return err
			}
			command := table.NewCharacter{Kind: model.NPC, Vehicle: true, Stock: values.Text(keyStock), Choices: values, Details: table.Details{Ours: &ours}}
			command.Name = cmp.Or(strings.TrimSpace(name), command.Stock)
			delete(values, keyStock)
			result, err := d.Try(command)
			created = result.Created
			return err
		},
		Then: func() {
			if d.ShowCharacter(created); chosen == 0 {
				AskBuild(d, created)
			}
		},
	})
}
