package table

import (
	"holoscreen/internal/lists"
	"holoscreen/rules"
)

// Stow puts a piece of a character's gear away, or readies it.
func (p Player) Stow(name, item string, stowed bool) error {
	_, who, err := p.own(name)
	if err != nil {
		return err
	}
	if who.Item(item) == nil {
		return errNoSuchGear
	}
	if attempt, costs := p.table.rules.Retrieval(who.Character, item); costs && !stowed {
		return Denial("that takes an action: " + attempt.Action)
	}
	return p.do(Stow{ID: who.ID, Item: item, Stowed: stowed})
}

// HandOver passes some of a character's gear to a companion, or to the stash.
func (p Player) HandOver(name, item string, quantity int, to string) error {
	k, who, err := p.own(name)
	if err != nil {
		return err
	}
	companion, found := lists.Find(append(k.companions(who), &rules.Figure{Character: p.table.Stash()}), func(who *rules.Figure) bool { return who.Name == to })
	switch {
	case quantity < 1 || quantity > who.Quantity(item):
		return errNoSuchGear
	case !found || p.viewer.Side != "":
		return Denial("they are not here to take it")
	case p.table.rollsOver(companion.ID):
		return errGMRolls
	}
	return p.do(HandOver{From: who.ID, To: companion.ID, Some: Some{Item: item, Quantity: quantity}})
}
