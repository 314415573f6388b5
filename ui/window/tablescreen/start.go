package tablescreen

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// roller is a combatant, a group of copies or a side, who makes one initiative roll.
type roller struct {
	name    string
	members []*rules.Figure
	typed   string
}

func (r *roller) key() string { return "start/" + string(r.members[0].ID) }

// rollers groups the figures by the roll that they share, the players' first.
func (s *Screen) rollers(figures []*rules.Figure) (rollers []*roller) {
	turns := s.desk.Fight().Turns()
	for _, who := range figures {
		i := slices.IndexFunc(rollers, func(r *roller) bool { return turns.RollsWith(r.members[0], who) })
		if i < 0 {
			i, rollers = len(rollers), append(rollers, &roller{name: who.Name})
		}
		r := rollers[i]
		r.members = append(r.members, who)
		if !turns.HasInitiative() {
			r.name = who.Side().Title()
		} else if len(r.members) > 1 {
			r.name = fmt.Sprintf("%s ×%d", who.Seat.Group, len(r.members))
		}
	}
	isPC := func(r *roller) bool { return r.members[0].Kind == model.PC }
	players := slices.DeleteFunc(slices.Clone(rollers), func(r *roller) bool { return !isPC(r) })
	return append(players, slices.DeleteFunc(rollers, isPC)...)
}

// startDialog is the state of the dialog that starts a fight: the open one, or else a new one with whoever is present.
type startDialog struct {
	*Screen
	rollers   []*roller
	surprised int
	// foe is who joins a new fight, and count how many of them.
	foe     table.Add
	name    string
	count   string
	sides   map[model.ID]model.Side
	dismiss func()
}

var surprisable = []model.Side{"", model.Party, model.Foes}

// askStart lists the initiatives to type, the players' first. Those left empty are rolled.
func (s *Screen) askStart() {
	figures := slices.DeleteFunc(s.rows(), func(who *rules.Figure) bool { return s.betweenFights() && who.Kind != model.PC })
	d := &startDialog{Screen: s, rollers: s.rollers(figures), count: "1", sides: map[model.ID]model.Side{}}
	dialog := kit.Dialog{Title: "Initiative", Width: 480, Confirm: "Start", Body: d.body, Do: d.start}
	switch open := s.desk.Fight().Scene.ID != ""; {
	case len(d.rollers) == 0:
		s.AskAdd()
		return
	case open:
		dialog.Focus = d.rollers[0].key()
	default:
		dialog.Title, dialog.Focus = "Start a fight", "start/foe"
	}
	d.dismiss = s.desk.Stage.Show(dialog)
}

func (d *startDialog) row(r *roller) kit.Node {
	die, bonus := d.desk.Table.Rules().Initiative(r.members[0])
	return kit.Row(kit.Gap, kit.Tall(20, kit.Strip(4, 20, kit.SideColor(r.members[0].Side()))), kit.Grow(kit.Text(r.name)),
		kit.Caption(rules.Stat{Dice: die, Total: bonus, Parts: d.ruleSet().InitiativeParts}.Text()),
		kit.If(!die.IsZero(), kit.Entry{Key: r.key(), Text: r.typed, Hint: "roll", Width: 56, Short: true, Changed: func(text string) { r.typed = text }}))
}

func (d *startDialog) body() kit.Node {
	die, _ := d.desk.Table.Rules().Initiative(d.rollers[0].members[0])
	return kit.Column(6, slices.Concat([]kit.Node{kit.If(d.betweenFights(), kit.Column(6, d.foes(), d.npcSides(), kit.Rule()))}, kit.Each(d.rollers, d.row), []kit.Node{
		kit.Row(kit.Gap, kit.Caption("Surprised"), kit.Segments("start/surprised", []string{"Nobody", "Party", "Foes"}, d.surprised, func(i int) { d.surprised = i })),
		kit.If(!die.IsZero(), kit.Row(kit.Gap, kit.Grow(kit.Caption("Tab moves on. Empty boxes are rolled.")), parts.TotalsSwitch(d.desk, "start/totals"))),
	})...)
}

func (d *startDialog) foes() kit.Node {
	choose := func(name string, add table.Add) func() {
		return func() {
			d.name, d.foe = name, add
			d.desk.Stage.Focus("start/count")
		}
	}
	pick := func() {
		picker := &kit.Picker{Width: 420}
		for _, scene := range d.desk.Table.Scenes().All() {
			if desk.Prepared(scene) {
				picker.Options = append(picker.Options, kit.Option{Group: "Prepared", Label: scene.Name, Do: func() {
					d.dismiss()
					d.desk.StartFight(scene.ID)
				}})
			}
		}
		for _, stock := range d.desk.Table.Rules().Catalog(rules.Antagonists) {
			picker.Options = append(picker.Options, kit.Option{Group: stock.Group, Label: stock.Name, Do: choose(stock.Name, table.Add{Stock: stock.Name})})
		}
		for _, listing := range d.desk.Table.Roster().List(model.NPC) {
			picker.Options = append(picker.Options, kit.Option{Group: "Roster", Label: listing.Name, Do: choose(listing.Name, table.Add{ID: listing.ID})})
		}
		d.desk.Stage.Pick(picker)
	}
	return kit.Row(kit.Gap, kit.Caption("Against"), kit.Grow(kit.Dropdown("start/foe", cmp.Or(d.name, "Only those who are here"), pick)), kit.If(d.name != "", parts.Counter(d.desk.Stage, "start/count", &d.count)))
}

// npcSides asks which side each NPC in the scene takes.
func (d *startDialog) npcSides() kit.Node {
	sides := parts.Sides[1:]
	return kit.Column(6, kit.Each(d.desk.Present(model.NPC), func(c *model.Character) kit.Node {
		usual := model.Foes
		if d.name != "" {
			usual = model.Neutral
		}
		chosen := slices.Index(sides, cmp.Or(d.sides[c.ID], usual))
		return kit.Row(kit.Gap, kit.Grow(kit.Text(c.Name+" is with the")), kit.Segments("start/side/"+string(c.ID), parts.SideLabels[1:], chosen, func(i int) { d.sides[c.ID] = sides[i] }))
	})...)
}

func (d *startDialog) start() error {
	start := table.Start{Initiatives: map[model.ID]rules.Call{}, Surprised: surprisable[d.surprised]}
	for _, r := range d.rollers {
		call, err := parts.Call(d.desk, r.typed)
		if err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		for _, who := range r.members {
			start.Initiatives[who.ID] = call
		}
	}
	if d.desk.Fight().Scene.ID != "" {
		return d.desk.Confirm(start)
	}
	count, err := parts.CountField.Parse(d.count)
	if err != nil {
		return err
	}
	gather := table.QuickFight{Sides: d.sides}
	if foe := d.foe; d.name != "" {
		if count.Number > 1 {
			foe.Copies = count.Number
		}
		gather.Also = []table.Add{foe}
	}
	return d.desk.Confirm(table.Together{Commands: []table.Command{gather, start}})
}
