package script

import (
	"fmt"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

func readGive(p *parser) table.Command {
	give, anyway := table.Give{Quantity: p.times()}, p.flag("anyway")
	give.ID = p.character(1).ID
	items, err := findAll(p.words, p.finder("item", rules.Gear))
	switch {
	case err != nil && anyway:
		items = []string{join(p.words)}
	case err != nil:
		p.fail(fmt.Errorf(`%w (For an item of your own, end the line with "anyway".)`, err))
	}
	give.Items, p.words = items, nil
	return give
}

func readBuy(p *parser) table.Command {
	given := p.options(p.pairs(), nil, "price")
	buy := table.Give{Buy: true, Quantity: p.times(), ID: p.character(1).ID}
	items, err := findAll(p.words, p.finder("item", rules.Gear))
	if price, ok := given["price"]; ok {
		if buy.Price = new(p.number("the price", price)); err != nil { // what has its own price can be anything
			items, err = []string{join(p.words)}, nil
		}
	}
	p.fail(err)
	buy.Items, p.words = items, nil
	return buy
}

func readHand(p *parser) table.Command {
	hand := table.HandOver{Quantity: p.times()}
	receiver, found := p.after("to")
	if !found {
		p.missing("whom it goes to")
	}
	hand.From, hand.Item = p.carried()
	p.words = receiver
	hand.To = p.character(0).ID
	return hand
}

func (p *parser) carried() (model.ID, string) {
	c := p.character(1)
	return c.ID, p.oneOf("item on "+c.Name+" called", lists.Map(c.Gear, func(item model.Item) string { return item.Name }))
}

func readStow(p *parser, stowed bool) table.Command {
	stow := table.Stow{Stowed: stowed, Anyway: !stowed && p.flag("anyway")}
	stow.ID, stow.Item = p.carried()
	return stow
}
