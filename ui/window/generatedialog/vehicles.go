package generatedialog

import (
	"holoscreen/rules"
	"holoscreen/rules/npc"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

func (g *dialog) vehicles() bool { return !g.party() && g.answers[npc.KeyVehicle] != "" }

// vehicleChoice turns the dialog from people to vehicles, and back.
func (g *dialog) vehicleChoice() kit.Node {
	in := g.input(npc.KeyVehicle)
	return kit.If(!g.party() && !in.Field.Hidden, parts.Captioned(in))
}

// vehicleCard is locked whole, or not at all.
func (c card) vehicleCard(size, gap float32, border kit.Color) kit.Node {
	made := c.Role.Name + ", " + c.Character.Choices.Text(rules.KeyCrew) + " crew"
	return kit.Box{Fill: kit.CardColor, Border: border, X: 11 + gap, Y: 5 + gap, Node: kit.Column(gap,
		kit.Row(kit.Tight, kit.Grow(kit.Text(c.Character.Name).Size(size).Bold()), c.threat(), c.part(npc.Whole, kit.Caption("All"))),
		c.sized(kit.Text(made)), c.build(), kit.Wrap(c.sized(kit.Long(c.Character.Secrets).In(kit.Secret))))}
}
