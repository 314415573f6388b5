// Package shopdialog buys, gives and sells gear.
package shopdialog

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// Trade is what Enter does in the shop.
type Trade int

// The trades.
const (
	Buying Trade = iota
	Giving
	Selling
)

var tradeNames = []string{"Buy", "Give", "Sell"}

func (t Trade) String() string { return tradeNames[t] }

var (
	quantityField = rules.Field{Key: "quantity", Label: "Quantity", Kind: rules.NumberField, Min: 1, Max: 1_000_000, Default: model.Number(1)}
	errNoWare     = errors.New("choose an item, or type its name")
)

// shop is the state of the dialog that buys, gives and sells. Each deal is made at once, as a step of its own.
type shop struct {
	desk *desk.Desk
	// before is the customer as they came in. The receipt is how they differ now, and so follows an undo.
	before *model.Character
	// served has that for every customer so far.
	served  map[model.ID]*model.Character
	trade   Trade
	answers parts.Answers
	picker  *kit.Picker
	// stocked is the revision that the picker was filled at, and ware what its cursor is on.
	stocked uint64
	ware    ware
}

// ware is something on offer, with its usual price in this trade.
type ware struct {
	model.Stack
	price int
}

// Offered reports whether there is a party that can go shopping.
func Offered(d *desk.Desk) bool {
	return len(d.Table.Roster().List(model.PC)) > 0 && !d.Table.Warbands().Offered()
}

// AskForParty opens the shop for the first player character among some, or else the first of the party.
func AskForParty(d *desk.Desk, selected []model.ID) {
	party := desk.IDs(d.Party())
	customer, _ := lists.Find(slices.Concat(selected, party), func(id model.ID) bool { return slices.Contains(party, id) })
	Ask(d, cmp.Or(customer, model.StashID), Buying)
}

// Ask opens the shop.
func Ask(d *desk.Desk, id model.ID, t Trade) {
	s := &shop{desk: d, trade: t, served: map[model.ID]*model.Character{}}
	s.serve(id)
	d.Stage.Show(kit.Dialog{
		Title: "Gear", Manual: "gear.md", Width: 860, Focus: s.picker.FilterKey(), Body: s.body,
		Relabel: s.label, Do: s.deal, Stay: true, Keys: func(key fyne.KeyName) { s.picker.Step(key) },
	})
}

func (s *shop) serve(id model.ID) {
	s.served[id] = cmp.Or(s.served[id], s.desk.Find(id))
	s.before = s.served[id]
	s.open(s.trade)
}

func (s *shop) pickCustomer() {
	parts.PickReceiver(s.desk, "For whom?", "", func(id model.ID) {
		s.serve(id)
		s.desk.Stage.Focus(s.picker.FilterKey())
	})
}

func (s *shop) customer() *model.Character { return cmp.Or(s.desk.Find(s.before.ID), s.before) }

// open clears the counter for a deal, and leaves the cursor where it was.
func (s *shop) open(t Trade) {
	s.trade, s.answers, s.stocked, s.picker = t, parts.Answers{}, s.desk.Table.Revision(), &kit.Picker{Key: "gear"}
	offer := func(w ware, group, facts string) kit.Option {
		current := w.Name == s.ware.Name && w.Equal(s.ware.Particulars)
		return kit.Option{Label: w.Name, Group: group, Hint: facts, Start: current, Do: func() { s.ware = w }}
	}
	if t == Selling {
		for _, stack := range s.customer().Stacks() {
			w := ware{stack, table.ResalePrice(s.desk.Table.Characters().Price(stack.Name))}
			option := offer(w, "", Priced(fmt.Sprint("has ", stack.Quantity), w.price))
			if option.Detail = narrate.Particulars(stack.Particulars); stack.Secret != "" {
				option.Detail += " (secret: " + stack.Secret + ")"
			}
			s.picker.Options = append(s.picker.Options, option)
		}
		return
	}
	s.picker.Free = func(text string) kit.Option {
		option := offer(ware{Stack: model.Stack{Name: text}}, "Your own", "")
		option.Label = "“" + text + "”"
		return option
	}
	for _, item := range s.desk.Table.Rules().Catalog(rules.Gear) {
		s.picker.Options = append(s.picker.Options, offer(ware{model.Stack{Name: item.Name}, item.Price}, item.Group, Priced(item.Summary, item.Price)))
	}
}

func (s *shop) priceField() rules.Field {
	field := rules.Field{Key: "price", Label: "Price each", Kind: rules.NumberField, Max: s.desk.Table.Characters().Purse().Max, Optional: true, Hint: "name it"}
	if s.ware.price > 0 {
		field.Hint = fmt.Sprint(s.ware.price)
	}
	return field
}

// terms reads the boxes. The price is nil if none is typed.
func (s *shop) terms() (quantity int, price *int, err error) {
	if !s.picker.Take() {
		return 0, nil, errNoWare
	}
	values, err := s.answers.Values([]rules.Field{quantityField, s.priceField()})
	if values.Has("price") {
		price = new(values.Int("price"))
	}
	return values.IntOr(quantityField.Key, 1), price, err
}

// label says on the main button just what Enter will do.
func (s *shop) label() string {
	quantity, price, err := s.terms()
	switch verb := s.trade.String(); {
	case err != nil || (s.trade != Giving && price == nil && s.ware.price == 0):
		return verb
	case s.trade == Giving:
		return fmt.Sprintf("%s %d, free", verb, quantity)
	default:
		return fmt.Sprintf("%s %d for %d cr", verb, quantity, quantity**cmp.Or(price, &s.ware.price))
	}
}

func (s *shop) deal() error {
	quantity, price, err := s.terms()
	if err != nil {
		return err
	}
	var command table.Command = table.Give{ID: s.before.ID, Items: []string{s.ware.Name}, Quantity: quantity, Buy: s.trade == Buying, Price: price}
	if s.trade == Selling {
		command = table.Sell{ID: s.before.ID, Some: table.SomeOf(s.ware.Stack, quantity), Price: price}
	}
	if err = s.desk.Confirm(command); err == nil {
		s.turnTo(int(s.trade))
	}
	return err
}

func (s *shop) turnTo(t int) {
	s.open(Trade(t))
	s.desk.Stage.Focus(s.picker.FilterKey())
}

func (s *shop) body() kit.Node {
	if s.stocked != s.desk.Table.Revision() {
		s.open(s.trade)
	}
	list, hint := kit.Node(s.picker.List()), "An item, or any name"
	if s.trade == Selling {
		hint = "An item to sell"
	}
	if !s.picker.Take() {
		list, s.ware = kit.Column(0, kit.Note("Nothing here to sell.")), ware{}
	}
	box := func(field rules.Field) kit.Node {
		return kit.Wide(80, parts.Captioned(s.answers.Input(s.desk.Stage, "gear/", field)))
	}
	counter := kit.Row(kit.Gap, kit.Grow(kit.Labelled("Item", s.picker.Filter(hint))), box(quantityField), kit.If(s.trade != Giving, box(s.priceField())))
	customer := kit.Wide(220, kit.Dropdown("gear/customer", "For "+s.before.Name, s.pickCustomer))
	return kit.Column(kit.Gap, kit.Row(kit.Gap, kit.Segments("gear/trade", tradeNames, int(s.trade), s.turnTo), kit.Grow(kit.Caption(s.advice())), customer),
		kit.Abreast(12, kit.Grow(kit.Column(kit.Gap, counter, kit.Tall(330, list))), kit.Wide(220, s.receipt())))
}

func (s *shop) advice() string {
	switch {
	case s.trade == Giving:
		return "Nothing is paid."
	case s.trade == Selling:
		return "Gear fetches half its listed price, unless you name one."
	case slices.ContainsFunc(s.desk.Table.Rules().Catalog(rules.Gear), func(o rules.Option) bool { return o.House }):
		return "These are house prices, since the rulebook has none. You can type your own."
	default:
		return "Paid at once, at the listed price unless you name one."
	}
}

func (s *shop) receipt() kit.Node {
	now, characters := s.customer(), s.desk.Table.Characters()
	line := func(left kit.Label, right string) kit.Node {
		return kit.Row(kit.Gap, kit.Grow(left), kit.Text(right).Bold())
	}
	var lines []kit.Node
	counted := map[string]bool{}
	for _, item := range slices.Concat(s.before.Gear, now.Gear) {
		if by := now.Quantity(item.Name) - s.before.Quantity(item.Name); by != 0 && !counted[item.Name] {
			lines, counted[item.Name] = append(lines, line(kit.Text(item.Name), narrate.Amount(model.Term{Amount: by}, 0))), true
		}
	}
	funds := characters.Goods(now).Credits
	total, sum := "Spent", characters.Goods(s.before).Credits-funds
	if sum < 0 {
		total, sum = "Earned", -sum
	}
	return kit.Card(kit.Column(6, kit.Heading("So far"), kit.Tall(280, kit.Scroll{Key: "gear/receipt", Node: kit.Column(2, lines...)}), kit.Spring(), kit.Rule(),
		line(kit.Text(total), fmt.Sprint(sum)), line(kit.Text(characters.Purse().Label+" left"), fmt.Sprint(funds))))
}

// Priced adds an item's price, if it has one, to its summary.
func Priced(summary string, price int) string {
	if price == 0 {
		return summary
	}
	return strings.TrimPrefix(fmt.Sprintf("%s · %d cr", strings.TrimSuffix(summary, "."), price), " · ")
}
