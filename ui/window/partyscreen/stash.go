package partyscreen

import (
	"cmp"
	"fmt"

	"holoscreen/model"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

func (s *Screen) stashRow(chosen bool) kit.Node {
	goods, items := s.desk.Table.Stashed(), 0
	for _, item := range goods.Gear {
		items += item.Quantity
	}
	summary := narrate.Count(items, "item") + " · " + narrate.Count(goods.Credits, "credit")
	if goods.Empty() {
		summary = "Empty"
	}
	return kit.ItemCard(kit.Warning, chosen, kit.Row(0, kit.Grow(kit.Column(0, kit.Text(s.desk.Table.Stash().Name).Bold(), kit.Caption(summary)))))
}

// stashPane is the stash in the place of a sheet.
func (s *Screen) stashPane() kit.Node {
	v := view{Screen: s, c: s.desk.Table.Stash(), key: s.key + "stash/"}
	purse, funds := s.desk.Table.Characters().Purse(), s.desk.Table.Stashed().Credits
	amount := kit.Entry{Key: v.key + "funds", Text: fmt.Sprint(funds), Width: 110, Short: true, Commit: func(text string) {
		if value, err := purse.Parse(cmp.Or(text, "0")); s.desk.Check(err) && value.Number != funds {
			s.desk.Run(table.Award{IDs: []model.ID{model.StashID}, Amounts: map[string]int{purse.Key: value.Number - funds}})
		}
	}}
	share, payOut := kit.Button{Label: "Share out…"}, kit.Button{Label: "Pay someone…"}
	if funds > 0 {
		share.Do, payOut.Do = func() { parts.AskShareOut(s.desk) }, func() { s.askPay("Pay whom?", true) }
	}
	money := kit.Flow(6, amount, share, payOut, kit.Button{Label: "Pay in…", Do: func() { s.askPay("Who pays in?", false) }})
	head := kit.Row(kit.Gap, kit.Grow(kit.Text(v.c.Name).Size(20).Bold()), parts.LootButton(s.desk, v.key+"loot"),
		kit.Button{Label: "Print list", Do: func() { s.desk.Print([]model.ID{model.StashID}) }})
	body := kit.Row(0, kit.Shrink(kit.AtMost(680, kit.Column(14, titled(purse.Label, nil, money), v.gear()))))
	return kit.Pane(head, kit.Grow(kit.Scroll{Key: v.key + "sheet", Paged: true, Node: kit.Column(0, body)}))
}

// askPay passes money out of the stash, or into it.
func (s *Screen) askPay(prompt string, out bool) {
	parts.PickCharacter(s.desk, prompt, func(model.Listing) bool { return true }, nil, func(id model.ID) {
		from, to, characters := s.desk.Find(id), s.desk.Table.Stash(), s.desk.Table.Characters()
		if out {
			from, to = to, from
		}
		field := characters.Purse()
		field.Default = model.Number(characters.Goods(from).Credits)
		parts.Question{
			Title: from.Name + " → " + to.Name, Confirm: "Pay", Field: field,
			Command: func(v model.Value) table.Command { return table.Pay{From: from.ID, To: to.ID, Amount: v.Number} },
		}.Ask(s.desk)
	})
}
