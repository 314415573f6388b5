package parts

import (
	"time"

	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// The ways for time to pass, in the dialog's order.
const (
	nightsRest = iota
	someTime
	endOfNight
	endOfAdventure
)

var (
	unitNames = []string{"minutes", "hours", "days"}
	unitSizes = []time.Duration{time.Minute, time.Hour, 24 * time.Hour}
	spanField = rules.Field{Key: "time", Label: "How long", Kind: rules.NumberField, Min: 1, Max: 10_000}
)

// timeDialog is the state of the dialog that lets time pass.
type timeDialog struct {
	desk      *desk.Desk
	way, unit int
	care      bool
	typed     string
	// cup keeps the dice of the preview, so that it shows what will happen.
	cup *rules.Cup
}

// AskRest asks how much time passes, and shows what that will change.
func AskRest(d *desk.Desk) {
	p := &timeDialog{desk: d, unit: 1, typed: "1", cup: d.Table.NewCup()}
	prompt := &dicePrompt{desk: d, title: "As the time passes", ask: table.AskPlayers, previewed: p.cup}
	d.Stage.Show(kit.Dialog{Title: "Let time pass", Width: 560, Confirm: "Let it pass", Body: p.body, Then: prompt.show, Do: func() error {
		command, err := p.command()
		if err != nil {
			return err
		}
		return prompt.begin(command)
	}})
}

func (p *timeDialog) command() (table.Command, error) {
	switch p.way {
	case nightsRest:
		return table.Rest{Care: p.care}, nil
	case someTime:
		value, err := spanField.Parse(p.typed)
		return table.Pass{Span: rules.Span{Length: time.Duration(value.Number) * unitSizes[p.unit], Care: p.care}}, err
	case endOfNight:
		return table.EndNight{}, nil
	default:
		return table.EndAdventure{}, nil
	}
}

func (p *timeDialog) body() kit.Node {
	input := Input{Stage: p.desk.Stage, Key: "rest/time", Field: spanField, Text: p.typed, Width: 56, Set: func(text string) { p.typed = text }}
	fight := p.desk.Fight().Scene
	command, err := p.command()
	return kit.Column(kit.Gap,
		kit.Segments("rest", []string{"A night’s rest", "Some time", "End of game night", "End of adventure"}, p.way, func(i int) { p.way = i }),
		kit.If(p.way <= someTime, kit.Row(kit.Gap,
			kit.If(p.way == someTime, kit.Row(kit.Gap, Inline(input), kit.Segments("rest/unit", unitNames, p.unit, func(i int) { p.unit = i }))),
			kit.Toggle("rest/care", "With medical care", p.care, func(on bool) { p.care = on }))),
		kit.If(fight.Running() && p.way <= someTime, kit.Wrap(kit.Long(fight.Name+" is running, so its foes heal too. End or pause it to leave its copies as they are.").In(kit.Warning))),
		kit.Card(previewOf(p.desk, command, p.cup, err)))
}

// previewOf shows what a command would write in the log, or why it cannot be made or done.
func previewOf(d *desk.Desk, command table.Command, cup *rules.Cup, unreadable error) kit.Node {
	if unreadable != nil {
		return kit.Problem(unreadable)
	}
	result, err := d.Table.Preview(table.WithDice{Command: command, Dice: table.Dice{Cup: cup}})
	if err != nil {
		return kit.Problem(err)
	}
	return kit.Column(kit.Tight, Entries(result.Log), kit.If(len(result.Log) == 1 && result.Log[0].Empty(), kit.Note("Nobody’s health or conditions change.")))
}
