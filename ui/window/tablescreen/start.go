package tablescreen

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// startDialog is the state of the dialog that starts a fight: in the open scene, or else in a new one with whoever is present.
type startDialog struct {
	*Screen
	bands     []*band
	typed     map[string]string
	surprised int
	// foe is who else joins, count how many of them, and arrival how.
	foe     table.Add
	name    string
	count   string
	arrival *parts.Arrival
	poll    *parts.Poll
	dismiss func()
}

var surprisable = []model.Side{table.Nobody, model.Party, model.Foes}

// askStart ticks the party and those whom it has met, and lists the initiatives to type. Those left empty are rolled.
func (s *Screen) askStart() {
	scene, figures := s.desk.Fight().Scene.ID, s.rows()
	if scene != "" {
		f, err := s.desk.Table.Scenes().After(table.Together{Commands: s.goingLive()})
		if !s.desk.Check(err) {
			return
		}
		figures = castOrder(f.Combatants())
	}
	if len(figures) == 0 {
		s.AskAdd()
		return
	}
	d := &startDialog{Screen: s, bands: s.bands(figures), typed: map[string]string{}, count: "1", arrival: parts.NewArrival(s.desk, scene, model.Foes, true)}
	d.surprised = max(0, slices.Index(surprisable, s.desk.Fight().Scene.Surprises()))
	d.poll = parts.NewPoll(s.desk)
	dialog := kit.Dialog{Title: "Start a fight", Focus: "start/foe", Width: 560, Confirm: "Start", Body: d.body, Do: d.start, Closed: d.poll.Close}
	if d.opposed() {
		dialog.Title, dialog.Focus = "Initiative", d.bands[0].key("start/")
	}
	d.dismiss = s.desk.Stage.Show(dialog)
}

// goingLive returns what puts the open scene before the players, unless it is there.
func (s *Screen) goingLive() []table.Command {
	if scenes := s.desk.Table.Scenes(); scenes.Open() != scenes.Live() && !s.noScene() {
		return []table.Command{s.desk.GoingLive(scenes.Open())}
	}
	return nil
}

// opposed reports whether there is anyone to fight but the bystanders.
func (d *startDialog) opposed() bool {
	return d.name != "" || slices.ContainsFunc(d.bands, func(b *band) bool { return b.first().Seat.Side.Hostile() && !b.first().Seat.Beaten })
}

// side is the one that a band will fight for. With nobody else to fight, bystanders are the foes.
func (d *startDialog) side(b *band) model.Side {
	if b.bystander() && !d.opposed() {
		return cmp.Or(b.side, model.Foes)
	}
	return cmp.Or(b.side, b.first().Side())
}

// roll names the initiative roll that a band shares.
func (d *startDialog) roll(b *band) string {
	switch seat := b.first().Seat; {
	case !d.desk.Fight().Turns().HasInitiative():
		return string(d.side(b))
	case seat.Group != "" && !seat.Split:
		return seat.Group
	default:
		return string(b.first().ID)
	}
}

func (d *startDialog) row(b *band) kit.Node {
	die, bonus := d.desk.Table.Rules().Initiative(b.first())
	roll := d.roll(b)
	shared := slices.ContainsFunc(d.bands[:slices.Index(d.bands, b)], func(other *band) bool { return other.ticked && d.roll(other) == roll })
	rolls := !shared && !b.first().Turnless() && (b.ticked || whyLeftOut(b.first()) == hiddenBadge) // typing an ambusher's roll ticks them
	var sides, box kit.Node
	if b.ticked && b.bystander() {
		sides = kit.RowSegments(b.key("start/side/"), parts.SideLabels, slices.Index(parts.Sides, d.side(b)), func(i int) { b.side = parts.Sides[i] })
	}
	if rolls && !die.IsZero() {
		box = kit.Entry{Key: b.key("start/"), Text: d.typed[roll], Hint: "roll", Width: 56, Short: true, Changed: func(text string) { d.typed[roll], b.ticked = text, b.ticked || text != "" }}
	}
	return kit.Row(kit.Gap, kit.Tall(20, kit.Strip(4, 20, kit.SideColor(d.side(b)))),
		kit.Shrink(kit.RowToggle(b.key("start/in/"), b.name, b.ticked, func(on bool) { b.ticked = on })), kit.Badge(whyLeftOut(b.first())), kit.Grow(d.poll.Answer(d.typed[roll], b.ids()...)), sides,
		kit.If(rolls, kit.Caption(rules.Stat{Dice: die, Total: bonus, Parts: d.ruleSet().InitiativeParts}.Text())), box)
}

func (d *startDialog) body() kit.Node {
	const mostRows, rowHeight = 9, 34
	die, _ := d.desk.Table.Rules().Initiative(d.bands[0].first())
	rows := kit.Column(kit.Tight, kit.Each(d.bands, d.row)...)
	if len(d.bands) > mostRows {
		rows = kit.Tall(mostRows*rowHeight, kit.Scroll{Key: "start/bands", Node: rows})
	}
	unopposed := d.name == "" && !slices.ContainsFunc(d.bands, func(b *band) bool { return b.ticked && d.side(b).Hostile() })
	return kit.Column(6, d.foes(), kit.If(d.name != "" && !d.noScene(), d.arrival.Note()), kit.Rule(), rows,
		kit.If(!die.IsZero(), d.poll.Node("start/phones", d.untyped(), d.askPhones)),
		kit.If(unopposed, kit.Caption("No foe is in this fight yet.").In(kit.Warning)),
		kit.Row(kit.Gap, kit.Caption("Surprised"), kit.Segments("start/surprised", []string{"Nobody", "Party", "Foes"}, d.surprised, func(i int) { d.surprised = i })),
		kit.If(!die.IsZero(), kit.Row(kit.Gap, kit.Grow(kit.Caption("Tab moves on. Empty boxes are rolled.")), parts.TotalsSwitch(d.desk, "start/totals"))))
}

func (d *startDialog) foes() kit.Node {
	return kit.Row(kit.Gap, kit.Caption("Against"), kit.Grow(kit.Dropdown("start/foe", cmp.Or(d.name, "Only those who are here"), d.pickFoe)),
		kit.If(d.name != "", parts.Counter(d.desk.Stage, "start/count", &d.count)), kit.If(d.name != "", d.arrival.Hiding("start/")))
}

func (d *startDialog) pickFoe() {
	choose := func(name string, add table.Add) func() {
		return func() {
			d.name, d.foe = name, add
			d.desk.Stage.Focus("start/count")
		}
	}
	picker := &kit.Picker{Width: 420}
	if d.name != "" {
		picker.Options = append(picker.Options, kit.Option{Label: "Only those who are here", Do: func() { d.name = "" }})
	}
	for _, scene := range d.desk.Table.Scenes().All() {
		if d.noScene() && !scene.Running() && !scene.Ended && d.desk.FightIn(scene.ID).Hostile() {
			picker.Options = append(picker.Options, kit.Option{Group: "Prepared", Label: scene.Name, Do: func() {
				d.dismiss()
				if scene.Map != "" {
					d.desk.ShowMap()
				}
				d.desk.Table.Browse(scene.ID)
				d.askStart()
			}})
		}
	}
	for _, stock := range d.desk.Table.Rules().Stocks() {
		picker.Options = append(picker.Options, kit.Option{Group: stock.Group, Label: stock.Name, Do: choose(stock.Name, table.Add{Stock: stock.Name})})
	}
	for _, listing := range d.desk.Table.Roster().List(model.NPC) {
		if !parts.InScene(d.desk, listing) && !listing.Ours {
			picker.Options = append(picker.Options, kit.Option{Group: "Roster", Label: listing.Name, Do: choose(listing.Name, table.Add{ID: listing.ID})})
		}
	}
	d.desk.Stage.Pick(picker)
}

// untyped lists those who fight and have nothing in their box.
func (d *startDialog) untyped() (ids []model.ID) {
	for _, b := range d.bands {
		if b.ticked && strings.TrimSpace(d.typed[d.roll(b)]) == "" {
			ids = append(ids, b.ids()...)
		}
	}
	return ids
}

func (d *startDialog) askPhones() error {
	command, err := d.command(nil)
	if err != nil {
		return err
	}
	return d.poll.Ask("Initiative", command, d.untyped())
}

func (d *startDialog) start() error {
	command, err := d.command(d.typed)
	if err == nil {
		err = d.desk.Confirm(d.poll.With(command))
	}
	if err == nil {
		d.offer.leaveOut(d.desk.Fight())
	}
	return err
}

func (d *startDialog) command(typed map[string]string) (table.Command, error) {
	start := table.Start{Initiatives: map[model.ID]rules.Call{}, Surprised: surprisable[d.surprised]}
	for _, b := range d.bands {
		if !b.ticked {
			start.Idle = append(start.Idle, b.ids()...)
			continue
		}
		call, err := b.call(d.desk, typed[d.roll(b)])
		if err != nil {
			return nil, err
		}
		for _, id := range b.ids() {
			start.Initiatives[id] = call
		}
	}
	if len(start.Initiatives) == 0 {
		return nil, errors.New("tick who fights")
	}
	commands, err := d.gather()
	return table.Together{Commands: slices.Concat(d.goingLive(), commands, []table.Command{start})}, err
}

// gather returns the commands that settle the bystanders' sides and bring the further foes.
func (d *startDialog) gather() (commands []table.Command, err error) {
	var also []table.Add
	sides := map[model.ID]model.Side{}
	if foe := d.arrival.Of(d.foe); d.name != "" {
		count, err := parts.CountField.Parse(d.count)
		if err != nil {
			return nil, err
		}
		if count.Number > 1 {
			foe.Copies = count.Number
		}
		also, commands = append(also, foe), append(commands, d.arrival.Command(foe))
	}
	for _, b := range d.bands {
		if !b.bystander() {
			continue
		}
		sides[b.first().ID] = model.Neutral
		if side := d.side(b); b.ticked && side != model.Neutral {
			sides[b.first().ID], commands = side, append(commands, table.ChangeSide{IDs: b.ids(), Side: side})
		}
	}
	if d.noScene() {
		return []table.Command{table.QuickFight{Also: also, Sides: sides}}, nil
	}
	return commands, nil
}
