package play

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"holoscreen/internal/table"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/ui/internal/kit"
	"holoscreen/ui/internal/parts"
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
	bySide := s.ruleSet().BySide
	for _, who := range figures {
		shares := func(r *roller) bool {
			if first := r.members[0]; !bySide {
				return who.Seat.Group != "" && !who.Seat.Split && first.Seat.Group == who.Seat.Group && !first.Seat.Split
			}
			return r.members[0].Side() == who.Side()
		}
		i := slices.IndexFunc(rollers, shares)
		if i < 0 {
			i, rollers = len(rollers), append(rollers, &roller{name: who.Name})
		}
		r := rollers[i]
		if r.members = append(r.members, who); bySide {
			r.name = who.Side().Title()
		} else if len(r.members) > 1 {
			r.name = fmt.Sprintf("%s ×%d", who.Seat.Group, len(r.members))
		}
	}
	isPC := func(r *roller) bool { return r.members[0].Kind == model.PC }
	players := slices.DeleteFunc(slices.Clone(rollers), func(r *roller) bool { return !isPC(r) })
	return append(players, slices.DeleteFunc(rollers, isPC)...)
}

// starting is the state of the dialog that starts a fight: the open one, or else a new one with whoever is present.
type starting struct {
	*Screen
	rollers   []*roller
	surprised int
	// foe is who joins a new fight, and count how many of them.
	foe   table.Add
	name  string
	count string
}

var surprisable = []model.Side{"", model.Party, model.Foes}

// askStart lists the initiatives to type, the players' first. Those left empty are rolled.
func (s *Screen) askStart() {
	d := &starting{Screen: s, rollers: s.rollers(s.rows()), count: "1"}
	dialog := kit.Dialog{Title: "Initiative", Width: 480, Confirm: "Start", Body: d.body, Do: d.start}
	switch open := s.Fight().Encounter.ID != ""; {
	case len(d.rollers) == 0:
		s.AskAdd()
		return
	case open:
		dialog.Focus = d.rollers[0].key()
	default:
		dialog.Title, dialog.Focus = "Start a fight", "start/foe"
	}
	s.Stage.Show(dialog)
}

func (d *starting) row(r *roller) kit.Node {
	die, bonus := d.Rules().Initiative(r.members[0].Character)
	return kit.Row(kit.Gap, kit.Tall(20, kit.Strip(4, 20, sideColor(r.members[0].Side()))), kit.Grow(kit.Text(r.name)),
		kit.Caption(rules.Stat{Dice: die, Total: bonus, Parts: d.ruleSet().InitiativeParts}.Text()),
		kit.If(!die.IsZero(), kit.Entry{Key: r.key(), Text: r.typed, Hint: "roll", Width: 56, Short: true, Changed: func(text string) { r.typed = text }}))
}

func (d *starting) body() kit.Node {
	die, _ := d.Rules().Initiative(d.rollers[0].members[0].Character)
	return kit.Column(6, slices.Concat([]kit.Node{kit.If(d.Fight().Encounter.ID == "", d.foes())}, kit.Each(d.rollers, d.row), []kit.Node{
		kit.Row(kit.Gap, kit.Caption("Surprised"), kit.Segments("start/surprised", []string{"Nobody", "Party", "Foes"}, d.surprised, func(i int) { d.surprised = i })),
		kit.If(!die.IsZero(), kit.Row(kit.Gap, kit.Grow(kit.Caption("Tab moves on. Empty boxes are rolled.")), parts.TotalsSwitch(d.Desk, "start/totals"))),
	})...)
}

func (d *starting) foes() kit.Node {
	choose := func(name string, add table.Add) func() {
		return func() {
			d.name, d.foe = name, add
			d.Stage.Focus("start/count")
		}
	}
	pick := func() {
		picker := &kit.Picker{Width: 420}
		for _, stock := range d.Rules().Catalog(rules.Antagonists) {
			picker.Options = append(picker.Options, kit.Option{Group: stock.Group, Label: stock.Name, Do: choose(stock.Name, table.Add{Stock: stock.Name})})
		}
		for _, listing := range d.Roster(model.NPC) {
			picker.Options = append(picker.Options, kit.Option{Group: "Roster", Label: listing.Name, Do: choose(listing.Name, table.Add{ID: listing.ID})})
		}
		d.Stage.Pick(picker)
	}
	count := parts.Input{Stage: d.Stage, Key: "start/count", Field: countField, Text: d.count, Width: 44, Set: func(text string) { d.count = text }}
	typed, _ := countField.Parse(d.count) // what cannot be read steps from 0
	stepper := kit.Stepper{Key: "start/step", Value: typed.Number, Min: countField.Min, Max: countField.Max, MouseOnly: true, Set: func(n int) { d.count = strconv.Itoa(n) }}
	return kit.Row(kit.Gap, kit.Caption("Against"), kit.Grow(kit.Dropdown("start/foe", cmp.Or(d.name, "Only those who are here"), pick)), kit.If(d.name != "", stepper.Around(count.Node())))
}

func (d *starting) start() error {
	start := table.Start{Initiatives: map[model.ID]rules.Call{}, Surprised: surprisable[d.surprised]}
	for _, r := range d.rollers {
		call, err := parts.Call(d.Desk, r.typed)
		if err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		for _, who := range r.members {
			start.Initiatives[who.ID] = call
		}
	}
	if d.Fight().Encounter.ID != "" {
		return d.Confirm(start)
	}
	count, err := countField.Parse(d.count)
	if err != nil {
		return err
	}
	var gather table.Gather
	if foe := d.foe; d.name != "" {
		if count.Number > 1 {
			foe.Copies = count.Number
		}
		gather.Also = []table.Add{foe}
	}
	return d.Confirm(table.Together{Commands: []table.Command{gather, start}})
}
