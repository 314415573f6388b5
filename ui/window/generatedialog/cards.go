package generatedialog

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/rules/npc"
	"holoscreen/ui/window/kit"
)

func (g *dialog) cards() kit.Node {
	if g.fitting.cancel != nil {
		return g.progress()
	}
	cards := make([]kit.Node, len(g.squad.Members))
	for i := range cards {
		cards[i] = card{g, i, &g.squad.Members[i]}.node()
	}
	shown := kit.Node(kit.Scroll{Key: "generate/cards", Paged: true, Node: kit.Column(0, kit.Grid(min(2, max(1, len(cards))), kit.Gap, cards...))})
	if g.failure != nil {
		shown = kit.Empty("Nobody fits", kit.Sentence(g.failure.Error()), kit.Button{Key: "generate/unlock", Label: "Unlock everything", Do: g.unlocker()})
	}
	return shown
}

func (g *dialog) rerollButton() kit.Node {
	return kit.Button{Key: "generate/reroll", Label: "Re-roll", Hint: "R", Color: kit.Accent, Do: g.reroll}
}

func (g *dialog) results() kit.Node {
	threatKeys := "M, E, B set the threat · D the difficulty · "
	if !g.hasThreat() {
		threatKeys = ""
	}
	return kit.Column(kit.Gap,
		kit.Row(12, g.rerollButton(), g.heading(), kit.Spring(), g.seating()),
		g.verdict(), kit.Grow(g.cards()), kit.If(g.now && !g.party(), g.arrival.Note()),
		kit.Caption("Click a part to lock it. Keys: 1–9 lock a whole card · "+threatKeys+"Up and Down set how many"))
}

func (g *dialog) heading() kit.Node {
	if g.failure != nil || g.fitting.cancel != nil || g.squad.Tag == "" {
		return nil
	}
	cost := 0
	for _, c := range g.squad.Characters() {
		cost += g.desk.Table.Status(c).Cost
	}
	return kit.Shrink(kit.Row(kit.Gap, kit.Shrink(kit.Text(g.squad.Tag).Size(15).Bold()), kit.If(cost > 0, kit.Caption(fmt.Sprintf("%d points", cost)))))
}

// card shows one member. Each part of it is its own lock.
type card struct {
	*dialog
	at int
	*npc.Member
}

// roomy is true of a card that has the dialog to itself.
func (c card) roomy() bool { return len(c.squad.Members) == 1 }

func (c card) node() kit.Node {
	role, size, gap := c.Role.Name, float32(15), float32(1)
	if c.Role.Force {
		role += ", " + string(c.Side)
	}
	if c.roomy() {
		size, gap = 22, kit.Gap
	}
	border := kit.Color{}
	if c.Locked.Held() == npc.Whole {
		border = kit.Accent
	}
	if c.Character.Vehicle {
		return c.vehicleCard(size, gap, border)
	}
	line := func(part npc.Part, text kit.Label) kit.Node { return c.part(part, kit.Grow(kit.Wrap(c.sized(text)))) }
	lines := []kit.Node{
		c.part(npc.Build, kit.Grow(c.build())), line(npc.Gear, kit.Long(gear(c.Character))),
		line(npc.Quirk, kit.Long(c.Quirk+".").In(kit.Secret)), line(npc.Motive, kit.Long(c.Motive+".").In(kit.Secret)),
	}
	if c.Role.Trade { // who they are matters more than their numbers
		gap = min(gap, kit.Tight)
		lines = []kit.Node{
			line(npc.Look, kit.Long(c.Look+".")), lines[2], lines[3], line(npc.Secret, kit.Long("Secret: "+c.Secret+".").In(kit.Secret)),
			c.part(npc.Build, kit.Grow(c.inline(c.skills()))), lines[1],
		}
	}
	return kit.Box{Fill: kit.CardColor, Border: border, X: 6 + gap, Y: 5 + gap, Node: kit.Column(gap,
		kit.Row(kit.Tight, kit.Grow(c.part(npc.Name, kit.Shrink(kit.Text(c.Character.Name).Size(size).Bold()))), c.threat(), c.part(npc.Whole, kit.Caption("All"))),
		kit.Flow(kit.Tight,
			c.part(npc.Species, c.sized(kit.Text(c.Species.Name))), c.part(npc.Role, c.sized(kit.Text(role))),
			c.part(npc.Level, c.sized(kit.Text("Level "+strconv.Itoa(c.Level))))),
		kit.Column(gap, lines...))}
}

func (c card) sized(label kit.Label) kit.Label {
	if c.roomy() {
		return label
	}
	return label.Small()
}

func (c card) threat() kit.Node {
	if c.Character.Kind == model.PC || c.Role.Trade {
		return nil
	}
	return kit.Chip(c.Threat.String(), [...]kit.Color{kit.Muted, kit.Warning, kit.Danger}[c.Threat])
}

// part makes a piece of the card its own lock.
func (c card) part(part npc.Part, node kit.Node) kit.Node {
	press := kit.Press{Key: fmt.Sprintf("generate/lock/%d/%d", c.at, part), SpaceOnly: true, Do: func() { c.lock(c.at, part) }}
	locked := c.Locked.Held().Has(part)
	if locked {
		press.Fill = kit.Accent.Tint()
	}
	press.Node = kit.Pad(5, 2, kit.Row(6, padlock(locked), node))
	return press
}

// padlock is drawn, since the font has none. An open one has its shackle swung aside.
func padlock(locked bool) kit.Node {
	color, swing := kit.Muted, float32(6)
	if locked {
		color, swing = kit.Accent, 1
	}
	shackle := kit.Row(0, kit.Space(swing, 0), kit.Box{Border: color, Round: true, Node: kit.Space(8, 10)})
	body := kit.Column(0, kit.Space(0, 5), kit.Row(0, kit.Strip(10, 8, color)))
	return kit.Layers(kit.Space(14, 13), kit.Column(0, shackle), body)
}

// build is the numbers that matter in a fight, the attacks, and what has been learned.
func (c card) build() kit.Node {
	sheet, status := c.desk.Table.Sheet(c.Character), c.desk.Table.Status(c.Character)
	var numbers []figure
	if status.MaxHealth > 0 {
		numbers = append(numbers, figure{narrate.HealthLabel(status), strconv.Itoa(status.MaxHealth)})
	}
	for _, key := range sheet.Glance {
		if stat, ok := sheet.Stat(key); ok && !slices.Contains(c.desk.Table.Rules().About().Pools, key) {
			numbers = append(numbers, figure{stat.Label, stat.Text()})
		}
	}
	var attacks []figure
	for _, attack := range sheet.Attacks {
		if c.Character.Vehicle || c.Character.Item(attack.Name) != nil {
			attacks = append(attacks, figure{attack.Name, strings.TrimSuffix(attack.Bonus.Text()+", "+attack.Damage.Text(), ", ")})
		}
	}
	learned := kit.Wrap(c.sized(kit.Long(learned(c.Character)).In(kit.Muted)))
	if !c.roomy() {
		return kit.Column(1, c.inline(numbers), c.inline(attacks), kit.If(len(c.Character.Learned) > 0, learned.AtMost(2)))
	}
	tiles := kit.Each(numbers, func(f figure) kit.Node { return kit.Tile(kit.TileValue(f.value), f.label) })
	return kit.Column(kit.Gap, kit.Grid(max(1, len(tiles)), kit.Gap, tiles...), c.inline(attributes(sheet, numbers)), c.inline(attacks), kit.If(len(c.Character.Learned) > 0, learned))
}

// skills are the best few of what someone rolls outside a fight.
func (c card) skills() []figure {
	const shown = 3
	sheet := c.desk.Table.Sheet(c.Character)
	var rows rules.Table
	for _, block := range sheet.Blocks() {
		if table, ok := block.(rules.Table); ok { // the first table is of skills or checks
			rows = slices.Clone(table)
			break
		}
	}
	slices.SortStableFunc(rows, func(a, b rules.Row) int { return b.Stats[0].Total.Value() - a.Stats[0].Total.Value() })
	return lists.Map(rows[:min(shown, len(rows))], func(row rules.Row) figure { return figure{row.Name, row.Stats[0].Text()} })
}

// figure is a value with its label.
type figure struct{ label, value string }

func (c card) inline(figures []figure) kit.Node {
	return kit.If(len(figures) > 0, kit.Flow(kit.Gap, kit.Each(figures, func(f figure) kit.Node {
		return kit.Row(kit.Tight, c.sized(kit.Text(f.label).In(kit.Muted)), c.sized(kit.Text(f.value).Bold()))
	})...))
}

// attributes are the sheet's first row of values, without those already shown.
func attributes(sheet rules.Sheet, shown []figure) (figures []figure) {
	for _, section := range sheet.Sections {
		for _, block := range section.Blocks {
			tiles, _ := block.(rules.Tiles)
			for _, stat := range tiles {
				if f := (figure{stat.Label, stat.Text()}); !slices.Contains(shown, f) {
					figures = append(figures, f)
				}
			}
			if len(tiles) > 0 {
				return figures
			}
		}
	}
	return nil
}

func learned(c *model.Character) string {
	names := lists.Map(c.Learned, func(l model.Learned) string { return rules.Chip{Name: l.Name, Rank: l.Rank}.Title() })
	return strings.Join(names, ", ")
}

func gear(c *model.Character) string {
	names := make([]string, len(c.Gear))
	for i, item := range c.Gear {
		if names[i] = item.Name; item.Quantity > 1 {
			names[i] += " ×" + strconv.Itoa(item.Quantity)
		}
	}
	return strings.Join(names, ", ")
}
