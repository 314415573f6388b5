package parts

import (
	"errors"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// Haul is some spoils with a tick for each thing. All are ticked at first.
type Haul struct {
	spoils table.Spoils
	loot   table.Loot
}

// NewHaul offers spoils.
func NewHaul(spoils table.Spoils) *Haul {
	return &Haul{spoils, table.Loot{IDs: desk.IDs(spoils.From), Anyway: true}}
}

// Loot takes what is ticked. It is nil if nothing is.
func (h *Haul) Loot() *table.Loot {
	if len(h.loot.Leave) == len(h.spoils.Gear) && (h.loot.LeaveCredits || h.spoils.Credits == 0) {
		return nil
	}
	return &h.loot
}

// Node is nil if there are no spoils.
func (h *Haul) Node() kit.Node {
	if h.spoils.Empty() {
		return nil
	}
	ticks := kit.Each(h.spoils.Gear, func(item model.Item) kit.Node {
		return kit.Toggle("loot/item/"+item.Name, narrate.Item(item), !slices.Contains(h.loot.Leave, item.Name), func(on bool) {
			if h.loot.Leave = slices.DeleteFunc(h.loot.Leave, func(name string) bool { return name == item.Name }); !on {
				h.loot.Leave = append(h.loot.Leave, item.Name)
			}
		})
	})
	if h.spoils.Credits > 0 {
		ticks = append(ticks, kit.Toggle("loot/credits", narrate.Count(h.spoils.Credits, "credit"), !h.loot.LeaveCredits, func(on bool) { h.loot.LeaveCredits = !on }))
	}
	var written []kit.Node
	for _, stack := range h.spoils.Stacks() {
		if stack.Secret != "" {
			written = append(written, kit.Wrap(kit.Long(narrate.Secrets([]model.Stack{stack})[0]).Small().In(kit.Secret)))
		} else if !stack.Plain() {
			written = append(written, kit.Note(narrate.Stack(stack)))
		}
	}
	all := kit.ChipButton("loot/all", "Take none", kit.Foreground, func() {
		h.loot.Leave, h.loot.LeaveCredits = lists.Map(h.spoils.Gear, func(item model.Item) string { return item.Name }), true
	})
	if h.Loot() == nil {
		all = kit.ChipButton("loot/all", "Take all", kit.Foreground, func() { h.loot.Leave, h.loot.LeaveCredits = nil, false })
	}
	head := kit.Row(kit.Gap, kit.Grow(kit.Heading("Loot, for the party stash")), all)
	return kit.Card(kit.Column(kit.Tight, append([]kit.Node{head, kit.Grid(2, 0, ticks...)}, written...)...))
}

// LootButton is nil unless the beaten of the open scene have anything left.
func LootButton(d *desk.Desk, key string) kit.Node {
	return kit.If(!d.Spoils().Empty(), kit.Button{Key: key, Label: "Loot…", Color: kit.Warning, Do: func() { AskLoot(d, d.Spoils()) }})
}

// AskLoot asks which of some spoils go to the stash.
func AskLoot(d *desk.Desk, spoils table.Spoils) {
	if spoils.Empty() {
		d.Check(errors.New("no beaten foe here has anything left to take"))
		return
	}
	haul, whom := NewHaul(spoils), narrate.Count(len(spoils.From), "character")
	if len(spoils.From) == 1 {
		whom = spoils.From[0].Name
	}
	d.Stage.Show(kit.Dialog{Title: "Loot " + whom, Manual: "gear.md", Width: 480, Confirm: "Take", Body: haul.Node, Do: func() error {
		if haul.Loot() == nil {
			return errors.New("tick something to take")
		}
		return d.Confirm(*haul.Loot())
	}})
}
