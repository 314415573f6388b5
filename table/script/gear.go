package script

import (
	"fmt"
	"regexp"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
)

const (
	keyPrice       = "price"
	keyDescription = "description"
	keySecret      = "secret"
)

var gearVerbs = []Verb{
	{Name: "give", Usage: "give NAME ITEM… [xN] [description=TEXT] [secret=TEXT] [anyway]", Help: "Add and equip gear, free of charge", stash: true,
		Details: "With anyway, the item can be one that the rules do not list.",
		read:    readGive},
	{Name: "buy", Usage: "buy NAME ITEM… [xN] [price=N]", Help: "Add gear at its price", stash: true,
		Details: "price= is for each.",
		read:    readBuy},
	{Name: "sell", Usage: "sell NAME ITEM [xN] [price=N]", Help: "Sell gear, for half its price unless you name one", stash: true,
		Details: "It sells one unless you say how many, and price= is for each.",
		read:    readSell},
	{Name: "drop", Usage: "drop NAME ITEM [xN]", Help: "Take gear away", stash: true,
		Details: "It takes all of the item unless you say how many. On the live scene's map it then lies in their cell, as does an objective that they carry.",
		read:    readDrop},
	{Name: "hand", Usage: "hand NAME ITEM [xN] to OTHER", Help: "Pass gear, or credits=N, to someone else or the stash", stash: true,
		Details: "It passes all of the item unless you say how many.",
		read:    readHand},
	{Name: "describe", Usage: "describe NAME ITEM [xN] [description=TEXT] [secret=TEXT]", Help: "Say what is special about an item", stash: true,
		Details: "It writes on all of the item unless you say how many. An empty text takes the writing off.",
		read:    readDescribe},
	{Name: "saber", Usage: "saber NAME [ITEM] KEY=VALUE…", Help: "Build a lightsaber, or change its name, colour or parts", stash: true,
		Details: "It changes the one in hand, and new=yes makes another. The keys are name and colour, and in d10 also hilt, maker, fit, remove and buy.",
		read:    readSaber},
	{Name: "loot", Usage: "loot [NAME…] [anyway]", Help: "Move what the beaten have to the stash",
		Details: "It takes the gear and credits of those named, or else of the open scene's beaten foes. One who has not been beaten needs anyway.",
		read:    readLoot},
	{Name: "stow", Usage: "stow NAME ITEM", Help: "Put gear away", read: func(p *parser) table.Command { return readStow(p, true) }},
	{Name: "wield", Usage: "wield NAME ITEM [anyway]", Help: "Take up or put on gear",
		Details: "In d10, a weapon that was knocked away takes an action.",
		read:    func(p *parser) table.Command { return readStow(p, false) }},
}

func readGive(p *parser) table.Command {
	give, anyway := table.Give{Quantity: p.times()}, p.flag("anyway")
	given := p.options(p.pairs(), nil, keyDescription, keySecret)
	give.ID, give.Description, give.Secret = p.character(1).ID, given[keyDescription], given[keySecret]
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
	buy := table.Give{Buy: true, Price: p.price(), Quantity: p.times(), ID: p.character(1).ID}
	items, err := findAll(p.words, p.finder("item", rules.Gear))
	if buy.Price != nil && err != nil { // what has its own price can be anything
		items, err = []string{join(p.words)}, nil
	}
	p.fail(err)
	buy.Items, p.words = items, nil
	return buy
}

// price takes a price=N out of the line. It is nil if there is none.
func (p *parser) price() *int {
	if price, ok := p.options(p.pairs(), nil, keyPrice)[keyPrice]; ok {
		return new(p.number("the price", price))
	}
	return nil
}

// readSell sells one unless it is told how many, as buy buys one.
func readSell(p *parser) table.Command {
	sell := table.Sell{Price: p.price()}
	sell.ID, sell.Some = p.carried(max(1, p.times()))
	return sell
}

func readHand(p *parser) table.Command {
	quantity := p.times()
	receiver, found := p.after("to")
	if !found {
		p.missing("whom it goes to")
	}
	receive := func() model.ID {
		p.words = receiver
		return p.character(0).ID
	}
	purse := p.table.Rules().About().Purse
	if sum, ok := p.options(p.pairs(), nil, purse)[purse]; ok {
		return table.Pay{Amount: p.number(purse, sum), From: p.character(0).ID, To: receive()}
	}
	from, some := p.carried(quantity)
	return table.HandOver{From: from, Some: some, To: receive()}
}

func readDescribe(p *parser) table.Command {
	quantity := p.times()
	given, describe := p.options(p.pairs(), nil, keyDescription, keySecret), table.Describe{}
	if len(given) == 0 {
		p.missing("what to write")
	}
	if text, ok := given[keyDescription]; ok {
		describe.Description = &text
	}
	if text, ok := given[keySecret]; ok {
		describe.Secret = &text
	}
	describe.ID, describe.Some = p.carried(quantity)
	return describe
}

func readLoot(p *parser) table.Command {
	loot := table.Loot{Anyway: p.flag("anyway")}
	if len(p.words) > 0 {
		loot.IDs = p.allCharacters()
	}
	return loot
}

var stackPattern = regexp.MustCompile(`^#(\d+)$`)

// carried reads a character and an item of theirs.
func (p *parser) carried(quantity int) (model.ID, table.Some) {
	c := p.character(1)
	return c.ID, p.itemOn(c, quantity, nil)
}

// itemOn reads an item of a character's, or one of some other names. A last #N picks one of its stacks, unless it is part of the name.
func (p *parser) itemOn(c *model.Character, quantity int, others []string) table.Some {
	some, nth := table.Some{Quantity: quantity}, ""
	names := slices.Concat(others, lists.Map(c.Gear, func(item model.Item) string { return item.Name }))
	isName := slices.ContainsFunc(names, func(name string) bool { return match.Same(name, join(p.words)) })
	if last := len(p.words) - 1; last > 0 && !isName && !p.words[last].quoted && stackPattern.MatchString(p.words[last].text) {
		nth = p.last("the number")
	}
	if some.Item = p.oneOf("item on "+c.Name+" called", names); nth == "" || c.Item(some.Item) == nil {
		return some
	}
	stacks := c.Item(some.Item).Stacks()
	if n := p.number(nth, nth[1:]); n >= 1 && n <= len(stacks) {
		some.Only = &stacks[n-1].Particulars
	} else {
		p.fail(fmt.Errorf("%s has %s of %s", c.Name, narrate.Count(len(stacks), "kind"), some.Item))
	}
	return some
}

func readStow(p *parser, stowed bool) table.Command {
	anyway := !stowed && p.flag("anyway")
	id, some := p.carried(0)
	return table.Stow{ID: id, Item: some.Item, Only: some.Only, Stowed: stowed, Anyway: anyway}
}
