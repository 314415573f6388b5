package parts

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// DicePrompt carries out a command, but first asks for the real dice of any roll that a player has to make for it.
type DicePrompt struct {
	*desk.Desk
	Title string
	// NPCsToo asks for their rolls as well.
	NPCsToo bool
	// Previewed, if set, has the dice that the GM has been shown, for the rolls that are not typed.
	Previewed *rules.Cup

	command table.Command
	dice    *RealDice
	// log is as far as the command has got.
	log []model.Entry
}

// RunAsking is Desk.Run for a command that may call for a player's roll.
func RunAsking(d *desk.Desk, title string, command table.Command) bool {
	prompt := &DicePrompt{Desk: d, Title: title}
	defer prompt.Ask()
	return d.Check(prompt.Begin(command))
}

// Begin carries the command out, unless it has to wait for Ask.
func (p *DicePrompt) Begin(command table.Command) error {
	cup := p.NewCup()
	if p.Previewed != nil {
		cup = rules.NewCup(p.Previewed)
	}
	p.command = command
	p.dice = NewRealDice(p.Desk, "prompt/die", cup, func(roll rules.RollKey) bool { return p.NPCsToo || isPlayer(p.Desk, roll.Owner) })
	return p.proceed()
}

func (p *DicePrompt) withDice() table.Command {
	return table.WithDice{Command: p.command, Dice: table.Dice{Cup: p.dice.Cup, Calls: rules.Calls{ByRoll: p.dice.Typed}}}
}

func (p *DicePrompt) proceed() error {
	result, err := p.Preview(p.withDice())
	if p.log, err = result.Log, p.dice.Follow(err); err != nil || p.dice.Asking() {
		return err
	}
	return p.Confirm(p.withDice())
}

// Ask opens the dialog if the command is waiting for a roll. Closing it calls the command off.
func (p *DicePrompt) Ask() {
	if p.dice == nil || !p.dice.Asking() {
		return
	}
	var dismiss func()
	var failure error
	answer := func() {
		if p.dice.Asking() {
			p.dice.Answer(func() error {
				_, err := p.Preview(p.withDice())
				return err
			})
		}
		if failure = p.proceed(); failure == nil && !p.dice.Asking() {
			dismiss()
		}
	}
	dismiss = p.Stage.Show(kit.Dialog{
		Title: p.Title, Width: 520, Focus: p.dice.Key, Confirm: "Go on", Stay: true, Cancels: true,
		Do: func() error {
			answer()
			return nil
		},
		Body: func() kit.Node {
			return kit.Column(kit.Gap, kit.If(len(p.log) > 0, kit.Card(Entries(p.log))), p.dice.Node(answer), kit.Problem(failure),
				kit.Row(kit.Gap, kit.Grow(kit.Caption("An empty box is rolled.")), TotalsSwitch(p.Desk, "prompt/totals")))
		},
	})
}
