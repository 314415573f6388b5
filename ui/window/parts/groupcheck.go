package parts

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/table/notes"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// What a group check is rolled against, in the dialog's order.
const (
	againstNumber = iota
	againstOpponent
)

var (
	numberField   = rules.Field{Key: "the number", Kind: rules.NumberField, Min: -1000, Max: 1000}
	modifierField = rules.Field{Key: "the modifier", Kind: rules.NumberField, Min: -1000, Max: 1000}
)

// groupCheck is the state of the dialog in which several roll one check.
type groupCheck struct {
	desk             *desk.Desk
	who              *selection
	checks           []rules.Action
	command          table.GroupCheck
	against          int
	number, modifier string
	typed            map[model.ID]string
	// rolled is the check as it went into the log.
	rolled *model.Entry
	odds   desk.Memo[map[model.ID]string]
	poll   *Poll
}

// AskCheck asks which check the party rolls, or those given, and against what.
func AskCheck(d *desk.Desk, ids []model.ID) {
	if g := newGroupCheck(d, ids); g != nil {
		g.pickCheck("Everyone rolls what?", g.checks, g.show)
	}
}

// askCheckFor has the dialog filled in with a check that the notes call for.
func askCheckFor(d *desk.Desk, roll notes.Roll) {
	g := newGroupCheck(d, nil)
	if g == nil {
		return
	}
	if roll.Number != 0 {
		g.number = strconv.Itoa(roll.Number)
	}
	if roll.Modifier != 0 {
		g.modifier = fmt.Sprintf("%+d", roll.Modifier)
	}
	g.command.Stat = roll.Stat
	g.show(roll.Check)
	if chosen := g.who.Chosen(); len(chosen) > 0 {
		d.Stage.Focus("check/die/" + string(chosen[0]))
	}
}

// newGroupCheck tells the GM and returns nil if nobody can roll.
func newGroupCheck(d *desk.Desk, ids []model.ID) *groupCheck {
	g := &groupCheck{desk: d, who: offerWho(d, ids), typed: map[model.ID]string{}, poll: NewPoll(d)}
	checks, err := d.Table.Actions().Checks(desk.IDs(g.who.characters)...)
	if err == nil && len(checks) == 0 {
		err = errors.New("nobody is here to roll. Make a character first")
	}
	if !d.Check(err) {
		return nil
	}
	g.checks = checks
	return g
}

func (g *groupCheck) show(check string) {
	g.command.Action = check
	g.desk.Stage.Show(kit.Dialog{Title: "Everyone roll", Width: 620, Focus: "check/number", Confirm: "Roll", Again: "Roll again", Stay: true, Body: g.body, Do: g.roll, Closed: g.poll.Close})
}

func (g *groupCheck) pickCheck(prompt string, checks []rules.Action, take func(name string)) {
	picker := &kit.Picker{Prompt: prompt}
	for _, check := range checks {
		picker.Options = append(picker.Options, kit.Option{Label: check.Name, Group: check.Group, Do: func() { take(check.Name) }})
	}
	g.desk.Stage.Pick(picker)
}

func (g *groupCheck) build() (table.GroupCheck, error) {
	check := g.command
	check.IDs, check.Typed = g.who.Chosen(), map[model.ID]rules.Call{}
	switch {
	case g.against == againstOpponent && check.Opponent == "":
		return check, errors.New("choose the opponent")
	case g.against == againstNumber:
		if check.Opponent = ""; g.number != "" {
			value, err := numberField.Parse(g.number)
			if check.Number = &value.Number; err != nil {
				return check, err
			}
		}
	}
	if strings.Trim(g.modifier, "+- ") != "" {
		value, err := modifierField.Parse(g.modifier)
		if check.Modifier = value.Number; err != nil {
			return check, err
		}
	}
	check.IDs = slices.DeleteFunc(check.IDs, func(id model.ID) bool { return id == check.Opponent })
	for id, text := range g.typed {
		call, err := Call(g.desk, text)
		if check.Typed[id] = call; err != nil {
			return check, err
		}
	}
	return check, nil
}

func (g *groupCheck) roll() error {
	check, err := g.build()
	if err != nil {
		return err
	}
	result, err := g.desk.Try(g.poll.With(check))
	if err == nil {
		g.rolled = &result.Log[0]
		clear(g.typed)
		g.poll.Close()
	}
	return InPlainWords(err)
}

// untyped lists those who roll and have nothing in their box.
func (g *groupCheck) untyped() []model.ID {
	return slices.DeleteFunc(g.who.Chosen(), func(id model.ID) bool { return strings.TrimSpace(g.typed[id]) != "" })
}

func (g *groupCheck) askPhones() error {
	check, err := g.build()
	if err != nil {
		return err
	}
	check.Typed, g.rolled = nil, nil
	return g.poll.Ask(check.Action, check, g.untyped())
}

// change makes it another check, for which nobody has rolled.
func (g *groupCheck) change(action, stat string) {
	g.command.Action, g.command.Stat, g.rolled = action, stat, nil
	g.poll.Close()
}

// hints tells each character's bonus and, against a number, their chance.
func (g *groupCheck) hints() map[model.ID]string {
	check, _ := g.build() // what cannot be read yet has no odds
	return g.odds.Get(g.desk, fmt.Sprint(check.Action, check.Stat, g.against, g.number, g.modifier), func() map[model.ID]string {
		hints := map[model.ID]string{}
		for _, c := range g.who.characters {
			own, err := g.desk.Table.Actions().Checks(c.ID)
			at := slices.IndexFunc(own, func(a rules.Action) bool { return a.Name == check.Action })
			if !g.desk.Check(err) || at < 0 {
				continue
			}
			if check.Stat == "" { // the bonus is that of the usual one
				hints[c.ID] = own[at].Hint
			}
			if g.against == againstOpponent || c.Paper {
				continue
			}
			use := table.Use{Actor: c.ID, Action: check.Action, Inputs: check.Inputs(), Modifier: check.Modifier}
			if check.Number != nil {
				use.Inputs[own[at].Beat] = model.Number(*check.Number)
			}
			if result, err := g.desk.Table.Preview(table.Odds{Use: use}); err == nil && result.Odds[0].Chance+result.Odds[0].ChanceOf(model.Failed) > 0 {
				hints[c.ID] = strings.TrimPrefix(hints[c.ID]+" · "+narrate.Percent(result.Odds[0].Chance), " · ")
			}
		}
		return hints
	})
}

func (g *groupCheck) body() kit.Node {
	number := kit.Entry{Key: "check/number", Text: g.number, Hint: "none", Width: 56, Short: true, Changed: func(text string) { g.number = text }}
	rows, hints := []kit.Node{kit.If(g.against == againstOpponent, g.opponent())}, g.hints()
	for _, c := range g.who.characters {
		rolls := g.who.Ticked[c.ID] && (g.against == againstNumber || c.ID != g.command.Opponent)
		tick := kit.RowToggle("check/who/"+string(c.ID), c.Name, rolls, func(on bool) { g.who.Ticked[c.ID] = on })
		rows = append(rows, kit.Row(kit.Gap, kit.Wide(190, tick), kit.Wide(80, kit.Caption(hints[c.ID])), kit.If(rolls, g.dieBox(c.ID)), kit.Grow(g.result(c.ID))))
	}
	return kit.Column(10,
		kit.Row(kit.Gap, kit.Grow(kit.Dropdown("check/check", g.command.Action, func() {
			g.pickCheck("", g.checks, func(name string) { g.change(name, "") })
		})), g.stat(),
			kit.Caption("against"), kit.Segments("check/against", []string{"a number", "someone"}, g.against, func(i int) { g.against, g.rolled = i, nil }), kit.If(g.against == againstNumber, number)),
		kit.Card(kit.Column(kit.Tight, rows...)), kit.If(!g.command.Secret, g.poll.Node("check/phones", g.untyped(), g.askPhones)),
		kit.Row(kit.Gap, kit.Toggle("check/secret", "In secret", g.command.Secret, func(on bool) { g.command.Secret = on }),
			kit.Caption("Modifier"), kit.Entry{Key: "check/modifier", Text: g.modifier, Hint: "+0", Width: 44, Short: true, Changed: func(text string) { g.modifier = text }},
			kit.Grow(kit.Caption("Empty boxes are rolled.")), TotalsSwitch(g.desk, "check/totals")))
}

// stat is nil for a check that takes no choice of one.
func (g *groupCheck) stat() kit.Node {
	check, _ := lists.Find(g.checks, func(a rules.Action) bool { return a.Name == g.command.Action })
	field := table.StatOf(check)
	now := cmp.Or(g.command.Stat, field.Default.Text)
	return kit.If(len(field.Options) > 0, kit.Dropdown("check/stat", "+ "+now, func() {
		kit.PickFrom(g.desk.Stage, field.Options, func(o rules.Option) kit.Option {
			return kit.Option{Label: o.Name, Current: o.Name == now, Do: func() { g.change(g.command.Action, o.Name) }}
		})
	}))
}

func (g *groupCheck) dieBox(id model.ID) kit.Node {
	return kit.Entry{Key: "check/die/" + string(id), Text: g.typed[id], Hint: "roll", Width: 60, Short: true, Changed: func(text string) { g.typed[id] = text }}
}

func (g *groupCheck) result(id model.ID) kit.Node {
	var spans []kit.Label
	if g.rolled == nil {
		return g.poll.Answer(g.typed[id], id)
	}
	for _, result := range g.rolled.Results {
		if result.Target == id {
			spans = append(spans, kit.Text(result.Verdict).Bold().In(kit.ToneColor(narrate.GradeTone(result.Grade), kit.Foreground)))
		}
	}
	for _, roll := range g.rolled.Rolls {
		if roll.Key.Owner == id {
			spans = append(spans, kit.Caption(narrate.Sum(roll)))
		}
	}
	return kit.Wrap(spans...)
}

func (g *groupCheck) opponent() kit.Node {
	name, id := "Choose…", g.command.Opponent
	if c := g.desk.Find(id); c != nil {
		name = c.Name
	}
	pick := func() {
		PickCharacter(g.desk, "Against whom?", func(l model.Listing) bool { return l.Kind != model.PC || !g.who.Ticked[l.ID] }, nil, func(id model.ID) {
			g.command.Opponent, g.command.Against = id, ""
		})
	}
	with := kit.Dropdown("check/with", cmp.Or(g.command.Against, g.command.Action), func() {
		checks, err := g.desk.Table.Actions().Checks(id)
		g.desk.Check(err)
		g.pickCheck("", checks, func(name string) { g.command.Against = name })
	})
	return kit.Column(kit.Tight, kit.Row(kit.Gap, kit.Wide(160, kit.Dropdown("check/opponent", name, pick)),
		kit.If(id != "", kit.Wide(110, with)), kit.If(id != "", g.dieBox(id)), kit.Grow(g.result(id))), kit.Rule())
}
