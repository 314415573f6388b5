package model

import (
	"cmp"
	"slices"
)

// Item is all that a character has of one kind of gear, wielded or worn unless it is stowed.
// The rules read only how a lightsaber is made, so no description or secret can show in a number.
type Item struct {
	Name     string `json:"name"`
	Quantity int    `json:"quantity"`
	Stowed   bool   `json:"stowed,omitempty"`
	// Described are those among the Quantity that have particulars, sorted by them. It is shared between clones.
	Described []Described `json:"described,omitempty"`
	// Drawn counts off, among lightsabers that are made differently, the one for the main hand.
	Drawn int `json:"drawn,omitempty"`
}

// MaxItemText is how many characters a description or a secret can have.
const MaxItemText = 500

// Particulars tell an item from others of its name. The players know all but the Secret.
type Particulars struct {
	Description string `json:"description,omitempty"`
	Secret      string `json:"secret,omitempty"`
	Saber       Saber  `json:"saber,omitzero"`
}

// Plain reports whether nothing is written.
func (p Particulars) Plain() bool { return p.Equal(Particulars{}) }

// Equal reports whether the two are alike in everything.
func (p Particulars) Equal(other Particulars) bool { return p.compare(other) == 0 }

func (p Particulars) compare(other Particulars) int {
	return cmp.Or(p.Saber.compare(other.Saber), cmp.Compare(p.Description, other.Description), cmp.Compare(p.Secret, other.Secret))
}

// Described is how many of an item have the same particulars.
type Described struct {
	Quantity int `json:"quantity"`
	Particulars
}

// Stack is some items that are alike in everything: one line of a list of gear.
type Stack struct {
	Name     string
	Quantity int
	Stowed   bool
	Particulars
}

// Stacks parts an item by its particulars. The plain ones come first, and no secret changes the order of the descriptions.
func (i Item) Stacks() []Stack {
	stacks := []Stack{{Name: i.Name, Quantity: i.Quantity, Stowed: i.Stowed}}
	for _, some := range i.Described {
		stacks[0].Quantity -= some.Quantity
		stacks = append(stacks, Stack{i.Name, some.Quantity, i.Stowed, some.Particulars})
	}
	return slices.DeleteFunc(stacks, func(s Stack) bool { return s.Quantity <= 0 })
}

// First returns up to quantity of an item, in the order of its stacks. The lightsaber in hand is the last to go.
func (i Item) First(quantity int) (first []Stack) {
	held := i.Saber()
	spare := slices.DeleteFunc(i.Stacks(), func(s Stack) bool { return s.Saber.Equal(held) })
	for _, stack := range append(spare, slices.DeleteFunc(i.Stacks(), func(s Stack) bool { return !s.Saber.Equal(held) })...) {
		if stack.Quantity = min(stack.Quantity, quantity); stack.Quantity > 0 {
			first, quantity = append(first, stack), quantity-stack.Quantity
		}
	}
	return first
}

// change adds to the ones that have some particulars, or takes from them.
func (i *Item) change(which Particulars, by int) {
	if i.Quantity > 0 && (len(i.Described) > 0 || !which.Saber.IsZero()) {
		defer i.Draw(i.Saber())
	}
	if i.Quantity += by; which.Plain() {
		return
	}
	at, found := slices.BinarySearchFunc(i.Described, which, func(some Described, p Particulars) int { return some.compare(p) })
	described := slices.Clone(i.Described)
	if !found {
		described = slices.Insert(described, at, Described{Particulars: which})
	}
	described[at].Quantity += by
	if i.Described = slices.DeleteFunc(described, func(some Described) bool { return some.Quantity <= 0 }); len(i.Described) == 0 {
		i.Described = nil
	}
}

// Item returns the named gear, or nil.
func (c *Character) Item(name string) *Item {
	for i := range c.Gear {
		if c.Gear[i].Name == name {
			return &c.Gear[i]
		}
	}
	return nil
}

// Quantity is how many of the named gear the character has.
func (c *Character) Quantity(name string) int {
	if item := c.Item(name); item != nil {
		return item.Quantity
	}
	return 0
}

// Add adds plain ones to the named gear.
func (c *Character) Add(name string, quantity int) { c.Put(Stack{Name: name, Quantity: quantity}) }

// Put adds a stack to the character's gear. Only a new item is stowed as the stack is.
func (c *Character) Put(stack Stack) {
	if c.Item(stack.Name) == nil {
		c.Gear = append(c.Gear, Item{Name: stack.Name, Stowed: stack.Stowed})
	}
	c.Item(stack.Name).change(stack.Particulars, stack.Quantity)
}

// Take takes away a stack, or part of one, that the character has.
func (c *Character) Take(stack Stack) {
	c.Item(stack.Name).change(stack.Particulars, -stack.Quantity)
	c.Gear = slices.DeleteFunc(c.Gear, func(item Item) bool { return item.Quantity <= 0 })
}

// Drop takes away up to quantity of the named gear, the plain ones first.
func (c *Character) Drop(name string, quantity int) {
	if item := c.Item(name); item != nil {
		for _, stack := range item.First(quantity) {
			c.Take(stack)
		}
	}
}

// Lacks reports whether a weapon that the character's stat line names has been taken from them.
func (c *Character) Lacks(weapon string) bool {
	return slices.Contains(c.Disarmed, weapon) && c.Item(weapon) == nil
}

// Stacks lists the character's gear for the GM.
func (c *Character) Stacks() (stacks []Stack) {
	for _, item := range c.Gear {
		stacks = append(stacks, item.Stacks()...)
	}
	return stacks
}

// PublicStacks lists the character's gear for the players, to whom items that differ only in a secret are alike.
func (c *Character) PublicStacks() []Stack {
	var known Character
	for _, stack := range c.Stacks() {
		stack.Secret = ""
		known.Put(stack)
	}
	return known.Stacks()
}

// StashID is the ID of the party's stash, which every campaign has.
const StashID ID = "party-stash"

// EmptyStash returns a stash that holds nothing. A stash is a character of whom only the gear and the money count.
func EmptyStash() *Character { return &Character{ID: StashID, Name: "Party stash", Kind: Stash} }

// Goods are money and gear.
type Goods struct {
	Credits int    `json:"credits,omitempty"`
	Gear    []Item `json:"gear,omitempty"`
}

// Empty reports whether there are none.
func (g Goods) Empty() bool { return g.Credits == 0 && len(g.Gear) == 0 }

// Stacks lists the gear.
func (g Goods) Stacks() []Stack { return (&Character{Gear: g.Gear}).Stacks() }
