package script

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

func readGive(l *line) table.Command {
	give, anyway := table.Give{Quantity: l.times()}, l.flag("anyway")
	give.ID = l.character(1).ID
	items, err := list(l.words, l.finder("item", rules.Gear))
	switch {
	case err != nil && anyway:
		items = []string{join(l.words)}
	case err != nil:
		l.fail(fmt.Errorf(`%w (For an item of your own, end the line with "anyway".)`, err))
	}
	give.Items, l.words = items, nil
	return give
}

func readBuy(l *line) table.Command {
	given := l.options(l.pairs(), nil, "price")
	buy := table.Give{Buy: true, Quantity: l.times(), ID: l.character(1).ID}
	items, err := list(l.words, l.finder("item", rules.Gear))
	if price, ok := given["price"]; ok {
		if buy.Price = new(l.number("the price", price)); err != nil { // what has its own price can be anything
			items, err = []string{join(l.words)}, nil
		}
	}
	l.fail(err)
	buy.Items, l.words = items, nil
	return buy
}

func readHand(l *line) table.Command {
	hand := table.Hand{Quantity: l.times()}
	receiver, found := l.after("to")
	if !found {
		l.missing("whom it goes to")
	}
	hand.From, hand.Item = l.carried()
	l.words = receiver
	hand.To = l.character(0).ID
	return hand
}

func (l *line) carried() (model.ID, string) {
	c := l.character(1)
	return c.ID, l.oneOf("item on "+c.Name+" called", mapped(c.Gear, func(item model.Item) string { return item.Name }))
}

func readDrop(l *line) table.Command {
	drop := table.Drop{Quantity: l.times()}
	drop.ID, drop.Item = l.carried()
	return drop
}

func readStow(l *line, stowed bool) table.Command {
	stow := table.Stow{Stowed: stowed, Anyway: !stowed && l.flag("anyway")}
	stow.ID, stow.Item = l.carried()
	return stow
}
