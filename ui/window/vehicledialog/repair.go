package vehicledialog

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// RepairButton is nil for a vehicle that is whole.
func RepairButton(d *desk.Desk, key string, vehicle *model.Character) kit.Node {
	bill := d.Table.Rules().Vehicles.Bill(&rules.Figure{Character: vehicle})
	return kit.If(bill.Hours > 0, kit.Button{Key: key, Label: "Repair…", Color: kit.Warning, Do: func() { askRepair(d, vehicle, bill) }})
}

func askRepair(d *desk.Desk, vehicle *model.Character, bill rules.Bill) {
	price, answers, payer := d.Table.Characters().Purse(), parts.Answers{}, d.Table.Stash()
	price.Label, price.Default = "Price", model.Number(bill.Credits)
	funds := func(c *model.Character) int { return d.Table.Characters().Goods(c).Credits }
	purse := func(c *model.Character) string { return c.Name + ": " + narrate.Count(funds(c), "credit") }
	payers := append([]*model.Character{payer, vehicle}, d.Party()...)
	for _, c := range payers {
		if funds(payer) < bill.Credits && funds(c) >= bill.Credits {
			payer = c
		}
	}
	pickPayer := func() {
		kit.PickFrom(d.Stage, payers, func(c *model.Character) kit.Option {
			return kit.Option{Label: purse(c), Current: c == payer, Do: func() { payer = c }}
		})
	}
	d.Stage.Show(kit.Dialog{
		Title: "Repair " + vehicle.Name, Manual: "vehicles.md", Width: 460, Focus: "repair/" + price.Key, Confirm: "Repair",
		Body: func() kit.Node {
			return kit.Column(10,
				kit.Row(kit.Gap, kit.Wide(110, parts.Captioned(answers.Input(d.Stage, "repair/", price))), kit.Grow(kit.Labelled("Paid by", kit.Dropdown("repair/payer", purse(payer), pickPayer)))),
				kit.Note(fmt.Sprintf("The hull and every system are mended, and %s will pass.", narrate.Count(bill.Hours, "hour"))))
		},
		Do: func() error {
			values, err := answers.Values([]rules.Field{price})
			if err != nil {
				return err
			}
			return d.Confirm(table.Repair{ID: vehicle.ID, Payer: payer.ID, Price: new(values.IntOr(price.Key, bill.Credits))})
		},
	})
}
